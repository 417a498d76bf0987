//! A text in its place in memory.

use std::ops::Deref;

use super::key::View;

/// A text, and whatever follows it in memory. Where that is enough, a window needs no copy, and
/// the processor need not wait for one.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    text: &'a str,
    onward: &'a [u8],
}

impl<'a> Text<'a> {
    /// The start of `buffer`.
    pub fn at_start_of(buffer: &'a str, length: usize) -> Self {
        Self { text: &buffer[..length], onward: buffer.as_bytes() }
    }

    pub fn as_str(self) -> &'a str {
        self.text
    }

    pub(super) fn view(self, base: usize) -> Option<&'a View> {
        self.onward.get(base..)?.first_chunk()
    }
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, onward: text.as_bytes() }
    }
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}

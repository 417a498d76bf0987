//! Standard output, buffered, and safe to show users' text on.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};

use super::progress::Progress;

const FLUSH_AT: usize = 60 << 10;

pub struct Screen {
    buffer: Vec<u8>,
    sink: Box<dyn Write>,
    is_terminal: bool,
    pub coloured: bool,
    pub(super) progress: Progress,
}

impl Screen {
    pub(super) fn new(colour: ColorChoice) -> Self {
        let stdout = io::stdout();
        let coloured =
            if colour == ColorChoice::Auto { AutoStream::choice(&stdout) } else { colour }
                != ColorChoice::Never;
        Self {
            buffer: Vec::new(),
            is_terminal: stdout.is_terminal(),
            // Only colour needs the adapter, which makes older Windows consoles understand it.
            sink: if coloured { Box::new(AutoStream::always(stdout)) } else { Box::new(stdout) },
            coloured,
            progress: Progress::default(),
        }
    }

    #[cfg(test)]
    pub fn discard_output(&mut self) {
        (self.sink, self.is_terminal) = (Box::new(io::sink()), false);
    }

    /// Appends text that may be the user's. On a terminal its control characters are escaped.
    #[inline]
    pub fn push(&mut self, text: &str) {
        if self.is_terminal {
            self.buffer.extend_from_slice(escaped(text, &['\n', '\t']).as_bytes());
        } else {
            self.buffer.extend_from_slice(text.as_bytes());
        }
    }

    /// The buffer, for text that is the program's own.
    #[inline]
    pub fn raw(&mut self) -> &mut Vec<u8> {
        &mut self.buffer
    }

    #[inline]
    pub fn push_number(&mut self, number: u64) {
        match number / 10 {
            0 => {}
            tens @ 1..10 => self.buffer.push(b'0' + tens as u8),
            more => self.push_number(more),
        }
        self.buffer.push(b'0' + (number % 10) as u8);
    }

    #[inline]
    pub fn flush_if_full(&mut self) -> io::Result<()> {
        if self.buffer.len() >= FLUSH_AT { self.flush() } else { Ok(()) }
    }
}

/// Each write must be whole characters, as those of `write!`, serde_json and csv rows are.
impl Write for Screen {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.is_terminal {
            self.push(&String::from_utf8_lossy(bytes));
        } else {
            self.buffer.extend_from_slice(bytes);
        }
        self.flush_if_full()
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.buffer.is_empty() {
            return Ok(());
        }
        let mut write = || self.sink.write_all(&self.buffer).and_then(|()| self.sink.flush());
        let written = if self.is_terminal { self.progress.hidden(write) } else { write() };
        self.buffer.clear();
        written.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write the output: {error}"))
        })
    }
}

/// Replaces what a terminal would obey, but for `kept`. The form is also right inside JSON.
pub fn escaped<'a>(text: &'a str, kept: &[char]) -> Cow<'a, str> {
    let is_obeyed = |character: char| {
        let changes_direction =
            matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        (character.is_control() || changes_direction) && !kept.contains(&character)
    };
    if !text.contains(is_obeyed) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if is_obeyed(character) {
            safe.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            safe.push(character);
        }
    }
    Cow::Owned(safe)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_terminal_gets_control_characters_escaped() {
        let text = "a\x1b[2J\u{9b}\u{202e}\té\n";
        for (is_terminal, expected) in [(true, "a\\u001b[2J\\u009b\\u202e\té\n"), (false, text)] {
            let mut screen = Screen { is_terminal, ..Screen::new(ColorChoice::Never) };
            screen.push(text);
            write!(screen, "{text}").unwrap();
            assert_eq!(screen.buffer, expected.repeat(2).as_bytes());
        }
    }
}

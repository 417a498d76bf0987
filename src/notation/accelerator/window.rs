//! Cutting text into words, 64 bytes at a time and without reading them.
//!
//! A word ends at a space, at a [stop](simd::ByteKinds::stops), and on cubes before a capital
//! that can only begin the next move, as in `R'U2F`. Between words there may be spaces,
//! and times such as `@152` that have a space after them.

use std::num::NonZero;
use std::ops::Deref;

use crate::model::Span;
use crate::notation::token::TokenKind;
use crate::simd::{self, ByteKinds, WIDTH};

/// How many bytes of a word are looked up.
pub const KEY_BYTES: usize = 7;

/// The bytes under a window, and enough after them to take a key at any place.
pub type View = [u8; WIDTH + size_of::<u64>()];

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

    /// `false` only if it lacks this byte.
    #[inline]
    pub fn may_hold(self, byte: u8) -> bool {
        match self.onward.first_chunk() {
            Some(row) => simd::find(row, byte).trailing_zeros() as usize <= self.text.len(),
            None => true,
        }
    }

    fn view(self, base: usize) -> Option<&'a View> {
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

/// A stretch of the text, with a bit for each byte at which something begins or ends.
#[derive(Clone)]
pub struct Window {
    /// A copy of the text's end, if that is too short for a view. The rest is left from earlier.
    tail: View,
    masks: Masks,
}

#[derive(Clone, Default)]
struct Masks {
    /// Where in the text it lies.
    base: usize,
    in_words: u64,
    starts: u64,
    /// The byte after each word.
    ends: u64,
    stops: u64,
    colons: u64,
    may_have_times: bool,
    /// All ones if words may touch.
    may_touch: u64,
    /// Where they have, in any stretch so far.
    touched: u64,
}

/// The words and the stops from some place to the end of the window.
#[derive(Clone, Copy)]
pub struct Cuts {
    words: WordBounds,
    stops: u64,
}

impl Cuts {
    /// The words before the first stop.
    pub fn run(self) -> WordBounds {
        WordBounds {
            ends: self.words.ends & (self.stops ^ self.stops.wrapping_sub(1)),
            ..self.words
        }
    }

    /// The first stop, as an offset into the window.
    pub fn stop(self) -> Option<usize> {
        NonZero::new(self.stops).map(|stops| stops.trailing_zeros() as usize)
    }

    /// What follows the first stop.
    pub fn after_stop(self) -> Self {
        let onward = !(self.stops ^ self.stops.wrapping_sub(1));
        let words =
            WordBounds { starts: self.words.starts & onward, ends: self.words.ends & onward };
        Self { words, stops: self.stops & onward }
    }
}

/// Each end has a start before it.
#[derive(Clone, Copy)]
pub struct WordBounds {
    starts: u64,
    ends: u64,
}

impl WordBounds {
    /// The first word, as offsets into the window.
    pub fn first(self) -> Option<(usize, usize)> {
        let ends = NonZero::new(self.ends)?;
        Some((self.starts.trailing_zeros() as usize, ends.trailing_zeros() as usize))
    }

    pub fn drop_first(&mut self) {
        self.starts &= self.starts.wrapping_sub(1);
        self.ends &= self.ends.wrapping_sub(1);
    }

    /// Where the last word ends that this has and `rest` has not.
    pub fn end_before(self, rest: Self) -> Option<usize> {
        (self.ends ^ rest.ends).checked_ilog2().map(|end| end as usize)
    }
}

impl Default for Window {
    fn default() -> Self {
        Self { tail: [0; _], masks: Masks::default() }
    }
}

impl Masks {
    /// `length` is that of the text from the window's start on.
    #[inline(always)]
    fn fill(&mut self, kinds: ByteKinds, length: usize) {
        let beyond = u64::MAX.unbounded_shl(length as u32);
        let (mut stops, mut gaps) = (kinds.stops, kinds.spaces);
        self.may_have_times = kinds.at_signs & !beyond != 0;
        if self.may_have_times {
            // Adding the first digit of each time carries to the byte after its last.
            let digits = kinds.digits & !beyond;
            let first_digits = kinds.at_signs << 1 & digits;
            let carried = digits.wrapping_add(first_digits);
            let times = first_digits >> 1 | digits & !carried;
            let after_times = carried & !digits;
            (stops, gaps) = (stops & !times | after_times & !kinds.spaces, gaps | times);
        }
        self.stops = stops | beyond;
        self.in_words = !(gaps | self.stops);
        // After any other number than 2 a capital may belong to it, as in `y3Rw`.
        let signs = self.in_words & !kinds.digits;
        let complete = signs | kinds.twos & signs << 1;
        let touching = kinds.capitals & complete << 1 & self.may_touch & !beyond;
        self.starts = self.in_words & !(self.in_words << 1) | touching;
        self.ends = self.in_words << 1 & !self.in_words | touching;
        self.touched |= touching;
        self.colons = kinds.colons & !beyond;
    }

    fn cuts_from(&self, at: usize) -> Cuts {
        let here = 1_u64 << at;
        let onward = here.wrapping_neg();
        let starts = self.starts & onward | self.in_words & here;
        let words = WordBounds { starts, ends: self.ends & onward << 1 };
        Cuts { words, stops: self.stops & onward }
    }
}

impl Window {
    /// Lays the window on a new text, at `offset`.
    #[inline(always)]
    pub fn open(&mut self, text: &Text<'_>, offset: usize, cuts_at_capitals: bool) -> Cuts {
        self.masks.may_touch = if cuts_at_capitals { u64::MAX } else { 0 };
        self.masks.touched = 0;
        self.load(text, offset)
    }

    /// Moves the window to `base`, and gives what it finds from there on.
    #[inline(always)]
    pub fn load(&mut self, text: &Text<'_>, base: usize) -> Cuts {
        let (Self { tail, masks }, rest) = (self, &text.as_bytes()[base..]);
        let view = text.view(base).unwrap_or_else(|| {
            tail[..rest.len()].copy_from_slice(rest);
            tail
        });
        let (bytes, length) = (view.first_chunk().expect("a view is wider"), rest.len());
        masks.base = base;
        simd::classify(
            bytes,
            #[inline(always)]
            |kinds| masks.fill(kinds, length),
        );
        masks.cuts_from(0)
    }

    /// What follows `offset`. The window moves only if a first word might not end within it.
    #[inline(always)]
    pub fn cut(&mut self, text: &Text<'_>, offset: usize) -> Cuts {
        match offset.wrapping_sub(self.base()) {
            at if at < WIDTH - KEY_BYTES => self.masks.cuts_from(at),
            _ => self.load(text, offset),
        }
    }

    pub fn view<'a>(&'a self, text: &Text<'a>) -> &'a View {
        text.view(self.base()).unwrap_or(&self.tail)
    }

    pub fn base(&self) -> usize {
        self.masks.base
    }

    /// Whether anything but spaces may stand between its words and its stops.
    pub fn may_have_times(&self) -> bool {
        self.masks.may_have_times
    }

    /// Whether any words of the text so far may touch.
    pub fn saw_touching(&self) -> bool {
        self.masks.touched != 0
    }

    /// Whether a colon may stand outside brackets, from the start of the window on. In
    /// `[R: [U, D]]`, where no other stop comes between a bracket and the only colon, none does.
    pub fn may_have_bare_colon(&self, text: &str) -> bool {
        let Masks { base, stops, colons, .. } = self.masks;
        match text.as_bytes().split_at_checked(base + WIDTH) {
            Some((_, further)) => colons != 0 || memchr::memchr(b':', further).is_some(),
            None => {
                let after_first = stops & !1;
                let is_second_stop = colons == after_first & after_first.wrapping_neg();
                colons != 0 && !(is_second_stop && text.as_bytes()[base] == b'[')
            }
        }
    }
}

/// The words and the times of a run.
#[derive(Clone, Default)]
pub struct RunPieces<'a> {
    /// Up to the end of the run.
    text: &'a str,
    offset: usize,
    window: Window,
}

impl<'a> RunPieces<'a> {
    pub fn new(text: &'a str, run: Span, cuts_at_capitals: bool) -> Self {
        let (text, mut window) = (&text[..run.end()], Window::default());
        window.open(&text.into(), run.start(), cuts_at_capitals);
        Self { text, offset: run.start(), window }
    }
}

impl Iterator for RunPieces<'_> {
    type Item = (TokenKind, Span);

    fn next(&mut self) -> Option<Self::Item> {
        let rest = self.text[self.offset..].trim_start_matches(' ');
        let start = self.text.len() - rest.len();
        if let Some(digits) = rest.strip_prefix('@') {
            self.offset = start + 1 + digits.bytes().take_while(u8::is_ascii_digit).count();
            return Some((TokenKind::Time, Span::new(start, self.offset)));
        } else if rest.is_empty() {
            return None;
        }
        let cuts = self.window.cut(&self.text.into(), start);
        let (_, end) = match cuts.run().first() {
            None if cuts.stop().is_none() => {
                self.window.load(&self.text.into(), start).run().first()
            }
            first => first,
        }?;
        self.offset = self.window.base() + end;
        Some((TokenKind::Move, Span::new(start, self.offset)))
    }
}

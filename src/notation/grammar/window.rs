//! Cutting text into words, 64 bytes at a time and without reading them.
//!
//! A word ends at a space, at a [stop](simd::ByteKinds::stops), and on cubes before a capital
//! that can only begin the next move, as in `R'U2F`. Between words there may be spaces,
//! and times such as `@152` that have a space after them.

use std::num::NonZero;

use crate::model::Span;
use crate::notation::token::TokenKind;
use crate::simd::{self, WIDTH};

/// The first [`KEY_BYTES`] of a word, from the lowest, padded with zeros.
pub type Key = u64;

pub const KEY_BYTES: usize = 7;

/// A word that filled its key could be the start of a longer one.
pub fn key_of(word: &str) -> Option<Key> {
    let padded = std::array::from_fn(|at| word.as_bytes().get(at).copied().unwrap_or(0));
    (word.len() < KEY_BYTES).then(|| Key::from_le_bytes(padded))
}

/// A stretch of the text, with a bit for each byte at which something begins or ends.
#[derive(Clone)]
pub struct Window {
    /// Past the end of the text, these are left over from earlier.
    bytes: [u8; WIDTH + size_of::<Key>()],
    /// Where in the text it lies.
    base: usize,
    in_words: u64,
    starts: u64,
    /// The byte after each word.
    ends: u64,
    stops: u64,
    colons: u64,
    /// All ones if words may touch.
    may_touch: u64,
    /// Where they have, in any stretch so far.
    touched: u64,
}

/// The words from some place up to the next stop, or to the end of the window.
#[derive(Clone, Copy)]
pub struct WordBounds {
    starts: u64,
    ends: u64,
    is_stopped: bool,
}

impl WordBounds {
    /// The first word, as offsets into the window.
    pub fn first(self) -> Option<(usize, usize)> {
        let (starts, ends) = (NonZero::new(self.starts)?, NonZero::new(self.ends)?);
        Some((starts.trailing_zeros() as usize, ends.trailing_zeros() as usize))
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
        Self {
            bytes: [0; _],
            base: 0,
            in_words: 0,
            starts: 0,
            ends: 0,
            stops: 0,
            colons: 0,
            may_touch: 0,
            touched: 0,
        }
    }
}

impl Window {
    /// Lays the window on a new text, at `offset`.
    pub fn open(&mut self, text: &str, offset: usize, cuts_at_capitals: bool) {
        (self.may_touch, self.touched) = (if cuts_at_capitals { u64::MAX } else { 0 }, 0);
        self.load(text, offset);
    }

    pub fn base(&self) -> usize {
        self.base
    }

    /// Whether any words of the text so far may touch.
    pub fn saw_touching(&self) -> bool {
        self.touched != 0
    }

    #[inline(never)]
    fn load(&mut self, text: &str, base: usize) {
        let rest = &text.as_bytes()[base..];
        let length = rest.len().min(self.bytes.len());
        self.bytes[..length].copy_from_slice(&rest[..length]);
        let classes = simd::classify(self.bytes.first_chunk().expect("the window is wider"));
        let beyond = u64::MAX.unbounded_shl(length as u32);
        // Adding the first digit of each time carries to the byte after its last.
        let first_digits = classes.at_signs << 1 & classes.digits & !beyond;
        let carried = classes.digits.wrapping_add(first_digits);
        let times = first_digits >> 1 | classes.digits & !carried;
        let after_times = carried & !classes.digits;
        self.stops = classes.stops & !times | after_times & !classes.spaces | beyond;
        self.in_words = !(classes.spaces | times | self.stops);
        // After any other number a capital may belong to it, as in `y3Rw`.
        let complete = classes.letters_and_primes | classes.twos & classes.letters_and_primes << 1;
        let touching = classes.capitals & complete << 1 & self.may_touch & !beyond;
        self.starts = self.in_words & !(self.in_words << 1) | touching;
        self.ends = self.in_words << 1 & !self.in_words | touching;
        self.touched |= touching;
        (self.base, self.colons) = (base, classes.colons & !beyond);
    }

    /// Whether the text has a colon from the start of the window on.
    pub fn has_colon(&self, text: &str) -> bool {
        let further = text.as_bytes().get(self.base + WIDTH..);
        self.colons != 0 || further.is_some_and(|rest| memchr::memchr(b':', rest).is_some())
    }

    /// Whether the window starts with a bracket, and holds the rest of the text, in which no other
    /// stop comes before the only colon: `[R: [U, D]]`.
    pub fn has_colon_only_in_bracket(&self, text: &str) -> bool {
        let after_first = self.stops & !1;
        self.bytes[0] == b'['
            && text.len() <= self.base + WIDTH
            && self.colons == after_first & after_first.wrapping_neg()
    }

    /// The words from `offset` on. The window moves only if it does not reach there.
    #[inline(always)]
    pub fn cut(&mut self, text: &str, offset: usize) -> WordBounds {
        if offset.wrapping_sub(self.base) >= WIDTH {
            self.load(text, offset);
        }
        let here = 1_u64 << (offset - self.base);
        let onward = here.wrapping_neg();
        let stops = self.stops & onward;
        let up_to_stop = stops ^ stops.wrapping_sub(1);
        WordBounds {
            starts: self.starts & onward | self.in_words & here,
            ends: self.ends & onward << 1 & up_to_stop,
            is_stopped: stops != 0,
        }
    }

    /// The words that follow `used_up`, whose last one ended at `offset`; unless a stop comes
    /// first, or no word ends within a whole window.
    #[inline(always)]
    pub fn cut_after(
        &mut self,
        text: &str,
        used_up: WordBounds,
        offset: usize,
    ) -> Option<WordBounds> {
        if used_up.is_stopped || offset == self.base {
            return None;
        }
        self.load(text, offset);
        Some(self.cut(text, offset))
    }

    #[inline(always)]
    pub fn key(&self, (start, end): (usize, usize)) -> Key {
        /// For each length of a word, the bits that it fills.
        static FILLED: [Key; WIDTH] = {
            let (mut bits, mut length) = ([(1 << (8 * KEY_BYTES)) - 1; WIDTH], 0);
            while length < KEY_BYTES {
                bits[length] = (1 << (8 * length)) - 1;
                length += 1;
            }
            bits
        };
        let eight = std::array::from_fn(|at| self.bytes[start % WIDTH + at]);
        Key::from_le_bytes(eight) & FILLED[end.wrapping_sub(start) % WIDTH]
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
        window.open(text, run.start(), cuts_at_capitals);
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
        let cuts = self.window.cut(self.text, start);
        let (_, end) =
            cuts.first().or_else(|| self.window.cut_after(self.text, cuts, start)?.first())?;
        self.offset = self.window.base + end;
        Some((TokenKind::Move, Span::new(start, self.offset)))
    }
}

//! Cutting text into words, 64 bytes at a time and without reading them.
//!
//! A word ends at a space, at a [stop](simd::Classes::stops), and on cubes before a capital
//! that can only begin the next move, as in `R'U2F`.

use crate::model::Span;
use crate::simd::{self, WIDTH};

/// The first seven bytes of a word, from the lowest, padded with zeros.
pub type Key = u64;

/// A word that filled its key could be the start of a longer one.
pub fn key_of(word: &str) -> Option<Key> {
    let padded = std::array::from_fn(|at| word.as_bytes().get(at).copied().unwrap_or(0));
    (word.len() < KEY_BYTES).then(|| Key::from_le_bytes(padded))
}

pub const KEY_BYTES: usize = 7;

/// A stretch of the text, with a bit for each byte at which something begins or ends.
#[derive(Clone)]
pub struct Window {
    bytes: [u8; WIDTH + size_of::<Key>()],
    /// Where in the text it lies.
    base: usize,
    in_words: u64,
    starts: u64,
    /// The byte after each word.
    ends: u64,
    stops: u64,
    cuts_at_capitals: bool,
    /// Whether two words have touched in any stretch so far.
    pub saw_touching: bool,
}

/// The words from some place up to the next stop, or to the end of the window.
pub struct Cuts {
    starts: u64,
    ends: u64,
    is_stopped: bool,
}

impl Cuts {
    /// The next word, as offsets into the window.
    pub fn next(&mut self) -> Option<(usize, usize)> {
        if self.ends == 0 {
            return None;
        }
        let word = (self.starts.trailing_zeros() as usize, self.ends.trailing_zeros() as usize);
        self.starts &= self.starts.wrapping_sub(1);
        self.ends &= self.ends - 1;
        Some(word)
    }
}

impl Window {
    pub fn new(cuts_at_capitals: bool) -> Self {
        Self {
            bytes: [0; _],
            // No offset is within reach of this.
            base: usize::MAX / 2,
            in_words: 0,
            starts: 0,
            ends: 0,
            stops: 0,
            cuts_at_capitals,
            saw_touching: false,
        }
    }

    pub fn base(&self) -> usize {
        self.base
    }

    fn load(&mut self, text: &str, base: usize) {
        let rest = &text.as_bytes()[base..];
        if let Some(whole) = rest.first_chunk() {
            self.bytes = *whole;
        } else {
            self.bytes = [0; _];
            self.bytes[..rest.len()].copy_from_slice(rest);
        }
        let classes = simd::classify(self.bytes.first_chunk().expect("the window is wider"));
        let in_words = !(classes.spaces | classes.stops);
        // After any other number a capital may belong to it, as in `y3Rw`.
        let complete = classes.letters | classes.primes | (classes.twos & classes.letters << 1);
        let touching = if self.cuts_at_capitals { classes.capitals & complete << 1 } else { 0 };
        self.starts = in_words & !(in_words << 1) | touching;
        self.ends = in_words << 1 & !in_words | touching;
        self.saw_touching |= touching != 0;
        (self.base, self.in_words, self.stops) = (base, in_words, classes.stops);
    }

    /// The words from `offset` on. The window moves only if it does not reach there.
    #[inline(always)]
    pub fn cut(&mut self, text: &str, offset: usize) -> Cuts {
        if offset.wrapping_sub(self.base) >= WIDTH {
            self.load(text, offset);
        }
        let here = 1_u64 << (offset - self.base);
        let onward = !(here - 1);
        let stops = self.stops & onward;
        let up_to_stop = stops ^ stops.wrapping_sub(1);
        Cuts {
            starts: self.starts & onward | self.in_words & here,
            ends: self.ends & onward << 1 & up_to_stop,
            is_stopped: stops != 0,
        }
    }

    /// The words that follow `used_up`, unless a stop or an endless word comes first.
    #[inline(always)]
    pub fn cut_after(&mut self, text: &str, used_up: &Cuts) -> Option<Cuts> {
        let next = used_up.starts.trailing_zeros() as usize;
        if used_up.is_stopped || next == 0 {
            return None;
        }
        self.load(text, self.base + next);
        Some(self.cut(text, self.base))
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

/// The places of the words of a run.
#[derive(Clone)]
pub struct Words<'a> {
    /// Up to the end of the run.
    text: &'a str,
    offset: usize,
    window: Window,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str, run: Span, cuts_at_capitals: bool) -> Self {
        let window = Window::new(cuts_at_capitals);
        Self { text: &text[..run.end()], offset: run.start(), window }
    }
}

impl Iterator for Words<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        if self.offset == self.text.len() {
            return None;
        }
        let mut cuts = self.window.cut(self.text, self.offset);
        loop {
            if let Some((start, end)) = cuts.next() {
                self.offset = self.window.base + end;
                return Some(Span::new(self.window.base + start, self.offset));
            }
            cuts = self.window.cut_after(self.text, &cuts)?;
        }
    }
}

//! The grammar's first alternative: a run of plain moves, read from a table.
//!
//! The table holds no rules of its own. When the full grammar has read a short word as one
//! move that needs no remark, the word is entered here, and costs one look-up from then on.

use super::{Parsed, Token};
use crate::model::{Move, Puzzle, Span};
use crate::notation::Notation;

const SLOTS: usize = 1024;
/// The other two bytes of a key say for which puzzle and notation it holds.
const LONGEST_WORD: usize = 6;
/// A run stops here so that the limit on moves is checked often enough.
const LONGEST_RUN: usize = 4096;
const EMPTY: u64 = 0;

/// The moves as they were written, and where each one stands.
#[derive(Debug, Default)]
pub struct Written {
    pub moves: Vec<Move>,
    pub spans: Vec<Span>,
}

/// A puzzle and a notation, as the top of a key.
#[derive(Clone, Copy)]
pub struct Dialect(u64);

impl Dialect {
    #[inline]
    pub fn new(puzzle: Puzzle, notation: Notation) -> Self {
        let puzzle = match puzzle {
            Puzzle::OpenCube => 0,
            Puzzle::Cube(size) => size,
            Puzzle::Pyraminx => 251,
            Puzzle::Skewb => 252,
            Puzzle::Megaminx => 253,
            Puzzle::Square1 => 254,
            Puzzle::Clock => 255,
        };
        Self(u64::from(puzzle) << 48 | (notation as u64 + 1) << 56)
    }
}

/// An open-addressed hash table from words to moves.
pub struct Lexicon {
    slots: Box<[(u64, Move); SLOTS]>,
    filled: usize,
}

impl Default for Lexicon {
    fn default() -> Self {
        Self { slots: Box::new([(EMPTY, Move::SLICE); SLOTS]), filled: 0 }
    }
}

impl Lexicon {
    /// Enters the word at `span`, if it is a whole word.
    pub fn learn(&mut self, dialect: Dialect, text: &str, span: Span, meaning: Move) {
        let (word, length) = word_at(text.as_bytes(), span.start());
        // A table that stays half empty keeps look-ups short, and always ends them.
        if length == span.range().len() && length <= LONGEST_WORD && self.filled < SLOTS / 2 {
            let slot = self.slot(word | dialect.0);
            self.filled += usize::from(self.slots[slot].0 == EMPTY);
            self.slots[slot] = (word | dialect.0, meaning);
        }
    }

    /// Reads known words and the single spaces between them. `input` is the end of `text`.
    #[inline]
    pub fn run<'a>(
        &self,
        dialect: Dialect,
        text: &'a str,
        input: &'a str,
        written: &mut Written,
    ) -> Parsed<'a, Token> {
        let bytes = text.as_bytes();
        let start = bytes.len() - input.len();
        let (mut at, mut end) = (start, start);
        for _ in 0..LONGEST_RUN {
            let (word, length) = word_at(bytes, at);
            let (key, meaning) = self.slots[self.slot(word | dialect.0)];
            if key == EMPTY || length > LONGEST_WORD {
                break;
            }
            end = at + length;
            written.moves.push(meaning);
            written.spans.push(Span::new(at, end));
            if bytes.get(end) != Some(&b' ') {
                break;
            }
            at = end + 1;
        }
        if end == start { Err(nom::Err::Error(())) } else { Ok((&text[end..], Token::Run)) }
    }

    /// The slot that holds `key`, or the empty one where it belongs.
    #[inline]
    fn slot(&self, key: u64) -> usize {
        let mut slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize;
        while self.slots[slot].0 != key && self.slots[slot].0 != EMPTY {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }
}

/// The bytes from `at` to the next space, control character or end, as a number, and how
/// many they are. No branch depends on the length, which a processor could not predict.
#[inline]
fn word_at(bytes: &[u8], at: usize) -> (u64, usize) {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let eight = match bytes[at..].first_chunk() {
        Some(&eight) => u64::from_le_bytes(eight),
        None => match bytes.last_chunk() {
            Some(&last) => {
                u64::from_le_bytes(last).unbounded_shr(8 * (at + 8 - bytes.len()) as u32)
            }
            None => bytes[at..].iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        },
    };
    let up_to_space = eight.wrapping_sub(EACH_BYTE * 0x21) & !eight & (EACH_BYTE * 0x80);
    let length = up_to_space.trailing_zeros() as usize / 8;
    (eight & !u64::MAX.unbounded_shl(8 * length as u32), length)
}

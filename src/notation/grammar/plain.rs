//! The grammar's first alternative: a run of plain moves, read from a table.
//!
//! The table holds no rules of its own. When the full grammar has read a short word as one
//! move that needs no remark, the word is entered here, and costs one look-up from then on.

use super::written::Written;
use super::{Parsed, Token};
use crate::model::{Move, Puzzle, Span};
use crate::notation::Notation;
use crate::simd::{self, WIDTH, WordEnds};

const SLOTS: usize = 1024;
/// The other two bytes of a key say for which dialect it holds.
const LONGEST_WORD: usize = 6;
const EMPTY: u64 = 0;
/// A run stops after this many bytes, so that the limit on moves is checked often enough.
const LONGEST_RUN: usize = 16 << 10;

/// All that the meaning of a word depends on, as the top of a key. Whether it needs a remark
/// depends on other options too, so those must be the same for the whole life of a [`Lexicon`].
#[derive(Clone, Copy)]
pub struct Dialect(u64);

impl Dialect {
    #[inline]
    pub fn new(puzzle: Puzzle, notation: Notation, needs_size: bool) -> Self {
        let puzzle = match puzzle {
            Puzzle::OpenCube => u8::from(needs_size),
            Puzzle::Cube(size) => size,
            Puzzle::Pyraminx => 251,
            Puzzle::Skewb => 252,
            Puzzle::Megaminx => 253,
            Puzzle::Square1 => 254,
            Puzzle::Clock => 255,
        };
        Self(u64::from(puzzle) << 48 | (notation as u64 + 1) << 56)
    }

    /// The key of the word in the first `length` of these bytes.
    #[inline]
    fn key(self, bytes: [u8; 8], length: usize) -> u64 {
        /// A word that is too long gets the key of the empty one, which is never entered.
        static WORD_BITS: [u64; WIDTH] = {
            let (mut bits, mut length) = ([0; WIDTH], 1);
            while length <= LONGEST_WORD {
                bits[length] = (1 << (8 * length)) - 1;
                length += 1;
            }
            bits
        };
        u64::from_le_bytes(bytes) & WORD_BITS[length % WIDTH] | self.0
    }
}

type Slots = [(u64, Move); SLOTS];

/// An open-addressed hash table from words to moves.
pub struct Lexicon {
    slots: Box<Slots>,
    filled: usize,
    /// Room for the moves of one window.
    found: [Move; WIDTH / 2],
}

impl Default for Lexicon {
    fn default() -> Self {
        Self {
            slots: Box::new([(EMPTY, Move::SLICE); SLOTS]),
            filled: 0,
            found: [Move::SLICE; WIDTH / 2],
        }
    }
}

impl Lexicon {
    /// Enters `word`, which means this move wherever it stands alone.
    pub fn learn(&mut self, dialect: Dialect, word: &str, meaning: Move) {
        // A table that stays half empty keeps look-ups short, and always ends them.
        if word.len() <= LONGEST_WORD && self.filled < SLOTS / 2 {
            let bytes = std::array::from_fn(|at| word.as_bytes().get(at).copied().unwrap_or(0));
            let key = dialect.key(bytes, word.len());
            if let Err(slot) = find(&self.slots, key) {
                self.slots[slot] = (key, meaning);
                self.filled += 1;
            }
        }
    }

    /// Reads known words and the single spaces between them. `input` is the end of `text`.
    #[inline]
    pub fn run<'a>(
        &mut self,
        dialect: Dialect,
        text: &'a str,
        input: &'a str,
        written: &mut Written,
    ) -> Parsed<'a, Token> {
        // Each word is counted with the byte after it.
        let mut passed = 0;
        let mut goes_on = input.starts_with(|first: char| first.is_ascii_alphanumeric());
        while goes_on {
            let (length, window_is_used_up) =
                self.read_window(dialect, &input.as_bytes()[passed..], &mut written.moves);
            passed += length;
            goes_on = window_is_used_up && length > 0 && passed < LONGEST_RUN;
        }
        let length = passed.checked_sub(1).ok_or(nom::Err::Error(()))?;
        let start = text.len() - input.len();
        written.end_run(Span::new(start, start + length));
        Ok((&input[length..], Token::Run))
    }

    /// Reads the words that end within the first 64 bytes. All their ends are found at once,
    /// so that no word has to wait for the one before it, and no branch depends on a length.
    #[inline]
    fn read_window(
        &mut self,
        dialect: Dialect,
        bytes: &[u8],
        moves: &mut Vec<Move>,
    ) -> (usize, bool) {
        let Self { slots, found, .. } = self;
        let mut window = [0; WIDTH + 8];
        let filled = bytes.len().min(WIDTH);
        window[..filled].copy_from_slice(&bytes[..filled]);
        let WordEnds { spaces, stops } =
            simd::word_ends(window.first_chunk().expect("the window is wider"));
        let up_to_first_stop = stops ^ stops.wrapping_sub(1);
        let mut ends = (spaces | stops) & up_to_first_stop;
        let (mut start, mut count) = (0, 0);
        while ends != 0 {
            let end = ends.trailing_zeros() as usize;
            let eight = std::array::from_fn(|at| window[start + at]);
            let Ok(meaning) = find(slots, dialect.key(eight, end - start)) else { break };
            found[count % found.len()] = meaning;
            (start, count, ends) = (end + 1, count + 1, ends & (ends - 1));
        }
        moves.extend_from_slice(&found[..count]);
        (start, ends == 0 && stops == 0)
    }
}

/// The move for `key`, or else the empty slot where it belongs.
#[inline]
fn find(slots: &Slots, key: u64) -> Result<Move, usize> {
    let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize;
    match slots[slot] {
        (known, meaning) if known == key => Ok(meaning),
        _ => find_from(slots, key, slot),
    }
}

#[cold]
#[inline(never)]
fn find_from(slots: &Slots, key: u64, mut slot: usize) -> Result<Move, usize> {
    loop {
        match slots[slot] {
            (known, meaning) if known == key => return Ok(meaning),
            (EMPTY, _) => return Err(slot),
            _ => slot = (slot + 1) % SLOTS,
        }
    }
}

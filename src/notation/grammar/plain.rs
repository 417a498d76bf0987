//! The grammar's first alternative: a run of plain moves, read from a table.
//!
//! The table holds no rules of its own. When the full grammar has read a short word as one
//! move that needs no remark, the word is entered here, and costs one look-up from then on.

use super::written::Written;
use super::{Parsed, Token};
use crate::model::{Move, Puzzle, Span};
use crate::notation::Notation;
use crate::simd::{self, MOST_WORDS, WIDTH, Word};

const SLOTS: usize = 1024;
/// No UTF-8 text has these bytes.
const EMPTY: Word = Word::MAX;
/// A run stops after this many bytes, so that the limit on moves is checked often enough.
const LONGEST_RUN: usize = 16 << 10;

/// All that the meaning of a word depends on. Whether it needs a remark depends on other
/// options too, so those must be the same for the whole life of a [`Lexicons`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dialect {
    pub puzzle: Puzzle,
    pub notation: Notation,
    pub needs_size: bool,
}

#[derive(Default)]
pub struct Lexicons(Vec<(Dialect, Box<Lexicon>)>);

impl Lexicons {
    #[inline]
    pub fn of(&mut self, dialect: Dialect) -> &mut Lexicon {
        let known = self.0.iter().position(|&(known, _)| known == dialect);
        let at = known.unwrap_or_else(|| self.add(dialect));
        &mut self.0[at].1
    }

    #[cold]
    fn add(&mut self, dialect: Dialect) -> usize {
        let lexicon =
            Lexicon { slots: [(EMPTY, Move::SLICE); SLOTS], filled: 0, words: [EMPTY; MOST_WORDS] };
        self.0.push((dialect, Box::new(lexicon)));
        self.0.len() - 1
    }
}

/// An open-addressed hash table from the words of one dialect to their moves.
pub struct Lexicon {
    slots: [(Word, Move); SLOTS],
    filled: usize,
    /// Room for the words of one window.
    words: [Word; MOST_WORDS],
}

impl Lexicon {
    /// Enters `word`, which means this move wherever it stands alone.
    pub fn learn(&mut self, word: &str, meaning: Move) {
        // A word that fills its key could be the start of a longer one. A table that stays
        // half empty keeps look-ups short, and always ends them.
        if word.len() < size_of::<Word>() && self.filled < SLOTS / 2 {
            let padded = std::array::from_fn(|at| word.as_bytes().get(at).copied().unwrap_or(0));
            let word = Word::from_le_bytes(padded);
            if let Err(slot) = self.find(word) {
                self.slots[slot] = (word, meaning);
                self.filled += 1;
            }
        }
    }

    /// Reads known words and the single spaces between them. `input` is the end of `text`.
    #[inline]
    pub fn run<'a>(
        &mut self,
        text: &'a str,
        input: &'a str,
        written: &mut Written,
    ) -> Parsed<'a, Token> {
        // Each word is counted with the byte after it.
        let mut passed = 0;
        let mut goes_on =
            self.filled > 0 && input.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric);
        while goes_on {
            let (length, window_is_used_up) =
                self.read_window(&input.as_bytes()[passed..], &mut written.moves);
            passed += length;
            goes_on = window_is_used_up && length > 0 && passed < LONGEST_RUN;
        }
        let length = passed.checked_sub(1).ok_or(nom::Err::Error(()))?;
        let start = text.len() - input.len();
        written.end_run(Span::new(start, start + length));
        Ok((&input[length..], Token::Run))
    }

    /// Reads the words that end within the first 64 bytes, up to one that is unknown.
    #[inline]
    fn read_window(&mut self, bytes: &[u8], moves: &mut Vec<Move>) -> (usize, bool) {
        let cut = simd::cut_words(bytes, &mut self.words);
        let (words, before, mut known) = (&self.words[..cut.count], moves.len(), cut.count);
        // Going on past an unknown word lets `extend` write in place, with no check for room.
        moves.extend(words.iter().enumerate().map(|(at, &word)| {
            self.find(word).unwrap_or_else(|_| {
                known = known.min(at);
                Move::SLICE
            })
        }));
        if known < cut.count {
            moves.truncate(before + known);
            let length = |word: &Word| (Word::BITS - word.leading_zeros()).div_ceil(8) as usize;
            return (words[..known].iter().map(length).sum::<usize>() + known, false);
        }
        (WIDTH - cut.ends.leading_zeros() as usize, !cut.is_stopped)
    }

    /// The move for `word`, or else the empty slot where it belongs.
    #[inline]
    fn find(&self, word: Word) -> Result<Move, usize> {
        let slot = (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize;
        match self.slots[slot] {
            (known, meaning) if known == word => Ok(meaning),
            _ => self.find_from(slot, word),
        }
    }

    #[cold]
    #[inline(never)]
    fn find_from(&self, mut slot: usize, word: Word) -> Result<Move, usize> {
        loop {
            match self.slots[slot] {
                (known, meaning) if known == word => return Ok(meaning),
                (EMPTY, _) => return Err(slot),
                _ => slot = (slot + 1) % SLOTS,
            }
        }
    }
}

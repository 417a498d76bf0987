//! Words that have been read before, and runs of them.
//!
//! The table holds no rules of its own. When the grammar has read a short word as one move that
//! means the same anywhere, the word is entered here, and costs one look-up from then on.

use super::window::{Cuts, KEY_BYTES, Text, View, Window, WordBounds};
use crate::model::{Move, limits};
use crate::notation::Note;
use crate::simd::WIDTH;

/// The first [`KEY_BYTES`] of a word, from the lowest, padded with zeros.
type Key = u64;

const SLOTS: usize = 1024;
/// No UTF-8 text has these bytes.
const EMPTY: Key = Key::MAX;
/// The bits of a slot's key that hold its word. Each of the others stands for a note.
const WORD: Key = (1 << (8 * KEY_BYTES)) - 1;

/// The notes that a text has yet to get. A run stops at a word that earns one of them.
#[derive(Clone, Copy)]
pub struct Unnoted(Key);

impl Unnoted {
    pub const ALL: Self = Self(Key::MAX);
}

/// An open-addressed hash table from words to their moves.
pub struct Lexicon {
    keys: [Key; SLOTS],
    moves: [Move; SLOTS],
    filled: usize,
    /// Whether its words may touch.
    pub cuts_at_capitals: bool,
    /// What each of a key's spare bits stands for.
    notes: Vec<Note>,
}

impl Lexicon {
    pub fn new(cuts_at_capitals: bool) -> Self {
        Self {
            keys: [EMPTY; SLOTS],
            moves: [Move::SLICE; SLOTS],
            filled: 0,
            cuts_at_capitals,
            notes: Vec::new(),
        }
    }

    /// Enters `word`, which means this move and earns this note wherever it stands alone.
    /// The text that it was found in has that note by now.
    pub fn learn(&mut self, word: &str, meaning: Move, note: Option<Note>, unnoted: &mut Unnoted) {
        let Some(flag) = note.map_or(Some(0), |note| self.flag_of(note)) else { return };
        unnoted.0 &= !flag;
        // A table that stays half empty keeps look-ups short, and always ends them.
        if let Some(key) = key_of(word).filter(|_| self.filled < SLOTS / 2) {
            let slot = self.slot_for(key);
            self.filled += usize::from(self.keys[slot] == EMPTY);
            (self.keys[slot], self.moves[slot]) = (key | flag, meaning);
        }
    }

    fn flag_of(&mut self, note: Note) -> Option<Key> {
        let index = self.notes.iter().position(|&known| known == note).unwrap_or_else(|| {
            self.notes.push(note);
            self.notes.len() - 1
        });
        (WORD + 1).checked_shl(index as u32).filter(|&flag| flag != 0)
    }

    /// Appends the moves of the known words that `text` starts with, and gives the end of the last.
    /// `cuts` are those of the window, which lies at the start.
    #[inline(always)]
    pub fn first_run(
        &self,
        text: &Text<'_>,
        window: &mut Window,
        cuts: Cuts,
        moves: &mut Vec<Move>,
    ) -> usize {
        match self.run_in_window(window.view(text), cuts, moves) {
            (end, true) => self.run_on(text, end, window, moves),
            (end, false) => end,
        }
    }

    #[inline(never)]
    fn run_on(
        &self,
        text: &Text<'_>,
        mut end: usize,
        window: &mut Window,
        moves: &mut Vec<Move>,
    ) -> usize {
        loop {
            let cuts = window.load(text, end);
            let (length, may_go_on) = self.run_in_window(window.view(text), cuts, moves);
            end += length;
            if !may_go_on || moves.len() as u64 > limits::MOVES {
                return end;
            }
        }
    }

    /// Gives the length of the run, and whether it has used up the window.
    #[inline(always)]
    fn run_in_window(&self, view: &View, cuts: Cuts, moves: &mut Vec<Move>) -> (usize, bool) {
        moves.reserve(WIDTH);
        let rest = self.look_up(view, cuts.run(), Unnoted::ALL, moves);
        let Some(length) = cuts.run().end_before(rest) else { return (0, false) };
        (length, cuts.stop().is_none() && rest.first().is_none())
    }

    /// Appends the moves of `words`, and gives those from the first unknown one on. The loop makes
    /// no call, not even to grow `moves`, so that all that it needs stays in registers.
    // With `always`, the compiler forgets that nothing else points to `moves`.
    #[inline]
    pub fn look_up(
        &self,
        view: &View,
        mut words: WordBounds,
        unnoted: Unnoted,
        moves: &mut Vec<Move>,
    ) -> WordBounds {
        'words: while let Some(word) = words.first() {
            let key = key_in(view, word);
            let mut slot = home(key);
            while (self.keys[slot] ^ key) & unnoted.0 != 0 {
                if self.keys[slot] == EMPTY {
                    break 'words;
                }
                slot = (slot + 1) % SLOTS;
            }
            if moves.len() == moves.capacity() {
                break;
            }
            moves.push(self.moves[slot]);
            words.drop_first();
        }
        words
    }

    /// The slot that holds `key`, or else the empty one where it belongs.
    fn slot_for(&self, key: Key) -> usize {
        let mut slot = home(key);
        while self.keys[slot] != EMPTY && self.keys[slot] & WORD != key {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }
}

/// Nearly all words differ in their first four bytes.
fn home(key: Key) -> usize {
    ((key as u32).wrapping_mul(0x9e37_79b9) >> (u32::BITS - SLOTS.ilog2())) as usize
}

/// A word that filled its key could be the start of a longer one.
fn key_of(word: &str) -> Option<Key> {
    let padded = std::array::from_fn(|at| word.as_bytes().get(at).copied().unwrap_or(0));
    (word.len() < KEY_BYTES).then(|| Key::from_le_bytes(padded))
}

/// The key of the word with these bounds.
#[inline(always)]
fn key_in(view: &View, (start, end): (usize, usize)) -> Key {
    /// For each length of a word, the bits that it fills.
    static FILLED: [Key; WIDTH] = {
        let (mut bits, mut length) = ([(1 << (8 * KEY_BYTES)) - 1; WIDTH], 0);
        while length < KEY_BYTES {
            bits[length] = (1 << (8 * length)) - 1;
            length += 1;
        }
        bits
    };
    let eight = std::array::from_fn(|at| view[start + at]);
    Key::from_le_bytes(eight) & FILLED[end.wrapping_sub(start) % WIDTH]
}

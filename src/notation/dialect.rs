//! A puzzle and a notation together, which is all that one move's text depends on.
#![allow(dead_code)]

use super::fault::Cause;
use super::grammar::{Parsed, moves};
use super::spelling::{Name, Spelling};
use super::{Notation, Note};
use crate::model::{Move, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    pub puzzle: Puzzle,
    pub notation: Notation,
}

/// What the other moves of a sequence change about the meaning of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Context {
    /// Each Square-1 pair ends with a slice.
    pub implies_slices: bool,
}

impl Dialect {
    /// The written move at the start of `input`.
    pub fn spelling(self, input: &str) -> Parsed<'_, Spelling> {
        moves::spelling(self.puzzle, input)
    }

    /// Appends the moves that `spelling` stands for: mostly one, but there may be none or many.
    pub fn meaning(
        self,
        spelling: Spelling,
        context: &mut Context,
        moves: &mut Vec<Move>,
    ) -> Result<(), Cause> {
        moves.push(spelling.meaning(self.puzzle, self.notation)?);
        moves.extend(context.implies_slices.then_some(Move::SLICE));
        Ok(())
    }

    /// Whether `spelling` is one move, the same in any context, and leaves the context alone.
    /// Only such a word may be remembered.
    pub fn is_plain(self, spelling: Spelling) -> bool {
        self.puzzle != Puzzle::Square1 && !spelling.ends_in_bracket()
    }

    /// The note that `spelling` needs by itself.
    pub fn note_on(self, spelling: Spelling, _: Context, notation_chosen: bool) -> Option<Note> {
        spelling.depends_on_notation(self.puzzle).filter(|_| !notation_chosen)
    }

    /// If only the whole sequence shows how its moves are meant, the context to resolve it
    /// again with. `context` and `moves` are what the first time gave.
    pub fn revised(self, context: Context, moves: &[Move]) -> Option<Context> {
        let implies_slices = self.puzzle == Puzzle::Square1
            && !context.implies_slices
            && self.notation.implies_slices(moves);
        implies_slices.then_some(Context { implies_slices })
    }

    /// Whether `//`, `/`, closing counts and bare numbers are read as on a Square-1.
    pub fn has_slices(self) -> bool {
        self.puzzle == Puzzle::Square1
    }

    /// Whether a word such as `Blue` is refused whole, rather than cut into moves.
    pub fn refuses_words(self) -> bool {
        true
    }
}

impl Spelling {
    /// Whether this renames the faces for the moves after it, and so cannot be repeated,
    /// inverted or edited in place.
    pub fn regrips(self) -> bool {
        let _: Name = self.name;
        false
    }

    /// Whether text before a colon is judged as if this were no move. Names such as `Y` and `S`
    /// are older than these moves, and must stay names.
    pub fn yields_to_names(self, _: Puzzle) -> bool {
        false
    }
}

//! What decides how a text is read.

use crate::model::Puzzle;
use crate::notation::Notation;

/// How to read. These stay the same for a whole run.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub notation: Notation,
    /// Whether the user chose the notation. If not, readings that depend on it get a note.
    pub notation_chosen: bool,
    /// Whatever stands before a line's first colon is a name.
    pub labels: bool,
    /// Parentheses hold moves on the inverse scramble.
    pub niss: bool,
    /// Only what the notation's own text defines is read.
    pub strict: bool,
    /// A state is needed, so a cube of open size is taken as 3x3x3.
    pub needs_size: bool,
}

impl Options {
    pub const fn new(notation: Notation) -> Self {
        Self {
            notation,
            notation_chosen: true,
            labels: false,
            niss: false,
            strict: false,
            needs_size: false,
        }
    }
}

/// What may differ between two passes over the same text.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub puzzle: Puzzle,
    pub puzzle_given: bool,
    pub context: crate::notation::dialect::Context,
}

impl Pass {
    /// A first pass, for the puzzle that was given or else for a cube of open size.
    #[inline]
    pub fn first(puzzle: Option<Puzzle>) -> Self {
        Self {
            puzzle: puzzle.unwrap_or(Puzzle::OpenCube),
            puzzle_given: puzzle.is_some(),
            context: Default::default(),
        }
    }
}

//! What decides how a text is read.

use super::definitions::{self, DefinedWord, Definitions};
use crate::model::{Error, Puzzle, Span};
use crate::notation::Notation;
use crate::notation::dialect::{Context, Dialect};

/// How to read. These stay the same for a whole run.
#[derive(Clone, Debug)]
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
    /// A link whose set-up is the state after its moves is read, even though a size is needed.
    pub allows_anchor_at_end: bool,
    pub definitions: Definitions,
    /// Without the accelerator, the grammar reads every token. The result is the same.
    pub accelerated: bool,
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
            allows_anchor_at_end: false,
            definitions: Definitions::NONE,
            accelerated: true,
        }
    }

    /// Makes the run of letters `name` stand for `moves`, which must read on `puzzle`, or without
    /// one on some puzzle. An error's span is in `moves`.
    pub fn define(&mut self, name: &str, moves: &str, puzzle: Option<Puzzle>) -> Result<(), Error> {
        definitions::define(self, name, moves, puzzle)
    }
}

/// One attempt at a text. It takes another if the puzzle or the context turns out to differ.
#[derive(Clone, Copy, Debug)]
pub struct Pass<'a> {
    pub options: &'a Options,
    pub dialect: Dialect,
    pub puzzle_given: bool,
    /// That of the first word.
    pub context: Context,
    /// The text stands before a colon, where whatever yields to names is not read.
    pub may_be_name: bool,
}

impl<'a> Pass<'a> {
    /// A first pass, for the puzzle that was given or else for a cube of open size.
    pub fn first(options: &'a Options, puzzle: Option<Puzzle>) -> Self {
        let notation = options.notation;
        Self {
            options,
            dialect: Dialect::new(puzzle.unwrap_or(Puzzle::OpenCube), notation),
            puzzle_given: puzzle.is_some(),
            context: Context::default(),
            may_be_name: false,
        }
    }

    /// The definition of the whole run of letters that starts at `offset`.
    #[inline]
    pub fn definition_at(&self, text: &str, offset: usize) -> Option<DefinedWord<'a>> {
        self.options.definitions.at(text, offset, self.dialect)
    }

    /// Where the first defined word within `span` starts.
    pub fn first_definition_in(&self, text: &str, span: Span) -> Option<usize> {
        let mut offsets = span.range().take_while(|_| !self.options.definitions.is_empty());
        offsets.find(|&at| self.definition_at(text, at).is_some())
    }

    pub fn puzzle(&self) -> Puzzle {
        self.dialect.puzzle
    }
}

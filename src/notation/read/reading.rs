//! What the reader made of one text.

use std::mem;

use super::structure::Structure;
use crate::model::{Move, Puzzle, Sequence, Span};
use crate::notation::grammar::written::Written;
use crate::notation::notes::Notes;
use crate::notation::{Notation, Note};

/// What stands before the moves of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    /// All of it, with its punctuation: `3) Sune:`.
    pub typed: Span,
    /// The name, or else the list number: `Sune`.
    pub name: Span,
}

/// A line of the text that holds moves.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// All but the comment.
    pub text: Span,
    /// Without its `//` or `#`.
    pub comment: Option<Span>,
}

pub struct Reading {
    /// The expanded moves.
    pub sequence: Sequence,
    pub notation: Notation,
    pub label: Option<Label>,
    pub notes: Notes,
    /// Whether the text holds nothing but spaces and comments.
    pub blank: bool,
    /// The first parenthesis that was read as a group.
    pub parenthesis: Option<Span>,
    pub lines: Vec<Line>,
    /// Where the moves of the last line that was read begin.
    pub(super) line_body: usize,
    pub(super) context: crate::notation::dialect::Context,
    /// Without structure, expanding hands these moves over to `sequence`.
    pub(super) written: Written,
    pub(super) structure: Structure,
    /// Room for the moves on the inverse scramble.
    deferred: Vec<Move>,
}

impl Reading {
    pub(super) fn new(notation: Notation) -> Self {
        Self {
            sequence: Sequence::buffer(),
            notation,
            label: None,
            notes: Notes::default(),
            blank: true,
            parenthesis: None,
            lines: Vec::new(),
            line_body: 0,
            context: Default::default(),
            written: Written::default(),
            structure: Structure::default(),
            deferred: Vec::new(),
        }
    }

    /// Makes this the reading of a blank text.
    #[inline]
    pub fn clear(&mut self, puzzle: Puzzle) {
        self.sequence.puzzle = puzzle;
        self.sequence.moves.clear();
        self.label = None;
        self.notes.clear();
        self.blank = true;
        self.parenthesis = None;
        self.lines.clear();
        self.written.clear();
        self.structure.clear();
    }

    #[inline]
    pub(super) fn expand(&mut self) {
        if self.structure.expansion.is_plain() {
            mem::swap(&mut self.sequence.moves, &mut self.written.moves);
        } else {
            self.structure.expansion.run(
                &self.written.moves,
                &mut self.sequence.moves,
                &mut self.deferred,
            );
        }
    }

    #[inline]
    fn moves_as_written(&self) -> &[Move] {
        if self.structure.expansion.is_plain() { &self.sequence.moves } else { &self.written.moves }
    }

    /// Each written move and its place in `text`. A pair comes with its implied slice.
    pub fn written<'a>(
        &'a self,
        text: &'a str,
    ) -> impl Iterator<Item = (Span, &'a [Move])> + Clone {
        let (mut spans, mut moves) = (self.written.spans(text).peekable(), self.moves_as_written());
        std::iter::from_fn(move || {
            let span = spans.next()?;
            let count = 1 + std::iter::from_fn(|| spans.next_if_eq(&span)).count();
            Some((span, moves.split_off(..count)?))
        })
    }

    /// Where in `text` each expanded move was written.
    pub fn origins(&self, text: &str) -> Vec<Span> {
        let (written, mut origins): (Vec<Span>, _) =
            (self.written.spans(text).collect(), Vec::new());
        self.structure.expansion.run(&written, &mut origins, &mut Vec::new());
        origins
    }

    /// From the first move to the last.
    pub fn extent(&self) -> Option<Span> {
        self.written.extent()
    }

    /// Takes an open cube as 3x3x3.
    #[inline]
    pub(super) fn settle_size(&mut self, text: &str) {
        if self.sequence.puzzle == Puzzle::OpenCube && self.sequence.moves.len() >= 30 {
            let mut wide = self.written.spans(text).filter(|span| span.of(text).contains('w'));
            if let (Some(first), Some(_sixth)) = (wide.next(), wide.nth(4)) {
                self.notes.add(Note::DefaultSize, first);
            }
        }
        self.sequence.puzzle = self.sequence.puzzle.sized();
    }

    /// Whether the moves are ten big Megaminx turns and a turn of the top.
    pub fn is_megaminx_row(&self) -> bool {
        self.sequence.is_megaminx_row()
    }
}

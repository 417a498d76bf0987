//! The moves as they were written, and where each one stands.

use crate::model::{Move, Span};

#[derive(Debug, Default)]
pub struct Written {
    pub moves: Vec<Move>,
    stretches: Vec<Stretch>,
}

/// Places are rarely asked for, so those within a run are worked out only then.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    span: Span,
    /// Moves with one space between each two, rather than a single move.
    is_run: bool,
}

impl Written {
    #[inline]
    pub fn clear(&mut self) {
        self.moves.clear();
        self.stretches.clear();
    }

    pub fn push(&mut self, turn: Move, span: Span) {
        self.moves.push(turn);
        self.stretches.push(Stretch { span, is_run: false });
    }

    /// Gives the place of the moves that were just added to `moves`.
    #[inline]
    pub fn end_run(&mut self, span: Span) {
        self.stretches.push(Stretch { span, is_run: true });
    }

    /// The place of each move in `text`.
    pub fn spans<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Span> + Clone {
        self.stretches.iter().flat_map(move |&Stretch { span, is_run }| {
            span.of(text).split(move |space| is_run && space == ' ').scan(
                span.start(),
                |start, word| {
                    let span = Span::new(*start, *start + word.len());
                    *start = span.end() + 1;
                    Some(span)
                },
            )
        })
    }

    /// From the first move to the last.
    pub fn extent(&self) -> Option<Span> {
        Some(Span::new(self.stretches.first()?.span.start(), self.stretches.last()?.span.end()))
    }
}

//! What to search for.

use crate::model::{Colour, Sequence};

/// The moves, the solutions and the limits of a [`Searcher`](crate::Searcher).
///
/// By default it finds one shortest solution, in the stage's usual moves, as the puzzle is held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct SearchOptions {
    pub(crate) moves: Option<Sequence>,
    pub(crate) slack: Option<usize>,
    pub(crate) longest: Option<usize>,
    pub(crate) frees_auf: bool,
    pub(super) bottom: Bottom,
    pub(crate) memory: u64,
}

/// Which ways to hold the puzzle are tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bottom {
    AsHeld,
    OneOf(Vec<Colour>),
    Any,
}

pub const USUAL_MEMORY: u64 = 512_000_000;

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            moves: None,
            slack: None,
            longest: None,
            frees_auf: false,
            bottom: Bottom::AsHeld,
            memory: USUAL_MEMORY,
        }
    }
}

impl SearchOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn is_as_held(&self) -> bool {
        self.bottom == Bottom::AsHeld
    }

    /// Allows only the moves of this sequence and their powers. Each counts 1.
    pub fn moves(self, moves: &Sequence) -> Self {
        Self { moves: Some(moves.clone()), ..self }
    }

    /// Finds every shortest solution.
    pub fn all(self) -> Self {
        Self { slack: self.slack.or(Some(0)), ..self }
    }

    /// Finds every solution that is at most so many moves longer than the shortest, and does not
    /// pass through the goal.
    pub fn slack(self, moves: usize) -> Self {
        Self { slack: Some(moves), ..self }
    }

    /// Finds no solution longer than this. The search then never gives up, however long it takes.
    pub fn max_length(self, moves: usize) -> Self {
        Self { longest: Some(moves), ..self }
    }

    /// Makes a U turn before the solution, and one after it, free.
    pub fn up_to_auf(self) -> Self {
        Self { frees_auf: true, ..self }
    }

    /// Tries every way to hold a cube with one of these colours below. With no colour, it stays as
    /// it is held.
    pub fn bottom(self, colours: &[Colour]) -> Self {
        let bottom =
            if colours.is_empty() { Bottom::AsHeld } else { Bottom::OneOf(colours.to_vec()) };
        Self { bottom, ..self }
    }

    /// Tries every way to hold the puzzle.
    pub fn any_bottom(self) -> Self {
        Self { bottom: Bottom::Any, ..self }
    }

    /// Keeps the tables under so many bytes. The default is 512 MB.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }
}

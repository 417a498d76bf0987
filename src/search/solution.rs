//! What a search finds.

use crate::model::{Error, Move, Puzzle, Sequence};
use crate::notation::{Notation, Writer};

/// Moves that reach a goal, with whatever came free before and after them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(super) puzzle: Puzzle,
    pub(super) rotation: &'static [Move],
    pub(super) before: Option<Move>,
    pub(super) turns: Vec<Move>,
    pub(super) after: Option<Move>,
}

impl Solution {
    /// With no rotation.
    pub(crate) fn between(
        puzzle: Puzzle,
        before: Option<Move>,
        turns: Vec<Move>,
        after: Option<Move>,
    ) -> Self {
        Self { puzzle, rotation: &[], before, turns, after }
    }

    /// How many moves count: not a rotation at the start, or a free U turn. On a Square-1, only slices do.
    pub fn length(&self) -> usize {
        self.turns.iter().filter(|turn| turn.twelfths().is_none()).count()
    }

    /// All the moves, the free ones too.
    pub fn to_sequence(&self) -> Sequence {
        let parts = [self.rotation, self.before.as_slice(), &self.turns, self.after.as_slice()];
        Sequence::new(self.puzzle, parts.concat())
    }

    /// Text that reads back as [`Self::to_sequence`] in `notation`. Free U turns are in
    /// parentheses.
    ///
    /// # Errors
    ///
    /// If the notation cannot spell one of the moves.
    pub fn write(&self, notation: Notation) -> Result<String, Error> {
        let parts = [
            (self.rotation, false),
            (self.before.as_slice(), true),
            (&self.turns, false),
            (self.after.as_slice(), true),
        ];
        let mut words = Vec::new();
        for (moves, is_free) in parts.into_iter().filter(|(moves, _)| !moves.is_empty()) {
            let sequence = notation.as_solution(Sequence::new(self.puzzle, moves.to_vec()));
            let text = Writer::Common(notation).text(&sequence)?;
            words.push(if is_free { format!("({text})") } else { text });
        }
        Ok(if words.is_empty() { "()".to_owned() } else { words.join(" ") })
    }
}

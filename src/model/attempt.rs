//! Moves on a scramble and on its inverse, as in Fewest Moves.

use super::{Error, Move, Puzzle, Sequence};

/// The two sides of a text such as `R U ^(F D)`. Until they solve the scramble, it matters that
/// the inverse moves are made, inverted, before the scramble rather than at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The moves on the scramble.
    pub normal: Sequence,
    /// The moves on the inverse scramble, as they are written. It is for the same puzzle.
    pub inverse: Sequence,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, normal: Vec<Move>, inverse: Vec<Move>) -> Self {
        Self { normal: Sequence::new(puzzle, normal), inverse: Sequence::new(puzzle, inverse) }
    }

    /// The inverse moves inverted, which are made before the scramble.
    pub fn premoves(&self) -> Sequence {
        let undone = self.inverse.moves.iter().rev().map(|turn| turn.inverse());
        Sequence::new(self.inverse.puzzle, undone.collect())
    }

    /// All the moves from the solved puzzle on: the premoves, `scramble` and the normal moves.
    pub fn after(&self, scramble: &Sequence) -> Result<Sequence, Error> {
        self.premoves().then(scramble)?.then(&self.normal)
    }

    /// With more moves on each side.
    pub fn then(&self, next: &Self) -> Self {
        let join = |own: &Sequence, next: &Sequence| [&own.moves[..], &next.moves].concat();
        let (normal, inverse) =
            (join(&self.normal, &next.normal), join(&self.inverse, &next.inverse));
        Self::new(self.normal.puzzle, normal, inverse)
    }

    /// As one solution: the normal moves, and then the premoves.
    pub fn flattened(&self) -> Sequence {
        let moves = [&self.normal.moves[..], &self.premoves().moves].concat();
        Sequence::new(self.normal.puzzle, moves)
    }
}

impl From<Sequence> for Attempt {
    fn from(normal: Sequence) -> Self {
        Self::new(normal.puzzle, normal.moves, Vec::new())
    }
}

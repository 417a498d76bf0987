//! Moves together with the puzzle that they are for.

use super::{GripKind, Move, Puzzle};

/// The moves of a scramble or an algorithm, with all brackets expanded.
///
/// A sequence holds meanings, not spellings: once parsed, it no longer depends on a
/// [`Notation`](crate::Notation).
///
/// ```
/// use cubenote::{Metric, Notation, Sequence};
///
/// let slice = Sequence::parse("r U r'", Notation::Wca2010)?;
/// let wide = Sequence::parse("r U r'", Notation::Sign)?;
/// assert_eq!(slice.count(Metric::Htm)?, 5);
/// assert_eq!(wide.count(Metric::Htm)?, 3);
/// assert_eq!(slice.write(Notation::Sign)?, "2R U 2R'");
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sequence {
    pub(crate) puzzle: Puzzle,
    /// Every move exists on `puzzle`; the executors rely on it.
    pub(crate) moves: Vec<Move>,
}

impl Sequence {
    pub(crate) const fn new(puzzle: Puzzle, moves: Vec<Move>) -> Self {
        Self { puzzle, moves }
    }

    /// An empty sequence, to be filled again and again without allocating.
    pub(crate) const fn buffer() -> Self {
        Self::new(Puzzle::OpenCube, Vec::new())
    }

    #[inline]
    pub(crate) fn refill(&mut self, puzzle: Puzzle, moves: &[Move]) {
        self.puzzle = puzzle;
        self.moves.clear();
        self.moves.extend_from_slice(moves);
    }

    /// Whether the moves are ten big Megaminx turns and a turn of the top.
    pub(crate) fn is_megaminx_row(&self) -> bool {
        let [blocks @ .., last] = self.moves.as_slice() else { return false };
        blocks.len() == 10
            && last.part.grip_kind() == Some(GripKind::Face)
            && blocks.iter().all(|turn| turn.part.grip_kind() == Some(GripKind::Block))
    }

    /// The puzzle that was named when parsing, or else the one that was detected.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }
}

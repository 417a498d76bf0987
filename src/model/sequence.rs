//! Moves together with the puzzle that they are for.

use super::{Error, GripKind, Move, Puzzle, limits};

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

    /// How many moves there are, rotations included. For a metric, see [`Sequence::count`].
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether there is no move.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Each move as a sequence of its own, to write, count or execute.
    ///
    /// ```
    /// use cubenote::{Notation, Sequence};
    ///
    /// let sequence = Sequence::parse("[R, U2]", Notation::Sign)?;
    /// let moves: Result<Vec<_>, _> = sequence.moves().map(|one| one.write(Notation::Sign)).collect();
    /// assert_eq!(moves?, ["R", "U2", "R'", "U2"]);
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        self.moves.iter().map(|&turn| Self::new(self.puzzle, vec![turn]))
    }

    /// These moves, and then those of `next`. Moves for a cube of open size fit any cube that has
    /// their layers.
    ///
    /// # Errors
    ///
    /// If the two are for different puzzles, or together are over the limit of moves.
    ///
    /// ```
    /// use cubenote::{Notation, Sequence};
    ///
    /// let trigger = Sequence::parse("R U R'", Notation::Sign)?;
    /// assert_eq!(trigger.then(&trigger)?.normalize().write(Notation::Sign)?, "R U2 R'");
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn then(&self, next: &Self) -> Result<Self, Error> {
        let puzzle = if self.puzzle == Puzzle::OpenCube { next.puzzle } else { self.puzzle };
        self.check_fits(puzzle)?;
        next.check_fits(puzzle)?;
        if (self.len() + next.len()) as u64 > limits::MOVES {
            return Err(Error::limit(format!("the limit is {} moves", limits::MOVES)));
        }
        Ok(Self::new(puzzle, [&self.moves[..], &next.moves].concat()))
    }

    /// The puzzle to execute it on where nobody has named one. A cube of open size is a 3x3x3,
    /// unless a layer's number shows that a bigger one is meant.
    pub(crate) fn sized_puzzle(&self) -> Result<Puzzle, Error> {
        if self.puzzle == Puzzle::OpenCube {
            self.moves.iter().try_for_each(|turn| Puzzle::check_default_size(turn.part))?;
        }
        Ok(self.puzzle.sized())
    }

    /// Checks that `puzzle` has every one of the moves.
    pub(crate) fn check_fits(&self, puzzle: Puzzle) -> Result<(), Error> {
        match self.puzzle {
            own if own == puzzle => Ok(()),
            Puzzle::OpenCube if puzzle.is_cube() || self.is_empty() => {
                self.moves.iter().try_for_each(|turn| puzzle.check_layers(turn.part))
            }
            own => Err(Error::unsupported(format!("the sequence is for a {own}, not a {puzzle}"))),
        }
    }
}

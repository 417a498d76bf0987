//! Executing moves: a sticker engine, and a small model each for Square-1 and Clock.

mod clock;
mod effect;
mod order;
mod parity;
mod square1;
mod stickers;
mod string;
#[cfg(test)]
pub mod testing;

use std::fmt;
use std::hash::{Hash, Hasher};

pub use clock::Clock;
pub use effect::{Effect, UpTo, no_top_turn};
pub use order::order;
pub use parity::Parity;
pub use square1::Square1;
pub use stickers::{Engine, Hold, Permutation, Piece, Placed, Stickers};

pub use crate::puzzles::PieceKind;

use crate::model::{Error, ErrorKind, Family, Move, Puzzle};

/// A puzzle with its pieces in some position.
///
/// It displays as its state string, which [`State::parse`] reads back.
///
/// ```
/// use cubenote::{Notation, Puzzle, Sequence, State};
///
/// let mut state = State::solved(Puzzle::cube(2)?);
/// state.apply(&Sequence::parse("R", Notation::Wca2025)?)?;
/// assert_eq!(state.to_string(), "UFUFRRRRFDFDDBDBLLLLUBUB");
///
/// state.apply(&Sequence::parse("L'", Notation::Wca2025)?)?;
/// assert!(state.is_solved());
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone)]
pub struct State {
    model: Model,
}

/// The three kinds of executor.
#[derive(Clone)]
pub enum Model {
    Stickers(Stickers),
    Square1(Square1),
    Clock(Clock),
}

/// The move at this index is a Square-1 slice that would cut through a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocked(pub usize);

impl From<Blocked> for Error {
    fn from(_: Blocked) -> Self {
        Error::new(ErrorKind::Blocked, "the slice would cut through a corner")
    }
}

impl State {
    /// The solved puzzle, held as for scrambling. An open cube is taken as 3x3x3.
    pub fn solved(puzzle: Puzzle) -> Self {
        Self::from_model(match puzzle.family() {
            Family::Square1 => Model::Square1(Square1::SOLVED),
            Family::Clock => Model::Clock(Clock::SOLVED),
            Family::Cube | Family::Gripped => Model::Stickers(Stickers::solved(puzzle.sized())),
        })
    }

    /// Reads a state string. For an open cube, its length gives the size.
    ///
    /// It may have spaces, and but for an FTO be in lowercase. A cube's may be in the colour
    /// letters `W R G Y O B`, and a Square-1's may lack its last mark, which is then `-`.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::State`], with the cause, if no real puzzle can reach the state.
    pub fn parse(text: &str, puzzle: Puzzle) -> Result<Self, Error> {
        let text = &string::tidied(text, puzzle)?;
        Ok(Self::from_model(match puzzle.family() {
            Family::Square1 => Model::Square1(Square1::parse(text)?),
            Family::Clock => Model::Clock(Clock::parse(text)?),
            Family::Cube | Family::Gripped => Model::Stickers(Stickers::parse(text, puzzle)?),
        }))
    }

    /// Whether the puzzle is solved, however it is held.
    pub fn is_solved(&self) -> bool {
        match &self.model {
            Model::Stickers(stickers) => stickers.is_solved(),
            Model::Square1(square1) => *square1 == Square1::SOLVED,
            Model::Clock(clock) => clock.dials == Clock::SOLVED.dials,
        }
    }

    /// The puzzle that this is a state of.
    pub fn puzzle(&self) -> Puzzle {
        match &self.model {
            Model::Stickers(stickers) => stickers.puzzle(),
            Model::Square1(_) => Puzzle::Square1,
            Model::Clock(_) => Puzzle::Clock,
        }
    }

    /// The puzzle whose state strings look like `text`: no two puzzles share a shape.
    pub(crate) fn puzzle_of(text: &str) -> Puzzle {
        string::puzzle_of(text)
    }

    pub(crate) fn from_model(model: Model) -> Self {
        Self { model }
    }

    pub(crate) fn model(&self) -> &Model {
        &self.model
    }

    /// Makes this the solved `puzzle` after `moves`, reusing its memory.
    #[inline(always)]
    pub(crate) fn execute_from_solved(
        &mut self,
        puzzle: Puzzle,
        moves: &[Move],
    ) -> Result<(), Blocked> {
        if let Model::Stickers(stickers) = &mut self.model
            && stickers.puzzle() == puzzle
        {
            stickers.execute_from_solved(moves);
            return Ok(());
        }
        *self = Self::solved(puzzle);
        self.execute(moves)
    }

    /// Makes this the same as `other`, reusing its memory.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        match (&mut self.model, &other.model) {
            (Model::Stickers(own), Model::Stickers(other)) => own.copy_from(other),
            (own, other) => *own = other.clone(),
        }
    }

    /// Executes moves that exist on this puzzle. When blocked, it stays as it was.
    pub(crate) fn execute(&mut self, moves: &[Move]) -> Result<(), Blocked> {
        match &mut self.model {
            Model::Stickers(stickers) => stickers.execute(moves),
            Model::Square1(square1) => *square1 = square1.after(moves)?,
            Model::Clock(clock) => clock.execute(moves),
        }
        Ok(())
    }

    /// Appends the state string.
    #[inline(always)]
    pub(crate) fn write(&self, out: &mut Vec<u8>) {
        match &self.model {
            Model::Stickers(stickers) => stickers.write(out),
            Model::Square1(_) | Model::Clock(_) => self.with_bytes(|it| out.extend_from_slice(it)),
        }
    }

    /// Passes the state string, which is ASCII, to `use_it` without allocating.
    pub(crate) fn with_bytes<T>(&self, use_it: impl FnOnce(&[u8]) -> T) -> T {
        match &self.model {
            Model::Stickers(stickers) => use_it(stickers.letters()),
            Model::Square1(square1) => {
                let (bytes, length) = square1.string();
                use_it(&bytes[..length])
            }
            Model::Clock(clock) => use_it(&clock.string()),
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_bytes(|bytes| f.pad(&String::from_utf8_lossy(bytes)))
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "State({} {self})", self.puzzle())
    }
}

/// States are equal when their puzzles and their state strings are.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle() == other.puzzle()
            && self.with_bytes(|mine| other.with_bytes(|theirs| mine == theirs))
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.with_bytes(|bytes| bytes.hash(hasher));
    }
}

//! Solving, searching and scrambling.

use crate::model::{Error, Sequence};
use crate::scramble::{Event, Scramble, Seed};
use crate::{State, scramble, solver};

impl State {
    /// Moves that solve the puzzle as it is held, without rotations.
    ///
    /// They are the fewest on a 2x2x2, Pyraminx or Skewb, and at most 21 on a 3x3x3. The first
    /// call for a puzzle builds its tables. For the fewest moves on other puzzles, for a stage or
    /// for moves of your choice, see [`Searcher`](crate::Searcher).
    ///
    /// Write a Square-1's solution in another notation than [`Wca2010`](crate::Notation::Wca2010),
    /// which has no way to say a lone pair without slices that a corner may block.
    ///
    /// # Errors
    ///
    /// For a Megaminx, a Clock or a cube above 4x4x4, which have no solver.
    ///
    /// ```
    /// use cubenote::{Notation, Puzzle, Sequence, State};
    ///
    /// let mut state = State::solved(Puzzle::cube(2)?);
    /// state.apply(&Sequence::parse("R U2 F'", Notation::Sign)?)?;
    /// assert_eq!(state.solve()?.write(Notation::Sign)?, "F U2 R'");
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn solve(&self) -> Result<Sequence, Error> {
        solver::solve(self)
    }
}

impl Event {
    /// Scramble number `index` of a seed, in the official shape, for practice but not for
    /// competitions. It does not depend on which others are made. For training, see
    /// [`Trainer`](crate::Trainer).
    ///
    /// ```
    /// use cubenote::{Event, Metric, Seed};
    ///
    /// let scramble = "222".parse::<Event>()?.scramble(&Seed::from_number(7), 0);
    /// assert_eq!(scramble.sequence().count(Metric::Htm)?, 11);
    /// assert_eq!(scramble.state().to_string(), "UURRFBLBDULFFUDRBFLDLRDB");
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn scramble(self, seed: &Seed, index: u64) -> Scramble {
        scramble::generate(self, seed, index)
    }
}

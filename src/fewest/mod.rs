//! Fewest Moves, on a 3x3x3: searching for steps and insertions, and judging a solution or a write-up.

mod cube;
mod insertion;
mod judging;
mod progress;
mod sides;
mod steps;
mod write_up;

pub use insertion::{Finish, Insertion};
pub use judging::Judgement;
pub use steps::{Side, StepAxis, StepSearcher, StepSolution};
pub use write_up::{WriteUp, WriteUpStep};

use crate::model::{Error, Puzzle};

pub const PUZZLE: Puzzle = Puzzle::Cube(3);

/// `task` begins a sentence, as in "insertions are".
pub fn check_puzzle(puzzle: Puzzle, task: &str) -> Result<(), Error> {
    if puzzle.sized() == PUZZLE {
        return Ok(());
    }
    Err(Error::unsupported(format!("{task} for a 3x3x3, not a {puzzle}")))
}

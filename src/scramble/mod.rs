//! Scrambles in the official shape of each WCA event.

mod event;
mod random_moves;
mod training;

use event::Discipline;
pub use event::Event;
pub use training::Trainer;

use crate::model::{Error, Face, Move, Part, Puzzle, Sequence};
use crate::notation::{Notation, Writer};
pub use crate::solver::Seed;
use crate::solver::cube3::Cube3;
use crate::solver::{Approach, Random, Solver, replay, share_axis};
use crate::state::State;

/// The moves of a scramble, and the state that they give. An [`Event`] or a [`Trainer`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scramble {
    sequence: Sequence,
    state: State,
    case: Option<String>,
}

impl Scramble {
    /// The moves.
    pub fn sequence(&self) -> &Sequence {
        &self.sequence
    }

    /// What they do to a solved puzzle.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The name of its case, if a [`Trainer`] drew it from the cases of a stage.
    pub fn case(&self) -> Option<&str> {
        self.case.as_deref()
    }

    /// The text to show a scrambler, which in [`Notation::Wca2025`] has the official shape. Unlike
    /// [`Sequence::write`], it keeps the moves that turn nothing, such as a Clock's `DR0+`.
    ///
    /// # Errors
    ///
    /// As for [`Sequence::write`].
    pub fn write(&self, notation: Notation) -> Result<String, Error> {
        Writer::Common(notation).text(&self.sequence)
    }
}

/// Scramble number `index` of a seed. Each has a random stream of its own, so it does not
/// depend on which others are generated, or on which thread.
pub fn generate(event: Event, seed: &Seed, index: u64) -> Scramble {
    let (puzzle, random) = (event.puzzle(), &mut Random::new(seed, index));
    let moves = match event.discipline {
        Discipline::Sighted => sighted(puzzle, None, random),
        Discipline::FewestMoves => Cube3::FEWEST_MOVES.scramble(random),
        Discipline::Blindfolded(size) => {
            let hold = random_hold(size, random);
            [sighted(puzzle, hold.first().copied(), random), hold].concat()
        }
    };
    Scramble { state: replay(puzzle, &moves), sequence: Sequence::new(puzzle, moves), case: None }
}

/// A puzzle's plain scramble, which `next` can follow without anything cancelling.
fn sighted(puzzle: Puzzle, next: Option<Move>, random: &mut Random) -> Vec<Move> {
    match Approach::of(puzzle) {
        Approach::Solver(_) if puzzle == Puzzle::Cube(3) => {
            Cube3 { next, ..Cube3::PLAIN }.scramble(random)
        }
        // Only rotations follow a 4x4x4 scramble, and those cancel with no turn.
        Approach::Solver(solver) => solver.scramble(random),
        Approach::BigCube(size) => loop {
            let moves = random_moves::big_cube(size, random);
            if !share_axis(moves.last(), next.as_ref()) {
                break moves;
            }
        },
        Approach::Megaminx => random_moves::megaminx(random),
        Approach::Clock => random_moves::clock(random),
    }
}

/// One of the 24 ways to hold a cube: any face goes on top, then any side in front.
/// On an odd cube, wide moves that take the centres along stand in for the rotations.
fn random_hold(size: u8, random: &mut Random) -> Vec<Move> {
    use Face::{F, R, U};
    let top = random.pick(&[(R, 0), (R, 1), (R, 2), (R, -1), (F, 1), (F, -1)]);
    let front = (U, random.pick(&[0, 1, 2, -1]));
    let turn = |(face, amount)| match size % 2 {
        0 => Move::rotation(face, amount),
        _ => Move::new(Part::outer(face, size.div_ceil(2)), amount),
    };
    [top, front].into_iter().filter(|&(_, amount)| amount != 0).map(turn).collect()
}

#[cfg(test)]
mod fairness;
#[cfg(test)]
mod tests;

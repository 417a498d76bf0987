//! Solvers: one search, and for each puzzle the coordinates and phases that it runs on.
//!
//! - [`ida`] searches one phase, and [`phases`] joins several.
//! - [`pieces`] become coordinates by their [`rank`], and those index [`tables`], which
//!   [`symmetry`] makes smaller.
//! - Each puzzle implements [`random_state`], which is all that a scramble needs.
//!
//! Tables are built in memory when a puzzle is first solved, and kept. Only that one goes to disk.

pub mod cube3;
mod cube4;
pub mod fto;
mod ida;
mod phases;
mod pieces;
mod random;
pub mod random_state;
pub mod rank;
pub mod small;
pub mod square1;
pub mod symmetry;
pub mod tables;

pub use ida::Budget;
pub use random::{Random, Seed};
pub use random_state::{Solver, replay};
pub use rank::bits;

use crate::model::{Error, Move, Puzzle, Sequence};
use crate::state::State;
use crate::transform;

/// How a puzzle is solved and scrambled.
pub enum Approach {
    Solver(&'static dyn Solver),
    /// This and the rest have no solver, and are scrambled by random moves.
    BigCube(u8),
    Megaminx,
    Clock,
}

impl Approach {
    /// The one list that a new puzzle is added to.
    pub fn of(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Cube(2) => Self::Solver(&small::Small::CUBE_2),
            Puzzle::Cube(3) | Puzzle::OpenCube => Self::Solver(&cube3::Cube3::PLAIN),
            Puzzle::Cube(4) => Self::Solver(&cube4::Cube4),
            Puzzle::Cube(size) => Self::BigCube(size),
            Puzzle::Pyraminx => Self::Solver(&small::Small::PYRAMINX),
            Puzzle::Skewb => Self::Solver(&small::Small::SKEWB),
            Puzzle::Megaminx => Self::Megaminx,
            Puzzle::Square1 => Self::Solver(&square1::Square1Solver),
            Puzzle::Clock => Self::Clock,
            Puzzle::Fto => Self::Solver(&fto::Fto),
        }
    }

    fn solver(self) -> Option<&'static dyn Solver> {
        if let Self::Solver(solver) = self { Some(solver) } else { None }
    }
}

fn solver_for(puzzle: Puzzle) -> Result<&'static dyn Solver, Error> {
    Approach::of(puzzle).solver().ok_or_else(|| {
        let others = Puzzle::NAMED.iter().filter(|(it, _)| Approach::of(*it).solver().is_some());
        let others: Vec<&str> = others.map(|(_, names)| names[0]).collect();
        Error::unsupported(format!("no solver for a {puzzle}"))
            .with_hint(format!("solve takes 2x2x2 to 4x4x4, {}", others.join(", ")))
    })
}

/// Refuses a puzzle that has no solver, and builds no table.
pub fn check(puzzle: Puzzle) -> Result<(), Error> {
    solver_for(puzzle).map(drop)
}

/// Moves that solve `state` as it is held, without rotations.
///
/// Fails only for a puzzle that has no solver.
pub fn solve(state: &State) -> Result<Sequence, Error> {
    Ok(Sequence::new(state.puzzle(), solver_for(state.puzzle())?.solve(state)))
}

/// The reduced moves that undo these. It turns a solution into a scramble.
pub fn inverse(moves: &[Move], puzzle: Puzzle) -> Vec<Move> {
    let mut sequence = Sequence::new(puzzle, moves.to_vec());
    transform::invert(&mut sequence);
    transform::reduce(&mut sequence);
    sequence.moves
}

/// Whether two neighbouring moves are on one axis, where they might cancel.
pub fn share_axis(one: Option<&Move>, other: Option<&Move>) -> bool {
    one.zip(other).is_some_and(|(one, other)| one.part.axis() == other.part.axis())
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

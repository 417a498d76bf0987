//! Solvers: one search, and for each puzzle the coordinates and phases that it runs on.
//!
//! Tables are built in memory when a puzzle is first solved, and kept.

pub mod cube3;
pub mod cube4;
mod move_set;
mod numbering;
mod pieces;
mod random;
mod rank;
pub mod search;
pub mod small;
pub mod square1;
mod tables;
pub mod tips;

pub use random::{Random, Seed};

use crate::model::{Error, Move, Puzzle, Sequence};
use crate::state::{Model, State};
use crate::transform;
use cube3::Cubies;

/// Moves that solve `state` as it is held, without rotations.
///
/// Fails only for a puzzle that has no solver.
pub fn solve(state: &State) -> Result<Sequence, Error> {
    let puzzle = state.puzzle();
    let moves = match (puzzle, state.model()) {
        (Puzzle::Cube(2), Model::Stickers(stickers)) => small::CUBE_2.solve(stickers),
        (Puzzle::Cube(3), Model::Stickers(stickers)) => cube3::solve(&Cubies::read(stickers)),
        (Puzzle::Cube(4), Model::Stickers(stickers)) => cube4::solve(stickers),
        (Puzzle::Skewb, Model::Stickers(stickers)) => small::SKEWB.solve(stickers),
        (Puzzle::Pyraminx, Model::Stickers(stickers)) => {
            [small::PYRAMINX.solve(stickers), tips::solve(stickers)].concat()
        }
        (_, Model::Square1(square1)) => square1::solve(*square1),
        _ => {
            let hint = "solve takes 2x2x2 to 4x4x4, pyraminx, skewb and square1";
            return Err(Error::unsupported(format!("no solver for a {puzzle}")).with_hint(hint));
        }
    };
    Ok(Sequence::new(puzzle, moves))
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

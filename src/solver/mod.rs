//! Solvers: one search, and for each puzzle the coordinates and phases that it runs on.

pub mod cube3;
pub mod cube4;
mod move_set;
mod pieces;
mod random;
mod rank;
mod search;
mod tables;

pub use random::{Random, Seed};

use crate::model::{Move, Puzzle};

/// The reduced moves that undo these reduced moves. It turns a solution into a scramble.
pub fn inverse(moves: &[Move], puzzle: Puzzle) -> Vec<Move> {
    moves.iter().rev().filter_map(|turn| turn.inverse().reduced(puzzle)).collect()
}

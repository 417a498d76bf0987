//! Twisty-puzzle notation.

mod model;
mod scramble;
mod solver;
mod state;

pub use model::{Error, ErrorKind, Puzzle, Sequence};
pub use state::State;

//! Twisty-puzzle notation.

mod model;
mod render;
mod scramble;
mod solver;
mod state;

pub use model::{Error, ErrorKind, Puzzle, Sequence};
pub use state::State;

//! Twisty-puzzle notation.

mod model;
mod state;

pub use model::{Error, ErrorKind, Puzzle, Sequence};
pub use state::State;

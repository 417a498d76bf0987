//! The vocabulary that every other module shares: puzzles, moves, sequences and errors.

mod error;
mod face;
mod hint;
pub mod limits;
mod moves;
mod part;
mod puzzle;
mod sequence;
mod span;

pub use error::{Error, ErrorKind};
pub use face::{Axis, Face};
pub use hint::{Choice, Suggestion};
pub use moves::Move;
pub use part::{Block, MinxBlock, MinxFace, Part, Pins, Vertex};
pub use puzzle::Puzzle;
pub use sequence::Sequence;
pub use span::{Place, Span};

//! The vocabulary that every other module shares: puzzles, moves, sequences and errors.

mod attempt;
mod colour;
mod error;
mod face;
mod grip;
mod hint;
pub mod limits;
mod locking;
mod moves;
mod part;
mod pins;
mod puzzle;
mod sequence;
mod sorting;
mod span;

pub use attempt::Attempt;
pub use colour::Colour;
pub use error::{Error, ErrorKind};
pub use face::{Axis, Face, Orientation};
pub use grip::{Grip, GripKind};
pub use hint::{Choice, Suggestion};
pub use locking::IgnorePoison;
pub use moves::Move;
pub use part::{Block, Part};
pub use pins::Pins;
pub use puzzle::{Family, Puzzle};
pub use sequence::Sequence;
pub use sorting::Ordered;
pub use span::{Place, Span};

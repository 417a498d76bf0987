//! The public types and methods that reach across modules.

mod forms;
mod pictures;
mod reading;
mod search;
mod sequence;
#[cfg(feature = "serde")]
mod serialized;
mod stages;

pub use reading::{Annotated, ReadOptions, ReadingNote};

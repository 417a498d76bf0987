//! The options that several commands share, and the values that options take.

mod common;
mod definitions;
mod stage;
pub mod values;

pub use common::{Common, Scrambled, Threads, reader_options};
pub use stage::StageArg;
pub use values::{Format, NamedPuzzle};

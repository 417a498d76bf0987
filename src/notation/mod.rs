//! Text to moves and back. No other module sees a letter, or asks which notation was used.
//!
//! [`grammar`] cuts text into tokens, [`meaning`] turns a [`spelling`] into a move by the
//! table in [`conventions`], and [`read`] drives both and expands the brackets.

mod clause;
mod conventions;
mod describe;
mod dialect;
mod fault;
mod grammar;
mod meaning;
mod notes;
mod read;
mod spelling;
mod strict;
mod write;

pub use conventions::Notation;
pub use describe::Turned;
pub use fault::excerpt;
pub use notes::Note;
pub use read::{Options, Reader, Reading};
pub use write::Writer;

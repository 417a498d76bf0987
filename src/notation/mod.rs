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
mod token;
mod write;

pub use conventions::Notation;
pub use describe::{Turned, WrittenMove};
pub use fault::excerpt;
pub use notes::Note;
#[allow(unused_imports)]
pub use read::{
    Definitions, Link, Options, Reader, Reading, definition_in, known_link, line_joint,
};
#[allow(unused_imports)]
pub use token::{Bracket, Comment, Operator, Token, TokenKind};
pub use write::Writer;
#[allow(unused_imports)]
pub use {
    dialect::Dialect,
    spelling::{Amount, Name, Spelling},
};

//! Text to moves and back. A move means the same in every notation, so only code that reads or
//! writes text asks which notation is in use.
//!
//! [`grammar`] cuts text into [tokens](token), [`meaning`] turns a [`spelling`] into moves by the
//! table in [`conventions`], and [`read`] drives both and expands the brackets.

mod clause;
mod conventions;
mod describe;
mod dialect;
mod fault;
mod fragment;
mod grammar;
mod meaning;
mod notes;
mod read;
mod respell;
mod spelling;
mod strict;
mod token;
mod write;

pub use conventions::Notation;
pub use describe::{Turned, WrittenMove};
pub use dialect::Dialect;
pub use fault::excerpt;
pub use fragment::{repeat_length, starts_known_link, time_length};
pub use grammar::text::Text;
pub use grammar::{ignored::is_space, moves::is_prime};
pub use notes::Note;
pub use read::{
    Definitions, Options, Reader, Reading, definition_in, has_label, known_link, line_joint,
    revealed_puzzle,
};
pub use respell::TypedMove;
pub use spelling::Amount;
pub use token::{Bracket, Operator, TokenKind};
pub use write::Writer;

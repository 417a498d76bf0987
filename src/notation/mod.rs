//! Text to moves and back. A move means the same in every notation, so only code that reads or
//! writes text asks which notation is in use.
//!
//! [`grammar`] cuts text into [tokens](token), a [`dialect`] turns a [`spelling`] into moves by the
//! table in [`conventions`], and [`read`] drives both and expands the brackets. The
//! [`accelerator`] spares most words the grammar.

mod accelerator;
mod conventions;
mod describe;
mod dialect;
mod fault;
mod grammar;
mod hints;
mod notes;
mod read;
mod respell;
mod spelling;
mod strict;
mod token;
mod write;

pub use accelerator::Text;
pub use conventions::Notation;
pub use describe::{Turned, WrittenMove};
pub use dialect::Dialect;
pub use fault::excerpt;
pub use grammar::{
    ignored::is_space, moves::ascii_twin, moves::is_prime, repeat_length, time_length,
};
pub use notes::Note;
pub use read::{
    Definitions, Options, Reader, Reading, definition_in, has_label, line_joint, revealed_puzzle,
    starts_known_link,
};
pub use respell::TypedMove;
pub use spelling::Amount;
pub use token::{Bracket, Operator, TokenKind};
pub use write::Writer;

//! Results to standard output; errors, notes and progress to standard error.
//!
//! All of it is first written to a [`Screen`], which the [`Console`] then prints.

mod console;
mod diagnostic;
mod flood;
mod frame;
pub mod hints;
mod keys;
mod notes;
mod object;
mod one_line;
mod progress;
mod remark;
mod row;
mod screen;

pub use console::Console;
pub use frame::{Blanks, Frame, Framer, Layout};
pub use keys::Keys;
pub use one_line::write_on_one_line;
pub use progress::Work;
pub use screen::Screen;

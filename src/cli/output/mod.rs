//! Results to standard output; errors, notes and progress to standard error.

mod console;
mod diagnostic;
mod keys;
mod notes;
mod progress;
mod results;
mod screen;

pub use console::Console;
pub use keys::Keys;
pub use progress::Work;
pub use results::{Layout, Results, Style, write_on_one_line};
pub use screen::Screen;

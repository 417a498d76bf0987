//! Results, errors and notes. All of it is first written to an [`Output`], which the [`Console`]
//! then passes to the host.

pub mod advice;
mod buffer;
mod console;
mod error_limit;
mod keys;
mod row;

pub use buffer::Output;
pub use console::{Console, Status};
pub use keys::Keys;
pub use row::write_row;

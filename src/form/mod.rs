//! The form in which a sequence is written: its commutator, and its text in another notation.

mod commutator;
mod rewrite;

pub use commutator::Form;
pub use rewrite::{Plane, Rewrite, Rewriter};

//! The form in which a sequence is written: its commutator, its text after a rewrite, and its link.

mod commutator;
mod inverse;
mod keep;
mod link;
mod outline;
mod rewrite;

pub use commutator::Commutator;
pub use keep::Keeper;
#[cfg(feature = "cli")]
pub use link::require_playable;
pub use link::{link_to_moves, link_to_text};
pub use rewrite::{Plane, Rewrite, Rewriter};

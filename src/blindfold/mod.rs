//! Blindfold memos: the targets that solve a cube, and whether an algorithm solves its label's.

mod label;
mod memo;
mod scheme;
mod speffz;
mod tracing;

pub use label::LabelMatch;
pub use memo::{Memo, Target, Targets};
pub use scheme::MemoScheme;

//! Shortest solutions for any goal, any moves and any sticker puzzle.
//!
//! The search meets in the middle. A table says what lies within a few turns of the goal, and a
//! search looks up every prefix of a solution that would end there.
//!
//! - [`searcher`] turns a stage and a state into positions to start from, and targets.
//! - [`deepening`] runs an [`iteration`] for each length, and lets the [`table`] grow when that
//!   pays.
//! - [`tracker`] makes turns, [`normal_forms`] says which may follow which, and [`space`] gives
//!   the hashes of where they lead, in batches.
//! - A stabiliser [`chain`] shows what is out of [`reach`], and draws from a [`group`].

mod bloom;
mod chain;
mod deepening;
mod group;
mod iteration;
mod keys;
mod normal_forms;
mod options;
mod patterns;
mod reach;
mod searcher;
mod solution;
mod space;
mod supervisor;
mod table;
#[cfg(test)]
mod tests;
mod tracker;
mod tree;
pub mod turns;

pub use group::{ScrambleFinder, StateGroup};
pub use keys::IdentityHasher;
pub use options::{SearchOptions, USUAL_MEMORY};
pub use searcher::Searcher;
pub use solution::Solution;
pub use supervisor::Supervisor;

//! Shortest solutions for any goal, any moves and any sticker puzzle.
//!
//! The search meets in the middle. A table says what lies within a few turns of the goal, and a
//! sweep looks up every opening that would end there.
//!
//! - [`searcher`] turns a stage and a state into positions to start from, and targets.
//! - [`explorer`] tries ever longer [`sweep`]s, and lets the [`table`] grow when that pays.
//! - [`tracker`] makes turns, [`words`] says which may follow which, and a [`fan`] of [`leap`]s
//!   gives the hashes of where they lead.
//! - A stabiliser [`chain`] shows what is out of [`reach`], and draws from a [`group`].

mod aim;
mod chain;
mod colours;
mod explorer;
mod fan;
mod group;
mod keys;
mod leap;
mod marks;
mod options;
mod reach;
mod searcher;
mod sieve;
mod solution;
mod supervisor;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod tracker;
mod tree;
pub mod turns;
mod words;

pub use group::{Population, Retracer};
pub use options::{SearchOptions, USUAL_MEMORY};
pub use searcher::Searcher;
pub use solution::Solution;
pub use supervisor::Supervisor;

//! Shortest solutions for any goal, any moves and any puzzle but the Clock.
//!
//! The search meets in the middle. A table says what lies within a few turns of the goal, and a
//! search looks up every prefix of a solution that would end there.
//!
//! - [`searcher`] chooses the search. A [`square1`], the [`pairing`] of edges and a Megaminx's
//!   [`triggers`] have a simpler one, [`two_way`]; the rest of this list is for all other goals.
//! - [`stickers`] turns a stage and a state into positions to start from, and targets.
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
mod pairing;
mod patterns;
mod reach;
mod searcher;
mod space;
mod square1;
mod stickers;
mod supervisor;
mod table;
#[cfg(test)]
mod tests;
mod tracker;
mod tree;
mod triggers;
pub mod turns;
mod two_way;

pub use group::{ScrambleFinder, StateGroup};
pub use keys::{IdentityHasher, Seen};
pub use options::{SearchOptions, USUAL_MEMORY};
pub use searcher::{Searcher, Solution};
pub use stickers::StickerSearcher;
pub use supervisor::{Callback, MOST_SOLUTIONS, Stopped, Supervisor};
pub use triggers::TriggerFinder;

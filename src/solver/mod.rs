//! Solvers: one search, and for each puzzle the coordinates and phases that it runs on.

mod move_set;
mod random;
mod rank;
mod search;
mod tables;

pub use random::{Random, Seed};

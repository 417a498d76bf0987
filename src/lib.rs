//! Reads, counts, normalises and executes twisty-puzzle notation: every WCA puzzle, in
//! Article 12 of the 2010 or 2025 Regulations or in the SiGN spelling of algorithm sheets.
//!
//! The same text means different things in these notations, so parsing always names one.
//!
//! ```
//! use cubenote::{Metric, Notation, Puzzle, Sequence, State};
//!
//! let sequence = Sequence::parse("[R, U]6", Notation::Wca2010)?;
//! assert_eq!(sequence.count(Metric::Htm)?, 24);
//!
//! let mut cube = State::solved(Puzzle::cube(3)?);
//! cube.apply(&sequence)?;
//! assert!(cube.is_solved());
//! # Ok::<(), cubenote::Error>(())
//! ```
//!
#![doc = include_str!("../docs/programming.md")]
// The command line alone uses some shortcuts through the modules, such as reused buffers.
#![cfg_attr(any(not(feature = "cli"), test), allow(dead_code, unused_imports))]

mod analysis;
mod api;
mod blindfold;
// For this project's own binary and bindings; not part of the library. It is tested from outside,
// so the unit tests need not compile it again.
#[cfg(all(feature = "cli", not(test)))]
#[doc(hidden)]
pub mod cli;
mod extract;
mod fewest;
mod form;
mod metric;
mod model;
mod notation;
mod optimal;
mod position;
mod puzzles;
mod render;
mod scramble;
mod search;
mod simd;
mod solver;
mod stage;
mod state;
mod transform;

pub use analysis::{Analysis, Comparison, Cycle};
pub use api::{Annotated, ReadOptions, ReadingNote};
pub use blindfold::{LabelMatch, Memo, MemoScheme, Target, Targets};
#[cfg(all(feature = "cli", not(test), not(target_family = "wasm")))]
#[doc(hidden)]
pub use cli::run_command_line;
pub use extract::Extracted;
pub use fewest::{
    Finish, Insertion, Judgement, Side, StepAxis, StepSearcher, StepSolution, WriteUp, WriteUpStep,
};
pub use form::{Commutator, Plane, Rewrite};
pub use metric::Metric;
pub use model::{Colour, Error, ErrorKind, Puzzle, Sequence};
pub use notation::{Notation, WrittenMove};
pub use optimal::OptimalSolver;
pub use render::{Picture, PictureOptions, Sheet, StickerText, View};
pub use scramble::{Event, Scramble, Seed, Trainer};
pub use search::{SearchOptions, Searcher, Solution};
pub use stage::{Auf, Catalogue, Method, Naming, SolveStep, Stage};
pub use state::State;

//! What counts as the same, for the commands that compare.

use std::borrow::Cow;

use crate::cli::args::StageArg;
use crate::cli::pipeline::{Needs, Plan};
use crate::notation::Reading;
use crate::position::Position;
use crate::state::no_top_turn;
use crate::{Comparison, Error, Puzzle, Sequence};

/// The topic of the note that `--pieces` would change an answer.
pub const LOOK_ALIKES: &str = "pieces that look alike";

#[derive(clap::Args, Clone)]
pub struct UpToArgs {
    /// The differences to ignore: how the puzzle ends up held, and a U turn before and after
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    up_to: Vec<Difference>,
    /// Compare by the case of this stage that each solves: oll, pll, f2l; see `cubenote stages`
    #[arg(long, value_name = "STAGE")]
    stage: Option<StageArg>,
    /// Tell apart pieces that look alike, such as the centres of a big cube
    #[arg(long, conflicts_with = "stage")]
    pieces: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Difference {
    Rotation,
    Auf,
}

impl UpToArgs {
    pub fn plan(&self) -> Plan {
        Plan {
            needs: Needs::Effect,
            stage: self.stage.clone(),
            needs_cases: true,
            ..Plan::default()
        }
    }

    pub fn comparison(&mut self, puzzle: Puzzle) -> Result<Comparison, Error> {
        if let Some(stage) = &mut self.stage {
            return Comparison::by_case(stage.on(puzzle)?);
        }
        let exact = if self.pieces { Comparison::by_pieces() } else { Comparison::by_state() };
        Ok(self.up_to.iter().fold(exact, |comparison, difference| match difference {
            Difference::Rotation => comparison.up_to_rotation(),
            Difference::Auf => comparison.up_to_auf(),
        }))
    }
}

/// What is compared. A case is that of the moves alone, while a state includes a link's set-up.
pub fn compared<'a>(comparison: &Comparison, reading: &'a Reading) -> Cow<'a, Sequence> {
    match comparison.is_by_case() {
        true => Cow::Borrowed(&reading.sequence),
        false => Position::of(reading, "").moves(),
    }
}

/// Adds the hint for a puzzle that has no U turn.
pub fn advise(error: Error) -> Error {
    let lacks_top = [Puzzle::Square1, Puzzle::Clock].map(no_top_turn).contains(&error);
    if lacks_top { error.with_hint("leave auf out of --up-to") } else { error }
}

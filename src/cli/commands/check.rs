//! `check`: whether each sequence is valid.

use super::Subcommand;
use crate::cli::args::Common;
use crate::cli::output::{Keys, Output, Status};
use crate::cli::pipeline::{Answer, Command, Content, Job, Pipeline, Plan, Reply};
use crate::position::Position;
use crate::{Error, Puzzle};

#[derive(clap::Args)]
pub struct Args {
    /// Allow only what the notation's own text defines
    #[arg(long)]
    strict: bool,
    /// Check that a Square-1 algorithm can be undone from solved, as one that solves a case can
    #[arg(long)]
    inverse: bool,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "check";
    const ABOUT: &str = "Say whether each sequence is valid";
    const EXAMPLES: &[&str] = &[r#"cubenote check --strict -N wca2025 -p 4 "Rw2 U x'""#];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let content = if self.strict { Content::StrictMoves } else { Content::Moves };
        let plan = Plan { columns: vec!["valid"], content, ..Plan::default() };
        Pipeline::of(&self.common, plan, Check { inverse: self.inverse }, out)
    }
}

#[derive(Clone)]
struct Check {
    inverse: bool,
}

struct Valid(bool);

impl Command for Check {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        // On every other puzzle, what reads also executes.
        if job.puzzle() == Puzzle::Square1 {
            let position = job.position();
            Position { is_undone: position.is_undone || self.inverse, ..position }.state()?;
        }
        reply.give(&Valid(true))
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(self.clone()))
    }

    fn answer_error(&self, _: &Error) -> Option<(Box<dyn Answer>, bool)> {
        Some((Box::new(Valid(false)), true))
    }
}

impl Answer for Valid {
    fn status(&self) -> Status {
        self.0.into()
    }

    fn write_text(&self, _: &Job<'_>, out: &mut Output) {
        out.push(if self.0 { "ok" } else { "invalid" });
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put("valid", self.0)
    }
}

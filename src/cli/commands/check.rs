//! `check`: whether each sequence is valid.

use std::io;

use crate::cli::args::{Common, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Screen};
use crate::cli::pipeline::{self, Content, Plan, Settings};
use crate::cli::status::Status;
use crate::{Error, Puzzle};

#[derive(clap::Args)]
pub struct Args {
    /// Allow only what the notation's own text defines
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "check";
    const ABOUT: &str = "Say whether each sequence is valid";
    const EXAMPLES: &[&str] = &[r#"cubenote check --strict -N wca2025 -p 4 "Rw2 U x'""#];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let content = if self.strict { Content::StrictMoves } else { Content::Moves };
        let plan = Plan { columns: vec!["valid"], content, ..Plan::default() };
        pipeline::run(&mut Check, &Settings::new(&self.common, plan)?, screen)
    }
}

struct Check;

struct Valid(bool);

impl Command for Check {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        // On every other puzzle, what reads also executes.
        if job.puzzle() == Puzzle::Square1 {
            job.state()?;
        }
        Ok(Valid(true))
    }

    fn answer_error(&self, _: &Error) -> Option<impl Answer> {
        Some(Valid(false))
    }
}

impl Answer for Valid {
    fn status(&self) -> Status {
        self.0.into()
    }

    fn write_text(&self, _: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        screen.push(if self.0 { "ok" } else { "invalid" });
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("valid", self.0)
    }
}

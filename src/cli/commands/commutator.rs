//! `commutator`: the brackets behind a string of moves.

use super::Subcommand;
use crate::cli::args::Common;
use crate::cli::output::{Keys, Output, Status};
use crate::cli::pipeline::{Answer, Command, Gives, Job, Pipeline, Plan, Reply};
use crate::{Commutator, Error};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "commutator";
    const ABOUT: &str = "Write each sequence as its shortest commutator, [A, B] or [S: [A, B]]";
    const EXAMPLES: &[&str] = &[r#"cubenote commutator "R U R' D R U' R' D'""#];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let plan = Plan {
            columns: vec!["sequence"],
            gives: Gives::SameMoves,
            is_slow: true,
            ..Plan::default()
        };
        Pipeline::of(&self.common, plan, FindCommutator, out)
    }
}

#[derive(Clone)]
struct FindCommutator;

/// The form as text, if there is one.
struct Brackets(Option<String>);

impl Command for FindCommutator {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let text =
            |form: Option<Commutator>| form.map(|form| form.write(job.notation())).transpose();
        let text = job.sequence().commutator().and_then(text);
        reply.give(&Brackets(text.map_err(|error| error.at(job.extent()))?))
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(self.clone()))
    }
}

impl Answer for Brackets {
    fn status(&self) -> Status {
        if self.0.is_some() { Status::Yes } else { Status::No }
    }

    fn write_text(&self, job: &Job<'_>, out: &mut Output) {
        if self.0.is_some() {
            job.write_label(out, " ");
        }
        out.push(self.0.as_deref().unwrap_or("none"));
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put("sequence", &self.0)
    }
}

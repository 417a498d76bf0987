//! `commutator`: the brackets behind a string of moves.

use std::io;

use crate::cli::args::{Common, Subcommand, Threads};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::cli::status::Status;
use crate::{Commutator, Error};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "commutator";
    const ABOUT: &str = "Write each sequence as its shortest commutator, [A, B] or [S: [A, B]]";
    const EXAMPLES: &[&str] = &[r#"cubenote commutator "R U R' D R U' R' D'""#];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let plan = Plan { columns: vec!["sequence"], ..Plan::default() };
        let settings = Settings::new(&self.common, plan)?;
        pipeline::run_parallel(&mut FindCommutator, self.threads, &settings, screen)
    }
}

#[derive(Clone)]
struct FindCommutator;

/// The form as text, if there is one.
struct Brackets(Option<String>);

impl Command for FindCommutator {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let text =
            |form: Option<Commutator>| form.map(|form| form.write(job.notation())).transpose();
        let text = job.sequence().commutator().and_then(text);
        text.map(Brackets).map_err(|error| error.at(job.input.reading.extent().unwrap_or_default()))
    }
}

impl Answer for Brackets {
    fn status(&self) -> Status {
        if self.0.is_some() { Status::Yes } else { Status::No }
    }

    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        if self.0.is_some() {
            job.write_label(screen);
        }
        screen.push(self.0.as_deref().unwrap_or("none"));
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("sequence", &self.0)
    }
}

//! `uniq`: the first sequence of each effect.

use std::io;

use super::up_to::{LOOK_ALIKES, UpToArgs, fingerprint};
use crate::cli::args::{Common, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Layout, Screen, write_on_one_line};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::{Distinct, Error};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    up_to: UpToArgs,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "uniq";
    const ABOUT: &str = "Keep the first sequence of each effect, or of each case";
    const EXAMPLES: &[&str] = &["cubenote uniq -N sign --stage zbll -f zbll.txt"];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let puzzle = self.up_to.puzzle(&self.common)?;
        let plan = Plan { layout: Layout::Selection, needs_state: true, puzzle, ..Plan::default() };
        let by_pieces = (!self.common.quiet).then(Distinct::default);
        let mut uniq = Uniq { up_to: self.up_to, kept: Distinct::default(), by_pieces };
        pipeline::run(&mut uniq, &Settings::new(&self.common, plan)?, screen)
    }
}

struct Uniq {
    up_to: UpToArgs,
    kept: Distinct,
    /// What `--pieces` would have kept, for as long as a note on that may be due.
    by_pieces: Option<Distinct>,
}

struct Kept;

impl Command for Uniq {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let comparison = self.up_to.comparison(job.puzzle())?;
        // Only the job can point at a blocked slice.
        let own = fingerprint(&comparison, job.input)
            .map_err(|error| job.state().err().unwrap_or(error))?;
        let is_new = (self.kept.insert(own))
            .map_err(|error| error.with_hint("split the input, and run uniq on each part"))?;
        if let Some((by_pieces, finer)) =
            self.by_pieces.as_mut().zip(comparison.finer(job.puzzle()))
            && by_pieces.insert(fingerprint(&finer, job.input)?.shortened()) == Ok(true)
            && !is_new
        {
            self.by_pieces = None;
            job.note(LOOK_ALIKES, job.input.reading.extent().unwrap_or_default(), || {
                "this differs from an earlier line only in pieces that look alike; to keep it, pass --pieces".to_owned()
            });
        }
        Ok(is_new.then_some(Kept))
    }
}

impl Answer for Kept {
    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        write_on_one_line(job.text(), false, screen);
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, _: &mut Keys<'_>) -> io::Result<()> {
        Ok(())
    }
}

//! `uniq`: the first sequence of each effect.

use std::io;

use super::up_to::{LOOK_ALIKES, UpToArgs, advise, compared};
use crate::analysis::{Distinct, Novelty};
use crate::cli::args::{Common, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Layout, Screen, write_on_one_line};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::{Error, ErrorKind};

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
        let kept =
            if self.common.quiet { Distinct::default() } else { Distinct::finding_look_alikes() };
        let mut uniq = Uniq { up_to: self.up_to, kept };
        pipeline::run(&mut uniq, &Settings::new(&self.common, plan)?, screen)
    }
}

struct Uniq {
    up_to: UpToArgs,
    kept: Distinct,
}

struct Kept;

impl Command for Uniq {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let comparison = self.up_to.comparison(job.puzzle())?;
        let novelty = self.kept.insert(&comparison, &compared(&comparison, job.input));
        let novelty = novelty.map_err(|error| match error.kind() {
            ErrorKind::Limit => error.with_hint("split the input, and run uniq on each part"),
            _ => job.locate(advise(error)),
        })?;
        if novelty == Novelty::LookAlike {
            job.note(LOOK_ALIKES, job.input.reading.extent().unwrap_or_default(), || {
                "this differs from an earlier line only in pieces that look alike; to keep it, pass --pieces".to_owned()
            });
        }
        Ok((novelty == Novelty::New).then_some(Kept))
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

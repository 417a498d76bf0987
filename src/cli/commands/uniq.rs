//! `uniq`: the first sequence of each effect.

use super::Subcommand;
use super::up_to::{LOOK_ALIKES, UpToArgs, advise, compared};
use crate::analysis::{Distinct, Novelty};
use crate::cli::args::Common;
use crate::cli::output::Output;
use crate::cli::pipeline::{AsTyped, Command, Job, Layout, Pipeline, Plan, Reply};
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
    const GIVES_LIST: bool = true;
    const ABOUT: &str = "Keep the first sequence of each effect, or of each case";
    const EXAMPLES: &[&str] = &["cubenote uniq -N sign --stage zbll -f zbll.txt"];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let plan = Plan { layout: Layout::Selection, ..self.up_to.plan() };
        let kept =
            if self.common.quiet { Distinct::default() } else { Distinct::finding_look_alikes() };
        Pipeline::of(&self.common, plan, Uniq { up_to: self.up_to, kept }, out)
    }
}

struct Uniq {
    up_to: UpToArgs,
    kept: Distinct,
}

impl Command for Uniq {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let comparison = self.up_to.comparison(job.puzzle())?;
        let novelty = self.kept.insert(&comparison, &compared(&comparison, job.reading));
        let novelty = novelty.map_err(|error| match error.kind() {
            ErrorKind::Limit => error.with_hint("split the input, and run uniq on each part"),
            _ => job.position().locate(advise(error)),
        })?;
        if novelty == Novelty::LookAlike {
            reply.note(LOOK_ALIKES, job.extent(), "this differs from an earlier line only in pieces that look alike; to keep it, pass --pieces");
        }
        if novelty == Novelty::New { reply.give(&AsTyped) } else { Ok(()) }
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        None
    }
}

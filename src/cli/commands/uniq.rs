//! `uniq`: the first sequence of each effect.

use std::collections::HashSet;
use std::io;

use super::up_to::UpToArgs;
use crate::Error;
use crate::cli::args::{Common, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Layout, Screen, write_on_one_line};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::state::{Effect, UpTo};

/// A short line can stand for the 48 KiB key of the biggest cube.
const MOST_KEY_BYTES: usize = 1 << 30;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    up_to: UpToArgs,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "uniq";
    const ABOUT: &str = "Keep the first sequence of each effect";
    const EXAMPLES: &[&str] = &["cubenote uniq -N sign --up-to auf,rotation -f zbll.txt"];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let mut uniq = Uniq { up_to: self.up_to.ignored(), seen: HashSet::new(), bytes: 0 };
        let plan = Plan { layout: Layout::Selection, needs_state: true, ..Plan::default() };
        pipeline::run(&mut uniq, &Settings::new(&self.common, plan)?, screen)
    }
}

struct Uniq {
    up_to: UpTo,
    seen: HashSet<Effect>,
    bytes: usize,
}

struct Kept;

impl Command for Uniq {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let effects = Effect::all(job.sequence(), &job.state()?, self.up_to)?;
        if effects.iter().any(|effect| self.seen.contains(effect)) {
            return Ok(None);
        }
        if self.bytes > MOST_KEY_BYTES {
            let limit = MOST_KEY_BYTES >> 30;
            return Err(Error::limit(format!(
                "the effects so far are over the limit of {limit} GiB"
            ))
            .with_hint("split the input, and run uniq on each part"));
        }
        self.bytes += effects.iter().map(Effect::size).sum::<usize>();
        self.seen.extend(effects);
        Ok(Some(Kept))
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

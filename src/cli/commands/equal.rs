//! `equal`: whether two sequences do the same.

use std::collections::hash_map::{Entry, HashMap};
use std::io;

use anyhow::bail;

use super::up_to::{LOOK_ALIKES, UpToArgs, advise, compared};
use crate::analysis::Fingerprint;
use crate::cli::args::{Common, Subcommand, values};
use crate::cli::command::{Answer, Command};
use crate::cli::job::{Input, Job};
use crate::cli::output::{Keys, Screen};
use crate::cli::pipeline::{self, Companion, Plan, Settings};
use crate::cli::status::Status;
use crate::{Comparison, Error, Puzzle};

#[derive(clap::Args)]
#[command(
    override_usage = "cubenote equal [OPTIONS] <A> <B>\n       cubenote equal [OPTIONS] <A> -f <PATH>",
    mut_arg("sequence", |arg| {
        arg.value_name("B").help("The other sequence; or give --file, to compare each line with A")
    })
)]
pub struct Args {
    /// One sequence, in quotes
    #[arg(value_name = "A", value_parser = values::text())]
    first: String,
    #[command(flatten)]
    up_to: UpToArgs,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "equal";
    const ABOUT: &str = "Say whether two sequences have the same effect, or solve the same case";
    const EXAMPLES: &[&str] = &[
        r#"cubenote equal --up-to rotation "Rw" "L""#,
        r#"cubenote equal --stage oll "R U R' U R U2 R'" -f algs.txt"#,
    ];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let common = &self.common;
        if common.sequence.len() > 1 || common.sequence.is_empty() && !common.names_input() {
            bail!(
                "equal takes two sequences; quote each, as in: cubenote equal \"R U2\" \"R U U\""
            );
        }
        let plan = Plan {
            columns: vec!["equal"],
            needs_state: true,
            puzzle: self.up_to.puzzle(common)?,
            companion: Some(Companion::Other(self.first)),
            ..Plan::default()
        };
        let mut equal = Equal { up_to: self.up_to, firsts: HashMap::new() };
        pipeline::run(&mut equal, &Settings::new(common, plan)?, screen)
    }
}

struct Equal {
    up_to: UpToArgs,
    /// The first sequence is executed once for each puzzle.
    firsts: HashMap<Puzzle, First>,
}

struct First {
    standard: Standard,
    /// With `--pieces`, if that could change an answer.
    finer: Option<Standard>,
}

/// The first sequence, as one comparison sees it.
struct Standard {
    comparison: Comparison,
    fingerprint: Fingerprint,
}

impl Standard {
    fn new(comparison: Comparison, first: Input<'_>) -> Result<Self, Error> {
        let fingerprint = comparison.fingerprint(&compared(&comparison, first)).map_err(advise)?;
        Ok(Self { comparison, fingerprint })
    }

    fn is_met_by(&self, job: &Job<'_>) -> Result<bool, Error> {
        let own = self.comparison.fingerprint(&compared(&self.comparison, job.input));
        Ok(own.map_err(|error| job.locate(error))?.matches(&self.fingerprint))
    }
}

struct Same(bool);

impl Command for Equal {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let companion = job.companion.expect("the plan has one");
        if job.is_trial() {
            // In another notation the first sequence has other moves.
            return Standard::new(self.up_to.comparison(job.puzzle())?, companion)?
                .is_met_by(job)
                .map(Same);
        }
        let first = match self.firsts.entry(job.puzzle()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let comparison = self.up_to.comparison(job.puzzle())?;
                let finer =
                    comparison.finer(job.puzzle()).map(|finer| Standard::new(finer, companion));
                new.insert(First {
                    standard: Standard::new(comparison, companion)?,
                    finer: finer.transpose()?,
                })
            }
        };
        let is_same = first.standard.is_met_by(job)?;
        if let Some(finer) = first.finer.as_ref().filter(|_| is_same && job.wants_note(LOOK_ALIKES))
            && !finer.is_met_by(job)?
        {
            job.note(LOOK_ALIKES, job.input.reading.extent().unwrap_or_default(), || {
                "the two differ only in pieces that look alike; to tell those apart, pass --pieces"
                    .to_owned()
            });
        }
        Ok(Same(is_same))
    }
}

impl Answer for Same {
    fn status(&self) -> Status {
        self.0.into()
    }

    fn write_text(&self, _: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        screen.push(if self.0 { "equal" } else { "different" });
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("equal", self.0)
    }
}

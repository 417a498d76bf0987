//! `equal`: whether two sequences do the same.

use anyhow::bail;

use super::Subcommand;
use super::up_to::{LOOK_ALIKES, UpToArgs, advise, compared};
use crate::analysis::Fingerprint;
use crate::cli::args::{Common, values};
use crate::cli::output::{Keys, Output, Status};
use crate::cli::pipeline::{Answer, Command, Job, Pipeline, Plan, Reply};
use crate::notation::Reading;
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

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let common = &self.common;
        if common.sequence.len() > 1 || common.sequence.is_empty() && !common.names_input() {
            bail!(
                "equal takes two sequences; quote each, as in: cubenote equal \"R U2\" \"R U U\", or \
                 read the second ones from standard input with -f -"
            );
        }
        let plan = Plan {
            columns: vec!["equal"],
            other: Some(self.first),
            gives_verdict: true,
            ..self.up_to.plan()
        };
        Pipeline::of(common, plan, Equal { up_to: self.up_to, firsts: Vec::new() }, out)
    }
}

struct Equal {
    up_to: UpToArgs,
    /// The first sequence is executed once for each puzzle.
    firsts: Vec<First>,
}

struct First {
    puzzle: Puzzle,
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
    fn new(comparison: Comparison, first: &Reading) -> Result<Self, Error> {
        let fingerprint = comparison.fingerprint(&compared(&comparison, first)).map_err(advise)?;
        Ok(Self { comparison, fingerprint })
    }

    fn is_met_by(&self, job: &Job<'_>) -> Result<bool, Error> {
        let own = self.comparison.fingerprint(&compared(&self.comparison, job.reading));
        Ok(own.map_err(|error| job.position().locate(error))?.matches(&self.fingerprint))
    }
}

struct Same(bool);

impl Command for Equal {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let (_, other) = job.other().expect("the plan has one");
        let puzzle = job.puzzle();
        let known = self.firsts.iter().position(|first| first.puzzle == puzzle);
        if known.is_none() {
            let comparison = self.up_to.comparison(puzzle)?;
            let finer = comparison.finer(puzzle).map(|finer| Standard::new(finer, other));
            let standard = Standard::new(comparison, other)?;
            self.firsts.push(First { puzzle, standard, finer: finer.transpose()? });
        }
        let first = &self.firsts[known.unwrap_or(self.firsts.len() - 1)];
        let is_same = first.standard.is_met_by(job)?;
        if let Some(finer) =
            first.finer.as_ref().filter(|_| is_same && reply.out.wants_note(LOOK_ALIKES))
            && !finer.is_met_by(job)?
        {
            reply.note(
                LOOK_ALIKES,
                job.extent(),
                "the two differ only in pieces that look alike; to tell those apart, pass --pieces",
            );
        }
        reply.give(&Same(is_same))
    }

    /// In another notation the first sequence has other moves.
    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(Self { up_to: self.up_to.clone(), firsts: Vec::new() }))
    }
}

impl Answer for Same {
    fn status(&self) -> Status {
        self.0.into()
    }

    fn write_text(&self, _: &Job<'_>, out: &mut Output) {
        out.push(if self.0 { "equal" } else { "different" });
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put("equal", self.0)
    }
}

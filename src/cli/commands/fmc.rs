//! `fmc`: a Fewest Moves solution's score, by the WCA Regulations of July 2025.

use anyhow::bail;

use super::Subcommand;
use crate::cli::args::{Common, Scrambled};
use crate::cli::output::{Keys, Output, Status};
use crate::cli::pipeline::{Answer, Command, Content, Job, Needs, Pipeline, Plan, Reply};
use crate::model::Span;
use crate::{Error, Judgement, Puzzle};

// A judge ignores parentheses, and the puzzle is always a 3x3x3.
#[derive(clap::Args)]
#[command(
    mut_arg("notation", |arg| arg.help("How to read the scramble; in a solution, r is always R")),
    mut_arg("niss", |arg| arg.hide(true)),
    mut_arg("puzzle", |arg| arg.hide(true)),
    mut_arg("puzzle_column", |arg| arg.hide(true))
)]
pub struct Args {
    #[command(flatten)]
    scrambled: Scrambled,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "fmc";
    const ABOUT: &str = "Judge a Fewest Moves solution by the WCA Regulations of July 2025";
    const EXAMPLES: &[&str] = &[
        r#"cubenote fmc --scramble "R U F2" "F2 U' R'""#,
        r#"cubenote fmc --scramble "R U F2" --per file -f solution.txt"#,
    ];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let common = &self.common;
        let is_other_puzzle = common.puzzle().is_some_and(|puzzle| puzzle != Puzzle::Cube(3));
        if common.niss || common.puzzle_column.is_some() || is_other_puzzle {
            bail!("fmc judges a finished 3x3x3 solution; for --niss or another puzzle, use verify");
        }
        let lines_by_default = common.per.is_none() && !common.reads_table();
        let fmc = Fmc { lines_by_default, judged: 0, has_scored: false };
        let plan = Plan {
            columns: vec!["score", "reason"],
            needs: Needs::Scramble,
            content: Content::FewestMoves,
            puzzle: Some(Puzzle::Cube(3)),
            scrambled: self.scrambled,
            is_solution: true,
            gives_verdict: true,
            ..Plan::default()
        };
        Pipeline::of(common, plan, fmc, out)
    }
}

#[derive(Clone)]
struct Fmc {
    /// Whether the input is cut into lines only because nothing else was asked for.
    lines_by_default: bool,
    judged: u64,
    has_scored: bool,
}

impl Command for Fmc {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let judgement = Judgement::of_moves(job.position().scrambled()?, job.sequence())?;
        self.judged += 1;
        self.has_scored |= judgement.score().is_some();
        if self.lines_by_default
            && self.judged > 1
            && job.record.object().is_none()
            && !self.has_scored
        {
            reply.note(
                "solutions, not steps",
                Span::default(),
                "each line is judged as a whole solution; to join the lines, pass --per paragraph \
                 or --per file",
            );
        }
        reply.give(&judgement)
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(self.clone()))
    }

    fn needs_order(&self) -> bool {
        self.judged < 2
    }

    fn finish(&mut self, _: &mut Output) -> anyhow::Result<()> {
        (self.judged, self.has_scored) = (0, false);
        Ok(())
    }

    /// A DNF gives its reason itself.
    fn answer_error(&self, error: &Error) -> Option<(Box<dyn Answer>, bool)> {
        Some((Box::new(Judgement::of_unreadable(error)), false))
    }
}

impl Answer for Judgement {
    fn status(&self) -> Status {
        self.score().is_some().into()
    }

    fn write_text(&self, _: &Job<'_>, out: &mut Output) {
        match self.score() {
            Some(score) => write!(out, "{score}"),
            None => write!(out, "DNF\t{}", self.reason().unwrap_or_default()),
        }
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put_all(self);
    }
}

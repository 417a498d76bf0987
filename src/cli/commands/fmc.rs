//! `fmc`: a Fewest Moves solution's score, by the WCA Regulations of July 2025.

use std::io::{self, Write};

use anyhow::bail;

use crate::cli::args::{Common, Scrambled, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Screen};
use crate::cli::pipeline::{self, Content, Plan, Settings};
use crate::cli::status::Status;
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

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let common = &self.common;
        let is_other_puzzle = common.puzzle.is_some_and(|puzzle| puzzle != Puzzle::Cube(3));
        if common.niss || common.puzzle_column.is_some() || is_other_puzzle {
            bail!("fmc judges a finished 3x3x3 solution; for --niss or another puzzle, use verify");
        }
        let lines_by_default = common.per.is_none() && !common.reads_table();
        let mut fmc = Fmc { lines_by_default, judged: 0, has_scored: false };
        let plan = Plan {
            columns: vec!["score", "reason"],
            needs_state: true,
            content: Content::FewestMoves,
            puzzle: Some(Puzzle::Cube(3)),
            companion: self.scrambled.companion(),
            needs_scramble: true,
            ..Plan::default()
        };
        pipeline::run(&mut fmc, &Settings::new(&self.common, plan)?, screen)
    }
}

struct Fmc {
    /// Whether the input is cut into lines only because nothing else was asked for.
    lines_by_default: bool,
    judged: u64,
    has_scored: bool,
}

impl Command for Fmc {
    // A DNF gives its reason itself.
    const REPORTS_ERRORS: bool = false;

    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let judgement = Judgement::of_moves(job.start()?, job.sequence())?;
        if job.is_trial() {
            return Ok(judgement);
        }
        self.judged += 1;
        self.has_scored |= judgement.score().is_some();
        if self.lines_by_default && self.judged > 1 && !self.has_scored {
            job.note("solutions, not steps", Span::default(), || {
                "each line is judged as a whole solution; to join the lines, pass --per paragraph \
                 or --per file"
                    .to_owned()
            });
        }
        Ok(judgement)
    }

    fn answer_error(&self, error: &Error) -> Option<impl Answer> {
        Some(Judgement::of_unreadable(error))
    }
}

impl Answer for Judgement {
    fn status(&self) -> Status {
        self.score().is_some().into()
    }

    fn write_text(&self, _: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        match self.score() {
            Some(score) => write!(screen, "{score}"),
            None => write!(screen, "DNF\t{}", self.reason().unwrap_or_default()),
        }
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("score", self.score())?;
        keys.put("reason", self.reason())
    }
}

//! `solve`: a solution for each scramble or state.

use std::io;

use crate::cli::args::{Common, Subcommand, Threads};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Screen};
use crate::cli::pipeline::{self, Content, Plan, Settings};
use crate::model::{Error, Move, Puzzle};
use crate::notation::Writer;
use crate::{metric, solver};

#[derive(clap::Args)]
pub struct Args {
    /// Read state strings instead of sequences
    #[arg(long, conflicts_with = "niss")]
    state: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "solve";
    const ABOUT: &str = "Solve a 2x2x2, 3x3x3, 4x4x4, Pyraminx, Skewb or Square-1";
    const EXAMPLES: &[&str] =
        &[r#"cubenote solve "R U R' F2""#, "cubenote solve --state UFUFRRRRFDFDDBDBLLLLUBUB"];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let content = if self.state { Content::States } else { Content::Moves };
        let plan = Plan {
            columns: vec!["sequence", "htm"],
            needs_state: true,
            content,
            ..Plan::default()
        };
        pipeline::run_parallel(
            &mut Solve,
            self.threads,
            &Settings::new(&self.common, plan)?,
            screen,
        )
    }
}

#[derive(Clone)]
struct Solve;

struct Solution {
    text: Vec<u8>,
    htm: u64,
}

impl Command for Solve {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let notation = job.notation();
        let mut solution = solver::solve(&job.state()?)?;
        // A lone pair needs two slices to read back right. Last, no corner blocks them.
        if solution.puzzle == Puzzle::Square1 && notation.implies_slices(&solution.moves) {
            solution.moves.extend([Move::SLICE; 2]);
        }
        let mut text = Vec::new();
        Writer::Common(notation).write(&solution, &mut text)?;
        Ok(Solution { text, htm: metric::htm(&solution.moves, solution.puzzle) })
    }
}

impl Answer for Solution {
    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        job.write_label(screen);
        screen.raw().extend_from_slice(&self.text);
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put_ascii("sequence", &self.text)?;
        keys.put("htm", self.htm)
    }
}

//! `solve`: a solution for each scramble or state, from the puzzle's own solver or by a search.

use super::search::{SearchArgs, Shortest, Spelt};
use crate::cli::args::{Common, Subcommand, Threads};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::Screen;
use crate::cli::pipeline::{self, Content, Plan, Settings};
use crate::model::{Error, Move, Puzzle};
use crate::notation::Writer;
use crate::search::turns::check_searchable;
use crate::solver;

#[derive(clap::Args)]
pub struct Args {
    /// Read state strings instead of sequences
    #[arg(long, conflicts_with = "niss")]
    state: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    search: SearchArgs,
}

impl Subcommand for Args {
    const NAME: &str = "solve";
    const ABOUT: &str = "Solve a puzzle, or find the shortest way to a stage in any moves";
    const EXAMPLES: &[&str] = &[
        r#"cubenote solve "R U R' F2""#,
        "cubenote solve --state UFUFRRRRFDFDDBDBLLLLUBUB",
        r#"cubenote solve --stage cross --bottom white "D2 F2 U B' D F' R L""#,
        r#"cubenote solve --moves R,U --up-to auf --all "R U2 R' U' R U' R'""#,
    ];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let Self { state, threads, common, search } = self;
        let content = if state { Content::States } else { Content::Moves };
        let mut plan = Plan {
            columns: vec!["sequence", "htm"],
            needs_state: true,
            content,
            ..Plan::default()
        };
        if !search.asks_for_search() {
            return pipeline::run_parallel(
                &mut Solve,
                threads,
                &Settings::new(&common, plan)?,
                screen,
            );
        }
        plan.columns.push("length");
        plan.columns.extend(search.lists_all().then_some("solutions"));
        plan.puzzle =
            search.stage.as_ref().map_or(Ok(None), |stage| stage.puzzle(common.puzzle))?;
        let settings = &Settings::new(&common, plan)?;
        settings.puzzle().map_or(Ok(()), check_searchable)?;
        if common.quiet {
            screen.leave_out_notes();
        }
        // A mistake in the list fails once, unless each row may have a puzzle of its own.
        if let Some(moves) = search.moves.as_ref().filter(|_| common.puzzle_column.is_none())
            && moves.checked(settings.reader(), settings.puzzle(), screen).is_none()
        {
            return Ok(());
        }
        let shortest = Shortest::new(search, settings, threads);
        pipeline::run_parallel(&mut &shortest, threads, settings, screen)
    }
}

/// By the puzzle's own solver.
#[derive(Clone)]
struct Solve;

impl Command for Solve {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        solver::check(job.puzzle())?;
        let (notation, mut solution) = (job.notation(), job.state()?.solve()?);
        // A lone pair needs two slices to read back right. Last, no corner blocks them.
        if solution.puzzle == Puzzle::Square1 && notation.implies_slices(&solution.moves) {
            solution.moves.extend([Move::SLICE; 2]);
        }
        let mut text = Vec::new();
        Writer::Common(notation).write(&solution, &mut text)?;
        Ok(Spelt::new(text, &solution))
    }
}

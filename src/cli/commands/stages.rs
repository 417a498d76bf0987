//! `stages`: the table of named stages.

use serde::Serialize;

use super::Subcommand;
use super::columns::write_aligned;
use crate::cli::args::values;
use crate::cli::output::Output;
use crate::cli::pipeline::Pipeline;
use crate::{Puzzle, Stage};

#[derive(clap::Args)]
pub struct Args {
    /// Only the stages of this puzzle [default: every puzzle that has stages]
    #[arg(short, long, value_parser = values::named::<Puzzle>)]
    puzzle: Option<Puzzle>,
    /// Write one JSON object for each stage
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing<'a> {
    stage: &'a str,
    puzzle: String,
    start: Option<&'a str>,
    goal: &'a str,
    cases: Option<usize>,
}

impl Subcommand for Args {
    const NAME: &str = "stages";
    const GIVES_LIST: bool = true;
    const ABOUT: &str = "List the stages that --stage takes";
    const EXAMPLES: &[&str] = &["cubenote stages", "cubenote stages -p 2x2x2"];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let puzzles = self.puzzle.map_or_else(|| Stage::puzzles().collect(), |puzzle| vec![puzzle]);
        let mut stages = Vec::new();
        puzzles.into_iter().for_each(|puzzle| stages.append(&mut Stage::all(puzzle)));
        let listings: Vec<_> = stages.iter().map(Listing::of).collect();
        if self.json {
            listings.iter().for_each(|listing| out.push_json(listing));
            return Ok(None);
        }
        let heading = ["stage", "puzzle", "cases", "starts from", "goal"].map(str::to_owned);
        let mut rows = vec![heading];
        rows.extend(listings.iter().map(Listing::row));
        write_aligned(rows.into_iter(), out);
        writeln!(out);
        Ok(None)
    }
}

impl<'a> Listing<'a> {
    fn of(stage: &'a Stage) -> Self {
        let (start, goal) = stage.words().unwrap_or_default();
        let cases = stage.cases().ok().filter(|_| stage.has_own_cases());
        Self {
            stage: stage.name(),
            puzzle: stage.puzzle().to_string(),
            start: Some(start).filter(|start| !start.is_empty()),
            goal,
            cases: cases.map(|cases| cases.all().len()),
        }
    }

    fn row(&self) -> [String; 5] {
        let cases = self.cases.map(|cases| format!("{cases:5}")).unwrap_or_default();
        [self.stage, &self.puzzle, &cases, self.start.unwrap_or_default(), self.goal]
            .map(str::to_owned)
    }
}

//! Answering each line of `solve` by a search.

use std::sync::{PoisonError, RwLock};

use super::answers::Finds;
use super::{Cores, SearchArgs};
use crate::cli::args::Threads;
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::pipeline::Settings;
use crate::model::Span;
use crate::search::turns::check_searchable;
use crate::{Error, ErrorKind, Puzzle, Searcher, Solution, Stage};

/// Every thread shares it.
pub struct Shortest<'a> {
    args: SearchArgs,
    settings: &'a Settings,
    cores: Cores,
    /// For the latest puzzle alone, so that all the tables together stay under `--memory`.
    searcher: RwLock<Option<Searcher>>,
}

impl Command for &Shortest<'_> {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        // That the line has a solution in another notation is not worth a second search.
        let found = if job.is_trial() { Ok(Vec::new()) } else { self.search(job) };
        if job.console.is_closed() {
            return Ok(Finds::abandoned());
        }
        Finds::new(&found?, self.args.lists_all(), job.notation())
    }
}

impl<'a> Shortest<'a> {
    pub fn new(args: SearchArgs, settings: &'a Settings, threads: Threads) -> Self {
        Self { args, settings, cores: Cores::new(threads), searcher: RwLock::new(None) }
    }

    fn search(&self, job: &Job<'_>) -> Result<Vec<Solution>, Error> {
        let is_ready = |searcher: &&Searcher| searcher.stage().puzzle() == job.puzzle();
        loop {
            let slot = self.searcher.read().unwrap_or_else(PoisonError::into_inner);
            if let Some(searcher) = slot.as_ref().filter(is_ready) {
                let state = job.state()?;
                let found = searcher.solve_with(&state, &self.cores.foreman(job.console));
                if found.as_ref().is_ok_and(Vec::is_empty) && searcher.stage().lacks_start(&state) {
                    job.note("unmet start", Span::new(0, job.text().len()), || {
                        "htr starts from dr on U and D; solve --stage dr gets there".to_owned()
                    });
                }
                return found.map_err(|error| error.with_hint(self.hint()));
            }
            drop(slot);
            let mut slot = self.searcher.write().unwrap_or_else(PoisonError::into_inner);
            if slot.as_ref().filter(is_ready).is_none() {
                *slot = None;
                *slot = Some(self.searcher_for(job.puzzle())?);
            }
        }
    }

    fn searcher_for(&self, puzzle: Puzzle) -> Result<Searcher, Error> {
        check_searchable(puzzle)?;
        let stage = self
            .args
            .stage
            .clone()
            .map_or_else(|| Ok(Stage::solved(puzzle)), |mut stage| stage.on(puzzle).cloned())?;
        let mut options = self.args.options();
        if let Some(moves) = &self.args.moves {
            options = options.moves(&moves.on(self.settings.reader(), puzzle)?);
        }
        Searcher::new(&stage, options).map_err(|error| match error.kind() {
            ErrorKind::Limit => error.with_hint("allow more with --memory, or list fewer --moves"),
            _ => error,
        })
    }

    /// For a search that has met a limit.
    fn hint(&self) -> &'static str {
        match (self.args.lists_all(), self.args.max) {
            (true, Some(_)) => "ask for fewer with a lower --slack or --max",
            (true, None) => "ask for fewer with a lower --slack, or give the longest with --max",
            (false, Some(_)) => "give a lower --max",
            (false, None) => "allow fewer --moves, or give --max to search on to that length",
        }
    }
}

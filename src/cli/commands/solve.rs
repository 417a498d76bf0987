//! `solve`: a solution for each scramble or state, from the puzzle's own solver or by a search.

use std::io;
use std::sync::{PoisonError, RwLock};

use super::search::{Cores, SearchArgs};
use crate::cli::args::{Common, Subcommand, Threads};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Screen};
use crate::cli::pipeline::{self, Content, Plan, Settings};
use crate::cli::status::Status;
use crate::model::{Error, ErrorKind, Move, Puzzle, Sequence, Span};
use crate::notation::Writer;
use crate::state::Model;
use crate::{Searcher, Solution, Stage, State, metric};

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
        if common.quiet {
            screen.leave_out_notes();
        }
        // A mistake in the list fails once, unless each row may have a puzzle of its own.
        if let Some(moves) = search.moves.as_ref().filter(|_| common.puzzle_column.is_none())
            && moves.checked(settings.reader(), settings.puzzle(), screen).is_none()
        {
            return Ok(());
        }
        let shortest = Shortest {
            args: search,
            settings,
            cores: Cores::new(threads),
            searcher: RwLock::new(None),
        };
        pipeline::run_parallel(&mut &shortest, threads, settings, screen)
    }
}

/// By the puzzle's own solver.
#[derive(Clone)]
struct Solve;

struct Spelt {
    text: Vec<u8>,
    htm: u64,
}

impl Spelt {
    fn new(text: Vec<u8>, sequence: &Sequence) -> Self {
        Self { text, htm: metric::htm(&sequence.moves, sequence.puzzle) }
    }
}

impl Command for Solve {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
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

impl Answer for Spelt {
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

/// By a search, which every thread shares.
struct Shortest<'a> {
    args: SearchArgs,
    settings: &'a Settings,
    cores: Cores,
    /// For the latest puzzle alone, so that all the tables together stay under `--memory`.
    searcher: RwLock<Option<(Stage, Searcher)>>,
}

struct Finds {
    /// The shortest first.
    solutions: Vec<Spelt>,
    length: Option<usize>,
    lists_all: bool,
    status: Status,
}

impl Command for &Shortest<'_> {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let found = if job.is_trial() { Ok(Vec::new()) } else { self.search(job) };
        let mut finds = Finds {
            solutions: Vec::new(),
            length: None,
            lists_all: self.args.lists_all(),
            status: Status::Yes,
        };
        // Nobody will see this answer, but the failure to write it ends the run.
        if job.console.is_closed() {
            return Ok(finds);
        }
        for solution in found? {
            finds.length.get_or_insert(solution.length());
            finds.solutions.push(Spelt::new(
                solution.write(job.notation())?.into_bytes(),
                &solution.sequence(),
            ));
        }
        if finds.solutions.is_empty() {
            finds.status = Status::No;
        }
        Ok(finds)
    }
}

impl Shortest<'_> {
    fn search(&self, job: &Job<'_>) -> Result<Vec<Solution>, Error> {
        let is_ready = |(stage, _): &&(Stage, Searcher)| stage.puzzle() == job.puzzle();
        loop {
            if let Some((stage, searcher)) = self
                .searcher
                .read()
                .unwrap_or_else(PoisonError::into_inner)
                .as_ref()
                .filter(is_ready)
            {
                let state = job.state()?;
                let found = searcher.solve_with(&state, &self.cores.foreman(job.console));
                if found.as_ref().is_ok_and(Vec::is_empty) {
                    note_unmet_start(job, stage, &state);
                }
                return found.map_err(|error| self.with_hint(error));
            }
            let mut slot = self.searcher.write().unwrap_or_else(PoisonError::into_inner);
            if slot.as_ref().filter(is_ready).is_none() {
                *slot = Some(self.searcher_for(job.puzzle())?);
            }
        }
    }

    fn searcher_for(&self, puzzle: Puzzle) -> Result<(Stage, Searcher), Error> {
        let stage = self
            .args
            .stage
            .clone()
            .map_or_else(|| Ok(Stage::solved(puzzle)), |mut stage| stage.on(puzzle).cloned())?;
        let mut options = self.args.options();
        if let Some(moves) = &self.args.moves {
            options = options.moves(&moves.on(self.settings.reader(), puzzle)?);
        }
        let searcher = Searcher::new(&stage, options).map_err(|error| match error.kind() {
            ErrorKind::Limit => error.with_hint("allow more with --memory, or list fewer --moves"),
            _ => error,
        })?;
        Ok((stage, searcher))
    }

    fn with_hint(&self, error: Error) -> Error {
        error.with_hint(match (self.args.lists_all(), self.args.max) {
            (true, _) => "ask for fewer with a lower --slack or --max",
            (false, None) => "--max lets it search on to that length, and more --memory makes it faster; fewer --moves or a nearer --stage need less",
            (false, Some(_)) => "give a lower --max",
        })
    }
}

fn note_unmet_start(job: &Job<'_>, stage: &Stage, state: &State) {
    if let (true, Some(start), Model::Stickers(stickers)) =
        (stage.needs_start(), stage.start(), state.model())
        && start.colourings(stickers).is_empty()
    {
        job.note("unmet start", Span::new(0, job.text().len()), || {
            format!("{} starts from dr, with U on top; this cube is not there yet, so solve --stage dr first", stage.name())
        });
    }
}

impl Answer for Finds {
    fn status(&self) -> Status {
        self.status
    }

    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        if self.solutions.is_empty() {
            screen.push("none");
        }
        for (index, solution) in self.solutions.iter().enumerate() {
            screen.raw().extend((index > 0).then_some(b'\n'));
            solution.write_text(job, screen)?;
        }
        Ok(())
    }

    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        match self.solutions.first() {
            Some(first) => first.write_keys(job, keys)?,
            None => ["sequence", "htm"].into_iter().try_for_each(|key| keys.put(key, ()))?,
        }
        keys.put("length", self.length)?;
        let texts = self.solutions.iter().map(|solution| String::from_utf8_lossy(&solution.text));
        match keys {
            _ if !self.lists_all => Ok(()),
            Keys::Json(_) => keys.put("solutions", texts.collect::<Vec<_>>()),
            Keys::Cells { .. } => keys.put("solutions", texts.collect::<Vec<_>>().join(" | ")),
        }
    }
}

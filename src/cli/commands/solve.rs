//! `solve`: a solution for each scramble or state, from the puzzle's own solver or by a search.

use std::sync::Arc;

use super::Subcommand;
use super::cache::HostCache;
use super::search::{AnySearcher, SearchArgs, Searchers};
use crate::cli::args::{Common, Scrambled};
use crate::cli::output::{Keys, Output, Status};
use crate::cli::pipeline::pool::Cores;
use crate::cli::pipeline::{
    Answer, Command, Content, Gives, Job, Needs, Pipeline, Plan, Reply, Settings,
};
use crate::model::{Attempt, Error, Sequence, Span};
use crate::notation::Writer;
use crate::search::turns::check_searchable;
use crate::{Notation, Puzzle, Side, Solution, StepSolution, metric, solver};

#[derive(clap::Args)]
pub struct Args {
    /// Read state strings instead of sequences
    #[arg(long, conflicts_with_all = ["niss", "scramble", "scramble_column"])]
    state: bool,
    /// Print the input's moves and then the new ones, cancelled
    #[arg(long)]
    append: bool,
    #[command(flatten)]
    scrambled: Scrambled,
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
        r#"cubenote solve --optimal "R U R' U R U2 R' U2""#,
        "cubenote solve --state UFUFRRRRFDFDDBDBLLLLUBUB",
        r#"cubenote solve --stage cross --bottom white "D2 F2 U B' D F' R L""#,
        r#"cubenote solve --moves R,U --up-to auf --all "R U2 R' U' R U' R'""#,
        r#"cubenote solve --stage eo --axis any --side both "R' U' F D2 L B' U R' U' F""#,
    ];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let Self { state, append, scrambled, common, search } = self;
        let is_search = search.asks_for_search();
        let mut columns = vec!["sequence", "htm"];
        columns.extend(is_search.then_some("length"));
        columns.extend(search.lists_all().then_some("solutions"));
        let plan = Plan {
            columns,
            content: if state { Content::States } else { Content::Moves },
            needs: Needs::State,
            gives: Gives::NextMoves,
            stage: search.stage.clone(),
            // With only --scramble, the empty sequence was surely meant.
            gives_verdict: scrambled.scramble.is_some(),
            scrambled,
            is_slow: true,
            is_search: true,
            ..Plan::default()
        };
        let settings = Settings::new(&common, plan, out)?;
        if !is_search && search.memory.is_some() {
            out.note_on_run(
                "memory",
                "--memory has no effect without a search, as for --stage or --optimal",
            );
        }
        settings.puzzle.filter(|_| is_search).map_or(Ok(()), check_searchable)?;
        // A mistake in the list fails once, unless each row may have a puzzle of its own.
        if let Some(moves) = search.moves.as_ref().filter(|_| common.puzzle_column.is_none())
            && moves.checked(settings.reader(), settings.puzzle, out).is_none()
        {
            return Ok(None);
        }
        let searchers = is_search.then(|| Searchers::new(search, settings.options.clone()));
        let searchers = searchers.transpose()?.map(Arc::new);
        // So does a stage or an option that does not go with --axis or --side.
        if let Some(searchers) = searchers.as_ref().filter(|it| it.args.asks_for_step())
            && common.puzzle_column.is_none()
            && settings.puzzle.is_none_or(|puzzle| puzzle.sized() == Puzzle::Cube(3))
        {
            searchers.on(Puzzle::Cube(3))?;
        }
        let cores = Arc::new(Cores::new(settings.threads));
        let solve = Solve { searchers, appends: append, cores };
        Ok(Some(Pipeline::new(settings, Box::new(solve), out)))
    }
}

#[derive(Clone)]
struct Solve {
    /// Without them, the puzzle's own solver is used.
    searchers: Option<Arc<Searchers>>,
    appends: bool,
    cores: Arc<Cores>,
}

impl Command for Solve {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        if job.reading.has_inverse_moves() && job.position().set_up().is_none() {
            let words =
                "with no scramble, the inverse moves are made last; give one with --scramble";
            reply.note("inverse moves last", job.extent(), words);
        }
        let mut solutions = match &self.searchers {
            Some(searchers) => self.search(searchers, job, reply)?,
            None => {
                solver::check(job.puzzle())?;
                vec![NewMoves::of(job.notation().as_solution(job.state()?.solve()?))]
            }
        };
        if self.appends {
            append(&mut solutions, job, reply)?;
        }
        // JSON is read without options.
        let niss = job.settings().options.niss && reply.object().is_none();
        let texts = solutions.iter().map(|moves| moves.write(job.notation(), niss));
        let first = solutions.first().map(|first| first.attempt.flattened());
        reply.give(&Found {
            solutions: texts.collect::<Result<_, Error>>()?,
            htm: first.map(|first| metric::htm(&first.moves, first.puzzle)),
            length: solutions.first().map(|first| first.length),
            search: self.searchers.as_ref().map(|searchers| &searchers.args),
        })
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(self.clone()))
    }
}

impl Solve {
    fn search(
        &self,
        searchers: &Searchers,
        job: &Job<'_>,
        reply: &mut Reply<'_>,
    ) -> Result<Vec<NewMoves>, Error> {
        if let Some(solver) = searchers.optimal_on(job.puzzle()) {
            let (state, core) = (job.state()?, self.cores.take(&reply.out.console));
            let found = solver.solve_with(&state, &core, &HostCache(reply.out));
            let found = found.map_err(|error| error.with_hint("give a lower --memory"))?;
            return Ok(found.into_iter().map(NewMoves::from).collect());
        }
        let (searcher, state) = (searchers.on(job.puzzle())?, job.state()?);
        let is_step = searchers.args.asks_for_step()
            || matches!(searcher.stage().name(), "eo" | "dr" | "htr");
        if is_step && job.position().set_up().is_some() && !job.sequence().is_empty() {
            reply.note_parentheses();
        }
        let has_premoves = searchers.args.side() != Side::Normal;
        if has_premoves && job.position().from.is_some() && reply.object().is_some() {
            let message = "a record cannot hold inverse moves that start from a state";
            return Err(Error::unsupported(message).with_hint("leave out --side, or --json"));
        }
        let core = self.cores.take(&reply.out.console);
        let hinted = |error: Error| error.with_hint(searchers.hint(job.puzzle()));
        let (found, lacks_start, axis): (Vec<NewMoves>, _, _) = match &*searcher {
            AnySearcher::Plain(searcher) => {
                let found = searcher.solve_with(&state, &core).map_err(hinted)?;
                let lacks_start = found.is_empty() && searcher.stage().lacks_start(&state);
                (found.into_iter().map(NewMoves::from).collect(), lacks_start, "U and D")
            }
            AnySearcher::Step(searcher) => {
                let found = searcher.solve_with(&state, &core).map_err(hinted)?;
                let lacks_start = found.is_empty() && searcher.lacks_start(&state);
                (found.into_iter().map(NewMoves::from).collect(), lacks_start, "its axis")
            }
        };
        drop(core);
        if lacks_start {
            let words = format!("htr starts from dr on {axis}; solve --stage dr gets there");
            reply.note("unmet start", Span::default(), &words);
        }
        Ok(found)
    }
}

/// Puts the input's moves before each solution. Without a scramble, the input is the scramble.
fn append(solutions: &mut [NewMoves], job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
    for solution in solutions {
        solution.attempt = job.position().continued_by(&solution.attempt)?;
        solution.plain = None;
    }
    match reply.object().filter(|_| job.position().has_start()) {
        Some(object) => object.scramble_as_given(job, job.notation()),
        None => Ok(()),
    }
}

/// A solution, before it is written.
struct NewMoves {
    attempt: Attempt,
    length: usize,
    /// The same moves, from a search that knows which of them are free.
    plain: Option<Solution>,
}

impl NewMoves {
    fn of(sequence: Sequence) -> Self {
        Self { length: sequence.len(), attempt: sequence.into(), plain: None }
    }

    /// With `niss`, parentheses are for inverse moves alone.
    fn write(&self, notation: Notation, niss: bool) -> Result<String, Error> {
        match self.plain.as_ref().filter(|_| !niss) {
            Some(solution) => solution.write(notation),
            None => Writer::Common(notation).attempt(&self.attempt.reduced(), niss),
        }
    }
}

impl From<Solution> for NewMoves {
    fn from(solution: Solution) -> Self {
        let (attempt, length) = (solution.to_sequence().into(), solution.length());
        Self { attempt, length, plain: Some(solution) }
    }
}

impl From<StepSolution> for NewMoves {
    fn from(solution: StepSolution) -> Self {
        Self { length: solution.length(), attempt: solution.attempt, plain: None }
    }
}

struct Found<'a> {
    /// The shortest first.
    solutions: Vec<String>,
    /// Of the first solution.
    htm: Option<u64>,
    length: Option<usize>,
    search: Option<&'a SearchArgs>,
}

impl Answer for Found<'_> {
    fn status(&self) -> Status {
        (!self.solutions.is_empty()).into()
    }

    fn write_text(&self, job: &Job<'_>, out: &mut Output) {
        if self.solutions.is_empty() {
            out.push("none");
        }
        for (index, solution) in self.solutions.iter().enumerate() {
            out.raw().extend((index > 0).then_some(b'\n'));
            job.write_label(out, " ");
            out.push(solution);
        }
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put("sequence", self.solutions.first());
        keys.put("htm", self.htm);
        let Some(search) = self.search else { return };
        keys.put("length", self.length);
        if search.lists_all() {
            put_solutions(&self.solutions, keys);
        }
    }
}

pub fn put_solutions(solutions: &[String], keys: &mut Keys<'_>) {
    match keys.is_json() {
        true => keys.put("solutions", solutions),
        false => keys.put("solutions", solutions.join(" | ")),
    }
}

//! `solve`: a solution for each scramble or state, from the puzzle's own solver or by a search.

use std::sync::Arc;

use super::Subcommand;
use super::search::{SearchArgs, Searchers};
use crate::cli::args::{Common, Scrambled};
use crate::cli::output::{Keys, Output, Status};
use crate::cli::pipeline::pool::Cores;
use crate::cli::pipeline::{
    Answer, Command, Content, Gives, Job, Needs, Pipeline, Plan, Reply, Settings,
};
use crate::model::{Error, Sequence, Span};
use crate::search::turns::check_searchable;
use crate::{metric, solver};

#[derive(clap::Args)]
pub struct Args {
    /// Read state strings instead of sequences
    #[arg(long, conflicts_with_all = ["niss", "scramble", "scramble_column"])]
    state: bool,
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
        "cubenote solve --state UFUFRRRRFDFDDBDBLLLLUBUB",
        r#"cubenote solve --stage cross --bottom white "D2 F2 U B' D F' R L""#,
        r#"cubenote solve --moves R,U --up-to auf --all "R U2 R' U' R U' R'""#,
    ];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let Self { state, scrambled, common, search } = self;
        let is_search = search.asks_for_search();
        let columns = [
            ("sequence", true),
            ("htm", true),
            ("length", is_search),
            ("solutions", search.lists_all()),
        ];
        let plan = Plan {
            columns: columns
                .into_iter()
                .filter_map(|(key, is_wanted)| is_wanted.then_some(key))
                .collect(),
            content: if state { Content::States } else { Content::Moves },
            needs: Needs::State,
            gives: Gives::NextMoves,
            stage: search.stage.clone(),
            scrambled,
            is_slow: true,
            is_search: true,
            ..Plan::default()
        };
        let settings = Settings::new(&common, plan, out)?;
        settings.puzzle.filter(|_| is_search).map_or(Ok(()), check_searchable)?;
        // A mistake in the list fails once, unless each row may have a puzzle of its own.
        if let Some(moves) = search.moves.as_ref().filter(|_| common.puzzle_column.is_none())
            && moves.checked(settings.reader(), settings.puzzle, out).is_none()
        {
            return Ok(None);
        }
        let searchers =
            is_search.then(|| Arc::new(Searchers::new(search, settings.options.clone())));
        let solve = Solve { searchers, cores: Arc::new(Cores::new(settings.threads)) };
        Ok(Some(Pipeline::new(settings, Box::new(solve), out)))
    }
}

#[derive(Clone)]
struct Solve {
    /// Without them, the puzzle's own solver is used.
    searchers: Option<Arc<Searchers>>,
    cores: Arc<Cores>,
}

impl Command for Solve {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        if job.reading.has_inverse_moves() && job.position().set_up().is_none() {
            let words =
                "with no scramble, the inverse moves are made last; give one with --scramble";
            reply.note("inverse moves last", job.extent(), words);
        }
        let Some(searchers) = &self.searchers else {
            solver::check(job.puzzle())?;
            let solution = job.notation().as_solution(job.state()?.solve()?);
            let solutions = vec![Written::new(solution.write(job.notation())?, &solution)];
            return reply.give(&Found { solutions, search: None });
        };
        let (searcher, state) = (searchers.on(job.puzzle())?, job.state()?);
        let found = searcher.solve_with(&state, &self.cores.take(&reply.out.console));
        let found = found.map_err(|error| error.with_hint(searchers.hint()))?;
        if found.is_empty() && searcher.stage().lacks_start(&state) {
            let words = "htr starts from dr on U and D; solve --stage dr gets there";
            reply.note("unmet start", Span::default(), words);
        }
        let solutions =
            found.iter().map(|it| Ok(Written::new(it.write(job.notation())?, &it.to_sequence())));
        let search = Search {
            length: found.first().map(|it| it.length()),
            lists_all: searchers.args.lists_all(),
        };
        reply.give(&Found {
            solutions: solutions.collect::<Result<_, Error>>()?,
            search: Some(search),
        })
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(self.clone()))
    }
}

struct Written {
    text: String,
    htm: u64,
}

impl Written {
    fn new(text: String, sequence: &Sequence) -> Self {
        Self { text, htm: metric::htm(&sequence.moves, sequence.puzzle) }
    }
}

struct Found {
    /// The shortest first.
    solutions: Vec<Written>,
    search: Option<Search>,
}

struct Search {
    length: Option<usize>,
    lists_all: bool,
}

impl Answer for Found {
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
            out.push(&solution.text);
        }
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put("sequence", self.solutions.first().map(|first| &first.text));
        keys.put("htm", self.solutions.first().map(|first| first.htm));
        let Some(Search { length, lists_all }) = self.search else { return };
        keys.put("length", length);
        let texts: Vec<&str> =
            self.solutions.iter().map(|solution| solution.text.as_str()).collect();
        match keys.is_json() {
            _ if !lists_all => {}
            true => keys.put("solutions", texts),
            false => keys.put("solutions", texts.join(" | ")),
        }
    }
}

//! The search of `solve`: its options, and a searcher for each puzzle.

use std::sync::{Arc, Mutex};

use super::move_list::MoveList;
use crate::cli::args::{StageArg, values};
use crate::model::IgnorePoison;
use crate::notation::{Options, Reader};
use crate::search::USUAL_MEMORY;
use crate::search::turns::check_searchable;
use crate::{
    Colour, Error, ErrorKind, OptimalSolver, Puzzle, SearchOptions, Searcher, Side, Stage,
    StepAxis, StepSearcher,
};

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Shortest solutions")]
pub struct SearchArgs {
    /// Find a shortest solution in face turns for any 3x3x3; past 12 moves it keeps a table in
    /// CUBENOTE_CACHE, or in the system's cache folder
    #[arg(long, conflicts_with_all = ["moves", "slack", "bottom", "axis", "side"])]
    optimal: bool,
    /// The goal to reach, such as cross, oll or eo+DF+DB; see `cubenote stages` [default: solved]
    #[arg(long, value_name = "STAGE")]
    pub stage: Option<StageArg>,
    /// Use only these moves and their powers, as in R,U,F2; each counts 1 [default: those of the
    /// puzzle's scrambles]
    #[arg(long, value_name = "LIST")]
    pub moves: Option<MoveList>,
    /// Print every shortest solution
    #[arg(long)]
    all: bool,
    /// Print every solution that is at most so many moves longer than the shortest
    #[arg(long, value_name = "MOVES")]
    slack: Option<u8>,
    /// Print `none` if the solution has more moves than this, and never give up sooner
    #[arg(long, value_name = "MOVES")]
    max: Option<usize>,
    /// Make a U turn before and after free; it is written in parentheses
    #[arg(long, value_name = "FREE", ignore_case = true)]
    up_to: Option<values::Free>,
    /// Try every way to hold the cube with one of these colours below, as in white,yellow; or any
    #[arg(long, value_name = "COLOURS", value_delimiter = ',', value_parser = below)]
    bottom: Vec<Below>,
    /// Reach eo, dr, htr or solved about this axis, or the best one, and keep an EO or DR that the
    /// input has
    #[arg(long, ignore_case = true, conflicts_with_all = ["up_to", "bottom"])]
    axis: Option<AxisArg>,
    /// Make the moves of eo, dr, htr or solved on the scramble, on its inverse, on whichever is
    /// shorter, or some on each [default: normal]
    #[arg(long, ignore_case = true, conflicts_with = "bottom")]
    side: Option<SideArg>,
    /// The most that the tables may take, as in 100MB or 4GB [default: 512MB]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    pub memory: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum AxisArg {
    Any,
    #[value(alias = "du")]
    Ud,
    #[value(alias = "bf")]
    Fb,
    #[value(alias = "lr")]
    Rl,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SideArg {
    Normal,
    Inverse,
    Both,
    Mixed,
}

/// A colour, or any.
#[derive(Clone, Copy)]
struct Below(Option<Colour>);

impl SearchArgs {
    /// Whether any option is given that only a search can honour.
    pub fn asks_for_search(&self) -> bool {
        let Self { stage, moves, max, up_to, bottom, .. } = self;
        self.optimal
            || stage.is_some()
            || moves.is_some()
            || self.lists_all()
            || max.is_some()
            || up_to.is_some()
            || !bottom.is_empty()
            || self.asks_for_step()
    }

    /// Whether `--stage`, if there is one, is the whole of this puzzle.
    fn solves_whole(&self, puzzle: Puzzle) -> bool {
        let is_whole = |stage: &Stage| stage.name() == Stage::solved(stage.puzzle()).name();
        self.stage.clone().is_none_or(|mut stage| stage.on(puzzle).is_ok_and(is_whole))
    }

    /// The solver for `--optimal`, which builds no table yet.
    fn optimal_solver(&self) -> Result<OptimalSolver, Error> {
        if !self.solves_whole(Puzzle::Cube(3)) {
            return Err(Error::unsupported("--optimal solves the whole puzzle, not a stage")
                .with_hint("leave it out: --stage finds a shortest solution too"));
        }
        let solver = OptimalSolver::new().max_length(self.max.unwrap_or(usize::MAX));
        let solver = solver.memory(self.memory.unwrap_or(USUAL_MEMORY));
        let solver = if self.all { solver.all() } else { solver };
        Ok(if self.up_to.is_some() { solver.up_to_auf() } else { solver })
    }

    /// Whether the search is for a step of Fewest Moves.
    pub fn asks_for_step(&self) -> bool {
        self.axis.is_some() || self.side.is_some()
    }

    fn axis(&self) -> Option<StepAxis> {
        self.axis.map(|axis| match axis {
            AxisArg::Any => StepAxis::Any,
            AxisArg::Ud => StepAxis::Ud,
            AxisArg::Fb => StepAxis::Fb,
            AxisArg::Rl => StepAxis::Rl,
        })
    }

    pub fn side(&self) -> Side {
        match self.side {
            None | Some(SideArg::Normal) => Side::Normal,
            Some(SideArg::Inverse) => Side::Inverse,
            Some(SideArg::Both) => Side::Both,
            Some(SideArg::Mixed) => Side::Mixed,
        }
    }

    pub fn lists_all(&self) -> bool {
        self.all || self.slack.is_some()
    }

    /// All but the moves, which depend on the puzzle.
    fn options(&self) -> SearchOptions {
        let mut options = SearchOptions::new();
        if self.lists_all() {
            options = options.slack(self.slack.unwrap_or(0).into());
        }
        if let Some(max) = self.max {
            options = options.max_length(max);
        }
        if self.up_to.is_some() {
            options = options.up_to_auf();
        }
        if let Some(bytes) = self.memory {
            options = options.memory(bytes);
        }
        match self.bottom.iter().map(|below| below.0).collect::<Option<Vec<Colour>>>() {
            None => options.any_bottom(),
            Some(colours) => options.bottom(&colours),
        }
    }
}

pub enum AnySearcher {
    Plain(Box<Searcher>),
    Step(StepSearcher),
}

impl AnySearcher {
    pub fn stage(&self) -> &Stage {
        match self {
            Self::Plain(searcher) => searcher.stage(),
            Self::Step(searcher) => searcher.stage(),
        }
    }
}

/// Every thread shares it.
pub struct Searchers {
    pub args: SearchArgs,
    options: Options,
    optimal: Option<OptimalSolver>,
    /// For the latest puzzle alone, so that all the tables together stay under `--memory`.
    latest: Mutex<Option<Arc<AnySearcher>>>,
}

impl Searchers {
    pub fn new(args: SearchArgs, options: Options) -> Result<Self, Error> {
        let optimal = args.optimal.then(|| args.optimal_solver()).transpose()?;
        Ok(Self { args, options, optimal, latest: Mutex::new(None) })
    }

    /// On other puzzles, `--optimal` is the general search.
    pub fn optimal_on(&self, puzzle: Puzzle) -> Option<&OptimalSolver> {
        self.optimal.as_ref().filter(|_| puzzle.sized() == Puzzle::Cube(3))
    }

    pub fn on(&self, puzzle: Puzzle) -> Result<Arc<AnySearcher>, Error> {
        let mut latest = self.latest.lock().ignore_poison();
        latest.take_if(|searcher| searcher.stage().puzzle() != puzzle);
        if let Some(searcher) = &*latest {
            return Ok(Arc::clone(searcher));
        }
        if self.args.asks_for_step() {
            StepSearcher::check_puzzle(puzzle)?;
        }
        check_searchable(puzzle)?;
        let stage =
            self.args.stage.clone().map(|mut stage| stage.on(puzzle).cloned()).transpose()?;
        let mut options = self.args.options();
        if let Some(moves) = &self.args.moves {
            options = options.moves(&moves.on(Reader::new(self.options.clone()), puzzle)?);
        }
        let stage = stage.unwrap_or_else(|| Stage::solved(puzzle));
        let searcher = if self.args.asks_for_step() {
            StepSearcher::new(&stage, self.args.axis(), self.args.side(), options)
                .map(AnySearcher::Step)
        } else {
            Searcher::new(&stage, options).map(|searcher| AnySearcher::Plain(Box::new(searcher)))
        };
        let searcher = searcher.map_err(|error| match error.kind() {
            ErrorKind::Limit => error.with_hint("allow more with --memory, or list fewer --moves"),
            _ => error,
        })?;
        Ok(Arc::clone(latest.insert(Arc::new(searcher))))
    }

    /// For a search that has met a limit.
    pub fn hint(&self, puzzle: Puzzle) -> &'static str {
        let SearchArgs { moves, slack, max, .. } = &self.args;
        let could_be_optimal = puzzle.sized() == Puzzle::Cube(3)
            && self.args.solves_whole(puzzle)
            && moves.is_none()
            && slack.is_none_or(|slack| slack == 0);
        match (self.args.lists_all(), max) {
            _ if could_be_optimal => "--optimal finds the shortest solutions of any 3x3x3",
            (true, Some(_)) => "ask for fewer with a lower --slack or --max",
            (true, None) => "ask for fewer with a lower --slack, or give the longest with --max",
            (false, Some(_)) => "give a lower --max",
            (false, None) => "allow fewer --moves, or give --max to search on to that length",
        }
    }
}

fn below(name: &str) -> Result<Below, String> {
    if name.trim().eq_ignore_ascii_case("any") {
        return Ok(Below(None));
    }
    values::named(name)
        .map(|colour| Below(Some(colour)))
        .map_err(|error| format!("{error}; or any"))
}

/// A bare number is megabytes.
fn bytes(text: &str) -> Result<u64, &'static str> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = match unit.to_ascii_lowercase().as_str() {
        "" | "m" | "mb" => Some(1e6),
        "g" | "gb" => Some(1e9),
        "mib" => Some(f64::from(1 << 20)),
        "gib" => Some(f64::from(1 << 30)),
        _ => None,
    };
    let bytes = number.trim().parse::<f64>().ok().zip(unit).map(|(number, unit)| number * unit);
    bytes
        .filter(|&bytes| bytes >= 1e6)
        .map(|bytes| bytes as u64)
        .ok_or("give a size of at least 1MB, as in 100MB or 4GB")
}

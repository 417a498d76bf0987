//! `select`: keep and order lines.

use std::any::Any;
use std::collections::{BinaryHeap, HashMap};
use std::mem;

use anyhow::bail;

use super::Subcommand;
use super::move_list::MoveList;
use super::names::Catalogues;
use crate::cli::args::{Common, StageArg, values};
use crate::cli::output::Output;
use crate::cli::pipeline::{AsTyped, Command, Job, Layout, Needs, Pipeline, Plan, Reply, Settings};
use crate::model::Move;
use crate::notation::{Options, Reader};
use crate::{Error, Metric, Puzzle, metric};

/// For the lines that wait to be sorted or grouped.
const MOST_HELD: usize = 1 << 30;
/// About what a held line or a group takes beside its text.
const OVERHEAD: usize = 160;

#[derive(clap::Args)]
pub struct Args {
    /// Keep only sequences made of these moves and their powers, as in R,U,F2
    #[arg(long, value_name = "LIST")]
    moves: Option<MoveList>,
    /// Sort by these metrics, least first; ties keep their order
    #[arg(long, value_name = "METRICS", value_parser = values::metric(), value_delimiter = ',')]
    #[arg(ignore_case = true)]
    by: Vec<Metric>,
    /// Keep only sequences that count at most this in the first metric of --by, or else in HTM
    #[arg(long, value_name = "NUMBER")]
    max: Option<u64>,
    /// Keep only the first so many, of each group if there are groups
    #[arg(short = 'n', value_name = "COUNT")]
    count: Option<usize>,
    /// Group the lines that have the same label; in a table, name its --label-column
    #[arg(long, value_name = "KEY", ignore_case = true)]
    group: Option<GroupBy>,
    /// Group the lines by the case of this stage that each solves; see `cubenote stages`
    #[arg(long, value_name = "STAGE", conflicts_with = "group")]
    stage: Option<StageArg>,
    /// Let --moves and the metrics leave out the turns that only line the puzzle up
    #[arg(long, value_name = "FREE", ignore_case = true)]
    up_to: Option<values::Free>,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GroupBy {
    Label,
}

impl Subcommand for Args {
    const NAME: &str = "select";
    const GIVES_LIST: bool = true;
    const ABOUT: &str = "Keep and sort lines by their moves, their length or their effort";
    const EXAMPLES: &[&str] = &[
        "cubenote select -N sign --by effort --up-to auf --group label -n 3 -f algs.txt",
        "cubenote select --moves R,U --max 12 -f algs.txt",
    ];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        if self.common.matrix.is_some() {
            bail!("select keeps whole lines, which a matrix does not have; name a --column");
        }
        let plan = Plan {
            layout: Layout::Choice,
            needs: if self.stage.is_some() { Needs::Effect } else { Needs::Moves },
            stage: self.stage.clone(),
            needs_cases: true,
            keeps_whole: true,
            ..Plan::default()
        };
        let settings = Settings::new(&self.common, plan, out)?;
        if let Some(moves) = self.moves.as_ref().filter(|_| self.common.puzzle_column.is_none())
            && moves.checked(settings.reader(), settings.puzzle, out).is_none()
        {
            return Ok(None);
        }
        let filter = Filter {
            moves: self.moves,
            options: settings.options.clone(),
            allowed: Vec::new(),
            max: self.max,
            by: self.by,
            frees_auf: self.up_to.is_some(),
            stage: self.stage.clone(),
        };
        let grouping = match self.stage {
            Some(stage) => Grouping::Case(Catalogues::new(Some(stage))),
            None => self.group.map_or(Grouping::None, |GroupBy::Label| Grouping::Label),
        };
        let select = Select::new(filter, grouping, self.count.unwrap_or(usize::MAX));
        Ok(Some(Pipeline::new(settings, Box::new(select), out)))
    }
}

#[derive(Clone)]
struct Filter {
    moves: Option<MoveList>,
    options: Options,
    /// The listed moves with their powers, on each puzzle so far.
    allowed: Vec<(Puzzle, Vec<Move>)>,
    max: Option<u64>,
    by: Vec<Metric>,
    frees_auf: bool,
    stage: Option<StageArg>,
}

impl Filter {
    /// What to sort a sequence by, unless it is left out.
    fn counts(&mut self, job: &Job<'_>) -> Result<Option<Vec<u64>>, Error> {
        let (puzzle, mut moves) = (job.puzzle(), metric::counted(job.sequence(), self.frees_auf)?);
        if let Some(stage) = self.stage.as_mut().filter(|_| self.frees_auf) {
            moves = stage.on(puzzle)?.without_own_free_moves(moves);
        }
        if let Some(list) = &self.moves {
            let index = self.allowed.iter().take_while(|known| known.0 != puzzle).count();
            if index == self.allowed.len() {
                let listed = list.on(Reader::new(self.options.clone()), puzzle)?.moves;
                self.allowed.push((puzzle, listed.into_iter().flat_map(Move::powers).collect()));
            }
            let (_, allowed) = &self.allowed[index];
            if !moves.iter().filter_map(|turn| turn.reduced()).all(|turn| allowed.contains(&turn)) {
                return Ok(None);
            }
        }
        let mut counts = Vec::with_capacity(self.by.len());
        for metric in &self.by {
            counts.push(metric.count(moves, puzzle)?);
        }
        let length = || counts.first().copied().unwrap_or_else(|| metric::htm(moves, puzzle));
        Ok(self.max.is_none_or(|max| length() <= max).then_some(counts))
    }
}

enum Grouping {
    None,
    Label,
    Case(Catalogues),
}

struct Select {
    filter: Filter,
    grouping: Grouping,
    /// Of each group.
    most: usize,
    /// In the order in which they first came.
    groups: Vec<Group>,
    indices: HashMap<String, usize>,
    held_bytes: usize,
    passed: u64,
}

#[derive(Default)]
struct Group {
    kept: usize,
    /// The worst is on top.
    held: BinaryHeap<Held>,
}

/// A line that waits to be printed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Held {
    counts: Vec<u64>,
    number: u64,
    text: Vec<u8>,
}

impl Select {
    fn new(filter: Filter, grouping: Grouping, most: usize) -> Self {
        Self {
            filter,
            grouping,
            most,
            groups: Vec::new(),
            indices: HashMap::new(),
            held_bytes: 0,
            passed: 0,
        }
    }

    /// The index of its group, if it belongs to one.
    fn group_of(&mut self, job: &Job<'_>) -> Result<Option<usize>, Error> {
        let name = match &mut self.grouping {
            Grouping::None => Some(""),
            Grouping::Label => job.label().or(Some("")),
            Grouping::Case(catalogues) => {
                catalogues.on(job.puzzle())?.look_up(job.sequence(), None)?.case()
            }
        };
        Ok(name.map(|name| {
            self.indices.get(name).copied().unwrap_or_else(|| {
                self.held_bytes += name.len() + OVERHEAD;
                self.indices.insert(name.to_owned(), self.groups.len());
                self.groups.push(Group::default());
                self.groups.len() - 1
            })
        }))
    }
}

impl Command for Select {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let Some(counts) = self.filter.counts(job)? else { return Ok(()) };
        let Some(index) = self.group_of(job)? else {
            reply.note(
                "no case",
                job.extent(),
                "lines that solve no case are left out, as this one is",
            );
            return Ok(());
        };
        if matches!(self.grouping, Grouping::Label) && job.label().is_none() {
            let words = "lines without a label, such as this one, are all one group; write `name: moves`, \
                         or name a table's --label-column";
            reply.note("no label", job.extent(), words);
        }
        let (group, is_grouped) =
            (&mut self.groups[index], !matches!(self.grouping, Grouping::None));
        self.passed += 1;
        let is_full = group.kept == self.most;
        group.kept += usize::from(!is_full);
        if counts.is_empty() && (!is_grouped || self.most == 1) {
            // Nothing that comes later can go before this line.
            if !is_full {
                reply.give(&AsTyped)?;
            }
        } else if !is_full || group.held.peek().is_some_and(|worst| counts < worst.counts) {
            let text = reply.as_typed();
            self.held_bytes += text.len() + OVERHEAD;
            group.held.push(Held { counts, number: self.passed, text });
            if let Some(worst) = is_full.then(|| group.held.pop()).flatten() {
                self.held_bytes -= worst.text.len() + OVERHEAD;
            }
        }
        if self.held_bytes > MOST_HELD {
            let message =
                format!("the lines to sort are over the limit of {} MiB", MOST_HELD >> 20);
            reply.out.fail(&Error::limit(message).with_hint("keep fewer with -n or --max").into());
        }
        Ok(())
    }

    /// Only a filter can be shared.
    fn another(&self) -> Option<Box<dyn Command>> {
        let is_filter = self.filter.by.is_empty()
            && self.most == usize::MAX
            && matches!(self.grouping, Grouping::None);
        is_filter.then(|| Box::new(Self::new(self.filter.clone(), Grouping::None, self.most)) as _)
    }

    fn merge(&mut self, other: Box<dyn Any>) {
        self.passed += other.downcast::<Self>().map_or(0, |other| other.passed);
    }

    /// Each table is sorted by itself, so that its rows stay under its header.
    fn end_rows(&mut self, out: &mut Output) {
        for group in self.groups.drain(..) {
            for held in group.held.into_sorted_vec() {
                out.raw().extend_from_slice(&held.text);
                out.print_if_full();
            }
        }
        self.indices.clear();
        self.held_bytes = 0;
    }

    fn finish(&mut self, out: &mut Output) -> anyhow::Result<()> {
        self.end_rows(out);
        out.earn((mem::take(&mut self.passed) > 0 && self.most > 0).into());
        Ok(())
    }
}

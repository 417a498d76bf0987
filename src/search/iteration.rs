//! The solutions of one length. Every prefix that ends as far from the goal as the table is deep
//! is looked up, in bulk, and the few that the table may contain are followed down its levels.

use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::keys;
use super::normal_forms::Context;
use super::space::{HashBatch, Space};
use super::supervisor::{self, Stopped, Supervisor};
use super::table::Levels;
use super::tracker::Placement;
use crate::model::{IgnorePoison, Ordered};

/// A way from one of the roots to one of the targets.
pub struct Path {
    pub root: usize,
    pub turns: Vec<u16>,
    pub target: usize,
}

pub struct Iteration<'a> {
    pub space: &'a Space,
    pub levels: &'a Levels,
    /// The positions to start from, each with its number.
    pub roots: &'a [(usize, &'a [Placement])],
    pub length: usize,
    /// It stops when it has so many paths.
    pub wanted: usize,
    /// It is cut short after so many nodes.
    pub budget: u64,
    pub accept: &'a (dyn Fn(&Path) -> bool + Sync),
}

/// What an iteration, or one of its tasks, came to.
#[derive(Default)]
pub struct Found {
    pub paths: Vec<Path>,
    pub nodes: u64,
}

/// How the prefixes are cut: the first turns number the tasks, and the rest are one [`HashBatch`].
#[derive(Clone, Copy)]
struct Division {
    fixed: usize,
    batched: usize,
    tasks_a_root: u64,
}

impl Iteration<'_> {
    /// How many prefixes there are, if the table reaches so deep.
    pub fn prefixes(space: &Space, roots: usize, length: usize, depth: usize) -> u64 {
        let each = space.forms.count(space.forms.start, length.saturating_sub(depth));
        each.saturating_mul(roots as u64)
    }

    /// The paths come in order, and they and the nodes are the same for any number of threads.
    pub fn run(&self, supervisor: &dyn Supervisor) -> Result<Found, Stopped> {
        let (forms, mut found) = (&self.space.forms, Found::default());
        let prefix = self.length.saturating_sub(self.levels.depth());
        if prefix == 0 && !self.roots.iter().any(|(_, root)| self.may_finish(root)) {
            return Ok(found);
        }
        let batched = HashBatch::suffix_length(forms, prefix);
        let division = Division {
            fixed: prefix - batched,
            batched,
            tasks_a_root: forms.count(forms.start, prefix - batched),
        };
        let tasks = division.tasks_a_root.saturating_mul(self.roots.len() as u64);
        let (mut round, mut threads): (_, &dyn Supervisor) =
            (0..tasks.min(Space::SERIAL_TASKS), &());
        loop {
            for task in self.run_round(division, round.clone(), threads, &found) {
                found.nodes += task.nodes;
                found.paths.extend(task.paths);
                if self.is_over(found.nodes, found.paths.len()) {
                    return Ok(found);
                }
            }
            round = round.end..tasks.min(round.end + self.space.tasks_a_round());
            if round.is_empty() {
                return Ok(found);
            }
            threads = if round.end > round.start + Space::SERIAL_TASKS { supervisor } else { &() };
            supervisor.report(self.length, round.start as f64 / tasks as f64)?;
        }
    }

    /// For a length that the table reaches.
    fn may_finish(&self, root: &[Placement]) -> bool {
        self.levels.within(self.length).may_contain(keys::sum(root.iter().copied()) as u32)
    }

    fn is_over(&self, nodes: u64, paths: usize) -> bool {
        nodes > self.budget || paths >= self.wanted
    }

    fn run_round(
        &self,
        division: Division,
        tasks: Range<u64>,
        threads: &dyn Supervisor,
        before: &Found,
    ) -> Vec<Found> {
        let (results, total) = (Mutex::new(Vec::new()), AtomicUsize::new(before.paths.len()));
        supervisor::share(
            threads,
            tasks,
            || Worker::new(self),
            |worker, task| {
                let found = worker.run(division, task);
                let paths = total.fetch_add(found.paths.len(), Relaxed) + found.paths.len();
                let is_over = self.is_over(before.nodes + found.nodes, paths);
                results.lock().ignore_poison().push((task, found));
                if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
        let mut results = results.into_inner().ignore_poison();
        results.order_by_key(|&(task, _)| task);
        results.into_iter().map(|(_, found)| found).collect()
    }
}

/// One thread's place in the search.
struct Worker<'a> {
    iteration: &'a Iteration<'a>,
    batch: HashBatch<'a>,
    hits: Vec<u32>,
    root: usize,
    turns: Vec<u16>,
    /// The position before each of `turns` and after the last, end to end.
    positions: Vec<Placement>,
    found: Found,
}

impl<'a> Worker<'a> {
    fn new(iteration: &'a Iteration<'a>) -> Self {
        Self {
            iteration,
            batch: HashBatch::new(iteration.space),
            hits: Vec::new(),
            root: 0,
            turns: Vec::with_capacity(iteration.length),
            positions: vec![0; iteration.space.tracker.width * (iteration.length + 1)],
            found: Found::default(),
        }
    }

    fn here(&self) -> Range<usize> {
        let width = self.iteration.space.tracker.width;
        self.turns.len() * width..(self.turns.len() + 1) * width
    }

    /// Makes the sequence that has this number, and gives the context after it.
    fn advance(&mut self, context: Context, length: usize, number: u64) -> Context {
        let Space { tracker, forms, .. } = self.iteration.space;
        forms.nth(context, length, number).fold(context, |_, branch| {
            let here = self.here();
            let (before, after) = self.positions.split_at_mut(here.end);
            tracker.turn(&before[here], branch.turn, after);
            self.turns.push(branch.turn);
            branch.context
        })
    }

    fn run(&mut self, division: Division, task: u64) -> Found {
        let iteration = self.iteration;
        let (root, start) = iteration.roots[(task / division.tasks_a_root) as usize];
        self.root = root;
        self.turns.clear();
        self.positions[..start.len()].copy_from_slice(start);
        let context =
            self.advance(iteration.space.forms.start, division.fixed, task % division.tasks_a_root);
        self.found.nodes = 1;
        if division.batched > 0 || iteration.may_finish(start) {
            let _ = self.descend(context, division.batched.max(1));
        }
        std::mem::take(&mut self.found)
    }

    /// The turns of a prefix are made without looking where they lead.
    fn has_passed_goal(&self) -> bool {
        let tracker = &self.iteration.space.tracker;
        let position = |made: usize| &self.positions[made * tracker.width..][..tracker.width];
        (0..self.turns.len()).any(|made| tracker.target_at(position(made)).is_some())
    }

    /// Tries every way to go on for `step` turns, and then turn by turn. No way goes on from
    /// the goal.
    fn descend(&mut self, context: Context, step: usize) -> ControlFlow<()> {
        let (iteration, made, here) = (self.iteration, self.turns.len(), self.here());
        if let Some(target) = iteration.space.tracker.target_at(&self.positions[here.clone()]) {
            if made == iteration.length && !self.has_passed_goal() {
                let path = Path { root: self.root, turns: self.turns.clone(), target };
                self.found.paths.extend(Some(path).filter(iteration.accept));
            }
        } else if made < iteration.length {
            self.batch.hashes.clear();
            self.batch.add(&self.positions[here], context, step);
            self.found.nodes += self.batch.hashes.len() as u64;
            // `hits` is a stack, with a stretch for each step of the way here.
            let first = self.hits.len();
            let filter = iteration.levels.within(iteration.length - made - step);
            filter.find(&self.batch.hashes, &mut self.hits);
            let flow = (first..self.hits.len()).try_for_each(|at| {
                self.turns.truncate(made);
                let context = self.advance(context, step, self.hits[at].into());
                self.descend(context, 1)
            });
            self.hits.truncate(first);
            flow?;
        }
        if iteration.is_over(self.found.nodes, self.found.paths.len()) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}

//! The solutions of one length. Every opening that ends where the table's reach begins is
//! looked up, in bulk, and the few that the table admits are followed down its levels.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::fan::{Fan, Space};
use super::keys;
use super::supervisor::{self, Stopped, Supervisor};
use super::table::Levels;
use super::tracker::Site;
use super::words::Gate;

/// A way from one of the roots to one of the targets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub root: usize,
    pub turns: Vec<u16>,
    pub target: usize,
}

pub struct Sweep<'a> {
    pub space: &'a Space,
    pub levels: &'a Levels,
    /// The positions to start from, each with its number.
    pub roots: &'a [(usize, &'a [Site])],
    pub length: usize,
    /// It stops when it has so many routes.
    pub wanted: usize,
    /// It is cut short after so many nodes.
    pub budget: u64,
    pub accept: &'a (dyn Fn(&Route) -> bool + Sync),
}

/// What a sweep, or one of its tasks, came to.
#[derive(Default)]
pub struct Haul {
    pub routes: Vec<Route>,
    pub nodes: u64,
}

/// How the openings are cut: the first turns number the tasks, and the rest are one [`Fan`].
#[derive(Clone, Copy)]
struct Division {
    stem: usize,
    fan: usize,
    stems: u64,
}

impl Sweep<'_> {
    /// How many openings there are, if the table reaches so deep.
    pub fn openings(space: &Space, roots: usize, length: usize, depth: usize) -> u64 {
        space
            .words
            .count(space.words.start, length.saturating_sub(depth))
            .saturating_mul(roots as u64)
    }

    /// The routes come in order, and they and the nodes are the same for any number of threads.
    pub fn run(&self, supervisor: &dyn Supervisor) -> Result<Haul, Stopped> {
        let (words, mut haul) = (&self.space.words, Haul::default());
        let opening = self.length.saturating_sub(self.levels.depth());
        if opening == 0 && !self.roots.iter().any(|(_, root)| self.may_finish(root)) {
            return Ok(haul);
        }
        let fan = Fan::reach(words, opening);
        let division =
            Division { stem: opening - fan, fan, stems: words.count(words.start, opening - fan) };
        let tasks = division.stems.saturating_mul(self.roots.len() as u64);
        let (mut round, mut helpers): (_, &dyn Supervisor) = (0..tasks.min(Space::LONE_TASKS), &());
        loop {
            for task in self.run_round(division, round.clone(), helpers, &haul) {
                haul.nodes += task.nodes;
                haul.routes.extend(task.routes);
                if self.is_over(haul.nodes, haul.routes.len()) {
                    return Ok(haul);
                }
            }
            round = round.end..tasks.min(round.end + self.space.tasks_a_round());
            if round.is_empty() {
                return Ok(haul);
            }
            helpers = if round.end > round.start + Space::LONE_TASKS { supervisor } else { &() };
            supervisor
                .proceed(self.length, round.start as f64 / tasks as f64)
                .then_some(())
                .ok_or(Stopped)?;
        }
    }

    /// For a length that the table reaches.
    fn may_finish(&self, root: &[Site]) -> bool {
        self.levels.within(self.length).admits(keys::sum(root.iter().copied()) as u32)
    }

    fn is_over(&self, nodes: u64, routes: usize) -> bool {
        nodes > self.budget || routes >= self.wanted
    }

    fn run_round(
        &self,
        division: Division,
        tasks: Range<u64>,
        helpers: &dyn Supervisor,
        before: &Haul,
    ) -> Vec<Haul> {
        let (hauls, found) = (Mutex::new(Vec::new()), AtomicUsize::new(before.routes.len()));
        supervisor::share(
            helpers,
            tasks,
            || Walker::new(self),
            |walker, task| {
                let haul = walker.run(division, task);
                let routes = found.fetch_add(haul.routes.len(), Relaxed) + haul.routes.len();
                let is_over = self.is_over(before.nodes + haul.nodes, routes);
                hauls.lock().unwrap_or_else(PoisonError::into_inner).push((task, haul));
                if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
        let mut hauls = hauls.into_inner().unwrap_or_else(PoisonError::into_inner);
        hauls.sort_unstable_by_key(|&(task, _)| task);
        hauls.into_iter().map(|(_, haul)| haul).collect()
    }
}

/// One thread's place in the search.
struct Walker<'a> {
    sweep: &'a Sweep<'a>,
    fan: Fan<'a>,
    admitted: Vec<u32>,
    root: usize,
    turns: Vec<u16>,
    /// The position before each of `turns` and after the last, end to end.
    positions: Vec<Site>,
    haul: Haul,
}

impl<'a> Walker<'a> {
    fn new(sweep: &'a Sweep<'a>) -> Self {
        Self {
            sweep,
            fan: Fan::new(sweep.space),
            admitted: Vec::new(),
            root: 0,
            turns: Vec::with_capacity(sweep.length),
            positions: vec![0; sweep.space.tracker.width * (sweep.length + 1)],
            haul: Haul::default(),
        }
    }

    fn here(&self) -> Range<usize> {
        let width = self.sweep.space.tracker.width;
        self.turns.len() * width..(self.turns.len() + 1) * width
    }

    /// Makes the sequence that has this number, and gives the gate after it.
    fn advance(&mut self, gate: Gate, length: usize, number: u64) -> Gate {
        let Space { tracker, words, .. } = self.sweep.space;
        words.nth(gate, length, number).fold(gate, |_, branch| {
            let here = self.here();
            let (before, after) = self.positions.split_at_mut(here.end);
            tracker.turn(&before[here], branch.turn, after);
            self.turns.push(branch.turn);
            branch.gate
        })
    }

    fn run(&mut self, division: Division, task: u64) -> Haul {
        let sweep = self.sweep;
        let (root, start) = sweep.roots[(task / division.stems) as usize];
        self.root = root;
        self.turns.clear();
        self.positions[..start.len()].copy_from_slice(start);
        let gate = self.advance(sweep.space.words.start, division.stem, task % division.stems);
        self.haul.nodes = 1;
        if division.fan > 0 || sweep.may_finish(start) {
            let _ = self.descend(gate, division.fan.max(1));
        }
        std::mem::take(&mut self.haul)
    }

    /// The turns of an opening are made without looking where they lead.
    fn has_passed_goal(&self) -> bool {
        let tracker = &self.sweep.space.tracker;
        let position = |made: usize| &self.positions[made * tracker.width..][..tracker.width];
        (0..self.turns.len()).any(|made| tracker.target_at(position(made)).is_some())
    }

    /// Tries every way to go on for `step` turns, and then turn by turn. No way goes on from
    /// the goal.
    fn descend(&mut self, gate: Gate, step: usize) -> ControlFlow<()> {
        let (sweep, made, here) = (self.sweep, self.turns.len(), self.here());
        if let Some(target) = sweep.space.tracker.target_at(&self.positions[here.clone()]) {
            if made == sweep.length && !self.has_passed_goal() {
                let route = Route { root: self.root, turns: self.turns.clone(), target };
                self.haul.routes.extend(Some(route).filter(sweep.accept));
            }
        } else if made < sweep.length {
            self.fan.hashes.clear();
            self.fan.spread(&self.positions[here], gate, step);
            self.haul.nodes += self.fan.hashes.len() as u64;
            // `admitted` is a stack, with a stretch for each step of the way here.
            let first = self.admitted.len();
            sweep
                .levels
                .within(sweep.length - made - step)
                .sift(&self.fan.hashes, &mut self.admitted);
            let flow = (first..self.admitted.len()).try_for_each(|at| {
                self.turns.truncate(made);
                let gate = self.advance(gate, step, self.admitted[at].into());
                self.descend(gate, 1)
            });
            self.admitted.truncate(first);
            flow?;
        }
        if sweep.is_over(self.haul.nodes, self.haul.routes.len()) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}

//! The search at one length: the beginnings of solutions are listed in order, and threads take
//! one after another. So the first solution is the same for any threads, and for any table.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::for_each_shared;
use super::steps::{PER_AXIS, Steps};
use super::subtree::Subtree;
use super::table::Table;
use crate::model::{IgnorePoison, Ordered};
use crate::search::{Stopped, Supervisor};
use crate::solver::cube3::Cubies;

/// A task has at most so many turns left beyond the table's depth. Its nodes then fit the
/// processor's cache, and take well under a millisecond.
const BEYOND_TABLE: usize = 4;

/// So many tasks are done between two reports. A length that has few gets no other threads.
const ROUND: usize = 2048;
const WORTH_SHARING: usize = 32;

/// A solution: which of the cubes it solves, and its steps.
pub struct Path {
    pub root: usize,
    pub steps: Vec<u8>,
}

/// The beginning of some paths.
struct Task {
    path: Path,
    cube: Cubies,
    left: usize,
    /// How many of its iteration's paths begin so, from 0 to 1.
    share: f64,
}

pub struct Iteration<'a> {
    pub table: &'a Table,
    pub roots: &'a [Cubies],
    pub length: usize,
    pub wants_all: bool,
}

impl Iteration<'_> {
    /// The paths in order, or only the first.
    pub fn run(&self, supervisor: &dyn Supervisor) -> Result<Vec<Path>, Stopped> {
        let (mut tasks, mut tried) = (self.tasks().peekable(), 0.0);
        let (found, first_solved) = (Mutex::new(Vec::<Path>::new()), AtomicUsize::new(usize::MAX));
        loop {
            let round: Vec<Task> = tasks.by_ref().take(ROUND).collect();
            let rest = Mutex::new(round.iter().enumerate());
            let work = || {
                let mut subtree = Subtree::new(self.table);
                for_each_shared(&rest, |(at, task)| {
                    if self.wants_all || at < first_solved.load(Relaxed) {
                        for path in task.solve(&mut subtree) {
                            first_solved.fetch_min(at, Relaxed);
                            found.lock().ignore_poison().push(path);
                        }
                    }
                });
            };
            if round.len() < WORTH_SHARING {
                work()
            } else {
                supervisor.share(&work)
            }
            tried += round.iter().map(|task| task.share).sum::<f64>();
            if tasks.peek().is_none() || (!self.wants_all && first_solved.load(Relaxed) < ROUND) {
                break;
            }
            supervisor.report(self.length, tried)?;
        }
        let mut found = found.into_inner().ignore_poison();
        found.order_by(|one, other| (one.root, &one.steps).cmp(&(other.root, &other.steps)));
        found.truncate(if self.wants_all { usize::MAX } else { 1 });
        Ok(found)
    }

    fn tasks(&self) -> impl Iterator<Item = Task> {
        let most_left = self.table.depth() + BEYOND_TABLE;
        let roots = self.roots.iter().enumerate().rev().map(|(root, &cube)| Task {
            path: Path { root, steps: Vec::new() },
            cube,
            left: self.length,
            share: 1.0 / self.roots.len() as f64,
        });
        let mut pending: Vec<Task> = roots.collect();
        std::iter::from_fn(move || {
            loop {
                let task = pending.pop()?;
                if task.left <= most_left {
                    return Some(task);
                }
                pending.extend((0..Steps::NONE).rev().filter_map(|step| task.then(step)));
            }
        })
    }
}

impl Task {
    /// With one turn more, there are so many times as many sequences.
    const GROWTH: f64 = 13.348_469;

    fn next_axes(&self) -> u8 {
        Steps::get().at(self.path.steps.last().copied().unwrap_or(Steps::NONE)).next_axes
    }

    fn then(&self, number: u8) -> Option<Self> {
        let (step, axes) = (Steps::get().at(number), self.next_axes());
        let part = 2.0 / f64::from(axes.count_ones()) / Self::GROWTH.powi(step.turns.len() as i32);
        (axes >> (usize::from(number) / PER_AXIS) & 1 == 1).then(|| Self {
            path: Path { root: self.path.root, steps: [&self.path.steps[..], &[number]].concat() },
            cube: self.cube.then(&step.cubies),
            left: self.left - step.turns.len(),
            share: self.share * part,
        })
    }

    fn solve(&self, subtree: &mut Subtree<'_>) -> impl Iterator<Item = Path> {
        let Path { root, steps } = &self.path;
        let endings = subtree.solve(&self.cube, self.next_axes(), self.left);
        endings
            .into_iter()
            .map(|ending| Path { root: *root, steps: [&steps[..], &ending].concat() })
    }
}

//! For each distance, a sieve of the positions that are no further from the goal. The table
//! gains a level only when searching without it has cost about as much as building it would.
//!
//! A level never changes, and depends only on the goal, the turns and the memory allowed. So
//! searches share levels without locks, and when a level came makes no difference to them.

mod workshop;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LockResult, Mutex, PoisonError, RwLock};

use workshop::Workshop;

use super::fan::Space;
use super::sieve::BloomSieve;
use super::supervisor::{Stopped, Supervisor};
use super::tracker::Site;

/// The levels that a table had at some time.
#[derive(Clone)]
pub struct Levels {
    sieves: Vec<Arc<BloomSieve>>,
    pub growth: Growth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    /// Another level would take about so many nodes.
    Costs(u64),
    /// There is no room for another level.
    Full,
    /// The last level has every position from which the goal can be reached.
    Complete,
}

impl Levels {
    pub fn depth(&self) -> usize {
        self.sieves.len() - 1
    }

    /// What is within `turns` of the goal. Past the last level, that is only known of a
    /// complete table.
    pub fn within(&self, turns: usize) -> &BloomSieve {
        &self.sieves[turns.min(self.depth())]
    }
}

pub struct GoalTable {
    levels: Mutex<Arc<Levels>>,
    /// Those who fill a level read it, and whoever begins or ends one writes it.
    workshop: RwLock<Workshop>,
    /// The nodes that searches have taken since the last level came.
    spent: AtomicU64,
    /// No level waits for more nodes than this. So any sweep that could run out of nodes first
    /// grows the table as far as it goes, and whether a search gives up does not depend on the
    /// searches before it.
    pub patience: u64,
    /// A bigger level would take longer to fill than a search may.
    most_members: u64,
}

impl GoalTable {
    /// It will take at most `room` bytes, and serve searches of up to `most_nodes`.
    pub fn new(space: &Space, room: u64, most_nodes: u64) -> Option<Self> {
        let (workshop, levels) = Workshop::new(space, room)?;
        let levels = Mutex::new(Arc::new(levels));
        Some(Self {
            levels,
            workshop: RwLock::new(workshop),
            spent: AtomicU64::new(0),
            patience: most_nodes / 4,
            most_members: most_nodes / 4 * 3,
        })
    }

    pub fn levels(&self) -> Arc<Levels> {
        held(self.levels.lock()).clone()
    }

    pub fn charge(&self, nodes: u64) {
        self.spent.fetch_add(nodes, Relaxed);
    }

    /// Whether to build another level before a search of so many nodes.
    pub fn should_grow(&self, levels: &Levels, nodes: u64) -> bool {
        let nodes = nodes.saturating_add(self.spent.load(Relaxed));
        matches!(levels.growth, Growth::Costs(cost) if nodes >= cost.min(self.patience))
    }

    /// Whether a complete table has this very position. A sieve would only say that it may.
    pub fn has(&self, position: &[Site]) -> bool {
        held(self.workshop.read()).tree.has(position)
    }

    /// Adds a level to `seen`, unless another search has meanwhile. `length` is for the reports.
    pub fn grow(
        &self,
        space: &Space,
        seen: &Arc<Levels>,
        length: usize,
        supervisor: &dyn Supervisor,
    ) -> Result<(), Stopped> {
        let is_outdated = || !Arc::ptr_eq(seen, &self.levels());
        loop {
            let workshop = held(self.workshop.read());
            if is_outdated() {
                return Ok(());
            }
            let has_more = workshop.help(space, supervisor);
            drop(workshop);
            if has_more {
                supervisor.proceed(length, 0.0).then_some(()).ok_or(Stopped)?;
                continue;
            }
            let mut workshop = held(self.workshop.write());
            if !is_outdated()
                && let Some(levels) = workshop.advance(space, seen, self.most_members)
            {
                self.spent.store(0, Relaxed);
                *held(self.levels.lock()) = Arc::new(levels);
            }
        }
    }

    /// How many positions there are at each distance from the goal.
    #[cfg(test)]
    pub fn census(space: &Space) -> Vec<usize> {
        let mut tree = super::tree::Tree::new(space);
        while !tree.rim().is_empty() && tree.widen(space, u64::MAX) {}
        tree.rings.iter().map(Vec::len).filter(|&count| count > 0).collect()
    }
}

/// A panic on another thread is reported there, and need not be repeated here.
fn held<Guard>(lock: LockResult<Guard>) -> Guard {
    lock.unwrap_or_else(PoisonError::into_inner)
}

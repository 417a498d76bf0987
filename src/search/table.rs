//! For each distance, a filter of the positions that are no further from the goal. The table
//! gains a level only when searching without it has cost about as much as building it would.
//!
//! A level never changes, and depends only on the goal, the turns and the memory allowed. So
//! searches share levels without locks, and when a level came makes no difference to them.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LockResult, Mutex, RwLock};

use super::bloom::BloomFilter;
use super::normal_forms::{Context, LONGEST};
use super::space::{HashBatch, Space};
use super::supervisor::{self, Stopped, Supervisor};
use super::tracker::Placement;
use super::tree::{Cursor, Tree};
use crate::model::IgnorePoison;

/// The levels that a table had at some time.
pub struct Levels {
    filters: Vec<Arc<BloomFilter>>,
    pub growth: Growth,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    /// Another level would take about so many nodes.
    Costs(u64),
    /// There is no memory for another level.
    Full,
    /// The last level has every position from which the goal can be reached.
    Complete,
}

impl Levels {
    pub fn depth(&self) -> usize {
        self.filters.len() - 1
    }

    /// What is within `turns` of the goal. Past the last level, that is only known of a
    /// complete table.
    pub fn within(&self, turns: usize) -> &BloomFilter {
        &self.filters[turns.min(self.depth())]
    }
}

pub struct GoalTable {
    levels: Mutex<Arc<Levels>>,
    /// Those who fill a level read it, and whoever begins or ends one writes it.
    builder: RwLock<TableBuilder>,
    /// The nodes that searches have taken since the last level came.
    spent: AtomicU64,
    /// No level waits for more nodes than this. So any iteration that could run out of nodes first
    /// grows the table as far as it goes, and whether a search gives up does not depend on the
    /// searches before it.
    pub most_unaided: u64,
    /// A bigger level would take longer to fill than a search may.
    most_members: u64,
}

impl GoalTable {
    /// It will take at most `memory` bytes, and serve searches of up to `most_nodes`.
    pub fn new(space: &Space, memory: u64, most_nodes: u64) -> Option<Self> {
        let (builder, levels) = TableBuilder::new(space, memory)?;
        let levels = Mutex::new(Arc::new(levels));
        Some(Self {
            levels,
            builder: RwLock::new(builder),
            spent: AtomicU64::new(0),
            most_unaided: most_nodes / 4,
            most_members: most_nodes / 4 * 3,
        })
    }

    pub fn levels(&self) -> Arc<Levels> {
        unpoisoned(self.levels.lock()).clone()
    }

    pub fn add_spent(&self, nodes: u64) {
        self.spent.fetch_add(nodes, Relaxed);
    }

    /// Whether to build another level before a search of so many nodes.
    pub fn should_grow(&self, levels: &Levels, nodes: u64) -> bool {
        let nodes = nodes.saturating_add(self.spent.load(Relaxed));
        matches!(levels.growth, Growth::Costs(cost) if nodes >= cost.min(self.most_unaided))
    }

    /// Whether a complete table has this very position. A filter would only say that it may.
    pub fn has(&self, position: &[Placement]) -> bool {
        unpoisoned(self.builder.read()).tree.has(position)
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
            let builder = unpoisoned(self.builder.read());
            if is_outdated() {
                return Ok(());
            }
            let has_more = builder.help(space, supervisor);
            drop(builder);
            if has_more {
                supervisor.report(length, 0.0)?;
                continue;
            }
            let mut builder = unpoisoned(self.builder.write());
            if !is_outdated()
                && let Some(levels) = builder.advance(space, seen, self.most_members)
            {
                self.spent.store(0, Relaxed);
                *unpoisoned(self.levels.lock()) = Arc::new(levels);
            }
        }
    }

    /// How many positions there are at each distance from the goal.
    #[cfg(test)]
    pub fn count_by_distance(space: &Space) -> Vec<usize> {
        let mut tree = Tree::new(space);
        while !tree.frontier().is_empty() && tree.deepen(space, u64::MAX) {}
        tree.layers.iter().map(Vec::len).filter(|&count| count > 0).collect()
    }
}

/// A panic on another thread is reported there, and need not be repeated here.
fn unpoisoned<Guard>(lock: LockResult<Guard>) -> Guard {
    lock.ignore_poison()
}

/// With more members than this, hashes of 32 bits would be alike too often.
const MOST_MEMBERS: u64 = 1 << 30;

/// Writing to fresh memory costs about so many times as much as a look-up.
const COST_OF_A_MEMBER: u64 = 2;

/// Makes the levels of a table, each from the tree of the positions nearest to the goal.
struct TableBuilder {
    tree: Tree,
    /// The bytes that are left for the tree and further filters.
    memory: u64,
    filling: Option<NextLevel>,
}

/// A level in the making. Every search that needs it helps, and any can take over.
struct NextLevel {
    filter: BloomFilter,
    /// How many turns beyond the frontier of the tree it reaches.
    reach: usize,
    nodes_a_task: usize,
    tasks: u64,
    claimed: AtomicU64,
}

impl TableBuilder {
    /// It will take at most `memory` bytes. With it comes the first level, which is the goal
    /// itself.
    pub fn new(space: &Space, memory: u64) -> Option<(Self, Levels)> {
        let mut builder = Self { tree: Tree::new(space), memory, filling: None };
        let filters = vec![Arc::new(builder.begin(space, 0, u64::MAX)?.filter)];
        Some((builder, Levels { filters, growth: Growth::Costs(0) }))
    }

    /// Helps to fill the next level, if one is begun. Returns whether any of that work is left.
    pub fn help(&self, space: &Space, supervisor: &dyn Supervisor) -> bool {
        self.filling.as_ref().is_some_and(|filling| filling.go_on(space, &self.tree, supervisor))
    }

    /// Begins the level after `levels`, or ends it if it is filled. Gives the levels once there
    /// is no more to do.
    pub fn advance(&mut self, space: &Space, levels: &Levels, most_members: u64) -> Option<Levels> {
        let (mut filters, depth) = (levels.filters.clone(), levels.depth() + 1);
        if self.filling.is_some() {
            let filled =
                self.filling.take_if(|filling| *filling.claimed.get_mut() >= filling.tasks)?;
            filters.push(Arc::new(filled.filter));
            let cost = self.tree.beyond(space, filled.reach + 1).saturating_mul(COST_OF_A_MEMBER);
            return Some(Levels { filters, growth: Growth::Costs(cost) });
        }
        // Without memory for a layer, the tree falls further behind and the filters go on.
        while self.should_deepen(space, depth)
            && self.tree.deepen(space, (self.memory / 2).saturating_sub(self.tree.bytes()))
        {
        }
        if self.tree.frontier().is_empty() {
            return Some(Levels { filters, growth: Growth::Complete });
        }
        self.filling = self.begin(space, depth, MOST_MEMBERS.min(most_members));
        self.filling.is_none().then_some(Levels { filters, growth: Growth::Full })
    }

    /// A position costs the tree many times what it costs a filter. So the tree stays a hundred
    /// times smaller, unless it spares the filters many repeats.
    fn should_deepen(&self, space: &Space, depth: usize) -> bool {
        let lag = depth - self.tree.depth() - 1;
        lag >= 2
            && (self.tree.has_repeats
                || self.tree.frontier().len() < 100
                || space.forms.count(Context::EMPTY, lag) >= 100)
    }

    /// A filter for all within `depth` turns, with the tree in it so far, if it fits.
    fn begin(&mut self, space: &Space, depth: usize, most_members: u64) -> Option<NextLevel> {
        let (tree, reach) = (&self.tree, depth - self.tree.depth());
        let members = (1..=reach)
            .map(|length| tree.beyond(space, length))
            .fold(tree.nodes(), u64::saturating_add);
        let bytes = BloomFilter::bytes_for(members, self.memory.saturating_sub(tree.bytes()))?;
        let filter =
            (members <= most_members && depth < LONGEST).then(|| BloomFilter::new(bytes))??;
        self.memory -= bytes;
        for nodes in tree.layers.iter().flat_map(|layer| layer.chunks(1024)) {
            filter.add(&nodes.iter().map(|node| node.sum as u32).collect::<Vec<_>>());
        }
        let nodes_a_task =
            (HashBatch::LARGEST / space.forms.count(Context::EMPTY, reach).max(1)).max(1) as usize;
        let tasks = tree.frontier().len().div_ceil(nodes_a_task) as u64;
        Some(NextLevel { filter, reach, nodes_a_task, tasks, claimed: AtomicU64::new(0) })
    }
}

impl NextLevel {
    /// Does a round of the tasks. Returns whether any are left.
    fn go_on(&self, space: &Space, tree: &Tree, supervisor: &dyn Supervisor) -> bool {
        // Even a small level has several rounds, so that other searches can take a share.
        let round = space.tasks_a_round().min(self.tasks.div_ceil(8).max(2 * Space::SERIAL_TASKS));
        let first = self.claimed.fetch_add(round, Relaxed);
        let tasks = first..self.tasks.min(first + round);
        let threads = if tasks.end > first + Space::SERIAL_TASKS { supervisor } else { &() };
        let new_worker = || (Cursor::new(tree, space), HashBatch::new(space));
        supervisor::share(threads, tasks, new_worker, |(cursor, batch), task| {
            let first = task as usize * self.nodes_a_task;
            let nodes = first..tree.frontier().len().min(first + self.nodes_a_task);
            self.fill(space, tree, nodes, cursor, batch);
            ControlFlow::Continue(())
        });
        first + round < self.tasks
    }

    /// Adds the positions beyond these nodes of the frontier.
    fn fill(
        &self,
        space: &Space,
        tree: &Tree,
        nodes: Range<usize>,
        cursor: &mut Cursor<'_>,
        batch: &mut HashBatch<'_>,
    ) {
        let (Space { tracker, forms, .. }, mut position) = (space, Vec::new());
        let longest_suffix = HashBatch::suffix_length(forms, self.reach);
        for (node, length) in
            nodes.flat_map(|node| (1..=self.reach).map(move |length| (node, length)))
        {
            let (start, fixed) =
                (tree.frontier()[node].branch.context, length.saturating_sub(longest_suffix));
            for number in 0..forms.count(start, fixed) {
                cursor.position(node).clone_into(&mut position);
                let context = forms.nth(start, fixed, number).fold(start, |_, branch| {
                    tracker.turn_in_place(&mut position, branch.turn);
                    branch.context
                });
                batch.add(&position, context, length - fixed);
                if batch.hashes.len() as u64 >= HashBatch::LARGEST {
                    self.filter.add(&batch.hashes);
                    batch.hashes.clear();
                }
            }
        }
        self.filter.add(&batch.hashes);
        batch.hashes.clear();
    }
}

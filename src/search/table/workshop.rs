//! Making the levels of a table, each from the tree of the positions nearest to the goal.

use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Growth, Levels};
use crate::search::fan::{Fan, Space};
use crate::search::sieve::BloomSieve;
use crate::search::supervisor::{self, Supervisor};
use crate::search::tree::{Cursor, Tree};
use crate::search::words::{Gate, LONGEST};

/// With more members than this, hashes of 32 bits would be alike too often.
const MOST_MEMBERS: u64 = 1 << 30;

/// Writing to fresh memory costs about so many times as much as a look-up.
const COST_OF_A_MEMBER: u64 = 2;

pub struct Workshop {
    pub tree: Tree,
    /// The bytes that are left for the tree and further sieves.
    room: u64,
    filling: Option<NextLevel>,
}

/// A level in the making. Every search that needs it helps, and any can take over.
struct NextLevel {
    sieve: BloomSieve,
    /// How many turns beyond the rim of the tree it reaches.
    reach: usize,
    nodes_a_task: usize,
    tasks: u64,
    claimed: AtomicU64,
}

impl Workshop {
    /// It will take at most `room` bytes. With it comes the first level, which is the goal itself.
    pub fn new(space: &Space, room: u64) -> Option<(Self, Levels)> {
        let mut workshop = Self { tree: Tree::new(space), room, filling: None };
        let sieves = vec![Arc::new(workshop.begin(space, 0, u64::MAX)?.sieve)];
        Some((workshop, Levels { sieves, growth: Growth::Costs(0) }))
    }

    /// Helps to fill the next level, if one is begun. Returns whether any of that work is left.
    pub fn help(&self, space: &Space, supervisor: &dyn Supervisor) -> bool {
        self.filling.as_ref().is_some_and(|filling| filling.go_on(space, &self.tree, supervisor))
    }

    /// Begins the level after `levels`, or ends it if it is filled. Gives the levels once there
    /// is no more to do.
    pub fn advance(&mut self, space: &Space, levels: &Levels, most_members: u64) -> Option<Levels> {
        let (mut sieves, depth) = (levels.sieves.clone(), levels.depth() + 1);
        if self.filling.is_some() {
            let filled =
                self.filling.take_if(|filling| *filling.claimed.get_mut() >= filling.tasks)?;
            sieves.push(Arc::new(filled.sieve));
            let cost = self.tree.beyond(space, filled.reach + 1).saturating_mul(COST_OF_A_MEMBER);
            return Some(Levels { sieves, growth: Growth::Costs(cost) });
        }
        // Without room to widen, the tree falls further behind and the sieves go on.
        while self.should_widen(space, depth)
            && self.tree.widen(space, (self.room / 2).saturating_sub(self.tree.bytes()))
        {}
        if self.tree.rim().is_empty() {
            return Some(Levels { sieves, growth: Growth::Complete });
        }
        self.filling = self.begin(space, depth, MOST_MEMBERS.min(most_members));
        self.filling.is_none().then_some(Levels { sieves, growth: Growth::Full })
    }

    /// A position costs the tree many times what it costs a sieve. So the tree stays a hundred
    /// times smaller, unless it spares the sieves many repeats.
    fn should_widen(&self, space: &Space, depth: usize) -> bool {
        let lag = depth - self.tree.depth() - 1;
        lag >= 2
            && (self.tree.has_repeats
                || self.tree.rim().len() < 100
                || space.words.count(Gate::OPEN, lag) >= 100)
    }

    /// A sieve for all within `depth` turns, with the tree in it so far, if there is room.
    fn begin(&mut self, space: &Space, depth: usize, most_members: u64) -> Option<NextLevel> {
        let (tree, reach) = (&self.tree, depth - self.tree.depth());
        let members = (1..=reach)
            .map(|length| tree.beyond(space, length))
            .fold(tree.nodes(), u64::saturating_add);
        let bytes = BloomSieve::bytes_for(members, self.room.saturating_sub(tree.bytes()))?;
        let sieve =
            (members <= most_members && depth < LONGEST).then(|| BloomSieve::new(bytes))??;
        self.room -= bytes;
        for nodes in tree.rings.iter().flat_map(|ring| ring.chunks(1024)) {
            sieve.add(&nodes.iter().map(|node| node.sum as u32).collect::<Vec<_>>());
        }
        let nodes_a_task =
            (Fan::WIDEST / space.words.count(Gate::OPEN, reach).max(1)).max(1) as usize;
        let tasks = tree.rim().len().div_ceil(nodes_a_task) as u64;
        Some(NextLevel { sieve, reach, nodes_a_task, tasks, claimed: AtomicU64::new(0) })
    }
}

impl NextLevel {
    /// Does a round of the tasks. Returns whether any are left.
    fn go_on(&self, space: &Space, tree: &Tree, supervisor: &dyn Supervisor) -> bool {
        // Even a small level has several rounds, so that other searches can take a share.
        let round = space.tasks_a_round().min(self.tasks.div_ceil(8).max(2 * Space::LONE_TASKS));
        let first = self.claimed.fetch_add(round, Relaxed);
        let tasks = first..self.tasks.min(first + round);
        let helpers = if tasks.end > first + Space::LONE_TASKS { supervisor } else { &() };
        let hire = || (Cursor::new(tree, space), Fan::new(space));
        supervisor::share(helpers, tasks, hire, |(cursor, fan), task| {
            let first = task as usize * self.nodes_a_task;
            self.fill(
                space,
                tree,
                first..tree.rim().len().min(first + self.nodes_a_task),
                cursor,
                fan,
            );
            ControlFlow::Continue(())
        });
        first + round < self.tasks
    }

    /// Adds the positions beyond these nodes of the rim.
    fn fill(
        &self,
        space: &Space,
        tree: &Tree,
        nodes: Range<usize>,
        cursor: &mut Cursor<'_>,
        fan: &mut Fan<'_>,
    ) {
        let (Space { tracker, words, .. }, mut position) = (space, Vec::new());
        let widest = Fan::reach(words, self.reach);
        for (node, length) in
            nodes.flat_map(|node| (1..=self.reach).map(move |length| (node, length)))
        {
            let (start, stem) = (tree.rim()[node].branch.gate, length.saturating_sub(widest));
            for number in 0..words.count(start, stem) {
                cursor.position(node).clone_into(&mut position);
                let gate = words.nth(start, stem, number).fold(start, |_, branch| {
                    tracker.turn_in_place(&mut position, branch.turn);
                    branch.gate
                });
                fan.spread(&position, gate, length - stem);
                if fan.hashes.len() as u64 >= Fan::WIDEST {
                    self.sieve.add(&fan.hashes);
                    fan.hashes.clear();
                }
            }
        }
        self.sieve.add(&fan.hashes);
        fan.hashes.clear();
    }
}

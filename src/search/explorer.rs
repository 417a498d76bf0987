//! The search itself: ever longer sweeps, from some positions to some targets, with a table that
//! all of them share.

use std::sync::Arc;

use super::fan::Space;
use super::marks::Marks;
use super::reach::Reachability;
use super::supervisor::{Stopped, Supervisor};
use super::sweep::{Route, Sweep};
use super::table::{GoalTable, Growth, Levels};
use super::tracker::{Site, Tracker};
use super::turns::{TurnSet, too_little_memory};
use super::words::LONGEST;
use crate::model::{Error, Part};

/// A search with no longest length gives up after so many nodes of a 3x3x3, or as many of
/// another puzzle as take the same time. That is about a minute on one slow core.
const MOST_NODES: f64 = 8e8;

/// More solutions for one state would take too much memory.
const MOST_ROUTES: usize = 100_000;

pub struct Explorer {
    pub turns: TurnSet,
    pub(super) space: Space,
    table: GoalTable,
    reachability: Reachability,
    most_nodes: u64,
}

/// What to look for.
pub struct Quest<'a> {
    pub roots: &'a [Vec<Site>],
    /// Every route that is at most so much longer than the shortest; without it, only the first.
    pub slack: Option<usize>,
    pub longest: Option<usize>,
    pub accept: &'a (dyn Fn(&Route) -> bool + Sync),
}

impl Explorer {
    /// No route begins with a turn of `free_part`, since the caller tries those itself.
    pub fn new(
        turns: TurnSet,
        targets: &[Vec<u8>],
        free_part: Option<Part>,
        memory: u64,
    ) -> Result<Self, Error> {
        let short = || too_little_memory(turns.puzzle);
        let room = memory.saturating_sub(turns.bytes());
        let marks = Marks::new(turns.engine(), &turns.permutations);
        let tracker = Tracker::new(marks, &turns.permutations, targets, room).ok_or_else(short)?;
        let space = Space::new(tracker, turns.words(free_part), room).ok_or_else(short)?;
        let most_nodes = (MOST_NODES / space.weight()) as u64;
        let table = GoalTable::new(&space, room - space.bytes(), most_nodes).ok_or_else(short)?;
        let reachability = Reachability::new(&space.tracker);
        Ok(Self { turns, space, table, reachability, most_nodes })
    }

    #[cfg(test)]
    pub fn limit_nodes(&mut self, most_nodes: u64) {
        self.table = GoalTable::new(&self.space, u64::MAX, most_nodes).unwrap();
        self.most_nodes = most_nodes;
    }

    /// `None` if some piece lies where no turn can bring it home from, or the right way up.
    pub fn position(&self, pattern: &[u8]) -> Option<Vec<Site>> {
        self.space.tracker.position(pattern)
    }

    /// Whether `turns` bring `root` to a target before their end.
    pub fn passes_goal(&self, root: &[Site], turns: &[u16]) -> bool {
        let (tracker, mut position) = (&self.space.tracker, root.to_vec());
        turns.iter().any(|&turn| {
            let is_there = tracker.target_at(&position).is_some();
            tracker.turn_in_place(&mut position, turn);
            is_there
        })
    }

    /// The routes, shortest first, and then by their roots and their turns. None passes through
    /// a target.
    pub fn explore(
        &self,
        quest: &Quest<'_>,
        supervisor: &dyn Supervisor,
    ) -> Result<Vec<Route>, Error> {
        let mut roots: Vec<(usize, &[Site])> =
            quest.roots.iter().map(Vec::as_slice).enumerate().collect();
        let (mut routes, mut longest) = (Vec::new(), quest.longest.unwrap_or(usize::MAX));
        let words = &self.space.words;
        for length in 0.. {
            if length > longest || words.count(words.start, length) == 0 {
                break;
            }
            // A root that is at the goal has no longer route.
            if length == 1 {
                roots.retain(|(_, root)| self.space.tracker.target_at(root).is_none());
            }
            let levels = self.prepare(&mut roots, length, supervisor)?;
            // What a complete table lacks is out of reach, whatever its sieves let through.
            if levels.growth == Growth::Complete && length > levels.depth() && routes.is_empty() {
                roots.retain(|(_, root)| self.table.has(root));
            }
            if roots.is_empty() {
                break;
            }
            let wanted = quest.slack.map_or(1, |_| MOST_ROUTES + 1 - routes.len());
            let budget = quest
                .longest
                .map_or_else(|| self.nodes_left(&levels, roots.len(), length), |_| u64::MAX);
            let (space, accept) = (&self.space, quest.accept);
            let haul =
                Sweep { space, levels: &levels, roots: &roots, length, wanted, budget, accept }
                    .run(supervisor)?;
            self.table.charge(haul.nodes);
            let is_cut_short =
                haul.routes.len() < wanted && (haul.nodes > budget || length == LONGEST);
            routes.extend(haul.routes.into_iter().take(wanted));
            if is_cut_short {
                return Err(given_up(length, routes.first()));
            }
            if routes.len() > MOST_ROUTES {
                return Err(Error::limit(format!(
                    "there are more than {MOST_ROUTES} solutions of up to {length} moves"
                )));
            }
            if !routes.is_empty() {
                longest = longest.min(length.saturating_add(quest.slack.unwrap_or(0)));
            }
        }
        Ok(routes)
    }

    /// Grows the table as far as pays for a sweep of `length`. Once that is slow, it first drops
    /// the roots that are out of reach.
    fn prepare(
        &self,
        roots: &mut Vec<(usize, &[Site])>,
        length: usize,
        supervisor: &dyn Supervisor,
    ) -> Result<Arc<Levels>, Stopped> {
        let Self { turns, space, table, reachability, .. } = self;
        let mut is_sifted = false;
        loop {
            let levels = table.levels();
            // Before the last sweep that there can be, anything is worth trying.
            let nodes = if length == LONGEST {
                u64::MAX
            } else {
                Sweep::openings(space, roots.len(), length, levels.depth())
            };
            if !is_sifted && nodes > reachability.cost().min(table.patience) {
                roots.retain(|(_, root)| {
                    reachability.allows(&space.tracker, &turns.permutations, root)
                });
                is_sifted = true;
            } else if roots.is_empty()
                || length <= levels.depth()
                || !table.should_grow(&levels, nodes)
            {
                return Ok(levels);
            } else {
                table.grow(space, &levels, length, supervisor)?;
            }
        }
    }

    /// The shorter sweeps count for what they would have cost with the full table.
    fn nodes_left(&self, levels: &Levels, roots: usize, length: usize) -> u64 {
        let shorter = (0..length).filter(|_| levels.growth == Growth::Full);
        let openings =
            shorter.map(|length| Sweep::openings(&self.space, roots, length, levels.depth()));
        openings.fold(self.most_nodes, u64::saturating_sub)
    }
}

fn given_up(length: usize, shortest: Option<&Route>) -> Error {
    Error::limit(match shortest {
        None => format!("the search gave up at {length} moves; no solution has fewer"),
        Some(route) => format!(
            "the search gave up at {length} moves; the shortest solutions have {}",
            route.turns.len()
        ),
    })
}

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        Self::limit("the search was stopped")
    }
}

//! Iterative deepening from some positions to some targets, with a table that all searches share.

use std::sync::Arc;

use super::iteration::{Iteration, Path};
use super::normal_forms::LONGEST;
use super::reach::Reachability;
use super::space::Space;
use super::supervisor::{MOST_SOLUTIONS, Stopped, Supervisor, gave_up, too_many};
use super::table::{GoalTable, Growth, Levels};
use super::tracker::{Marks, Placement, Tracker};
use super::turns::{TurnSet, too_little_memory};
use crate::model::{Error, Part};

/// A search with no longest length gives up after so many nodes of a 3x3x3, or as many of
/// another puzzle as take the same time. That is about a minute on one slow core.
const MOST_NODES: f64 = 8e8;

pub struct Deepening {
    pub turns: TurnSet,
    pub(super) space: Space,
    table: GoalTable,
    reachability: Reachability,
    most_nodes: u64,
}

/// What to look for.
pub struct Query<'a> {
    pub roots: &'a [Vec<Placement>],
    /// Every path that is at most so much longer than the shortest; without it, only the first.
    pub slack: Option<usize>,
    pub longest: Option<usize>,
    pub accept: &'a (dyn Fn(&Path) -> bool + Sync),
}

impl Deepening {
    /// No path begins with a turn of `free_part`, since the caller tries those itself.
    pub fn new(
        turns: TurnSet,
        targets: &[Vec<u8>],
        free_part: Option<Part>,
        memory: u64,
    ) -> Result<Self, Error> {
        let short = || too_little_memory(turns.puzzle);
        let memory = memory.saturating_sub(turns.bytes());
        let marks = Marks::new(turns.engine(), &turns.permutations);
        let tracker =
            Tracker::new(marks, &turns.permutations, targets, memory).ok_or_else(short)?;
        let space = Space::new(tracker, turns.normal_forms(free_part), memory).ok_or_else(short)?;
        let most_nodes = (MOST_NODES / space.node_cost()) as u64;
        let table = GoalTable::new(&space, memory - space.bytes(), most_nodes).ok_or_else(short)?;
        let reachability = Reachability::new(&space.tracker);
        Ok(Self { turns, space, table, reachability, most_nodes })
    }

    #[cfg(test)]
    pub fn limit_nodes(&mut self, most_nodes: u64) {
        self.table = GoalTable::new(&self.space, u64::MAX, most_nodes).unwrap();
        self.most_nodes = most_nodes;
    }

    /// `None` if some piece lies where no turn can bring it home from, or the right way up.
    pub fn position(&self, pattern: &[u8]) -> Option<Vec<Placement>> {
        self.space.tracker.position(pattern)
    }

    /// Whether `turns` bring `root` to a target before their end.
    pub fn passes_goal(&self, root: &[Placement], turns: &[u16]) -> bool {
        let (tracker, mut position) = (&self.space.tracker, root.to_vec());
        turns.iter().any(|&turn| {
            let is_there = tracker.target_at(&position).is_some();
            tracker.turn_in_place(&mut position, turn);
            is_there
        })
    }

    /// The paths, shortest first, and then by their roots and their turns. None passes through
    /// a target.
    pub fn search(
        &self,
        query: &Query<'_>,
        supervisor: &dyn Supervisor,
    ) -> Result<Vec<Path>, Error> {
        let mut roots: Vec<(usize, &[Placement])> =
            query.roots.iter().map(Vec::as_slice).enumerate().collect();
        let (mut paths, mut longest) = (Vec::<Path>::new(), query.longest.unwrap_or(usize::MAX));
        let forms = &self.space.forms;
        for length in 0.. {
            if length > longest || forms.count(forms.start, length) == 0 {
                break;
            }
            // A root that is at the goal has no longer path.
            if length == 1 {
                roots.retain(|(_, root)| self.space.tracker.target_at(root).is_none());
            }
            let levels = self.prepare(&mut roots, length, supervisor)?;
            // What a complete table lacks is out of reach, whatever its filters let through.
            if levels.growth == Growth::Complete && length > levels.depth() && paths.is_empty() {
                roots.retain(|(_, root)| self.table.has(root));
            }
            if roots.is_empty() {
                break;
            }
            let wanted = query.slack.map_or(1, |_| MOST_SOLUTIONS + 1 - paths.len());
            let budget = query
                .longest
                .map_or_else(|| self.nodes_left(&levels, roots.len(), length), |_| u64::MAX);
            let (space, accept) = (&self.space, query.accept);
            let found =
                Iteration { space, levels: &levels, roots: &roots, length, wanted, budget, accept }
                    .run(supervisor)?;
            self.table.add_spent(found.nodes);
            let is_cut_short =
                found.paths.len() < wanted && (found.nodes > budget || length == LONGEST);
            paths.extend(found.paths.into_iter().take(wanted));
            if is_cut_short {
                return Err(gave_up(length, "moves", paths.first().map(|path| path.turns.len())));
            }
            if paths.len() > MOST_SOLUTIONS {
                return Err(too_many(length, "moves"));
            }
            if !paths.is_empty() {
                longest = longest.min(length.saturating_add(query.slack.unwrap_or(0)));
            }
        }
        Ok(paths)
    }

    /// Grows the table as far as pays for an iteration of `length`. Once that is slow, it first
    /// drops the roots that are out of reach.
    fn prepare(
        &self,
        roots: &mut Vec<(usize, &[Placement])>,
        length: usize,
        supervisor: &dyn Supervisor,
    ) -> Result<Arc<Levels>, Stopped> {
        let Self { turns, space, table, reachability, .. } = self;
        let mut is_pruned = false;
        loop {
            let levels = table.levels();
            // Before the last iteration that there can be, anything is worth trying.
            let nodes = if length == LONGEST {
                u64::MAX
            } else {
                Iteration::prefixes(space, roots.len(), length, levels.depth())
            };
            if !is_pruned && nodes > reachability.cost().min(table.most_unaided) {
                roots.retain(|(_, root)| {
                    reachability.allows(&space.tracker, &turns.permutations, root)
                });
                is_pruned = true;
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

    /// The iterations before count for what they would have cost with the full table.
    fn nodes_left(&self, levels: &Levels, roots: usize, length: usize) -> u64 {
        let shorter = (0..length).filter(|_| levels.growth == Growth::Full);
        let prefixes =
            shorter.map(|length| Iteration::prefixes(&self.space, roots, length, levels.depth()));
        prefixes.fold(self.most_nodes, u64::saturating_sub)
    }
}

//! Every position near the goal, exactly once each, found breadth first.

use super::fan::Space;
use super::keys::{self, SumSet};
use super::tracker::Site;
use super::words::{Branch, Gate};

/// A position, as the turn that first reached it. It is as small for any puzzle.
pub struct Node {
    pub sum: u64,
    /// Its place in the ring before; in the first ring, the number of its target.
    parent: u32,
    pub branch: Branch,
}

/// For each distance from the goal, the ring of positions at just that distance.
pub struct Tree {
    pub rings: Vec<Vec<Node>>,
    /// Whether many of the turns that made the rim led to positions that were known.
    pub has_repeats: bool,
}

impl Tree {
    pub fn new(space: &Space) -> Self {
        let mut seen = SumSet::default();
        let branch = Branch { turn: 0, gate: Gate::OPEN };
        let targets = (0..).zip(space.tracker.targets());
        let nodes = targets.map(|(parent, target)| Node {
            sum: keys::sum(target.iter().copied()),
            parent,
            branch,
        });
        Self {
            rings: vec![nodes.filter(|node| seen.insert(node.sum)).collect()],
            has_repeats: false,
        }
    }

    pub fn depth(&self) -> usize {
        self.rings.len() - 1
    }

    pub fn rim(&self) -> &[Node] {
        &self.rings[self.depth()]
    }

    pub fn nodes(&self) -> u64 {
        self.rings.iter().map(|ring| ring.len() as u64).sum()
    }

    pub fn has(&self, position: &[Site]) -> bool {
        let sum = keys::sum(position.iter().copied());
        self.rings.iter().flatten().any(|node| node.sum == sum)
    }

    pub fn bytes(&self) -> u64 {
        self.nodes() * size_of::<Node>() as u64
    }

    /// How many sequences of `length` turns lead on from the rim.
    pub fn beyond(&self, space: &Space, length: usize) -> u64 {
        self.rim()
            .iter()
            .map(|node| space.words.count(node.branch.gate, length))
            .fold(0, u64::saturating_add)
    }

    /// Adds a ring, which is empty once every position has been found. `false` if that might
    /// take more than `room` bytes.
    pub fn widen(&mut self, space: &Space, room: u64) -> bool {
        // Each turn can be undone, so a turn from the rim leads no further back than one ring.
        let near = &self.rings[self.depth().saturating_sub(1)..];
        let most_new = self.beyond(space, 1);
        let most_seen = most_new + near.iter().map(|ring| ring.len() as u64).sum::<u64>();
        // The set rounds its room up to a power of two, at nine bytes a place.
        let bytes =
            most_new * size_of::<Node>() as u64 + (most_seen * 8 / 7).next_power_of_two() * 9;
        let (mut ring, mut seen) = (Vec::new(), SumSet::default());
        if bytes > room.min(u32::MAX.into())
            || ring.try_reserve_exact(most_new as usize).is_err()
            || seen.try_reserve(most_seen as usize).is_err()
        {
            return false;
        }
        seen.extend(near.iter().flatten().map(|node| node.sum));
        let (mut cursor, mut next) = (Cursor::new(self, space), vec![0; space.tracker.width]);
        for (parent, node) in (0..).zip(self.rim()) {
            let position = cursor.position(parent as usize);
            for &branch in space.words.after(node.branch.gate) {
                space.tracker.turn(position, branch.turn, &mut next);
                ring.push(Node { sum: keys::sum(next.iter().copied()), parent, branch });
            }
        }
        ring.retain(|node| seen.insert(node.sum));
        self.has_repeats = (ring.len() as u64) < most_new - most_new / 8;
        ring.shrink_to_fit();
        self.rings.push(ring);
        true
    }
}

/// Works out the positions of the rim. Neighbours share most of the way there.
pub struct Cursor<'a> {
    tree: &'a Tree,
    space: &'a Space,
    /// For each ring, the node that was last worked out, and its position.
    known: Vec<(usize, Vec<Site>)>,
}

impl<'a> Cursor<'a> {
    pub fn new(tree: &'a Tree, space: &'a Space) -> Self {
        Self {
            tree,
            space,
            known: vec![(usize::MAX, vec![0; space.tracker.width]); tree.rings.len()],
        }
    }

    pub fn position(&mut self, node: usize) -> &[Site] {
        let depth = self.tree.depth();
        self.seek(depth, node);
        &self.known[depth].1
    }

    fn seek(&mut self, depth: usize, node: usize) {
        if std::mem::replace(&mut self.known[depth].0, node) == node {
            return;
        }
        let (Node { parent, branch, .. }, tracker) =
            (&self.tree.rings[depth][node], &self.space.tracker);
        if depth == 0 {
            return self.known[0].1.copy_from_slice(tracker.target(*parent as usize));
        }
        self.seek(depth - 1, *parent as usize);
        let (before, here) = self.known.split_at_mut(depth);
        tracker.turn(&before[depth - 1].1, branch.turn, &mut here[0].1);
    }
}

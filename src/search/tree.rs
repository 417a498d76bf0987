//! Every position near the goal, exactly once each, found breadth first.

use super::keys::{self, SumSet};
use super::normal_forms::{Branch, Context};
use super::space::Space;
use super::tracker::Placement;

/// A position, as the turn that first reached it. It is as small for any puzzle.
pub struct Node {
    pub sum: u64,
    /// Its place in the layer before; in the first layer, the number of its target.
    parent: u32,
    pub branch: Branch,
}

/// For each distance from the goal, the layer of positions at just that distance.
pub struct Tree {
    pub layers: Vec<Vec<Node>>,
    /// Whether many of the turns that made the frontier led to positions that were known.
    pub has_repeats: bool,
}

impl Tree {
    pub fn new(space: &Space) -> Self {
        let mut seen = SumSet::default();
        let branch = Branch { turn: 0, context: Context::EMPTY };
        let mut goals = Vec::new();
        for (parent, target) in (0..).zip(space.tracker.targets()) {
            let sum = keys::sum(target.iter().copied());
            goals.extend(seen.insert(sum).then_some(Node { sum, parent, branch }));
        }
        Self { layers: vec![goals], has_repeats: false }
    }

    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    pub fn frontier(&self) -> &[Node] {
        &self.layers[self.depth()]
    }

    pub fn nodes(&self) -> u64 {
        self.layers.iter().map(|layer| layer.len() as u64).sum()
    }

    pub fn has(&self, position: &[Placement]) -> bool {
        let sum = keys::sum(position.iter().copied());
        self.layers.iter().flatten().any(|node| node.sum == sum)
    }

    pub fn bytes(&self) -> u64 {
        self.nodes() * size_of::<Node>() as u64
    }

    /// How many sequences of `length` turns lead on from the frontier.
    pub fn beyond(&self, space: &Space, length: usize) -> u64 {
        let count = |node: &Node| space.forms.count(node.branch.context, length);
        self.frontier().iter().map(count).fold(0, u64::saturating_add)
    }

    /// Adds a layer, which is empty once every position has been found. `false` if that might
    /// take more than `memory` bytes.
    pub fn deepen(&mut self, space: &Space, memory: u64) -> bool {
        // Each turn can be undone, so a turn from the frontier leads no further back than one
        // layer.
        let near = &self.layers[self.depth().saturating_sub(1)..];
        let most_new = self.beyond(space, 1);
        let most_seen = most_new + near.iter().map(|layer| layer.len() as u64).sum::<u64>();
        // The set rounds its capacity up to a power of two, at nine bytes a place.
        let bytes =
            most_new * size_of::<Node>() as u64 + (most_seen * 8 / 7).next_power_of_two() * 9;
        let (mut layer, mut seen) = (Vec::new(), SumSet::default());
        if bytes > memory.min(u32::MAX.into())
            || layer.try_reserve_exact(most_new as usize).is_err()
            || seen.try_reserve(most_seen as usize).is_err()
        {
            return false;
        }
        seen.extend(near.iter().flatten().map(|node| node.sum));
        let (mut cursor, mut next) = (Cursor::new(self, space), vec![0; space.tracker.width]);
        for (parent, node) in (0..).zip(self.frontier()) {
            let position = cursor.position(parent as usize);
            for &branch in space.forms.after(node.branch.context) {
                space.tracker.turn(position, branch.turn, &mut next);
                layer.push(Node { sum: keys::sum(next.iter().copied()), parent, branch });
            }
        }
        layer.retain(|node| seen.insert(node.sum));
        self.has_repeats = (layer.len() as u64) < most_new - most_new / 8;
        layer.shrink_to_fit();
        self.layers.push(layer);
        true
    }
}

/// Works out the positions of the frontier. Neighbours share most of the way there.
pub struct Cursor<'a> {
    tree: &'a Tree,
    space: &'a Space,
    /// For each layer, the node that was last worked out, and its position.
    known: Vec<(usize, Vec<Placement>)>,
}

impl<'a> Cursor<'a> {
    pub fn new(tree: &'a Tree, space: &'a Space) -> Self {
        let known = vec![(usize::MAX, vec![0; space.tracker.width]); tree.layers.len()];
        Self { tree, space, known }
    }

    pub fn position(&mut self, node: usize) -> &[Placement] {
        let depth = self.tree.depth();
        self.seek(depth, node);
        &self.known[depth].1
    }

    fn seek(&mut self, depth: usize, node: usize) {
        if std::mem::replace(&mut self.known[depth].0, node) == node {
            return;
        }
        let (Node { parent, branch, .. }, tracker) =
            (&self.tree.layers[depth][node], &self.space.tracker);
        if depth == 0 {
            return self.known[0].1.copy_from_slice(tracker.target(*parent as usize));
        }
        self.seek(depth - 1, *parent as usize);
        let (before, here) = self.known.split_at_mut(depth);
        tracker.turn(&before[depth - 1].1, branch.turn, &mut here[0].1);
    }
}

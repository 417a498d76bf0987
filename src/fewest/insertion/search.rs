//! The search for insertions, one after another.
//!
//! Wherever an insertion stands, its effect can be carried back to the start of the skeleton. So
//! what remains to be done is one effect there, which is carried along from gap to gap. The last
//! insertion is looked up. For those before it, the shortest skeletons of each shape are kept.

use std::rc::Rc;

use super::algorithms::{Algorithms, first_parts};
use super::pieces::{ByEffect, Effect, Shape, TURNS};
use super::turns::{Algorithm, Axial, Gap, length};
use crate::model::Ordered;
use crate::search::Seen;

pub const MOST_INSERTIONS: usize = 3;

/// So many skeletons get a last insertion, and so many another one before it.
const MOST_FINISHED: usize = 4000;
const MOST_EXTENDED: usize = 120;

/// A skeleton, and how it came about.
pub struct Node {
    pub turns: Vec<Axial>,
    length: usize,
    /// What an insertion at its start would have to do.
    remaining: Effect,
    pub origin: Option<Origin>,
}

pub struct Origin {
    pub parent: Rc<Node>,
    /// The turns before the algorithm, with any set-up.
    pub before: Vec<Axial>,
    pub algorithm: Algorithm,
}

/// Different skeletons, the shortest that have been offered.
struct Shortest {
    nodes: Vec<Rc<Node>>,
    seen: Seen,
    /// No longer one is wanted.
    longest: usize,
    wanted: usize,
}

impl Shortest {
    fn new(longest: usize, wanted: usize) -> Self {
        Self { nodes: Vec::new(), seen: Seen::default(), longest, wanted }
    }

    /// Tries each of `algorithms` in a gap of `parent`.
    fn offer(&mut self, parent: &Rc<Node>, gap: &Gap, algorithms: &[Algorithm], remaining: Effect) {
        for &algorithm in algorithms {
            let length = gap.length_with(&algorithm);
            if length > self.longest {
                continue;
            }
            let turns = gap.filled(&algorithm);
            if !self.seen.is_new(&turns) {
                continue;
            }
            let origin =
                Some(Origin { parent: Rc::clone(parent), before: gap.before.clone(), algorithm });
            self.nodes.push(Rc::new(Node { turns, length, remaining, origin }));
            if remaining == Effect::NONE {
                self.longest = length;
            } else if self.nodes.len() >= 2 * self.wanted {
                self.trim();
                self.longest = self.nodes[self.wanted - 1].length.saturating_sub(1);
            }
        }
    }

    fn trim(&mut self) {
        self.nodes.order_by_key(|node| node.length);
        self.nodes.truncate(self.wanted);
    }
}

/// The shortest ways to finish `skeleton` that it finds.
pub fn search(skeleton: Vec<Axial>, remaining: Effect) -> Vec<Rc<Node>> {
    let root =
        Rc::new(Node { length: length(&skeleton), turns: skeleton, remaining, origin: None });
    if remaining == Effect::NONE {
        return vec![root];
    }
    let solved = Shortest::new(usize::MAX, usize::MAX);
    let mut search = Search { inserter: Inserter::default(), parts: ByEffect::default(), solved };
    search.run(&root);
    // A skeleton of very few moves may have no gap that a short algorithm suits.
    if search.solved.nodes.is_empty() {
        search.inserter.algorithms.sets_up = true;
        search.run(&root);
    }
    let Shortest { mut nodes, longest: best, .. } = search.solved;
    nodes.retain(|node| node.length == best);
    nodes
}

struct Search {
    inserter: Inserter,
    parts: ByEffect<Vec<(Effect, Effect)>>,
    solved: Shortest,
}

impl Search {
    fn run(&mut self, root: &Rc<Node>) {
        let all_set_ups: Vec<Axial> = [Axial::NONE].into_iter().chain(Axial::all()).collect();
        self.finish(root, Some(&all_set_ups));
        // Two insertions that each help can finish any smaller skeleton.
        let most = if root.remaining.shape().size() > 6 { MOST_INSERTIONS } else { 2 };
        let mut parents = vec![Rc::clone(root)];
        for left in (1..most).rev() {
            let by_shape = self.extend(&parents, left);
            let mut nodes: Vec<&Rc<Node>> = by_shape.iter().flatten().collect();
            nodes.order_by_key(|node| node.length);
            for node in nodes {
                // An insertion hardly ever makes a skeleton shorter.
                if node.length <= self.solved.longest {
                    self.finish(node, None);
                }
            }
            let each = MOST_EXTENDED.div_ceil(by_shape.len().max(1));
            parents = by_shape.into_iter().flat_map(|nodes| nodes.into_iter().take(each)).collect();
        }
    }

    /// Tries to solve `node` with one insertion.
    fn finish(&mut self, node: &Rc<Node>, set_ups: Option<&[Axial]>) {
        self.inserter.insert(node, (node.remaining, Effect::NONE), set_ups, &mut self.solved);
    }

    /// For each shape, the shortest skeletons that one insertion makes of `parents`, and that `left`
    /// more can finish.
    fn extend(&mut self, parents: &[Rc<Node>], left: usize) -> Vec<Vec<Rc<Node>>> {
        let Self { inserter, parts, solved } = self;
        let mut shapes: Vec<Shape> = Vec::new();
        for parent in parents {
            let parts =
                parts.entry(parent.remaining).or_insert_with(|| first_parts(&parent.remaining));
            for (_, rest) in parts.iter().filter(|(_, rest)| rest.shape().insertions() <= left) {
                if let Err(at) = shapes.binary_search(&rest.shape()) {
                    shapes.insert(at, rest.shape());
                }
            }
        }
        let wanted = MOST_FINISHED.div_ceil(shapes.len().max(1));
        let mut by_shape: Vec<_> =
            shapes.iter().map(|_| Shortest::new(solved.longest, wanted)).collect();
        for parent in parents.iter().filter(|parent| parent.length <= solved.longest) {
            for &(part, rest) in &parts[&parent.remaining] {
                if let Ok(at) = shapes.binary_search(&rest.shape()) {
                    inserter.insert(parent, (part, rest), None, &mut by_shape[at]);
                }
            }
        }
        by_shape.iter_mut().for_each(Shortest::trim);
        by_shape.into_iter().map(|shortest| shortest.nodes).collect()
    }
}

#[derive(Default)]
struct Inserter {
    algorithms: Algorithms,
    gap: Gap,
}

impl Inserter {
    /// Tries, in each gap of `node`, the algorithms that do `effect` at its start and leave `rest`.
    /// The usual set-ups only reach between two turns about one axis.
    fn insert(
        &mut self,
        node: &Rc<Node>,
        (mut effect, rest): (Effect, Effect),
        set_ups: Option<&[Axial]>,
        shortest: &mut Shortest,
    ) {
        let motions = &**TURNS;
        for at in 0..=node.turns.len() {
            let next = node.turns.get(at).copied().unwrap_or(Axial::NONE);
            let mut set_up = |turn: Axial| {
                let algorithms = self.algorithms.of(&effect.carried_by(&motions[turn.index()]));
                if !algorithms.is_empty() {
                    self.gap.open(&node.turns, at, turn);
                    shortest.offer(node, &self.gap, &algorithms, rest);
                }
            };
            set_ups.unwrap_or(&[Axial::NONE]).iter().copied().for_each(&mut set_up);
            if set_ups.is_none() {
                next.halves().filter(|&half| half != next).for_each(set_up);
            }
            effect = effect.carried_by(&motions[next.index()]);
        }
    }
}

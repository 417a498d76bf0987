//! The search for insertions, one after another.
//!
//! Wherever an insertion stands, its effect can be carried back to the start of the skeleton. So
//! what remains to be done is one effect there, which is carried along from gap to gap. The last
//! insertion is looked up. For those before it, the shortest skeletons of each shape are kept.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use super::algorithms::{Algorithms, first_parts};
use super::pieces::{ByEffect, Effect, Shape, TURNS};
use super::turns::{Algorithm, Axial, Gap, length};
use crate::model::Ordered;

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
    seen: HashSet<Vec<Axial>>,
    /// No longer one is wanted.
    longest: usize,
    wanted: usize,
}

impl Shortest {
    fn new(longest: usize, wanted: usize) -> Self {
        Self { nodes: Vec::new(), seen: HashSet::new(), longest, wanted }
    }

    /// Tries each of `algorithms` in a gap of `parent`.
    fn offer(&mut self, parent: &Rc<Node>, gap: &Gap, algorithms: &[Algorithm], remaining: Effect) {
        for &algorithm in algorithms {
            let length = gap.length_with(&algorithm);
            if length > self.longest {
                continue;
            }
            let turns = gap.filled(&algorithm);
            if !self.seen.insert(turns.clone()) {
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
    let mut search = Search {
        algorithms: Algorithms::default(),
        parts: ByEffect::default(),
        gap: Gap::default(),
        solved: Shortest::new(usize::MAX, usize::MAX),
    };
    search.run(&root);
    // A skeleton of very few moves may have no gap that a short algorithm suits.
    if search.solved.nodes.is_empty() {
        search.algorithms.sets_up = true;
        search.run(&root);
    }
    let Shortest { mut nodes, longest: best, .. } = search.solved;
    nodes.retain(|node| node.length == best);
    nodes
}

struct Search {
    algorithms: Algorithms,
    parts: ByEffect<Rc<[(Effect, Effect)]>>,
    gap: Gap,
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
        let Self { algorithms, gap, solved, .. } = self;
        each_gap(&node.turns, node.remaining, set_ups, |at, set_up, effect| {
            let algorithms = algorithms.of(effect);
            if !algorithms.is_empty() {
                gap.open(&node.turns, at, set_up);
                solved.offer(node, gap, &algorithms, Effect::NONE);
            }
        });
    }

    /// For each shape, the shortest skeletons that one insertion makes of `parents`, and that `left`
    /// more can finish.
    fn extend(&mut self, parents: &[Rc<Node>], left: usize) -> Vec<Vec<Rc<Node>>> {
        let Self { algorithms, parts, gap, solved } = self;
        let mut by_shape = BTreeMap::<Shape, Shortest>::new();
        for parent in parents {
            let parts = parts
                .entry(parent.remaining)
                .or_insert_with(|| first_parts(&parent.remaining).into());
            for (_, rest) in parts.iter().filter(|(_, rest)| rest.shape().insertions() <= left) {
                by_shape.entry(rest.shape()).or_insert_with(|| Shortest::new(solved.longest, 0));
            }
        }
        let wanted = MOST_FINISHED.div_ceil(by_shape.len().max(1));
        by_shape.values_mut().for_each(|shortest| shortest.wanted = wanted);
        for parent in parents.iter().filter(|parent| parent.length <= solved.longest) {
            for &(part, remaining) in parts[&parent.remaining].iter() {
                let Some(shortest) = by_shape.get_mut(&remaining.shape()) else { continue };
                each_gap(&parent.turns, part, None, |at, set_up, effect| {
                    let algorithms = algorithms.of(effect);
                    if !algorithms.is_empty() {
                        gap.open(&parent.turns, at, set_up);
                        shortest.offer(parent, gap, &algorithms, remaining);
                    }
                });
            }
        }
        by_shape.values_mut().for_each(Shortest::trim);
        by_shape.into_values().map(|shortest| shortest.nodes).collect()
    }
}

/// Visits each place between the turns, with a set-up there, and with what `effect` at the start
/// becomes after that. The usual set-ups only reach between two turns about one axis.
fn each_gap(
    turns: &[Axial],
    mut effect: Effect,
    set_ups: Option<&[Axial]>,
    mut visit: impl FnMut(usize, Axial, &Effect),
) {
    let motions = &**TURNS;
    for at in 0..=turns.len() {
        let next = turns.get(at).copied().unwrap_or(Axial::NONE);
        let mut set_up = |turn: Axial| visit(at, turn, &effect.carried_by(&motions[turn.index()]));
        match set_ups {
            Some(all) => all.iter().copied().for_each(set_up),
            None => {
                set_up(Axial::NONE);
                next.halves().filter(|&half| half != next).for_each(set_up);
            }
        }
        effect = effect.carried_by(&motions[next.index()]);
    }
}

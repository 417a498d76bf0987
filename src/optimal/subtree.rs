//! Finds every way to solve one cube in exactly so many turns, on one thread.
//!
//! If a solution of `n` turns ends on some axis, the cube's pattern along that axis is solved
//! within `n - 1`. If it begins on some axis, the same holds for the inverse of the cube. So one
//! question to the table rules out all the steps on an axis, at one end or the other.
//!
//! All the nodes that have the same number of turns left are taken together, so that many
//! questions are asked at once.

use std::{array, mem};

use super::pattern::pieces;
use super::questions::Questions;
use super::steps::{ALL_AXES, Axes, DOUBLES, PER_AXIS, SINGLES, Step, Steps};
use super::table::{Table, Word};
use crate::simd::{self, Mover, Moving, Pairs, Pieces};
use crate::solver::cube3::Cubies;

/// A position that the table has let through.
struct Parent {
    cube: Pieces,
    inverse: Pieces,
}

/// A step from a parent. Most are ruled out without ever being made.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Node {
    parent: u32,
    step: u8,
    /// For each [`End`] of the rest of a solution, the axes that it may be on.
    axes: [Axes; 2],
}

#[derive(Clone, Copy)]
enum End {
    First,
    Last,
}

/// The nodes with some number of turns left. Each stands for a *group* of them: all the steps of one
/// face, or of both, that its parent can make on its axis.
#[derive(Default)]
struct Groups {
    singles: Vec<Node>,
    doubles: Vec<Node>,
}

pub struct Subtree<'a> {
    table: &'a Table,
    /// Each parent's own node is at the same place in `origins`. The first is the root.
    parents: Vec<Parent>,
    origins: Vec<Node>,
    /// By the number of turns left.
    waiting: Vec<Groups>,
    /// Those that are being worked on.
    nodes: Vec<Node>,
    questions: Questions<'a>,
    length: usize,
    /// The steps of each solution.
    found: Vec<Vec<u8>>,
}

impl<'a> Subtree<'a> {
    pub fn new(table: &'a Table) -> Self {
        let (parents, origins, waiting, nodes, found) = Default::default();
        let questions = Questions::new();
        Self { table, parents, origins, waiting, nodes, questions, length: 0, found }
    }

    /// The solutions that begin on one of `axes`.
    pub fn solve(&mut self, cube: &Cubies, axes: Axes, length: usize) -> Vec<Vec<u8>> {
        let root = Node { parent: 0, step: Steps::NONE, axes: [axes, ALL_AXES] };
        self.parents.clear();
        self.parents.push(Parent { cube: pieces(cube), inverse: pieces(&cube.inverse()) });
        self.origins.clear();
        self.origins.push(root);
        self.nodes.push(root);
        self.length = length;
        self.waiting.resize_with(self.waiting.len().max(length + 1), Groups::default);
        simd::with_mover(&mut *self);
        mem::take(&mut self.found)
    }

    /// Adds the members of `groups` to the nodes, but for those that a filter rules out at `end`.
    #[inline(always)]
    fn take_members<const SIZE: usize>(
        &mut self,
        mover: impl Mover,
        groups: &[Node],
        filter: Option<&'a [Word]>,
        end: End,
    ) {
        let member = |group: Node, at: usize| Node { step: group.step + at as u8, ..group };
        let Some(filter) = filter else {
            for &group in groups {
                self.nodes.extend(array::from_fn::<_, SIZE, _>(|at| member(group, at)));
            }
            return;
        };
        let steps = Steps::get();
        for group in groups {
            let members = &steps.all[group.step.into()..][..SIZE];
            for axis in each(group.axes[end as usize]) {
                let view = View::new(mover, steps, &self.parents[group.parent as usize], end, axis);
                let mut seen = [Pairs::default(); SIZE];
                for at in 0..SIZE {
                    seen[at] = view.after(mover, &members[at]);
                }
                self.questions.ask(mover, filter, seen);
            }
        }
        let mut answers = self.questions.answers(mover, filter).as_chunks::<SIZE>().0.iter();
        let mut kept = self.nodes.len();
        self.nodes.resize(kept + SIZE * groups.len(), Node::default());
        let nodes = &mut self.nodes[..];
        for &group in groups {
            let mut allowed = [0; SIZE];
            for axis in each(group.axes[end as usize]) {
                let answers = answers.next().expect("each question has its answer");
                for at in 0..SIZE {
                    allowed[at] |= u8::from(answers[at]) << axis;
                }
            }
            for at in 0..SIZE {
                nodes[kept] = member(group, at);
                nodes[kept].axes[end as usize] = allowed[at];
                kept += usize::from(allowed[at] != 0);
            }
        }
        self.nodes.truncate(kept);
    }

    /// Takes from each node the axes that a filter rules out at `end`, and drops those with none.
    #[inline(always)]
    fn narrow(&mut self, mover: impl Mover, filter: Option<&'a [Word]>, end: End) {
        let Some(filter) = filter.filter(|_| !self.nodes.is_empty()) else { return };
        let steps = Steps::get();
        for node in &self.nodes {
            for axis in each(node.axes[end as usize]) {
                let view = View::new(mover, steps, &self.parents[node.parent as usize], end, axis);
                self.questions.ask(mover, filter, [view.after(mover, steps.at(node.step))]);
            }
        }
        let (mut answers, mut kept) = (self.questions.answers(mover, filter).iter(), 0);
        let nodes = &mut self.nodes[..];
        for at in 0..nodes.len() {
            let (node, mut allowed) = (nodes[at], 0);
            for axis in each(node.axes[end as usize]) {
                allowed |= u8::from(*answers.next().expect("each question has its answer")) << axis;
            }
            nodes[kept] = node;
            nodes[kept].axes[end as usize] = allowed;
            kept += usize::from(allowed != 0);
        }
        self.nodes.truncate(kept);
    }

    /// Makes parents of the nodes, and gives them their groups.
    #[inline(always)]
    fn expand(&mut self, mover: impl Mover, left: usize) {
        let steps = Steps::get();
        for node in &mut self.nodes {
            let (from, step) = (&self.parents[node.parent as usize], steps.at(node.step));
            let made = Parent {
                cube: mover.then(&from.cube, &step.effect),
                inverse: mover.then(&step.undo, &from.inverse),
            };
            self.origins.push(*node);
            *node = Node { parent: self.parents.len() as u32, step: Steps::NONE, ..*node };
            self.parents.push(made);
        }
        add_groups(&mut self.waiting[left - 1].singles, &self.nodes, 0);
        if let Some(after) = left.checked_sub(2) {
            self.narrow(mover, self.table.filter(after), End::First);
            add_groups(&mut self.waiting[after].doubles, &self.nodes, SINGLES);
        }
        self.nodes.clear();
    }

    fn path(&self, mut node: Node) -> Vec<u8> {
        let mut path = Vec::new();
        while node.step != Steps::NONE {
            path.push(node.step);
            node = self.origins[node.parent as usize];
        }
        path.reverse();
        path
    }
}

impl Moving for &mut Subtree<'_> {
    #[inline(always)]
    fn run(self, mover: impl Mover) {
        for left in (0..=self.length).rev() {
            let filter = left.checked_sub(1).and_then(|distance| self.table.filter(distance));
            // The end that has fewer axes left goes first.
            let is_first_look = left > self.table.depth();
            let [one, other] =
                if is_first_look { [End::First, End::Last] } else { [End::Last, End::First] };
            let mut groups = mem::take(&mut self.waiting[left]);
            if !groups.singles.is_empty() {
                self.take_members::<SINGLES>(mover, &groups.singles, filter, one);
            }
            if !groups.doubles.is_empty() {
                self.take_members::<DOUBLES>(mover, &groups.doubles, filter, one);
            }
            groups.singles.clear();
            groups.doubles.clear();
            self.waiting[left] = groups;
            self.narrow(mover, filter, other);
            if left > 0 {
                self.expand(mover, left);
            }
        }
        while let Some(node) = self.nodes.pop() {
            if self.parents[node.parent as usize].cube == Steps::get().at(node.step).undo {
                self.found.push(self.path(node));
            }
        }
    }
}

/// Adds a group for each axis that `parents` allow. It begins with the step at `first` there.
#[inline]
fn add_groups(groups: &mut Vec<Node>, parents: &[Node], first: usize) {
    for &Node { parent, axes: [next, last], .. } in parents {
        for axis in each(next) {
            let step = (axis * PER_AXIS + first) as u8;
            groups.push(Node { parent, step, axes: [ALL_AXES & !(1 << axis), last] });
        }
    }
}

#[inline(always)]
fn each(mut axes: Axes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (axes != 0).then(|| axes.trailing_zeros().min(2) as usize);
        axes &= axes.wrapping_sub(1);
        lowest
    })
}

/// A parent as it is seen from one end of a solution, along one axis.
struct View {
    pieces: Pieces,
    end: End,
    axis: usize,
}

impl View {
    #[inline(always)]
    fn new(mover: impl Mover, steps: &Steps, parent: &Parent, end: End, axis: usize) -> Self {
        let plain = steps.at(Steps::NONE);
        let pieces = match end {
            End::First => mover.then(&parent.inverse, &plain.effect_upright[axis]),
            End::Last => mover.then(&plain.marked_undo[axis], &parent.cube),
        };
        Self { pieces, end, axis }
    }

    /// The pattern, once the parent has made `step`.
    #[inline(always)]
    fn after(&self, mover: impl Mover, step: &Step) -> Pairs {
        mover.pairs(&match self.end {
            End::First => mover.then(&step.marked_undo[self.axis], &self.pieces),
            End::Last => mover.then(&self.pieces, &step.effect_upright[self.axis]),
        })
    }
}

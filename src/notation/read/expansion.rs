//! Expanding brackets: a short program that turns the written moves into the full list.

use crate::model::{Move, Span};

/// What to do to the expansion so far, from its `start` to its end.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// A negative number repeats the inverse. Never 0.
    Repeat(i32),
    /// `A B` to `A B A' B'`; B starts at `split`.
    Commutator { split: u32 },
    /// `A B` to `A B A'`; B starts at `split`.
    Conjugate { split: u32 },
    /// `a B` to `a B a2 B' a`.
    Slash,
    /// Set aside for the end, where it comes inverted.
    Defer,
    /// Leave out the written moves up to this one: they are repeated 0 times.
    Skip { to: u32 },
}

#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    /// How many written moves come before this step.
    pub written: u32,
    pub start: u32,
    pub action: Action,
}

/// No step shortens the result, so the memory needed is that of the final length.
#[derive(Clone, Debug, Default)]
pub struct Expansion {
    pub steps: Vec<Instruction>,
}

/// Moves expand; so do their places and their times.
pub trait Expandable: Copy {
    fn times(self, factor: i32) -> Self;
}

impl Expandable for Move {
    fn times(self, factor: i32) -> Self {
        Self::new(self.part, self.amount * factor)
    }
}

impl Expandable for Span {
    fn times(self, _: i32) -> Self {
        self
    }
}

impl Expandable for Option<f64> {
    fn times(self, _: i32) -> Self {
        self
    }
}

impl Expansion {
    pub fn is_plain(&self) -> bool {
        self.steps.is_empty()
    }

    /// Fills the empty `out`. `deferred` is scratch space.
    #[inline(never)]
    pub fn run<T: Expandable>(&self, written: &[T], out: &mut Vec<T>, deferred: &mut Vec<T>) {
        let mut copied = 0;
        for step in &self.steps {
            if copied < step.written as usize {
                out.extend_from_slice(&written[copied..step.written as usize]);
                copied = step.written as usize;
            }
            let (start, end) = (step.start as usize, out.len());
            match step.action {
                Action::Repeat(times) => {
                    if times < 0 {
                        invert(&mut out[start..]);
                    }
                    for _ in 1..times.abs() {
                        out.extend_from_within(start..end);
                    }
                }
                Action::Commutator { split } => {
                    append_inverse(out, start, split as usize);
                    append_inverse(out, split as usize, end);
                }
                Action::Conjugate { split } => append_inverse(out, start, split as usize),
                Action::Slash => {
                    out.push(out[start].times(2));
                    append_inverse(out, start + 1, end);
                    out.push(out[start]);
                }
                Action::Defer => deferred.extend(out.drain(start..)),
                Action::Skip { to } => copied = to as usize,
            }
        }
        if copied < written.len() {
            out.extend_from_slice(&written[copied..]);
        }
        while let Some(item) = deferred.pop() {
            out.push(item.times(-1));
        }
    }
}

fn invert<T: Expandable>(items: &mut [T]) {
    items.reverse();
    for item in items {
        *item = item.times(-1);
    }
}

fn append_inverse<T: Expandable>(items: &mut Vec<T>, start: usize, end: usize) {
    for at in (start..end).rev() {
        items.push(items[at].times(-1));
    }
}

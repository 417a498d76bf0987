//! The sequences that a search tries: exactly those in normal form, counted and numbered.

use std::collections::HashMap;

/// No search goes deeper than this.
pub const LONGEST: usize = 120;

/// A turn, by its number, and what may come after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub turn: u16,
    pub gate: Gate,
}

/// All that matters about the turns so far: which parts may turn next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate(u16);

impl Gate {
    /// Before the first turn.
    pub const OPEN: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

pub struct Words {
    branches: Vec<Vec<Branch>>,
    /// For each length and gate, how many sequences follow, or `u64::MAX` if more.
    counts: Vec<Vec<u64>>,
    /// Where a search begins: the part that is free before it is barred.
    pub start: Gate,
}

impl Words {
    /// Builds the automaton that accepts the normal forms, as a graph of gates.
    ///
    /// `parts` has the part of each turn, numbered in the order of the normal form.
    pub fn new(
        parts: &[usize],
        commute: impl Fn(usize, usize) -> bool,
        free_part: Option<usize>,
    ) -> Self {
        let all_parts = 0..parts.last().map_or(0, |last| last + 1);
        // A gate is a set of barred parts. They are numbered as they are reached.
        let mut barred = vec![Vec::new()];
        barred.extend(free_part.map(|part| vec![part]));
        let start = Gate(barred.len() as u16 - 1);
        let mut numbers: HashMap<Vec<usize>, u16> = barred.iter().cloned().zip(0..).collect();
        let mut branches: Vec<Vec<Branch>> = Vec::new();
        while let Some(before) = barred.get(branches.len()).cloned() {
            let was_barred = |part: usize| before.binary_search(&part).is_ok();
            let mut gate_after = |part: usize| {
                // A barred part stays so while it could be moved back past the new turn.
                let is_barred = |&next: &usize| {
                    next == part || commute(part, next) && (next < part || was_barred(next))
                };
                let after: Vec<usize> = all_parts.clone().filter(is_barred).collect();
                Gate(*numbers.entry(after).or_insert_with_key(|after| {
                    barred.push(after.clone());
                    barred.len() as u16 - 1
                }))
            };
            let gates: Vec<Option<Gate>> = all_parts
                .clone()
                .map(|part| (!was_barred(part)).then(|| gate_after(part)))
                .collect();
            let branch = |(turn, &part): (u16, &usize)| Some(Branch { turn, gate: gates[part]? });
            branches.push((0..).zip(parts).filter_map(branch).collect());
        }
        let mut counts = vec![vec![1_u64; branches.len()]];
        for length in 0..LONGEST {
            let count = |branch: &Branch| counts[length][branch.gate.index()];
            let longer = branches
                .iter()
                .map(|branches| branches.iter().map(count).fold(0, u64::saturating_add));
            counts.push(longer.collect());
        }
        Self { branches, counts, start }
    }

    pub fn gates(&self) -> impl Iterator<Item = Gate> + use<> {
        (0..self.branches.len() as u16).map(Gate)
    }

    /// Whether these turns may come next.
    pub fn allows(&self, gate: Gate, turns: &[u16]) -> bool {
        let through = |gate: Gate, turn: &u16| {
            let branches = self.after(gate);
            Some(branches[branches.binary_search_by_key(turn, |branch| branch.turn).ok()?].gate)
        };
        turns.iter().try_fold(gate, through).is_some()
    }

    /// The turns that may come next, in order.
    pub fn after(&self, gate: Gate) -> &[Branch] {
        &self.branches[gate.index()]
    }

    /// How many sequences of `length` turns may come next.
    pub fn count(&self, gate: Gate, length: usize) -> u64 {
        self.counts[length][gate.index()]
    }

    /// The sequence that has this `number` among those that [`Self::count`] counts.
    pub fn nth(
        &self,
        mut gate: Gate,
        length: usize,
        mut number: u64,
    ) -> impl Iterator<Item = Branch> {
        (0..length).rev().map_while(move |rest| {
            let branch = *self.after(gate).iter().find(|branch| {
                let skipped = number.checked_sub(self.count(branch.gate, rest));
                skipped.inspect(|&left| number = left).is_none()
            })?;
            gate = branch.gate;
            Some(branch)
        })
    }
}

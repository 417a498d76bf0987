//! The sequences that a search tries: exactly those in normal form, counted and numbered.

use std::collections::HashMap;

/// No search goes deeper than this.
pub const LONGEST: usize = 120;

/// A turn, by its number, and what may come after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub turn: u16,
    pub context: Context,
}

/// All that matters about the turns so far: which parts may turn next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Context(u16);

impl Context {
    /// Before the first turn.
    pub const EMPTY: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

pub struct NormalForms {
    branches: Vec<Vec<Branch>>,
    /// For each length and context, how many sequences follow, or `u64::MAX` if more.
    counts: Vec<Vec<u64>>,
    /// Where a search begins: the part that is free before it is barred.
    pub start: Context,
}

impl NormalForms {
    /// Builds the automaton that accepts the normal forms, as a graph of contexts.
    ///
    /// `parts` has the part of each turn, numbered in the order of the normal form.
    pub fn new(
        parts: &[usize],
        commute: impl Fn(usize, usize) -> bool,
        free_part: Option<usize>,
    ) -> Self {
        let all_parts = 0..parts.last().map_or(0, |last| last + 1);
        // A context is a set of barred parts. They are numbered as they are reached.
        let mut barred = vec![Vec::new()];
        barred.extend(free_part.map(|part| vec![part]));
        let start = Context(barred.len() as u16 - 1);
        let mut numbers: HashMap<Vec<usize>, u16> = barred.iter().cloned().zip(0..).collect();
        let mut branches: Vec<Vec<Branch>> = Vec::new();
        while let Some(before) = barred.get(branches.len()).cloned() {
            let was_barred = |part: usize| before.binary_search(&part).is_ok();
            let mut context_after = |part: usize| {
                // A barred part stays so while it could be moved back past the new turn.
                let is_barred = |&next: &usize| {
                    next == part || commute(part, next) && (next < part || was_barred(next))
                };
                let after: Vec<usize> = all_parts.clone().filter(is_barred).collect();
                Context(*numbers.entry(after).or_insert_with_key(|after| {
                    barred.push(after.clone());
                    barred.len() as u16 - 1
                }))
            };
            let contexts: Vec<Option<Context>> = all_parts
                .clone()
                .map(|part| (!was_barred(part)).then(|| context_after(part)))
                .collect();
            let branch =
                |(turn, &part): (u16, &usize)| Some(Branch { turn, context: contexts[part]? });
            branches.push((0..).zip(parts).filter_map(branch).collect());
        }
        let mut counts = vec![vec![1_u64; branches.len()]];
        for length in 0..LONGEST {
            let count = |branch: &Branch| counts[length][branch.context.index()];
            let longer = branches
                .iter()
                .map(|branches| branches.iter().map(count).fold(0, u64::saturating_add));
            counts.push(longer.collect());
        }
        Self { branches, counts, start }
    }

    pub fn contexts(&self) -> impl Iterator<Item = Context> + use<> {
        (0..self.branches.len() as u16).map(Context)
    }

    /// Whether these turns may come next.
    pub fn allows(&self, context: Context, turns: &[u16]) -> bool {
        let through = |context: Context, turn: &u16| {
            let branches = self.after(context);
            Some(branches[branches.binary_search_by_key(turn, |branch| branch.turn).ok()?].context)
        };
        turns.iter().try_fold(context, through).is_some()
    }

    /// The turns that may come next, in order.
    pub fn after(&self, context: Context) -> &[Branch] {
        &self.branches[context.index()]
    }

    /// How many sequences of `length` turns may come next.
    pub fn count(&self, context: Context, length: usize) -> u64 {
        self.counts[length][context.index()]
    }

    /// The sequence that has this `number` among those that [`Self::count`] counts.
    pub fn nth(
        &self,
        mut context: Context,
        length: usize,
        mut number: u64,
    ) -> impl Iterator<Item = Branch> {
        (0..length).rev().map_while(move |rest| {
            let branch = *self.after(context).iter().find(|branch| {
                let skipped = number.checked_sub(self.count(branch.context, rest));
                skipped.inspect(|&left| number = left).is_none()
            })?;
            context = branch.context;
            Some(branch)
        })
    }
}

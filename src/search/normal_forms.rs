//! The sequences that a search tries: exactly those in normal form, counted and numbered.

use super::keys::{self, SumMap};

/// No search goes deeper than this.
pub const LONGEST: usize = 120;

/// A turn, by its number, and what may come after it.
#[derive(Clone, Copy)]
pub struct Branch {
    pub turn: u16,
    pub context: Context,
}

/// All that matters about the turns so far: which parts may turn next.
#[derive(Clone, Copy)]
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
        commute: &dyn Fn(usize, usize) -> bool,
        free_part: Option<usize>,
    ) -> Self {
        let part_count = parts.last().map_or(0, |last| last + 1);
        // A context is a set of barred parts. They are numbered as they are reached.
        let (mut barred, mut numbers) = (Vec::new(), SumMap::default());
        let mut context_of = |set: Vec<usize>, barred: &mut Vec<Vec<usize>>| {
            let sum = keys::sum(set.iter().map(|&part| part as u32));
            let number = *numbers.entry(sum).or_insert(barred.len());
            barred.extend((number == barred.len()).then_some(set));
            Context(number as u16)
        };
        context_of(Vec::new(), &mut barred);
        let start = context_of(Vec::from_iter(free_part), &mut barred);
        let mut branches: Vec<Vec<Branch>> = Vec::new();
        while let Some(before) = barred.get(branches.len()).cloned() {
            let was_barred = |part: usize| before.binary_search(&part).is_ok();
            let mut own = Vec::new();
            for part in (0..part_count).filter(|&part| !was_barred(part)) {
                // A barred part stays so while it could be moved back past the new turn.
                let is_barred = |&next: &usize| {
                    next == part || commute(part, next) && (next < part || was_barred(next))
                };
                let context = context_of((0..part_count).filter(is_barred).collect(), &mut barred);
                let turns =
                    parts.partition_point(|&it| it < part)..parts.partition_point(|&it| it <= part);
                own.extend(turns.map(|turn| Branch { turn: turn as u16, context }));
            }
            branches.push(own);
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

//! The hashes of everything a few turns from a position. Nearly all of the time goes here, both
//! while a table is filled and while it is searched.

use std::ops::Range;

use super::keys::key;
use super::normal_forms::{Context, NormalForms};
use super::tracker::{Placement, Tracker};

/// What is searched: the positions, and the sequences that lead from one to another.
pub struct Space {
    pub tracker: Tracker,
    pub forms: NormalForms,
    /// One of a single turn, and then the longest that stays in a processor's own cache.
    suffix_tables: Vec<SuffixTable>,
}

impl Space {
    /// A task is about one [`HashBatch`]. So few of them are not worth a thread.
    pub const SERIAL_TASKS: u64 = 32;

    /// `None` if it would take more than `memory` bytes.
    pub fn new(tracker: Tracker, forms: NormalForms, memory: u64) -> Option<Self> {
        const CACHE: u64 = 600_000;
        let bytes = |length| SuffixTable::bytes(&tracker, &forms, length);
        let memory = memory.checked_sub(tracker.bytes())?.checked_sub(bytes(1))?;
        let fits = |&length: &usize| {
            bytes(length) <= CACHE.min(memory / 8)
                && (1..=512).contains(&forms.count(Context::EMPTY, length))
        };
        let lengths = [1].into_iter().chain((2..=5).take_while(fits).last());
        let suffix_tables =
            lengths.map(|length| SuffixTable::new(&tracker, &forms, length)).collect();
        Some(Self { tracker, forms, suffix_tables })
    }

    pub fn bytes(&self) -> u64 {
        let bytes = |it: &SuffixTable| SuffixTable::bytes(&self.tracker, &self.forms, it.length);
        self.tracker.bytes() + self.suffix_tables.iter().map(bytes).sum::<u64>()
    }

    /// About how long a node takes, where 1 is a 3x3x3's.
    pub fn node_cost(&self) -> f64 {
        // A look-up takes as long as adding the rows of so many pieces, if those are in the cache.
        const LOOK_UP: f64 = 100.0;
        let slowness = if self.suffix_tables.len() > 1 { 1.0 } else { 4.0 };
        (LOOK_UP + slowness * self.tracker.width as f64) / (LOOK_UP + 20.0)
    }

    /// How many tasks take about a tenth of a second. Progress is reported between rounds.
    pub fn tasks_a_round(&self) -> u64 {
        (8192.0 / self.node_cost()).ceil() as u64
    }
}

/// One thread's buffers.
pub struct HashBatch<'a> {
    space: &'a Space,
    positions: Vec<Placement>,
    pub hashes: Vec<u32>,
}

impl<'a> HashBatch<'a> {
    /// So many hashes stay in the fastest cache, and are enough to keep memory busy.
    pub const LARGEST: u64 = 4096;

    pub fn new(space: &'a Space) -> Self {
        Self { space, positions: Vec::new(), hashes: Vec::new() }
    }

    /// How many of the last of `length` turns go into one batch.
    pub fn suffix_length(forms: &NormalForms, length: usize) -> usize {
        let fits =
            |&turns: &usize| turns == 1 || forms.count(Context::EMPTY, turns) <= Self::LARGEST;
        (1..=length).take_while(fits).count()
    }

    /// Appends to `hashes` the hash after each sequence of `length` turns, which is at least 1,
    /// in the order of [`NormalForms::nth`].
    pub fn add(&mut self, position: &[Placement], context: Context, length: usize) {
        let Self { space, positions, hashes } = self;
        positions.resize(positions.len().max(position.len() * length), 0);
        add_hashes(space, position, context, length, positions, hashes);
    }
}

fn add_hashes(
    space: &Space,
    position: &[Placement],
    context: Context,
    length: usize,
    spare: &mut [Placement],
    hashes: &mut Vec<u32>,
) {
    if let Some(table) = space.suffix_tables.iter().find(|table| table.length == length) {
        return table.hash_suffixes(position, context, hashes);
    }
    let (next, spare) = spare.split_at_mut(position.len());
    for branch in space.forms.after(context) {
        space.tracker.turn(position, branch.turn, next);
        add_hashes(space, next, branch.context, length - 1, spare, hashes);
    }
}

/// So many sums fit in any processor's vector registers.
const LANES: usize = 32;

/// Part of a row. Being aligned, it is added straight from memory.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct HashGroup([u32; LANES]);

/// The hashes after every sequence of a few turns, without making the turns.
///
/// A position's hash is the sum of its placements' keys. So a row for each placement, of its key
/// after each sequence, gives them all by adding vectors.
struct SuffixTable {
    /// How many turns it makes.
    length: usize,
    placements: usize,
    /// The first part of each placement's row, then the second of each, and so on.
    rows: Vec<HashGroup>,
    /// For each context, the sequences that may follow it, among those that may begin a normal
    /// form.
    runs: Vec<Vec<Range<usize>>>,
}

impl SuffixTable {
    fn bytes(tracker: &Tracker, forms: &NormalForms, length: usize) -> u64 {
        let parts = forms.count(Context::EMPTY, length).div_ceil(LANES as u64);
        parts.saturating_mul((tracker.placements().max(1) * size_of::<HashGroup>()) as u64)
    }

    fn new(tracker: &Tracker, forms: &NormalForms, length: usize) -> Self {
        let (placements, count) =
            (tracker.placements(), forms.count(Context::EMPTY, length) as usize);
        let keys: Vec<u32> =
            (0..placements as u64).map(|placement| key(placement) as u32).collect();
        let mut rows = vec![HashGroup([0; LANES]); count.div_ceil(LANES) * placements];
        let mut runs: Vec<Vec<Range<usize>>> = forms.contexts().map(|_| Vec::new()).collect();
        for number in 0..count {
            let branches = forms.nth(Context::EMPTY, length, number as u64);
            let turns: Vec<u16> = branches.map(|branch| branch.turn).collect();
            let mut moved: Vec<Placement> = (0..placements as Placement).collect();
            turns.iter().for_each(|&turn| tracker.turn_in_place(&mut moved, turn));
            for (part, placement) in rows[number / LANES * placements..].iter_mut().zip(moved) {
                part.0[number % LANES] = keys[placement as usize];
            }
            for context in forms.contexts().filter(|&context| forms.allows(context, &turns)) {
                let runs = &mut runs[context.index()];
                match runs.last_mut() {
                    Some(run) if run.end == number => run.end += 1,
                    _ => runs.push(number..number + 1),
                }
            }
        }
        Self { length, placements, rows, runs }
    }

    /// Appends the low half of the [`sum`](super::keys::sum) of the position after each sequence
    /// that may follow `context`, in the order of [`NormalForms::nth`].
    fn hash_suffixes(&self, position: &[Placement], context: Context, hashes: &mut Vec<u32>) {
        let (mut summed, mut sums) = (usize::MAX, [0; LANES]);
        for run in &self.runs[context.index()] {
            for part in run.start / LANES..run.end.div_ceil(LANES) {
                if summed != part {
                    (summed, sums) = (part, self.add_rows(position, part));
                }
                let first = part * LANES;
                hashes.extend_from_slice(
                    &sums[run.start.max(first) - first..LANES.min(run.end - first)],
                );
            }
        }
    }

    fn add_rows(&self, position: &[Placement], part: usize) -> [u32; LANES] {
        let (rows, mut sums) =
            (&self.rows[part * self.placements..][..self.placements], [0_u32; LANES]);
        for &placement in position {
            for (sum, hash) in sums.iter_mut().zip(&rows[placement as usize].0) {
                *sum = sum.wrapping_add(*hash);
            }
        }
        sums
    }
}

//! The hashes after every sequence of a few turns, without making the turns.
//!
//! A position's hash is the sum of its sites' keys. So a row for each site, of its key after each
//! sequence, gives them all by adding vectors.

use std::ops::Range;

use super::keys::key;
use super::tracker::{Site, Tracker};
use super::words::{Gate, Words};

/// So many sums fit in any processor's vector registers.
const LANES: usize = 32;

/// Part of a row. Being aligned, it is added straight from memory.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct HashGroup([u32; LANES]);

pub struct Leap {
    /// How many turns it makes.
    pub length: usize,
    sites: usize,
    /// The first part of each site's row, then the second of each, and so on.
    rows: Vec<HashGroup>,
    /// For each gate, the sequences that may follow it, among those that may begin a word.
    runs: Vec<Vec<Range<usize>>>,
}

impl Leap {
    pub fn bytes(tracker: &Tracker, words: &Words, length: usize) -> u64 {
        let parts = words.count(Gate::OPEN, length).div_ceil(LANES as u64);
        parts.saturating_mul((tracker.sites().max(1) * size_of::<HashGroup>()) as u64)
    }

    pub fn new(tracker: &Tracker, words: &Words, length: usize) -> Self {
        let (sites, count) = (tracker.sites(), words.count(Gate::OPEN, length) as usize);
        let keys: Vec<u32> = (0..sites as u64).map(|site| key(site) as u32).collect();
        let mut rows = vec![HashGroup([0; LANES]); count.div_ceil(LANES) * sites];
        let mut runs: Vec<Vec<Range<usize>>> = words.gates().map(|_| Vec::new()).collect();
        for number in 0..count {
            let turns: Vec<u16> =
                words.nth(Gate::OPEN, length, number as u64).map(|branch| branch.turn).collect();
            let mut moved: Vec<Site> = (0..sites as Site).collect();
            turns.iter().for_each(|&turn| tracker.turn_in_place(&mut moved, turn));
            for (part, site) in rows[number / LANES * sites..].iter_mut().zip(moved) {
                part.0[number % LANES] = keys[site as usize];
            }
            for (_, runs) in
                words.gates().zip(&mut runs).filter(|&(gate, _)| words.allows(gate, &turns))
            {
                match runs.last_mut() {
                    Some(run) if run.end == number => run.end += 1,
                    _ => runs.push(number..number + 1),
                }
            }
        }
        Self { length, sites, rows, runs }
    }

    /// Appends the low half of the [`sum`](super::keys::sum) of the position after each sequence
    /// that may follow `gate`, in the order of [`Words::nth`].
    pub fn spread(&self, position: &[Site], gate: Gate, hashes: &mut Vec<u32>) {
        let (mut summed, mut sums) = (usize::MAX, [0; LANES]);
        for run in &self.runs[gate.index()] {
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

    fn add_rows(&self, position: &[Site], part: usize) -> [u32; LANES] {
        let (rows, mut sums) = (&self.rows[part * self.sites..][..self.sites], [0_u32; LANES]);
        for &site in position {
            for (sum, hash) in sums.iter_mut().zip(&rows[site as usize].0) {
                *sum = sum.wrapping_add(*hash);
            }
        }
        sums
    }
}

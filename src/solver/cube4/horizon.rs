//! Distances near the goal only, for coordinates whose full table would take too long to build.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// Every position within some number of moves of the goal.
pub struct Horizon {
    depth: usize,
    distances: HashMap<u64, u8, BuildHasherDefault<WordHasher>>,
}

impl Horizon {
    /// Searches breadth first from `goal`. Room for `positions` is set aside at the start,
    /// which saves moving them as the table grows.
    pub fn build<Row: IntoIterator<Item = u64>>(
        goal: u64,
        depth: u8,
        positions: usize,
        neighbours: impl Fn(u64) -> Row,
    ) -> Self {
        let mut distances = HashMap::with_capacity_and_hasher(positions, Default::default());
        distances.insert(goal, 0);
        let mut frontier = vec![goal];
        for distance in 1..=depth {
            for position in std::mem::take(&mut frontier) {
                for next in neighbours(position) {
                    distances.entry(next).or_insert_with(|| {
                        frontier.push(next);
                        distance
                    });
                }
            }
        }
        Self { depth: depth.into(), distances }
    }

    /// `false` only if the goal is more than `moves` away. Beyond the horizon nothing is known,
    /// so `position` is not even worked out.
    #[inline]
    pub fn may_finish(&self, position: impl FnOnce() -> u64, moves: usize) -> bool {
        moves > self.depth
            || self.distances.get(&position()).is_some_and(|&far| usize::from(far) <= moves)
    }

    #[cfg(test)]
    pub fn positions(&self) -> usize {
        self.distances.len()
    }
}

/// One multiplication. The standard hasher, built to withstand hostile keys, would take most
/// of the search's time.
#[derive(Default)]
struct WordHasher(u64);

impl Hasher for WordHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
        let product = u128::from(self.0 ^ word) * GOLDEN_RATIO;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

//! A Bloom filter of hashes. It never misses a member, and passes about 1 in 100 of the rest.

use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::keys::key;
use crate::solver::bits;

/// A hash sets a few bits of a single word, so that a look-up waits for memory only once.
const MASKS: [u64; 1024] = {
    let (mut masks, mut at, mut draws) = ([0_u64; 1024], 0, 0);
    while at < masks.len() {
        masks[at] |= 1 << (key(draws) % 64);
        draws += 1;
        at += (masks[at].count_ones() == 5) as usize;
    }
    masks
};

pub struct BloomFilter(Box<[AtomicU64]>);

impl BloomFilter {
    /// With fewer bytes than members, a filter lets too much through to be of use.
    pub fn bytes_for(members: u64, memory: u64) -> Option<u64> {
        const LEAST: u64 = 1024;
        let bytes = members.saturating_mul(2).max(LEAST).min(memory);
        (bytes >= members.max(LEAST)).then_some(bytes)
    }

    /// `None` if the system has no such memory to give.
    pub fn new(bytes: u64) -> Option<Self> {
        let (mut words, count) = (Vec::new(), usize::try_from(bytes / 8).ok()?);
        words.try_reserve_exact(count).ok()?;
        words.resize_with(count, AtomicU64::default);
        Some(Self(words.into()))
    }

    fn place(&self, hash: u32) -> (&AtomicU64, u64) {
        let word = (u64::from(hash) * self.0.len() as u64) >> 32;
        (&self.0[word as usize], MASKS[hash as usize % MASKS.len()])
    }

    pub fn may_contain(&self, hash: u32) -> bool {
        let (word, mask) = self.place(hash);
        word.load(Relaxed) & mask == mask
    }

    /// Appends the places of the hashes that it may contain. No branch depends on a look-up, so the
    /// processor waits for dozens of them at once.
    pub fn find(&self, hashes: &[u32], hits: &mut Vec<u32>) {
        for (chunk, start) in hashes.chunks(64).zip((0..).step_by(64)) {
            let passed = chunk
                .iter()
                .rev()
                .fold(0, |bits, &hash| bits << 1 | u64::from(self.may_contain(hash)));
            hits.extend(bits(passed).map(|at| start + at as u32));
        }
    }

    /// Adds hashes beside other threads.
    pub fn add(&self, hashes: &[u32]) {
        for chunk in hashes.chunks(256) {
            // Atomic writes wait for memory one by one, so fetch the words with plain reads.
            black_box(chunk.iter().fold(0, |any, &hash| any | self.place(hash).0.load(Relaxed)));
            for &hash in chunk {
                let (word, mask) = self.place(hash);
                word.fetch_or(mask, Relaxed);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn passes_every_member_and_few_others() {
        let hashes: Vec<u32> = (0..40_000).map(|number| key(number) as u32).collect();
        let (members, others) = hashes.split_at(20_000);
        let filter = BloomFilter::new(BloomFilter::bytes_for(20_000, u64::MAX).unwrap()).unwrap();
        filter.add(members);
        let mut hits = Vec::new();
        filter.find(members, &mut hits);
        assert!(hits.iter().copied().eq(0..20_000));
        hits.clear();
        filter.find(others, &mut hits);
        assert!(hits.len() < 300, "{} false positives", hits.len());
    }
}

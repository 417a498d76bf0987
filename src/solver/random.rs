//! Random numbers that a seed repeats on every machine.

use chacha20::ChaCha12Rng;
use chacha20::rand_core::{Rng, SeedableRng};

/// The key to a run of scrambles. Within one release, it gives the same ones on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed([u8; 32]);

impl Seed {
    /// A seed for scrambles that are to be repeated: the one that `--seed` takes.
    pub fn from_number(number: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&number.to_le_bytes());
        Self(key)
    }

    /// A seed from random bytes. Only this can give every scramble, because a 3x3x3 alone has
    /// more states than a `u64` has values.
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

/// One of a seed's independent streams.
///
/// Only raw words come from the dependency, so no update of it can change what a seed means.
pub struct Random(ChaCha12Rng);

impl Random {
    pub fn new(seed: &Seed, stream: u64) -> Self {
        let mut generator = ChaCha12Rng::from_seed(seed.0);
        generator.set_stream(stream);
        Self(generator)
    }

    /// Each of `0..limit` with the same chance.
    pub fn below(&mut self, limit: usize) -> usize {
        let limit = limit as u64;
        // Words in the last, incomplete run of `limit` would favour the small results.
        let complete_runs = u64::MAX - u64::MAX % limit;
        loop {
            let word = self.0.next_u64();
            if word < complete_runs {
                return (word % limit) as usize;
            }
        }
    }

    /// Each order with the same chance (Fisher-Yates).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Each item with the same chance.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

//! Random keys, whose sum stands for a set of things in any order.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};

/// The key of a number, the same in every run. This is the finaliser of SplitMix64.
pub const fn key(number: u64) -> u64 {
    let mut key = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

/// Two different sets have the same sum once in 2^64 times, which is taken as never.
pub fn sum(numbers: impl IntoIterator<Item = u32>) -> u64 {
    numbers.into_iter().fold(0, |sum, number| sum.wrapping_add(key(number.into())))
}

pub type SumSet = HashSet<u64, BuildHasherDefault<IdentityHasher>>;
pub type SumMap<T> = HashMap<u64, T, BuildHasherDefault<IdentityHasher>>;

/// The values that have been met. It keeps only their hashes, so one kind of set serves every type.
#[derive(Default)]
pub struct Seen(SumSet);

impl Seen {
    pub fn is_new(&mut self, value: impl Hash) -> bool {
        self.0.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(value))
    }
}

/// A sum of keys is random already, so it is its own hash.
#[derive(Default)]
pub struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, sum: u64) {
        self.0 = sum;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

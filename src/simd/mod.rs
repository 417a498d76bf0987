//! Work on 64 bytes at once: permuting them, and telling what kind of character each is.
//!
//! [`portable`] defines the results. Each function here takes a faster twin if the processor
//! that it runs on has one. `CUBENOTE_SIMD=portable` or `avx2` holds it to a slower twin.

mod native;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use native::Processor;

pub const WIDTH: usize = 64;

/// For each byte, the index of the byte that takes its place.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Shuffle(pub [u8; WIDTH]);

impl Shuffle {
    pub fn identity() -> Self {
        Self(std::array::from_fn(|at| at as u8))
    }
}

/// Applies each of `shuffles` in turn.
#[inline]
pub fn shuffle<'a>(bytes: &mut [u8; WIDTH], shuffles: impl Iterator<Item = &'a Shuffle>) {
    Processor::chosen().shuffle(bytes, shuffles);
}

/// The work of a [`gather`] grows with the square of this.
pub const MOST_ROWS: usize = 5;

/// Where the bytes of one row come from, in a permutation of several rows.
#[derive(Clone, Copy, Debug)]
pub struct Gather {
    columns: Shuffle,
    /// For each row, a bit for each byte that comes from it.
    rows: [u64; MOST_ROWS],
}

impl Gather {
    /// Each source is an index into all the rows.
    pub fn new(sources: &[usize; WIDTH]) -> Self {
        let mut rows = [0; MOST_ROWS];
        for (at, source) in sources.iter().enumerate() {
            rows[source / WIDTH] |= 1 << at;
        }
        Self { columns: Shuffle(sources.map(|source| (source % WIDTH) as u8)), rows }
    }
}

/// Whether [`gather`] beats moving the bytes one by one.
pub fn gathers_quickly() -> bool {
    Processor::chosen().gathers_quickly()
}

/// Applies each permutation in turn. It has a [`Gather`] for each row.
pub fn gather<'a, const ROWS: usize>(
    rows: &mut [[u8; WIDTH]; ROWS],
    permutations: impl Iterator<Item = &'a [Gather]>,
) {
    Processor::chosen().gather(rows, permutations);
}

/// These bytes, and control characters, end a word of notation and begin no other.
const STOPS: [u8; 9] = *b"(),/:;@[]";

/// For each kind of character, a bit for each byte that is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Classes {
    pub spaces: u64,
    /// Control characters, and `(),/:;@[]`.
    pub stops: u64,
    pub letters: u64,
    pub capitals: u64,
    pub primes: u64,
    pub twos: u64,
}

#[inline]
pub fn classify(bytes: &[u8; WIDTH]) -> Classes {
    Processor::chosen().classify(bytes)
}

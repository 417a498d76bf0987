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

/// An order of the bytes in which each of two groups has a *lane* to itself: the first and third
/// sixteen bytes, or the second and fourth. AVX2 is several times as fast within lanes as across.
pub struct Lanes {
    enter: Shuffle,
    leave: Shuffle,
}

/// A shuffle of bytes that are in [`Lanes`], which keeps each in its own.
#[derive(Clone, Copy, Debug)]
pub struct LaneShuffle(Shuffle);

impl Lanes {
    /// How many bytes a lane holds.
    pub const ROOM: usize = WIDTH / 2;

    /// Takes the bytes of the first lane, and then those of the second.
    pub fn new(order: [u8; WIDTH]) -> Self {
        let enter = Shuffle(std::array::from_fn(|at| {
            order[at / 16 % 2 * Self::ROOM + at / 32 * 16 + at % 16]
        }));
        let mut leave = Shuffle::identity();
        enter.0.iter().zip(0..).for_each(|(&source, at)| leave.0[usize::from(source)] = at);
        Self { enter, leave }
    }

    /// The same shuffle in this order. It must not mix the groups.
    pub fn adapt(&self, shuffle: &Shuffle) -> LaneShuffle {
        let sources = self.enter.0.map(|at| self.leave.0[usize::from(shuffle.0[usize::from(at)])]);
        assert!(sources.iter().zip(0..).all(|(source, at)| (source ^ at) & 16 == 0));
        LaneShuffle(Shuffle(sources))
    }
}

/// Applies in turn each of the shuffles that `lanes` has adapted.
pub fn shuffle<'a>(
    bytes: &mut [u8; WIDTH],
    lanes: &Lanes,
    shuffles: impl Iterator<Item = &'a LaneShuffle>,
) {
    Processor::chosen().shuffle(bytes, lanes, shuffles.map(|shuffle| &shuffle.0));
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
/// No two have the same low four bits, so that one look-up finds them all.
const STOPS: [u8; 8] = *b"(),/:@[]";

/// For each kind of character, a bit for each byte that is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByteKinds {
    pub spaces: u64,
    /// Control characters, and `(),/:@[]`.
    pub stops: u64,
    pub letters_and_primes: u64,
    pub capitals: u64,
    pub colons: u64,
    pub at_signs: u64,
    pub digits: u64,
    pub twos: u64,
}

#[inline]
pub fn classify(bytes: &[u8; WIDTH]) -> ByteKinds {
    Processor::chosen().classify(bytes)
}

//! Work on 64 bytes at once: permuting them, finding some, and telling what kind of character each is.
//! Also turning and hashing the [`Pieces`] of a cube.
//!
//! [`portable`] defines the results. Each function here takes a faster twin if the processor
//! that it runs on has one. `CUBENOTE_SIMD=portable` or `avx2` holds it to a slower twin.

mod native;
#[cfg(target_arch = "aarch64")]
mod neon;
mod pieces;
mod portable;
mod shuffle;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use native::Processor;
pub use native::prefetch;
pub use pieces::{Mover, Moving, Pairs, Pieces, Tabulation};
pub use shuffle::{InLanes, Lanes, Shuffle, Split};

pub const WIDTH: usize = 64;

/// Applies in turn each of the shuffles that `lanes` has adapted: to `bytes`, or else to `start`,
/// with the result in `bytes`.
#[inline(always)]
pub fn shuffle<'a>(
    bytes: &mut [u8; WIDTH],
    start: Option<&InLanes>,
    lanes: &Lanes,
    shuffles: impl Iterator<Item = &'a Split>,
) {
    Processor::chosen().shuffle(bytes, start, lanes, shuffles);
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

/// A bit for each of `bytes` that is `byte`.
#[inline]
pub fn find(bytes: &[u8; WIDTH], byte: u8) -> u64 {
    Processor::chosen().find(bytes, byte, byte)
}

/// Where `one` and `other` stand in `bytes`. Lines of moves are short, so one mask serves
/// several of them, where `memchr` would begin anew for each.
pub fn positions(bytes: &[u8], one: u8, other: u8) -> impl Iterator<Item = usize> {
    let (processor, mut rest, mut found, mut end) = (Processor::chosen(), bytes, 0_u64, 0);
    std::iter::from_fn(move || {
        while found == 0 {
            found = match rest.split_first_chunk() {
                Some((row, _)) => processor.find(row, one, other),
                None if rest.is_empty() => return None,
                None => rest
                    .iter()
                    .rfold(0, |bits, &it| bits << 1 | u64::from(it == one || it == other)),
            };
            (rest, end) = (&rest[rest.len().min(WIDTH)..], end + WIDTH);
        }
        let at = end - WIDTH + found.trailing_zeros() as usize;
        found &= found - 1;
        Some(at)
    })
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
    pub capitals: u64,
    pub colons: u64,
    pub at_signs: u64,
    pub digits: u64,
    pub twos: u64,
}

/// Gives `then` the kinds of `bytes`. It is compiled into each twin, and so gets them in registers.
#[inline(always)]
pub fn classify<T>(bytes: &[u8; WIDTH], then: impl FnOnce(ByteKinds) -> T) -> T {
    Processor::chosen().classify(bytes, then)
}

/// Runs `work` with the quickest [`Mover`].
pub fn with_mover(work: impl Moving) {
    Processor::chosen().with_mover(work);
}

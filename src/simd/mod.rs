//! Work on 64 bytes at once: permuting them, and cutting them into words.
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

/// These bytes, and control characters, end a word and a run of words.
const STOPS: [u8; 4] = *b",:])";

/// The first eight bytes of a word, from the lowest, padded with zeros.
pub type Word = u64;

/// More than this would not fit in one window unless some were empty.
pub const MOST_WORDS: usize = WIDTH / 2;

/// What [`cut_words`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    pub count: usize,
    /// A bit for the byte after each word.
    pub ends: u64,
    /// Whether the last word ends at a stop or with the text, rather than at a space.
    pub is_stopped: bool,
}

impl Cut {
    /// Takes a bit for each space and each stop.
    #[inline]
    fn new(spaces: u64, stops: u64) -> Self {
        let up_to_first_stop = stops ^ stops.wrapping_sub(1);
        let ends = (spaces | stops) & up_to_first_stop;
        Self { count: MOST_WORDS.min(ends.count_ones() as usize), ends, is_stopped: stops != 0 }
    }
}

/// Cuts `text` at each space, up to its first stop and within its first 64 bytes.
#[inline]
pub fn cut_words(text: &[u8], words: &mut [Word; MOST_WORDS]) -> Cut {
    Processor::chosen().cut_words(text, words)
}

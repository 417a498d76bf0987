//! The table: for each distance up to its depth, a Bloom filter of the patterns that are so near
//! to solved. A filter may say yes wrongly, which costs time, but never no.
//!
//! It is one run of bytes, the same in memory and on disk: a header, and then the filters.

use std::ops::Range;

use super::cache::Bytes;

/// Raise it whenever the bytes of a table change their meaning.
pub const FORMAT: u32 = 2;

/// The header begins with a name and a version. Then come the checksum of all that follows, and the
/// length of each filter.
const TITLE: usize = 56;

/// The last filter is so many times as large as the one before it.
pub const LAST_RATIO: usize = 9;

pub type Word = [u8; 8];

/// One of the tables that can be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The distance of the last filter. Each one more makes a search about 13 times as fast.
    pub depth: usize,
    /// Of the last filter. A larger one is wrong less often.
    pub megabytes: u64,
    /// The megabytes that building the whole table takes.
    pub memory: u64,
}

impl Size {
    /// Few, so that the cache does not get a file for each amount of memory.
    const ALL: [Self; 11] = [
        Self { depth: 6, megabytes: 1, memory: 1 },
        Self { depth: 7, megabytes: 4, memory: 12 },
        Self { depth: 8, megabytes: 20, memory: 32 },
        Self { depth: 8, megabytes: 46, memory: 64 },
        Self { depth: 8, megabytes: 90, memory: 128 },
        Self { depth: 9, megabytes: 260, memory: 350 },
        Self { depth: 9, megabytes: 420, memory: 512 },
        Self { depth: 9, megabytes: 840, memory: 1000 },
        Self { depth: 10, megabytes: 3000, memory: 4000 },
        Self { depth: 10, megabytes: 6600, memory: 8000 },
        Self { depth: 10, megabytes: 13_800, memory: 16_000 },
    ];

    /// The best for so many bytes, or else the smallest.
    pub fn within(bytes: u64) -> Self {
        let bytes = bytes.min(isize::MAX as u64);
        Self::ALL.into_iter().rfind(|size| size.memory * 1_000_000 <= bytes).unwrap_or(Self::ALL[0])
    }

    /// Roughly. The smaller filters come to an eighth of the last.
    pub fn bytes(self) -> u64 {
        self.megabytes * 1_125_000
    }

    /// A longer file is not this table, and is not worth reading.
    pub fn most_bytes(self) -> u64 {
        (self.memory + 2) * 1_000_000
    }

    /// It has no version, so that a table from another one is replaced.
    pub fn file_name(self) -> String {
        format!("optimal-{}-{}.table", self.depth, self.megabytes)
    }

    fn title(self) -> [u8; TITLE] {
        let text = format!("cubenote {} {FORMAT} {}", env!("CARGO_PKG_VERSION"), self.file_name());
        std::array::from_fn(|at| text.as_bytes().get(at).copied().unwrap_or(b'\n'))
    }
}

/// Where a pattern is kept: three bits of one word, so that it takes one read.
#[derive(Clone, Copy)]
pub struct Hash(u64);

impl Hash {
    /// From [`Mover::hash`](crate::simd::Mover::hash), whose high bits are uneven.
    #[inline(always)]
    pub fn new(sums: u64) -> Self {
        Self(sums.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// A higher hash never has a lower word.
    #[inline(always)]
    pub fn word(self, words: usize) -> usize {
        (((self.0 >> 32) * words as u64) >> 32) as usize
    }

    #[inline(always)]
    fn bits(self) -> [u64; 3] {
        [self.0 & 63, self.0 >> 10 & 63, self.0 >> 20 & 63]
    }

    #[inline(always)]
    pub fn is_in(self, word: &Word) -> bool {
        let (word, [first, second, third]) = (u64::from_le_bytes(*word), self.bits());
        word >> first & word >> second & word >> third & 1 == 1
    }

    #[inline(always)]
    pub fn add_to(self, word: &mut Word) {
        let [first, second, third] = self.bits();
        *word = (u64::from_le_bytes(*word) | 1 << first | 1 << second | 1 << third).to_le_bytes();
    }
}

pub struct Table {
    bytes: Bytes,
    /// The words of each distance.
    filters: Vec<Range<usize>>,
}

impl Table {
    pub const HEADER_WORDS: usize = 24;

    /// Writes the header, once the filters of these lengths are filled.
    pub fn seal(bytes: &mut [u8], lengths: &[usize], size: Size) {
        let (header, rest) = bytes.split_at_mut(TITLE + 8);
        let places = rest.as_chunks_mut().0.iter_mut();
        places.zip(lengths).for_each(|(place, &length)| *place = (length as u64).to_le_bytes());
        header.copy_from_slice(&[&size.title()[..], &checksum(rest)].concat());
    }

    /// `None` unless these are exactly the bytes that this version seals for this size.
    pub fn open(bytes: Bytes, size: Size) -> Option<Self> {
        let all = (*bytes).as_ref();
        let (stated, rest) = all.strip_prefix(&size.title())?.split_first_chunk()?;
        let (mut filters, mut end) = (Vec::new(), Self::HEADER_WORDS);
        for &length in rest.as_chunks().0.get(..=size.depth)? {
            let start = end;
            end = start.checked_add(u64::from_le_bytes(length).try_into().ok()?)?;
            filters.push((start < end).then_some(start..end)?);
        }
        let is_whole = end.checked_mul(8)? == all.len() && *stated == checksum(rest);
        is_whole.then_some(Self { bytes, filters })
    }

    pub fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    pub fn depth(&self) -> usize {
        self.filters.len() - 1
    }

    /// `None` beyond the depth, where any pattern may be.
    pub fn filter(&self, distance: usize) -> Option<&[Word]> {
        Some(&self.bytes().as_chunks().0[self.filters.get(distance)?.clone()])
    }
}

/// Every step can be undone, so a change to one word always shows, and any other all but always.
/// Eight sums that do not wait for each other make it as fast as memory.
fn checksum(bytes: &[u8]) -> Word {
    let mix = |sum: u64, word: u64| (sum ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).swap_bytes();
    let (blocks, rest) = bytes.as_chunks::<64>();
    let mut sums = [1; 8];
    for block in blocks {
        let words = block.as_chunks().0;
        for at in 0..sums.len() {
            sums[at] = mix(sums[at], u64::from_le_bytes(words[at]));
        }
    }
    sums.into_iter().chain(rest.iter().map(|&byte| byte.into())).fold(1, mix).to_le_bytes()
}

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

/// A shuffle in the form that AVX2 needs, which picks from 32 bytes at a time and gives 0 for an
/// index with its top bit set. Each part has that bit on the indices that point to the other half.
#[derive(Clone, Copy, Debug)]
pub struct Split([Shuffle; 2]);

impl Split {
    /// Only the bytes that are `wanted` are filled.
    fn new(Shuffle(sources): &Shuffle, wanted: impl Fn(usize) -> bool) -> Self {
        Self([0, 1].map(|half| {
            Shuffle(std::array::from_fn(|at| {
                let is_here = wanted(at) && usize::from(sources[at]) / (WIDTH / 2) == half;
                sources[at] | u8::from(!is_here) << 7
            }))
        }))
    }

    /// The plain indices, but for their top bits.
    fn sources(&self) -> &[u8; WIDTH] {
        &self.0[0].0
    }
}

/// An order of the bytes in which each of two groups has a *lane* to itself: the first and third
/// sixteen bytes, or the second and fourth. AVX2 is several times as fast within lanes as across.
pub struct Lanes {
    enter: Crossing,
    leave: Crossing,
}

/// Bytes that are in the order of some [`Lanes`] already.
pub struct InLanes([u8; WIDTH]);

/// A shuffle that takes some bytes into the other lane.
struct Crossing {
    staying: Split,
    changing: Split,
}

impl Crossing {
    fn new(shuffle: &Shuffle) -> Self {
        let stays = |at: usize| (usize::from(shuffle.0[at]) ^ at) & 16 == 0;
        Self { staying: Split::new(shuffle, stays), changing: Split::new(shuffle, |at| !stays(at)) }
    }

    fn source(&self, at: u8) -> u8 {
        self.staying.sources()[usize::from(at) % WIDTH] % WIDTH as u8
    }
}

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
        Self { enter: Crossing::new(&enter), leave: Crossing::new(&leave) }
    }

    pub fn arrange(&self, bytes: &[u8; WIDTH]) -> InLanes {
        InLanes(Shuffle::identity().0.map(|at| bytes[usize::from(self.enter.source(at))]))
    }

    /// The same shuffle in this order. It must not mix the groups.
    pub fn adapt(&self, Shuffle(sources): &Shuffle) -> Split {
        let adapted = |at| self.leave.source(sources[usize::from(self.enter.source(at))]);
        let sources = Shuffle::identity().0.map(adapted);
        assert!(sources.iter().zip(0..).all(|(source, at)| (source ^ at) & 16 == 0));
        Split::new(&Shuffle(sources), |_| true)
    }
}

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

/// Where `one` and `other` stand in `bytes`. On lines of moves this takes less than half as long
/// as `memchr`, which begins anew for each.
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

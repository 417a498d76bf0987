//! Shuffles of 64 bytes, in the forms that the twins need.

use super::WIDTH;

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
pub struct Split(pub(super) [Shuffle; 2]);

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
    pub(super) fn sources(&self) -> &[u8; WIDTH] {
        &self.0[0].0
    }
}

/// An order of the bytes in which each of two groups has a *lane* to itself: the first and third
/// sixteen bytes, or the second and fourth. AVX2 is several times as fast within lanes as across.
pub struct Lanes {
    pub(super) enter: LaneChange,
    pub(super) leave: LaneChange,
}

/// Bytes that are in the order of some [`Lanes`] already.
pub struct InLanes(pub(super) [u8; WIDTH]);

/// A shuffle that takes some bytes into the other lane.
pub(super) struct LaneChange {
    pub(super) staying: Split,
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub(super) changing: Split,
}

impl LaneChange {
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
    pub const BYTES: usize = WIDTH / 2;

    /// Takes the bytes of the first lane, and then those of the second.
    pub fn new(order: [u8; WIDTH]) -> Self {
        let enter = Shuffle(std::array::from_fn(|at| {
            order[at / 16 % 2 * Self::BYTES + at / 32 * 16 + at % 16]
        }));
        let mut leave = Shuffle::identity();
        enter.0.iter().zip(0..).for_each(|(&source, at)| leave.0[usize::from(source)] = at);
        Self { enter: LaneChange::new(&enter), leave: LaneChange::new(&leave) }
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

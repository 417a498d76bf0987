//! Two kinds of pieces in one vector, what moves do to them, and a hash of them.

use std::array;

/// Up to 16 pieces with two sides, and then up to 16 with three. The low four bits of a byte say
/// where its piece belongs, and the next two how it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub struct Pieces(pub [u8; 32]);

impl Pieces {
    /// What a piece with two sides has added when it is flipped.
    pub const FLIP: u8 = 0x20;
    /// What a piece with three sides has added for each twist.
    pub const TWIST: u8 = 0x10;
    pub(super) const TURN_BITS: u8 = Self::FLIP | Self::TWIST;

    /// For each byte, what adds up to no turn at all.
    pub(super) const WHOLE_TURNS: Self = {
        let (mut bytes, mut at) = ([2 * Self::FLIP; 32], 16);
        while at < bytes.len() {
            (bytes[at], at) = (3 * Self::TWIST, at + 1);
        }
        Self(bytes)
    };
}

/// For each two neighbouring [`Pieces`], where their entry lies in a [`Tabulation`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Pairs(pub [u16; 16]);

impl Pairs {
    /// What the two bytes of a pair are multiplied by. Their low four bits must be below 3.
    pub(super) const WEIGHTS: [u8; 2] = [32, 96];

    /// Those of twelve pieces with two sides, and of eight with three.
    pub(super) const USED: [usize; 10] = [0, 1, 2, 3, 4, 5, 8, 9, 10, 11];

    fn place([first, second]: [u8; 2]) -> u16 {
        let [one, other] = Self::WEIGHTS.map(u16::from);
        one * u16::from(first) + other * u16::from(second)
    }
}

/// Sixteen hashes at once, each an exclusive or of one number for each piece.
#[repr(align(64))]
pub struct Tabulation([u8; Self::LENGTH]);

impl Tabulation {
    /// The room for one pair. It is odd in cache lines, so that the pairs spread over the cache.
    const STRIDE: usize = 69 * 64;
    /// With room for any [`Pairs`], which spares bounds checks.
    const LENGTH: usize = 12 * Self::STRIDE + (1 << 16);

    /// `numbers` gives those for a byte at a place. Pieces carry marks below 3, not homes.
    pub fn new(numbers: &dyn Fn(usize, u8) -> [u16; 16]) -> Box<Self> {
        let mut table = Box::new(Self([0; Self::LENGTH]));
        let bytes = || (0..9).map(|at| at % 3 + at / 3 * Pieces::TWIST);
        for pair in Pairs::USED {
            for (first, second) in bytes().flat_map(|first| bytes().map(move |it| (first, it))) {
                let (one, other) = (numbers(2 * pair, first), numbers(2 * pair + 1, second));
                let both: [_; 16] = array::from_fn(|at| (one[at] ^ other[at]).to_le_bytes());
                let start = pair * Self::STRIDE + usize::from(Pairs::place([first, second]));
                table.0[start..][..32].copy_from_slice(both.as_flattened());
            }
        }
        table
    }

    /// The entry of the pair that is `number`th of ten: sixteen numbers, each low byte first.
    #[inline(always)]
    pub(super) fn entry(&self, pairs: &Pairs, number: usize) -> &[u8; 32] {
        let pair = Pairs::USED[number];
        let rest = &self.0[pair * Self::STRIDE + usize::from(pairs.0[pair])..];
        rest.first_chunk().expect("there is room for any pair")
    }
}

/// One twin of the work on [`Pieces`].
pub trait Mover: Copy {
    /// `pieces` after the moves that have `effect`. They may carry marks in place of their homes.
    fn then(self, pieces: &Pieces, effect: &Pieces) -> Pieces;

    /// For pieces with marks.
    fn pairs(self, pieces: &Pieces) -> Pairs;

    /// Joins the sixteen hashes in a way that their order does not change: the low half is the sum
    /// of their squares, and the high half a sum of their cubes.
    fn hash(self, table: &Tabulation, pairs: &Pairs) -> u64;
}

/// Work that is compiled once for each twin. It must inline all that uses the mover.
pub trait Moving {
    fn run(self, mover: impl Mover);
}

#[derive(Clone, Copy)]
pub struct PortableMover;

/// Each takes eight bytes at a time, in a number. They are too long to gain from inlining.
impl Mover for PortableMover {
    #[inline(never)]
    fn then(self, Pieces(pieces): &Pieces, Pieces(effect): &Pieces) -> Pieces {
        const ONES: u64 = 0x0101_0101_0101_0101;
        let mut bytes = [0; 32];
        for start in [0, 8, 16, 24] {
            let mut moved = 0;
            for at in 0..8 {
                let source = start & 16 | usize::from(effect[start + at] & 15);
                moved |= u64::from(pieces[source]) << (8 * at);
            }
            let effect = u64::from_le_bytes(effect.as_chunks().0[start / 8]);
            let turned = moved + (effect & (ONES * u64::from(Pieces::TURN_BITS)));
            let whole = u64::from(Pieces::WHOLE_TURNS.0[start]);
            // The top bit of a byte says whether it has come to a whole turn.
            let is_whole = (turned + ONES * (0x80 - whole)) >> 7 & ONES;
            bytes.as_chunks_mut().0[start / 8] = (turned - is_whole * whole).to_le_bytes();
        }
        Pieces(bytes)
    }

    #[inline(never)]
    fn pairs(self, Pieces(pieces): &Pieces) -> Pairs {
        const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
        let mut pairs = [0; 16];
        for start in [0, 4, 8, 12] {
            let eight = u64::from_le_bytes(pieces.as_chunks().0[start / 4]);
            let four = (eight & LOW_BYTES) * u64::from(Pairs::WEIGHTS[0])
                + (eight >> 8 & LOW_BYTES) * u64::from(Pairs::WEIGHTS[1]);
            for at in 0..4 {
                pairs[start + at] = (four >> (16 * at)) as u16;
            }
        }
        Pairs(pairs)
    }

    #[inline(never)]
    fn hash(self, table: &Tabulation, pairs: &Pairs) -> u64 {
        let mut words = [0; 4];
        for number in 0..Pairs::USED.len() {
            let entry = table.entry(pairs, number).as_chunks().0;
            for at in 0..words.len() {
                words[at] ^= u64::from_le_bytes(entry[at]);
            }
        }
        let (mut squares, mut cubes) = (0_i32, 0_i32);
        for at in 0..16 {
            let hash = i32::from((words[at / 4] >> (at % 4 * 16)) as i16);
            squares = squares.wrapping_add(hash * hash);
            cubes = cubes.wrapping_add(hash * i32::from((hash * hash) as i16));
        }
        u64::from(cubes as u32) << 32 | u64::from(squares as u32)
    }
}

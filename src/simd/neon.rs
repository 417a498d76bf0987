//! The twins for 64-bit ARM.

use std::arch::aarch64 as arch;
use std::array;

use super::native::{bytes_of, halves, pairs_of, pieces_of, quarters};
use super::{ByteKinds, InLanes, Lanes, Pairs, Pieces, STOPS, Split, Tabulation, WIDTH};

/// One table look-up reads from all 64 bytes and fills 16.
#[target_feature(enable = "neon")]
pub fn shuffle<'a>(
    bytes: &mut [u8; WIDTH],
    start: Option<&InLanes>,
    lanes: &Lanes,
    shuffles: impl Iterator<Item = &'a Split>,
) {
    let apply = |[first, second, third, fourth]: [arch::uint8x16_t; 4], shuffle: &Split| {
        let table = arch::uint8x16x4_t(first, second, third, fourth);
        let plain = |sources| arch::vandq_u8(sources, arch::vdupq_n_u8(WIDTH as u8 - 1));
        quarters(*shuffle.sources()).map(|sources| arch::vqtbl4q_u8(table, plain(sources)))
    };
    let mut state = match start {
        Some(start) => quarters(start.0),
        None => apply(quarters(*bytes), &lanes.enter.staying),
    };
    for shuffle in shuffles {
        state = apply(state, shuffle);
    }
    *bytes = bytes_of(apply(state, &lanes.leave.staying));
}

#[target_feature(enable = "neon")]
pub fn find(bytes: &[u8; WIDTH], one: u8, other: u8) -> u64 {
    let is = |quarter, byte| arch::vceqq_u8(quarter, arch::vdupq_n_u8(byte));
    bits(quarters(*bytes).map(|quarter| arch::vorrq_u8(is(quarter, one), is(quarter, other))))
}

#[target_feature(enable = "neon")]
pub fn classify<T>(bytes: &[u8; WIDTH], then: impl FnOnce(ByteKinds) -> T) -> T {
    let (text, each) = (quarters(*bytes), |byte| arch::vdupq_n_u8(byte));
    let is = |quarter, byte| arch::vceqq_u8(quarter, each(byte));
    let is_within = |quarter, first, last: u8| {
        arch::vcleq_u8(arch::vsubq_u8(quarter, each(first)), each(last - first))
    };
    let stops = text.map(|quarter| {
        let controls = arch::vcltq_u8(quarter, each(b' '));
        STOPS.into_iter().fold(controls, |stops, stop| arch::vorrq_u8(stops, is(quarter, stop)))
    });
    then(ByteKinds {
        spaces: bits(text.map(|quarter| is(quarter, b' '))),
        stops: bits(stops),
        capitals: bits(text.map(|quarter| is_within(quarter, b'A', b'Z'))),
        colons: bits(text.map(|quarter| is(quarter, b':'))),
        at_signs: bits(text.map(|quarter| is(quarter, b'@'))),
        digits: bits(text.map(|quarter| is_within(quarter, b'0', b'9'))),
        twos: bits(text.map(|quarter| is(quarter, b'2'))),
    })
}

/// A bit for each byte that is all ones. NEON has no instruction for this, so each byte keeps
/// the one bit of its place, and three rounds of adding neighbours join eight of them.
#[target_feature(enable = "neon")]
fn bits(flags: [arch::uint8x16_t; 4]) -> u64 {
    let [places, ..] = quarters(array::from_fn(|at| 1 << (at % 8)));
    let [first, second, third, fourth] = flags.map(|flags| arch::vandq_u8(flags, places));
    let fours = arch::vpaddq_u8(arch::vpaddq_u8(first, second), arch::vpaddq_u8(third, fourth));
    arch::vgetq_lane_u64::<0>(arch::vreinterpretq_u64_u8(arch::vpaddq_u8(fours, fours)))
}

#[inline]
#[target_feature(enable = "neon")]
pub fn then(pieces: &Pieces, effect: &Pieces) -> Pieces {
    let (pieces, effect, whole) =
        (halves(pieces.0), halves(effect.0), halves(Pieces::WHOLE_TURNS.0));
    let half = |at: usize| {
        let part = |bits| arch::vandq_u8(effect[at], arch::vdupq_n_u8(bits));
        let turned =
            arch::vaddq_u8(arch::vqtbl1q_u8(pieces[at], part(15)), part(Pieces::TURN_BITS));
        arch::vminq_u8(turned, arch::vsubq_u8(turned, whole[at]))
    };
    pieces_of([half(0), half(1)])
}

#[inline]
#[target_feature(enable = "neon")]
pub fn pairs(pieces: &Pieces) -> Pairs {
    let [low, high] = halves(pieces.0);
    let half = |bytes| {
        let pairs = arch::vreinterpretq_u16_u8(bytes);
        let (first, second) = (arch::vmovn_u16(pairs), arch::vshrn_n_u16::<8>(pairs));
        let weighed = arch::vmull_u8(first, arch::vdup_n_u8(Pairs::WEIGHTS[0]));
        arch::vmlal_u8(weighed, second, arch::vdup_n_u8(Pairs::WEIGHTS[1]))
    };
    pairs_of([half(low), half(high)])
}

#[inline]
#[target_feature(enable = "neon")]
pub fn hash(table: &Tabulation, pairs: &Pairs) -> u64 {
    let [mut low, mut high] = halves(*table.entry(pairs, 0));
    for number in 1..Pairs::USED.len() {
        let entry = halves(*table.entry(pairs, number));
        (low, high) = (arch::veorq_u8(low, entry[0]), arch::veorq_u8(high, entry[1]));
    }
    let (low, high) = (arch::vreinterpretq_s16_u8(low), arch::vreinterpretq_s16_u8(high));
    let products = |one, other| {
        let first = arch::vmull_s16(arch::vget_low_s16(one), arch::vget_low_s16(other));
        arch::vmlal_high_s16(first, one, other)
    };
    let sum = |with_low, with_high| {
        let sums = arch::vaddq_s32(products(low, with_low), products(high, with_high));
        u64::from(arch::vaddvq_s32(sums) as u32)
    };
    sum(arch::vmulq_s16(low, low), arch::vmulq_s16(high, high)) << 32 | sum(low, high)
}

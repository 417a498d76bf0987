//! The twins for 64-bit ARM.

use std::arch::aarch64 as arch;
use std::array;

use super::native::{bytes_of, quarters};
use super::{ByteKinds, InLanes, Lanes, STOPS, Split, WIDTH};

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

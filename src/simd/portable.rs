//! The twins that run on any processor.

use std::array;

use super::{ByteKinds, Gather, InLanes, Lanes, STOPS, Split, WIDTH};

#[inline(never)]
pub fn shuffle<'a>(
    bytes: &mut [u8; WIDTH],
    start: Option<&InLanes>,
    lanes: &Lanes,
    shuffles: impl Iterator<Item = &'a Split>,
) {
    let apply = |state: [u8; WIDTH], shuffle: &Split| {
        shuffle.sources().map(|source| state[usize::from(source) % WIDTH])
    };
    let start = start.map_or_else(|| lanes.arrange(bytes).0, |start| start.0);
    *bytes = apply(shuffles.fold(start, apply), &lanes.leave.staying);
}

pub fn gather<'a, const ROWS: usize>(
    rows: &mut [[u8; WIDTH]; ROWS],
    permutations: impl Iterator<Item = &'a [Gather]>,
) {
    for permutation in permutations {
        let byte = |gather: &Gather, at: usize| {
            let row = gather.rows.iter().position(|bits| bits >> at & 1 == 1).unwrap_or_default();
            rows[row][usize::from(gather.columns.0[at])]
        };
        *rows = array::from_fn(|row| array::from_fn(|at| byte(&permutation[row], at)));
    }
}

fn bits(bytes: &[u8; WIDTH], is: impl Fn(u8) -> bool) -> u64 {
    // The multiplication gathers the lowest bit of each byte into the highest byte.
    let gathered =
        |&eight: &[u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let flags = bytes.map(|byte| u8::from(is(byte)));
    flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gathered(eight))
}

pub fn find(bytes: &[u8; WIDTH], one: u8, other: u8) -> u64 {
    bits(bytes, |byte| (byte == one) | (byte == other))
}

pub fn classify<T>(bytes: &[u8; WIDTH], then: impl FnOnce(ByteKinds) -> T) -> T {
    then(ByteKinds {
        spaces: bits(bytes, |byte| byte == b' '),
        stops: bits(bytes, |byte| STOPS.iter().fold(byte < b' ', |is, &stop| is | (byte == stop))),
        capitals: bits(bytes, |byte| byte.is_ascii_uppercase()),
        colons: bits(bytes, |byte| byte == b':'),
        at_signs: bits(bytes, |byte| byte == b'@'),
        digits: bits(bytes, |byte| byte.is_ascii_digit()),
        twos: bits(bytes, |byte| byte == b'2'),
    })
}

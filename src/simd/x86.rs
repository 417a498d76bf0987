//! The twins for x86-64, with AVX-512 and with AVX2.

use std::arch::x86_64 as arch;

use super::native::{bytes_of, bytes_of_halves, halves, vector};
use super::{ByteKinds, Gather, Lanes, STOPS, Shuffle, WIDTH};

#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
pub fn shuffle_512<'a>(
    bytes: &mut [u8; WIDTH],
    lanes: &Lanes,
    shuffles: impl Iterator<Item = &'a Shuffle>,
) {
    let mut state = arch::_mm512_permutexvar_epi8(vector(lanes.enter.0), vector(*bytes));
    let mut shuffles = shuffles.map(|shuffle| vector(shuffle.0));
    while let Some(first) = shuffles.next() {
        // Joining two shuffles need not wait for the state, so this halves the waiting.
        let joined =
            shuffles.next().map_or(first, |second| arch::_mm512_permutexvar_epi8(second, first));
        state = arch::_mm512_permutexvar_epi8(joined, state);
    }
    *bytes = bytes_of(arch::_mm512_permutexvar_epi8(vector(lanes.leave.0), state));
}

#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
pub fn gather_512<'a, const ROWS: usize>(
    rows: &mut [[u8; WIDTH]; ROWS],
    permutations: impl Iterator<Item = &'a [Gather]>,
) {
    let mut state = rows.map(vector);
    for permutation in permutations {
        let before = state;
        for (row, gather) in state.iter_mut().zip(&permutation[..ROWS]) {
            let columns = vector(gather.columns.0);
            for (source, taken) in before.into_iter().zip(gather.rows) {
                *row = arch::_mm512_mask_permutexvar_epi8(*row, taken, columns, source);
            }
        }
    }
    *rows = state.map(bytes_of);
}

/// AVX2 shuffles only within 16 bytes, so each half of the result is put together from a shuffle
/// of each half of the state. An index with its top bit set gives 0.
#[target_feature(enable = "avx2")]
pub fn shuffle_256<'a>(
    bytes: &mut [u8; WIDTH],
    lanes: &Lanes,
    shuffles: impl Iterator<Item = &'a Shuffle>,
) {
    let mut state = across_lanes(halves(*bytes), &lanes.enter);
    for shuffle in shuffles {
        let [low, high] = halves(shuffle.0);
        state = [within_lanes(state, low), within_lanes(state, high)];
    }
    *bytes = bytes_of_halves(across_lanes(state, &lanes.leave));
}

type Half = arch::__m256i;

#[target_feature(enable = "avx2")]
#[inline]
fn within_lanes([low, high]: [Half; 2], sources: Half) -> Half {
    let shifted = |by| arch::_mm256_add_epi8(sources, arch::_mm256_set1_epi8(by));
    let from_low = arch::_mm256_shuffle_epi8(low, shifted(96));
    arch::_mm256_or_si256(from_low, arch::_mm256_shuffle_epi8(high, shifted(-32)))
}

/// Bit 4 of an index names its lane. Where that is the other one, the lanes are exchanged first.
#[target_feature(enable = "avx2")]
#[inline]
fn across_lanes(state: [Half; 2], shuffle: &Shuffle) -> [Half; 2] {
    let exchange = |half| arch::_mm256_permute4x64_epi64::<0b01_00_11_10>(half);
    let (exchanged, [places, _]) =
        ([exchange(state[0]), exchange(state[1])], halves(Shuffle::identity().0));
    let fill = |sources| {
        let is_across = arch::_mm256_slli_epi16::<3>(arch::_mm256_xor_si256(sources, places));
        arch::_mm256_blendv_epi8(
            within_lanes(state, sources),
            within_lanes(exchanged, sources),
            is_across,
        )
    };
    let [low, high] = halves(shuffle.0);
    [fill(low), fill(high)]
}

#[target_feature(enable = "avx2")]
pub fn classify_256(bytes: &[u8; WIDTH]) -> ByteKinds {
    /// For the low four bits of a byte, the stop that has them.
    const STOP_BY_NIBBLE: [u8; WIDTH] = {
        let (mut table, mut at) = ([0; WIDTH], 0);
        while at < STOPS.len() {
            let nibble = STOPS[at] as usize % 16;
            (table[nibble], table[nibble + 16], at) = (STOPS[at], STOPS[at], at + 1);
        }
        table
    };
    let ([low, high], [table, _]) = (halves(*bytes), halves(STOP_BY_NIBBLE));
    macro_rules! bits {
        (|$half:ident| $flags:expr) => {{
            let bits = |$half| u64::from(arch::_mm256_movemask_epi8($flags) as u32);
            bits(low) | bits(high) << 32
        }};
    }
    let each = |byte: u8| arch::_mm256_set1_epi8(byte as i8);
    let is = |half, byte| arch::_mm256_cmpeq_epi8(half, each(byte));
    let either = |one, other| arch::_mm256_or_si256(one, other);
    // Moved to the bottom of the signed range, a range takes one comparison.
    let is_within = |half, first: u8, last: u8| {
        let moved = arch::_mm256_add_epi8(half, each(0x80 - first));
        arch::_mm256_cmpgt_epi8(each(0x80 + (last - first + 1)), moved)
    };
    ByteKinds {
        spaces: bits!(|half| is(half, b' ')),
        stops: bits!(|half| either(
            is_within(half, 0, b' ' - 1),
            arch::_mm256_cmpeq_epi8(half, arch::_mm256_shuffle_epi8(table, half))
        )),
        letters_and_primes: bits!(|half| either(
            is_within(either(half, each(b'a' - b'A')), b'a', b'z'),
            is(half, b'\'')
        )),
        capitals: bits!(|half| is_within(half, b'A', b'Z')),
        colons: bits!(|half| is(half, b':')),
        at_signs: bits!(|half| is(half, b'@')),
        digits: bits!(|half| is_within(half, b'0', b'9')),
        twos: bits!(|half| is(half, b'2')),
    }
}

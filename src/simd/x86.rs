//! The twins for x86-64, with AVX-512 and with AVX2.

use std::arch::x86_64 as arch;

use super::native::{bytes_of, bytes_of_halves, half, halves, pairs_of, pieces_of, vector};
use super::shuffle::LaneChange;
use super::{
    ByteKinds, Gather, InLanes, Lanes, Mover, Moving, Pairs, Pieces, STOPS, Split, Tabulation,
    WIDTH,
};

/// The permutation looks only at the low six bits of an index.
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
pub fn shuffle_512<'a>(
    bytes: &mut [u8; WIDTH],
    start: Option<&InLanes>,
    lanes: &Lanes,
    shuffles: impl Iterator<Item = &'a Split>,
) {
    let enter =
        || arch::_mm512_permutexvar_epi8(vector(*lanes.enter.staying.sources()), vector(*bytes));
    let mut state = start.map_or_else(enter, |start| vector(start.0));
    let mut shuffles = shuffles.map(|shuffle| vector(*shuffle.sources()));
    while let Some(first) = shuffles.next() {
        // Joining two shuffles need not wait for the state, so this halves the waiting.
        let joined =
            shuffles.next().map_or(first, |second| arch::_mm512_permutexvar_epi8(second, first));
        state = arch::_mm512_permutexvar_epi8(joined, state);
    }
    *bytes = bytes_of(arch::_mm512_permutexvar_epi8(vector(*lanes.leave.staying.sources()), state));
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
/// of each half of the state.
#[target_feature(enable = "avx2")]
pub fn shuffle_256<'a>(
    bytes: &mut [u8; WIDTH],
    start: Option<&InLanes>,
    lanes: &Lanes,
    shuffles: impl Iterator<Item = &'a Split>,
) {
    let mut state = match start {
        Some(start) => halves(start.0),
        None => across_lanes(halves(*bytes), &lanes.enter),
    };
    for shuffle in shuffles {
        state = within_lanes(state, shuffle);
    }
    *bytes = bytes_of_halves(across_lanes(state, &lanes.leave));
}

type Half = arch::__m256i;

#[target_feature(enable = "avx2")]
fn within_lanes([low, high]: [Half; 2], Split([from_low, from_high]): &Split) -> [Half; 2] {
    let (from_low, from_high) = (halves(from_low.0), halves(from_high.0));
    let fill = |half: usize| {
        let part = arch::_mm256_shuffle_epi8(low, from_low[half]);
        arch::_mm256_or_si256(part, arch::_mm256_shuffle_epi8(high, from_high[half]))
    };
    [fill(0), fill(1)]
}

#[target_feature(enable = "avx2")]
fn across_lanes(state: [Half; 2], LaneChange { staying, changing }: &LaneChange) -> [Half; 2] {
    let exchange = |half| arch::_mm256_permute4x64_epi64::<0b01_00_11_10>(half);
    let stayed = within_lanes(state, staying);
    let changed = within_lanes([exchange(state[0]), exchange(state[1])], changing);
    [arch::_mm256_or_si256(stayed[0], changed[0]), arch::_mm256_or_si256(stayed[1], changed[1])]
}

#[target_feature(enable = "avx2")]
pub fn find_256(bytes: &[u8; WIDTH], one: u8, other: u8) -> u64 {
    let bits = |half| {
        let is = |byte: u8| arch::_mm256_cmpeq_epi8(half, arch::_mm256_set1_epi8(byte as i8));
        u64::from(arch::_mm256_movemask_epi8(arch::_mm256_or_si256(is(one), is(other))) as u32)
    };
    let [low, high] = halves(*bytes);
    bits(low) | bits(high) << 32
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
pub fn classify_256<T>(bytes: &[u8; WIDTH], then: impl FnOnce(ByteKinds) -> T) -> T {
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
    let stops = bits!(|half| either(
        is_within(half, 0, b' ' - 1),
        arch::_mm256_cmpeq_epi8(half, arch::_mm256_shuffle_epi8(table, half))
    ));
    // Each of these stops lies next to a range, and shares its comparison.
    let capitals_and_at_signs = bits!(|half| is_within(half, b'@', b'Z'));
    let digits_and_colons = bits!(|half| is_within(half, b'0', b':'));
    then(ByteKinds {
        spaces: bits!(|half| is(half, b' ')),
        stops,
        capitals: capitals_and_at_signs & !stops,
        colons: digits_and_colons & stops,
        at_signs: capitals_and_at_signs & stops,
        digits: digits_and_colons & !stops,
        twos: bits!(|half| is(half, b'2')),
    })
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
pub fn run_256(work: impl Moving, mover: impl Mover) {
    work.run(mover);
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn then(pieces: &Pieces, effect: &Pieces) -> Pieces {
    let effect = half(effect.0);
    let moved = arch::_mm256_shuffle_epi8(half(pieces.0), effect);
    let turns = arch::_mm256_and_si256(effect, arch::_mm256_set1_epi8(Pieces::TURN_BITS as i8));
    let turned = arch::_mm256_add_epi8(moved, turns);
    let wrapped = arch::_mm256_sub_epi8(turned, half(Pieces::WHOLE_TURNS.0));
    pieces_of(arch::_mm256_min_epu8(turned, wrapped))
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn pairs(pieces: &Pieces) -> Pairs {
    let weights = arch::_mm256_set1_epi16(i16::from_le_bytes(Pairs::WEIGHTS));
    pairs_of(arch::_mm256_maddubs_epi16(half(pieces.0), weights))
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn hash(table: &Tabulation, pairs: &Pairs) -> u64 {
    let mut hashes = half(*table.entry(pairs, 0));
    for number in 1..Pairs::USED.len() {
        hashes = arch::_mm256_xor_si256(hashes, half(*table.entry(pairs, number)));
    }
    let squares = arch::_mm256_madd_epi16(hashes, hashes);
    let cubes = arch::_mm256_madd_epi16(hashes, arch::_mm256_mullo_epi16(hashes, hashes));
    // Squares and cubes take turns, while the vector is added to itself by halves.
    let low = arch::_mm256_unpacklo_epi32(squares, cubes);
    let four = arch::_mm256_add_epi32(low, arch::_mm256_unpackhi_epi32(squares, cubes));
    let low = arch::_mm256_castsi256_si128(four);
    let two = arch::_mm_add_epi32(low, arch::_mm256_extracti128_si256::<1>(four));
    arch::_mm_cvtsi128_si64(arch::_mm_add_epi32(two, arch::_mm_unpackhi_epi64(two, two))) as u64
}

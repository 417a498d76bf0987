//! The twins for x86-64, with AVX-512 and with AVX2.

use std::arch::x86_64 as arch;
use std::array;

use super::native::{bytes_of, bytes_of_halves, halves, vector};
use super::{Classes, Gather, STOPS, Shuffle, WIDTH};

#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
pub fn shuffle_512<'a>(bytes: &mut [u8; WIDTH], shuffles: impl Iterator<Item = &'a Shuffle>) {
    let (mut state, mut shuffles) = (vector(*bytes), shuffles.map(|shuffle| vector(shuffle.0)));
    while let Some(first) = shuffles.next() {
        // Joining two shuffles need not wait for the state, so this halves the waiting.
        let joined =
            shuffles.next().map_or(first, |second| arch::_mm512_permutexvar_epi8(second, first));
        state = arch::_mm512_permutexvar_epi8(joined, state);
    }
    *bytes = bytes_of(state);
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

/// AVX2 shuffles only within 16 bytes. So each quarter of the state is shuffled on its own, and
/// bits 4 and 5 of each index choose among the four results.
#[target_feature(enable = "avx2")]
pub fn shuffle_256<'a>(bytes: &mut [u8; WIDTH], shuffles: impl Iterator<Item = &'a Shuffle>) {
    let mut state = halves(*bytes);
    for shuffle in shuffles {
        let quarters = [
            arch::_mm256_permute2x128_si256::<0x00>(state[0], state[0]),
            arch::_mm256_permute2x128_si256::<0x11>(state[0], state[0]),
            arch::_mm256_permute2x128_si256::<0x00>(state[1], state[1]),
            arch::_mm256_permute2x128_si256::<0x11>(state[1], state[1]),
        ];
        for (half, sources) in state.iter_mut().zip(halves(shuffle.0)) {
            let from = |quarter: usize| arch::_mm256_shuffle_epi8(quarters[quarter], sources);
            let bit_4 = arch::_mm256_slli_epi16::<3>(sources);
            let bit_5 = arch::_mm256_slli_epi16::<2>(sources);
            let low = arch::_mm256_blendv_epi8(from(0), from(1), bit_4);
            let high = arch::_mm256_blendv_epi8(from(2), from(3), bit_4);
            *half = arch::_mm256_blendv_epi8(low, high, bit_5);
        }
    }
    *bytes = bytes_of_halves(state);
}

#[target_feature(enable = "avx2")]
pub fn classify_256(bytes: &[u8; WIDTH]) -> Classes {
    let [low, high] = halves(*bytes).map(|half| {
        let each = |byte: u8| arch::_mm256_set1_epi8(byte as i8);
        let is = |byte| arch::_mm256_cmpeq_epi8(half, each(byte));
        let is_within = |bytes, first: u8, last: u8| {
            let offsets = arch::_mm256_sub_epi8(bytes, each(first));
            arch::_mm256_cmpeq_epi8(offsets, arch::_mm256_min_epu8(offsets, each(last - first)))
        };
        let mut stops = is_within(half, 0, b' ' - 1);
        for stop in STOPS {
            stops = arch::_mm256_or_si256(stops, is(stop));
        }
        let letters = is_within(arch::_mm256_or_si256(half, each(b'a' - b'A')), b'a', b'z');
        let bits = |flags| u64::from(arch::_mm256_movemask_epi8(flags) as u32);
        let capitals = is_within(half, b'A', b'Z');
        [
            bits(is(b' ')),
            bits(stops),
            bits(letters),
            bits(capitals),
            bits(is(b'\'')),
            bits(is(b'2')),
        ]
    });
    let [spaces, stops, letters, capitals, primes, twos] =
        array::from_fn(|class| low[class] | high[class] << 32);
    Classes { spaces, stops, letters, capitals, primes, twos }
}

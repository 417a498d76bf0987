//! The twins for x86-64, with AVX-512 and with AVX2.

use std::arch::x86_64 as arch;
use std::array;

use super::native::{bytes_of, bytes_of_halves, halves, load_512, vector, words_of};
use super::{Cut, Gather, MOST_WORDS, STOPS, Shuffle, WIDTH, Word, portable};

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

#[target_feature(enable = "avx512f,avx512bw,avx512vbmi,avx512vbmi2,popcnt")]
pub fn cut_words_512(text: &[u8], words: &mut [Word; MOST_WORDS]) -> Cut {
    let each = |byte: u8| arch::_mm512_set1_epi8(byte as i8);
    let text = load_512(text);
    let is = |byte| arch::_mm512_cmpeq_epi8_mask(text, each(byte));
    let controls = arch::_mm512_cmplt_epu8_mask(text, each(b' '));
    let cut = Cut::new(is(b' '), STOPS.into_iter().fold(controls, |stops, stop| stops | is(stop)));

    // The index of each word's start, and of its end, packed to the front.
    let indexes = vector(array::from_fn(|at| at as u8));
    let starts = arch::_mm512_maskz_compress_epi8(cut.ends << 1 | 1, indexes);
    let ends = arch::_mm512_maskz_compress_epi8(cut.ends, indexes);
    // Each byte of the result is some byte of some word, and eight words fill a vector.
    let byte_in_word = vector(array::from_fn(|at| at as u8 % 8));
    let mut word = vector(array::from_fn(|at| at as u8 / 8));
    for eight in words.as_chunks_mut::<8>().0.iter_mut().take(cut.count.div_ceil(8)) {
        let source =
            arch::_mm512_add_epi8(arch::_mm512_permutexvar_epi8(word, starts), byte_in_word);
        let filled =
            arch::_mm512_cmplt_epu8_mask(source, arch::_mm512_permutexvar_epi8(word, ends));
        let found = arch::_mm512_maskz_permutexvar_epi8(filled, source, text);
        *eight = words_of(found);
        word = arch::_mm512_add_epi8(word, each(8));
    }
    cut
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

#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn cut_words_256(text: &[u8], words: &mut [Word; MOST_WORDS]) -> Cut {
    portable::cut_words(text, words, |bytes| {
        let (mut spaces, mut stops) = (0, 0);
        for (index, half) in halves(*bytes).into_iter().enumerate() {
            let each = |byte: u8| arch::_mm256_set1_epi8(byte as i8);
            let is = |bytes| arch::_mm256_cmpeq_epi8(half, bytes);
            let bits = |flags| u64::from(arch::_mm256_movemask_epi8(flags) as u32) << (32 * index);
            let mut is_stop = is(arch::_mm256_min_epu8(half, each(b' ' - 1)));
            for stop in STOPS {
                is_stop = arch::_mm256_or_si256(is_stop, is(each(stop)));
            }
            spaces |= bits(is(each(b' ')));
            stops |= bits(is_stop);
        }
        Cut::new(spaces, stops)
    })
}

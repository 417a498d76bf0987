//! The twins for x86-64. This is the only file with `unsafe`.
//!
//! A value of [`Avx512`] or [`Avx2`] proves that the processor has those instructions.
#![allow(unsafe_code)]

use std::arch::x86_64 as arch;
use std::array;
use std::mem::transmute;

use arch::{__m128i, __m256i, __m512i};

use super::{Cut, Gather, MOST_WORDS, STOPS, Shuffle, WIDTH, Word};

#[derive(Clone, Copy)]
pub struct Avx512(());

impl Avx512 {
    #[inline]
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Self(()))
    }

    #[inline]
    pub fn shuffle<'a>(self, bytes: &mut [u8; WIDTH], shuffles: impl Iterator<Item = &'a Shuffle>) {
        // SAFETY: `self` proves the features.
        unsafe { shuffle_512(bytes, shuffles) }
    }

    #[inline]
    pub fn gather<'a, const ROWS: usize>(
        self,
        rows: &mut [[u8; WIDTH]; ROWS],
        permutations: impl Iterator<Item = &'a [Gather]>,
    ) {
        // SAFETY: `self` proves the features.
        unsafe { gather_512(rows, permutations) }
    }

    #[inline]
    pub fn cut_words(self, text: &[u8], words: &mut [Word; MOST_WORDS]) -> Cut {
        // SAFETY: `self` proves the features.
        unsafe { cut_words_512(text, words) }
    }
}

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    #[inline]
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    #[inline]
    pub fn shuffle<'a>(self, bytes: &mut [u8; WIDTH], shuffles: impl Iterator<Item = &'a Shuffle>) {
        // SAFETY: `self` proves the feature.
        unsafe { shuffle_256(bytes, shuffles) }
    }
}

#[inline]
pub fn find_ends(bytes: &[u8; WIDTH]) -> Cut {
    // SAFETY: every x86-64 processor has SSE2.
    unsafe { find_ends_128(bytes) }
}

#[inline]
fn vector(bytes: [u8; WIDTH]) -> __m512i {
    // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
    unsafe { transmute(bytes) }
}

#[inline]
fn bytes_of(vector: __m512i) -> [u8; WIDTH] {
    // SAFETY: as in `vector`.
    unsafe { transmute(vector) }
}

#[target_feature(enable = "avx512vbmi")]
fn shuffle_512<'a>(bytes: &mut [u8; WIDTH], shuffles: impl Iterator<Item = &'a Shuffle>) {
    let (mut state, mut shuffles) = (vector(*bytes), shuffles.map(|shuffle| vector(shuffle.0)));
    while let Some(first) = shuffles.next() {
        // Joining two shuffles need not wait for the state, so this halves the waiting.
        let joined =
            shuffles.next().map_or(first, |second| arch::_mm512_permutexvar_epi8(second, first));
        state = arch::_mm512_permutexvar_epi8(joined, state);
    }
    *bytes = bytes_of(state);
}

#[target_feature(enable = "avx512vbmi")]
fn gather_512<'a, const ROWS: usize>(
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

#[target_feature(enable = "avx512vbmi,avx512vbmi2,popcnt")]
fn cut_words_512(text: &[u8], words: &mut [Word; MOST_WORDS]) -> Cut {
    let each = |byte: u8| arch::_mm512_set1_epi8(byte as i8);
    let within = u64::MAX.checked_shl(text.len().min(WIDTH) as u32).map_or(u64::MAX, |past| !past);
    // SAFETY: a masked load touches only the bytes of its mask, which are those of `text`.
    let text = unsafe { arch::_mm512_maskz_loadu_epi8(within, text.as_ptr().cast()) };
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
        // SAFETY: as in `vector`.
        *eight = unsafe { transmute::<__m512i, [Word; 8]>(found) };
        word = arch::_mm512_add_epi8(word, each(8));
    }
    cut
}

/// AVX2 shuffles only within 16 bytes. So each quarter of the state is shuffled on its own, and
/// bits 4 and 5 of each index choose among the four results.
#[target_feature(enable = "avx2")]
fn shuffle_256<'a>(bytes: &mut [u8; WIDTH], shuffles: impl Iterator<Item = &'a Shuffle>) {
    // SAFETY: as in `vector`.
    let halves = |bytes| unsafe { transmute::<[u8; WIDTH], [__m256i; 2]>(bytes) };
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
    // SAFETY: as in `vector`.
    *bytes = unsafe { transmute::<[__m256i; 2], [u8; WIDTH]>(state) };
}

#[inline]
#[target_feature(enable = "sse2")]
fn find_ends_128(bytes: &[u8; WIDTH]) -> Cut {
    // SAFETY: as in `vector`.
    let quarters = unsafe { transmute::<[u8; WIDTH], [__m128i; 4]>(*bytes) };
    let (mut spaces, mut stops) = (0, 0);
    for (index, quarter) in quarters.into_iter().enumerate() {
        let each = |byte: u8| arch::_mm_set1_epi8(byte as i8);
        let is = |bytes| arch::_mm_cmpeq_epi8(quarter, bytes);
        let bits = |flags| u64::from(arch::_mm_movemask_epi8(flags) as u32) << (16 * index);
        let mut is_stop = is(arch::_mm_min_epu8(quarter, each(b' ' - 1)));
        for stop in STOPS {
            is_stop = arch::_mm_or_si128(is_stop, is(each(stop)));
        }
        spaces |= bits(is(each(b' ')));
        stops |= bits(is_stop);
    }
    Cut::new(spaces, stops)
}

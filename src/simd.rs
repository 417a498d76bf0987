//! Two operations on 64 bytes at once: permuting them, and finding where words end.
//!
//! This is the only file with `unsafe`. [`portable`] has the twins that define the results.
#![allow(unsafe_code)]

pub const WIDTH: usize = 64;

/// The bytes that end a word, besides spaces and control characters.
pub const WORD_ENDS: [u8; 4] = *b",:])";

/// For each byte, the index of the byte that takes its place.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Shuffle(pub [u8; WIDTH]);

impl Shuffle {
    pub fn identity() -> Self {
        Self(std::array::from_fn(|at| at as u8))
    }
}

/// Applies each of `shuffles` in turn, with the widest instructions that this processor has.
#[inline]
pub fn shuffle(bytes: &mut [u8; WIDTH], shuffles: &[&Shuffle]) {
    #[cfg(target_arch = "x86_64")]
    {
        if is_x86_feature_detected!("avx512vbmi") {
            // SAFETY: the processor has the feature that the function is compiled for.
            return unsafe { x86::shuffle_avx512(bytes, shuffles) };
        }
        if is_x86_feature_detected!("avx2") {
            // SAFETY: as above.
            return unsafe { x86::shuffle_avx2(bytes, shuffles) };
        }
    }
    portable::shuffle(bytes, shuffles);
}

/// One bit for each byte, from the lowest: set for a space, a control character or one of
/// [`WORD_ENDS`].
#[inline]
pub fn word_ends(bytes: &[u8; WIDTH]) -> u64 {
    // SAFETY: every x86-64 processor has SSE2.
    #[cfg(target_arch = "x86_64")]
    return unsafe { x86::word_ends(bytes) };
    #[cfg(not(target_arch = "x86_64"))]
    portable::word_ends(bytes)
}

mod portable {
    use super::{Shuffle, WIDTH};

    pub fn shuffle(bytes: &mut [u8; WIDTH], shuffles: &[&Shuffle]) {
        for shuffle in shuffles {
            *bytes = shuffle.0.map(|source| bytes[usize::from(source) % WIDTH]);
        }
    }

    #[cfg(any(test, not(target_arch = "x86_64")))]
    pub fn word_ends(bytes: &[u8; WIDTH]) -> u64 {
        let flags = bytes.map(|byte| {
            super::WORD_ENDS.iter().fold(byte <= b' ', |ends, &end| ends | (byte == end)).into()
        });
        // The multiplication gathers the lowest bit of each byte into the highest byte.
        let gathered =
            |&eight: &[u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gathered(eight))
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{
        __m128i, __m256i, __m512i, _mm_cmpeq_epi8, _mm_min_epu8, _mm_movemask_epi8, _mm_or_si128,
        _mm_set1_epi8, _mm256_blendv_epi8, _mm256_permute2x128_si256, _mm256_shuffle_epi8,
        _mm256_slli_epi16, _mm512_permutexvar_epi8,
    };
    use std::mem::transmute;

    use super::{Shuffle, WIDTH, WORD_ENDS};

    #[inline]
    #[target_feature(enable = "sse2")]
    pub fn word_ends(bytes: &[u8; WIDTH]) -> u64 {
        // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
        let quarters = unsafe { transmute::<[u8; WIDTH], [__m128i; 4]>(*bytes) };
        let mut bits = 0;
        for (index, quarter) in quarters.into_iter().enumerate() {
            let mut ends =
                _mm_cmpeq_epi8(_mm_min_epu8(quarter, _mm_set1_epi8(b' ' as i8)), quarter);
            for end in WORD_ENDS {
                ends = _mm_or_si128(ends, _mm_cmpeq_epi8(quarter, _mm_set1_epi8(end as i8)));
            }
            bits |= (_mm_movemask_epi8(ends) as u64) << (16 * index);
        }
        bits
    }

    #[target_feature(enable = "avx512vbmi")]
    pub fn shuffle_avx512(bytes: &mut [u8; WIDTH], shuffles: &[&Shuffle]) {
        // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
        let load = |bytes| unsafe { transmute::<[u8; WIDTH], __m512i>(bytes) };
        let mut state = load(*bytes);
        for shuffle in shuffles {
            state = _mm512_permutexvar_epi8(load(shuffle.0), state);
        }
        // SAFETY: as above.
        *bytes = unsafe { transmute::<__m512i, [u8; WIDTH]>(state) };
    }

    /// AVX2 shuffles only within 16 bytes. So each quarter of the state is shuffled on its
    /// own, and bits 4 and 5 of each index choose among the four results.
    #[target_feature(enable = "avx2")]
    pub fn shuffle_avx2(bytes: &mut [u8; WIDTH], shuffles: &[&Shuffle]) {
        // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
        let load = |bytes| unsafe { transmute::<[u8; WIDTH], [__m256i; 2]>(bytes) };
        let mut state = load(*bytes);
        for shuffle in shuffles {
            let quarters = [
                _mm256_permute2x128_si256::<0x00>(state[0], state[0]),
                _mm256_permute2x128_si256::<0x11>(state[0], state[0]),
                _mm256_permute2x128_si256::<0x00>(state[1], state[1]),
                _mm256_permute2x128_si256::<0x11>(state[1], state[1]),
            ];
            for (half, sources) in state.iter_mut().zip(load(shuffle.0)) {
                let from = |quarter: usize| _mm256_shuffle_epi8(quarters[quarter], sources);
                let (bit_4, bit_5) =
                    (_mm256_slli_epi16::<3>(sources), _mm256_slli_epi16::<2>(sources));
                let low = _mm256_blendv_epi8(from(0), from(1), bit_4);
                let high = _mm256_blendv_epi8(from(2), from(3), bit_4);
                *half = _mm256_blendv_epi8(low, high, bit_5);
            }
        }
        // SAFETY: as above.
        *bytes = unsafe { transmute::<[__m256i; 2], [u8; WIDTH]>(state) };
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(64),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_available_shuffle_agrees_with_the_portable_one(
            start in any::<[u8; WIDTH]>(),
            sources in prop::collection::vec(prop::array::uniform(0..WIDTH as u8), 0..8),
        ) {
            let shuffles: Vec<Shuffle> = sources.into_iter().map(Shuffle).collect();
            let shuffles: Vec<&Shuffle> = shuffles.iter().collect();
            let (mut expected, mut chosen) = (start, start);
            portable::shuffle(&mut expected, &shuffles);
            shuffle(&mut chosen, &shuffles);
            prop_assert_eq!(chosen, expected);
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") {
                let mut narrower = start;
                // SAFETY: the feature was just detected.
                unsafe { x86::shuffle_avx2(&mut narrower, &shuffles) };
                prop_assert_eq!(narrower, expected);
            }
        }

        #[test]
        fn word_ends_agree_with_their_definition(bytes in any::<[u8; WIDTH]>()) {
            let ends = |at: &usize| bytes[*at] <= b' ' || WORD_ENDS.contains(&bytes[*at]);
            let expected: u64 = (0..WIDTH).filter(ends).map(|at| 1 << at).sum();
            prop_assert_eq!(word_ends(&bytes), expected);
            prop_assert_eq!(portable::word_ends(&bytes), expected);
        }
    }
}

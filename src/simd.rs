//! Two operations on 64 bytes at once: permuting them, and finding where words end.
//!
//! This is the only file with `unsafe`. [`portable`] has the twins that define the results.
#![allow(unsafe_code)]

pub const WIDTH: usize = 64;

/// The bytes that end a word and a run of words, besides control characters.
pub const STOPS: [u8; 4] = *b",:])";

/// One bit for each of 64 bytes, from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WordEnds {
    pub spaces: u64,
    /// Control characters and [`STOPS`].
    pub stops: u64,
}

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
pub fn shuffle<'a>(bytes: &mut [u8; WIDTH], shuffles: impl Iterator<Item = &'a Shuffle>) {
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

#[inline]
pub fn word_ends(bytes: &[u8; WIDTH]) -> WordEnds {
    // SAFETY: every x86-64 processor has SSE2.
    #[cfg(target_arch = "x86_64")]
    return unsafe { x86::word_ends(bytes) };
    #[cfg(not(target_arch = "x86_64"))]
    portable::word_ends(bytes)
}

mod portable {
    use super::{Shuffle, WIDTH};

    pub fn shuffle<'a>(bytes: &mut [u8; WIDTH], shuffles: impl Iterator<Item = &'a Shuffle>) {
        for shuffle in shuffles {
            *bytes = shuffle.0.map(|source| bytes[usize::from(source) % WIDTH]);
        }
    }

    #[cfg(any(test, not(target_arch = "x86_64")))]
    pub fn word_ends(bytes: &[u8; WIDTH]) -> super::WordEnds {
        let is_stop = |byte| super::STOPS.iter().fold(byte < b' ', |is, &stop| is | (byte == stop));
        super::WordEnds { spaces: bits(bytes, |byte| byte == b' '), stops: bits(bytes, is_stop) }
    }

    #[cfg(any(test, not(target_arch = "x86_64")))]
    fn bits(bytes: &[u8; WIDTH], is_set: impl Fn(u8) -> bool) -> u64 {
        let flags = bytes.map(|byte| u8::from(is_set(byte)));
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

    use super::{STOPS, Shuffle, WIDTH, WordEnds};

    #[inline]
    #[target_feature(enable = "sse2")]
    pub fn word_ends(bytes: &[u8; WIDTH]) -> WordEnds {
        // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
        let quarters = unsafe { transmute::<[u8; WIDTH], [__m128i; 4]>(*bytes) };
        let mut ends = WordEnds { spaces: 0, stops: 0 };
        for (index, quarter) in quarters.into_iter().enumerate() {
            let is = |byte: u8| _mm_cmpeq_epi8(quarter, _mm_set1_epi8(byte as i8));
            let bits = |flags| u64::from(_mm_movemask_epi8(flags) as u32) << (16 * index);
            let mut stops = _mm_cmpeq_epi8(_mm_min_epu8(quarter, _mm_set1_epi8(0x1f)), quarter);
            for stop in STOPS {
                stops = _mm_or_si128(stops, is(stop));
            }
            ends.spaces |= bits(is(b' '));
            ends.stops |= bits(stops);
        }
        ends
    }

    #[target_feature(enable = "avx512vbmi")]
    pub fn shuffle_avx512<'a>(
        bytes: &mut [u8; WIDTH],
        shuffles: impl Iterator<Item = &'a Shuffle>,
    ) {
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
    pub fn shuffle_avx2<'a>(bytes: &mut [u8; WIDTH], shuffles: impl Iterator<Item = &'a Shuffle>) {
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
            let (mut expected, mut chosen) = (start, start);
            portable::shuffle(&mut expected, shuffles.iter());
            shuffle(&mut chosen, shuffles.iter());
            prop_assert_eq!(chosen, expected);
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") {
                let mut narrower = start;
                // SAFETY: the feature was just detected.
                unsafe { x86::shuffle_avx2(&mut narrower, shuffles.iter()) };
                prop_assert_eq!(narrower, expected);
            }
        }

        #[test]
        fn word_ends_agree_with_their_definition(bytes in any::<[u8; WIDTH]>()) {
            let bits = |is_set: fn(u8) -> bool| {
                (0..WIDTH).filter(|&at| is_set(bytes[at])).map(|at| 1 << at).sum()
            };
            let expected = WordEnds {
                spaces: bits(|byte| byte == b' '),
                stops: bits(|byte| byte < b' ' || STOPS.contains(&byte)),
            };
            prop_assert_eq!(word_ends(&bytes), expected);
            prop_assert_eq!(portable::word_ends(&bytes), expected);
        }
    }
}

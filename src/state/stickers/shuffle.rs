//! Permuting up to 64 bytes at once, with the widest instructions that this processor has.
//!
//! This is the only file with `unsafe`. [`portable`] is the twin that defines the result.
#![allow(unsafe_code)]

use crate::model::Move;

pub const WIDTH: usize = 64;

/// For each byte, the index of the byte that takes its place.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Shuffle(pub [u8; WIDTH]);

impl Shuffle {
    pub const IDENTITY: Self = {
        let mut sources = [0; WIDTH];
        let mut at = 0;
        while at < WIDTH {
            sources[at] = at as u8;
            at += 1;
        }
        Self(sources)
    };
}

#[inline]
pub fn apply<'a>(
    bytes: &mut [u8; WIDTH],
    moves: &[Move],
    shuffle_of: impl Fn(Move) -> &'a Shuffle,
) {
    #[cfg(target_arch = "x86_64")]
    {
        if is_x86_feature_detected!("avx512vbmi") {
            // SAFETY: the processor has the feature that the function is compiled for.
            return unsafe { x86::avx512(bytes, moves, shuffle_of) };
        }
        if is_x86_feature_detected!("avx2") {
            // SAFETY: as above.
            return unsafe { x86::avx2(bytes, moves, shuffle_of) };
        }
    }
    portable(bytes, moves, shuffle_of);
}

fn portable<'a>(bytes: &mut [u8; WIDTH], moves: &[Move], shuffle_of: impl Fn(Move) -> &'a Shuffle) {
    for &turn in moves {
        *bytes = shuffle_of(turn).0.map(|source| bytes[usize::from(source) % WIDTH]);
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{
        __m256i, __m512i, _mm256_blendv_epi8, _mm256_permute2x128_si256, _mm256_shuffle_epi8,
        _mm256_slli_epi16, _mm512_permutexvar_epi8,
    };
    use std::mem::transmute;

    use super::{Move, Shuffle, WIDTH};

    #[target_feature(enable = "avx512vbmi")]
    pub fn avx512<'a>(
        bytes: &mut [u8; WIDTH],
        moves: &[Move],
        shuffle_of: impl Fn(Move) -> &'a Shuffle,
    ) {
        // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
        let load = |bytes| unsafe { transmute::<[u8; WIDTH], __m512i>(bytes) };
        let mut state = load(*bytes);
        for &turn in moves {
            state = _mm512_permutexvar_epi8(load(shuffle_of(turn).0), state);
        }
        // SAFETY: as above.
        *bytes = unsafe { transmute::<__m512i, [u8; WIDTH]>(state) };
    }

    /// AVX2 shuffles only within 16 bytes. So each quarter of the state is shuffled on its
    /// own, and bits 4 and 5 of each index choose among the four results.
    #[target_feature(enable = "avx2")]
    pub fn avx2<'a>(
        bytes: &mut [u8; WIDTH],
        moves: &[Move],
        shuffle_of: impl Fn(Move) -> &'a Shuffle,
    ) {
        // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
        let load = |bytes| unsafe { transmute::<[u8; WIDTH], [__m256i; 2]>(bytes) };
        let mut state = load(*bytes);
        for &turn in moves {
            let quarters = [
                _mm256_permute2x128_si256::<0x00>(state[0], state[0]),
                _mm256_permute2x128_si256::<0x11>(state[0], state[0]),
                _mm256_permute2x128_si256::<0x00>(state[1], state[1]),
                _mm256_permute2x128_si256::<0x11>(state[1], state[1]),
            ];
            for (half, sources) in state.iter_mut().zip(load(shuffle_of(turn).0)) {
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
    use crate::model::Face;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn every_available_version_agrees_with_the_portable_one(
            start in any::<[u8; WIDTH]>(),
            shuffles in prop::collection::vec(prop::array::uniform(0..WIDTH as u8).prop_map(Shuffle), 0..8),
        ) {
            let moves: Vec<Move> = (0..shuffles.len()).map(|index| Move::face(Face::U, index as i32)).collect();
            let shuffle_of = |turn: Move| &shuffles[turn.amount as usize];
            let after = |run: &dyn Fn(&mut [u8; WIDTH])| {
                let mut bytes = start;
                run(&mut bytes);
                bytes
            };
            let expected = after(&|bytes| portable(bytes, &moves, shuffle_of));
            prop_assert_eq!(after(&|bytes| apply(bytes, &moves, shuffle_of)), expected);
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") {
                // SAFETY: the feature was just detected.
                prop_assert_eq!(after(&|bytes| unsafe { x86::avx2(bytes, &moves, shuffle_of) }), expected);
            }
        }
    }
}

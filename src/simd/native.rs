//! Which twins this processor can run, and the way into them. Their `unsafe` is all here.
#![allow(unsafe_code)]

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64 as arch;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as arch;
use std::sync::OnceLock;

use super::pieces::PortableMover;
use super::{ByteKinds, Gather, InLanes, Lanes, Moving, Split, WIDTH, portable};
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use super::{Mover, Pairs, Pieces, Tabulation};
#[cfg(target_arch = "aarch64")]
use super::{neon, neon as twins};
#[cfg(target_arch = "x86_64")]
use super::{x86, x86 as twins};

/// The environment variable that names the best instruction set to use.
const SIMD_VARIABLE: &str = "CUBENOTE_SIMD";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

/// An instruction set, and the proof that the processor has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Processor(Instructions);

impl Processor {
    pub const PORTABLE: Self = Self(Instructions::Portable);

    /// Every instruction set that can run here, slowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        macro_rules! has {
            ($($feature:tt),*) => { $(is_x86_feature_detected!($feature))&&* };
        }
        let sets = [
            (Instructions::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx2, has!("avx2", "bmi1", "bmi2")),
            #[cfg(target_arch = "x86_64")]
            (
                Instructions::Avx512,
                has!("avx2", "bmi1", "bmi2", "avx512f", "avx512bw", "avx512vbmi"),
            ),
            #[cfg(target_arch = "aarch64")]
            (Instructions::Neon, cfg!(all(target_feature = "neon", target_endian = "little"))),
        ];
        sets.into_iter().filter_map(|(set, is_there)| is_there.then_some(Self(set)))
    }

    /// The one to use. The environment is read once.
    #[inline]
    pub fn chosen() -> Self {
        static CHOSEN: OnceLock<Processor> = OnceLock::new();
        *CHOSEN.get_or_init(|| Self::up_to(&std::env::var(SIMD_VARIABLE).unwrap_or_default()))
    }

    /// The one of this name if it can run here, else the best that can.
    pub fn up_to(name: &str) -> Self {
        let named = Self::all().find(|it| it.name().eq_ignore_ascii_case(name));
        named.or_else(|| Self::all().last()).unwrap_or(Self::PORTABLE)
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "avx512",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => "neon",
        }
    }

    #[inline(always)]
    pub fn shuffle<'a>(
        self,
        bytes: &mut [u8; WIDTH],
        start: Option<&InLanes>,
        lanes: &Lanes,
        shuffles: impl Iterator<Item = &'a Split>,
    ) {
        // SAFETY: `self` proves the features of each arm.
        match self.0 {
            Instructions::Portable => portable::shuffle(bytes, start, lanes, shuffles),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::shuffle_256(bytes, start, lanes, shuffles) },
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::shuffle_512(bytes, start, lanes, shuffles) },
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => unsafe { neon::shuffle(bytes, start, lanes, shuffles) },
        }
    }

    /// Whether [`Self::gather`] has a twin of its own.
    pub fn gathers_quickly(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if self.0 == Instructions::Avx512 {
            return true;
        }
        false
    }

    pub fn gather<'a, const ROWS: usize>(
        self,
        rows: &mut [[u8; WIDTH]; ROWS],
        permutations: impl Iterator<Item = &'a [Gather]>,
    ) {
        #[cfg(target_arch = "x86_64")]
        if self.0 == Instructions::Avx512 {
            // SAFETY: `self` proves the features.
            return unsafe { x86::gather_512(rows, permutations) };
        }
        portable::gather(rows, permutations);
    }

    #[inline(always)]
    pub fn find(self, bytes: &[u8; WIDTH], one: u8, other: u8) -> u64 {
        // SAFETY: `self` proves the features of each arm, and AVX-512 comes only with AVX2.
        match self.0 {
            Instructions::Portable => portable::find(bytes, one, other),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 | Instructions::Avx512 => unsafe {
                x86::find_256(bytes, one, other)
            },
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => unsafe { neon::find(bytes, one, other) },
        }
    }

    #[inline(always)]
    pub fn classify<T>(self, bytes: &[u8; WIDTH], then: impl FnOnce(ByteKinds) -> T) -> T {
        // SAFETY: `self` proves the features of each arm, and AVX-512 comes only with AVX2.
        match self.0 {
            Instructions::Portable => portable::classify(bytes, then),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 | Instructions::Avx512 => unsafe { x86::classify_256(bytes, then) },
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => unsafe { neon::classify(bytes, then) },
        }
    }

    pub fn with_mover(self, work: impl Moving) {
        match self.0 {
            Instructions::Portable => work.run(PortableMover),
            // SAFETY: `self` proves the features, and AVX-512 comes only with AVX2.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 | Instructions::Avx512 => unsafe { x86::run_256(work, NativeMover) },
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => work.run(NativeMover),
        }
    }
}

/// Only [`Processor::with_mover`] makes one, so it proves that the processor has AVX2 or NEON.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[derive(Clone, Copy)]
struct NativeMover;

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
impl Mover for NativeMover {
    #[inline(always)]
    fn then(self, pieces: &Pieces, effect: &Pieces) -> Pieces {
        // SAFETY: `self` proves the feature.
        unsafe { twins::then(pieces, effect) }
    }

    #[inline(always)]
    fn pairs(self, pieces: &Pieces) -> Pairs {
        // SAFETY: `self` proves the feature.
        unsafe { twins::pairs(pieces) }
    }

    #[inline(always)]
    fn hash(self, table: &Tabulation, pairs: &Pairs) -> u64 {
        // SAFETY: `self` proves the feature.
        unsafe { twins::hash(table, pairs) }
    }
}

/// Asks for memory that will be read soon. Only the time changes, and only on x86-64.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub fn prefetch(word: &[u8; 8]) {
    // SAFETY: every x86-64 has SSE, and a prefetch reads nothing.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        arch::_mm_prefetch::<{ arch::_MM_HINT_T0 }>(word.as_ptr().cast());
    }
}

/// Defines a function that sees the bits of one type as another.
macro_rules! cast {
    ($architecture:literal, $name:ident, $from:ty, $to:ty) => {
        #[cfg(target_arch = $architecture)]
        #[inline]
        pub fn $name(bits: $from) -> $to {
            // SAFETY: the compiler compares the sizes, and every bit pattern is valid in the
            // integers and vectors below.
            unsafe { std::mem::transmute::<$from, $to>(bits) }
        }
    };
}

cast!("x86_64", vector, [u8; WIDTH], arch::__m512i);
cast!("x86_64", bytes_of, arch::__m512i, [u8; WIDTH]);
cast!("x86_64", halves, [u8; WIDTH], [arch::__m256i; 2]);
cast!("x86_64", bytes_of_halves, [arch::__m256i; 2], [u8; WIDTH]);
cast!("x86_64", half, [u8; 32], arch::__m256i);
cast!("x86_64", pieces_of, arch::__m256i, Pieces);
cast!("x86_64", pairs_of, arch::__m256i, Pairs);
cast!("aarch64", quarters, [u8; WIDTH], [arch::uint8x16_t; 4]);
cast!("aarch64", bytes_of, [arch::uint8x16_t; 4], [u8; WIDTH]);
cast!("aarch64", halves, [u8; 32], [arch::uint8x16_t; 2]);
cast!("aarch64", pieces_of, [arch::uint8x16_t; 2], Pieces);
cast!("aarch64", pairs_of, [arch::uint16x8_t; 2], Pairs);

//! The twins that run on any processor.

use std::array;

use super::{Cut, Gather, MOST_WORDS, Shuffle, WIDTH, Word};

pub fn shuffle<'a>(bytes: &mut [u8; WIDTH], shuffles: impl Iterator<Item = &'a Shuffle>) {
    for shuffle in shuffles {
        *bytes = shuffle.0.map(|source| bytes[usize::from(source) % WIDTH]);
    }
}

#[inline(never)]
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

/// All the ends are found first, so that no word has to wait for the one before it.
/// It is compiled into each caller, to use the instructions that the caller has.
#[inline(always)]
pub fn cut_words(
    text: &[u8],
    words: &mut [Word; MOST_WORDS],
    find_ends: impl Fn(&[u8; WIDTH]) -> Cut,
) -> Cut {
    /// For each length of a word, the bits that it fills.
    static FILLED: [Word; WIDTH] = {
        let (mut bits, mut length) = ([Word::MAX; WIDTH], 0);
        while length < size_of::<Word>() {
            bits[length] = (1 << (8 * length)) - 1;
            length += 1;
        }
        bits
    };
    let mut window = [0; WIDTH + size_of::<Word>()];
    let length = text.len().min(WIDTH);
    window[..length].copy_from_slice(&text[..length]);
    let cut = find_ends(window.first_chunk().expect("the window is wider"));
    let (mut start, mut ends) = (0, cut.ends);
    for word in &mut words[..cut.count] {
        let end = ends.trailing_zeros() as usize % WIDTH;
        let eight = Word::from_le_bytes(array::from_fn(|at| window[start + at]));
        *word = eight & FILLED[(end - start) % WIDTH];
        (start, ends) = (end + 1, ends & (ends - 1));
    }
    cut
}

pub fn find_ends(bytes: &[u8; WIDTH]) -> Cut {
    fn bits(flags: [u8; WIDTH]) -> u64 {
        // The multiplication gathers the lowest bit of each byte into the highest byte.
        let gathered =
            |&eight: &[u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gathered(eight))
    }
    let is_stop = |byte| super::STOPS.iter().fold(byte < b' ', |is, &stop| is | (byte == stop));
    let (spaces, stops) = (bytes.map(|byte| byte == b' '), bytes.map(is_stop));
    Cut::new(bits(spaces.map(u8::from)), bits(stops.map(u8::from)))
}

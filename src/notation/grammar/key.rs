//! A short word as one number, to look it up by.

use crate::simd::WIDTH;

/// The first [`KEY_BYTES`] of a word, from the lowest, padded with zeros.
pub type Key = u64;

pub const KEY_BYTES: usize = 7;

/// The bytes under a window, and enough after them to take a key at any place.
pub type View = [u8; WIDTH + size_of::<Key>()];

/// A word that filled its key could be the start of a longer one.
pub fn key_of(word: &str) -> Option<Key> {
    let padded = std::array::from_fn(|at| word.as_bytes().get(at).copied().unwrap_or(0));
    (word.len() < KEY_BYTES).then(|| Key::from_le_bytes(padded))
}

/// The key of the word with these bounds.
#[inline(always)]
pub fn key_in(view: &View, (start, end): (usize, usize)) -> Key {
    /// For each length of a word, the bits that it fills.
    static FILLED: [Key; WIDTH] = {
        let (mut bits, mut length) = ([(1 << (8 * KEY_BYTES)) - 1; WIDTH], 0);
        while length < KEY_BYTES {
            bits[length] = (1 << (8 * length)) - 1;
            length += 1;
        }
        bits
    };
    let eight = std::array::from_fn(|at| view[start + at]);
    Key::from_le_bytes(eight) & FILLED[end.wrapping_sub(start) % WIDTH]
}

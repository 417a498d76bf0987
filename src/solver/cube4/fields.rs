//! Rearranging pieces that are packed into a word, with one table look-up for each byte.
//!
//! This stands in for a move table where a coordinate has too many values for one.

const BYTE_VALUES: usize = 256;

/// `COUNT` rearrangements of the fields in the lowest `BYTES` bytes of a word.
pub struct FieldMoves<const BYTES: usize, const COUNT: usize> {
    /// What each value of each byte adds to the result of each rearrangement.
    shares: Vec<[u64; COUNT]>,
}

impl<const BYTES: usize, const COUNT: usize> FieldMoves<BYTES, COUNT> {
    /// `share(shuffle, field, value)` is what a field of `width` bits adds to the result.
    pub fn build(width: usize, share: impl Fn(usize, usize, usize) -> u64) -> Self {
        let fields_in_byte = 8 / width;
        let share_of_byte = |shuffle, byte: usize, value: usize| {
            (0..fields_in_byte).fold(0, |shares, field| {
                let value = (value >> (field * width)) % (1 << width);
                shares | share(shuffle, byte * fields_in_byte + field, value)
            })
        };
        let shares = (0..BYTES * BYTE_VALUES).map(|at| {
            std::array::from_fn(|shuffle| {
                share_of_byte(shuffle, at / BYTE_VALUES, at % BYTE_VALUES)
            })
        });
        Self { shares: shares.collect() }
    }

    pub fn after(&self, word: u64, shuffle: usize) -> u64 {
        self.shares_of(word).fold(0, |result, shares| result | shares[shuffle])
    }

    /// The result of every rearrangement.
    pub fn after_each(&self, word: u64) -> [u64; COUNT] {
        let mut results = [0; COUNT];
        for shares in self.shares_of(word) {
            results.iter_mut().zip(shares).for_each(|(result, share)| *result |= share);
        }
        results
    }

    fn shares_of(&self, word: u64) -> impl Iterator<Item = &[u64; COUNT]> {
        let shares = &self.shares[..BYTES * BYTE_VALUES];
        (0..BYTES).map(move |at| &shares[at * BYTE_VALUES + usize::from(word.to_le_bytes()[at])])
    }
}

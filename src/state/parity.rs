//! Whether a permutation is even or odd.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    Even,
    Odd,
}

impl Parity {
    /// The parity of a permutation of `0..n`.
    pub fn of(permutation: impl IntoIterator<Item = usize>) -> Self {
        let mut places: Vec<usize> = permutation.into_iter().collect();
        let mut odd = false;
        for at in 0..places.len() {
            while places[at] != at {
                let home = places[at];
                places.swap(at, home);
                odd = !odd;
            }
        }
        if odd { Self::Odd } else { Self::Even }
    }
}

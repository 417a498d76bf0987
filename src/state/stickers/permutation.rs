//! Permutations of stickers.

/// For each place, where its sticker goes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Permutation(Box<[u32]>);

impl Permutation {
    pub fn identity(stickers: usize) -> Self {
        Self((0..stickers as u32).collect())
    }

    /// From the executor's view: for each place, where its sticker comes from.
    pub fn from_sources(sources: Vec<u32>) -> Self {
        Self(sources.into()).inverse()
    }

    pub fn of(&self, place: u32) -> u32 {
        self.0[place as usize]
    }

    pub fn then(&self, next: &Self) -> Self {
        Self(self.0.iter().map(|&place| next.of(place)).collect())
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = self.0.clone();
        (0..).zip(&self.0).for_each(|(from, &to)| inverse[to as usize] = from);
        Self(inverse)
    }

    /// The places whose stickers leave.
    pub fn moved(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.0).filter(|&(from, &to)| from != to).map(|(from, _)| from)
    }

    /// The same on some whole orbits alone. `places` are sorted, and are numbered afresh.
    pub fn within(&self, places: &[u32]) -> Self {
        let number = |place: u32| places.partition_point(|&other| other < place) as u32;
        Self(places.iter().map(|&place| number(self.of(place))).collect())
    }

    /// Moves what lies on the stickers.
    pub fn apply<T: Copy>(&self, before: &[T]) -> Vec<T> {
        let mut after = before.to_vec();
        self.0.iter().zip(before).for_each(|(&to, &item)| after[to as usize] = item);
        after
    }
}

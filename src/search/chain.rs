//! A stabiliser chain, by the Schreier-Sims method: the size of the group that some turns make,
//! whether a permutation is in it, and uniform draws from it.
//!
//! Each level has a *base*, a set of stickers, and holds the part of the group that leaves the
//! bases above it in place. So if the first bases are the classes of a goal, the levels below
//! them are the permutations that meet the goal.

use std::ops::Range;

use super::keys::{self, SumMap};
use crate::solver::Random;
use crate::state::Permutation;

pub struct Chain {
    stickers: usize,
    levels: Vec<Stabiliser>,
}

struct Stabiliser {
    base: Vec<u32>,
    generators: Vec<Permutation>,
    /// One for each place that the base can reach. The first leaves it where it is.
    transversal: Vec<Representative>,
    /// For each of those places, its index in `transversal`.
    places: SumMap<usize>,
}

/// A permutation that takes a base somewhere, and its inverse.
struct Representative {
    there: Permutation,
    back: Permutation,
}

impl Stabiliser {
    fn new(base: Vec<u32>, stickers: usize) -> Self {
        let (mut places, stay) = (SumMap::default(), Permutation::identity(stickers));
        places.insert(keys::sum(base.iter().copied()), 0);
        let transversal = vec![Representative { there: stay.clone(), back: stay }];
        Self { base, generators: Vec::new(), transversal, places }
    }

    fn place_after(&self, permutation: &Permutation) -> u64 {
        keys::sum(self.base.iter().map(|&at| permutation.of(at)))
    }
}

impl Chain {
    /// The chain that begins with `bases`.
    pub fn new(stickers: usize, generators: &[Permutation], bases: Vec<Vec<u32>>) -> Self {
        Self::at_most(f64::INFINITY, stickers, generators, bases).expect("no group is infinite")
    }

    /// `None` as soon as the group is seen to have more than `most` members.
    pub fn at_most(
        most: f64,
        stickers: usize,
        generators: &[Permutation],
        bases: Vec<Vec<u32>>,
    ) -> Option<Self> {
        let levels = bases.into_iter().map(|base| Stabiliser::new(base, stickers)).collect();
        let mut chain = Self { stickers, levels };
        for generator in generators {
            chain.add(0, generator.clone(), most)?;
        }
        Some(chain)
    }

    /// Adds a permutation that keeps the bases above `depth`, and all that follows from it.
    fn add(&mut self, depth: usize, generator: Permutation, most: f64) -> Option<()> {
        if self.has(depth, generator.clone()) {
            return Some(());
        }
        if depth == self.levels.len() {
            self.levels.push(Stabiliser::new(generator.moved().take(1).collect(), self.stickers));
        }
        let level = &mut self.levels[depth];
        level.generators.push(generator);
        let (known, newest) = (level.transversal.len(), level.generators.len() - 1);
        // Each representative is followed by each generator, once: the known ones have had all but
        // the newest.
        let mut index = 0;
        while index < self.levels[depth].transversal.len() {
            for generator in if index < known { newest } else { 0 }..=newest {
                let level = &mut self.levels[depth];
                let longer = level.transversal[index].there.then(&level.generators[generator]);
                let place = level.place_after(&longer);
                if let Some(&other) = level.places.get(&place) {
                    // There by one way and back by another keeps this base. By Schreier's lemma,
                    // such round trips generate the next level.
                    let round_trip = longer.then(&level.transversal[other].back);
                    self.add(depth + 1, round_trip, most)?;
                } else {
                    level.places.insert(place, level.transversal.len());
                    let back = longer.inverse();
                    level.transversal.push(Representative { there: longer, back });
                    (self.size(self.all()) <= most).then_some(())?;
                }
            }
            index += 1;
        }
        Some(())
    }

    /// Undoes what `permutation` does to each base in turn. Of a member, nothing is then left.
    fn has(&self, depth: usize, mut permutation: Permutation) -> bool {
        for level in &self.levels[depth..] {
            match level.places.get(&level.place_after(&permutation)) {
                None => return false,
                Some(0) => {}
                Some(&index) => permutation = permutation.then(&level.transversal[index].back),
            }
        }
        permutation.moved().next().is_none()
    }

    /// A member that takes the bases of the first levels to the same places as `permutation` does.
    pub fn member_like(&self, levels: usize, permutation: &Permutation) -> Option<Permutation> {
        let mut rest = permutation.clone();
        for level in &self.levels[..levels] {
            rest =
                rest.then(&level.transversal[*level.places.get(&level.place_after(&rest))?].back);
        }
        Some(rest.inverse().then(permutation))
    }

    pub fn all(&self) -> Range<usize> {
        0..self.levels.len()
    }

    /// In how many ways the bases of these levels can lie, with those above them in place.
    pub fn size(&self, levels: Range<usize>) -> f64 {
        self.levels[levels].iter().map(|level| level.transversal.len() as f64).product()
    }

    /// Whether some member takes the first bases, which are single stickers, to these places.
    pub fn reaches(&self, mut places: Vec<u32>) -> bool {
        for (depth, level) in self.levels[..places.len()].iter().enumerate() {
            let Some(&index) = level.places.get(&keys::sum([places[depth]])) else { return false };
            places.iter_mut().for_each(|place| *place = level.transversal[index].back.of(*place));
        }
        true
    }

    /// One of the ways that [`Self::size`] counts, by its number.
    pub fn nth(&self, levels: Range<usize>, mut number: usize) -> Permutation {
        self.compose(levels, &mut |size| {
            let index = number % size;
            number /= size;
            index
        })
    }

    /// Each of the ways that [`Self::size`] counts with the same chance.
    pub fn random(&self, levels: Range<usize>, random: &mut Random) -> Permutation {
        self.compose(levels, &mut |size| random.below(size))
    }

    fn compose(&self, levels: Range<usize>, choose: &mut dyn FnMut(usize) -> usize) -> Permutation {
        let levels = self.levels[levels].iter().rev().filter(|level| level.transversal.len() > 1);
        levels.fold(Permutation::identity(self.stickers), |so_far, level| {
            so_far.then(&level.transversal[choose(level.transversal.len())].there)
        })
    }
}

//! Seeing that no turns lead from a position to the goal, without searching.
//!
//! The marks that are alone of their kind must each get home, and a stabiliser chain says whether
//! they can all at once. Where no two pieces are alike, that settles the question.

use std::sync::OnceLock;

use super::chain::Chain;
use super::tracker::{Placement, Tracker};
use crate::state::Permutation;

/// With more unique marks, a chain would take longer than a search may.
const MOST_MARKS: usize = 100;

/// In nodes, once the chains are built.
const COST_TO_ASK: u64 = 1000;

pub struct Reachability {
    /// About how many nodes the chains cost to build.
    cost_to_build: u64,
    /// One for each set of targets that turns lead between.
    orbits: OnceLock<Vec<TargetOrbit>>,
}

/// Where the unique marks of one target can be taken.
struct TargetOrbit {
    kinds: Vec<Placement>,
    /// The places that they can reach, sorted. The chain knows each by its index.
    places: Vec<u32>,
    chain: Option<Chain>,
}

impl Reachability {
    pub fn new(tracker: &Tracker) -> Self {
        let marks = tracker.unique_marks(tracker.target(0)).0.len().min(MOST_MARKS) as u64;
        Self { cost_to_build: marks.pow(4) * 2, orbits: OnceLock::new() }
    }

    /// About how many nodes the next call of [`Self::allows`] costs.
    pub fn cost(&self) -> u64 {
        if self.orbits.get().is_some() { COST_TO_ASK } else { self.cost_to_build }
    }

    /// `false` only if no target can be reached.
    pub fn allows(&self, tracker: &Tracker, turns: &[Permutation], position: &[Placement]) -> bool {
        let all = self.orbits.get_or_init(|| {
            tracker.targets().fold(Vec::new(), |mut all: Vec<TargetOrbit>, target| {
                if !all.iter().any(|orbit| orbit.has(tracker, target)) {
                    all.push(TargetOrbit::new(tracker, turns, target));
                }
                all
            })
        });
        all.iter().any(|orbit| orbit.has(tracker, position))
    }
}

impl TargetOrbit {
    fn new(tracker: &Tracker, turns: &[Permutation], target: &[Placement]) -> Self {
        let (kinds, homes) = tracker.unique_marks(target);
        let mut places: Vec<u32> =
            homes.iter().flat_map(|&home| tracker.marks().orbit(home)).copied().collect();
        places.sort_unstable();
        places.dedup();
        let mut new = Self { kinds, places, chain: None };
        if homes.len() <= MOST_MARKS {
            let turns: Vec<Permutation> =
                turns.iter().map(|turn| turn.within(&new.places)).collect();
            let bases = new.indexes(&homes).into_iter().map(|home| vec![home]).collect();
            new.chain = Some(Chain::new(new.places.len(), &turns, bases));
        }
        new
    }

    fn indexes(&self, places: &[u32]) -> Vec<u32> {
        let index = |place| self.places.partition_point(|other| other < place) as u32;
        places.iter().map(index).collect()
    }

    fn has(&self, tracker: &Tracker, position: &[Placement]) -> bool {
        let (kinds, places) = tracker.unique_marks(position);
        kinds == self.kinds
            && self.chain.as_ref().is_none_or(|chain| chain.reaches(self.indexes(&places)))
    }
}

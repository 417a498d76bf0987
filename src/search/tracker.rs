//! A puzzle as the search sees it: where each piece that matters is, and no more.
//!
//! A *site* is a kind of mark at one place. The hash of a position is the sum of its sites' keys,
//! so it does not matter which of two alike pieces is where.

use super::keys::{self, SumMap};
use super::marks::Marks;
use crate::state::Permutation;

/// A kind of mark at one place.
pub type Site = u32;

pub struct Tracker {
    marks: Marks,
    /// The first site of each kind that is followed.
    first_sites: SumMap<Site>,
    /// For each site, the first of its kind, and its place.
    places: Vec<(Site, u32)>,
    /// The kinds of marks that a target has, as a sum. No turn changes it.
    inventories: Vec<u64>,
    /// The position of each target, end to end.
    targets: Vec<Site>,
    target_numbers: SumMap<usize>,
    /// How many sites make a position.
    pub width: usize,
    /// For each turn, where each site goes.
    next: Vec<Box<[Site]>>,
}

impl Tracker {
    /// `None` if it would take more than `room` bytes.
    pub fn new(
        marks: Marks,
        turns: &[Permutation],
        targets: &[Vec<u8>],
        room: u64,
    ) -> Option<Self> {
        let kinds = marks.followed(targets);
        let sites: usize = kinds.iter().map(|&kind| marks.orbit(kind.orbit).len()).sum();
        if (sites * (turns.len() + 2) * size_of::<Site>()) as u64 > room {
            return None;
        }
        let (mut first_sites, mut places) = (SumMap::default(), Vec::with_capacity(sites));
        for kind in kinds {
            let first = places.len() as Site;
            first_sites.insert(kind.key(), first);
            places.extend(marks.orbit(kind.orbit).iter().map(|&at| (first, at)));
        }
        let after = |turn: &Permutation| {
            places.iter().map(|&(first, at)| first + marks.rank(turn.of(at))).collect()
        };
        let next = turns.iter().map(after).collect();
        let mut tracker = Self {
            marks,
            first_sites,
            places,
            inventories: Vec::new(),
            targets: Vec::new(),
            target_numbers: SumMap::default(),
            width: 0,
            next,
        };
        for (number, target) in targets.iter().enumerate() {
            let (position, inventory) = tracker.survey(target);
            tracker.width = position.len();
            tracker.inventories.push(inventory);
            tracker.target_numbers.entry(keys::sum(position.iter().copied())).or_insert(number);
            tracker.targets.extend(position);
        }
        Some(tracker)
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The kind and place of each mark that is alone of its kind, in the order of the kinds.
    pub fn lone_marks(&self, position: &[Site]) -> (Vec<Site>, Vec<u32>) {
        let mut marks: Vec<_> = position.iter().map(|&site| self.places[site as usize]).collect();
        marks.sort_unstable();
        marks
            .chunk_by(|one, other| one.0 == other.0)
            .filter(|kind| kind.len() == 1)
            .map(|kind| kind[0])
            .unzip()
    }

    pub fn sites(&self) -> usize {
        self.places.len()
    }

    pub fn bytes(&self) -> u64 {
        (self.sites() * (self.next.len() + 2) * size_of::<Site>()) as u64
    }

    fn survey(&self, pattern: &[u8]) -> (Vec<Site>, u64) {
        let (mut position, mut inventory) = (Vec::with_capacity(self.width), 0_u64);
        for (kind, at) in self.marks.of(pattern) {
            inventory = inventory.wrapping_add(kind.key());
            position
                .extend(self.first_sites.get(&kind.key()).map(|first| first + self.marks.rank(at)));
        }
        (position, inventory)
    }

    /// `None` if some piece lies where no turn can bring it home from, or the right way up.
    pub fn position(&self, pattern: &[u8]) -> Option<Vec<Site>> {
        let (position, inventory) = self.survey(pattern);
        self.inventories.contains(&inventory).then_some(position)
    }

    pub fn targets(&self) -> impl Iterator<Item = &[Site]> {
        (0..self.inventories.len()).map(|number| self.target(number))
    }

    pub fn target(&self, number: usize) -> &[Site] {
        &self.targets[number * self.width..][..self.width]
    }

    /// The number of the first target that this position is.
    pub fn target_at(&self, position: &[Site]) -> Option<usize> {
        self.target_numbers.get(&keys::sum(position.iter().copied())).copied()
    }

    pub fn turn(&self, before: &[Site], turn: u16, after: &mut [Site]) {
        let next = &*self.next[usize::from(turn)];
        for (after, &before) in after.iter_mut().zip(before) {
            *after = next[before as usize];
        }
    }

    pub fn turn_in_place(&self, position: &mut [Site], turn: u16) {
        let next = &*self.next[usize::from(turn)];
        position.iter_mut().for_each(|site| *site = next[*site as usize]);
    }
}

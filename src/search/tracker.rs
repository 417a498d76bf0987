//! A puzzle as the search sees it: where each piece that matters is, and no more.
//!
//! A *site* is a kind of mark at one place. The hash of a position is the sum of its sites' keys,
//! so it does not matter which of two alike pieces is where, and the hashes after all the turns
//! are the sum of a row for each site.

use super::keys::{self, SumMap, key};
use super::marks::Marks;
use super::permutation::Permutation;

/// A kind of mark at one place.
pub type Site = u32;

/// Hashes are added in groups that any processor's vectors hold.
type Lanes = [u32; 4];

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
    /// For each site, its hash after each turn.
    rows: Vec<Lanes>,
    row_length: usize,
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
        let row_length = match turns.len().div_ceil(4) {
            short @ ..=BLOCK => short,
            long => long.next_multiple_of(BLOCK),
        };
        if sites as u64 * (row_length as u64 * 16 + turns.len() as u64 * 4) > room {
            return None;
        }
        let (mut first_sites, mut places) = (SumMap::default(), Vec::with_capacity(sites));
        let mut next = vec![Vec::with_capacity(sites); turns.len()];
        let mut rows = Vec::with_capacity(sites * row_length);
        for kind in kinds {
            let first = (rows.len() / row_length) as Site;
            first_sites.insert(kind.key(), first);
            for &at in marks.orbit(kind.orbit) {
                places.push((first, at));
                let start = rows.len();
                rows.resize(start + row_length, [0; 4]);
                let row = rows[start..].as_flattened_mut();
                for ((turn, next), hash) in turns.iter().zip(&mut next).zip(row) {
                    let site = first + marks.rank(turn.of(at));
                    next.push(site);
                    *hash = key(site.into()) as u32;
                }
            }
        }
        let mut tracker = Self {
            marks,
            first_sites,
            places,
            inventories: Vec::new(),
            targets: Vec::new(),
            target_numbers: SumMap::default(),
            width: 0,
            next: next.into_iter().map(Vec::into).collect(),
            rows,
            row_length,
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

    pub fn bytes(&self) -> u64 {
        (size_of_val(&self.rows[..])
            + self.next.iter().map(|next| size_of_val(&**next)).sum::<usize>()) as u64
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

    /// Room for what [`Self::hash_turns`] writes.
    pub fn hash_buffer(&self) -> Vec<Lanes> {
        vec![[0; 4]; self.row_length]
    }

    /// The low half of the [`keys::sum`] of the position after each turn.
    pub fn hash_turns<'a>(&self, position: &[Site], hashes: &'a mut [Lanes]) -> &'a [u32] {
        // With the length a constant, the sums stay in registers.
        match self.row_length {
            1 => self.add_rows::<1>(position, hashes),
            2 => self.add_rows::<2>(position, hashes),
            3 => self.add_rows::<3>(position, hashes),
            4 => self.add_rows::<4>(position, hashes),
            5 => self.add_rows::<5>(position, hashes),
            _ => self.add_rows::<BLOCK>(position, hashes),
        }
        hashes.as_flattened()
    }

    fn add_rows<const N: usize>(&self, position: &[Site], hashes: &mut [Lanes]) {
        let (rows, blocks) = (self.rows.as_chunks::<N>().0, self.row_length / N);
        for (block, hashes) in hashes.as_chunks_mut::<N>().0.iter_mut().enumerate() {
            let mut sums = [[0_u32; 4]; N];
            for &site in position {
                let row = rows[site as usize * blocks + block].as_flattened();
                for (sum, hash) in sums.as_flattened_mut().iter_mut().zip(row) {
                    *sum = sum.wrapping_add(*hash);
                }
            }
            *hashes = sums;
        }
    }

    /// About how many additions [`Self::hash_turns`] and [`Self::turn`] make together.
    pub fn effort(&self) -> u64 {
        (self.width * (self.row_length + 4)) as u64
    }
}

/// A long row is added up so many groups of lanes at a time.
const BLOCK: usize = 6;

//! A puzzle as the search sees it: where each piece that matters is, and no more.
//!
//! A piece is followed by one *marked* sticker, which tells both its place and its twist. A
//! *pattern* has a goal's class for each sticker, and 0 where it does not matter. Marks that the
//! goal does not tell apart are of one kind.
//!
//! A *placement* is a kind of mark at one place. The hash of a position is the sum of its
//! placements' keys, so it does not matter which of two alike pieces is where.

use std::iter::successors;

use super::keys::{self, SumMap, key};
use crate::model::Ordered;
use crate::state::{Engine, Permutation};

/// A kind of mark at one place.
pub type Placement = u32;

pub struct Tracker {
    marks: Marks,
    /// The first placement of each kind that is followed.
    first_placements: SumMap<usize>,
    /// For each placement, the first of its kind, and its place.
    places: Vec<(Placement, u32)>,
    /// The kinds of marks that a target has, as a sum. No turn changes it.
    kind_sums: Vec<u64>,
    /// The position of each target, end to end.
    targets: Vec<Placement>,
    target_numbers: SumMap<usize>,
    /// How many placements make a position.
    pub width: usize,
    /// For each turn, where each placement goes.
    next: Vec<Box<[Placement]>>,
}

impl Tracker {
    /// `None` if it would take more than `memory` bytes.
    pub fn new(
        marks: Marks,
        turns: &[Permutation],
        targets: &[Vec<u8>],
        memory: u64,
    ) -> Option<Self> {
        let kinds = marks.followed(targets);
        let placements: usize = kinds.iter().map(|&kind| marks.orbit(kind.orbit).len()).sum();
        if (placements * (turns.len() + 2) * size_of::<Placement>()) as u64 > memory {
            return None;
        }
        let (mut first_placements, mut places) =
            (SumMap::default(), Vec::with_capacity(placements));
        for kind in kinds {
            let first = places.len() as Placement;
            first_placements.insert(kind.key(), first as usize);
            places.extend(marks.orbit(kind.orbit).iter().map(|&at| (first, at)));
        }
        let after = |turn: &Permutation| {
            places.iter().map(|&(first, at)| first + marks.rank(turn.of(at))).collect()
        };
        let next = turns.iter().map(after).collect();
        let mut tracker = Self {
            marks,
            first_placements,
            places,
            kind_sums: Vec::new(),
            targets: Vec::new(),
            target_numbers: SumMap::default(),
            width: 0,
            next,
        };
        for (number, target) in targets.iter().enumerate() {
            let (position, kind_sum) = tracker.locate(target);
            tracker.width = position.len();
            tracker.kind_sums.push(kind_sum);
            tracker.target_numbers.entry(keys::sum(position.iter().copied())).or_insert(number);
            tracker.targets.extend(position);
        }
        Some(tracker)
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The kind and place of each mark that is alone of its kind, in the order of the kinds.
    pub fn unique_marks(&self, position: &[Placement]) -> (Vec<Placement>, Vec<u32>) {
        let mut marks: Vec<_> =
            position.iter().map(|&placement| self.places[placement as usize]).collect();
        marks.order_by(Ord::cmp);
        let kinds = marks.chunk_by(|one, other| one.0 == other.0);
        kinds.filter(|kind| kind.len() == 1).map(|kind| kind[0]).unzip()
    }

    pub fn placements(&self) -> usize {
        self.places.len()
    }

    pub fn bytes(&self) -> u64 {
        (self.placements() * (self.next.len() + 2) * size_of::<Placement>()) as u64
    }

    fn locate(&self, pattern: &[u8]) -> (Vec<Placement>, u64) {
        let (mut position, mut kind_sum) = (Vec::with_capacity(self.width), 0_u64);
        for (kind, at) in self.marks.of(pattern) {
            kind_sum = kind_sum.wrapping_add(kind.key());
            if let Some(&first) = self.first_placements.get(&kind.key()) {
                position.push(first as Placement + self.marks.rank(at));
            }
        }
        (position, kind_sum)
    }

    /// `None` if some piece lies where no turn can bring it home from, or the right way up.
    pub fn position(&self, pattern: &[u8]) -> Option<Vec<Placement>> {
        let (position, kind_sum) = self.locate(pattern);
        self.kind_sums.contains(&kind_sum).then_some(position)
    }

    pub fn targets(&self) -> impl Iterator<Item = &[Placement]> {
        (0..self.kind_sums.len()).map(|number| self.target(number))
    }

    pub fn target(&self, number: usize) -> &[Placement] {
        &self.targets[number * self.width..][..self.width]
    }

    /// The number of the first target that this position is.
    pub fn target_at(&self, position: &[Placement]) -> Option<usize> {
        self.target_numbers.get(&keys::sum(position.iter().copied())).copied()
    }

    pub fn turn(&self, before: &[Placement], turn: u16, after: &mut [Placement]) {
        let next = &*self.next[usize::from(turn)];
        for (after, &before) in after.iter_mut().zip(before) {
            *after = next[before as usize];
        }
    }

    pub fn turn_in_place(&self, position: &mut [Placement], turn: u16) {
        let next = &*self.next[usize::from(turn)];
        position.iter_mut().for_each(|placement| *placement = next[*placement as usize]);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct MarkKind {
    /// The first place that turns can take the mark to.
    orbit: u32,
    /// The classes around its piece.
    look: u64,
}

impl MarkKind {
    fn key(self) -> u64 {
        key(key(self.look) ^ u64::from(self.orbit))
    }
}

/// Finds the marks in a pattern.
pub struct Marks {
    /// For each sticker, the next one around its piece.
    around: Vec<u32>,
    /// For each sticker, the first that turns can take it to.
    orbits: Vec<u32>,
    /// For each sticker, how many in its orbit come before it.
    ranks: Vec<u32>,
    /// The stickers of each orbit, under its first.
    members: Vec<Vec<u32>>,
}

impl Marks {
    pub fn new(engine: &Engine, turns: &[Permutation]) -> Self {
        let stickers = engine.solved.len();
        let mut around = vec![0; stickers];
        for piece in engine.orbits().iter().flat_map(|orbit| &orbit.pieces) {
            for (&at, &next) in piece.stickers.iter().zip(piece.stickers.iter().cycle().skip(1)) {
                around[at] = next as u32;
            }
        }
        let (mut orbits, mut ranks) = (vec![u32::MAX; stickers], vec![0; stickers]);
        let mut members = vec![Vec::new(); stickers];
        for (first, orbit) in (0..).zip(&mut members) {
            let mut waiting = vec![first];
            while let Some(at) = waiting.pop() {
                if orbits[at as usize] == u32::MAX {
                    (orbits[at as usize], ranks[at as usize]) = (first, orbit.len() as u32);
                    orbit.push(at);
                    waiting.extend(turns.iter().map(|turn| turn.of(at)));
                }
            }
        }
        Self { around, orbits, ranks, members }
    }

    /// The kind and place of each mark: the stickers from which a piece's classes read highest.
    fn of<'a>(&'a self, pattern: &'a [u8]) -> impl Iterator<Item = (MarkKind, u32)> + 'a {
        let sides = move |first: u32| {
            let next = move |&at: &u32| Some(self.around[at as usize]).filter(|&at| at != first);
            successors(Some(first), next)
        };
        let look = move |first| {
            sides(first).fold(0, |look, at| look << 8 | u64::from(pattern[at as usize]))
        };
        (0..self.around.len() as u32).filter(|&at| pattern[at as usize] != 0).filter_map(
            move |at| {
                let own = look(at);
                let is_mark = sides(at).skip(1).all(|side| look(side) <= own);
                is_mark.then(|| (MarkKind { orbit: self.orbits[at as usize], look: own }, at))
            },
        )
    }

    /// The places of each kind's marks, the smallest sets first. A permutation keeps the pattern
    /// exactly if it keeps each set.
    pub fn sets(&self, pattern: &[u8]) -> Vec<Vec<u32>> {
        let mut sets: Vec<_> = self.by_kind(&[pattern]).into_iter().map(|kind| kind.1).collect();
        sets.order_by_key(Vec::len);
        sets
    }

    /// The places of each kind's marks, in all of these patterns together.
    fn by_kind(&self, patterns: &[&[u8]]) -> Vec<(MarkKind, Vec<u32>)> {
        let mut marks: Vec<_> = patterns.iter().flat_map(|pattern| self.of(pattern)).collect();
        marks.order_by_key(|mark| mark.0);
        let kinds = marks.chunk_by(|one, other| one.0 == other.0);
        kinds.map(|kind| (kind[0].0, kind.iter().map(|mark| mark.1).collect())).collect()
    }

    /// The places that turns can take a sticker to.
    pub fn orbit(&self, sticker: u32) -> &[u32] {
        &self.members[self.orbits[sticker as usize] as usize]
    }

    /// Where a place comes in its [`Self::orbit`].
    fn rank(&self, place: u32) -> u32 {
        self.ranks[place as usize]
    }

    /// The kinds that are worth following: not those that fill their orbit in every target.
    fn followed(&self, targets: &[Vec<u8>]) -> Vec<MarkKind> {
        let targets: Vec<&[u8]> = targets.iter().map(Vec::as_slice).collect();
        let can_move = |(kind, places): &(MarkKind, Vec<u32>)| {
            places.len() < self.orbit(kind.orbit).len() * targets.len()
        };
        self.by_kind(&targets).into_iter().filter(can_move).map(|(kind, _)| kind).collect()
    }
}

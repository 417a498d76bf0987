//! A piece is followed by one marked sticker, which tells both its place and its twist.
//!
//! A *pattern* has a goal's class for each sticker, and 0 where it does not matter. Marks that the
//! goal does not tell apart are of one kind.

use std::collections::BTreeMap;
use std::iter::successors;

use super::keys::key;
use crate::state::{Engine, Permutation};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct MarkKind {
    /// The first place that turns can take the mark to.
    pub orbit: u32,
    /// The classes around its piece.
    look: u64,
}

impl MarkKind {
    pub fn key(self) -> u64 {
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
    pub fn of<'a>(&'a self, pattern: &'a [u8]) -> impl Iterator<Item = (MarkKind, u32)> + 'a {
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
        let mut sets: Vec<_> = self.by_kind(&[pattern]).into_values().collect();
        sets.sort_by_key(Vec::len);
        sets
    }

    /// The places of each kind's marks, in all of these patterns together.
    fn by_kind(&self, patterns: &[&[u8]]) -> BTreeMap<MarkKind, Vec<u32>> {
        let mut kinds: BTreeMap<MarkKind, Vec<u32>> = BTreeMap::new();
        for (kind, at) in patterns.iter().flat_map(|pattern| self.of(pattern)) {
            kinds.entry(kind).or_default().push(at);
        }
        kinds
    }

    /// The places that turns can take a sticker to.
    pub fn orbit(&self, sticker: u32) -> &[u32] {
        &self.members[self.orbits[sticker as usize] as usize]
    }

    /// Where a place comes in its [`Self::orbit`].
    pub fn rank(&self, place: u32) -> u32 {
        self.ranks[place as usize]
    }

    /// The kinds that are worth following: not those that fill their orbit in every target.
    pub fn followed(&self, targets: &[Vec<u8>]) -> Vec<MarkKind> {
        let targets: Vec<&[u8]> = targets.iter().map(Vec::as_slice).collect();
        let has_room = |(kind, places): &(MarkKind, Vec<u32>)| {
            places.len() < self.orbit(kind.orbit).len() * targets.len()
        };
        self.by_kind(&targets).into_iter().filter(has_room).map(|(kind, _)| kind).collect()
    }
}

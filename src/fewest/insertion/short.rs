//! Every short algorithm that moves few pieces, up to symmetry, found by meeting in the middle.
//!
//! If two sequences take most pieces to the same places, then one followed by the other undone
//! moves only the rest. So first halves are sorted by where they take some pieces, and each second
//! half looks up those that agree with it.

use std::ops::Range;
use std::sync::OnceLock;

use super::pieces::{ByEffect, CORNERS, EDGES, Effect, SYMMETRIES, TURNS, count, mix};
use super::turns::{self, Algorithm, Axial};

/// The algorithms that move so many corners and edges. Each is searched for when first needed.
struct Family {
    corners: Range<u32>,
    edges: Range<u32>,
    /// Each of its algorithms leaves one of these sets of pieces alone.
    unmoved: &'static [Range<usize>],
    longest: usize,
    algorithms: OnceLock<ByEffect<Vec<Algorithm>>>,
}

const fn family(
    corners: Range<u32>,
    edges: Range<u32>,
    unmoved: &'static [Range<usize>],
    longest: usize,
) -> Family {
    Family { corners, edges, unmoved, longest, algorithms: OnceLock::new() }
}

static FAMILIES: [Family; 4] = [
    family(2..7, 0..1, &[EDGES], 11),
    family(0..1, 2..7, &[CORNERS], 10),
    family(2..5, 2..3, &[8..12, 12..16, 16..20], 10),
    family(2..5, 3..4, &[8..11, 11..14, 14..17, 17..20], 9),
];

/// The short algorithms that have this effect, the shortest first.
pub fn algorithms(effect: &Effect) -> Vec<Algorithm> {
    let Some(family) = FAMILIES.iter().find(|family| family.has(effect.pieces())) else {
        return Vec::new();
    };
    let (known, mut all) = (family.algorithms.get_or_init(|| family.search()), Vec::new());
    for symmetry in SYMMETRIES.iter() {
        let found = known.get(&effect.carried_by(&symmetry.motion)).into_iter().flatten();
        all.extend(found.map(|algorithm| algorithm.renamed(&symmetry.sources)));
    }
    all.sort_unstable();
    all.dedup();
    all
}

/// Half of an algorithm.
#[derive(Clone, Copy)]
struct Half {
    effect: Effect,
    turns: [Axial; 6],
    count: u8,
    length: u8,
}

impl Half {
    const EMPTY: Self = Self { effect: Effect::NONE, turns: [Axial::NONE; 6], count: 0, length: 0 };

    fn turns(&self) -> &[Axial] {
        &self.turns[..self.count.into()]
    }

    /// Visits each continuation of up to `longest` face turns in all. Of those that `symmetries`,
    /// a bit for each, make of one another, it visits only the first.
    fn continuations(&self, longest: usize, symmetries: u64, visit: &mut impl FnMut(&Self)) {
        let (all, motions, room) = (&**SYMMETRIES, &**TURNS, longest - usize::from(self.length));
        for turn in Axial::all().filter(|turn| turn.length() <= room) {
            if self.turns().last().is_some_and(|last| last.shares_axis(turn)) {
                continue;
            }
            let (mut rest, mut keeping, mut is_first) = (symmetries, 0, true);
            while rest != 0 {
                let image = all[rest.trailing_zeros() as usize].sources[turn.index()];
                is_first &= turn <= image;
                keeping |= u64::from(turn == image) << rest.trailing_zeros();
                rest &= rest - 1;
            }
            if is_first {
                let mut next = Self {
                    effect: self.effect.moved(&motions[turn.index()].forward),
                    turns: self.turns,
                    count: self.count + 1,
                    length: self.length + turn.length() as u8,
                };
                next.turns[usize::from(self.count)] = turn;
                visit(&next);
                if turn.length() < room {
                    next.continuations(longest, keeping, visit);
                }
            }
        }
    }
}

/// First halves, in buckets by where they take one set of pieces.
struct Index {
    mask: [u64; 3],
    shift: u32,
    /// Where each bucket begins, and then where the last ends.
    starts: Vec<u32>,
    halves: Vec<Half>,
}

impl Index {
    fn new(halves: &[Half], pieces: &Range<usize>) -> Self {
        let mut mask = [0; 3];
        pieces.clone().for_each(|piece| mask[piece / 8] |= 0xff << (8 * (piece % 8)));
        let buckets = (4 * halves.len()).next_power_of_two();
        let (shift, starts) = (u64::BITS - buckets.ilog2(), vec![0; buckets + 1]);
        let mut index = Self { mask, shift, starts, halves: halves.to_vec() };
        let own: Vec<usize> = halves.iter().map(|half| index.bucket(&half.effect)).collect();
        own.iter().for_each(|&bucket| index.starts[bucket] += 1);
        (1..=buckets).for_each(|bucket| index.starts[bucket] += index.starts[bucket - 1]);
        for (half, bucket) in halves.iter().zip(own) {
            index.starts[bucket] -= 1;
            index.halves[index.starts[bucket] as usize] = *half;
        }
        index
    }

    #[inline]
    fn bucket(&self, effect: &Effect) -> usize {
        let words = effect.words();
        (mix([0, 1, 2].map(|word| words[word] & self.mask[word])) >> self.shift) as usize
    }

    /// Those that agree with `effect`, and a few others.
    #[inline]
    fn like(&self, effect: &Effect) -> &[Half] {
        let bucket = self.bucket(effect);
        &self.halves[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
    }
}

impl Family {
    #[inline]
    fn has(&self, pieces: u32) -> bool {
        let [corners, edges] = count(pieces);
        self.corners.contains(&corners) && self.edges.contains(&edges)
    }

    fn search(&self) -> ByEffect<Vec<Algorithm>> {
        let mut firsts = Vec::new();
        let every_symmetry = (1 << SYMMETRIES.len()) - 1;
        Half::EMPTY.continuations(self.longest.div_ceil(2), every_symmetry, &mut |half| {
            firsts.push(*half)
        });
        let indices: Vec<Index> =
            self.unmoved.iter().map(|pieces| Index::new(&firsts, pieces)).collect();
        let (mut found, mut turns) = (ByEffect::<Vec<Algorithm>>::default(), Vec::new());
        Half::EMPTY.continuations(self.longest / 2, 0, &mut |second| {
            for first in indices.iter().flat_map(|index| index.like(&second.effect)) {
                // Each algorithm is cut in its middle.
                if first.length.wrapping_sub(second.length) > 1
                    || !self.has(first.effect.differences(&second.effect))
                {
                    continue;
                }
                turns.clear();
                turns.extend_from_slice(first.turns());
                turns::extend(&mut turns, turns::undone(second.turns()));
                let is_whole =
                    |it: &Algorithm| it.length() == usize::from(first.length + second.length);
                if let Some(algorithm) = Algorithm::new(&turns).filter(is_whole) {
                    found
                        .entry(first.effect.then(&second.effect.inverse()))
                        .or_default()
                        .push(algorithm);
                }
            }
        });
        for algorithms in found.values_mut() {
            algorithms.sort_unstable();
            algorithms.dedup();
        }
        found
    }
}

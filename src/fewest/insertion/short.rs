//! Every short algorithm that moves few pieces, up to symmetry, found by meeting in the middle.
//!
//! If two sequences take most pieces to the same places, then one followed by the other undone
//! moves only the rest. So first halves are sorted by where they take some pieces, and each second
//! half looks up those that agree with it.

use std::array;
use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use super::pieces::{
    ByEffect, CORNERS, EDGES, Effect, SYMMETRIES, SYMMETRY_COUNT, Symmetry, TURNS, mix,
};
use super::turns::{self, Algorithm, Axial};

/// So many second halves are looked up together.
const BATCH: usize = 256;

/// The algorithms that move so many corners and edges. Each is searched for when first needed.
struct Family {
    corners: Range<u32>,
    edges: Range<u32>,
    /// Each of its algorithms leaves one of these sets of pieces alone.
    unmoved: &'static [Range<usize>],
    longest: usize,
    /// Each is turned by one of its [`standardising`] symmetries.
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
    family(3..5, 3..4, &[8..11, 11..14, 14..17, 17..20], 10),
];

pub fn may_have(effect: &Effect) -> bool {
    FAMILIES.iter().any(|family| family.has(effect, &Effect::NONE))
}

/// The short algorithms that have this effect, the shortest first.
pub fn algorithms(effect: &Effect) -> Vec<Algorithm> {
    let Some(family) = FAMILIES.iter().find(|family| family.has(effect, &Effect::NONE)) else {
        return Vec::new();
    };
    let (known, mut all) = (family.algorithms.get_or_init(|| family.search()), Vec::new());
    for symmetry in standardising(effect) {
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

    /// This half and `second` undone, unless they cancel.
    #[inline(never)]
    fn joined_with(&self, second: &Self) -> Option<(Effect, Algorithm)> {
        let mut turns = Vec::with_capacity(self.turns.len() + second.turns.len());
        turns.extend_from_slice(self.turns());
        turns::extend(&mut turns, turns::undone(second.turns()));
        let length = usize::from(self.length + second.length);
        let algorithm = Algorithm::new(&turns).filter(|it| it.length() == length)?;
        Some((self.effect.then(&second.effect.inverse()), algorithm))
    }

    /// Visits each continuation of up to `longest` face turns in all. Of those that `symmetries`,
    /// a bit for each, make of one another, it visits only the first.
    fn continuations(&self, longest: usize, symmetries: u64, visit: &mut dyn FnMut(&Self)) {
        let (all, motions, spare) = (&**SYMMETRIES, &**TURNS, longest - usize::from(self.length));
        for &turn in if spare == 1 { &Axial::BY_LENGTH[..18] } else { &Axial::BY_LENGTH } {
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
                if turn.length() < spare {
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

    /// Visits each of at most [`BATCH`] `seconds` with the halves that agree with it, and with a few
    /// others. The buckets are fetched first, so that the waits for memory overlap.
    #[inline]
    fn pairs(&self, seconds: &[Half], mut visit: impl FnMut(&Half, &Half)) {
        let (mut buckets, mut count) = ([(0, 0, 0); BATCH], 0);
        for (at, second) in seconds.iter().enumerate() {
            let bucket = self.bucket(&second.effect);
            let (start, end) = (self.starts[bucket], self.starts[bucket + 1]);
            buckets[count] = (at, start, end);
            count += usize::from(start < end);
        }
        for &(at, start, end) in &buckets[..count] {
            let firsts = &self.halves[start as usize..end as usize];
            firsts.iter().for_each(|first| visit(first, &seconds[at]));
        }
    }
}

impl Family {
    /// Whether it has the effect of `first` and then `second` undone.
    #[inline]
    fn has(&self, first: &Effect, second: &Effect) -> bool {
        let [corners, edges] = first.count_differences(second);
        let is_in = |count: u32, range: &Range<u32>| {
            count.wrapping_sub(range.start) < range.end - range.start
        };
        is_in(corners, &self.corners) & is_in(edges, &self.edges)
    }

    fn search(&self) -> ByEffect<Vec<Algorithm>> {
        let (mut firsts, every_symmetry) = (Vec::new(), (1 << SYMMETRIES.len()) - 1);
        let longest = self.longest.div_ceil(2);
        Half::EMPTY.continuations(longest, every_symmetry, &mut |half| firsts.push(*half));
        let indices: Vec<_> = self.unmoved.iter().map(|it| Index::new(&firsts, it)).collect();
        let (mut found, mut seconds) = (ByEffect::<Vec<Algorithm>>::default(), Vec::new());
        let mut look_up = |seconds: &mut Vec<Half>| {
            for index in &indices {
                index.pairs(seconds, |first, second| {
                    if self.has(&first.effect, &second.effect)
                        // Each algorithm is cut in its middle.
                        && first.length.wrapping_sub(second.length) <= 1
                        && let Some((effect, algorithm)) = first.joined_with(second)
                    {
                        found.entry(effect).or_default().push(algorithm);
                    }
                });
            }
            seconds.clear();
        };
        Half::EMPTY.continuations(self.longest / 2, 0, &mut |second| {
            seconds.push(*second);
            if seconds.len() == BATCH {
                look_up(&mut seconds);
            }
        });
        look_up(&mut seconds);
        let mut standard = ByEffect::<Vec<Algorithm>>::default();
        for (effect, algorithms) in found {
            let symmetry = standardising(&effect)[0];
            let renamed = algorithms.iter().map(|algorithm| algorithm.renamed(&symmetry.images));
            standard.entry(effect.carried_by(&symmetry.motion)).or_default().extend(renamed);
        }
        for algorithms in standard.values_mut() {
            algorithms.sort_unstable();
            algorithms.dedup();
        }
        standard
    }
}

/// The symmetries that bring the pieces of `effect` to the first places that any can.
fn standardising(effect: &Effect) -> Vec<&'static Symmetry> {
    let mut places = [0_u32; SYMMETRY_COUNT];
    for piece in (0..EDGES.end).filter(|piece| effect.pieces() >> piece & 1 == 1) {
        places.iter_mut().zip(&PLACES[piece]).for_each(|(places, place)| *places |= place);
    }
    let first = places.iter().min();
    SYMMETRIES.iter().zip(&places).filter(|it| Some(it.1) == first).map(|it| it.0).collect()
}

/// For each piece, a bit for the place to which each symmetry takes it.
static PLACES: LazyLock<Vec<[u32; SYMMETRY_COUNT]>> = LazyLock::new(|| {
    let places = |piece| array::from_fn(|at| 1 << SYMMETRIES[at].motion.place_of(piece));
    (0..EDGES.end).map(places).collect()
});

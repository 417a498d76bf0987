//! Exact lists of the patterns within a few turns of solved.
//!
//! A list has a row for each pattern of the corners, up to symmetry, with the edges that go with it.
//! Each row is gathered from its neighbours in the list before, so threads share nothing.

use std::sync::Mutex;

use super::pattern::{
    DOWN, EDGES, FIRST_CORNER, Image, SYMMETRIES, UP, pieces, symmetries, turn_effects,
};
use super::{Report, for_each_shared};
use crate::search::Stopped;
use crate::simd::Pieces;
use crate::solver::cube3::TWIST;
use crate::solver::rank::orientation;
use crate::solver::tables::Numbering;

/// About so many patterns are gathered between two reports.
const ROUND: usize = 4_000_000;

/// For each of [`EDGE_BITS`], the set of the places whose edge has it. The four bits that are
/// left in the first set hold the [`Origin`].
type Edges = [u16; 3];

/// A face that takes a pattern nearer to solved, by its number; or [`KNOWN`].
pub type Origin = usize;

/// The origin of a pattern that the list before has too.
pub const KNOWN: Origin = 6;

const EDGE_BITS: [u8; 3] = [DOWN, UP, Pieces::FLIP];

/// For each row, its edges.
pub type List = Vec<Box<[Edges]>>;

/// What a turn or a symmetry does to edges. Each bit of the result is an exclusive or of bits, so
/// six bits at a time can be looked up.
struct EdgeMap([[u64; 64]; 6]);

impl EdgeMap {
    /// `map` says where an edge at a place goes, and what it becomes.
    fn new(map: &dyn Fn(usize, u8) -> (usize, u8)) -> Self {
        let image = |at, edge| {
            let (at, edge) = map(at, edge);
            (0..3).map(|set| u64::from(edge & EDGE_BITS[set] != 0) << (16 * set + at)).sum::<u64>()
        };
        let mut parts = [[0; 64]; 6];
        parts[0][0] = (0..EDGES).map(|at| image(at, 0)).sum();
        for (part, images) in parts.iter_mut().enumerate() {
            for bit in 0..6 {
                let at = part % 2 * 6 + bit;
                let change = image(at, EDGE_BITS[part / 2]) ^ image(at, 0);
                (0..1 << bit).for_each(|lower| images[1 << bit | lower] = images[lower] ^ change);
            }
        }
        Self(parts)
    }

    /// In one number, which is quicker to sort.
    #[inline(always)]
    fn apply(&self, edges: Edges) -> u64 {
        let part = |at: usize| self.0[at][usize::from(edges[at / 2] >> (at % 2 * 6)) % 64];
        part(0) ^ part(1) ^ part(2) ^ part(3) ^ part(4) ^ part(5)
    }
}

#[inline(always)]
fn unpacked(edges: u64) -> Edges {
    [edges as u16, (edges >> 16) as u16, (edges >> 32) as u16]
}

/// The rows of every list. Solved is in row 0.
pub struct Rows {
    /// The twist of each row's corners, and the set of the places that have one of D.
    corners: Vec<(usize, u8)>,
    /// For each row and turn, the row that it leads to, and the symmetry that leads back from there.
    neighbours: Vec<Vec<(u16, u8)>>,
    symmetries: Vec<EdgeMap>,
    undoing_turns: Vec<EdgeMap>,
}

impl Rows {
    pub fn new() -> Self {
        let effects = turn_effects();
        let (symmetries, twists) = (symmetries(), TWIST.move_table(&effects));
        let (sets, layers) = Numbering::explore(0xf0, |set: u8| {
            let moved = move |all: u8, source: &u8| all << 1 | set >> source & 1;
            effects.iter().map(move |effect| effect.corners.homes.iter().rfold(0, moved))
        });
        let (width, layer_images) = (layers.values(), symmetries.images(&layers));
        let (mut classes, mut found) = (vec![None; twists.values() * width], Vec::new());
        for (twist, twist_images) in symmetries.images(&twists).into_iter().enumerate() {
            for (layer, layer_images) in layer_images.iter().enumerate() {
                if classes[twist * width + layer].is_none() {
                    for at in 0..SYMMETRIES {
                        let [twist, layer] = [twist_images[at], layer_images[at]].map(usize::from);
                        classes[twist * width + layer] = Some((found.len() as u16, at as u8));
                    }
                    found.push((twist, layer));
                }
            }
        }
        let neighbours = found.iter().map(|&(twist, layer)| {
            let next = twists.row(twist).zip(layers.row(layer));
            next.map(|(twist, layer)| classes[twist * width + layer].expect("all are sorted"))
                .collect()
        });
        let undoing = |Pieces(effect): Pieces| {
            EdgeMap::new(&|at, edge| {
                (usize::from(effect[at] % 16), edge ^ effect[at] & Pieces::FLIP)
            })
        };
        let image = |image: &Image| EdgeMap::new(&|at, edge| image.of(at, edge));
        Self {
            corners: found.iter().map(|&(twist, layer)| (twist, sets.items[layer])).collect(),
            neighbours: neighbours.collect(),
            symmetries: Image::all(&symmetries).iter().map(image).collect(),
            undoing_turns: effects.iter().map(pieces).map(undoing).collect(),
        }
    }

    /// The patterns in one row of a list.
    pub fn patterns(&self, row: usize, edges: &[Edges]) -> impl Iterator<Item = (Pieces, Origin)> {
        let (twist, down) = self.corners[row];
        let mut pattern = Pieces([0; 32]);
        for (at, twist) in orientation::<8>(twist, 3).into_iter().enumerate() {
            let mark = if down >> at & 1 == 1 { DOWN } else { UP };
            pattern.0[FIRST_CORNER + at] = mark + twist * Pieces::TWIST;
        }
        edges.iter().map(move |&edges| {
            for at in 0..EDGES {
                let bit = |set: usize| EDGE_BITS[set] * (edges[set] >> at & 1) as u8;
                pattern.0[at] = bit(0) | bit(1) | bit(2);
            }
            (pattern, usize::from(edges[0] >> EDGES))
        })
    }

    /// A list for each distance up to `depth`. Each holds the ones before it.
    pub fn lists(&self, depth: usize, report: &Report<'_>) -> Result<Vec<List>, Stopped> {
        let mut lists: Vec<List> = vec![vec![Box::default(); self.corners.len()]];
        lists[0][0] = Box::new([[0x0f0 | (KNOWN << EDGES) as u16, 0x00f, 0]]);
        for known in 0..depth {
            let (known, mut next) = (&lists[known], lists[0].clone());
            let rounds = (count(known) * self.undoing_turns.len()).div_ceil(ROUND);
            let mut rest = next.iter_mut().enumerate();
            while rest.len() > 0 {
                let round = Mutex::new(rest.by_ref().take(known.len().div_ceil(rounds)));
                report.supervisor.share_all(&|| {
                    let mut found = Vec::new();
                    for_each_shared(&round, |(row, edges)| {
                        *edges = self.gather(known, row, &mut found)
                    });
                });
                report.built(0.0)?;
            }
            lists.push(next);
        }
        Ok(lists)
    }

    /// One row of the list after `known`.
    fn gather(&self, known: &List, row: usize, found: &mut Vec<u64>) -> Box<[Edges]> {
        // Sorted with the origin in the low bits, and turned round, a known pattern comes first.
        let tagged = |edges: u64, origin: Origin| edges << 3 | (KNOWN - origin) as u64;
        found.clear();
        found
            .extend(known[row].iter().map(|&edges| tagged(self.symmetries[0].apply(edges), KNOWN)));
        for (turn, &(from, symmetry)) in self.neighbours[row].iter().enumerate() {
            let (symmetry, undo) =
                (&self.symmetries[usize::from(symmetry)], &self.undoing_turns[turn]);
            for &edges in &known[usize::from(from)] {
                found.push(tagged(undo.apply(unpacked(symmetry.apply(edges))), turn / 3));
            }
        }
        found.sort_unstable();
        found.dedup_by_key(|tagged| *tagged >> 3);
        found
            .iter()
            .map(|tagged| unpacked(tagged >> 3 | (KNOWN as u64 - tagged % 8) << EDGES))
            .collect()
    }
}

pub fn count(list: &List) -> usize {
    list.iter().map(|row| row.len()).sum()
}

//! What a phase knows of one track, as a number that is 0 when solved.

use super::octahedron::{Occupants, Octahedron, Track};
use crate::solver::numbering::Numbering;
use crate::solver::tables::MoveTable;

/// The mark of a piece that does not matter.
const IGNORED: u8 = u8::MAX;

/// Forgets what a phase does not care about.
pub type Simplify = fn(Occupants) -> Occupants;

pub struct TrackCoordinate {
    track: Track,
    simplify: Simplify,
    pub patterns: Numbering<Occupants>,
    pub moves: MoveTable,
}

impl TrackCoordinate {
    /// For the first so many `turns`.
    pub fn new(track: Track, turns: usize, simplify: Simplify) -> Self {
        let (patterns, moves) = Numbering::explore(simplify(track.solved()), |pattern| {
            (0..turns).map(move |turn| simplify(track.turned(&pattern, turn)))
        });
        Self { track, simplify, patterns, moves }
    }

    pub fn read(&self, puzzle: &Octahedron) -> usize {
        self.read_recoloured(puzzle, 0)
    }

    /// Reads the puzzle with each colour taken for another, so that one table serves all four.
    pub fn read_recoloured(&self, puzzle: &Octahedron, swap: u8) -> usize {
        self.patterns.number(&(self.simplify)(puzzle.on(self.track).map(|mark| mark ^ swap)))
    }
}

pub fn whole(pattern: Occupants) -> Occupants {
    pattern
}

/// Keeps the last colour of a track: that of D, or of BR.
pub fn last_colour(pattern: Occupants) -> Occupants {
    pattern.map(|colour| if colour == 3 { colour } else { IGNORED })
}

/// Forgets which of a face's three edges is which, but not their cyclic order: a turn of that
/// face will bring them home. The first of each three is taken for the face's first.
pub fn in_cyclic_order(edges: Occupants) -> Occupants {
    let mut firsts = [None; 4];
    edges.map(|edge| match firsts.get_mut(usize::from(edge / 3)) {
        Some(first) => edge / 3 * 3 + (edge + 3 - *first.get_or_insert(edge)) % 3,
        None => IGNORED,
    })
}

pub fn edges_of_d(edges: Occupants) -> Occupants {
    in_cyclic_order(edges.map(|edge| if edge / 3 == 3 { edge } else { IGNORED }))
}

//! What a phase knows of one orbit, as a number that is 0 when solved, and the pairs of such
//! coordinates that are small enough for one table to know every distance.

use super::octahedron::{ODD, Octahedron, Orbit, Pattern, TURNS, symmetries};
use crate::solver::ida::each;
use crate::solver::phases::ChainedPhase;
use crate::solver::symmetry::SymmetricTable;
use crate::solver::tables::{MoveTable, Numbering};

/// The mark of a piece that does not matter.
const IGNORED: u8 = u8::MAX;

/// Forgets what a phase does not care about.
pub type Simplify = fn(Pattern) -> Pattern;

pub struct OrbitCoordinate {
    orbit: Orbit,
    simplify: Simplify,
    pub patterns: Numbering<Pattern>,
    pub moves: MoveTable,
}

impl OrbitCoordinate {
    /// For the first so many `turns`.
    pub fn new(orbit: Orbit, turns: usize, simplify: Simplify) -> Self {
        let (patterns, moves) = Numbering::explore(simplify(orbit.solved()), |pattern| {
            (0..turns).map(move |turn| simplify(orbit.turned(&pattern, turn)))
        });
        Self { orbit, simplify, patterns, moves }
    }

    pub fn read(&self, puzzle: &Octahedron) -> usize {
        self.read_recoloured(puzzle, 0)
    }

    /// Reads the puzzle with each colour taken for another, so that one table serves all four.
    pub fn read_recoloured(&self, puzzle: &Octahedron, swap: u8) -> usize {
        self.patterns.number(&(self.simplify)(puzzle.on(self.orbit).map(|mark| mark ^ swap)))
    }
}

pub fn whole(pattern: Pattern) -> Pattern {
    pattern
}

/// Keeps the last colour of an orbit: that of D, or of BR.
pub fn last_colour(pattern: Pattern) -> Pattern {
    pattern.map(|colour| if colour == 3 { colour } else { IGNORED })
}

/// Forgets which of a face's three edges is which, but not their cyclic order: a turn of that
/// face will bring them home. The first of each three is taken for the face's first.
pub fn in_cyclic_order(edges: Pattern) -> Pattern {
    let mut firsts = [None; 4];
    edges.map(|edge| match firsts.get_mut(usize::from(edge / 3)) {
        Some(first) => edge / 3 * 3 + (edge + 3 - *first.get_or_insert(edge)) % 3,
        None => IGNORED,
    })
}

pub fn edges_of_d(edges: Pattern) -> Pattern {
    in_cyclic_order(edges.map(|edge| if edge / 3 == 3 { edge } else { IGNORED }))
}

/// Two coordinates, and how far each pair of their values is from solved.
pub struct CoordinatePair {
    turns: usize,
    coordinates: [OrbitCoordinate; 2],
    distances: SymmetricTable<6>,
}

impl CoordinatePair {
    /// Phase 1: build D.
    pub fn first_face() -> Self {
        Self::new(TURNS, [(Orbit::Edges, edges_of_d), (Orbit::OddTriangles, last_colour)])
    }

    /// Half of phase 2: build R, L and B with the first so many `turns`.
    pub fn other_faces(turns: usize) -> Self {
        Self::new(turns, [(Orbit::Edges, in_cyclic_order), (Orbit::OddTriangles, whole)])
    }

    /// Phase 3: bring the triples and the edges home.
    pub fn ending() -> Self {
        Self::new(2 * ODD.len(), [(Orbit::Corners, whole), (Orbit::Edges, whole)])
    }

    fn new(turns: usize, orbits: [(Orbit, Simplify); 2]) -> Self {
        let coordinates =
            orbits.map(|(orbit, simplify)| OrbitCoordinate::new(orbit, turns, simplify));
        let [rows, columns] = coordinates.each_ref().map(|coordinate| &coordinate.moves);
        Self {
            distances: SymmetricTable::build(rows, columns, &symmetries(turns)),
            turns,
            coordinates,
        }
    }

    pub fn read(&self, puzzle: &Octahedron) -> [u16; 2] {
        self.coordinates.each_ref().map(|coordinate| coordinate.read(puzzle) as u16)
    }

    #[cfg(test)]
    pub fn move_tables(&self) -> [&crate::solver::tables::MoveTable; 2] {
        self.coordinates.each_ref().map(|coordinate| &coordinate.moves)
    }
}

impl ChainedPhase for CoordinatePair {
    type Puzzle = Octahedron;
    type Position = [u16; 2];

    fn turns(&self) -> u64 {
        (1 << self.turns) - 1
    }

    fn starts(&self, puzzle: &Octahedron) -> impl IntoIterator<Item = [u16; 2]> {
        [self.read(puzzle)]
    }

    fn after(&self, position: [u16; 2], turn: usize) -> [u16; 2] {
        each(|at| self.coordinates[at].moves.after(position[at].into(), turn) as u16)
    }

    fn may_finish(&self, [row, column]: [u16; 2], moves: usize) -> bool {
        self.distances.get(row.into(), column.into()) <= moves
    }
}

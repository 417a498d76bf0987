//! The parts of the problem that are small enough for one table to know every distance.

use super::coordinate::{
    Simplify, TrackCoordinate, edges_of_d, in_cyclic_order, last_colour, whole,
};
use super::octahedron::{ODD, Octahedron, TURNS, Track, symmetries};
use crate::solver::folded::FoldedTable;
use crate::solver::relay::RelayPhase;

/// Two coordinates, and how far each pair of their values is from solved.
pub struct Paired {
    turns: usize,
    coordinates: [TrackCoordinate; 2],
    distances: FoldedTable<6>,
}

impl Paired {
    /// Phase 1: build D.
    pub fn first_face() -> Self {
        Self::new(TURNS, [(Track::Edges, edges_of_d), (Track::OddTriangles, last_colour)])
    }

    /// Half of phase 2: build R, L and B with the first so many `turns`.
    pub fn other_faces(turns: usize) -> Self {
        Self::new(turns, [(Track::Edges, in_cyclic_order), (Track::OddTriangles, whole)])
    }

    /// Phase 3: bring the triples and the edges home.
    pub fn ending() -> Self {
        Self::new(2 * ODD.len(), [(Track::Corners, whole), (Track::Edges, whole)])
    }

    fn new(turns: usize, tracks: [(Track, Simplify); 2]) -> Self {
        let coordinates =
            tracks.map(|(track, simplify)| TrackCoordinate::new(track, turns, simplify));
        let [rows, columns] = coordinates.each_ref().map(|coordinate| &coordinate.moves);
        Self {
            distances: FoldedTable::build(rows, columns, &symmetries(turns)),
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

impl RelayPhase for Paired {
    type Baton = Octahedron;
    type Position = [u16; 2];

    fn turns(&self) -> u64 {
        (1 << self.turns) - 1
    }

    fn starts(&self, puzzle: &Octahedron) -> impl IntoIterator<Item = [u16; 2]> {
        [self.read(puzzle)]
    }

    fn after(&self, position: [u16; 2], turn: usize) -> [u16; 2] {
        [0, 1].map(|at| self.coordinates[at].moves.after(position[at].into(), turn) as u16)
    }

    fn may_finish(&self, [row, column]: [u16; 2], moves: usize) -> bool {
        self.distances.get(row.into(), column.into()) <= moves
    }
}

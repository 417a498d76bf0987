//! Phase 2: build R, L and B, and put every corner in a triple.
//!
//! Only one in 369,600 ways to build the faces also makes the triples, and no table is small enough
//! to know them all. So each even colour is followed alone. Its *gap* is the number of turns that
//! would bring its three triangles next to its three corner stickers.

use std::array;

use super::coordinates::{CoordinatePair, OrbitCoordinate, last_colour};
use super::octahedron::{EVEN, ODD, Octahedron, Orbit};
use crate::solver::ida::each;
use crate::solver::phases::ChainedPhase;
use crate::solver::tables::PairTable;

/// Those of the odd faces and of U.
const TURNS: usize = 2 * (ODD.len() + 1);

/// Four gaps can close in as few turns as the widest, but they seldom do. Giving up where their
/// sum is this much above the turns that are left makes the search 40 times as fast, and the
/// solutions hardly longer. More slack and less are both slower.
const SLACK: usize = 6;

/// From a nearly solved puzzle, countless turns of the odd faces get no further from the goal and
/// no closer. A scrambled one seldom needs this many nodes.
const NODE_LIMIT: u64 = 20_000;

/// Where one colour's corner stickers are, and where its triangles are.
type ColourPlaces = [u8; 2];

#[derive(Clone, Copy)]
pub struct FacesAndColours {
    faces: [u16; 2],
    colours: [ColourPlaces; EVEN.len()],
}

pub struct TriplesTables {
    faces: CoordinatePair,
    colour: [OrbitCoordinate; 2],
    gaps: PairTable,
}

impl TriplesTables {
    pub fn new() -> Self {
        let colour = [Orbit::Corners, Orbit::EvenTriangles]
            .map(|orbit| OrbitCoordinate::new(orbit, TURNS, last_colour));
        let [corners, triangles] = &colour;
        let together = corners.patterns.items.iter().map(|same| triangles.patterns.number(same));
        let goals: Vec<_> = together.enumerate().collect();
        let gaps = PairTable::build(&corners.moves, &triangles.moves, &goals);
        Self { faces: CoordinatePair::other_faces(TURNS), colour, gaps }
    }

    fn turned(&self, places: ColourPlaces, turn: usize) -> ColourPlaces {
        each(|at| self.colour[at].moves.after(places[at].into(), turn) as u8)
    }

    fn gap(&self, [corners, triangles]: ColourPlaces) -> usize {
        self.gaps.get(corners.into(), triangles.into())
    }
}

/// The phase, and how soon it gives up on a position.
pub struct TriplesPhase<'a> {
    tables: &'a TriplesTables,
    slack: usize,
}

impl<'a> TriplesPhase<'a> {
    pub fn quick(tables: &'a TriplesTables) -> Self {
        Self { tables, slack: SLACK }
    }

    /// It goes by true bounds alone, which is of use only for short solutions.
    pub fn thorough(tables: &'a TriplesTables) -> Self {
        Self { tables, slack: u8::MAX.into() }
    }
}

impl ChainedPhase for TriplesPhase<'_> {
    type Puzzle = Octahedron;
    type Position = FacesAndColours;

    fn turns(&self) -> u64 {
        self.tables.faces.turns()
    }

    fn node_limit(&self) -> u64 {
        NODE_LIMIT
    }

    fn starts(&self, puzzle: &Octahedron) -> impl IntoIterator<Item = FacesAndColours> {
        let TriplesTables { faces, colour, .. } = self.tables;
        let places =
            |swap| colour.each_ref().map(|it| it.read_recoloured(puzzle, swap as u8) as u8);
        [FacesAndColours { faces: faces.read(puzzle), colours: array::from_fn(places) }]
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn after(
        &self,
        FacesAndColours { faces, colours }: FacesAndColours,
        turn: usize,
    ) -> FacesAndColours {
        FacesAndColours {
            faces: self.tables.faces.after(faces, turn),
            colours: each(|at| self.tables.turned(colours[at], turn)),
        }
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn may_finish(
        &self,
        FacesAndColours { faces, colours }: FacesAndColours,
        moves: usize,
    ) -> bool {
        let gaps: [usize; 4] = each(|at| self.tables.gap(colours[at]));
        let (sum, widest) = (gaps.iter().sum::<usize>(), gaps.into_iter().fold(0, usize::max));
        // Without branches, the look-ups for all the turns from a position overlap.
        (widest <= moves) & (sum <= moves + self.slack) & self.tables.faces.may_finish(faces, moves)
    }
}

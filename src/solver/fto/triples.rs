//! Phase 2: build R, L and B, and put every corner in a triple.
//!
//! Only one in 369,600 ways to build the faces also makes the triples, and no table is small enough
//! to know them all. So each even colour is followed alone. Its *gap* is the number of turns that
//! would bring its three triangles next to its three corner stickers.

use std::array;

use super::coordinate::{TrackCoordinate, last_colour};
use super::octahedron::{EVEN, ODD, Octahedron, Track};
use super::paired::Paired;
use crate::solver::relay::RelayPhase;
use crate::solver::tables::PairTable;

/// Those of the odd faces and of U.
const TURNS: usize = 2 * (ODD.len() + 1);

/// Four gaps can close in as few turns as the widest, but they seldom do. Giving up where their
/// sum is this much above the turns that are left makes the search 40 times as fast, and the
/// solutions hardly longer. More slack and less are both slower.
const SLACK: usize = 6;

/// From a nearly solved puzzle, countless turns of the odd faces get no further from the goal and
/// no closer. A scrambled one seldom needs this many nodes.
const PATIENCE: u64 = 20_000;

/// Where one colour's corner stickers are, and where its triangles are.
type Spots = [u8; 2];

#[derive(Clone, Copy)]
pub struct Untripled {
    faces: [u16; 2],
    colours: [Spots; EVEN.len()],
}

pub struct Triples {
    faces: Paired,
    colour: [TrackCoordinate; 2],
    gaps: PairTable,
}

impl Triples {
    pub fn new() -> Self {
        let colour = [Track::Corners, Track::EvenTriangles]
            .map(|track| TrackCoordinate::new(track, TURNS, last_colour));
        let [corners, triangles] = &colour;
        let together = corners.patterns.items.iter().map(|same| triangles.patterns.number(same));
        let gaps = PairTable::build(&corners.moves, &triangles.moves, together.enumerate());
        Self { faces: Paired::other_faces(TURNS), colour, gaps }
    }

    fn turned(&self, spots: Spots, turn: usize) -> Spots {
        [0, 1].map(|at| self.colour[at].moves.after(spots[at].into(), turn) as u8)
    }

    fn gap(&self, [corners, triangles]: Spots) -> usize {
        self.gaps.get(corners.into(), triangles.into())
    }
}

/// The phase, and how soon it gives up on a position.
pub struct Tripling<'a> {
    tables: &'a Triples,
    slack: usize,
}

impl<'a> Tripling<'a> {
    pub fn hasty(tables: &'a Triples) -> Self {
        Self { tables, slack: SLACK }
    }

    /// It goes by true bounds alone, which is of use only for short solutions.
    pub fn thorough(tables: &'a Triples) -> Self {
        Self { tables, slack: u8::MAX.into() }
    }
}

impl RelayPhase for Tripling<'_> {
    type Baton = Octahedron;
    type Position = Untripled;

    fn turns(&self) -> u64 {
        self.tables.faces.turns()
    }

    fn patience(&self) -> u64 {
        PATIENCE
    }

    fn starts(&self, puzzle: &Octahedron) -> impl IntoIterator<Item = Untripled> {
        let Triples { faces, colour, .. } = self.tables;
        let spots = |swap| colour.each_ref().map(|it| it.read_recoloured(puzzle, swap as u8) as u8);
        [Untripled { faces: faces.read(puzzle), colours: array::from_fn(spots) }]
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn after(&self, Untripled { faces, colours }: Untripled, turn: usize) -> Untripled {
        Untripled {
            faces: self.tables.faces.after(faces, turn),
            colours: colours.map(|spots| self.tables.turned(spots, turn)),
        }
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn may_finish(&self, Untripled { faces, colours }: Untripled, moves: usize) -> bool {
        let gaps = colours.map(|spots| self.tables.gap(spots));
        let (sum, widest) = (gaps.iter().sum::<usize>(), gaps.into_iter().fold(0, usize::max));
        // Without branches, the look-ups for all the turns from a position overlap.
        (widest <= moves) & (sum <= moves + self.slack) & self.tables.faces.may_finish(faces, moves)
    }
}

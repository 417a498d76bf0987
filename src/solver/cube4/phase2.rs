//! Phase 2: bring the other centres to their axes, remove OLL parity, and separate the wings.

use super::coordinates::{FieldMoves, Joined, Split, parity_table};
use super::cube::{Cube, EDGES, Layout, TURNS, WINGS};
use crate::model::Axis;
use crate::solver::bits;
use crate::solver::phases::{ChainedPhase, PhasedPuzzle};
use crate::solver::tables::{DistanceTable, MoveTable, PairTable};

/// The wing places with even numbers.
const HIGH_PLACES: u64 = 0x55_5555;

#[derive(Clone, Copy)]
pub struct CentreSplits {
    /// The centres of U, F, D and B.
    ring: usize,
    /// The centres of R and L, joined with OLL parity.
    sides: usize,
}

pub struct Phase2 {
    turns: u64,
    ring: Split,
    ring_moves: MoveTable,
    sides: Split,
    sides_and_parity: Joined,
    distances: PairTable,
    /// For a set of wing places, where each turn takes their wings from.
    wing_origins: FieldMoves<{ WINGS / 8 }, TURNS>,
}

impl Phase2 {
    pub fn new() -> Self {
        let [_, turns, later_turns] = Layout::get().phase_turns;
        let (ring, sides) = (Split::of_ring(), Split::of_axis(Axis::X));
        let ring_moves = ring.move_table(turns);
        let sides_and_parity =
            Joined::new(&sides.move_table(turns), &parity_table(turns, Cube::has_oll_parity));

        // With only half turns of R and L, phase 3 can solve just 12 of their 70 patterns.
        let (solved, later) = (Cube::solved(), sides.move_table(later_turns));
        let solved_sides = sides.rank_colours(&solved, false);
        let reach = DistanceTable::of(&later, solved_sides);
        let goals: Vec<_> = (0..later.values())
            .filter(|&value| reach.get(value) != usize::from(DistanceTable::UNREACHED))
            .map(|value| (rank_ring(&ring, &solved), sides_and_parity.value(value, 0)))
            .collect();

        let distances = PairTable::build(&ring_moves, &sides_and_parity.moves, &goals);
        let wing_origins = FieldMoves::build(1, |turn, place, is_member| {
            (is_member as u64) << Layout::get().sources[turn].wings[place]
        });
        Self { turns, ring, ring_moves, sides, sides_and_parity, distances, wing_origins }
    }
}

fn rank_ring(ring: &Split, cube: &Cube) -> usize {
    ring.rank(|place| cube.centres[place].axis() == cube.centres[0].axis())
}

impl ChainedPhase for Phase2 {
    type Puzzle = Cube;
    type Position = CentreSplits;

    fn turns(&self) -> u64 {
        self.turns
    }

    fn starts(&self, cube: &Cube) -> impl IntoIterator<Item = CentreSplits> {
        let (sides, parity) = (self.sides.rank_colours(cube, false), cube.has_oll_parity());
        let sides = self.sides_and_parity.value(sides, parity.into());
        [CentreSplits { ring: rank_ring(&self.ring, cube), sides }]
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn after(&self, CentreSplits { ring, sides }: CentreSplits, turn: usize) -> CentreSplits {
        CentreSplits {
            ring: self.ring_moves.after(ring, turn),
            sides: self.sides_and_parity.moves.after(sides, turn),
        }
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn may_finish(&self, position: CentreSplits, moves: usize) -> bool {
        self.distances.get(position.ring, position.sides) <= moves
    }

    /// Phase 3 can pair the wings if every edge has one in a high place and one in a low place,
    /// and an even permutation matches them. No table is small enough to steer towards that,
    /// but it comes about by chance for one path in about 1,300.
    fn accepts(&self, start: &Cube, path: &[usize]) -> bool {
        // Following the high places backwards is much quicker than moving every wing.
        let undo = |places, &turn: &usize| self.wing_origins.after(places, turn);
        let ending_high = bits(path.iter().rfold(HIGH_PLACES, undo));
        let edges = ending_high.fold(0_u16, |edges, place| edges | 1 << (start.wings[place] / 2));
        edges == (1 << EDGES) - 1 && start.after(path).has_even_pairing()
    }
}

//! Phase 3: solve the centres, pair the wings and remove PLL parity.

use super::coordinates::{Joined, Split, parity_table};
use super::cube::{Cube, Layout};
use super::pairing::Pairings;
use crate::model::Axis;
use crate::solver::phases::ChainedPhase;
use crate::solver::tables::PairTable;

/// Which axes may end up with their two colours exchanged, in the order of [`Axis::ALL`]. Two
/// of them make a half rotation; one or three would make a mirror image.
const REVERSALS: [[bool; 3]; 4] =
    [[false, false, false], [false, true, true], [true, false, true], [true, true, false]];

/// With this many moves left, the wings must be pairable in one fewer. Most positions that only
/// just pass lead nowhere, as the centres need moves too. Skipping them halves the time, and
/// adds about a fifth of a move to a reduction.
const SPARE_FROM: usize = 9;

#[derive(Clone, Copy)]
pub struct CentresAndWings {
    /// The centres of U and D, joined with those of F and B.
    ring: u16,
    /// The centres of R and L, joined with PLL parity.
    sides: u16,
    pairing: u64,
}

pub struct Phase3 {
    turns: u64,
    centres: Centres,
    distances: PairTable,
    pairings: Pairings,
}

struct Centres {
    axes: [Split; 3],
    ring: Joined,
    sides: Joined,
}

impl Centres {
    fn rank(&self, cube: &Cube, reversed: [bool; 3]) -> (usize, usize) {
        let [y, x, z] = std::array::from_fn(|at| self.axes[at].rank_colours(cube, reversed[at]));
        (self.sides.value(x, cube.has_pll_parity().into()), self.ring.value(y, z))
    }
}

impl Phase3 {
    pub fn new() -> Self {
        let turns = Layout::get().phase_turns[2];
        let axes = Axis::ALL.map(Split::of_axis);
        let [y, x, z] = axes.each_ref().map(|axis| axis.move_table(turns));
        let parity = parity_table(turns, Cube::has_pll_parity);
        let centres = Centres { axes, ring: Joined::new(&y, &z), sides: Joined::new(&x, &parity) };
        let goals = REVERSALS.map(|reversed| centres.rank(&Cube::solved(), reversed));
        // Most values of `sides` never occur. As whole rows, they stay out of the cache.
        let distances = PairTable::build(&centres.sides.moves, &centres.ring.moves, &goals);
        Self { turns, centres, distances, pairings: Pairings::new(turns) }
    }
}

impl ChainedPhase for Phase3 {
    type Puzzle = Cube;
    type Position = CentresAndWings;

    fn turns(&self) -> u64 {
        self.turns
    }

    fn starts(&self, cube: &Cube) -> impl IntoIterator<Item = CentresAndWings> {
        // Exchanging two axes makes a mirror image too, unless one axis is also reversed.
        let (sides, ring) = self.centres.rank(cube, [cube.has_odd_axes(), false, false]);
        [CentresAndWings { ring: ring as u16, sides: sides as u16, pairing: Pairings::of(cube) }]
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn after(&self, position: CentresAndWings, turn: usize) -> CentresAndWings {
        CentresAndWings {
            ring: self.centres.ring.moves.after(position.ring.into(), turn) as u16,
            sides: self.centres.sides.moves.after(position.sides.into(), turn) as u16,
            pairing: self.pairings.after(position.pairing, turn),
        }
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn may_finish(&self, position: CentresAndWings, moves: usize) -> bool {
        self.distances.get(position.sides.into(), position.ring.into()) <= moves
            && self.pairings.may_finish(position.pairing, moves - usize::from(moves >= SPARE_FROM))
    }
}

//! Phase 1: bring the eight centres of two opposite colours to R and L.

use super::chart::{CENTRES, Chart, TURNS};
use super::cube::Cube;
use super::fields::FieldMoves;
use super::horizon::Horizon;
use crate::model::Axis;
use crate::solver::relay::RelayPhase;

/// Solutions are about this long, so a deeper table would prune next to nothing.
const DEPTH: usize = 5;

/// Its position is the set of places that hold those centres.
pub struct FirstAxis {
    turns: u64,
    moves: FieldMoves<{ CENTRES / 8 }, TURNS>,
    near: Horizon,
}

impl FirstAxis {
    pub fn new() -> Self {
        let chart = Chart::get();
        let moves = FieldMoves::build(1, |turn, place, is_held| {
            let sources = &chart.sources[turn].centres;
            set_of(|to| is_held == 1 && usize::from(sources[to]) == place)
        });
        let goal = places_of(&Cube::solved(), Axis::X);
        let near =
            Horizon::build(goal, DEPTH, |places| places as u32, |places| moves.after_each(places));
        Self { turns: chart.phase_turns[0], moves, near }
    }
}

/// The places of the centres whose colours belong on `axis`.
fn places_of(cube: &Cube, axis: Axis) -> u64 {
    set_of(|place| cube.centres[place].axis() == axis)
}

fn set_of(includes: impl Fn(usize) -> bool) -> u64 {
    (0..CENTRES).map(|place| u64::from(includes(place)) << place).sum()
}

impl RelayPhase for FirstAxis {
    type Baton = Cube;
    type Position = u64;

    fn turns(&self) -> u64 {
        self.turns
    }

    /// The cube may end up held any way, so any two opposite colours will do.
    fn starts(&self, cube: &Cube) -> impl IntoIterator<Item = u64> {
        Axis::ALL.map(|axis| places_of(cube, axis))
    }

    fn after(&self, places: u64, turn: usize) -> u64 {
        self.moves.after(places, turn)
    }

    fn may_finish(&self, places: u64, moves: usize) -> bool {
        self.near.may_finish(places, || places as u32, moves)
    }
}

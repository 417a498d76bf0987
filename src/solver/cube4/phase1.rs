//! Phase 1: bring the eight centres of two opposite colours to R and L.

use super::coordinates::FieldMoves;
use super::cube::{CENTRES, Cube, Layout, TURNS};
use super::near_goal::NearGoal;
use crate::model::Axis;
use crate::solver::phases::ChainedPhase;

/// Solutions are about this long, so a deeper table would prune next to nothing.
const DEPTH: usize = 5;

/// Its position is the set of places that hold those centres.
pub struct Phase1 {
    turns: u64,
    moves: FieldMoves<{ CENTRES / 8 }, TURNS>,
    near: NearGoal,
}

impl Phase1 {
    pub fn new() -> Self {
        let layout = Layout::get();
        let moves = FieldMoves::build(1, |turn, place, is_held| {
            let sources = &layout.sources[turn].centres;
            set_of(|to| is_held == 1 && usize::from(sources[to]) == place)
        });
        let goal = places_of(&Cube::solved(), Axis::X);
        let near =
            NearGoal::build(goal, DEPTH, |places| places as u32, |places| moves.after_each(places));
        Self { turns: layout.phase_turns[0], moves, near }
    }
}

/// The places of the centres whose colours belong on `axis`.
fn places_of(cube: &Cube, axis: Axis) -> u64 {
    set_of(|place| cube.centres[place].axis() == axis)
}

fn set_of(includes: impl Fn(usize) -> bool) -> u64 {
    (0..CENTRES).map(|place| u64::from(includes(place)) << place).sum()
}

impl ChainedPhase for Phase1 {
    type Puzzle = Cube;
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

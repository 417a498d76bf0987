//! The 3x3x3, by Kociemba's two-phase algorithm: try ever longer solutions of phase 1 until
//! one leaves a phase 2 that is short enough.

mod coordinates;
mod cubies;
mod phases;
mod symmetry;

use std::sync::LazyLock;

pub use cubies::Cubies;
use phases::{Domino, Reduce};
use symmetry::Symmetry;

use super::inverse;
use super::search::{Budget, Search, polish};
use crate::model::{Axis, Face, Move, Puzzle};

/// Every state can be solved in 20 moves, but allowing one more is many times faster.
pub const MAX_LENGTH: usize = 21;

/// A longer phase 2 is slower to find than another phase 1 with a shorter one.
const MAX_PHASE_2: usize = 12;

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

/// A solution of at most [`MAX_LENGTH`] face turns, and a short one if the state is easy.
pub fn solve(cube: &Cubies) -> Vec<Move> {
    polish(solve_such_that(cube, |_| true), |best, budget| {
        solve_within(cube, best.len().checked_sub(1)?, budget)
    })
}

/// The first solution found of at most `max_length` face turns, unless the budget runs out.
pub fn solve_within(cube: &Cubies, max_length: usize, budget: &Budget) -> Option<Vec<Move>> {
    SOLVER.find(cube, max_length, budget, &|_| true)
}

/// Whether there is a solution of at most one move.
pub fn is_within_one_move(cube: &Cubies) -> bool {
    solve_within(cube, 1, &Budget::unlimited()).is_some()
}

/// The first solution found of at most [`MAX_LENGTH`] face turns that `accept` agrees to.
/// It must agree to a fair share of them.
pub fn solve_such_that(cube: &Cubies, accept: impl Fn(&[Move]) -> bool) -> Vec<Move> {
    let solution = SOLVER.find(cube, MAX_LENGTH, &Budget::unlimited(), &accept);
    solution.expect("every state has many solutions of 21 moves")
}

struct Solver {
    reduce: Reduce,
    domino: Domino,
    /// A third of a turn about the URF corner, which takes each axis to the next.
    tilt: Cubies,
}

/// The same problem seen another way: along another axis, or backwards. Phase 1 is often
/// a move or two shorter in one of the six views than in the rest.
struct View {
    cube: Cubies,
    tilts: usize,
    inverted: bool,
}

impl Solver {
    fn new() -> Self {
        let tilt = Cubies::effect_of(&[Move::rotation(Face::R, 1), Move::rotation(Face::U, 1)]);
        Self { reduce: Reduce::new(), domino: Domino::new(), tilt }
    }

    fn find(
        &self,
        cube: &Cubies,
        max_length: usize,
        budget: &Budget,
        accept: &dyn Fn(&[Move]) -> bool,
    ) -> Option<Vec<Move>> {
        let views = self.views(cube);
        let mut attempts = (0..=max_length).flat_map(|length| views.iter().zip([length; 6]));
        attempts.find_map(|(view, length)| {
            let start = Reduce::position(&view.cube);
            let phase_1 = Search { phase: &self.reduce, start, lengths: length..=length, budget };
            phase_1.find(|path, _| {
                let moves = self.finish(&view.cube, path, max_length - length, budget)?;
                Some(view.undo(moves)).filter(|moves| accept(moves))
            })
        })
    }

    /// Completes a solution of phase 1 with at most `moves_left` more moves.
    fn finish(
        &self,
        cube: &Cubies,
        path: &[usize],
        moves_left: usize,
        budget: &Budget,
    ) -> Option<Vec<Move>> {
        let reduced = path.iter().fold(*cube, |cube, &turn| cube.then(&self.reduce.effects[turn]));
        let last = path.last().map(|&turn| self.reduce.moves.moves()[turn]);
        let phase_2 = Search {
            phase: &self.domino.following(last),
            start: Domino::position(&reduced),
            lengths: 0..=moves_left.min(MAX_PHASE_2),
            budget,
        };
        let ending = phase_2.first()?;
        Some([self.reduce.moves.spell(path), self.domino.moves.spell(&ending)].concat())
    }

    /// The different views of `cube`. A symmetric state has fewer than six.
    fn views(&self, cube: &Cubies) -> Vec<View> {
        let mut views: Vec<View> = Vec::new();
        let mut tilted = *cube;
        for tilts in 0..3 {
            for (cube, inverted) in [(tilted, false), (tilted.inverse(), true)] {
                if views.iter().all(|view| view.cube != cube) {
                    views.push(View { cube, tilts, inverted });
                }
            }
            tilted = self.tilt.inverse().then(&tilted).then(&self.tilt);
        }
        views
    }
}

impl View {
    /// Turns a solution of this view into one of the cube that it is a view of.
    fn undo(&self, moves: Vec<Move>) -> Vec<Move> {
        let moves = if self.inverted { inverse(&moves, Puzzle::Cube(3)) } else { moves };
        let untilt = Symmetry::rotation(Axis::Y, -1).then(Symmetry::rotation(Axis::X, -1));
        let untilted = |turn| (0..self.tilts).fold(turn, |turn, _| untilt.rename(turn));
        moves.into_iter().map(untilted).collect()
    }
}

//! The 3x3x3, by Kociemba's two-phase algorithm: try ever longer solutions of phase 1 until
//! one leaves a phase 2 that is short enough.

mod angles;
mod coordinates;
mod cubies;
mod domino;
mod guide;
mod recipe;
mod reduce;
mod symmetry;

use std::sync::LazyLock;

use angles::Angle;
pub use cubies::{Cubies, TWISTS};
use domino::Domino;
pub use recipe::Cube3;
use reduce::Reduce;

use super::ida::{Budget, Search, polish};
use crate::model::Move;

/// Every state can be solved in 20 moves, but allowing one more is many times faster.
pub const MAX_LENGTH: usize = 21;

/// A longer phase 2 is slower to find than another phase 1 with a shorter one.
const MAX_PHASE_2: usize = 12;

static SOLVER: LazyLock<TwoPhase> =
    LazyLock::new(|| TwoPhase { reduce: Reduce::new(), domino: Domino::new() });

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

/// The first solution found of at most [`MAX_LENGTH`] face turns that `accept` agrees to.
/// It must agree to a fair share of them.
pub fn solve_such_that(cube: &Cubies, accept: impl Fn(&[Move]) -> bool) -> Vec<Move> {
    try_such_that(cube, &Budget::unlimited(), accept)
        .expect("every state has many solutions of 21 moves")
}

/// [`solve_such_that`] for an `accept` that may seldom agree. `None` if the budget runs out.
pub fn try_such_that(
    cube: &Cubies,
    budget: &Budget,
    accept: impl Fn(&[Move]) -> bool,
) -> Option<Vec<Move>> {
    SOLVER.find(cube, MAX_LENGTH, budget, &accept)
}

struct TwoPhase {
    reduce: Reduce,
    domino: Domino,
}

impl TwoPhase {
    fn find(
        &self,
        cube: &Cubies,
        max_length: usize,
        budget: &Budget,
        accept: &dyn Fn(&[Move]) -> bool,
    ) -> Option<Vec<Move>> {
        let Self { reduce, domino } = self;
        let angles = Angle::all(cube, reduce);
        // `spent` counts the moves outside phase 2: those of phase 1, and a premove.
        let mut attempts =
            (0..=max_length).flat_map(|spent| angles.iter().map(move |angle| (spent, angle)));
        attempts.find_map(|(spent, angle)| {
            let length = spent.checked_sub(usize::from(angle.premove.is_some()))?;
            let phase_1 =
                Search { phase: reduce, start: angle.start, lengths: length..=length, budget };
            phase_1.find(|path, _| {
                let reduced =
                    path.iter().fold(angle.cube, |cube, &turn| cube.then(&reduce.effects[turn]));
                let opening = reduce.moves.spell(path);
                let start = domino.position(&reduced, opening.last().copied());
                let lengths = 0..=(max_length - spent).min(MAX_PHASE_2);
                let ending = Search { phase: domino, start, lengths, budget }.first()?;
                angle
                    .restore([opening, domino.moves.spell(&ending)].concat())
                    .filter(|moves| accept(moves))
            })
        })
    }
}

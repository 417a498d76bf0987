//! The 3x3x3, by Kociemba's two-phase algorithm: try ever longer solutions of phase 1 until
//! one leaves a phase 2 that is short enough.

mod coordinates;
mod cubies;
mod phase1;
mod phase2;
mod pruning;
mod symmetry;
mod variants;

use std::sync::LazyLock;

pub use coordinates::TWIST;
pub use cubies::{Cubies, TWISTS, face_turns};
use phase1::Phase1;
use phase2::Phase2;
pub use symmetry::Symmetry;
use variants::Variant;

use crate::model::{Face, Move, Puzzle};
use crate::solver::ida::{Budget, Search, shorten};
use crate::solver::random_state::{RandomStateSolver, stickers_of};
use crate::solver::{Random, share_axis};
use crate::state::State;

/// Every state can be solved in 20 moves, but allowing one more is many times faster.
pub const MAX_LENGTH: usize = 21;

/// A longer phase 2 is slower to find than another phase 1 with a shorter one.
const MAX_PHASE_2: usize = 12;

static SOLVER: LazyLock<TwoPhase> =
    LazyLock::new(|| TwoPhase { phase1: Phase1::new(), phase2: Phase2::new() });

/// A solution of at most [`MAX_LENGTH`] face turns, and a short one if the state is easy.
pub fn solve(cube: &Cubies) -> Vec<Move> {
    shorten(solve_such_that(cube, |_| true), |best, budget| {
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
    phase1: Phase1,
    phase2: Phase2,
}

impl TwoPhase {
    fn find(
        &self,
        cube: &Cubies,
        max_length: usize,
        budget: &Budget,
        accept: &dyn Fn(&[Move]) -> bool,
    ) -> Option<Vec<Move>> {
        let Self { phase1, phase2 } = self;
        let variants = Variant::all(cube, phase1);
        // `spent` counts the moves outside phase 2: those of phase 1, and a premove.
        let mut attempts =
            (0..=max_length).flat_map(|spent| variants.iter().map(move |variant| (spent, variant)));
        attempts.find_map(|(spent, variant)| {
            let length = spent.checked_sub(usize::from(variant.premove.is_some()))?;
            let search =
                Search { phase: phase1, start: variant.start, lengths: length..=length, budget };
            search.find(|path, _| {
                let reduced =
                    path.iter().fold(variant.cube, |cube, &turn| cube.then(&phase1.effects[turn]));
                let opening = phase1.moves.spell(path);
                let start = phase2.position(&reduced, opening.last().copied());
                let lengths = 0..=(max_length - spent).min(MAX_PHASE_2);
                let ending = Search { phase: phase2, start, lengths, budget }.first()?;
                variant
                    .restore([opening, phase2.moves.spell(&ending)].concat())
                    .filter(|moves| accept(moves))
            })
        })
    }
}

pub struct Cube3 {
    /// Moves that a scramble begins and ends with.
    pub padding: &'static [Move],
    /// The move that will follow a scramble.
    pub next: Option<Move>,
}

impl Cube3 {
    pub const PLAIN: Self = Self { padding: &[], next: None };

    /// `R' U' F` keeps a Fewest Moves solution from looking like its scramble by chance.
    pub const FEWEST_MOVES: Self = Self {
        padding: &[Move::face(Face::R, -1), Move::face(Face::U, -1), Move::face(Face::F, 1)],
        next: None,
    };
}

impl RandomStateSolver for Cube3 {
    type Drawn = Cubies;

    fn puzzle(&self) -> Puzzle {
        Puzzle::Cube(3)
    }

    fn read(&self, state: &State) -> Cubies {
        Cubies::read(stickers_of(state))
    }

    fn solution(&self, state: &State) -> Vec<Move> {
        solve(&self.read(state))
    }

    fn draw(&self, random: &mut Random) -> Cubies {
        Cubies::random(random)
    }

    fn is_too_easy(&self, cube: &Cubies) -> bool {
        solve_within(cube, 1, &Budget::unlimited()).is_some()
    }

    fn reach(&self, cube: &Cubies, _: &mut Random) -> Vec<Move> {
        // What solves the inverse of a state leads from solved to that state.
        let padding = Cubies::effect_of(self.padding);
        let inverse = padding.then(&cube.inverse()).then(&padding);
        let (before, after) = (self.padding.last(), self.padding.first().or(self.next.as_ref()));
        let middle = solve_such_that(&inverse, |moves| {
            !share_axis(before, moves.first()) && !share_axis(moves.last(), after)
        });
        [self.padding, &middle, self.padding].concat()
    }
}

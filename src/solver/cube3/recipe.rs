//! Solving and scrambling a 3x3x3.

use super::{Cubies, solve, solve_such_that, solve_within};
use crate::model::{Face, Move, Puzzle};
use crate::solver::ida::Budget;
use crate::solver::recipe::{Recipe, stickers_of};
use crate::solver::{Random, share_axis};
use crate::state::State;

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

impl Recipe for Cube3 {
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

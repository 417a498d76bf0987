//! Solving and scrambling a Square-1.

use super::{is_within_ten_moves, slots, solve, solve_quickly};
use crate::model::{Move, Puzzle};
use crate::solver::recipe::Recipe;
use crate::solver::{Random, inverse};
use crate::state::{Model, Square1, State};

/// The Square-1. It is scrambled among the states in which a slice is possible.
pub struct Sliceable;

impl Recipe for Sliceable {
    type Drawn = Square1;

    fn puzzle(&self) -> Puzzle {
        Puzzle::Square1
    }

    fn read(&self, state: &State) -> Square1 {
        let Model::Square1(square1) = state.model() else {
            unreachable!("a solver gets states of its own puzzle")
        };
        *square1
    }

    fn solution(&self, state: &State) -> Vec<Move> {
        solve(self.read(state))
    }

    fn draw(&self, random: &mut Random) -> Square1 {
        slots::random(random)
    }

    fn is_too_easy(&self, drawn: &Square1) -> bool {
        is_within_ten_moves(*drawn)
    }

    fn reach(&self, drawn: &Square1, _: &mut Random) -> Vec<Move> {
        inverse(&solve_quickly(*drawn), Puzzle::Square1)
    }
}

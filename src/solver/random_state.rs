//! What each solver offers. A random-state scramble is the same for them all: draw a state, refuse
//! it if it is too easy (WCA Regulation 4b3), solve it, and play the solution backwards.

use super::Random;
use crate::model::{Move, Puzzle};
use crate::state::{Model, State, Stickers};

/// How one puzzle's states are solved, drawn, judged and reached.
pub trait RandomStateSolver {
    type Drawn: PartialEq;

    fn puzzle(&self) -> Puzzle;

    /// The executor's state, in the terms that states are drawn in.
    fn read(&self, state: &State) -> Self::Drawn;

    /// Turns that solve `state` as it is held.
    fn solution(&self, state: &State) -> Vec<Move>;

    /// Each state with the same chance.
    fn draw(&self, random: &mut Random) -> Self::Drawn;

    fn is_too_easy(&self, drawn: &Self::Drawn) -> bool;

    /// Moves that lead from solved to `drawn`.
    fn reach(&self, drawn: &Self::Drawn, random: &mut Random) -> Vec<Move>;
}

/// A [`RandomStateSolver`], whatever it draws.
pub trait Solver {
    fn solve(&self, state: &State) -> Vec<Move>;

    fn scramble(&self, random: &mut Random) -> Vec<Move>;
}

impl<R: RandomStateSolver> Solver for R {
    fn solve(&self, state: &State) -> Vec<Move> {
        self.solution(state)
    }

    fn scramble(&self, random: &mut Random) -> Vec<Move> {
        let mut drawn = self.draw(random);
        while self.is_too_easy(&drawn) {
            drawn = self.draw(random);
        }
        let moves = self.reach(&drawn, random);
        // A scramble that missed its state would look fine and be unfair.
        let reached = self.read(&replay(self.puzzle(), &moves));
        assert!(reached == drawn, "a scramble must reach the state that was drawn");
        moves
    }
}

/// What a scramble does to a solved puzzle.
pub fn replay(puzzle: Puzzle, moves: &[Move]) -> State {
    let mut state = State::solved(puzzle);
    state.execute(moves).expect("a scramble never slices through a corner");
    state
}

pub fn stickers_of(state: &State) -> &Stickers {
    let Model::Stickers(stickers) = state.model() else {
        unreachable!("a solver gets states of its own puzzle")
    };
    stickers
}

pub fn after(stickers: &Stickers, moves: &[Move]) -> Stickers {
    let mut stickers = stickers.clone();
    stickers.execute(moves);
    stickers
}

/// Whether a puzzle is solved, or one of `turns` solves it.
pub fn is_nearly_solved(stickers: &Stickers, turns: &[Move]) -> bool {
    stickers.is_solved() || turns.iter().any(|&turn| after(stickers, &[turn]).is_solved())
}

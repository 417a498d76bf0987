//! Solving and scrambling a 2x2x2, Pyraminx or Skewb.

use std::sync::LazyLock;

use super::{Position, SmallPuzzle, tips};
use crate::model::{Move, Puzzle};
use crate::puzzles::pyraminx::TIPS;
use crate::solver::recipe::{Recipe, stickers_of};
use crate::solver::{Random, inverse};
use crate::state::State;

pub struct Small {
    solver: &'static LazyLock<SmallPuzzle>,
    /// No scramble may be solved in fewer moves.
    min_distance: usize,
}

impl Small {
    pub const CUBE_2: Self = Self { solver: &super::CUBE_2, min_distance: 4 };
    pub const PYRAMINX: Self = Self { solver: &super::PYRAMINX, min_distance: 6 };
    pub const SKEWB: Self = Self { solver: &super::SKEWB, min_distance: 7 };

    fn has_tips(&self) -> bool {
        self.puzzle() == Puzzle::Pyraminx
    }

    fn solve_tips(&self, state: &State) -> Vec<Move> {
        if self.has_tips() { tips::solve(stickers_of(state)) } else { Vec::new() }
    }
}

impl Recipe for Small {
    /// The position, and the turns that twist the tips.
    type Drawn = (Position, Vec<Move>);

    fn puzzle(&self) -> Puzzle {
        self.solver.puzzle
    }

    fn read(&self, state: &State) -> Self::Drawn {
        let twists = self.solve_tips(state).into_iter().map(Move::inverse);
        (self.solver.read(stickers_of(state)), twists.collect())
    }

    fn solution(&self, state: &State) -> Vec<Move> {
        [self.solver.solve(stickers_of(state)), self.solve_tips(state)].concat()
    }

    fn draw(&self, random: &mut Random) -> Self::Drawn {
        let tips = TIPS.into_iter().filter(|_| self.has_tips());
        let tips = tips.map(|tip| Move::grip(tip, random.pick(&[0, 1, -1])));
        let tips = tips.filter(|turn| turn.amount != 0).collect();
        (self.solver.random(random), tips)
    }

    fn is_too_easy(&self, (position, tips): &Self::Drawn) -> bool {
        self.solver.solve_within(*position, self.min_distance - 1 - tips.len()).is_some()
    }

    fn reach(&self, (position, tips): &Self::Drawn, random: &mut Random) -> Vec<Move> {
        let mut moves = inverse(&self.solver.solve_padded(*position, random), self.puzzle());
        moves.extend(tips);
        moves
    }
}

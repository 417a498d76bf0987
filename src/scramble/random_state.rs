//! Random-state scrambles: draw a state, refuse it if it is too easy (WCA Regulation 4b3),
//! solve it, and play the solution backwards.

use super::replay;
use crate::model::{Face, Move, Puzzle};
use crate::puzzles::pyraminx::TIPS;
use crate::solver::cube3::{self, Cubies};
use crate::solver::small::{self, Position, SmallPuzzle};
use crate::solver::{Random, cube4, inverse, share_axis, square1, tips};
use crate::state::{Model, Square1, Stickers};

/// How one puzzle's states are drawn, judged and reached.
pub trait Recipe {
    type Drawn: PartialEq;

    fn puzzle(&self) -> Puzzle;

    /// Each state with the same chance.
    fn draw(&self, random: &mut Random) -> Self::Drawn;

    fn is_too_easy(&self, drawn: &Self::Drawn) -> bool;

    /// Moves that lead from solved to `drawn`.
    fn reach(&self, drawn: &Self::Drawn, random: &mut Random) -> Vec<Move>;

    /// The executor's state, in the terms that states are drawn in.
    fn read(&self, model: &Model) -> Option<Self::Drawn>;

    fn scramble(&self, random: &mut Random) -> Vec<Move> {
        let mut drawn = self.draw(random);
        while self.is_too_easy(&drawn) {
            drawn = self.draw(random);
        }
        let moves = self.reach(&drawn, random);
        // A scramble that missed its state would look fine and be unfair.
        let reached = self.read(replay(self.puzzle(), &moves).model());
        assert!(reached == Some(drawn), "a scramble must reach the state that was drawn");
        moves
    }
}

/// The 2x2x2, Pyraminx or Skewb.
pub struct Small {
    solver: &'static SmallPuzzle,
    min_distance: usize,
}

impl Small {
    pub fn cube_2() -> Self {
        Self { solver: &small::CUBE_2, min_distance: 4 }
    }

    pub fn pyraminx() -> Self {
        Self { solver: &small::PYRAMINX, min_distance: 6 }
    }

    pub fn skewb() -> Self {
        Self { solver: &small::SKEWB, min_distance: 7 }
    }

    fn has_tips(&self) -> bool {
        self.puzzle() == Puzzle::Pyraminx
    }
}

impl Recipe for Small {
    /// The position, and the turns that twist the tips.
    type Drawn = (Position, Vec<Move>);

    fn puzzle(&self) -> Puzzle {
        self.solver.puzzle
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

    fn read(&self, model: &Model) -> Option<Self::Drawn> {
        let Model::Stickers(stickers) = model else { return None };
        let untwists = if self.has_tips() { tips::solve(stickers) } else { Vec::new() };
        Some((self.solver.read(stickers), untwists.into_iter().map(Move::inverse).collect()))
    }
}

/// The 3x3x3.
pub struct Cube3<'a> {
    /// Moves that the scramble begins and ends with.
    pub padding: &'a [Move],
    /// The move that will follow the scramble.
    pub next: Option<Move>,
}

/// `R' U' F`, which keeps a Fewest Moves solution from looking like its scramble by chance.
pub const FEWEST_MOVES_PADDING: [Move; 3] =
    [Move::face(Face::R, -1), Move::face(Face::U, -1), Move::face(Face::F, 1)];

impl Recipe for Cube3<'_> {
    type Drawn = Cubies;

    fn puzzle(&self) -> Puzzle {
        Puzzle::Cube(3)
    }

    fn draw(&self, random: &mut Random) -> Cubies {
        Cubies::random(random)
    }

    fn is_too_easy(&self, cube: &Cubies) -> bool {
        cube3::is_within_one_move(cube)
    }

    fn reach(&self, cube: &Cubies, _: &mut Random) -> Vec<Move> {
        // What solves the inverse of a state leads from solved to that state.
        let padding = Cubies::effect_of(self.padding);
        let inverse = padding.then(&cube.inverse()).then(&padding);
        let (before, after) = (self.padding.last(), self.padding.first().or(self.next.as_ref()));
        let middle = cube3::solve_such_that(&inverse, |moves| {
            !share_axis(before, moves.first()) && !share_axis(moves.last(), after)
        });
        [self.padding, &middle, self.padding].concat()
    }

    fn read(&self, model: &Model) -> Option<Cubies> {
        let Model::Stickers(stickers) = model else { return None };
        Some(Cubies::read(stickers))
    }
}

/// The 4x4x4. It has no centres to hold it by, so states are compared upright.
pub struct Cube4;

impl Recipe for Cube4 {
    type Drawn = Stickers;

    fn puzzle(&self) -> Puzzle {
        Puzzle::Cube(4)
    }

    fn draw(&self, random: &mut Random) -> Stickers {
        upright(cube4::random_state(random))
    }

    fn is_too_easy(&self, drawn: &Stickers) -> bool {
        cube4::is_nearly_solved(drawn)
    }

    fn reach(&self, drawn: &Stickers, _: &mut Random) -> Vec<Move> {
        cube4::reach(drawn)
    }

    fn read(&self, model: &Model) -> Option<Stickers> {
        let Model::Stickers(stickers) = model else { return None };
        Some(upright(stickers.clone()))
    }
}

fn upright(mut stickers: Stickers) -> Stickers {
    stickers.hold_upright();
    stickers
}

/// The Square-1, among the states in which a slice is possible.
pub struct Sliceable;

impl Recipe for Sliceable {
    type Drawn = Square1;

    fn puzzle(&self) -> Puzzle {
        Puzzle::Square1
    }

    fn draw(&self, random: &mut Random) -> Square1 {
        square1::random(random)
    }

    fn is_too_easy(&self, drawn: &Square1) -> bool {
        square1::is_within_ten_moves(*drawn)
    }

    fn reach(&self, drawn: &Square1, _: &mut Random) -> Vec<Move> {
        inverse(&square1::solve_quickly(*drawn), Puzzle::Square1)
    }

    fn read(&self, model: &Model) -> Option<Square1> {
        let Model::Square1(reached) = model else { return None };
        Some(*reached)
    }
}

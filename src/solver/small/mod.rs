//! The 2x2x2, the Pyraminx without its tips, and the Skewb: one solver, told what the puzzle is.
//!
//! Each has a few million states, which two independent coordinates describe in full. One
//! phase solves it, so the first solution found is a shortest one.

mod aspect;
mod recipe;
mod tips;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use aspect::{Aspect, Tracks};
pub use recipe::Small;

use super::Random;
use super::ida::{Budget, Phase, Search};
use super::move_set::MoveSet;
use crate::model::{Face, Move, Part, Puzzle};
use crate::puzzles::{pyraminx, skewb};
use crate::state::{PieceKind, Stickers};

/// No state of any of the three needs more moves, and each has a solution of just this many.
const DIAMETER: usize = 11;

pub static CUBE_2: LazyLock<SmallPuzzle> = LazyLock::new(|| {
    SmallPuzzle::new(
        Puzzle::Cube(2),
        &[Face::U, Face::R, Face::F].map(|face| Part::outer(face, 1)),
        [(PieceKind::Corner, Tracks::Places), (PieceKind::Corner, Tracks::Twists)],
    )
});

pub static PYRAMINX: LazyLock<SmallPuzzle> = LazyLock::new(|| {
    SmallPuzzle::new(
        Puzzle::Pyraminx,
        &pyraminx::LAYERS.map(Part::Grip),
        [(PieceKind::Edge, Tracks::Both), (PieceKind::Axial, Tracks::Twists)],
    )
});

pub static SKEWB: LazyLock<SmallPuzzle> = LazyLock::new(|| {
    SmallPuzzle::new(
        Puzzle::Skewb,
        &skewb::HALVES.map(Part::Grip),
        [(PieceKind::Corner, Tracks::Both), (PieceKind::Centre, Tracks::Places)],
    )
});

/// A state, as its two coordinates.
pub type Position = [usize; 2];

pub struct SmallPuzzle {
    pub puzzle: Puzzle,
    turns: Vec<Move>,
    aspects: [Aspect; 2],
}

impl SmallPuzzle {
    fn new(puzzle: Puzzle, parts: &[Part], aspects: [(PieceKind, Tracks); 2]) -> Self {
        let turns: Vec<Move> = parts
            .iter()
            .flat_map(|&part| (1..part.order()).map(move |amount| Move::new(part, amount)))
            .filter_map(|turn| turn.reduced())
            .collect();
        let aspects = aspects.map(|(kind, tracks)| Aspect::new(puzzle, &turns, kind, tracks));
        Self { puzzle, turns, aspects }
    }

    /// Reads a state, however it is held.
    pub fn read(&self, stickers: &Stickers) -> Position {
        self.aspects.each_ref().map(|aspect| aspect.read(stickers))
    }

    /// Each state with the same chance.
    pub fn random(&self, random: &mut Random) -> Position {
        self.aspects.each_ref().map(|aspect| random.below(aspect.moves.values()))
    }

    /// A shortest solution.
    pub fn solve(&self, stickers: &Stickers) -> Vec<Move> {
        self.solve_within(self.read(stickers), DIAMETER).expect("no state is beyond the diameter")
    }

    /// A shortest solution, if there is one of at most `max_length` moves.
    pub fn solve_within(&self, position: Position, max_length: usize) -> Option<Vec<Move>> {
        self.search(position, 0..=max_length, self.move_numbers())
    }

    /// A solution of exactly 11 moves, so that its length says nothing about the state.
    pub fn solve_padded(&self, position: Position, random: &mut Random) -> Vec<Move> {
        // Most states have dozens. In a fixed order, the first would nearly always start alike.
        let mut order = self.move_numbers();
        random.shuffle(&mut order);
        self.search(position, DIAMETER..=DIAMETER, order).expect("every state has one")
    }

    fn move_numbers(&self) -> Vec<usize> {
        (0..self.turns.len()).collect()
    }

    fn search(
        &self,
        start: Position,
        lengths: RangeInclusive<usize>,
        order: Vec<usize>,
    ) -> Option<Vec<Move>> {
        let moves = MoveSet::new(self.puzzle, order.iter().map(|&turn| self.turns[turn]));
        let phase = &WholePuzzle { aspects: &self.aspects, moves, order };
        let path = Search { phase, start, lengths, budget: &Budget::unlimited() }.first()?;
        Some(phase.moves.spell(&path))
    }
}

struct WholePuzzle<'a> {
    aspects: &'a [Aspect; 2],
    moves: MoveSet,
    /// The number that each of `moves` has in the tables.
    order: Vec<usize>,
}

impl Phase for WholePuzzle<'_> {
    type Position = Position;

    fn choices(&self, _: Position, previous: Option<usize>) -> u64 {
        self.moves.after(previous)
    }

    fn after(&self, position: Position, turn: usize) -> Position {
        [0, 1].map(|at| self.aspects[at].moves.after(position[at], self.order[turn]))
    }

    fn may_finish(&self, position: Position, moves: usize) -> bool {
        let [one, other] = [0, 1].map(|at| self.aspects[at].distances.get(position[at]));
        one.max(other) <= moves
    }
}

#[cfg(test)]
mod tests;

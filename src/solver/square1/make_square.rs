//! Phase 1: make both layers square, with the parity that phase 2 can solve.

use super::shapes::{Cubeshapes, SQUARE};
use crate::model::Move;
use crate::solver::ida::Phase;
use crate::solver::tables::DistanceTable;

#[derive(Clone, Copy)]
pub struct ShapePosition {
    /// Its number among the [`Cubeshapes`].
    pub shape: usize,
    /// The steps worth taking from it, one bit for each.
    pub choices: u64,
}

pub struct MakeSquare {
    pub shapes: Cubeshapes,
    pub distances: DistanceTable,
}

impl MakeSquare {
    pub fn new() -> Self {
        let shapes = Cubeshapes::explore();
        let targets = |shape: usize| shapes.steps[shape].iter().map(|step| step.target);
        Self { distances: DistanceTable::build(shapes.steps.len(), &[SQUARE], targets), shapes }
    }

    /// The moves of the steps that `path` takes from `shape`.
    pub fn spell(&self, mut shape: usize, path: &[usize]) -> impl Iterator<Item = Move> {
        path.iter().flat_map(move |&turn| {
            let step = self.shapes.steps[shape][turn];
            shape = step.target;
            step.moves
        })
    }
}

impl Phase for MakeSquare {
    type Position = ShapePosition;

    fn choices(&self, position: ShapePosition, _: Option<usize>) -> u64 {
        position.choices
    }

    fn after(&self, ShapePosition { shape, .. }: ShapePosition, turn: usize) -> ShapePosition {
        let step = &self.shapes.steps[shape][turn];
        ShapePosition { shape: step.target, choices: step.followers }
    }

    fn may_finish(&self, ShapePosition { shape, .. }: ShapePosition, moves: usize) -> bool {
        // A last step from square to square belongs to phase 2.
        self.distances.get(shape) <= moves && (shape, moves) != (SQUARE, 1)
    }
}

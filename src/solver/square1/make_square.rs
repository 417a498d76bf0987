//! Phase 1: make both layers square, with the parity that phase 2 can solve.

use super::shapes::{Cubeshapes, SQUARE};
use crate::model::Move;
use crate::solver::search::Phase;
use crate::solver::tables::DistanceTable;

/// A position is a shape's number and the steps worth taking from it.
pub struct MakeSquare {
    pub shapes: Cubeshapes,
    pub distances: DistanceTable,
}

impl MakeSquare {
    pub fn new() -> Self {
        let shapes = Cubeshapes::explore();
        let targets = |shape: usize| shapes.steps[shape].iter().map(|step| step.target);
        Self { distances: DistanceTable::build(shapes.steps.len(), [SQUARE], targets), shapes }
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
    type Position = (usize, u64);

    fn choices(&self, (_, choices): (usize, u64), _: Option<usize>) -> u64 {
        choices
    }

    fn after(&self, (shape, _): (usize, u64), turn: usize) -> (usize, u64) {
        let step = &self.shapes.steps[shape][turn];
        (step.target, step.followers)
    }

    fn may_finish(&self, (shape, _): (usize, u64), moves: usize) -> bool {
        // A last step from square to square belongs to phase 2.
        self.distances.get(shape) <= moves && (shape, moves) != (SQUARE, 1)
    }
}

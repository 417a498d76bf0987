//! The steps of a search. A step is all that is turned on one axis before another: one face, or
//! both. So the next step is always on another axis, and each solution is found once.

use std::sync::LazyLock;

use super::pattern::{marked, pieces};
use crate::model::{Axis, Face, Move};
use crate::simd::Pieces;
use crate::solver::cube3::Cubies;

/// On each axis, the six steps of one turn come first, and then the nine of two.
pub const SINGLES: usize = 6;
pub const DOUBLES: usize = 9;
pub const PER_AXIS: usize = SINGLES + DOUBLES;

/// A set of axes, one bit for each.
pub type Axes = u8;
pub const ALL_AXES: Axes = 0b111;

pub struct Step {
    pub turns: Vec<Move>,
    pub cubies: Cubies,
    pub effect: Pieces,
    pub undo: Pieces,
    /// For each axis, `undo` as it is seen along that axis, with marks.
    pub marked_undo: [Pieces; 3],
    /// For each axis, `effect` and then the rotation that stands that axis upright.
    pub effect_upright: [Pieces; 3],
    /// Where the next step may be.
    pub next_axes: Axes,
}

pub struct Steps {
    /// By axis; and at last one that turns nothing, to begin with.
    pub all: [Step; 3 * PER_AXIS + 1],
}

impl Steps {
    /// The number of the step that turns nothing.
    pub const NONE: u8 = 3 * PER_AXIS as u8;

    pub fn get() -> &'static Self {
        static STEPS: LazyLock<Steps> = LazyLock::new(Steps::new);
        &STEPS
    }

    fn new() -> Self {
        let upright = [&[][..], &[Move::rotation(Face::F, 1)], &[Move::rotation(Face::R, 1)]]
            .map(Cubies::effect_of);
        let all = std::array::from_fn(|number| {
            let (axis, at) = (number / PER_AXIS, number % PER_AXIS);
            let turn = |face, amount: usize| Move::face(face, [1, 2, -1][amount % 3]);
            let turns = match Axis::ALL.get(axis).map(|axis| axis.face()) {
                None => vec![],
                Some(face) if at < 3 => vec![turn(face, at)],
                Some(face) if at < SINGLES => vec![turn(face.opposite(), at)],
                Some(face) => vec![turn(face, (at - SINGLES) / 3), turn(face.opposite(), at)],
            };
            let cubies = Cubies::effect_of(&turns);
            Step {
                turns,
                cubies,
                effect: pieces(&cubies),
                undo: pieces(&cubies.inverse()),
                marked_undo: upright.map(|rotation| marked(&cubies.then(&rotation).inverse())),
                effect_upright: upright.map(|rotation| pieces(&cubies.then(&rotation))),
                next_axes: ALL_AXES & !(1 << axis),
            }
        });
        Self { all }
    }

    #[inline(always)]
    pub fn at(&self, number: u8) -> &Step {
        &self.all[usize::from(number)]
    }

    pub fn spell(&self, path: &[u8]) -> Vec<Move> {
        path.iter().flat_map(|&step| self.at(step).turns.iter().copied()).collect()
    }
}

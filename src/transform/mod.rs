//! Pure functions from a sequence to a sequence. They work in place, to reuse its memory.

mod blocks;
mod commuting;
mod mirror;
mod normalize;
mod rotations;

pub use blocks::{to_face_turns, to_middle_layers, to_outer_blocks};
pub use commuting::Rank;
pub use mirror::mirror;
pub use normalize::Normalizer;
pub use rotations::{drop_rotations, dropped_rotations};

use crate::model::{Attempt, Move, Part, Sequence};

impl Sequence {
    /// With every amount reduced, as it is written.
    pub(crate) fn reduced(&self) -> Self {
        let mut reduced = self.clone();
        reduce(&mut reduced);
        reduced
    }
}

impl Attempt {
    pub(crate) fn reduced(&self) -> Self {
        Self { normal: self.normal.reduced(), inverse: self.inverse.reduced() }
    }
}

/// Reduces every amount, and drops the moves that turn nothing.
pub fn reduce(sequence: &mut Sequence) {
    // Most sequences have nothing to reduce, which is quicker to see than to do.
    let is_reduced = |turn: &Move| {
        matches!(turn.part, Part::Layers { .. })
            & (turn.amount != 0)
            & (-1..=2).contains(&turn.amount)
    };
    if sequence.moves.iter().all(is_reduced) {
        return;
    }
    sequence.moves.retain_mut(|turn| turn.reduced().map(|reduced| *turn = reduced).is_some());
}

pub fn invert(sequence: &mut Sequence) {
    sequence.moves.reverse();
    for turn in &mut sequence.moves {
        *turn = turn.inverse();
    }
}

/// Brings one sequence into normal form. For many, keep a [`Normalizer`].
pub fn normalize(sequence: &mut Sequence) {
    Normalizer::default().normalize(sequence);
}

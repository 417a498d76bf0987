//! One state as many problems. Phase 1 is often a move or two shorter in one of them than
//! in the rest, and each move saved there makes a solution many times quicker to find.

use std::sync::LazyLock;

use super::cubies::Cubies;
use super::phase1::{Orientations, Phase1};
use super::phase2::is_domino_move;
use super::symmetry::Symmetry;
use crate::model::{Axis, Face, Move, Puzzle};
use crate::solver::{inverse, share_axis};

/// The state seen along one axis, perhaps inverted, and perhaps after a premove.
pub struct Variant {
    pub cube: Cubies,
    pub start: Orientations,
    /// A last move that is decided in advance, and that phase 2 could not make.
    pub premove: Option<Move>,
    /// Renames this variant's moves for the real cube.
    unrotate: Symmetry,
    inverted: bool,
}

impl Variant {
    /// The cube and its inverse, along each axis, plain and with each premove.
    pub fn all(cube: &Cubies, phase1: &Phase1) -> Vec<Self> {
        let turns = phase1.moves.moves().iter().zip(&phase1.effects);
        let premoves = turns.filter(|&(&turn, _)| !is_domino_move(turn));
        let mut variants = Self::plain(cube, phase1);
        for plain in 0..variants.len() {
            for (&turn, effect) in premoves.clone() {
                // If some moves solve `turn` followed by the cube, they and then `turn` solve it.
                let cube = effect.then(&variants[plain].cube);
                let start = phase1.position(&cube);
                variants.push(Self { cube, start, premove: Some(turn), ..variants[plain] });
            }
        }
        variants
    }

    /// A symmetric state has fewer than six.
    fn plain(cube: &Cubies, phase1: &Phase1) -> Vec<Self> {
        // `x y` is a third of a turn about the URF corner, which takes each axis to the next.
        static NEXT_AXIS: LazyLock<Cubies> = LazyLock::new(|| {
            Cubies::effect_of(&[Move::rotation(Face::R, 1), Move::rotation(Face::U, 1)])
        });
        let previous_axis = Symmetry::rotation(Axis::Y, -1).then(Symmetry::rotation(Axis::X, -1));
        let (mut rotated, mut unrotate) = (*cube, Symmetry::rotation(Axis::Y, 0));
        let mut variants: Vec<Self> = Vec::new();
        for _axis in Axis::ALL {
            for (cube, inverted) in [(rotated, false), (rotated.inverse(), true)] {
                if variants.iter().all(|variant| variant.cube != cube) {
                    let start = phase1.position(&cube);
                    variants.push(Self { cube, start, premove: None, unrotate, inverted });
                }
            }
            (rotated, unrotate) = (rotated.seen_after(&NEXT_AXIS), unrotate.then(previous_axis));
        }
        variants
    }

    /// Turns a solution of this variant into one of the real cube, unless the premove might
    /// merge with its end.
    pub fn restore(&self, mut moves: Vec<Move>) -> Option<Vec<Move>> {
        if share_axis(moves.last(), self.premove.as_ref()) {
            return None;
        }
        moves.extend(self.premove);
        let moves = if self.inverted { inverse(&moves, Puzzle::Cube(3)) } else { moves };
        Some(moves.into_iter().map(|turn| self.unrotate.rename(turn)).collect())
    }
}

//! One state as many problems. Phase 1 is often a move or two shorter in one of them than
//! in the rest, and each move saved there makes a solution many times quicker to find.

use std::sync::LazyLock;

use super::cubies::Cubies;
use super::domino::is_domino_move;
use super::reduce::{Orientations, Reduce};
use super::symmetry::Symmetry;
use crate::model::{Axis, Face, Move, Puzzle};
use crate::solver::{inverse, share_axis};

/// The state seen along one axis, perhaps inverted, and perhaps after a premove.
pub struct Angle {
    pub cube: Cubies,
    pub start: Orientations,
    /// A last move that is decided in advance, and that phase 2 could not make.
    pub premove: Option<Move>,
    /// Renames this angle's moves for the real cube.
    untilt: Symmetry,
    inverted: bool,
}

impl Angle {
    /// The cube and its inverse, along each axis, plain and with each premove.
    pub fn all(cube: &Cubies, reduce: &Reduce) -> Vec<Self> {
        let turns = reduce.moves.moves().iter().zip(&reduce.effects);
        let premoves = turns.filter(|&(&turn, _)| !is_domino_move(turn));
        let mut angles = Self::plain(cube, reduce);
        for plain in 0..angles.len() {
            for (&turn, effect) in premoves.clone() {
                // If some moves solve `turn` followed by the cube, they and then `turn` solve it.
                let cube = effect.then(&angles[plain].cube);
                let start = reduce.position(&cube);
                angles.push(Self { cube, start, premove: Some(turn), ..angles[plain] });
            }
        }
        angles
    }

    /// A symmetric state has fewer than six.
    fn plain(cube: &Cubies, reduce: &Reduce) -> Vec<Self> {
        // `x y` is a third of a turn about the URF corner, which takes each axis to the next.
        static TILT: LazyLock<Cubies> = LazyLock::new(|| {
            Cubies::effect_of(&[Move::rotation(Face::R, 1), Move::rotation(Face::U, 1)])
        });
        let tilt_back = Symmetry::rotation(Axis::Y, -1).then(Symmetry::rotation(Axis::X, -1));
        let (mut tilted, mut untilt) = (*cube, Symmetry::rotation(Axis::Y, 0));
        let mut angles: Vec<Self> = Vec::new();
        for _axis in Axis::ALL {
            for (cube, inverted) in [(tilted, false), (tilted.inverse(), true)] {
                if angles.iter().all(|angle| angle.cube != cube) {
                    let start = reduce.position(&cube);
                    angles.push(Self { cube, start, premove: None, untilt, inverted });
                }
            }
            (tilted, untilt) = (tilted.seen_after(&TILT), untilt.then(tilt_back));
        }
        angles
    }

    /// Turns a solution of this angle into one of the real cube, unless the premove might
    /// merge with its end.
    pub fn restore(&self, mut moves: Vec<Move>) -> Option<Vec<Move>> {
        if share_axis(moves.last(), self.premove.as_ref()) {
            return None;
        }
        moves.extend(self.premove);
        let moves = if self.inverted { inverse(&moves, Puzzle::Cube(3)) } else { moves };
        Some(moves.into_iter().map(|turn| self.untilt.rename(turn)).collect())
    }
}

//! Rotations and reflections of the whole cube, and what they do to moves.

use std::array;

use crate::model::{Axis, Face, Move, Part};
use crate::solver::bits;
use crate::solver::symmetry::{Symmetries, renumber};

/// A rotation or reflection of the whole cube, as a renaming of its face turns.
#[derive(Clone, Copy)]
pub struct Symmetry {
    faces: [Face; 6],
    /// -1 in a mirror, where clockwise becomes anticlockwise.
    direction: i32,
}

impl Symmetry {
    const MIRROR: Self =
        Self { faces: [Face::U, Face::L, Face::F, Face::D, Face::R, Face::B], direction: -1 };

    pub fn rotation(axis: Axis, quarter_turns: i32) -> Self {
        Self { faces: Face::ALL.map(|face| face.rotated(axis, quarter_turns)), direction: 1 }
    }

    pub fn then(self, next: Self) -> Self {
        let faces = self.faces.map(|face| next.faces[face as usize]);
        Self { faces, direction: self.direction * next.direction }
    }

    pub fn rename(self, turn: Move) -> Move {
        let Part::Layers { face, .. } = turn.part else { return turn };
        let renamed = Move::face(self.faces[face as usize], turn.amount * self.direction);
        renamed.reduced().unwrap_or(renamed)
    }

    /// For each of `moves`, the place of its image among them.
    pub fn renumber(self, moves: &[Move]) -> Vec<usize> {
        renumber(moves, |turn| self.rename(turn))
    }

    /// Those that keep the U-D axis, and turn about it by multiples of `quarter_turns`.
    pub fn upright<const N: usize>(quarter_turns: i32, moves: &[Move]) -> Symmetries<N> {
        let generators =
            [Self::rotation(Axis::Y, quarter_turns), Self::rotation(Axis::X, 2), Self::MIRROR];
        Symmetries::generated_by(&generators.map(|symmetry| symmetry.renumber(moves)))
    }
}

/// Renumbers a whole set of up to 18 moves with two look-ups, one for each half of it.
pub struct Renumbering([[u32; 1 << Self::HALF]; 2]);

impl Renumbering {
    const HALF: usize = 9;

    /// Takes the image of each move back to that move.
    pub fn undoing(images: impl Iterator<Item = usize>) -> Self {
        let mut originals = [0; 2 * Self::HALF];
        images.enumerate().for_each(|(turn, image)| originals[image] = 1 << turn);
        Self([0, Self::HALF].map(|start| {
            array::from_fn(|set| bits(set as u64).map(|image| originals[start + image]).sum())
        }))
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    pub fn apply(&self, set: u64) -> u64 {
        let half = |start: usize| (set >> start) as usize % (1 << Self::HALF);
        u64::from(self.0[0][half(0)] | self.0[1][half(Self::HALF)])
    }
}

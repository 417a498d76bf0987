//! The one executor for cubes, Pyraminx, Skewb and Megaminx.

mod engine;
mod gathers;
mod geometry;
mod pieces;
mod shuffles;
#[cfg(test)]
mod tests;
mod validate;
mod vector;

use engine::Engine;
pub use geometry::PieceKind;
use geometry::Turn;
pub use pieces::Placed;

use crate::model::{Move, Puzzle};
use crate::simd;

#[derive(Clone)]
pub struct Stickers {
    engine: &'static Engine,
    /// The state string, padded to whole rows of a shuffle.
    bytes: Vec<u8>,
}

impl PartialEq for Stickers {
    fn eq(&self, other: &Self) -> bool {
        self.letters() == other.letters()
    }
}

impl Stickers {
    pub fn solved(puzzle: Puzzle) -> Self {
        let engine = Engine::of(puzzle);
        Self::new(engine, &engine.solved)
    }

    fn new(engine: &'static Engine, letters: &[u8]) -> Self {
        let mut bytes = letters.to_vec();
        bytes.resize(letters.len().next_multiple_of(simd::WIDTH), 0);
        Self { engine, bytes }
    }

    #[inline]
    pub fn puzzle(&self) -> Puzzle {
        self.engine.puzzle
    }

    /// The state string: for each position, the letter of the face that its sticker came from.
    #[inline]
    pub fn letters(&self) -> &[u8] {
        &self.bytes[..self.engine.solved.len()]
    }

    /// The letter of each face, in the order of the state string.
    pub fn face_letters(&self) -> &'static [u8] {
        self.engine.geometry.letters
    }

    /// The state string, cut into its faces.
    pub fn faces(&self) -> std::slice::ChunksExact<'_, u8> {
        self.letters().chunks_exact(self.letters().len() / self.face_letters().len())
    }

    pub fn is_solved(&self) -> bool {
        self.faces().all(|face| face.iter().all(|&letter| letter == face[0]))
    }

    #[inline]
    pub(super) fn reset(&mut self) {
        let solved = &self.engine.solved;
        self.bytes[..solved.len()].copy_from_slice(solved);
    }

    #[inline]
    pub fn execute(&mut self, moves: &[Move]) {
        self.engine.execute(&mut self.bytes, moves);
    }

    /// For each position, the position whose sticker `moves` bring there.
    pub fn sources(&self, moves: &[Move]) -> Vec<u32> {
        let mut sources: Vec<u32> = (0..self.letters().len() as u32).collect();
        for &turn in moves {
            self.engine.turn(&mut sources, Turn::new(self.puzzle(), turn));
        }
        sources
    }

    /// Rotates the puzzle until its centres are home. An even cube goes by its DBL corner, a
    /// Skewb by UFR and a Pyraminx by its axial pieces. `false` if no rotation does that,
    /// which never happens to a state that moves can reach.
    pub fn hold_upright(&mut self) -> bool {
        let engine = self.engine;
        let is_home = |(sources, anchor): (&Vec<usize>, &Vec<usize>)| {
            anchor
                .iter()
                .all(|&at| sources.iter().any(|&source| self.bytes[source] == engine.solved[at]))
        };
        let anchors = &engine.geometry.anchors;
        let hold =
            engine.holds().iter().find(|hold| hold.anchor_sources.iter().zip(anchors).all(is_home));
        for &turn in hold.iter().flat_map(|hold| &hold.turns) {
            engine.turn(&mut self.bytes, turn);
        }
        hold.is_some()
    }

    /// The state at two stickers a byte.
    pub(super) fn packed(&self) -> Box<[u8]> {
        let face = |letter: u8| {
            self.face_letters().iter().position(|&face| face == letter).unwrap_or(0) as u8
        };
        self.letters().chunks_exact(2).map(|pair| face(pair[0]) << 4 | face(pair[1])).collect()
    }
}

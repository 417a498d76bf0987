//! The one executor for every puzzle that has a definition.

mod cycles;
mod engine;
mod gathers;
mod holds;
mod orbits;
mod permutation;
mod pieces;
mod renaming;
mod repeats;
mod shuffles;
#[cfg(test)]
mod tests;
mod validate;

pub use engine::Engine;
pub use holds::Hold;
pub use orbits::{Orbit, Piece, Placed};
pub use permutation::Permutation;

use crate::model::{Move, Puzzle};
use crate::simd::WIDTH;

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
        Self::from_letters(puzzle, &Engine::of(puzzle).solved)
    }

    /// Takes a state string on trust.
    pub fn from_letters(puzzle: Puzzle, letters: &[u8]) -> Self {
        let (engine, mut bytes) = (Engine::of(puzzle), letters.to_vec());
        bytes.resize(engine.padded_length(), 0);
        Self { engine, bytes }
    }

    pub fn engine(&self) -> &'static Engine {
        self.engine
    }

    pub fn puzzle(&self) -> Puzzle {
        self.engine.puzzle
    }

    /// The state string: for each position, the letter of the face that its sticker came from.
    pub fn letters(&self) -> &[u8] {
        &self.bytes[..self.engine.solved.len()]
    }

    /// Appends the state string.
    #[inline(always)]
    pub fn write(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.engine.solved.len();
        // A whole row is copied without a call, and without waiting for the shuffle that wrote it.
        match self.bytes.as_chunks::<WIDTH>() {
            ([row], _) => out.extend_from_slice(row),
            _ => out.extend_from_slice(&self.bytes),
        }
        out.truncate(end);
    }

    /// The letter of each face, in the order of the state string.
    pub fn face_letters(&self) -> &'static [u8] {
        self.engine.definition.letters
    }

    /// The state string, cut into its faces.
    pub fn faces(&self) -> std::slice::ChunksExact<'_, u8> {
        self.letters().chunks_exact(self.letters().len() / self.face_letters().len())
    }

    pub fn is_solved(&self) -> bool {
        self.faces().all(|face| face.iter().all(|&letter| letter == face[0]))
    }

    /// Makes this the solved puzzle after `moves`.
    #[inline(always)]
    pub(super) fn execute_from_solved(&mut self, moves: &[Move]) {
        self.engine.execute_from(engine::Start::Solved, &mut self.bytes, moves);
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        self.engine = other.engine;
        self.bytes.clone_from(&other.bytes);
    }

    pub fn execute(&mut self, moves: &[Move]) {
        self.engine.execute(&mut self.bytes, moves);
    }

    /// A way to execute `moves` on several states of this puzzle, in which very many moves on a
    /// huge cube take their time only once.
    pub fn executor<'a>(&self, moves: &'a [Move]) -> impl Fn(&mut Self) + use<'a> {
        let is_slow = repeats::are_worth_finding(self.letters().len(), moves.len());
        let sources = is_slow.then(|| self.sources(moves));
        move |stickers| match &sources {
            Some(sources) => engine::rearrange(&mut stickers.bytes, sources),
            None => stickers.execute(moves),
        }
    }

    /// For each position, the position whose sticker `moves` bring there.
    pub fn sources(&self, moves: &[Move]) -> Vec<u32> {
        self.engine.sources(moves)
    }

    /// The rotations that bring the centres home. An even cube goes by its DBL corner, a Skewb
    /// by UFR, an FTO by the corner behind and a Pyraminx by its axial pieces. `None` never
    /// happens to a state that moves can reach.
    pub fn way_upright(&self) -> Option<&'static Hold> {
        self.engine.holds().iter().find(|hold| hold.makes_upright(self.engine, &self.bytes))
    }

    /// Rotates the puzzle by [`Self::way_upright`]; `false` if there is none.
    pub fn hold_upright(&mut self) -> bool {
        self.way_upright().inspect(|hold| self.execute(&hold.moves)).is_some()
    }

    /// The same pieces in the same places, on a puzzle that is painted differently: each colour
    /// is renamed after the place that `hold` brings it to. What is solved in that hold becomes
    /// the solved string.
    pub fn repainted(&self, hold: &Hold) -> Self {
        let mut letters = vec![0; hold.faces.len()];
        hold.faces
            .iter()
            .zip(self.face_letters())
            .for_each(|(&face, &place)| letters[face] = place);
        let repaint = |&letter: &u8| letters[self.engine.face_of(letter)];
        Self::from_letters(self.puzzle(), &self.letters().iter().map(repaint).collect::<Vec<_>>())
    }

    /// The state at two stickers a byte.
    pub fn packed(&self) -> Box<[u8]> {
        let face = |letter: u8| self.engine.face_of(letter) as u8;
        self.letters().chunks_exact(2).map(|pair| face(pair[0]) << 4 | face(pair[1])).collect()
    }
}

//! A 3x3x3 as a permutation of its stickers, which can be inverted and have moves made before it.

use std::array;

use super::{PUZZLE, check_puzzle};
use crate::model::{Error, Move, Sequence};
use crate::state::{Engine, Model, State, Stickers};
use crate::transform;

const STICKERS: usize = 54;

/// For each place, where the sticker that is there belongs. It is also the effect of the moves
/// that lead to it.
#[derive(Clone, Copy, PartialEq)]
pub struct Cube([u8; STICKERS]);

impl Cube {
    pub fn of_moves(moves: &[Move]) -> Self {
        let sources = Engine::of(PUZZLE).sources(moves);
        Self(array::from_fn(|at| sources[at] as u8))
    }

    /// `task` is as for [`check_puzzle`].
    pub fn of_state(state: &State, task: &str) -> Result<Self, Error> {
        check_puzzle(state.puzzle(), task)?;
        let Model::Stickers(stickers) = state.model() else { unreachable!("a cube has stickers") };
        let homes = stickers.sticker_homes();
        Ok(Self(array::from_fn(|at| homes[at] as u8)))
    }

    pub fn stickers(&self) -> Stickers {
        Stickers::from_letters(PUZZLE, &self.arrange(&Engine::of(PUZZLE).solved))
    }

    pub fn then(&self, next: &Self) -> Self {
        Self(next.arrange(&self.0))
    }

    fn arrange(&self, stickers: &[u8]) -> [u8; STICKERS] {
        let mut moved = self.0;
        moved.iter_mut().for_each(|it| *it = stickers[usize::from(*it)]);
        moved
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = self.0;
        (0..).zip(self.0).for_each(|(at, home)| inverse[usize::from(home)] = at);
        Self(inverse)
    }

    /// On a cube that is rotated, and recoloured to match.
    pub fn seen_after(&self, rotation: &Self) -> Self {
        rotation.inverse().then(self).then(rotation)
    }

    /// The rotations that bring the centres home.
    pub fn way_upright(&self) -> &'static [Move] {
        &self.stickers().way_upright().expect("a 3x3x3 has fixed centres").moves
    }
}

pub fn inverted(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|turn| turn.inverse()).collect()
}

/// The moves that do, without `rotation`, what `moves` do after it.
pub fn unrotated(rotation: &[Move], moves: &[Move]) -> Vec<Move> {
    let mut sequence = Sequence::new(PUZZLE, [rotation, moves].concat());
    transform::drop_rotations(&mut sequence).expect("a cube's rotations can be dropped");
    sequence.moves
}

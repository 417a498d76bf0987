//! A 3x3x3 as corners and edges around fixed centres.

use crate::model::{Face, Move, Puzzle};
use crate::solver::pieces::PackedOrbit;
use crate::solver::{Random, rank};
use crate::state::{PieceKind, Stickers};

/// Corners 0 to 3 and edges 0 to 3 are on U, the next four of each are on D, and the last
/// four edges are in the E slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cubies {
    pub corners: PackedOrbit<8>,
    pub edges: PackedOrbit<12>,
}

impl Cubies {
    pub fn solved() -> Self {
        Self { corners: PackedOrbit::solved(3), edges: PackedOrbit::solved(2) }
    }

    /// Reads a 3x3x3 relative to its centres, however it is held.
    pub fn read(stickers: &Stickers) -> Self {
        Self {
            corners: PackedOrbit::read(stickers, PieceKind::Corner),
            edges: PackedOrbit::read(stickers, PieceKind::Edge),
        }
    }

    /// Where `moves` take the corners and edges in space, whatever they do to the centres.
    pub fn effect_of(moves: &[Move]) -> Self {
        Self {
            corners: PackedOrbit::effect_of(moves, Puzzle::Cube(3), PieceKind::Corner),
            edges: PackedOrbit::effect_of(moves, Puzzle::Cube(3), PieceKind::Edge),
        }
    }

    pub fn effect_of_each(moves: &[Move]) -> Vec<Self> {
        moves.chunks(1).map(Self::effect_of).collect()
    }

    /// Each reachable state with the same chance.
    pub fn random(random: &mut Random) -> Self {
        let Self { mut corners, mut edges } = Self::solved();
        random.shuffle(&mut corners.homes);
        random.shuffle(&mut edges.homes);
        // A face turn is an odd permutation of both kinds, so their parities always agree.
        if corners.parity() != edges.parity() {
            edges.homes.swap(0, 1);
        }
        corners.twists = rank::orientation(random.below(TWISTS), 3);
        edges.twists = rank::orientation(random.below(FLIPS), 2);
        Self { corners, edges }
    }

    pub fn then(&self, effect: &Self) -> Self {
        Self { corners: self.corners.then(&effect.corners), edges: self.edges.then(&effect.edges) }
    }

    /// This state on a cube that is rotated, and recoloured so that its centres are home.
    pub fn seen_after(&self, rotation: &Self) -> Self {
        rotation.inverse().then(self).then(rotation)
    }

    pub fn inverse(&self) -> Self {
        Self { corners: self.corners.inverse(), edges: self.edges.inverse() }
    }
}

/// The ways to twist the corners: the last one follows from the other seven.
pub const TWISTS: usize = 3_usize.pow(7);

/// The ways to flip the edges: the last one follows from the other eleven.
pub const FLIPS: usize = 2_usize.pow(11);

/// The eighteen turns of single faces.
pub fn face_turns() -> impl Iterator<Item = Move> {
    Face::ALL.into_iter().flat_map(|face| [1, 2, -1].map(|amount| Move::face(face, amount)))
}

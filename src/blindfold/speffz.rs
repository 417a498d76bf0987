//! The 24 corner stickers and the 24 edge stickers of a cube, in the order of the Speffz letters.

use std::sync::OnceLock;

use crate::model::{Face, Puzzle};
use crate::state::{Engine, PieceKind};

pub const STICKERS: usize = 24;

/// The pieces that are memorised, in the order in which they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Corner,
    Edge,
}

/// One sticker's place. Elsewhere it is known by its index in [`Kind::spots`].
pub struct SpeffzSpot {
    /// Its own face, and then the others of its piece: `RDF`.
    pub name: String,
    /// The place of its piece, in the orbit.
    pub piece: usize,
    /// Which sticker of that piece it is, clockwise from the one on U or D (else F or B).
    pub side: usize,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Corner, Self::Edge];

    pub fn pieces(self) -> PieceKind {
        match self {
            Self::Corner => PieceKind::Corner,
            Self::Edge => PieceKind::Edge,
        }
    }

    pub fn sides(self) -> usize {
        match self {
            Self::Corner => 3,
            Self::Edge => 2,
        }
    }

    /// A 2x2x2 has its corners in the same order as a 3x3x3, so these serve both.
    pub fn spots(self) -> &'static [SpeffzSpot] {
        static SPOTS: OnceLock<[Vec<SpeffzSpot>; 2]> = OnceLock::new();
        &SPOTS.get_or_init(|| Self::BOTH.map(Self::find_spots))[self as usize]
    }

    fn find_spots(self) -> Vec<SpeffzSpot> {
        // Clockwise in the rows of a face, from its top left corner or its top edge.
        let cells = match self {
            Self::Corner => [0, 2, 8, 6],
            Self::Edge => [1, 5, 7, 3],
        };
        let faces = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];
        let engine = Engine::of(Puzzle::Cube(3));
        let spot = |position: usize| {
            engine.pieces(self.pieces()).enumerate().find_map(|(index, piece)| {
                let side = piece.stickers.iter().position(|&at| at == position)?;
                let own = char::from(engine.solved[position]);
                let others = piece.name.chars().filter(|&face| face != own);
                Some(SpeffzSpot {
                    name: [own].into_iter().chain(others).collect(),
                    piece: index,
                    side,
                })
            })
        };
        let positions =
            faces.into_iter().flat_map(|face| cells.map(|cell| face as usize * 9 + cell));
        positions.filter_map(spot).collect()
    }
}

/// The sticker that `name` means, in any letter case and with the faces after the first in any
/// order.
pub fn named(name: &str) -> Option<(Kind, usize)> {
    let name = name.to_ascii_uppercase();
    let fits = |spot: &SpeffzSpot| {
        name.len() == spot.name.len()
            && name.starts_with(&spot.name[..1])
            && spot.name.chars().all(|face| name.contains(face))
    };
    Kind::BOTH.into_iter().find_map(|kind| Some((kind, kind.spots().iter().position(fits)?)))
}

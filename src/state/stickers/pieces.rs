//! Recognising pieces by their colours.

use super::{PieceKind, Stickers};
use crate::model::Error;

/// The piece that is in some position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// The position where it belongs.
    pub home: usize,
    /// Which of this position's stickers is the piece's first one, counted clockwise.
    pub twist: usize,
}

impl PieceKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Corner => "corner",
            Self::Edge => "edge",
            Self::Wing => "edge wing",
            Self::Centre => "centre",
            Self::Tip => "tip",
            Self::Axial => "axial piece",
        }
    }
}

impl Stickers {
    /// For each position of `kind`, its indices in the state string, clockwise.
    pub fn piece_stickers(
        &self,
        kind: PieceKind,
    ) -> impl Iterator<Item = &'static [usize]> + use<> {
        self.engine.pieces(kind).map(|piece| piece.stickers.as_slice())
    }

    /// For each position of `kind`, the letters of the faces that it lies on, clockwise.
    pub fn piece_faces(&self, kind: PieceKind) -> impl Iterator<Item = Vec<u8>> + use<> {
        let solved = &self.engine.solved;
        self.piece_stickers(kind).map(|stickers| stickers.iter().map(|&at| solved[at]).collect())
    }

    /// Which piece is in each position of `kind`, whose pieces must all look different.
    ///
    /// Fails if a piece does not exist or is there twice, which no sequence of moves causes.
    pub fn pieces(&self, kind: PieceKind) -> Result<Vec<Placed>, Error> {
        let homes: Vec<&[usize]> = self.piece_stickers(kind).collect();
        let mut pieces: Vec<Placed> = Vec::with_capacity(homes.len());
        for here in &homes {
            let sides = here.len();
            let looks_like = |&Placed { home, twist }: &Placed| {
                (0..sides).all(|side| {
                    self.bytes[here[(side + twist) % sides]]
                        == self.engine.solved[homes[home][side]]
                })
            };
            let mut candidates = (0..homes.len())
                .flat_map(|home| (0..sides).map(move |twist| Placed { home, twist }));
            let fault = match candidates.find(looks_like) {
                None => "does not exist",
                Some(piece) if pieces.iter().any(|other| other.home == piece.home) => {
                    "is there twice"
                }
                Some(piece) => {
                    pieces.push(piece);
                    continue;
                }
            };
            return Err(self.bad_piece(kind, here, fault));
        }
        Ok(pieces)
    }

    pub(super) fn bad_piece(&self, kind: PieceKind, stickers: &[usize], fault: &str) -> Error {
        let spell =
            |letters: &[u8]| stickers.iter().map(|&at| char::from(letters[at])).collect::<String>();
        let (colours, place) = (spell(&self.bytes), spell(&self.engine.solved));
        Error::state(format!("the {} {colours} (at {place}) {fault}", kind.name()))
    }

    /// For each position of a 3x3x3, the position where its sticker belongs.
    pub fn sticker_homes(&self) -> Vec<usize> {
        let mut homes = vec![0; self.letters().len()];
        for kind in [PieceKind::Corner, PieceKind::Edge, PieceKind::Centre] {
            let positions: Vec<&[usize]> = self.piece_stickers(kind).collect();
            for (here, piece) in positions.iter().zip(self.pieces(kind).unwrap_or_default()) {
                for (side, &home) in positions[piece.home].iter().enumerate() {
                    homes[here[(side + piece.twist) % here.len()]] = home;
                }
            }
        }
        homes
    }
}

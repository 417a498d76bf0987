//! The piece cycles of a cube, as a blindfold solver traces them.

use crate::model::{Face, Ordered};
use crate::puzzles::{PieceKind, cube};
use crate::state::{Engine, Piece};

/// The order in which pieces are traced. Wings go by their edge, and centres by their face.
const ORDER: [&str; 26] = [
    "UFR", "UFL", "UBL", "UBR", "DFR", "DFL", "DBL", "DBR", "UF", "UL", "UB", "UR", "DF", "DL",
    "DB", "DR", "FR", "FL", "BL", "BR", "U", "D", "F", "B", "R", "L",
];

/// Pieces that take each other's places, or one that turns in its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Cycle {
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) kind: PieceKind,
    stickers: Vec<String>,
    twist: usize,
}

impl Cycle {
    /// Where the first piece's first sticker goes, and where that one goes, and so on.
    ///
    /// A sticker is named by its own face, then its piece's other faces, then its inner layers in
    /// lowercase: `BDR`, `UFr`, `Ufr`.
    pub fn stickers(&self) -> &[String] {
        &self.stickers
    }

    /// How far the piece has turned when it is back: clockwise thirds, or 1 for a flip.
    pub fn twist(&self) -> usize {
        self.twist
    }
}

/// A cube's pieces in the order in which they are traced, and the names of their stickers.
pub struct Tracer {
    /// Each with the position of the sticker that it is named by.
    pieces: Vec<(PieceKind, &'static Piece, usize)>,
    /// For each position, its piece's place in `pieces`, and its name.
    stickers: Vec<(usize, String)>,
}

impl Tracer {
    pub fn new(engine: &'static Engine) -> Self {
        let mut pieces = Vec::new();
        for kind in [PieceKind::Corner, PieceKind::Edge, PieceKind::Wing, PieceKind::Centre] {
            for orbit in engine.orbits().iter().filter(|orbit| orbit.kind == kind) {
                let mut own: Vec<&Piece> = orbit.pieces.iter().collect();
                own.order_by_key(|piece| {
                    (ORDER.iter().position(|&name| name == piece.name), inner_layers(piece))
                });
                let first = |piece: &Piece| {
                    let is_named_first =
                        |&at: &usize| piece.name.starts_with(cube::FACES[engine.face_at(at)]);
                    piece.stickers.iter().copied().find(is_named_first).unwrap_or(piece.stickers[0])
                };
                pieces.extend(own.into_iter().map(|piece| (kind, piece, first(piece))));
            }
        }
        let mut stickers = vec![(0, String::new()); engine.solved.len()];
        for (index, &(_, piece, _)) in pieces.iter().enumerate() {
            for &at in &piece.stickers {
                let face = cube::FACES[engine.face_at(at)];
                stickers[at] =
                    (index, [face, &piece.name.replace(face, ""), &inner_layers(piece)].concat());
            }
        }
        Self { pieces, stickers }
    }

    /// `sources` has, for each position, the position that its sticker came from.
    pub fn trace(&self, sources: &[u32]) -> Vec<Cycle> {
        let mut destinations = vec![0; sources.len()];
        sources.iter().enumerate().for_each(|(at, &source)| destinations[source as usize] = at);
        let (mut cycles, mut seen) = (Vec::new(), vec![false; self.pieces.len()]);
        for (index, &(kind, piece, first)) in self.pieces.iter().enumerate() {
            if seen[index] || destinations[first] == first {
                continue;
            }
            let (mut at, mut stickers) = (first, Vec::new());
            while !std::mem::replace(&mut seen[self.stickers[at].0], true) {
                stickers.push(self.stickers[at].1.clone());
                at = destinations[at];
            }
            let side = |at: usize| piece.stickers.iter().position(|&own| own == at).unwrap_or(0);
            let sides = piece.stickers.len();
            cycles.push(Cycle { kind, stickers, twist: (side(at) + sides - side(first)) % sides });
        }
        cycles
    }
}

/// The faces that a piece lies towards without touching them, in lowercase.
fn inner_layers(piece: &Piece) -> String {
    let is_inner = |&face: &Face| {
        cube::normal(face).dot(piece.place) > 0.5 && !piece.faces.contains(&(face as usize))
    };
    cube::RANKING
        .into_iter()
        .filter(is_inner)
        .map(|face| cube::FACES[face as usize].to_lowercase())
        .collect()
}

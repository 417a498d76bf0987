//! The piece cycles of a 2x2x2 or 3x3x3, as a blindfold solver traces them.

use super::{PieceKind, Stickers};
use crate::model::Puzzle;

const CORNERS: [&str; 8] = ["UFR", "UFL", "UBL", "UBR", "DFR", "DFL", "DBL", "DBR"];
const EDGES: [&str; 12] = ["UF", "UL", "UB", "UR", "DF", "DL", "DB", "DR", "FR", "FL", "BL", "BR"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    Even,
    Odd,
}

impl Parity {
    /// The parity of a permutation of `0..n`.
    pub fn of(permutation: impl IntoIterator<Item = usize>) -> Self {
        let mut places: Vec<usize> = permutation.into_iter().collect();
        let mut odd = false;
        for at in 0..places.len() {
            while places[at] != at {
                let home = places[at];
                places.swap(at, home);
                odd = !odd;
            }
        }
        if odd { Self::Odd } else { Self::Even }
    }
}

/// Pieces that take each other's places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub kind: PieceKind,
    /// Where the first piece's first-named sticker goes, and where that one goes, and so on.
    pub stickers: Vec<String>,
    /// How far the piece has turned when it is back: clockwise thirds, or 1 for a flip.
    pub twist: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceCycles {
    pub cycles: Vec<Cycle>,
    /// Of the corners.
    pub parity: Parity,
}

impl PieceCycles {
    /// Traces a 3x3x3 relative to its centres, or a 2x2x2 as it is held. Other puzzles give `None`.
    pub fn of(stickers: &Stickers) -> Option<Self> {
        let mut stickers = stickers.clone();
        let mut cycles = Vec::new();
        match stickers.puzzle() {
            Puzzle::Cube(2) => trace(&stickers, PieceKind::Corner, &CORNERS, &mut cycles)?,
            Puzzle::Cube(3) => {
                stickers.hold_upright();
                trace(&stickers, PieceKind::Corner, &CORNERS, &mut cycles)?;
                trace(&stickers, PieceKind::Edge, &EDGES, &mut cycles)?;
            }
            _ => return None,
        }
        let corners = stickers.pieces(PieceKind::Corner).ok()?;
        Some(Self { cycles, parity: Parity::of(corners.iter().map(|corner| corner.home)) })
    }
}

fn trace(
    stickers: &Stickers,
    kind: PieceKind,
    names: &[&str],
    cycles: &mut Vec<Cycle>,
) -> Option<()> {
    let placed = stickers.pieces(kind).ok()?;
    let faces: Vec<Vec<u8>> = stickers.piece_faces(kind).collect();
    let is_named = |piece: usize, name: &str| name.bytes().all(|face| faces[piece].contains(&face));
    let mut seen = vec![false; placed.len()];
    for name in names {
        let first = (0..faces.len()).find(|&piece| is_named(piece, name))?;
        let first_side = faces[first].iter().position(|&face| face == name.as_bytes()[0])?;
        let (mut piece, mut side, mut visited) = (first, first_side, Vec::new());
        while !std::mem::replace(&mut seen[piece], true) {
            let face = char::from(faces[piece][side]);
            let others = names.iter().find(|name| is_named(piece, name))?.replace(face, "");
            visited.push(format!("{face}{others}"));
            piece = placed.iter().position(|there| there.home == piece)?;
            side = (side + placed[piece].twist) % name.len();
        }
        let twist = (side + name.len() - first_side) % name.len();
        if visited.len() > 1 || twist != 0 {
            cycles.push(Cycle { kind, stickers: visited, twist });
        }
    }
    Some(())
}

//! A sticker puzzle as a solid: where its stickers sit, and how it is cut. Every permutation is
//! derived from this.

use super::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceKind {
    Corner,
    /// On a cube, only the middle piece of each edge.
    Edge,
    /// The other edge pieces of a big cube.
    Wing,
    /// Any piece with one sticker, such as a triangle of an FTO.
    Centre,
    Tip,
    /// The Pyraminx piece under a tip.
    Axial,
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

pub struct Sticker {
    pub face: usize,
    /// Where its piece is. The stickers of one piece share it.
    pub piece: Vector,
    pub kind: PieceKind,
}

/// A line that layers turn about.
pub struct TurnAxis {
    pub direction: Vector,
    pub order: usize,
    /// The planes between layers, as falling values of `direction · piece`.
    pub cuts: Vec<f64>,
}

/// Layers `first..=last` of an axis, from 0, turned by some steps.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub turn_axis: usize,
    pub first: usize,
    pub last: usize,
    /// Clockwise, and less than the axis's order.
    pub steps: usize,
}

impl Turn {
    /// One step clockwise.
    pub fn step(turn_axis: usize, layers: std::ops::RangeInclusive<usize>) -> Self {
        Self { turn_axis, first: *layers.start(), last: *layers.end(), steps: 1 }
    }
}

pub struct Geometry {
    /// The way that each face looks.
    pub normals: Vec<Vector>,
    /// In the order of the state string.
    pub stickers: Vec<Sticker>,
    pub axes: Vec<TurnAxis>,
    /// Groups of stickers whose colours tell how the puzzle is held: no U turn, and on
    /// puzzles with a fixed core no face turn at all, changes the colours in a group.
    pub anchors: Vec<Vec<usize>>,
    /// The way that the mirror between left and right looks.
    pub mirror: Vector,
}

impl Geometry {
    /// A point for each sticker, different from all the others.
    pub fn points(&self) -> Vec<Vector> {
        self.stickers
            .iter()
            .map(|sticker| sticker.piece + self.normals[sticker.face] * 0.1)
            .collect()
    }
}

/// The stickers of the piece at `place`.
pub fn stickers_at(stickers: &[Sticker], place: Vector) -> impl Iterator<Item = usize> {
    (0..stickers.len()).filter(move |&at| stickers[at].piece.rounded() == place.rounded())
}

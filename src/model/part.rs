//! What a move turns.

use super::{Axis, Face, Grip, GripKind, Pins, Puzzle};

/// The part of a puzzle that a move turns.
///
/// Nearly all moves are [`Part::Layers`]. Code that runs for every move tests for that first
/// and leaves the rest to a `#[cold]` function, because a full `match` compiles to a jump table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// A tag of its own makes this four bytes, which are copied and compared as one.
#[repr(u8)]
pub enum Part {
    /// Cube layers `first..=last`, numbered from 1 at `face`.
    Layers { face: Face, first: u8, last: u8 },
    /// A cube's middle layer, or the middle two of an even cube: `M`, `E`, `S`.
    Middle(Axis),
    /// Every layer of a cube but the two outer ones.
    AllInner(Axis),
    /// A whole cube or Clock.
    Rotation(Axis),
    /// Any part of a sticker puzzle that is no cube, or all of it.
    Grip(Grip),
    /// Both Square-1 layers, by this many twelfths (-5 to 6) for each unit of the amount.
    Pair { top: i8, bottom: i8 },
    /// The right half of a Square-1.
    Slice,
    /// A Clock wheel, with these pins raised.
    Wheel(Pins),
    /// A Clock pin that is left raised. It moves nothing.
    Pin(Pins),
}

/// Adjacent layers of a cube of known size, numbered from 1 at `face`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub face: Face,
    pub first: u8,
    pub last: u8,
}

impl Block {
    /// The same layers, numbered from the opposite face.
    pub fn seen_from_behind(self, size: u8) -> Self {
        let (first, last) = (size + 1 - self.last, size + 1 - self.first);
        Self { face: self.face.opposite(), first, last }
    }
}

impl Part {
    /// The `depth` outer layers at a cube's face.
    pub const fn outer(face: Face, depth: u8) -> Self {
        Self::Layers { face, first: 1, last: depth }
    }

    /// The layers that this part takes on a cube of `size`; `None` for other puzzles' parts.
    pub fn block(self, size: u8) -> Option<Block> {
        let (face, first, last) = match self {
            Self::Layers { face, first, last } => (face, first, last),
            Self::Middle(axis) => (axis.middle_face(), size.div_ceil(2), size / 2 + 1),
            Self::AllInner(axis) => (axis.middle_face(), 2, size - 1),
            Self::Rotation(axis) => (axis.face(), 1, size),
            Self::Grip(_) | Self::Pair { .. } | Self::Slice | Self::Wheel(_) | Self::Pin(_) => {
                return None;
            }
        };
        Some(Block { face, first, last })
    }

    /// The axis of a cube's move, or of a rotation.
    pub fn axis(self) -> Option<Axis> {
        match self {
            Self::Layers { face, .. } => Some(face.axis()),
            Self::Middle(axis) | Self::AllInner(axis) | Self::Rotation(axis) => Some(axis),
            Self::Grip(_) | Self::Pair { .. } | Self::Slice | Self::Wheel(_) | Self::Pin(_) => None,
        }
    }

    /// Whether this is written as a rotation. On a cube, see also [`Move::as_rotation`].
    ///
    /// [`Move::as_rotation`]: super::Move::as_rotation
    pub fn is_rotation(self) -> bool {
        matches!(self, Self::Rotation(_) | Self::Grip(Grip { kind: GripKind::Rotation, .. }))
    }

    /// The kind of grip, if this is one.
    pub fn grip_kind(self) -> Option<GripKind> {
        if let Self::Grip(grip) = self { Some(grip.kind) } else { None }
    }

    /// Along how many planes the part slides past the rest of the puzzle: 2 for inner layers,
    /// and 0 for all of them. Only a known size tells whether a block reaches the far face.
    pub fn cuts(self, puzzle: Puzzle) -> u8 {
        let Self::Layers { first, last, .. } = self else { return self.cuts_at_any_size() };
        u8::from(first > 1) + u8::from(last != puzzle.layers().unwrap_or(0))
    }

    #[cold]
    fn cuts_at_any_size(self) -> u8 {
        match self {
            Self::Middle(_) | Self::AllInner(_) => 2,
            Self::Rotation(_) => 0,
            Self::Grip(grip) => match grip.kind {
                GripKind::Face | GripKind::Tip | GripKind::Wide | GripKind::Block => 1,
                GripKind::Inner => 2,
                GripKind::Rotation => 0,
            },
            Self::Layers { .. }
            | Self::Pair { .. }
            | Self::Slice
            | Self::Wheel(_)
            | Self::Pin(_) => 1,
        }
    }

    /// The amount after which this part is back where it began.
    pub fn order(self) -> i32 {
        match self {
            Self::Layers { .. } | Self::Middle(_) | Self::AllInner(_) | Self::Rotation(_) => 4,
            Self::Grip(grip) => grip.order(),
            Self::Pair { .. } | Self::Wheel(_) => 12,
            Self::Slice => 2,
            Self::Pin(_) => 1,
        }
    }
}

//! What a move turns.

use super::{Axis, Face, Puzzle};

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
    /// The whole puzzle. Pyraminx, Megaminx and Clock rotate about `Y` only.
    Rotation(Axis),
    /// Two layers of a Pyraminx, or half a Skewb.
    Vertex(Vertex),
    /// A Pyraminx tip.
    Tip(Vertex),
    /// A Megaminx face.
    MinxFace(MinxFace),
    /// A Megaminx but for one face.
    MinxBlock(MinxBlock),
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
    #[inline]
    pub fn seen_from_behind(self, size: u8) -> Self {
        let (first, last) = (size + 1 - self.last, size + 1 - self.first);
        Self { face: self.face.opposite(), first, last }
    }
}

impl Part {
    /// The `depth` outer layers at a cube's face.
    #[inline]
    pub const fn outer(face: Face, depth: u8) -> Self {
        Self::Layers { face, first: 1, last: depth }
    }

    /// The layers that this part takes on a cube of `size`; `None` for other puzzles' parts.
    #[inline]
    pub fn block(self, size: u8) -> Option<Block> {
        let (face, first, last) = match self {
            Self::Layers { face, first, last } => (face, first, last),
            Self::Middle(axis) => (axis.middle_face(), size.div_ceil(2), size / 2 + 1),
            Self::AllInner(axis) => (axis.middle_face(), 2, size - 1),
            Self::Rotation(axis) => (axis.face(), 1, size),
            _ => return None,
        };
        Some(Block { face, first, last })
    }

    /// The axis of a cube's move, or of a rotation.
    #[inline]
    pub fn axis(self) -> Option<Axis> {
        match self {
            Self::Layers { face, .. } => Some(face.axis()),
            Self::Middle(axis) | Self::AllInner(axis) | Self::Rotation(axis) => Some(axis),
            _ => None,
        }
    }

    /// Along how many planes the part slides past the rest of the puzzle: 2 for inner layers,
    /// and 0 for all of them. Only a known size tells whether a block reaches the far face.
    #[inline]
    pub fn cuts(self, puzzle: Puzzle) -> u8 {
        let Self::Layers { first, last, .. } = self else { return self.cuts_at_any_size() };
        u8::from(first > 1) + u8::from(last != puzzle.layers().unwrap_or(0))
    }

    #[cold]
    fn cuts_at_any_size(self) -> u8 {
        match self {
            Self::Middle(_) | Self::AllInner(_) => 2,
            Self::Rotation(_) => 0,
            _ => 1,
        }
    }

    /// The amount after which this part is back where it began.
    #[inline]
    pub fn order(self, puzzle: Puzzle) -> i32 {
        match (self, puzzle) {
            (Self::Vertex(_) | Self::Tip(_), _) | (Self::Rotation(_), Puzzle::Pyraminx) => 3,
            (Self::Rotation(_), Puzzle::Megaminx) | (Self::MinxFace(_) | Self::MinxBlock(_), _) => {
                5
            }
            (Self::Layers { .. } | Self::Middle(_) | Self::AllInner(_) | Self::Rotation(_), _) => 4,
            (Self::Pair { .. } | Self::Wheel(_), _) => 12,
            (Self::Slice, _) => 2,
            (Self::Pin(_), _) => 1,
        }
    }
}

/// A vertex of a Pyraminx, or a turning corner of a Skewb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vertex {
    U,
    L,
    R,
    B,
}

impl Vertex {
    pub const ALL: [Self; 4] = [Self::U, Self::L, Self::R, Self::B];

    /// The faces around this corner of a Skewb, clockwise.
    pub const fn skewb_corner(self) -> [Face; 3] {
        match self {
            Self::U => [Face::U, Face::L, Face::B],
            Self::L => [Face::D, Face::L, Face::F],
            Self::R => [Face::D, Face::R, Face::B],
            Self::B => [Face::D, Face::B, Face::L],
        }
    }
}

/// A face of a Megaminx, in the order of the state string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MinxFace {
    U,
    F,
    R,
    BR,
    BL,
    L,
    FR,
    DR,
    B,
    DL,
    FL,
    D,
}

impl MinxFace {
    pub const ALL: [Self; 12] = {
        use MinxFace::{B, BL, BR, D, DL, DR, F, FL, FR, L, R, U};
        [U, F, R, BR, BL, L, FR, DR, B, DL, FL, D]
    };

    /// The five adjacent faces, clockwise from the one that comes first in [`Self::ALL`].
    pub const fn neighbours(self) -> [Self; 5] {
        use MinxFace::{B, BL, BR, D, DL, DR, F, FL, FR, L, R, U};
        match self {
            U => [F, L, BL, BR, R],
            F => [U, R, FR, FL, L],
            R => [U, BR, DR, FR, F],
            BR => [U, BL, B, DR, R],
            BL => [U, L, DL, B, BR],
            L => [U, F, FL, DL, BL],
            FR => [F, R, DR, D, FL],
            DR => [R, BR, B, D, FR],
            B => [BR, BL, DL, D, DR],
            DL => [BL, L, FL, D, B],
            FL => [F, FR, D, DL, L],
            D => [FR, DR, B, DL, FL],
        }
    }
}

/// The two big Megaminx turns of a scramble, `R++` and `D++`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MinxBlock {
    R,
    D,
}

impl MinxBlock {
    /// The face that stays still, and the one opposite it, which the block turns about.
    pub const fn poles(self) -> [MinxFace; 2] {
        match self {
            Self::R => [MinxFace::L, MinxFace::DR],
            Self::D => [MinxFace::U, MinxFace::D],
        }
    }
}

/// Which Clock pins are raised, in the order of a scramble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pins {
    UR,
    DR,
    DL,
    UL,
    U,
    R,
    D,
    L,
    All,
}

impl Pins {
    pub const ALL: [Self; 9] = {
        use Pins::{All, D, DL, DR, L, R, U, UL, UR};
        [UR, DR, DL, UL, U, R, D, L, All]
    };
}

//! Which moves commute, and in which order they are written when they do.

use crate::model::{Axis, Face, Part, Puzzle};
use crate::state::Engine;

/// A part's family, and then its place within it. Parts of equal rank merge.
///
/// On a cube, Square-1 or Clock, moves commute exactly when they are of one family: on a cube, of
/// one axis. Grips do not fall into families, so what they commute with is derived from their turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u32);

impl Rank {
    /// Of no part's family.
    pub const NONE: Self = Self(u32::MAX);

    pub fn of(part: Part) -> Self {
        const OF_FACE: [u32; 6] = {
            let (mut ranks, mut at) = ([0; 6], 0);
            while at < ranks.len() {
                let face = Face::ALL[at];
                ranks[at] = Rank::new(face.axis() as u8, (face.direction() < 0) as u8).0;
                at += 1;
            }
            ranks
        };
        let Part::Layers { face, first, last } = part else { return Self::of_rarer(part) };
        Self(OF_FACE[face as usize] | u32::from(u16::from_be_bytes([first, last])))
    }

    #[cold]
    fn of_rarer(part: Part) -> Self {
        const OTHERS: u8 = Axis::ALL.len() as u8;
        match part {
            Part::Middle(axis) => Self::new(axis as u8, 2),
            Part::AllInner(axis) => Self::new(axis as u8, 3),
            Part::Rotation(axis) => Self::new(axis as u8, 4),
            Part::Grip(grip) => Self::new(OTHERS + grip.index() as u8, 0),
            Part::Wheel(pins) => Self::new(OTHERS, pins as u8),
            Part::Pair { .. } => Self::new(OTHERS, 0),
            Part::Slice | Part::Pin(_) | Part::Layers { .. } => Self::new(OTHERS + 1, 0),
        }
    }

    /// The two lowest bytes are left for a cube's layers.
    const fn new(family: u8, place: u8) -> Self {
        Self(u32::from_be_bytes([family, place, 0, 0]))
    }

    pub fn commutes_with(self, other: Self) -> bool {
        self.agrees_with(other, true)
    }

    /// Whether the two are equal or, if `family_is_enough`, of one family. It takes no branch.
    pub fn agrees_with(self, other: Self, family_is_enough: bool) -> bool {
        self.0 ^ other.0 < 1 << (24 * u32::from(family_is_enough))
    }
}

impl Part {
    /// Whether turns of the two parts may be made in either order.
    pub fn commutes_with(self, other: Self, puzzle: Puzzle) -> bool {
        match (self, other) {
            (Self::Grip(one), Self::Grip(other)) => {
                Engine::of(puzzle).renaming().blockers(one.index()).all(|at| at != other.index())
            }
            _ => Rank::of(self).commutes_with(Rank::of(other)),
        }
    }
}

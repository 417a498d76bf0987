//! The goals of a Square-1, which has slots in place of stickers.

use super::table::{self, Term};
use crate::model::Puzzle;
use crate::puzzles::PieceKind;
use crate::state::Square1;

/// How much a goal asks of the pieces of one kind, beyond the square shape.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Demand {
    Nothing,
    InLayer,
    Solved,
}

/// Both layers are square and aligned, with more asked of the corners and of the edges. The middle
/// layer does not matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Square1Goal {
    pub corners: Demand,
    pub edges: Demand,
}

/// The two layers as a goal sees them. Each slot has the class of its piece, and below that a bit
/// that is set if the piece begins there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Layers(pub [u64; 2]);

const SLOT_BITS: usize = 5;
const HALF_BITS: usize = 6 * SLOT_BITS;
const HALF: u64 = (1 << HALF_BITS) - 1;

/// Corners are 0 to 7 and edges 8 to 15. Each four in a row are in one layer, clockwise.
pub fn piece_number(name: u8) -> u8 {
    if name.is_ascii_digit() { name - b'1' + 8 } else { name - b'A' }
}

pub fn piece_name(number: u8) -> u8 {
    if number < 8 { b'A' + number } else { b'1' + number - 8 }
}

impl Square1Goal {
    pub const SOLVED: Self = Self { corners: Demand::Solved, edges: Demand::Solved };

    /// `None` if there are no terms.
    pub(super) fn new(terms: &[Term]) -> Option<Self> {
        let terms = table::expanded(Puzzle::Square1, terms);
        let demand = |wanted: PieceKind| {
            let demands = terms.iter().map(|&term| match term {
                Term::Every(kind) if kind == wanted => Demand::Solved,
                Term::InLayers(kind) if kind == wanted => Demand::InLayer,
                _ => Demand::Nothing,
            });
            demands.max()
        };
        Some(Self { corners: demand(PieceKind::Corner)?, edges: demand(PieceKind::Edge)? })
    }

    pub fn demand(self, piece: u8) -> Demand {
        if piece < 8 { self.corners } else { self.edges }
    }

    /// The first piece that may take the place of this one.
    pub fn class(self, piece: u8) -> u8 {
        match self.demand(piece) {
            Demand::Nothing => piece / 8 * 8,
            Demand::InLayer => piece / 4 * 4,
            Demand::Solved => piece,
        }
    }

    pub fn layers(self, state: &Square1) -> Layers {
        Layers::new(state, |piece| self.class(piece))
    }

    pub fn is_met(self, state: &Square1) -> bool {
        self.layers(state) == self.layers(&Square1::SOLVED)
    }
}

impl Layers {
    pub fn new(state: &Square1, class: impl Fn(u8) -> u8) -> Self {
        let classes: [u8; 16] = std::array::from_fn(|piece| class(piece as u8));
        Self([&state.slots[..12], &state.slots[12..]].map(|slots| {
            (0..12).rev().fold(0, |layer, slot| {
                let class = classes[usize::from(piece_number(slots[slot]))];
                let begins = slots[slot] != slots[(slot + 11) % 12];
                layer << SLOT_BITS | u64::from(class << 1 | u8::from(begins))
            })
        }))
    }

    /// One layer, after fewer than twelve twelfths.
    pub fn turned(layer: u64, twelfths: usize) -> u64 {
        let bits = twelfths * SLOT_BITS;
        (layer << bits | layer >> (2 * HALF_BITS - bits)) & (HALF << HALF_BITS | HALF)
    }

    /// Whether no corner of one layer is in the way of a slice.
    pub fn can_slice(layer: u64) -> bool {
        layer & layer >> HALF_BITS & 1 == 1
    }

    pub fn sliced(self) -> Self {
        let [top, bottom] = self.0;
        Self([top & HALF | (bottom & HALF) << HALF_BITS, bottom & !HALF | top >> HALF_BITS])
    }

    /// The same for all states that differ by a pair.
    pub fn least_turned(self) -> Self {
        Self(self.0.map(|layer| (1..12).map(|by| Self::turned(layer, by)).fold(layer, u64::min)))
    }
}

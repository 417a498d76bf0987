//! The colours of a Square-1, slot by slot.

use std::array;

use crate::puzzles::cube::PAINTS;
use crate::puzzles::look::Paint;
use crate::state::Square1;

pub const SLOTS: usize = 12;

// The colours of a cube that is held with yellow on top and red in front.
const BOTTOM: Paint = PAINTS[0];
pub const FRONT: Paint = PAINTS[1];
const RIGHT: Paint = PAINTS[2];
const TOP: Paint = PAINTS[3];
pub const BACK: Paint = PAINTS[4];
const LEFT: Paint = PAINTS[5];

/// The side of each slot of the solved top layer. The bottom's are these in reverse.
const SIDES: [Paint; SLOTS] =
    [FRONT, LEFT, LEFT, LEFT, BACK, BACK, BACK, RIGHT, RIGHT, RIGHT, FRONT, FRONT];

/// A twelfth of a layer: an edge, or half a corner.
#[derive(Clone, Copy)]
pub struct Slot {
    /// The name of the piece in the state string.
    pub piece: char,
    pub face: Paint,
    pub side: Paint,
    /// Whether this is the second half of a corner, going clockwise.
    pub ends_corner: bool,
}

/// The top layer and the bottom one, each clockwise from where the slice meets the front.
pub fn layers(square1: &Square1) -> [[Slot; SLOTS]; 2] {
    [&square1.slots[..SLOTS], &square1.slots[SLOTS..]].map(|pieces| {
        array::from_fn(|slot| {
            let piece = pieces[slot];
            let ends_corner = piece == pieces[(slot + SLOTS - 1) % SLOTS];
            let first_home = Square1::SOLVED.slots.iter().position(|&solved| solved == piece);
            let home = first_home.expect("every piece has a home") + usize::from(ends_corner);
            let (face, side) = match home.checked_sub(SLOTS) {
                None => (TOP, SIDES[home]),
                Some(home) => (BOTTOM, SIDES[SLOTS - 1 - home]),
            };
            Slot { piece: char::from(piece), face, side, ends_corner }
        })
    })
}

/// The side of the middle layer under each slot of the top layer.
pub fn middle(square1: &Square1) -> [Paint; SLOTS] {
    let mut sides = SIDES;
    if square1.middle_flipped {
        sides[SLOTS / 2..].reverse();
    }
    sides
}

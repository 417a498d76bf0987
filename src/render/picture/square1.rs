//! The Square-1: the top from above, and beside it the bottom from below, with the right half on
//! the right of both. The middle layer, from the front, lies at the front of the top; a case has none.

use std::f64::consts::{SQRT_2, TAU};

use super::shape::{Bounds, Shape};
use super::stickers::IGNORED;
use crate::puzzles::look::{Ink, Point, rectangle};
use crate::render::square1_slots::{self, BACK, FRONT, SLOTS, Slot};
use crate::stage::{Demand, Square1Goal, piece_number};
use crate::state::Square1;

/// Half the width of a square layer, without its sides.
const HALF_WIDTH: f64 = 1.8;
/// How many times wider a layer is with its sides.
const WITH_SIDES: f64 = 1.28;
/// How far a layer reaches from its centre, whatever its shape.
const REACH: f64 = HALF_WIDTH * WITH_SIDES * SQRT_2;
const MIDDLE_HEIGHT: f64 = 0.65;
/// A slot, in turns. The slice is half a slot away from running straight back.
const SLOT: f64 = 1.0 / SLOTS as f64;
const PADDING: f64 = 0.15;

/// The same for every shape, so that the pictures of a sheet have one scale.
pub(super) fn bounds(has_middle: bool) -> Bounds {
    let half = REACH + PADDING;
    let size =
        Point::new(4.0 * half, 2.0 * half + if has_middle { MIDDLE_HEIGHT + PADDING } else { 0.0 });
    Bounds { top_left: Point::new(-half, -half), size }
}

pub(super) fn shapes(square1: &Square1, goal: Option<Square1Goal>) -> Vec<Shape> {
    let grey = |mut slot: Slot| {
        let demand =
            goal.map_or(Demand::Solved, |goal| goal.demand(piece_number(slot.piece as u8)));
        slot.face.ink = if demand == Demand::Nothing { IGNORED } else { slot.face.ink };
        slot.side.ink = if demand == Demand::Solved { slot.side.ink } else { IGNORED };
        slot
    };
    let [top, bottom] = square1_slots::layers(square1).map(|layer| layer.map(grey));
    let mut parts = Vec::new();
    let mut shapes = vec![
        add_layer(&top, Point::ORIGIN, 0.5 + SLOT / 2.0, &mut parts),
        add_layer(&bottom, Point::new(2.0 * (REACH + PADDING), 0.0), -SLOT / 2.0, &mut parts),
    ];
    parts.extend(goal.is_none().then(|| middle(square1.middle_flipped)).into_iter().flatten());
    shapes.extend(parts.iter().map(|(polygon, _)| Shape::body(polygon.clone())));
    shapes.extend(parts.iter().map(|(polygon, ink)| Shape::sticker(polygon, *ink)));
    shapes
}

/// Adds a layer whose slot 0 begins `slice` turns clockwise from straight up, and gives the line
/// that marks the slice.
fn add_layer(
    slots: &[Slot; SLOTS],
    centre: Point,
    slice: f64,
    parts: &mut Vec<(Vec<Point>, Ink)>,
) -> Shape {
    let at = |radius: f64, slot: usize| centre + Point::polar(radius, slice + slot as f64 * SLOT);
    // The rim where a slot begins: the point of a corner, or a cut between two pieces.
    let rim = |slot: usize| {
        let slant = if slots[slot % SLOTS].ends_corner { 1.5 * SLOT } else { 0.5 * SLOT };
        at(HALF_WIDTH / (slant * TAU).cos(), slot)
    };
    let outer = |slot: usize| centre.towards(rim(slot), WITH_SIDES);
    for (index, slot) in slots.iter().enumerate() {
        let next = index + 1;
        if !slot.ends_corner {
            let end = next + usize::from(slots[next % SLOTS].ends_corner);
            parts.push(((index..=end).map(rim).chain([centre]).collect(), slot.face.ink));
        }
        parts.push((vec![rim(index), outer(index), outer(next), rim(next)], slot.side.ink));
    }
    Shape::new([at(REACH, 0), at(REACH, SLOTS / 2)], 0.035, Ink::BLACK)
}

/// When the right half is flipped, its short back comes to the front.
fn middle(flipped: bool) -> [(Vec<Point>, Ink); 2] {
    let half_width = HALF_WIDTH * WITH_SIDES;
    let short = half_width * (1.0 - (0.5 * SLOT * TAU).tan());
    let part = |left: f64, width: f64| {
        rectangle(Point::new(left - half_width, REACH + PADDING), Point::new(width, MIDDLE_HEIGHT))
    };
    let (width, right) = if flipped { (short, BACK) } else { (2.0 * half_width - short, FRONT) };
    [(part(0.0, short), FRONT.ink), (part(short, width), right.ink)]
}

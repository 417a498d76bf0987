//! The Square-1: the top from above, the middle layer from the front, the bottom from below.
//! The front of both layers faces the middle one, and the right half is on the right.

use std::f64::consts::{SQRT_2, TAU};

use super::{LINE_WIDTH, Shape, rectangle};
use crate::render::colour::Colour;
use crate::render::point::Point;
use crate::render::square1_slots::{self, BACK, FRONT, SLOTS, Slot};
use crate::state::Square1;

/// Half the width of a square layer, without its sides.
const HALF_WIDTH: f64 = 1.5;
/// How many times wider a layer is with its sides.
const WITH_SIDES: f64 = 1.3;
/// How far a layer reaches from its centre, whatever its shape.
const REACH: f64 = HALF_WIDTH * WITH_SIDES * SQRT_2;
const MIDDLE_HEIGHT: f64 = 0.6;
/// A slot, in turns. The slice is half a slot away from running straight back.
const SLOT: f64 = 1.0 / SLOTS as f64;

pub(super) fn shapes(square1: &Square1) -> Vec<Shape> {
    let [top, bottom] = square1_slots::layers(square1);
    let offset = REACH + MIDDLE_HEIGHT;
    let mut shapes = layer(&top, Point::new(0.0, -offset), 0.5 + SLOT / 2.0);
    shapes.extend(middle(square1.middle_flipped));
    shapes.extend(layer(&bottom, Point::new(0.0, offset), -SLOT / 2.0));
    shapes
}

/// A layer whose slot 0 begins `slice` turns clockwise from straight up.
fn layer(slots: &[Slot; SLOTS], centre: Point, slice: f64) -> Vec<Shape> {
    let at = |radius: f64, slot: usize| centre + Point::polar(radius, slice + slot as f64 * SLOT);
    // The rim where a slot begins: the point of a corner, or a cut between two pieces.
    let rim = |slot: usize| {
        let slant = if slots[slot % SLOTS].ends_corner { 1.5 * SLOT } else { 0.5 * SLOT };
        at(HALF_WIDTH / (slant * TAU).cos(), slot)
    };
    let outer = |slot: usize| centre.towards(rim(slot), WITH_SIDES);
    let mut shapes = Vec::new();
    for (index, slot) in slots.iter().enumerate() {
        let next = index + 1;
        if !slot.ends_corner {
            let end = next + usize::from(slots[next % SLOTS].ends_corner);
            let wedge: Vec<Point> = (index..=end).map(rim).chain([centre]).collect();
            shapes.push(Shape::polygon(wedge, slot.face.colour));
        }
        let side = [rim(index), outer(index), outer(next), rim(next)];
        shapes.push(Shape::polygon(side, slot.side.colour));
    }
    let aside = Point::polar(LINE_WIDTH / 2.0, slice + 0.25);
    let (front, back) = (at(REACH, 0), at(REACH, SLOTS / 2));
    let line = [front + aside, back + aside, back - aside, front - aside];
    shapes.push(Shape::polygon(line, Colour::Black));
    shapes
}

/// When the right half is flipped, its short back comes to the front.
fn middle(flipped: bool) -> [Shape; 2] {
    let half_width = HALF_WIDTH * WITH_SIDES;
    let short = half_width * (1.0 - (0.5 * SLOT * TAU).tan());
    let part = |left: f64, width: f64, colour: Colour| {
        let top_left = Point::new(left - half_width, -MIDDLE_HEIGHT / 2.0);
        Shape::polygon(rectangle(top_left, Point::new(width, MIDDLE_HEIGHT)), colour)
    };
    let (width, right) = if flipped { (short, BACK) } else { (2.0 * half_width - short, FRONT) };
    [part(0.0, short, FRONT.colour), part(short, width, right.colour)]
}

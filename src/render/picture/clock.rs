//! The Clock: the side that faces you, and beside it the other, as seen after `y2`.

use super::shape::{Bounds, Shape};
use crate::puzzles::look::{Ink, Point};
use crate::render::scheme::ClockSide;
use crate::state::Clock;

const BODY_RADIUS: f64 = 3.7;
/// The body bulges round each corner dial.
const BULGE_RADIUS: f64 = 1.2;
const DIAL_RADIUS: f64 = 0.72;
const DIAL_SPACING: f64 = 2.1;
const PIN_RADIUS: f64 = 0.2;
/// From the centre of a dial to its hour marks.
const MARK_DISTANCE: f64 = 0.88;
const SIDE_SPACING: f64 = 2.0 * BODY_RADIUS + 0.5;
const OUTLINE: f64 = 0.06;

pub(super) fn bounds() -> Bounds {
    let sides = [0.0, SIDE_SPACING].map(|x| body(Point::new(x, 0.0), OUTLINE, Ink::BLACK));
    Bounds::around(&sides.into_iter().flatten().collect::<Vec<_>>())
}

pub(super) fn shapes(clock: &Clock) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (side, x) in ClockSide::both(clock).iter().zip([0.0, SIDE_SPACING]) {
        let centre = Point::new(x, 0.0);
        // A larger body behind gives one outline round the five discs.
        shapes.extend(body(centre, OUTLINE, Ink::BLACK));
        shapes.extend(body(centre, 0.0, side.body));
        let pins = diagonal(centre, DIAL_SPACING / 2.0);
        shapes.extend(pins.map(|pin| Shape::disc(pin, PIN_RADIUS, Ink::GREY)));
        for (index, &hour) in side.hours.iter().enumerate() {
            let place = Point::new((index % 3) as f64 - 1.0, (index / 3) as f64 - 1.0);
            let dial_centre = centre + place * DIAL_SPACING;
            shapes.extend(dial(dial_centre, side.dial));
            shapes.extend(hand(dial_centre, hour));
        }
    }
    shapes
}

/// The four points that are `distance` from `centre` both across and down.
fn diagonal(centre: Point, distance: f64) -> [Point; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
        .map(|(x, y)| centre + Point::new(x, y) * distance)
}

fn body(centre: Point, margin: f64, ink: Ink) -> impl Iterator<Item = Shape> {
    let bulges = diagonal(centre, DIAL_SPACING).map(|corner| (corner, BULGE_RADIUS));
    let discs = bulges.into_iter().chain([(centre, BODY_RADIUS)]);
    discs.map(move |(centre, radius)| Shape::disc(centre, radius + margin, ink))
}

fn dial(centre: Point, ink: Ink) -> impl Iterator<Item = Shape> {
    let marks = (0..12).map(move |hour| {
        let (radius, ink) = if hour == 0 { (0.11, Ink::RED) } else { (0.06, ink) };
        Shape::disc(centre + Point::polar(MARK_DISTANCE, f64::from(hour) / 12.0), radius, ink)
    });
    marks.chain([Shape::disc(centre, DIAL_RADIUS, ink)])
}

/// A kite with its tip first, on its outline.
fn hand(centre: Point, hour: u8) -> [Shape; 2] {
    let corners = [(DIAL_RADIUS - 0.08, 0.0), (0.13, 0.25), (0.15, 0.5), (0.13, 0.75)];
    let corner = |(radius, turns)| centre + Point::polar(radius, turns + f64::from(hour) / 12.0);
    let layers = [(OUTLINE, Ink::BLACK), (0.015, Ink::YELLOW)];
    layers.map(|(margin, ink)| Shape::new(corners.map(corner), margin, ink))
}

//! The Clock: the side that faces you, and beside it the other, as seen after `y2`.

use super::{LINE_WIDTH, Shape};
use crate::render::colour::Colour;
use crate::render::point::Point;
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

pub(super) fn shapes(clock: &Clock) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (side, x) in ClockSide::both(clock).iter().zip([0.0, SIDE_SPACING]) {
        let centre = Point::new(x, 0.0);
        // A larger body behind gives one outline round the five discs.
        shapes.extend(body(centre, LINE_WIDTH, Colour::Black));
        shapes.extend(body(centre, 0.0, side.body));
        let pins = diagonal(centre, DIAL_SPACING / 2.0);
        shapes.extend(pins.map(|pin| Shape::disc(pin, PIN_RADIUS, Colour::Grey)));
        for (index, &hour) in side.hours.iter().enumerate() {
            let place = Point::new((index % 3) as f64 - 1.0, (index / 3) as f64 - 1.0);
            let dial_centre = centre + place * DIAL_SPACING;
            shapes.extend(dial(dial_centre, side.dial));
            shapes.push(hand(dial_centre, hour));
        }
    }
    shapes
}

/// The four points that are `distance` from `centre` both across and down.
fn diagonal(centre: Point, distance: f64) -> [Point; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
        .map(|(x, y)| centre + Point::new(x, y) * distance)
}

fn body(centre: Point, margin: f64, colour: Colour) -> impl Iterator<Item = Shape> {
    let bulges = diagonal(centre, DIAL_SPACING).map(|corner| (corner, BULGE_RADIUS));
    let discs = bulges.into_iter().chain([(centre, BODY_RADIUS)]);
    discs.map(move |(centre, radius)| Shape::disc(centre, radius + margin, colour))
}

fn dial(centre: Point, colour: Colour) -> impl Iterator<Item = Shape> {
    let marks = (0..12).map(move |hour| {
        let (radius, colour) = if hour == 0 { (0.11, Colour::Red) } else { (0.06, colour) };
        Shape::disc(centre + Point::polar(MARK_DISTANCE, f64::from(hour) / 12.0), radius, colour)
    });
    marks.chain([Shape::disc(centre, DIAL_RADIUS, colour)])
}

/// A kite, with its tip first.
fn hand(centre: Point, hour: u8) -> Shape {
    let corners = [(DIAL_RADIUS, 0.0), (0.17, 0.25), (0.2, 0.5), (0.17, 0.75)];
    let corner = |(radius, turns)| centre + Point::polar(radius, turns + f64::from(hour) / 12.0);
    Shape::polygon(corners.map(corner), Colour::Yellow)
}

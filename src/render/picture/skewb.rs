//! The Skewb, seen from its UFR corner, with the three hidden faces folded out.

use super::Polygon;
use crate::model::Face;
use crate::render::point::Point;

const EDGE: f64 = 3.0;

/// The stickers of a face, in fractions of its width and height.
const STICKERS: [&[(f64, f64)]; 5] = [
    &[(0.0, 0.0), (0.5, 0.0), (0.0, 0.5)],
    &[(1.0, 0.0), (1.0, 0.5), (0.5, 0.0)],
    &[(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5)],
    &[(0.0, 1.0), (0.0, 0.5), (0.5, 1.0)],
    &[(1.0, 1.0), (0.5, 1.0), (1.0, 0.5)],
];

pub(super) fn faces() -> Vec<Vec<Polygon>> {
    // The three edges that leave UFR, which is at the origin.
    let [back, down, left] = [1.0, 3.0, 5.0].map(|sixths| Point::polar(EDGE, sixths / 6.0));
    let (front, right) = (back * -1.0, left * -1.0);
    let stickers = |face| {
        let (top_left, along_row, along_column) = match face {
            Face::U => (left + back, right, front),
            Face::L => (left * 2.0, right, down),
            Face::F => (left, right, down),
            Face::R => (Point::ORIGIN, back, down),
            Face::B => (back, back, down),
            Face::D => (left + down, right, down),
        };
        let corner = |&(x, y): &(f64, f64)| top_left + along_row * x + along_column * y;
        STICKERS.map(|corners| corners.iter().map(corner).collect()).into()
    };
    Face::ALL.map(stickers).into()
}

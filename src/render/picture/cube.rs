//! The cube, unfolded into a cross.

use super::{Polygon, rectangle};
use crate::model::Face;
use crate::render::point::Point;

/// The row and the column of a face in the cross.
pub fn place(face: Face) -> (usize, usize) {
    match face {
        Face::U => (0, 1),
        Face::L => (1, 0),
        Face::F => (1, 1),
        Face::R => (1, 2),
        Face::B => (1, 3),
        Face::D => (2, 1),
    }
}

pub(super) fn faces(size: usize) -> Vec<Vec<Polygon>> {
    let stickers = |face| {
        let (row, column) = place(face);
        let sticker = |index| {
            let (x, y) = (column * size + index % size, row * size + index / size);
            rectangle(Point::new(x as f64, y as f64), Point::new(1.0, 1.0))
        };
        (0..size * size).map(sticker).collect()
    };
    Face::ALL.map(stickers).into()
}

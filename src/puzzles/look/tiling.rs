//! How a face is cut into stickers.

use std::ops::{Add, Mul};

use super::Point;

/// Polygons whose corners are fractions of two sides of a face, so that they fit it wherever it
/// lies. The face is given by three corners: those at (0, 0), (1, 0) and (0, 1).
pub struct Tiling {
    pub outline: Vec<Point>,
    /// In the order of the state string.
    pub stickers: Vec<Vec<Point>>,
}

impl Tiling {
    /// A square whose corners are its top left, top right and bottom left.
    pub fn square(stickers: Vec<Vec<Point>>) -> Self {
        Self { outline: rectangle(Point::ORIGIN, Point::new(1.0, 1.0)), stickers }
    }

    /// Nine triangles, in rows from the first corner, each row from the side of the second.
    pub fn triangles() -> Self {
        let node =
            |row: usize, along: usize| Point::new((row - along) as f64, along as f64) * (1.0 / 3.0);
        let sticker = |(row, place): (usize, usize)| {
            let along = place / 2;
            let third = if place % 2 == 0 { node(row + 1, along) } else { node(row, along + 1) };
            vec![node(row, along), node(row + 1, along + 1), third]
        };
        Self {
            outline: vec![node(0, 0), node(3, 0), node(3, 3)],
            stickers: triangle_rows().map(sticker).collect(),
        }
    }

    /// `polygon` on a face with these corners, in the plane or in space.
    pub fn placed<T>(polygon: &[Point], [first, second, third]: [T; 3]) -> Vec<T>
    where
        T: Copy + Add<Output = T> + Mul<f64, Output = T>,
    {
        polygon
            .iter()
            .map(|&Point { x, y }| first * (1.0 - x - y) + second * x + third * y)
            .collect()
    }
}

/// The row of each sticker of [`Tiling::triangles`], and its place in that row.
pub fn triangle_rows() -> impl Iterator<Item = (usize, usize)> {
    (0..3).flat_map(|row| (0..=2 * row).map(move |place| (row, place)))
}

pub fn rectangle(top_left: Point, size: Point) -> Vec<Point> {
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    corners.map(|(across, down)| top_left + size.stretched(across, down)).into()
}

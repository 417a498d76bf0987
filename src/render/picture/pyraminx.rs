//! The Pyraminx, unfolded round its front face into one big triangle.

use super::Polygon;
use crate::render::point::Point;

const STICKER_SIDE: f64 = 1.4;

/// The stickers of the faces F, R, L and D, on a lattice whose steps are half a sticker
/// across and one row of stickers down.
pub fn lattice() -> [[[Point; 3]; 9]; 4] {
    let [u, l, r] = [Point::new(6.0, 0.0), Point::new(3.0, 3.0), Point::new(9.0, 3.0)];
    // Unfolding takes the back vertex to three places, each opposite a vertex of F.
    [[u, l, r], [u, r, u + r - l], [u, u + l - r, l], [l + r - u, r, l]].map(stickers)
}

/// The stickers of a face, row by row from the vertex that the state string has on top.
fn stickers([top, left, right]: [Point; 3]) -> [[Point; 3]; 9] {
    let node = |row: usize, along: usize| {
        top + ((left - top) * row as f64 + (right - left) * along as f64) * (1.0 / 3.0)
    };
    std::array::from_fn(|index| {
        let row = index.isqrt();
        let in_row = index - row * row;
        let along = in_row / 2;
        let third = if in_row % 2 == 0 { node(row + 1, along) } else { node(row, along + 1) };
        [node(row, along), node(row + 1, along + 1), third]
    })
}

pub(super) fn faces() -> Vec<Vec<Polygon>> {
    let half_side = STICKER_SIDE / 2.0;
    let equilateral = |node: Point| node.stretched(half_side, half_side * 3.0_f64.sqrt());
    lattice().map(|face| face.map(|sticker| sticker.map(equilateral).into()).into()).into()
}

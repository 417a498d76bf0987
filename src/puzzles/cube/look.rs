//! How a cube is drawn. A Skewb shares its colours, its cross and its solid.

use super::on_face;
use crate::model::Face;
use crate::puzzles::Vector;
use crate::puzzles::look::{Ink, Look, Paint, Point, TextNet, Tiling, Top, rectangle};

pub const PAINTS: [Paint; 6] = [
    Paint::new(Ink::WHITE, "W"),
    Paint::new(Ink::RED, "R"),
    Paint::new(Ink::GREEN, "G"),
    Paint::new(Ink::YELLOW, "Y"),
    Paint::new(Ink::ORANGE, "O"),
    Paint::new(Ink::BLUE, "B"),
];

/// The row and the column of each face when the cube is unfolded into a cross.
pub const CROSS: [(usize, usize); 6] = [(0, 1), (1, 2), (1, 1), (2, 1), (1, 0), (1, 3)];

/// The faces of a cube whose edges are `edge` long.
pub fn solid(edge: f64) -> Vec<[Vector; 3]> {
    let corners = [(-1.0, 1.0), (1.0, 1.0), (-1.0, -1.0)];
    let face = |face| corners.map(|(right, up)| on_face(face, right, up, 1.0) * (edge / 2.0));
    Face::ALL.map(face).into()
}

pub struct CubeLook {
    pub size: usize,
}

impl Look for CubeLook {
    fn paints(&self) -> &'static [Paint] {
        &PAINTS
    }

    fn tiling(&self) -> Tiling {
        let (size, side) = (self.size, 1.0 / self.size as f64);
        let top_left = |at: usize| Point::new((at % size) as f64, (at / size) as f64) * side;
        let sticker = |at| rectangle(top_left(at), Point::new(side, side));
        Tiling::square((0..size * size).map(sticker).collect())
    }

    fn net(&self) -> Vec<[Point; 3]> {
        let corner = |(row, column)| Point::new(column as f64, row as f64) * self.size as f64;
        let face =
            |(row, column)| [(row, column), (row, column + 1), (row + 1, column)].map(corner);
        CROSS.map(face).into()
    }

    fn solid(&self) -> Vec<[Vector; 3]> {
        solid(self.size as f64)
    }

    /// Nearer to F than to R, so that a view from another corner shows which face is in front.
    fn eye(&self) -> Vector {
        Vector::on_sphere(0.52, 0.1)
    }

    fn top(&self) -> Option<Top> {
        Some(Top::FaceAndRim)
    }

    fn text_net(&self, letters: usize) -> TextNet {
        let (size, width) = (self.size, letters + 1);
        let mut stickers = Vec::with_capacity(6 * size * size);
        for (down, across) in CROSS {
            let left = across * (size * width + 1);
            for row in down * size..(down + 1) * size {
                stickers.extend((0..size).map(|column| (row, left + column * width)));
            }
        }
        TextNet { width, stickers, ..TextNet::default() }
    }
}

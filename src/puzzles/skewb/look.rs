//! How a Skewb is drawn.

use crate::model::Face::{self, B, D, F, L, R, U};
use crate::puzzles::look::{Look, Paint, Point, TextNet, Tiling, Top};
use crate::puzzles::{Vector, cube};

const EDGE: f64 = 3.0;

pub struct SkewbLook;

impl Look for SkewbLook {
    fn paints(&self) -> &'static [Paint] {
        &cube::PAINTS
    }

    fn tiling(&self) -> Tiling {
        let stickers: [&[(f64, f64)]; 5] = [
            &[(0.0, 0.0), (0.5, 0.0), (0.0, 0.5)],
            &[(1.0, 0.0), (1.0, 0.5), (0.5, 0.0)],
            &[(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5)],
            &[(0.0, 1.0), (0.0, 0.5), (0.5, 1.0)],
            &[(1.0, 1.0), (0.5, 1.0), (1.0, 0.5)],
        ];
        let polygon =
            |corners: &[(f64, f64)]| corners.iter().map(|&(x, y)| Point::new(x, y)).collect();
        Tiling::square(stickers.map(polygon).into())
    }

    /// Seen from the UFR corner, with the three hidden faces folded out.
    fn net(&self) -> Vec<[Point; 3]> {
        // The three edges that leave UFR, which is at the origin.
        let [back, down, left] = [1.0, 3.0, 5.0].map(|sixths| Point::polar(EDGE, sixths / 6.0));
        let (front, right) = (back * -1.0, left * -1.0);
        let corners = |face| {
            let (top_left, along_row, along_column) = match face {
                U => (left + back, right, front),
                L => (left * 2.0, right, down),
                F => (left, right, down),
                R => (Point::ORIGIN, back, down),
                B => (back, back, down),
                D => (left + down, right, down),
            };
            [top_left, top_left + along_row, top_left + along_column]
        };
        Face::ALL.map(corners).into()
    }

    fn solid(&self) -> Vec<[Vector; 3]> {
        cube::solid(EDGE)
    }

    fn eye(&self) -> Vector {
        Vector::on_sphere(0.52, 0.125)
    }

    fn top(&self) -> Option<Top> {
        None
    }

    /// The cross of a cube, each face like the five on a die.
    fn text_net(&self, _: usize) -> TextNet {
        let mut net = TextNet { width: 2, ..TextNet::default() };
        for (down, across) in cube::CROSS {
            let (top, left, centre) = (down * 5 + 1, across * 10, net.stickers.len() + 2);
            net.names.push((top - 1, left + 1));
            let spots = (0..9).map(|cell| (top + cell / 3, left + cell % 3 * 2));
            net.stickers.extend(spots.clone().step_by(2));
            // The centre reaches to the middle of each side.
            net.fillers.extend(spots.skip(1).step_by(2).map(|spot| (centre, spot)));
        }
        net
    }
}

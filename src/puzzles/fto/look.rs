//! How an FTO is drawn.

use std::f64::consts::FRAC_1_SQRT_2;

use super::{FtoFace, NAMES, faces};
use crate::puzzles::Vector;
use crate::puzzles::look::{Ink, Look, Paint, Point, TextNet, Tiling, Top, triangle_rows};

const PAINTS: [Paint; 8] = [
    Paint::new(Ink::WHITE, "W"),
    Paint::new(Ink::RED, "R"),
    Paint::new(Ink::GREEN, "G"),
    Paint::new(Ink::new(0x7c029e, 92), "P"),
    Paint::new(Ink::BLUE, "B"),
    Paint::new(Ink::new(0xff8000, 208), "O"),
    Paint::new(Ink::YELLOW, "Y"),
    Paint::new(Ink::new(0x808080, 246), "Gy"),
];

const EDGE: f64 = 5.0;

/// Unfolded, it is two squares: the view from the front, and that from behind. Each holds four
/// faces, clockwise from the top, with their first corners in the middle.
pub struct FtoLook;

impl Look for FtoLook {
    fn paints(&self) -> &'static [Paint] {
        &PAINTS
    }

    fn tiling(&self) -> Tiling {
        Tiling::triangles()
    }

    fn net(&self) -> Vec<[Point; 3]> {
        let corners = |face: FtoFace| {
            let middle = Point::new((face as usize / 4) as f64 * EDGE * 1.04, 0.0);
            let corner = |turns| {
                middle + Point::polar(EDGE * FRAC_1_SQRT_2, face as u8 as f64 / 4.0 + turns)
            };
            [middle, corner(0.125), corner(-0.125)]
        };
        FtoFace::ALL.map(corners).into()
    }

    fn solid(&self) -> Vec<[Vector; 3]> {
        faces().map(|face| face.map(|vertex| vertex * (EDGE * FRAC_1_SQRT_2))).into()
    }

    fn eye(&self) -> Vector {
        Vector::on_sphere(0.15, 0.025)
    }

    fn top(&self) -> Option<Top> {
        None
    }

    fn text_net(&self, _: usize) -> TextNet {
        const WIDTH: isize = 3;
        // Rows and columns from the middle of a square.
        const NAME_SPOTS: [(isize, isize); 4] = [(-4, -1), (0, 13), (4, -1), (0, -14)];
        let mut net = TextNet { width: WIDTH as usize, ..TextNet::default() };
        for face in 0..NAMES.len() {
            let (square, quarters) = (face as isize / 4, face % 4);
            let spot = |(down, across): (isize, isize)| {
                ((4 + down) as usize, (14 + 34 * square + across) as usize)
            };
            net.names.push(spot(NAME_SPOTS[quarters]));
            net.stickers.extend(triangle_rows().map(|(row, place)| {
                let on_top = (-1 - row as isize, row as isize - place as isize);
                let (down, across) =
                    (0..quarters).fold(on_top, |(down, across), _| (across, -down));
                spot((down, across * WIDTH))
            }));
        }
        net
    }
}

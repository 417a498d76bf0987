//! How a Pyraminx is drawn.

use super::faces;
use crate::puzzles::Vector;
use crate::puzzles::look::{Ink, Look, Paint, Point, TextNet, Tiling, Top};

const PAINTS: [Paint; 4] = [
    Paint::new(Ink::GREEN, "G"),
    Paint::new(Ink::BLUE, "B"),
    Paint::new(Ink::RED, "R"),
    Paint::new(Ink::YELLOW, "Y"),
];

const EDGE: f64 = 5.4;

/// The faces, unfolded round F into one big triangle. A step is half a sticker across, or one row
/// of stickers down.
fn lattice() -> [[Point; 3]; 4] {
    let [u, l, r] = [Point::new(6.0, 0.0), Point::new(3.0, 3.0), Point::new(9.0, 3.0)];
    // Unfolding takes the back vertex to three places, each opposite a vertex of F.
    [[u, l, r], [u, r, u + r - l], [u, u + l - r, l], [l + r - u, r, l]]
}

pub struct PyraminxLook;

impl Look for PyraminxLook {
    fn paints(&self) -> &'static [Paint] {
        &PAINTS
    }

    fn tiling(&self) -> Tiling {
        Tiling::triangles()
    }

    fn net(&self) -> Vec<[Point; 3]> {
        let equilateral = |node: Point| node.stretched(1.0, 3.0_f64.sqrt()) * (EDGE / 6.0);
        lattice().map(|face| face.map(equilateral)).into()
    }

    fn solid(&self) -> Vec<[Vector; 3]> {
        let radius = EDGE * 0.375_f64.sqrt();
        faces().map(|face| face.map(|vertex| vertex * radius)).into()
    }

    fn eye(&self) -> Vector {
        Vector::on_sphere(0.3, 0.15)
    }

    fn top(&self) -> Option<Top> {
        Some(Top::Slopes)
    }

    fn text_net(&self, _: usize) -> TextNet {
        // The rows and columns by which each face moves, to leave room between them.
        const SHIFTS: [(usize, usize); 4] = [(1, 3), (1, 6), (1, 0), (3, 3)];
        let (mut net, tiling) = (TextNet { width: 2, ..TextNet::default() }, self.tiling());
        for (face, (down, across)) in lattice().into_iter().zip(SHIFTS) {
            let spot = |polygon: &Vec<Point>| {
                let Point { x, y } = Point::mean(&Tiling::placed(polygon, face));
                (y as usize + down, (x.round() as usize - 1) * 2 + across)
            };
            let top = face.into_iter().map(|corner| corner.y).fold(f64::MAX, f64::min);
            net.names.push((top as usize + down - 1, spot(&tiling.outline).1 - 1));
            net.stickers.extend(tiling.stickers.iter().map(spot));
        }
        net
    }
}

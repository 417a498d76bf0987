//! How a Megaminx is drawn.

use super::MinxFace::{self, D, DR, R, U};
use super::normal;
use crate::puzzles::Vector;
use crate::puzzles::look::{Ink, Look, Paint, Point, TextNet, Tiling, Top};

// The second letter of a colour is lowercase, so that none reads as the name of a face.
const PAINTS: [Paint; 12] = [
    Paint::new(Ink::WHITE, "Wh"),
    Paint::new(Ink::new(0x08802c, 22), "Dg"),
    Paint::new(Ink::RED, "Re"),
    Paint::new(Ink::DARK_BLUE, "Db"),
    Paint::new(Ink::YELLOW, "Ye"),
    Paint::new(Ink::new(0x8a24e0, 92), "Pu"),
    Paint::new(Ink::new(0xfff6b8, 229), "Cr"),
    Paint::new(Ink::new(0xff9ee0, 218), "Pk"),
    Paint::new(Ink::new(0x7ce61e, 118), "Lg"),
    Paint::new(Ink::ORANGE, "Or"),
    Paint::new(Ink::LIGHT_BLUE, "Lb"),
    Paint::new(Ink::GREY, "Gy"),
];

/// From the centre of a face to a corner.
const RADIUS: f64 = 2.0;
/// A pentagon's diagonal, as a multiple of its side.
const GOLDEN: f64 = 1.618_033_988_749_895;

/// Where a face lies when the puzzle is unfolded into two flowers, round U and round D.
#[derive(Clone, Copy)]
struct Petal {
    /// With U at the origin, and adjacent centres 1 apart.
    centre: Point,
    /// The direction of its first neighbour, in tenths of a turn clockwise from straight up.
    heading: usize,
}

impl MinxFace {
    fn is_round_u(self) -> bool {
        self == U || self.neighbours().contains(&U)
    }

    fn petal(self) -> Petal {
        let hinge = match self {
            U => return Petal { centre: Point::ORIGIN, heading: 5 },
            DR => R,
            D => DR,
            _ if self.is_round_u() => U,
            _ => D,
        };
        let parent = hinge.petal();
        let outwards = parent.heading + hinge.tenths_to(self);
        Petal {
            centre: parent.centre + Point::polar(1.0, outwards as f64 / 10.0),
            heading: (outwards + 15 - self.tenths_to(hinge)) % 10,
        }
    }

    /// The angle clockwise from the first neighbour to `neighbour`.
    fn tenths_to(self, neighbour: Self) -> usize {
        let side = self.neighbours().iter().position(|&other| other == neighbour);
        2 * side.expect("hinged faces are adjacent")
    }
}

/// Side `n` of a face, which it shares with neighbour `n`, runs from corner `n` to the next.
pub struct MegaminxLook;

/// The corners by which the tiling is placed.
const CORNERS: [usize; 3] = [0, 1, 4];

impl Look for MegaminxLook {
    fn paints(&self) -> &'static [Paint] {
        &PAINTS
    }

    fn tiling(&self) -> Tiling {
        /// How much of a side each corner sticker takes.
        const SHARE: f64 = 0.38;
        let outline = [(0.0, 0.0), (1.0, 0.0), (GOLDEN, 1.0), (1.0, GOLDEN), (0.0, 1.0)];
        let outline = outline.map(|(x, y)| Point::new(x, y));
        let corner = |n: usize| outline[n % 5];
        let after = |n: usize| corner(n).towards(corner(n + 1), SHARE);
        let before = |n: usize| corner(n).towards(corner(n + 4), SHARE);
        // The cuts are parallel to the sides, so a corner sticker is a rhombus.
        let inner = |n: usize| after(n) + before(n) - corner(n);
        let mut stickers = vec![(0..5).map(inner).collect()];
        for (side, next) in (0..5).zip(1..) {
            stickers.push(vec![after(side), before(next), inner(next), inner(side)]);
            stickers.push(vec![before(next), corner(next), after(next), inner(next)]);
        }
        Tiling { outline: outline.into(), stickers }
    }

    fn net(&self) -> Vec<[Point; 3]> {
        let corner = |Petal { centre, heading }, n: usize| {
            let tenths = (heading + 2 * n) as f64 - 1.0;
            centre * (RADIUS * GOLDEN) + Point::polar(RADIUS, tenths / 10.0)
        };
        MinxFace::ALL.map(|face| CORNERS.map(|n| corner(face.petal(), n))).into()
    }

    fn solid(&self) -> Vec<[Vector; 3]> {
        let corner = |face: MinxFace, n: usize| {
            let around = face.neighbours().map(normal);
            let towards = normal(face) + around[n] + around[(n + 4) % 5];
            towards * (RADIUS * GOLDEN * GOLDEN / 2.0 / towards.dot(normal(face)))
        };
        MinxFace::ALL.map(|face| CORNERS.map(|n| corner(face, n))).into()
    }

    fn eye(&self) -> Vector {
        Vector::on_sphere(0.66, 0.1)
    }

    fn top(&self) -> Option<Top> {
        Some(Top::FaceAndRim)
    }

    fn text_net(&self, _: usize) -> TextNet {
        // Rows and columns from the centre of a face that points up, clockwise from its top.
        #[rustfmt::skip]
        const RIM: [(isize, isize); 10] =
            [(-2, 0), (-1, 3), (0, 4), (1, 4), (2, 3), (2, 0), (2, -3), (1, -4), (0, -4), (-1, -3)];
        const CENTRE_OF_U: Point = Point::new(17.0, 9.0);
        const BETWEEN_FLOWERS: usize = 4;
        let mut net = TextNet { width: 2, ..TextNet::default() };
        for face in MinxFace::ALL {
            let Petal { centre, heading } = face.petal();
            let centre = CENTRE_OF_U + centre.stretched(13.7, 7.0);
            let gap = if face.is_round_u() { 0 } else { BETWEEN_FLOWERS };
            let (row, column) = (centre.y.round() as usize, centre.x.round() as usize + gap);
            net.names.push((row - 3, column - 1));
            // A face with an edge straight up is the other kind, turned half way round.
            let (first, sign) = if heading % 2 == 0 { (heading + 5, -1) } else { (heading, 1) };
            let rim = RIM.into_iter().cycle().skip(first).take(RIM.len());
            net.stickers.extend([(0, 0)].into_iter().chain(rim).map(|(down, across)| {
                (
                    row.saturating_add_signed(sign * down),
                    column.saturating_add_signed(sign * across),
                )
            }));
        }
        net
    }
}

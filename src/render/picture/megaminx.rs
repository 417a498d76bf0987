//! The Megaminx, unfolded into two flowers: one round U and one round D.

use super::Polygon;
use crate::puzzles::megaminx::MinxFace;
use crate::render::point::Point;

/// From the centre of a face to a corner.
const RADIUS: f64 = 2.0;

/// How much of a face's side each corner sticker takes.
const CORNER_SHARE: f64 = 0.38;

/// Where a face lies in the net.
#[derive(Clone, Copy)]
pub struct Pentagon {
    /// With U at the origin, and adjacent centres 1 apart.
    pub centre: Point,
    /// The direction of its first neighbour, in tenths of a turn clockwise from straight up.
    pub heading: usize,
}

impl Pentagon {
    pub fn of(face: MinxFace) -> Self {
        let hinged_on = match face {
            MinxFace::U => return Self { centre: Point::ORIGIN, heading: 5 },
            MinxFace::DR => MinxFace::R,
            MinxFace::D => MinxFace::DR,
            _ if Self::is_round_u(face) => MinxFace::U,
            _ => MinxFace::D,
        };
        let parent = Self::of(hinged_on);
        let outwards = parent.heading + tenths_to(hinged_on, face);
        let inwards = outwards + 5;
        Self {
            centre: parent.centre + Point::polar(1.0, outwards as f64 / 10.0),
            heading: (inwards + 10 - tenths_to(face, hinged_on)) % 10,
        }
    }

    /// Whether `face` is in the flower that has U in the middle.
    pub fn is_round_u(face: MinxFace) -> bool {
        face == MinxFace::U || face.neighbours().contains(&MinxFace::U)
    }

    /// The centre, then the rim clockwise from the edge at the first neighbour.
    fn stickers(self) -> Vec<Polygon> {
        let apothem = RADIUS * 36.0_f64.to_radians().cos();
        // Side `n` runs from corner `n` to corner `n + 1`.
        let corner = |n: usize| {
            let tenths = (self.heading + 2 * n) as f64 - 1.0;
            self.centre * (2.0 * apothem) + Point::polar(RADIUS, tenths / 10.0)
        };
        let after = |n: usize| corner(n).towards(corner(n + 1), CORNER_SHARE);
        let before = |n: usize| corner(n).towards(corner(n + 4), CORNER_SHARE);
        // The cuts are parallel to the sides, so a corner sticker is a rhombus.
        let inner = |n: usize| after(n) + before(n) - corner(n);
        let mut stickers = vec![(0..5).map(inner).collect()];
        for (side, next) in (0..5).zip(1..) {
            stickers.push(vec![after(side), before(next), inner(next), inner(side)]);
            stickers.push(vec![before(next), corner(next), after(next), inner(next)]);
        }
        stickers
    }
}

/// The angle at `face`, clockwise from its first neighbour to `neighbour`.
fn tenths_to(face: MinxFace, neighbour: MinxFace) -> usize {
    let side = face.neighbours().iter().position(|&other| other == neighbour);
    2 * side.expect("hinged faces are adjacent")
}

pub(super) fn faces() -> Vec<Vec<Polygon>> {
    MinxFace::ALL.map(|face| Pentagon::of(face).stickers()).into()
}

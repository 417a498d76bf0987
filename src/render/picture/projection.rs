//! Where the stickers of a puzzle lie in each view, derived from its look.

use std::sync::OnceLock;

use super::shape::{Bounds, Shape};
use crate::model::Puzzle;
use crate::puzzles::Vector;
use crate::puzzles::look::{Ink, Look, Point, Tiling, Top};
use crate::state::Engine;

/// How much of its size a face of a net keeps, to leave a gap to its neighbours.
const FACE_SCALE: f64 = 0.93;
/// The thickness of a rim, round a face whose corners are 1 from its middle. It grows more slowly
/// than the face, so that on a big cube it is not taken for a further row.
const RIM: f64 = 0.29;
/// From one rim to the next, as a multiple of their thickness.
const RIM_SPACING: f64 = 1.45;
/// How much larger than the top the lowest edge of a spread view is drawn.
const SPREAD: f64 = 2.4;
/// How far away the eye of the 3d view is, as a multiple of the puzzle's radius.
const EYE_DISTANCE: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    Net,
    Top,
    /// With the sides of the bottom layer as a second rim, for cases that leave it unsolved.
    TopAndBottom,
    /// The look's own direction, or its mirror image on the left or behind.
    Corner {
        left: bool,
        behind: bool,
    },
}

pub struct Projection {
    pub body: Vec<Shape>,
    /// In the order of the state string, but for rims, which come last.
    pub tiles: Vec<Tile>,
    pub bounds: Bounds,
}

/// A sticker that can be seen.
pub struct Tile {
    /// Its index in the state string.
    pub position: usize,
    pub shape: Shape,
    pub is_rim: bool,
}

impl Projection {
    pub fn of(engine: &Engine, viewpoint: Viewpoint) -> &'static Self {
        type Views = [OnceLock<Box<Projection>>; 7];
        static KNOWN: [Views; Puzzle::COUNT] =
            [const { [const { OnceLock::new() }; 7] }; Puzzle::COUNT];
        let index = match viewpoint {
            Viewpoint::Net => 0,
            Viewpoint::Top => 1,
            Viewpoint::TopAndBottom => 2,
            Viewpoint::Corner { left, behind } => 3 + usize::from(left) + 2 * usize::from(behind),
        };
        let build = || Box::new(Self::new(&*engine.definition.look, viewpoint));
        KNOWN[engine.puzzle.index()][index].get_or_init(build)
    }

    fn new(look: &dyn Look, viewpoint: Viewpoint) -> Self {
        let mut draft = Draft { tiling: &look.tiling(), body: Vec::new(), tiles: Vec::new() };
        match viewpoint {
            Viewpoint::Net => draft.unfolded(&look.net()),
            Viewpoint::Top => draft.seen_from_above(&look.solid(), look.top(), &[1.0]),
            Viewpoint::TopAndBottom => {
                draft.seen_from_above(&look.solid(), look.top(), &[1.0, -1.0])
            }
            Viewpoint::Corner { left, behind } => {
                let (Vector(x, y, z), sign) = (look.eye(), |flips| if flips { -1.0 } else { 1.0 });
                draft.seen_from(Vector(x * sign(left), y, z * sign(behind)), &look.solid());
            }
        }
        Self { bounds: Bounds::around(&draft.body), body: draft.body, tiles: draft.tiles }
    }
}

struct Draft<'a> {
    tiling: &'a Tiling,
    body: Vec<Shape>,
    tiles: Vec<Tile>,
}

impl Draft<'_> {
    /// Adds a whole face. `place` takes a polygon of the tiling into the picture.
    fn add_face(&mut self, face: usize, place: impl Fn(&[Point]) -> Vec<Point>) {
        let Tiling { outline, stickers } = self.tiling;
        self.body.push(Shape::body(place(outline)));
        self.tiles.extend((face * stickers.len()..).zip(stickers).map(|(position, sticker)| {
            Tile { position, shape: Shape::sticker(&place(sticker), Ink::WHITE), is_rim: false }
        }));
    }

    fn unfolded(&mut self, net: &[[Point; 3]]) {
        for (face, &corners) in net.iter().enumerate() {
            let centre = Point::mean(&Tiling::placed(&self.tiling.outline, corners));
            let shrunk = corners.map(|corner| centre.towards(corner, FACE_SCALE));
            self.add_face(face, |polygon| Tiling::placed(polygon, shrunk));
        }
    }

    /// In perspective. `direction` has length 1.
    fn seen_from(&mut self, direction: Vector, solid: &[[Vector; 3]]) {
        let distance = EYE_DISTANCE * solid[0][0].dot(solid[0][0]).sqrt();
        let right = Vector(direction.2, 0.0, -direction.0) * direction.0.hypot(direction.2).recip();
        let down = right.cross(direction);
        let project = |point: Vector| {
            Point::new(point.dot(right), point.dot(down))
                * (distance / (distance - point.dot(direction)))
        };
        for (face, &corners) in solid.iter().enumerate() {
            let normal = outwards(corners);
            if normal.dot(direction) * distance > normal.dot(corners[0]) {
                let place = |polygon: &[Point]| {
                    Tiling::placed(polygon, corners).into_iter().map(project).collect()
                };
                self.add_face(face, place);
            }
        }
    }

    /// `levels` has a rim for each: 1 for the top face's, and -1 for the bottom face's.
    fn seen_from_above(&mut self, solid: &[[Vector; 3]], top: Top, levels: &[f64]) {
        let height = solid.iter().flatten().map(|corner| corner.1).fold(0.0, f64::max);
        for (face, &corners) in solid.iter().enumerate() {
            let is_shown = match top {
                Top::FaceAndRim => corners.iter().all(|corner| is_near(corner.1, height)),
                Top::Slopes => outwards(corners).1 > 0.0,
                Top::Spread(thirds) => return self.spread(solid, f64::from(thirds) / 3.0),
            };
            if is_shown {
                let place = |polygon: &[Point]| {
                    Tiling::placed(polygon, corners).into_iter().map(plan).collect()
                };
                self.add_face(face, place);
            }
        }
        if top == Top::FaceAndRim {
            for (ring, level) in levels.iter().enumerate() {
                let thickness = RIM * plan(solid[0][0]).length().sqrt();
                let reach = [0.0, 1.0].map(|edge| (ring as f64 * RIM_SPACING + edge) * thickness);
                self.add_rim(solid, level * height, reach);
            }
        }
    }

    /// Adds the stickers down to a share `lowest` of the way from the first face to the one opposite.
    fn spread(&mut self, solid: &[[Vector; 3]], lowest: f64) {
        let up = outwards(solid[0]) * outwards(solid[0]).dot(outwards(solid[0])).sqrt().recip();
        let (height, right) = (solid[0][0].dot(up), Vector(1.0, 0.0, 0.0));
        let depth = |point: &Vector| (1.0 - point.dot(up) / height) / 2.0;
        let project = |point: &Vector| {
            let scale = SPREAD.powf(depth(point) / lowest);
            Point::new(point.dot(right), point.dot(right.cross(up))) * scale
        };
        let stickers = &self.tiling.stickers;
        for (face, &corners) in solid.iter().enumerate() {
            for (position, sticker) in (face * stickers.len()..).zip(stickers) {
                let points = Tiling::placed(sticker, corners);
                if points.iter().all(|it| depth(it) < lowest + 1e-6)
                    && !points.iter().all(|it| is_near(depth(it), 1.0))
                {
                    let polygon: Vec<Point> = points.iter().map(project).collect();
                    self.tiles.push(Tile {
                        position,
                        shape: Shape::sticker(&polygon, Ink::WHITE),
                        is_rim: false,
                    });
                    self.body.push(Shape::body(polygon));
                }
            }
        }
    }

    /// Adds the stickers that border the face at `height`, each as a strip that lies between two
    /// distances from that border.
    fn add_rim(&mut self, solid: &[[Vector; 3]], height: f64, [near, far]: [f64; 2]) {
        let Tiling { outline, stickers } = self.tiling;
        for (face, &corners) in solid.iter().enumerate() {
            let strip = |polygon: &[Point]| {
                let mut border = Tiling::placed(polygon, corners);
                border.retain(|corner| is_near(corner.1, height));
                let [from, to] = <[Vector; 2]>::try_from(border).ok()?.map(plan);
                let out = plan(outwards(corners)).unit();
                Some([from + out * near, to + out * near, to + out * far, from + out * far])
            };
            let Some(whole) = strip(outline) else { continue };
            self.body.push(Shape::body(whole));
            self.tiles.extend((face * stickers.len()..).zip(stickers).filter_map(
                |(position, sticker)| {
                    Some(Tile {
                        position,
                        shape: Shape::sticker(&strip(sticker)?, Ink::WHITE),
                        is_rim: true,
                    })
                },
            ));
        }
    }
}

/// As seen from straight above, with the front at the bottom.
fn plan(Vector(x, _, z): Vector) -> Point {
    Point::new(x, z)
}

/// The way that a face looks.
fn outwards([first, second, third]: [Vector; 3]) -> Vector {
    let normal = (second + first * -1.0).cross(third + first * -1.0);
    normal * normal.dot(first).signum()
}

fn is_near(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-6
}

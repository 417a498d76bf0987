//! Each puzzle as a list of coloured shapes, laid out as on an official scramble sheet.
//!
//! The unit of length is about the width of a sticker, so that one line width suits all.

mod clock;
pub mod cube;
pub mod megaminx;
pub mod pyraminx;
mod skewb;
mod square1;
#[cfg(test)]
mod tests;

use super::colour::Colour;
use super::point::Point;
use super::scheme::Painted;
use crate::model::Puzzle;
use crate::state::{Model, State, Stickers};

/// The width of the line round a polygon.
pub const LINE_WIDTH: f64 = 0.05;

/// How much of its size a face keeps when it shrinks to leave a gap to its neighbours.
const FACE_SCALE: f64 = 0.94;

type Polygon = Vec<Point>;

#[derive(Debug, PartialEq)]
pub enum Figure {
    /// Drawn with a black line round it.
    Polygon(Polygon),
    /// Drawn without one.
    Disc { centre: Point, radius: f64 },
}

#[derive(Debug, PartialEq)]
pub struct Shape {
    pub figure: Figure,
    pub colour: Colour,
}

impl Shape {
    fn polygon(corners: impl Into<Polygon>, colour: Colour) -> Self {
        Self { figure: Figure::Polygon(corners.into()), colour }
    }

    fn disc(centre: Point, radius: f64, colour: Colour) -> Self {
        Self { figure: Figure::Disc { centre, radius }, colour }
    }
}

pub struct Picture {
    /// From back to front. Stickers are in the order of the state string.
    pub shapes: Vec<Shape>,
    pub top_left: Point,
    pub size: Point,
}

impl Picture {
    pub fn of(state: &State) -> Self {
        Self::framing(match state.model() {
            Model::Stickers(stickers) => sticker_shapes(stickers),
            Model::Square1(square1) => square1::shapes(square1),
            Model::Clock(clock) => clock::shapes(clock),
        })
    }

    fn framing(shapes: Vec<Shape>) -> Self {
        let mut low = Point::new(f64::MAX, f64::MAX);
        let mut high = Point::new(f64::MIN, f64::MIN);
        let mut include = |point: Point, reach: f64| {
            low = Point::new(low.x.min(point.x - reach), low.y.min(point.y - reach));
            high = Point::new(high.x.max(point.x + reach), high.y.max(point.y + reach));
        };
        for shape in &shapes {
            match &shape.figure {
                Figure::Polygon(corners) => corners.iter().for_each(|&at| include(at, LINE_WIDTH)),
                &Figure::Disc { centre, radius } => include(centre, radius),
            }
        }
        Self { shapes, top_left: low, size: high - low }
    }
}

fn sticker_shapes(stickers: &Stickers) -> Vec<Shape> {
    let faces = match stickers.puzzle() {
        Puzzle::Cube(size) => cube::faces(usize::from(size)),
        Puzzle::Pyraminx => pyraminx::faces(),
        Puzzle::Skewb => skewb::faces(),
        Puzzle::Megaminx => megaminx::faces(),
        puzzle => unreachable!("a {puzzle} has no net of stickers"),
    };
    let painted = Painted::new(stickers);
    let polygons = faces.into_iter().flat_map(shrunk).enumerate();
    polygons.map(|(index, polygon)| Shape::polygon(polygon, painted.at(index).colour)).collect()
}

fn shrunk(mut face: Vec<Polygon>) -> Vec<Polygon> {
    let centre = Point::mean(&face.concat());
    for corner in face.iter_mut().flatten() {
        *corner = centre.towards(*corner, FACE_SCALE);
    }
    face
}

fn rectangle(top_left: Point, size: Point) -> Polygon {
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    corners.map(|(across, down)| top_left + size.stretched(across, down)).into()
}

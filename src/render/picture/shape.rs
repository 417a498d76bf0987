//! The one primitive that every picture is made of, and that every format can draw.

use std::borrow::Cow;

use crate::puzzles::look::{Ink, Point};

/// Half the width of the line between two stickers.
const GAP: f64 = 0.035;
/// The radius of a sticker's corners.
const ROUNDING: f64 = 0.08;
/// The most that rounding may take off a corner, so that sharp ones stay sharp.
const BLUNTING: f64 = 0.04;

/// Every point within `margin` of a polygon. So one corner makes a disc, and two make a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub corners: Cow<'static, [Point]>,
    pub margin: f64,
    pub ink: Ink,
}

impl Shape {
    pub fn new(corners: impl Into<Vec<Point>>, margin: f64, ink: Ink) -> Self {
        Self { corners: Cow::Owned(corners.into()), margin, ink }
    }

    pub fn disc(centre: Point, radius: f64, ink: Ink) -> Self {
        Self::new([centre], radius, ink)
    }

    /// The plastic under the stickers that fill `polygon`. It shows as lines round them.
    pub fn body(polygon: impl Into<Vec<Point>>) -> Self {
        Self::new(polygon, 1.5 * GAP, Ink::BLACK)
    }

    /// A sticker with round corners, just within a convex polygon.
    pub fn sticker(polygon: &[Point], ink: Ink) -> Self {
        let (centre, count) = (Point::mean(polygon), polygon.len());
        let inwards = |side: usize| {
            let (from, to) = (polygon[side % count], polygon[(side + 1) % count]);
            let normal = (to - from).turned().unit();
            normal * normal.dot(centre - from).signum()
        };
        // The way in from a corner, to the point that is 1 from both of its sides.
        let mitre = |at: usize| {
            let (before, after) = (inwards(at + count - 1), inwards(at));
            (before + after) * (1.0 + before.dot(after)).recip()
        };
        let sharpest = (0..count).map(|at| mitre(at).length()).fold(0.0, f64::max);
        let rounding = ROUNDING.min(BLUNTING / (sharpest - 1.0));
        // A sticker that is seen nearly edge-on has no space for the whole gap.
        let space = (0..count).map(|side| inwards(side).dot(centre - polygon[side]));
        let share = (space.fold(f64::MAX, f64::min) * 0.5 / (GAP + rounding)).min(1.0);
        let corner = |at: usize| polygon[at] + mitre(at) * (share * (GAP + rounding));
        Self::new((0..count).map(corner).collect::<Vec<_>>(), share * rounding, ink)
    }

    /// This shape in another colour, without a copy of its corners.
    pub fn inked(&'static self, ink: Ink) -> Self {
        Self { corners: Cow::Borrowed(&self.corners), margin: self.margin, ink }
    }
}

/// The rectangle that a picture fills.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub top_left: Point,
    pub size: Point,
}

impl Bounds {
    pub fn around(shapes: &[Shape]) -> Self {
        let mut low = Point::new(f64::MAX, f64::MAX);
        let mut high = Point::new(f64::MIN, f64::MIN);
        for shape in shapes {
            let reach = shape.margin + GAP;
            for corner in shape.corners.iter() {
                low = Point::new(low.x.min(corner.x - reach), low.y.min(corner.y - reach));
                high = Point::new(high.x.max(corner.x + reach), high.y.max(corner.y + reach));
            }
        }
        Self { top_left: low, size: high - low }
    }

    /// The height of the picture when it is `width` pixels wide.
    pub fn height_at(self, width: u32) -> u32 {
        ((f64::from(width) * self.size.y / self.size.x).round() as u32).max(1)
    }
}

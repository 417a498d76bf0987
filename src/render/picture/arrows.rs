//! Arrows from the pieces of a top view to their places.

use super::projection::Projection;
use super::shape::Shape;
use crate::puzzles::PieceKind;
use crate::puzzles::look::{Ink, Point};
use crate::state::{Piece, Stickers};

const HALF_WIDTH: f64 = 0.04;
const HEAD_LENGTH: f64 = 0.3;
const HEAD_HALF_WIDTH: f64 = 0.12;
/// A white edge keeps an arrow clear of the lines and of the arrows that it crosses.
const OUTLINE: f64 = 0.03;
/// The arrows of a cycle stop this short of their pieces, so that they do not touch.
const CLEARANCE: f64 = 0.07;
/// Those of edges have a colour of their own, and lie further in, clear of those of corners.
const EDGE_INK: Ink = Ink::new(0xc8101c, 160);
const EDGE_SHIFT: f64 = 0.14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Point,
    pub to: Point,
    /// Two pieces change places, so it has a head at each end.
    pub is_swap: bool,
    is_corner: bool,
}

/// An arrow for each piece in view whose place is elsewhere in view. `stickers` must be solved
/// when each is on its own face. `counts` tells which places to look at.
pub fn find(
    stickers: &Stickers,
    projection: &Projection,
    counts: impl Fn(&Piece) -> bool,
) -> Vec<Arrow> {
    let mut centres = vec![None; stickers.letters().len()];
    for tile in projection.tiles.iter().filter(|tile| !tile.is_rim) {
        centres[tile.position] = Some(Point::mean(&tile.shape.corners));
    }
    let mut arrows = Vec::new();
    for orbit in stickers.engine().orbits().iter().filter(|orbit| !orbit.has_twins) {
        let is_corner = orbit.kind == PieceKind::Corner;
        let anchor = |place: usize| {
            let seen: Vec<Point> =
                orbit.pieces[place].stickers.iter().filter_map(|&at| centres[at]).collect();
            let centre = (!seen.is_empty()).then(|| Point::mean(&seen))?;
            let shift = if is_corner { 0.0 } else { EDGE_SHIFT / centre.length().max(1.0) };
            Some(centre.towards(Point::ORIGIN, shift))
        };
        let placed = stickers.placed(orbit).unwrap_or_default();
        let home = |place: usize| Some(placed[place].home).filter(|_| counts(&orbit.pieces[place]));
        for place in 0..placed.len() {
            let Some(target) = home(place).filter(|&target| target != place) else { continue };
            let is_swap = home(target) == Some(place);
            if let (Some(from), Some(to)) = (anchor(place), anchor(target))
                && (!is_swap || place < target)
            {
                arrows.push(Arrow { from, to, is_swap, is_corner });
            }
        }
    }
    arrows
}

impl Arrow {
    /// Its outline, then its shaft and its heads. The first corner of a head is its point.
    pub fn shapes(self) -> Vec<Shape> {
        let along = (self.to - self.from).unit();
        let clearance = along * if self.is_swap { 0.0 } else { CLEARANCE };
        let (tail, tip) = (self.from + clearance, self.to - clearance);
        let head = |tip: Point, along: Point| {
            let (base, aside) = (tip - along * HEAD_LENGTH, along.turned() * HEAD_HALF_WIDTH);
            (vec![tip, base + aside, base - aside], 0.02)
        };
        let start = if self.is_swap { tail + along * HEAD_LENGTH } else { tail };
        let mut parts =
            vec![(vec![start, tip - along * HEAD_LENGTH], HALF_WIDTH), head(tip, along)];
        parts.extend(self.is_swap.then(|| head(tail, along * -1.0)));
        let ink = if self.is_corner { Ink::BLACK } else { EDGE_INK };
        let layer = |(outline, ink): (f64, Ink)| {
            parts
                .iter()
                .map(move |(corners, margin)| Shape::new(corners.clone(), margin + outline, ink))
        };
        [(OUTLINE, Ink::WHITE), (0.0, ink)].into_iter().flat_map(layer).collect()
    }
}

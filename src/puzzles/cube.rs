//! Cubes of every size.

use super::geometry::stickers_at;
use super::look::{Ink, Look, Paint, Point, TextNet, Tiling, Top, rectangle};
use super::{Alphabet, Definition, Geometry, Law, PieceKind, Sticker, TurnAxis, Vector};
use crate::model::{Axis, Face, Part};

pub const FACES: &[&str] = &["U", "R", "F", "D", "L", "B"];
pub const LETTERS: &[u8] = b"URFDLB";
/// With it, U and D turns twist nothing, and only quarter turns of F and B flip edges.
pub const RANKING: [Face; 6] = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L];

pub(super) fn definition(size: usize) -> Definition {
    use PieceKind::{Centre, Corner, Edge};
    let laws = match size % 2 {
        0 => vec![Law::WholeTwists(Corner)],
        _ => vec![
            Law::Core(Centre),
            Law::WholeTwists(Corner),
            Law::WholeTwists(Edge),
            Law::SameParity(Corner, Edge),
        ],
    };
    Definition {
        faces: FACES,
        letters: LETTERS,
        ranking: RANKING.map(|face| face as usize).into(),
        geometry: geometry(size),
        look: Box::new(CubeLook { size }),
        grips: Vec::new(),
        alphabet: Alphabet::default(),
        top: Part::outer(Face::U, 1),
        laws,
    }
}

/// A point on a face as it lies in the net, `depth` out from the core.
pub(super) fn on_face(face: Face, right: f64, up: f64, depth: f64) -> Vector {
    match face {
        Face::U => Vector(right, depth, -up),
        Face::R => Vector(depth, up, -right),
        Face::F => Vector(right, up, depth),
        Face::D => Vector(right, -depth, up),
        Face::L => Vector(-depth, up, right),
        Face::B => Vector(-right, up, -depth),
    }
}

pub fn normal(face: Face) -> Vector {
    on_face(face, 0.0, 0.0, 1.0)
}

/// Pieces lie two units apart, around the core at 0.
fn geometry(size: usize) -> Geometry {
    let edge = (size - 1) as f64;
    let offsets = || (0..size).map(|index| 2.0 * index as f64 - edge);
    let mut stickers = Vec::new();
    for face in Face::ALL {
        for (down, right) in offsets().flat_map(|down| offsets().map(move |right| (down, right))) {
            let kind = match (down.abs() == edge, right.abs() == edge) {
                (true, true) => PieceKind::Corner,
                (false, false) => PieceKind::Centre,
                _ if down * right == 0.0 => PieceKind::Edge,
                _ => PieceKind::Wing,
            };
            let piece = on_face(face, right, -down, edge);
            stickers.push(Sticker { face: face as usize, piece, kind });
        }
    }
    let cuts: Vec<f64> = offsets().skip(1).map(|offset| 1.0 - offset).collect();
    let turn_axis =
        |axis: Axis| TurnAxis { direction: normal(axis.face()), order: 4, cuts: cuts.clone() };
    let anchored: &[Vector] = match size % 2 {
        0 => &[Vector(-edge, -edge, -edge)],
        _ => &[normal(Face::U) * edge, normal(Face::F) * edge],
    };
    let anchors = anchored.iter().flat_map(|&piece| stickers_at(&stickers, piece));
    Geometry {
        normals: Face::ALL.map(normal).into(),
        axes: Axis::ALL.map(turn_axis).into(),
        anchors: anchors.map(|at| vec![at]).collect(),
        mirror: normal(Face::R),
        stickers,
    }
}

pub const PAINTS: [Paint; 6] = [
    Paint::new(Ink::WHITE, "W"),
    Paint::new(Ink::RED, "R"),
    Paint::new(Ink::GREEN, "G"),
    Paint::new(Ink::YELLOW, "Y"),
    Paint::new(Ink::ORANGE, "O"),
    Paint::new(Ink::BLUE, "B"),
];

/// The row and the column of each face when the cube is unfolded into a cross.
pub(super) const CROSS: [(usize, usize); 6] = [(0, 1), (1, 2), (1, 1), (2, 1), (1, 0), (1, 3)];

/// The faces of a cube whose edges are `edge` long.
pub(super) fn solid(edge: f64) -> Vec<[Vector; 3]> {
    let corners = [(-1.0, 1.0), (1.0, 1.0), (-1.0, -1.0)];
    let face = |face| corners.map(|(right, up)| on_face(face, right, up, 1.0) * (edge / 2.0));
    Face::ALL.map(face).into()
}

struct CubeLook {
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

    fn top(&self) -> Top {
        Top::FaceAndRim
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

//! Each sticker puzzle as a solid: its faces, where its stickers sit, and how it is cut.
//! Every permutation is derived from this.

use super::vector::Vector;
use crate::model::{Axis, Face, MinxFace, Move, Part, Puzzle, Vertex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Corner,
    /// On a cube, only the middle piece of each edge.
    Edge,
    /// The other edge pieces of a big cube.
    Wing,
    Centre,
    Tip,
    /// The Pyraminx piece under a tip.
    Axial,
}

pub struct Sticker {
    pub face: usize,
    /// Where its piece is. The stickers of one piece share it.
    pub piece: Vector,
    pub kind: PieceKind,
}

/// A line that layers turn about.
pub struct Spindle {
    pub direction: Vector,
    pub order: usize,
    /// The planes between layers, as falling values of `direction · piece`.
    pub cuts: Vec<f64>,
}

pub struct Geometry {
    /// The letter of each face in the state string.
    pub letters: &'static [u8],
    pub normals: Vec<Vector>,
    /// In the order of the state string.
    pub stickers: Vec<Sticker>,
    pub spindles: Vec<Spindle>,
    /// Groups of stickers whose colours tell how the puzzle is held: no U turn, and on
    /// puzzles with a fixed core no face turn at all, changes the colours in a group.
    pub anchors: Vec<Vec<usize>>,
}

/// A move in terms of a [`Geometry`]: layers `first..=last` of a spindle, from 0.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub spindle: usize,
    pub first: usize,
    pub last: usize,
    /// Clockwise, and less than the spindle's order.
    pub steps: usize,
}

impl Turn {
    #[inline]
    fn on_cube(size: u8, turn: Move) -> Self {
        let block = turn.part.block(size).expect("a cube's sequence holds cube moves");
        let direction = block.face.direction();
        let front =
            std::hint::select_unpredictable(direction > 0, block, block.seen_from_behind(size));
        Self {
            spindle: block.face.axis() as usize,
            first: usize::from(front.first - 1),
            last: usize::from(front.last - 1),
            steps: (turn.amount * direction).rem_euclid(4) as usize,
        }
    }

    // A call would pass the result through memory, and cost more than a gather does.
    #[inline(always)]
    pub fn new(puzzle: Puzzle, turn: Move) -> Self {
        let layers = |spindle: usize, first, last, direction: i32, order: i32| Self {
            spindle,
            first,
            last,
            steps: (turn.amount * direction).rem_euclid(order) as usize,
        };
        match (puzzle, turn.part) {
            (Puzzle::Cube(size), _) => Self::on_cube(size, turn),
            (Puzzle::Skewb, Part::Vertex(corner)) => layers(corner as usize, 0, 0, 1, 3),
            (Puzzle::Skewb, Part::Rotation(axis)) => layers(4 + axis as usize, 0, 0, 1, 4),
            (Puzzle::Pyraminx, Part::Rotation(_)) => layers(Vertex::U as usize, 0, 2, 1, 3),
            (_, Part::Vertex(vertex)) => layers(vertex as usize, 0, 1, 1, 3),
            (_, Part::Tip(vertex)) => layers(vertex as usize, 0, 0, 1, 3),
            (_, Part::MinxFace(face)) => layers(face as usize, 0, 0, 1, 5),
            (_, Part::MinxBlock(block)) => layers(block.poles()[0] as usize, 1, 1, -1, 5),
            (_, Part::Rotation(_)) => layers(MinxFace::U as usize, 0, 1, 1, 5),
            (_, part) => unreachable!("a {puzzle} has no {part:?}"),
        }
    }
}

impl Geometry {
    pub fn of(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Cube(size) => cube(usize::from(size)),
            Puzzle::Skewb => skewb(),
            Puzzle::Pyraminx => pyraminx(),
            Puzzle::Megaminx => megaminx(),
            _ => unreachable!("a {puzzle} has no stickers"),
        }
    }
}

/// A point on a cube's face as it lies in the net, `depth` out from the core.
fn on_face(face: Face, right: f64, up: f64, depth: f64) -> Vector {
    match face {
        Face::U => Vector(right, depth, -up),
        Face::R => Vector(depth, up, -right),
        Face::F => Vector(right, up, depth),
        Face::D => Vector(right, -depth, up),
        Face::L => Vector(-depth, up, right),
        Face::B => Vector(-right, up, -depth),
    }
}

fn normal(face: Face) -> Vector {
    on_face(face, 0.0, 0.0, 1.0)
}

/// A solid with a cube's faces, anchored by the stickers of the pieces at `anchors`.
fn cubic(stickers: Vec<Sticker>, spindles: Vec<Spindle>, anchors: &[Vector]) -> Geometry {
    let anchored = (0..stickers.len()).filter(|&index| anchors.contains(&stickers[index].piece));
    let anchors = anchored.map(|index| vec![index]).collect();
    Geometry {
        letters: b"URFDLB",
        normals: Face::ALL.map(normal).into(),
        stickers,
        spindles,
        anchors,
    }
}

fn cube(size: usize) -> Geometry {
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
            stickers.push(Sticker {
                face: face as usize,
                piece: on_face(face, right, -down, edge),
                kind,
            });
        }
    }
    let cuts: Vec<f64> = offsets().skip(1).map(|offset| 1.0 - offset).collect();
    let spindles = Axis::ALL.map(|axis| Spindle {
        direction: normal(axis.face()),
        order: 4,
        cuts: cuts.clone(),
    });
    let anchors: &[Vector] = match size % 2 {
        0 => &[Vector(-edge, -edge, -edge)],
        _ => &[normal(Face::U) * edge, normal(Face::F) * edge],
    };
    cubic(stickers, spindles.into(), anchors)
}

fn skewb() -> Geometry {
    let mut stickers = Vec::new();
    for face in Face::ALL {
        for (right, up) in [(-1.0, 1.0), (1.0, 1.0), (0.0, 0.0), (-1.0, -1.0), (1.0, -1.0)] {
            let kind = if right == 0.0 { PieceKind::Centre } else { PieceKind::Corner };
            stickers.push(Sticker {
                face: face as usize,
                piece: on_face(face, right, up, 1.0),
                kind,
            });
        }
    }
    let corner = |faces: [Face; 3]| normal(faces[0]) + normal(faces[1]) + normal(faces[2]);
    let turns = Vertex::ALL.map(|vertex| Spindle {
        direction: corner(vertex.skewb_corner()),
        order: 3,
        cuts: vec![0.0],
    });
    let rotations = Axis::ALL.map(|axis| Spindle {
        direction: normal(axis.face()),
        order: 4,
        cuts: Vec::new(),
    });
    let spindles = turns.into_iter().chain(rotations).collect();
    cubic(stickers, spindles, &[corner([Face::U, Face::F, Face::R])])
}

fn pyraminx() -> Geometry {
    use PieceKind::{Axial, Edge, Tip};
    let base = |turns: f64| Vector::on_sphere(-1.0 / 3.0, turns);
    let [u, l, r, b] = [Vector(0.0, 1.0, 0.0), base(-1.0 / 6.0), base(1.0 / 6.0), base(0.5)];
    // Each face by its top, bottom left and bottom right vertices.
    let faces = [[u, l, r], [u, r, b], [u, b, l], [b, r, l]];
    let mut stickers = Vec::new();
    for (face, [top, left, right]) in faces.into_iter().enumerate() {
        let [tip, axial] =
            [(Tip, 3.0), (Axial, 2.0)].map(|(kind, out)| move |at: Vector| (kind, at * out));
        let edge = |one: Vector, other: Vector| (Edge, one + other);
        let rows: [&[_]; 3] = [
            &[tip(top)],
            &[edge(top, left), axial(top), edge(top, right)],
            &[tip(left), axial(left), edge(left, right), axial(right), tip(right)],
        ];
        stickers.extend(rows.concat().into_iter().map(|(kind, piece)| Sticker {
            face,
            piece,
            kind,
        }));
    }
    let axial_at = |vertex: Vector| {
        (0..stickers.len()).filter(|&index| stickers[index].piece == vertex * 2.0).collect()
    };
    Geometry {
        letters: b"FRLD",
        normals: faces.map(|[top, left, right]| top + left + right).into(),
        spindles: [u, l, r, b]
            .map(|direction| Spindle { direction, order: 3, cuts: vec![2.5, 0.0] })
            .into(),
        anchors: vec![axial_at(u), axial_at(l)],
        stickers,
    }
}

fn megaminx() -> Geometry {
    let ring_height = 0.2_f64.sqrt();
    let normal = |face: MinxFace| match face as usize {
        0 => Vector(0.0, 1.0, 0.0),
        upper @ 1..=5 => Vector::on_sphere(ring_height, (upper as f64 - 1.0) / 5.0),
        lower @ 6..=10 => Vector::on_sphere(-ring_height, (lower as f64 - 5.5) / 5.0),
        _ => Vector(0.0, -1.0, 0.0),
    };
    // A piece sits at the sum of the normals of its faces.
    let mut stickers = Vec::new();
    for face in MinxFace::ALL {
        let mut add = |kind, piece| stickers.push(Sticker { face: face as usize, piece, kind });
        add(PieceKind::Centre, normal(face));
        let around = face.neighbours().map(normal);
        for side in 0..5 {
            add(PieceKind::Edge, normal(face) + around[side]);
            add(PieceKind::Corner, normal(face) + around[side] + around[(side + 1) % 5]);
        }
    }
    // Between a face's own centre, at 1, and the nearest piece that is not on the face.
    let cut = 0.5 + ring_height;
    Geometry {
        letters: b"abcdefghijkl",
        normals: MinxFace::ALL.map(normal).into(),
        stickers,
        spindles: MinxFace::ALL
            .map(|face| Spindle { direction: normal(face), order: 5, cuts: vec![cut] })
            .into(),
        anchors: [MinxFace::U, MinxFace::F].map(|face| vec![11 * face as usize]).into(),
    }
}

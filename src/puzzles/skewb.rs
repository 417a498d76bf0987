//! The Skewb: a cube that turns about its corners, held with the UFR corner towards you.

use super::cube::{self, normal, on_face};
use super::geometry::stickers_at;
use super::look::{Look, Paint, Point, TextNet, Tiling, Top};
use super::{
    Alphabet, Amounts, Definition, Geometry, GripTurn, Law, Lettering, PieceKind, Sticker, Turn,
    TurnAxis, Vector, grips,
};
use crate::model::Face::{self, B, D, F, L, R, U};
use crate::model::{Axis, Grip, GripKind, Move, Part};

/// The halves that the WCA calls `U L R B`.
pub const HALVES: [Grip; 4] = grips(0, GripKind::Face, 3);
/// The halves opposite those.
const OTHER_HALVES: [Grip; 4] = grips(4, GripKind::Face, 3);
/// In the order of [`Axis`].
pub const ROTATIONS: [Grip; 3] = grips(8, GripKind::Rotation, 4);

/// For each half, its corner, where that is, and its letter in the notation `rubikskewb`.
const CORNERS: [([Face; 3], &str, &str); 8] = [
    ([U, B, L], "top", "B"),
    ([D, F, L], "left", "l"),
    ([D, B, R], "right", "r"),
    ([D, B, L], "back", "b"),
    ([D, F, R], "DFR", "f"),
    ([U, B, R], "UBR", "R"),
    ([U, F, L], "UFL", "L"),
    ([U, F, R], "UFR", "F"),
];

pub(super) fn definition() -> Definition {
    let mut alphabet = Alphabet {
        summary: "WCA Skewb moves are U L R B and x y z",
        rule_of_2025: "12h2 and 12h3 have R U L B, each plain or with '",
        rule_of_layout: "12h has only moves, with spaces between them",
        ..Alphabet::default()
    };
    for (grip, letter) in HALVES.into_iter().zip(["U", "L", "R", "B"]) {
        alphabet.add(letter, &[Move::grip(grip, 1)]).only_in(Lettering::Official).official();
    }
    let mut grip_turns = Vec::new();
    for (grip, (_, place, letter)) in HALVES.into_iter().chain(OTHER_HALVES).zip(CORNERS) {
        let step = Turn::step(grip.index(), 0..=0);
        grip_turns.push(GripTurn::new(grip, step, format!("half at the {place} corner")));
        alphabet.add(letter, &[Move::grip(grip, 1)]).only_in(Lettering::Rubikskewb);
    }
    for (grip, (letter, side)) in
        ROTATIONS.into_iter().zip([("y", "top"), ("x", "right"), ("z", "front")])
    {
        let step = Turn::step(grip.index(), 0..=0);
        grip_turns.push(GripTurn::new(grip, step, format!("whole puzzle, from the {side}")));
        alphabet.add(letter, &[Move::grip(grip, 1)]);
    }
    add_link_words(&mut alphabet);
    Definition {
        faces: cube::FACES,
        letters: cube::LETTERS,
        ranking: cube::RANKING.map(|face| face as usize).into(),
        geometry: geometry(),
        look: Box::new(SkewbLook),
        grips: grip_turns,
        alphabet,
        top: Part::Grip(HALVES[0]),
        laws: vec![Law::EvenOrder(PieceKind::Centre), Law::Listed(PieceKind::Corner)],
    }
}

/// cubing.js has a name for every half, and with a `v` for the whole puzzle turned like it.
fn add_link_words(alphabet: &mut Alphabet) {
    let names = ["U", "L", "R", "B", "D", "UR", "UL", "F"];
    for ((name, grip), (faces, ..)) in
        names.into_iter().zip(HALVES.into_iter().chain(OTHER_HALVES)).zip(CORNERS)
    {
        if OTHER_HALVES.contains(&grip) {
            alphabet
                .add(name, &[Move::grip(grip, 1)])
                .only_in(Lettering::CubingJs)
                .yields_to_names();
        }
        let [one, other, third] = faces;
        let is_clockwise = normal(one).cross(normal(other)).dot(normal(third)) < 0.0;
        let rotation = |face: Face| {
            let axis = face.axis();
            Move::grip(ROTATIONS[axis as usize], if axis.face() == face { 1 } else { -1 })
        };
        let whole = if is_clockwise { [other, one] } else { [one, other] }.map(rotation);
        let word = alphabet.add(format!("{name}v"), &whole).amounts(Amounts::Repeat);
        word.only_in(Lettering::CubingJs).yields_to_names();
    }
}

fn corner([one, other, third]: [Face; 3]) -> Vector {
    normal(one) + normal(other) + normal(third)
}

fn geometry() -> Geometry {
    let mut stickers = Vec::new();
    for face in Face::ALL {
        for (right, up) in [(-1.0, 1.0), (1.0, 1.0), (0.0, 0.0), (-1.0, -1.0), (1.0, -1.0)] {
            let kind = if right == 0.0 { PieceKind::Centre } else { PieceKind::Corner };
            let piece = on_face(face, right, up, 1.0);
            stickers.push(Sticker { face: face as usize, piece, kind });
        }
    }
    let halves =
        CORNERS.map(|(faces, ..)| TurnAxis { direction: corner(faces), order: 3, cuts: vec![0.0] });
    let rotations = Axis::ALL.map(|axis| TurnAxis {
        direction: normal(axis.face()),
        order: 4,
        cuts: Vec::new(),
    });
    Geometry {
        normals: Face::ALL.map(normal).into(),
        axes: halves.into_iter().chain(rotations).collect(),
        anchors: stickers_at(&stickers, corner([U, F, R])).map(|at| vec![at]).collect(),
        mirror: normal(R) + normal(B),
        stickers,
    }
}

const EDGE: f64 = 3.0;

struct SkewbLook;

impl Look for SkewbLook {
    fn paints(&self) -> &'static [Paint] {
        &cube::PAINTS
    }

    fn tiling(&self) -> Tiling {
        let stickers: [&[(f64, f64)]; 5] = [
            &[(0.0, 0.0), (0.5, 0.0), (0.0, 0.5)],
            &[(1.0, 0.0), (1.0, 0.5), (0.5, 0.0)],
            &[(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5)],
            &[(0.0, 1.0), (0.0, 0.5), (0.5, 1.0)],
            &[(1.0, 1.0), (0.5, 1.0), (1.0, 0.5)],
        ];
        let polygon =
            |corners: &[(f64, f64)]| corners.iter().map(|&(x, y)| Point::new(x, y)).collect();
        Tiling::square(stickers.map(polygon).into())
    }

    /// Seen from the UFR corner, with the three hidden faces folded out.
    fn net(&self) -> Vec<[Point; 3]> {
        // The three edges that leave UFR, which is at the origin.
        let [back, down, left] = [1.0, 3.0, 5.0].map(|sixths| Point::polar(EDGE, sixths / 6.0));
        let (front, right) = (back * -1.0, left * -1.0);
        let corners = |face| {
            let (top_left, along_row, along_column) = match face {
                U => (left + back, right, front),
                L => (left * 2.0, right, down),
                F => (left, right, down),
                R => (Point::ORIGIN, back, down),
                B => (back, back, down),
                D => (left + down, right, down),
            };
            [top_left, top_left + along_row, top_left + along_column]
        };
        Face::ALL.map(corners).into()
    }

    fn solid(&self) -> Vec<[Vector; 3]> {
        cube::solid(EDGE)
    }

    fn eye(&self) -> Vector {
        Vector::on_sphere(0.52, 0.125)
    }

    fn top(&self) -> Top {
        Top::Spread(3)
    }

    /// The cross of a cube, each face like the five on a die.
    fn text_net(&self, _: usize) -> TextNet {
        let mut net = TextNet { width: 2, ..TextNet::default() };
        for (down, across) in cube::CROSS {
            let (top, left, centre) = (down * 5 + 1, across * 10, net.stickers.len() + 2);
            net.names.push((top - 1, left + 1));
            let spots = (0..9).map(|cell| (top + cell / 3, left + cell % 3 * 2));
            net.stickers.extend(spots.clone().step_by(2));
            // The centre reaches to the middle of each side.
            net.fillers.extend(spots.skip(1).step_by(2).map(|spot| (centre, spot)));
        }
        net
    }
}

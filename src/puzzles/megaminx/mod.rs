//! The Megaminx: a dodecahedron that turns about its faces.

mod look;

use MinxFace::{B, BL, BR, D, DL, DR, F, FL, FR, L, R, U};
use look::MegaminxLook;

use super::geometry::stickers_at;
use super::{
    Alphabet, Amounts, Definition, Geometry, Handle, Law, PieceKind, Shift, Spindle, Sticker, Turn,
    Vector, grips,
};
use crate::model::{Grip, GripKind, Move, Part};

const FACES: [Grip; 12] = grips(0, GripKind::Face, 5);
/// The two big turns of a scramble, `R++` and `D++`.
pub const BLOCKS: [Grip; 2] = grips(12, GripKind::Block, 5);
/// `y` and `x`.
const ROTATIONS: [Grip; 2] = grips(14, GripKind::Rotation, 5);

const NAMES: &[&str] = &["U", "F", "R", "BR", "BL", "L", "FR", "DR", "B", "DL", "FL", "D"];

/// A face, in the order of the state string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MinxFace {
    U,
    F,
    R,
    BR,
    BL,
    L,
    FR,
    DR,
    B,
    DL,
    FL,
    D,
}

impl MinxFace {
    pub const ALL: [Self; 12] = [U, F, R, BR, BL, L, FR, DR, B, DL, FL, D];

    pub const fn turned(self, amount: i32) -> Move {
        Move::grip(FACES[self as usize], amount)
    }

    /// The five adjacent faces, clockwise from the one that comes first in [`Self::ALL`].
    pub const fn neighbours(self) -> [Self; 5] {
        match self {
            U => [F, L, BL, BR, R],
            F => [U, R, FR, FL, L],
            R => [U, BR, DR, FR, F],
            BR => [U, BL, B, DR, R],
            BL => [U, L, DL, B, BR],
            L => [U, F, FL, DL, BL],
            FR => [F, R, DR, D, FL],
            DR => [R, BR, B, D, FR],
            B => [BR, BL, DL, D, DR],
            DL => [BL, L, FL, D, B],
            FL => [F, FR, D, DL, L],
            D => [FR, DR, B, DL, FL],
        }
    }
}

pub(super) fn definition() -> Definition {
    use PieceKind::{Centre, Corner, Edge};
    let mut handles: Vec<Handle> = (FACES.into_iter().zip(NAMES))
        .map(|(grip, name)| {
            Handle::new(grip, Turn::step(grip.index(), 0..=0), format!("{name} face"))
        })
        .collect();
    for (grip, still) in BLOCKS.into_iter().zip([L, U]) {
        // It turns clockwise as seen from the far side.
        let step = Turn { steps: 4, ..Turn::step(still as usize, 1..=1) };
        handles.push(Handle::new(
            grip,
            step,
            format!("all but the {} face", NAMES[still as usize]),
        ));
    }
    for (grip, (face, side)) in ROTATIONS.into_iter().zip([(U, "top"), (R, "right")]) {
        let step = Turn::step(face as usize, 0..=1);
        handles.push(Handle::new(grip, step, format!("whole puzzle, from the {side}")));
    }
    Definition {
        faces: NAMES,
        letters: b"abcdefghijkl",
        ranking: [U, D, F, R, BR, BL, L, FR, DR, B, DL, FL].map(|face| face as usize).into(),
        geometry: geometry(),
        look: Box::new(MegaminxLook),
        grips: handles,
        alphabet: alphabet(),
        top: Part::Grip(FACES[U as usize]),
        laws: vec![
            Law::Core(Centre),
            Law::WholeTwists(Corner),
            Law::WholeTwists(Edge),
            Law::EvenOrder(Corner),
            Law::EvenOrder(Edge),
        ],
    }
}

fn alphabet() -> Alphabet {
    let mut alphabet = Alphabet {
        summary: "Megaminx moves are R++, D-, x, y and the faces U F R BR BL L FR DR B DL FL D",
        rule_of_2010: Some("12d has U, U', and R and D with +, -, ++ or --"),
        rule_of_2025: "12d1 has only U and U', and 12d2 R++ R-- D++ D--",
        rule_of_layout: "12d has only moves, with spaces between them",
        has_overlapping_names: true,
        ..Alphabet::default()
    };
    for (face, name) in MinxFace::ALL.into_iter().zip(NAMES) {
        let word = alphabet.add(*name, &[face.turned(1)]).any_case(name.len() > 1);
        // Sheets that call the two faces behind DBR and DBL give these names to those in front.
        match face {
            U => word.clauses(&["12d1a", "12d1b"]).official(),
            DR => word.shift(Shift::Means(FR.turned(1))),
            DL => word.shift(Shift::Means(FL.turned(1))),
            _ => word,
        };
    }
    for (name, face) in [("DFR", FR), ("DFL", FL), ("DBR", DR), ("DBL", DL)] {
        let shift = if name.contains('B') { Shift::Reveals } else { Shift::Same };
        alphabet.add(name, &[face.turned(1)]).any_case(true).shift(shift).yields_to_names();
    }
    let signs: [(_, _, &[_]); 4] = [
        ("+", 1, &["12d2a"]),
        ("-", -1, &["12d2b"]),
        ("++", 2, &["12d2c"]),
        ("--", -2, &["12d2d"]),
    ];
    for (grip, letter) in BLOCKS.into_iter().zip(["R", "D"]) {
        for (signs, steps, clause) in signs {
            let word = alphabet.add([letter, signs].concat(), &[Move::grip(grip, steps)]);
            word.amounts(Amounts::Refused).clauses(clause).is_official = signs.len() == 2;
        }
    }
    alphabet.add("y", &[Move::grip(ROTATIONS[0], 1)]);
    alphabet.add("x", &[Move::grip(ROTATIONS[1], 1)]).yields_to_names();
    // So cubing.js, and therefore a link, spells them.
    for (text, grip) in ["Uv", "Rv"].into_iter().zip(ROTATIONS) {
        alphabet.add(text, &[Move::grip(grip, 1)]).yields_to_names();
    }
    alphabet
}

/// How high the centres of the upper ring of faces are, if that of U is at 1.
fn ring_height() -> f64 {
    0.2_f64.sqrt()
}

fn normal(face: MinxFace) -> Vector {
    match face as usize {
        0 => Vector(0.0, 1.0, 0.0),
        upper @ 1..=5 => Vector::on_sphere(ring_height(), (upper as f64 - 1.0) / 5.0),
        lower @ 6..=10 => Vector::on_sphere(-ring_height(), (lower as f64 - 5.5) / 5.0),
        _ => Vector(0.0, -1.0, 0.0),
    }
}

fn geometry() -> Geometry {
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
    let cut = 0.5 + ring_height();
    let anchors = [U, F].map(|face| stickers_at(&stickers, normal(face)).collect());
    Geometry {
        normals: MinxFace::ALL.map(normal).into(),
        stickers,
        spindles: MinxFace::ALL
            .map(|face| Spindle { direction: normal(face), order: 5, cuts: vec![cut] })
            .into(),
        anchors: anchors.into(),
        mirror: Vector(1.0, 0.0, 0.0),
    }
}

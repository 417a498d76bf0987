//! The Face-Turning Octahedron, held with a vertex towards you.

use std::f64::consts::FRAC_1_SQRT_2;

use FtoFace::{B, BL, BR, D, F, L, R, U};

use super::geometry::stickers_at;
use super::look::{Ink, Look, Paint, Point, TextNet, Tiling, Top, triangle_rows};
use super::{
    Alphabet, Amounts, Braces, Definition, Geometry, GripTurn, Law, PieceKind, Shift, Sticker,
    Turn, TurnAxis, Vector,
};
use crate::model::{Grip, GripKind, Move};

const NAMES: &[&str] = &["U", "R", "F", "L", "B", "BL", "D", "BR"];

/// What can be turned about each face.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Face,
    Wide,
    Slice,
    Whole,
}

impl Depth {
    const ALL: [Self; 4] = [Self::Face, Self::Wide, Self::Slice, Self::Whole];

    const fn kind(self) -> GripKind {
        match self {
            Self::Face => GripKind::Face,
            Self::Wide => GripKind::Wide,
            Self::Slice => GripKind::Inner,
            Self::Whole => GripKind::Rotation,
        }
    }
}

/// `T`, about the vertex in front.
const QUARTER_TURN: Grip = Grip::new(NAMES.len() * Depth::ALL.len(), GripKind::Rotation, 4);

/// A face, in the order of the state string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FtoFace {
    U,
    R,
    F,
    L,
    B,
    BL,
    D,
    BR,
}

impl FtoFace {
    pub const ALL: [Self; 8] = [U, R, F, L, B, BL, D, BR];

    pub const fn turned(self, amount: i32) -> Move {
        Move::grip(self.grip(Depth::Face), amount)
    }

    const fn grip(self, depth: Depth) -> Grip {
        Grip::new(self as usize * Depth::ALL.len() + depth as usize, depth.kind(), 3)
    }

    /// The face that this one's name stands for with an edge in front.
    fn in_edge_grip(self) -> Self {
        match self {
            U => B,
            F => U,
            D => F,
            B => D,
            R | L | BL | BR => self,
        }
    }
}

pub(super) fn definition() -> Definition {
    let mut grip_turns = Vec::new();
    for (face, name) in FtoFace::ALL.into_iter().zip(NAMES) {
        for depth in Depth::ALL {
            let (layers, description) = match depth {
                Depth::Face => (0..=0, format!("{name} face")),
                Depth::Wide => (0..=1, format!("two layers at the {name} face")),
                Depth::Slice => (1..=1, format!("middle layer, from the {name} face")),
                Depth::Whole => (0..=2, format!("whole puzzle, from the {name} face")),
            };
            let step = Turn::step(face as usize, layers);
            grip_turns.push(GripTurn::new(face.grip(depth), step, description));
        }
    }
    let step = Turn::step(NAMES.len(), 0..=0);
    grip_turns.push(GripTurn::new(QUARTER_TURN, step, "whole puzzle, from the front vertex"));
    Definition {
        faces: NAMES,
        letters: b"URFLBlDr",
        // Turns keep a sticker on faces of its own kind, and every edge and corner has the first.
        ranking: [U, F, BL, BR, R, L, B, D].map(|face| face as usize).into(),
        geometry: geometry(),
        look: Box::new(FtoLook),
        grips: grip_turns,
        alphabet: alphabet(),
        top: U.turned(1).part,
        laws: vec![Law::Listed(PieceKind::Corner), Law::EvenOrder(PieceKind::Edge)],
    }
}

fn alphabet() -> Alphabet {
    let mut alphabet = Alphabet {
        summary: "FTO moves are the faces U R F L B BL D BR, each also as Rw, Rs or Ro, and T, S, H \
                  and braces such as {U,R}",
        rule_of_2025: "scrambles have U R F L B BL D BR, each plain or with '",
        rule_of_layout: "scrambles have only moves, with spaces between them",
        braces: Some(Braces {
            vertex_grip: [U as usize, F as usize],
            edge_grip: [B as usize, U as usize],
            shifted_faces: FtoFace::ALL.map(|face| face.in_edge_grip() as usize).into(),
        }),
        ..Alphabet::default()
    };
    for (face, name) in FtoFace::ALL.into_iter().zip(NAMES) {
        let spellings = [
            (name.to_string(), Depth::Face),
            (format!("{name}w"), Depth::Wide),
            (format!("{name}s"), Depth::Slice),
            (format!("{name}o"), Depth::Whole),
            // So cubing.js, and therefore a link, spells them.
            (name.to_lowercase(), Depth::Wide),
            (format!("2{name}"), Depth::Slice),
            (format!("{name}v"), Depth::Whole),
        ];
        for (text, depth) in spellings {
            let word = alphabet.add(text, &[Move::grip(face.grip(depth), 1)]);
            word.is_official = depth == Depth::Face;
            if face.in_edge_grip() != face {
                word.shift(Shift::Means(Move::grip(face.in_edge_grip().grip(depth), 1)));
            }
        }
    }
    alphabet.add("T", &[Move::grip(QUARTER_TURN, 1)]).shift(Shift::Undefined);
    let sledge = [R.turned(-1), L.turned(1), R.turned(1), L.turned(-1)];
    let hedge = [R.turned(1), B.turned(-1), R.turned(-1), B.turned(1)];
    alphabet.add("S", &sledge).amounts(Amounts::Repeat);
    alphabet.add("H", &hedge).amounts(Amounts::Repeat);
    for (text, name) in [("Bl", "BL"), ("bL", "BL"), ("Br", "BR"), ("bR", "BR")] {
        alphabet.add(text, &[]).shift(Shift::Mistypes(name));
    }
    alphabet
}

/// Each face by its top, bottom left and bottom right vertices, as seen from outside.
fn faces() -> [[Vector; 3]; 8] {
    let front = Vector(0.0, 0.0, 1.0);
    let [right, left] = [1.0, -1.0].map(|side| Vector(side, 1.0, 0.0) * FRAC_1_SQRT_2);
    let [back, low_left, low_right] = [front, right, left].map(|vertex| vertex * -1.0);
    [
        [front, right, left],
        [front, low_right, right],
        [front, low_left, low_right],
        [front, left, low_left],
        [back, left, right],
        [back, low_left, left],
        [back, low_right, low_left],
        [back, right, low_right],
    ]
}

fn geometry() -> Geometry {
    use PieceKind::{Centre, Corner, Edge};
    let faces = faces();
    let [front, back] = [F, B].map(|face| faces[face as usize][0]);
    // How far each sticker's piece lies towards the three vertices of its face.
    let weights = [
        (Corner, [9, 0, 0]),
        (Edge, [4, 4, 0]),
        (Centre, [5, 2, 2]),
        (Edge, [4, 0, 4]),
        (Corner, [0, 9, 0]),
        (Centre, [2, 5, 2]),
        (Edge, [0, 4, 4]),
        (Centre, [2, 2, 5]),
        (Corner, [0, 0, 9]),
    ];
    let mut stickers = Vec::new();
    for (face, [top, left, right]) in faces.into_iter().enumerate() {
        for (kind, weights) in weights {
            let [a, b, c] = weights.map(f64::from);
            stickers.push(Sticker { face, piece: top * a + left * b + right * c, kind });
        }
    }
    let normals = faces.map(|[top, left, right]| top + left + right);
    let about_faces =
        normals.map(|direction| TurnAxis { direction, order: 3, cuts: vec![3.0, -3.0] });
    let about_front = TurnAxis { direction: front, order: 4, cuts: Vec::new() };
    Geometry {
        normals: normals.into(),
        axes: about_faces.into_iter().chain([about_front]).collect(),
        anchors: stickers_at(&stickers, back * 9.0).map(|at| vec![at]).collect(),
        mirror: Vector(1.0, 0.0, 0.0),
        stickers,
    }
}

const PAINTS: [Paint; 8] = [
    Paint::new(Ink::WHITE, "W"),
    Paint::new(Ink::RED, "R"),
    Paint::new(Ink::GREEN, "G"),
    Paint::new(Ink::new(0x7c029e, 92), "P"),
    Paint::new(Ink::BLUE, "B"),
    Paint::new(Ink::new(0xff8000, 208), "O"),
    Paint::new(Ink::YELLOW, "Y"),
    Paint::new(Ink::new(0x808080, 246), "Gy"),
];

const EDGE: f64 = 5.0;

/// Unfolded, it is two squares: the view from the front, and that from behind. Each holds four
/// faces, clockwise from the top, with their first corners in the middle.
struct FtoLook;

impl Look for FtoLook {
    fn paints(&self) -> &'static [Paint] {
        &PAINTS
    }

    fn tiling(&self) -> Tiling {
        Tiling::triangles()
    }

    fn net(&self) -> Vec<[Point; 3]> {
        let corners = |face: FtoFace| {
            let middle = Point::new((face as usize / 4) as f64 * EDGE * 1.04, 0.0);
            let corner = |turns| {
                middle + Point::polar(EDGE * FRAC_1_SQRT_2, face as u8 as f64 / 4.0 + turns)
            };
            [middle, corner(0.125), corner(-0.125)]
        };
        FtoFace::ALL.map(corners).into()
    }

    fn solid(&self) -> Vec<[Vector; 3]> {
        faces().map(|face| face.map(|vertex| vertex * (EDGE * FRAC_1_SQRT_2))).into()
    }

    fn eye(&self) -> Vector {
        Vector::on_sphere(0.15, 0.025)
    }

    fn top(&self) -> Top {
        Top::Spread(2)
    }

    fn text_net(&self, _: usize) -> TextNet {
        const WIDTH: isize = 3;
        // Rows and columns from the middle of a square.
        const NAME_SPOTS: [(isize, isize); 4] = [(-4, -1), (0, 13), (4, -1), (0, -14)];
        let mut net = TextNet { width: WIDTH as usize, ..TextNet::default() };
        for face in 0..NAMES.len() {
            let (square, quarters) = (face as isize / 4, face % 4);
            let spot = |(down, across): (isize, isize)| {
                ((4 + down) as usize, (14 + 34 * square + across) as usize)
            };
            net.names.push(spot(NAME_SPOTS[quarters]));
            net.stickers.extend(triangle_rows().map(|(row, place)| {
                let on_top = (-1 - row as isize, row as isize - place as isize);
                let (down, across) =
                    (0..quarters).fold(on_top, |(down, across), _| (across, -down));
                spot((down, across * WIDTH))
            }));
        }
        net
    }
}

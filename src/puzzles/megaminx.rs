//! The Megaminx: a dodecahedron that turns about its faces.

use MinxFace::{B, BL, BR, D, DL, DR, F, FL, FR, L, R, U};

use super::geometry::stickers_at;
use super::look::{Ink, Look, Paint, Point, TextNet, Tiling, Top};
use super::{
    Alphabet, Amounts, Definition, Geometry, GripTurn, Law, PieceKind, Shift, Sticker, Turn,
    TurnAxis, Vector, grips,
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
    let mut grip_turns: Vec<GripTurn> = (FACES.into_iter().zip(NAMES))
        .map(|(grip, name)| {
            GripTurn::new(grip, Turn::step(grip.index(), 0..=0), format!("{name} face"))
        })
        .collect();
    for (grip, still) in BLOCKS.into_iter().zip([L, U]) {
        // It turns clockwise as seen from the far side.
        let step = Turn { steps: 4, ..Turn::step(still as usize, 1..=1) };
        grip_turns.push(GripTurn::new(
            grip,
            step,
            format!("all but the {} face", NAMES[still as usize]),
        ));
    }
    for (grip, (face, side)) in ROTATIONS.into_iter().zip([(U, "top"), (R, "right")]) {
        let step = Turn::step(face as usize, 0..=1);
        grip_turns.push(GripTurn::new(grip, step, format!("whole puzzle, from the {side}")));
    }
    Definition {
        faces: NAMES,
        letters: b"abcdefghijkl",
        ranking: [U, D, F, R, BR, BL, L, FR, DR, B, DL, FL].map(|face| face as usize).into(),
        geometry: geometry(),
        look: Box::new(MegaminxLook),
        grips: grip_turns,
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
        axes: MinxFace::ALL
            .map(|face| TurnAxis { direction: normal(face), order: 5, cuts: vec![cut] })
            .into(),
        anchors: anchors.into(),
        mirror: Vector(1.0, 0.0, 0.0),
    }
}

// The second letter of a colour is lowercase, so that none reads as the name of a face.
const PAINTS: [Paint; 12] = [
    Paint::new(Ink::WHITE, "Wh"),
    Paint::new(Ink::new(0x08802c, 22), "Dg"),
    Paint::new(Ink::RED, "Re"),
    Paint::new(Ink::DARK_BLUE, "Db"),
    Paint::new(Ink::YELLOW, "Ye"),
    Paint::new(Ink::new(0x8a24e0, 92), "Pu"),
    Paint::new(Ink::new(0xfff6b8, 229), "Cr"),
    Paint::new(Ink::new(0xff9ee0, 218), "Pk"),
    Paint::new(Ink::new(0x7ce61e, 118), "Lg"),
    Paint::new(Ink::ORANGE, "Or"),
    Paint::new(Ink::LIGHT_BLUE, "Lb"),
    Paint::new(Ink::GREY, "Gy"),
];

/// From the centre of a face to a corner.
const RADIUS: f64 = 2.0;
/// A pentagon's diagonal, as a multiple of its side.
const GOLDEN: f64 = 1.618_033_988_749_895;

/// Where a face lies when the puzzle is unfolded into two halves, round U and round D.
#[derive(Clone, Copy)]
struct NetFace {
    /// With U at the origin, and adjacent centres 1 apart.
    centre: Point,
    /// The direction of its first neighbour, in tenths of a turn clockwise from straight up.
    heading: usize,
}

impl MinxFace {
    fn is_round_u(self) -> bool {
        self == U || self.neighbours().contains(&U)
    }

    fn net_face(self) -> NetFace {
        let hinge = match self {
            U => return NetFace { centre: Point::ORIGIN, heading: 5 },
            DR => R,
            D => DR,
            _ if self.is_round_u() => U,
            _ => D,
        };
        let parent = hinge.net_face();
        let outwards = parent.heading + hinge.tenths_to(self);
        NetFace {
            centre: parent.centre + Point::polar(1.0, outwards as f64 / 10.0),
            heading: (outwards + 15 - self.tenths_to(hinge)) % 10,
        }
    }

    /// The angle clockwise from the first neighbour to `neighbour`.
    fn tenths_to(self, neighbour: Self) -> usize {
        let side = self.neighbours().iter().position(|&other| other == neighbour);
        2 * side.expect("hinged faces are adjacent")
    }
}

/// Side `n` of a face, which it shares with neighbour `n`, runs from corner `n` to the next.
struct MegaminxLook;

/// The corners by which the tiling is placed.
const CORNERS: [usize; 3] = [0, 1, 4];

impl Look for MegaminxLook {
    fn paints(&self) -> &'static [Paint] {
        &PAINTS
    }

    fn tiling(&self) -> Tiling {
        /// How much of a side each corner sticker takes.
        const SHARE: f64 = 0.38;
        let outline = [(0.0, 0.0), (1.0, 0.0), (GOLDEN, 1.0), (1.0, GOLDEN), (0.0, 1.0)];
        let outline = outline.map(|(x, y)| Point::new(x, y));
        let corner = |n: usize| outline[n % 5];
        let after = |n: usize| corner(n).towards(corner(n + 1), SHARE);
        let before = |n: usize| corner(n).towards(corner(n + 4), SHARE);
        // The cuts are parallel to the sides, so a corner sticker is a rhombus.
        let inner = |n: usize| after(n) + before(n) - corner(n);
        let mut stickers = vec![(0..5).map(inner).collect()];
        for (side, next) in (0..5).zip(1..) {
            stickers.push(vec![after(side), before(next), inner(next), inner(side)]);
            stickers.push(vec![before(next), corner(next), after(next), inner(next)]);
        }
        Tiling { outline: outline.into(), stickers }
    }

    fn net(&self) -> Vec<[Point; 3]> {
        let corner = |NetFace { centre, heading }, n: usize| {
            let tenths = (heading + 2 * n) as f64 - 1.0;
            centre * (RADIUS * GOLDEN) + Point::polar(RADIUS, tenths / 10.0)
        };
        MinxFace::ALL.map(|face| CORNERS.map(|n| corner(face.net_face(), n))).into()
    }

    fn solid(&self) -> Vec<[Vector; 3]> {
        let corner = |face: MinxFace, n: usize| {
            let around = face.neighbours().map(normal);
            let towards = normal(face) + around[n] + around[(n + 4) % 5];
            towards * (RADIUS * GOLDEN * GOLDEN / 2.0 / towards.dot(normal(face)))
        };
        MinxFace::ALL.map(|face| CORNERS.map(|n| corner(face, n))).into()
    }

    fn eye(&self) -> Vector {
        Vector::on_sphere(0.66, 0.1)
    }

    fn top(&self) -> Top {
        Top::FaceAndRim
    }

    fn text_net(&self, _: usize) -> TextNet {
        // Rows and columns from the centre of a face that points up, clockwise from its top.
        #[rustfmt::skip]
        const RIM: [(isize, isize); 10] =
            [(-2, 0), (-1, 3), (0, 4), (1, 4), (2, 3), (2, 0), (2, -3), (1, -4), (0, -4), (-1, -3)];
        const CENTRE_OF_U: Point = Point::new(17.0, 9.0);
        const BETWEEN_HALVES: usize = 4;
        let mut net = TextNet { width: 2, ..TextNet::default() };
        for face in MinxFace::ALL {
            let NetFace { centre, heading } = face.net_face();
            let centre = CENTRE_OF_U + centre.stretched(13.7, 7.0);
            let gap = if face.is_round_u() { 0 } else { BETWEEN_HALVES };
            let (row, column) = (centre.y.round() as usize, centre.x.round() as usize + gap);
            net.names.push((row - 3, column - 1));
            // A face with an edge straight up is the other kind, turned half way round.
            let (first, sign) = if heading % 2 == 0 { (heading + 5, -1) } else { (heading, 1) };
            let rim = RIM.into_iter().cycle().skip(first).take(RIM.len());
            net.stickers.extend([(0, 0)].into_iter().chain(rim).map(|(down, across)| {
                (
                    row.saturating_add_signed(sign * down),
                    column.saturating_add_signed(sign * across),
                )
            }));
        }
        net
    }
}

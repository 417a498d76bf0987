//! The Pyraminx: a tetrahedron that turns about its vertices U, L, R and B.

use super::geometry::stickers_at;
use super::look::{Ink, Look, Paint, Point, TextNet, Tiling, Top};
use super::{
    Alphabet, Amounts, Definition, Geometry, GripTurn, Law, PieceKind, Sticker, Turn, TurnAxis,
    Vector, grips,
};
use crate::model::{Grip, GripKind, Move, Part};

/// Two layers at each vertex.
pub const LAYERS: [Grip; 4] = grips(0, GripKind::Face, 3);
pub const TIPS: [Grip; 4] = grips(4, GripKind::Tip, 3);
pub const ROTATIONS: [Grip; 4] = grips(8, GripKind::Rotation, 3);

pub(super) fn definition() -> Definition {
    use PieceKind::{Axial, Edge, Tip};
    let mut grip_turns = Vec::new();
    let vertices = || ["top", "left", "right", "back"].into_iter().enumerate();
    for (grips, layers) in [(LAYERS, 0..=1), (TIPS, 0..=0), (ROTATIONS, 0..=2)] {
        for (grip, (vertex, place)) in grips.into_iter().zip(vertices()) {
            let description = match grip.kind {
                GripKind::Tip => format!("{place} tip"),
                GripKind::Rotation => format!("whole puzzle, from the {place}"),
                _ => format!("two layers at the {place}"),
            };
            grip_turns.push(GripTurn::new(grip, Turn::step(vertex, layers.clone()), description));
        }
    }
    Definition {
        faces: &["F", "R", "L", "D"],
        letters: b"FRLD",
        // D comes first.
        ranking: vec![3, 0, 1, 2],
        geometry: geometry(),
        look: Box::new(PyraminxLook),
        grips: grip_turns,
        alphabet: alphabet(),
        top: Part::Grip(LAYERS[0]),
        laws: vec![
            Law::Core(Axial),
            Law::WholeTwists(Edge),
            Law::EvenOrder(Edge),
            Law::Attached(Tip),
        ],
    }
}

fn alphabet() -> Alphabet {
    const RULE: &str = "12e2 and 12e3 have U L R B u l r b, each plain or with '";
    let mut alphabet = Alphabet {
        summary: "Pyraminx moves are U L R B, the tips u l r b, the rotations y z oU oL oR oB, \
                  and S, H and d",
        rule_of_2010: Some(RULE),
        rule_of_2025: RULE,
        rule_of_layout: "12e has only moves, with spaces between them",
        ..Alphabet::default()
    };
    let ([u, l, r, _], [y, _, _, back]) = (LAYERS, ROTATIONS);
    alphabet.add("y", &[Move::grip(y, 1)]);
    for (vertex, letter) in ["U", "L", "R", "B"].into_iter().enumerate() {
        for (text, grip) in
            [(letter.to_owned(), LAYERS[vertex]), (letter.to_lowercase(), TIPS[vertex])]
        {
            alphabet.add(text, &[Move::grip(grip, 1)]).clauses(&["12e2", "12e3"]).official();
        }
        // The second is how cubing.js, and so a link, spells it.
        for text in [format!("o{letter}"), format!("{letter}v")] {
            alphabet.add(text, &[Move::grip(ROTATIONS[vertex], 1)]).yields_to_names();
        }
    }
    alphabet.add("z", &[Move::grip(back, -1)]).yields_to_names();
    alphabet.add("d", &[Move::grip(u, 1), Move::grip(y, -1)]).yields_to_names();
    let sledge = [(r, -1), (l, 1), (r, 1), (l, -1)];
    let hedge = [(l, 1), (r, -1), (l, -1), (r, 1)];
    for (letter, trigger) in [("S", sledge), ("H", hedge)] {
        let moves = trigger.map(|(grip, amount)| Move::grip(grip, amount));
        alphabet.add(letter, &moves).amounts(Amounts::Repeat).yields_to_names();
    }
    alphabet
}

/// Each face by its top, bottom left and bottom right vertices, as seen from outside.
fn faces() -> [[Vector; 3]; 4] {
    let base = |turns: f64| Vector::on_sphere(-1.0 / 3.0, turns);
    let [u, l, r, b] = [Vector(0.0, 1.0, 0.0), base(-1.0 / 6.0), base(1.0 / 6.0), base(0.5)];
    [[u, l, r], [u, r, b], [u, b, l], [b, r, l]]
}

fn geometry() -> Geometry {
    use PieceKind::{Axial, Edge, Tip};
    let faces = faces();
    let [[u, l, r], [.., b], ..] = faces;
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
    Geometry {
        normals: faces.map(|[top, left, right]| top + left + right).into(),
        axes: [u, l, r, b]
            .map(|direction| TurnAxis { direction, order: 3, cuts: vec![2.5, 0.0] })
            .into(),
        anchors: [u, l].map(|vertex| stickers_at(&stickers, vertex * 2.0).collect()).into(),
        mirror: Vector(1.0, 0.0, 0.0),
        stickers,
    }
}

const PAINTS: [Paint; 4] = [
    Paint::new(Ink::GREEN, "G"),
    Paint::new(Ink::BLUE, "B"),
    Paint::new(Ink::RED, "R"),
    Paint::new(Ink::YELLOW, "Y"),
];

const EDGE: f64 = 5.4;

/// The faces, unfolded round F into one big triangle. A step is half a sticker across, or one row
/// of stickers down.
fn lattice() -> [[Point; 3]; 4] {
    let [u, l, r] = [Point::new(6.0, 0.0), Point::new(3.0, 3.0), Point::new(9.0, 3.0)];
    // Unfolding takes the back vertex to three places, each opposite a vertex of F.
    [[u, l, r], [u, r, u + r - l], [u, u + l - r, l], [l + r - u, r, l]]
}

struct PyraminxLook;

impl Look for PyraminxLook {
    fn paints(&self) -> &'static [Paint] {
        &PAINTS
    }

    fn tiling(&self) -> Tiling {
        Tiling::triangles()
    }

    fn net(&self) -> Vec<[Point; 3]> {
        let equilateral = |node: Point| node.stretched(1.0, 3.0_f64.sqrt()) * (EDGE / 6.0);
        lattice().map(|face| face.map(equilateral)).into()
    }

    fn solid(&self) -> Vec<[Vector; 3]> {
        let radius = EDGE * 0.375_f64.sqrt();
        faces().map(|face| face.map(|vertex| vertex * radius)).into()
    }

    fn eye(&self) -> Vector {
        Vector::on_sphere(0.3, 0.15)
    }

    fn top(&self) -> Top {
        Top::Slopes
    }

    fn text_net(&self, _: usize) -> TextNet {
        // The rows and columns by which each face moves, to leave room between them.
        const SHIFTS: [(usize, usize); 4] = [(1, 3), (1, 6), (1, 0), (3, 3)];
        let (mut net, tiling) = (TextNet { width: 2, ..TextNet::default() }, self.tiling());
        for (face, (down, across)) in lattice().into_iter().zip(SHIFTS) {
            let spot = |polygon: &Vec<Point>| {
                let Point { x, y } = Point::mean(&Tiling::placed(polygon, face));
                (y as usize + down, (x.round() as usize - 1) * 2 + across)
            };
            let top = face.into_iter().map(|corner| corner.y).fold(f64::MAX, f64::min);
            net.names.push((top as usize + down - 1, spot(&tiling.outline).1 - 1));
            net.stickers.extend(tiling.stickers.iter().map(spot));
        }
        net
    }
}

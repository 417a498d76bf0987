//! The one model of pieces: which stickers belong together, where moves can take them, and how
//! a piece is known by its colours.

use std::collections::HashMap;
use std::f64::consts::TAU;

use super::Engine;
use crate::model::{Axis, Face, Move, Ordered, Part};
use crate::puzzles::{Definition, PieceKind, Vector};

/// A place for a piece, and the piece that belongs there.
pub struct Piece {
    /// Clockwise, from the one on the face that ranks first. A wing cannot flip, so its two are
    /// instead in an order that no move changes.
    pub stickers: Vec<usize>,
    /// The face of each sticker.
    pub faces: Vec<usize>,
    /// Its faces in the order of their ranks: `UFR`, or with longer names `U-F-R`. The wings and
    /// centres of a big cube share theirs.
    pub name: String,
    /// Where it is in the solid.
    pub place: Vector,
}

/// The piece that is in some place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed {
    /// The place where it belongs, as an index into its orbit.
    pub home: usize,
    /// Which of this place's stickers is the piece's first one, counted clockwise.
    pub twist: usize,
}

/// Pieces that moves, rotations among them, can bring to each other's places.
pub struct Orbit {
    pub kind: PieceKind,
    /// In the order of their earliest stickers in the state string.
    pub pieces: Vec<Piece>,
    /// Whether some look the same, as the centres of a big cube do.
    pub has_twins: bool,
    /// The first piece that can show two faces' colours on a place's first two stickers.
    by_colours: Vec<Option<(u8, u8)>>,
    faces: usize,
}

impl Orbit {
    fn new(kind: PieceKind, pieces: Vec<Piece>, faces: usize) -> Self {
        let (mut by_colours, mut has_twins) = (vec![None; faces * faces], false);
        for (home, piece) in pieces.iter().enumerate() {
            let sides = piece.faces.len();
            for twist in 0..if kind == PieceKind::Wing { 1 } else { sides } {
                let shown = |side: usize| piece.faces[(side + sides - twist) % sides];
                let entry = &mut by_colours[shown(0) * faces + shown(1)];
                has_twins |= entry.is_some();
                entry.get_or_insert((home as u8, twist as u8));
            }
        }
        Self { kind, pieces, has_twins, by_colours, faces }
    }

    /// How many stickers each piece has.
    pub fn sides(&self) -> usize {
        self.pieces[0].stickers.len()
    }

    /// The piece at `place`, given the face that each position's sticker belongs on. Of twins it
    /// is the first. `None` if no piece has these colours, which no moves cause.
    pub fn identify(&self, place: usize, face_at: impl Fn(usize) -> usize) -> Option<Placed> {
        let here = &self.pieces[place].stickers;
        let second = here.get(1).unwrap_or(&here[0]);
        let (home, twist) = self.by_colours[face_at(here[0]) * self.faces + face_at(*second)]?;
        let placed = Placed { home: home.into(), twist: twist.into() };
        let faces = &self.pieces[placed.home].faces;
        let fits = |side: usize| {
            face_at(here[side]) == faces[(side + here.len() - placed.twist) % here.len()]
        };
        (2..here.len()).all(fits).then_some(placed)
    }
}

pub(super) fn find(engine: &Engine) -> Vec<Orbit> {
    let Definition { geometry, faces, .. } = engine.definition;
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut index = HashMap::new();
    for (at, sticker) in geometry.stickers.iter().enumerate() {
        let group = *index.entry(sticker.piece.rounded()).or_insert(groups.len());
        groups.resize(groups.len().max(group + 1), Vec::new());
        groups[group].push(at);
    }
    let mut moves = turns(engine);
    moves.extend(engine.holds().iter().filter_map(|hold| hold.moves.first()));
    let reach = sticker_orbits(engine, &moves);
    let mut orbits: Vec<(PieceKind, Vec<Piece>)> = Vec::new();
    let mut index = HashMap::new();
    for stickers in groups {
        let kind = geometry.stickers[stickers[0]].kind;
        let key = stickers.iter().map(|&at| reach[at]).min();
        let orbit = *index.entry(key).or_insert(orbits.len());
        orbits.resize_with(orbits.len().max(orbit + 1), || (kind, Vec::new()));
        orbits[orbit].1.push(piece(engine, stickers));
    }
    orbits.into_iter().map(|(kind, pieces)| Orbit::new(kind, pieces, faces.len())).collect()
}

/// Enough turns to reach every state, but for how the puzzle is held.
pub(super) fn turns(engine: &Engine) -> Vec<Move> {
    let Some(size) = engine.puzzle.layers() else {
        return engine.definition.turns().map(|grip| Move::grip(grip, 1)).collect();
    };
    let halves = Axis::ALL.map(|axis| [axis.face(), axis.face().opposite()]);
    let half = |face: Face| Move::new(Part::outer(face, size / 2), 1);
    let faces = Face::ALL.map(|face| Move::face(face, 1));
    faces.into_iter().chain(halves.into_iter().flatten().map(half)).collect()
}

/// For each sticker, the earliest position that `moves` can take it to.
pub(super) fn sticker_orbits(engine: &Engine, moves: &[Move]) -> Vec<usize> {
    let permutations: Vec<Vec<u32>> = moves.chunks(1).map(|turn| engine.sources(turn)).collect();
    let mut earliest = vec![usize::MAX; engine.solved.len()];
    for start in 0..earliest.len() {
        let mut unexplored = vec![start];
        while let Some(at) = unexplored.pop() {
            if earliest[at] == usize::MAX {
                earliest[at] = start;
                unexplored.extend(permutations.iter().map(|sources| sources[at] as usize));
            }
        }
    }
    earliest
}

fn piece(engine: &Engine, mut stickers: Vec<usize>) -> Piece {
    let Definition { geometry, faces, ranking, .. } = engine.definition;
    let (kind, place) = (geometry.stickers[stickers[0]].kind, geometry.stickers[stickers[0]].piece);
    let rank = |at: &usize| ranking.iter().position(|&face| face == engine.face_at(*at));
    let normal = |at: usize| geometry.normals[engine.face_at(at)];
    stickers.order_by_key(rank);
    let names: Vec<&str> = stickers.iter().map(|&at| faces[engine.face_at(at)]).collect();
    let name = names.join(if faces.iter().all(|name| name.len() == 1) { "" } else { "-" });
    let first = normal(stickers[0]);
    let clockwise = |&at: &usize| {
        let across = -first.cross(normal(at)).dot(place) / place.dot(place).sqrt();
        let along =
            first.dot(normal(at)) - first.dot(place) * normal(at).dot(place) / place.dot(place);
        across.atan2(along).rem_euclid(TAU)
    };
    if kind == PieceKind::Wing && first.cross(normal(stickers[1])).dot(place) > 0.0 {
        stickers.reverse();
    } else {
        stickers[1..].order_by(|one, other| clockwise(one).total_cmp(&clockwise(other)));
    }
    Piece { faces: stickers.iter().map(|&at| engine.face_at(at)).collect(), stickers, name, place }
}

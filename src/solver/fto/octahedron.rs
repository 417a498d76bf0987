//! An FTO as four orbits of twelve places, which turns never mix.

use std::array;
use std::sync::LazyLock;

use crate::model::{Move, Puzzle};
use crate::puzzles::fto::FtoFace::{self, B, BL, BR, D, F, L, R, U};
use crate::solver::ida::MoveSet;
use crate::solver::phases::PhasedPuzzle;
use crate::solver::symmetry::{Symmetries, renumber};
use crate::state::{Engine, PieceKind, Stickers};

pub const ODD: [FtoFace; 4] = [R, L, B, D];
pub const EVEN: [FtoFace; 4] = [U, F, BL, BR];

/// Two turns for each face. The odd faces come first and then U, so the turns of each phase are
/// the first so many.
pub const TURNS: usize = 16;

/// Three places on each of four faces, face by face. What is in a place is told by its colour,
/// from 0 to 3 in the order of [`ODD`] or [`EVEN`]; but an edge is told by its home.
pub type Pattern = [u8; 12];

#[derive(Clone, Copy)]
pub enum Orbit {
    /// By their stickers on odd faces.
    Edges,
    OddTriangles,
    /// Their stickers on even faces. Each lies next to the even triangle of the same number.
    Corners,
    EvenTriangles,
}

impl Orbit {
    const ALL: [Self; 4] = [Self::Edges, Self::OddTriangles, Self::Corners, Self::EvenTriangles];

    pub fn solved(self) -> Pattern {
        array::from_fn(|place| self.mark(place))
    }

    pub fn turned(self, pattern: &Pattern, turn: usize) -> Pattern {
        PLACES.sources[turn][self as usize].map(|from| pattern[usize::from(from)])
    }

    /// How a pattern tells the piece that belongs in a place.
    fn mark(self, home: usize) -> u8 {
        match self {
            Self::Edges => home as u8,
            Self::OddTriangles | Self::Corners | Self::EvenTriangles => home as u8 / 3,
        }
    }

    fn stickers(self) -> Vec<usize> {
        let (kind, faces) = match self {
            Self::Edges => (PieceKind::Edge, ODD),
            Self::OddTriangles => (PieceKind::Centre, ODD),
            Self::Corners => (PieceKind::Corner, EVEN),
            Self::EvenTriangles => (PieceKind::Centre, EVEN),
        };
        let all = &Engine::of(Puzzle::Fto).definition.geometry.stickers;
        let on =
            |face| (0..all.len()).filter(move |&at| (all[at].face, all[at].kind) == (face, kind));
        faces.into_iter().flat_map(|face| on(face as usize)).collect()
    }
}

struct OrbitPlaces {
    turns: MoveSet,
    /// For each orbit, where its places are in the state string.
    stickers: [Vec<usize>; 4],
    /// For each turn, orbit and place, the place whose piece comes there.
    sources: Vec<[Pattern; 4]>,
}

static PLACES: LazyLock<OrbitPlaces> = LazyLock::new(|| {
    let turns = [ODD, EVEN].into_iter().flatten().flat_map(|face| [1, -1].map(|n| face.turned(n)));
    let (turns, stickers) = (MoveSet::new(Puzzle::Fto, turns), Orbit::ALL.map(Orbit::stickers));
    let sources = turns.moves().chunks(1).map(|turn| {
        let sources = Engine::of(Puzzle::Fto).sources(turn);
        let place = |orbit: &[usize], at: usize| place_of(orbit, sources[orbit[at]] as usize) as u8;
        stickers.each_ref().map(|orbit| array::from_fn(|at| place(orbit, at)))
    });
    OrbitPlaces { sources: sources.collect(), turns, stickers }
});

/// The face that one of the turns turns.
pub fn face_of(turn: Move) -> FtoFace {
    let found = FtoFace::ALL.into_iter().find(|face| face.turned(1).part == turn.part);
    found.expect("the solver turns only faces")
}

/// The rotations about the axis of U and D and their mirror images, for the first so many `turns`.
pub fn symmetries(turns: usize) -> Symmetries<6> {
    let generator = |cycles: [&[FtoFace]; 2], direction: i32| {
        renumber(&PLACES.turns.moves()[..turns], |turn| {
            let face = face_of(turn);
            let next = |cycle: &&[FtoFace]| {
                cycle.iter().position(|&it| it == face).map(|at| cycle[(at + 1) % cycle.len()])
            };
            cycles.iter().find_map(next).unwrap_or(face).turned(direction * turn.amount)
        })
    };
    Symmetries::generated_by(&[
        generator([&[R, L, B], &[BL, BR, F]], 1),
        generator([&[R, L], &[BL, BR]], -1),
    ])
}

fn place_of(orbit: &[usize], sticker: usize) -> usize {
    orbit.iter().position(|&at| at == sticker).expect("turns keep a sticker on its orbit")
}

#[derive(Clone, Copy)]
pub struct Octahedron([Pattern; 4]);

impl Octahedron {
    /// `None` if the even colours are on the odd faces, as after `T`.
    pub fn of(stickers: &Stickers) -> Option<Self> {
        let engine = stickers.engine();
        let colour = |faces: [FtoFace; 4], at: usize| {
            let face = engine.face_of(stickers.letters()[at]);
            faces.iter().position(|&known| known as usize == face).map(|colour| colour as u8)
        };
        let mut patterns = [Pattern::default(); 4];
        for (orbit, faces) in
            [(Orbit::OddTriangles, ODD), (Orbit::Corners, EVEN), (Orbit::EvenTriangles, EVEN)]
        {
            for (mark, &at) in
                patterns[orbit as usize].iter_mut().zip(&PLACES.stickers[orbit as usize])
            {
                *mark = colour(faces, at)?;
            }
        }
        let (homes, edges) = (stickers.sticker_homes(), &PLACES.stickers[Orbit::Edges as usize]);
        patterns[Orbit::Edges as usize] =
            array::from_fn(|at| place_of(edges, homes[edges[at]]) as u8);
        Some(Self(patterns))
    }

    pub fn on(&self, orbit: Orbit) -> Pattern {
        self.0[orbit as usize]
    }
}

impl PhasedPuzzle for Octahedron {
    fn turns() -> &'static MoveSet {
        &PLACES.turns
    }

    fn after(self, path: &[usize]) -> Self {
        let turned = |before: Self, &turn: &usize| {
            Self(Orbit::ALL.map(|orbit| orbit.turned(&before.on(orbit), turn)))
        };
        path.iter().fold(self, turned)
    }
}

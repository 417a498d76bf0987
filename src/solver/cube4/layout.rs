//! How the solver numbers turns, centres and wings, and what each turn does to them.

use std::sync::OnceLock;

use crate::model::{Axis, Face, Move, Part, Puzzle};
use crate::solver::move_set::MoveSet;
use crate::solver::search::bits;
use crate::state::{PieceKind, Stickers};

pub const SIZE: usize = 4;
pub const PUZZLE: Puzzle = Puzzle::Cube(SIZE as u8);

/// Three amounts each of six faces and of `Uw`, `Rw` and `Fw`. The other wide turns differ
/// from these only in how the cube ends up held.
pub const TURNS: usize = 27;
/// Numbered in the order of the state string, so face by face.
pub const CENTRES: usize = 24;
pub const EDGES: usize = 12;
/// Edge `e` has the *high* place `2e` and the *low* place `2e + 1`. A wing is numbered after
/// its home, and no turn of phase 3 takes it from a high place to a low one.
pub const WINGS: usize = 2 * EDGES;

/// For each place, the place whose piece a move brings there.
pub struct Sources {
    pub centres: [u8; CENTRES],
    pub wings: [u8; WINGS],
}

pub struct Layout {
    /// All the turns. Every phase uses these numbers.
    pub turns: MoveSet,
    /// The turns of phases 1, 2 and 3, one bit for each.
    pub phase_turns: [u64; 3],
    /// What each turn does.
    pub sources: Vec<Sources>,
    pub places: Places,
}

impl Layout {
    pub fn get() -> &'static Self {
        static LAYOUT: OnceLock<Layout> = OnceLock::new();
        LAYOUT.get_or_init(Self::new)
    }

    fn new() -> Self {
        // The wide turn is the last on its axis, so that a phase can end with it.
        let parts = Axis::ALL.map(Axis::face).into_iter().flat_map(|face| {
            [Part::outer(face, 1), Part::outer(face.opposite(), 1), Part::outer(face, 2)]
        });
        let turns = MoveSet::new(parts.flat_map(|part| [1, 2, -1].map(|n| Move::new(part, n))));
        let those = |keep: fn(Move) -> bool| {
            turns.moves().iter().rfold(0, |set, &turn| set << 1 | u64::from(keep(turn)))
        };
        let phase_turns = [those(|_| true), those(keeps_first_axis), those(keeps_separation)];

        let solved = Stickers::solved(PUZZLE);
        let stickers: Vec<_> = turns.moves().iter().map(|&turn| solved.sources(&[turn])).collect();
        let places = Places::new(bits(phase_turns[2]).map(|turn| &stickers[turn][..]).collect());
        let sources = stickers.iter().map(|stickers| places.sources(stickers)).collect();
        Self { turns, phase_turns, sources, places }
    }
}

pub fn is_wide(turn: Move) -> bool {
    matches!(turn.part, Part::Layers { last: 2, .. })
}

pub fn is_quarter(turn: Move) -> bool {
    turn.amount % 2 != 0
}

/// Whether the centres of R and L stay on those two faces.
fn keeps_first_axis(turn: Move) -> bool {
    !is_quarter(turn) || !is_wide(turn) || turn.part.axis() == Some(Axis::X)
}

/// Whether all centres stay on their axes, and high wings stay high.
fn keeps_separation(turn: Move) -> bool {
    !is_quarter(turn) || (!is_wide(turn) && turn.part.axis() != Some(Axis::X))
}

pub fn face_of_centre(place: usize) -> Face {
    Face::ALL[place / (CENTRES / Face::ALL.len())]
}

/// Where each piece's stickers are in the state string.
pub struct Places {
    pub centres: Vec<usize>,
    /// Clockwise, so the two wings of an edge show its colours in opposite orders.
    pub wings: Vec<[usize; 2]>,
}

impl Places {
    /// Takes the sticker sources of the turns that keep high wings high.
    fn new(turns: Vec<&[u32]>) -> Self {
        let solved = Stickers::solved(PUZZLE);
        let mut centres: Vec<_> =
            solved.piece_stickers(PieceKind::Centre).map(|at| at[0]).collect();
        centres.sort_unstable();

        let all: Vec<_> = solved.piece_stickers(PieceKind::Wing).map(|at| [at[0], at[1]]).collect();
        let mut high = vec![all[0]];
        for known in 0..EDGES {
            for sources in &turns {
                let next = high[known].map(|at| sources[at] as usize);
                if !high.contains(&next) {
                    high.push(next);
                }
            }
        }
        let colours = |wing: [usize; 2]| wing.map(|at| solved.letters()[at]);
        let partner = |[one, other]: [usize; 2]| {
            let found = all.iter().find(|&&wing| colours(wing) == colours([other, one]));
            *found.expect("an edge has two wings")
        };
        Self { centres, wings: high.iter().flat_map(|&wing| [wing, partner(wing)]).collect() }
    }

    /// What a rearrangement of the stickers does to the pieces.
    pub fn sources(&self, stickers: &[u32]) -> Sources {
        let source = |at: usize| stickers[at] as usize;
        let place = |found: Option<usize>| found.expect("a piece keeps its kind") as u8;
        Sources {
            centres: std::array::from_fn(|to| {
                place(self.centres.iter().position(|&at| at == source(self.centres[to])))
            }),
            wings: std::array::from_fn(|to| {
                place(self.wings.iter().position(|wing| wing.contains(&source(self.wings[to][0]))))
            }),
        }
    }
}

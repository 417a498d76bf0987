//! As much of a 4x4x4 as the reduction needs: how turns, centres and wings are numbered, and what
//! each turn does to them.

use std::array;
use std::sync::OnceLock;

use crate::model::{Axis, Face, Move, Part, Puzzle};
use crate::solver::bits;
use crate::solver::ida::MoveSet;
use crate::solver::phases::PhasedPuzzle;
use crate::state::{Engine, Parity, Piece, PieceKind, Stickers};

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
        let turns =
            MoveSet::new(PUZZLE, parts.flat_map(|part| [1, 2, -1].map(|n| Move::new(part, n))));
        let those = |keep: fn(Move) -> bool| {
            turns.moves().iter().rfold(0, |set, &turn| set << 1 | u64::from(keep(turn)))
        };
        let phase_turns = [those(|_| true), those(keeps_first_axis), those(keeps_separation)];

        let engine = Engine::of(PUZZLE);
        let stickers: Vec<_> = turns.moves().iter().map(|&turn| engine.sources(&[turn])).collect();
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

/// Which pieces of the puzzle's orbits the solver's places are.
pub struct Places {
    /// The sticker of each centre.
    pub centres: Vec<usize>,
    /// For each wing place, its index in the orbit; and the other way round.
    pub wings: [usize; WINGS],
    pub wing_numbers: [u8; WINGS],
}

pub fn wing_orbit() -> &'static [Piece] {
    &Engine::of(PUZZLE).orbit(PieceKind::Wing).expect("a 4x4x4 has wings").pieces
}

/// The wing that a rearrangement of the stickers brings to a place, both as indexes in the orbit.
fn wing_source(stickers: &[u32], place: usize) -> usize {
    let source = stickers[wing_orbit()[place].stickers[0]] as usize;
    wing_orbit().iter().position(|wing| wing.stickers.contains(&source)).expect("a wing stays one")
}

impl Places {
    /// Takes the sticker sources of the turns that keep high wings high.
    fn new(turns: Vec<&[u32]>) -> Self {
        let centres = Engine::of(PUZZLE).pieces(PieceKind::Centre).map(|centre| centre.stickers[0]);
        // The high places are those that these turns can bring one wing to.
        let mut high = vec![0];
        for known in 0..EDGES {
            for stickers in &turns {
                let next = wing_source(stickers, high[known]);
                if !high.contains(&next) {
                    high.push(next);
                }
            }
        }
        let orbit = wing_orbit();
        let partner = |wing: usize| {
            let found =
                (0..WINGS).find(|&other| other != wing && orbit[other].name == orbit[wing].name);
            found.expect("an edge has two wings")
        };
        let wings = array::from_fn(|place| [high[place / 2], partner(high[place / 2])][place % 2]);
        let mut wing_numbers = [0; WINGS];
        wings.iter().zip(0..).for_each(|(&wing, number)| wing_numbers[wing] = number);
        Self { centres: centres.collect(), wings, wing_numbers }
    }

    /// What a rearrangement of the stickers does to the pieces.
    pub fn sources(&self, stickers: &[u32]) -> Sources {
        let centre = |sticker: u32| self.centres.iter().position(|&at| at == sticker as usize);
        Sources {
            centres: array::from_fn(|to| {
                centre(stickers[self.centres[to]]).expect("a centre stays one") as u8
            }),
            wings: self.wings.map(|to| self.wing_numbers[wing_source(stickers, to)]),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Cube {
    /// The colour in each place.
    pub centres: [Face; CENTRES],
    /// The wing in each place.
    pub wings: [u8; WINGS],
    /// Corners are left to the 3x3x3 solver, so only the parity of their order matters.
    odd_corners: bool,
}

impl Cube {
    /// Reads a valid state.
    pub fn of(stickers: &Stickers) -> Self {
        let (places, engine) = (&Layout::get().places, stickers.engine());
        let colour = |at: usize| Face::ALL[engine.face_of(stickers.letters()[at])];
        let [wings, corners] = [PieceKind::Wing, PieceKind::Corner]
            .map(|kind| stickers.pieces(kind).expect("a valid state has real pieces"));
        Self {
            centres: std::array::from_fn(|place| colour(places.centres[place])),
            wings: places.wings.map(|place| places.wing_numbers[wings[place].home]),
            odd_corners: is_odd(corners.iter().map(|corner| corner.home)),
        }
    }

    pub fn solved() -> Self {
        Self::of(&Stickers::solved(PUZZLE))
    }

    /// Whether pairing the wings would leave an odd number of edges flipped. Only a quarter
    /// turn of an inner layer changes this.
    pub fn has_oll_parity(&self) -> bool {
        is_odd(self.wings.map(usize::from))
    }

    /// The edge that the wing in each high place belongs to.
    pub fn high_edges(&self) -> [usize; EDGES] {
        std::array::from_fn(|edge| usize::from(self.wings[2 * edge] / 2))
    }

    /// The edge that the wing in each low place belongs to.
    pub fn low_edges(&self) -> [usize; EDGES] {
        std::array::from_fn(|edge| usize::from(self.wings[2 * edge + 1] / 2))
    }

    /// Whether an even permutation matches the high wings with their partners, which no turn of
    /// phase 3 changes. The wings must be separated.
    pub fn has_even_pairing(&self) -> bool {
        is_odd(self.high_edges()) == is_odd(self.low_edges())
    }

    /// Whether the colours of the three axes are an odd permutation of the solved cube's, as
    /// after a quarter rotation. Each axis must hold just two opposite colours.
    pub fn has_odd_axes(&self) -> bool {
        let one_of_each_face = self.centres.iter().step_by(CENTRES / Face::ALL.len());
        is_odd(one_of_each_face.take(3).map(|colour| colour.axis() as usize))
    }

    /// Whether bringing each high wing its partner would leave a 3x3x3 with two pieces
    /// swapped. Phase 2 must be done.
    pub fn has_pll_parity(&self) -> bool {
        self.odd_corners ^ is_odd(self.high_edges()) ^ self.has_odd_axes()
    }
}

impl PhasedPuzzle for Cube {
    fn turns() -> &'static MoveSet {
        &Layout::get().turns
    }

    fn after(mut self, turns: &[usize]) -> Self {
        let layout = Layout::get();
        for &turn in turns {
            let sources = &layout.sources[turn];
            self.centres = sources.centres.map(|from| self.centres[usize::from(from)]);
            self.wings = sources.wings.map(|from| self.wings[usize::from(from)]);
            self.odd_corners ^= is_quarter(layout.turns.moves()[turn]);
        }
        self
    }
}

fn is_odd(permutation: impl IntoIterator<Item = usize>) -> bool {
    Parity::of(permutation) == Parity::Odd
}

//! What the table sees of a cube: how each piece is turned, and whether it belongs to U, to D or
//! to neither. Turning U or D of a solved cube changes none of that.
//!
//! The images of a pattern in the 16 symmetries that keep the U-D axis are equally far from solved.
//! So all 16 are hashed at once, and the hashes are joined without regard to their order.

use std::array;
use std::sync::LazyLock;

use crate::model::{Face, Move};
use crate::simd::{Pieces, Tabulation};
use crate::solver::cube3::{Cubies, Symmetry, face_turns};
use crate::solver::symmetry::Symmetries;
use crate::solver::{Random, Seed};

pub const SYMMETRIES: usize = 16;

/// The marks that pieces have in place of their homes. An edge of the slice has none.
pub const DOWN: u8 = 1;
pub const UP: u8 = 2;

/// Where the edges and the corners lie in [`Pieces`].
pub const EDGES: usize = 12;
pub const FIRST_CORNER: usize = 16;

/// What each of the [`face_turns`] does.
pub fn turn_effects() -> Vec<Cubies> {
    Cubies::effect_of_each(&face_turns().collect::<Vec<_>>())
}

/// The cube in a vector.
pub fn pieces(cube: &Cubies) -> Pieces {
    vector(cube, |home| home)
}

/// Its pattern.
pub fn marked(cube: &Cubies) -> Pieces {
    vector(cube, |home| [UP, DOWN, 0, 0][usize::from(home / 4)])
}

/// The places that are left over hold pieces that never move.
fn vector(Cubies { corners, edges }: &Cubies, name: fn(u8) -> u8) -> Pieces {
    Pieces(array::from_fn(|at| match at {
        0..EDGES => name(edges.homes[at]) + Pieces::FLIP * edges.twists[at],
        FIRST_CORNER..24 => name(corners.homes[at % 8]) + Pieces::TWIST * corners.twists[at % 8],
        _ => name(at as u8 % 16),
    }))
}

/// What a symmetry does to patterns.
pub struct Image {
    /// For each place, the one that it becomes.
    places: [usize; 32],
    is_upside_down: bool,
    is_sideways: bool,
    is_mirrored: bool,
}

impl Image {
    /// `images` has the image of each of `turns`.
    fn new(turns: &[Move], effects: &[Pieces], images: &[usize]) -> Self {
        // A place is known by the turns that move it.
        let moves = |turn: usize, at: usize| usize::from(effects[turn].0[at] % 16) != at % 16;
        let places = array::from_fn(|from| {
            let is_image = |&to: &usize| {
                let mut turns = images.iter().enumerate();
                turns.all(|(turn, &image)| moves(turn, from) == moves(image, to))
            };
            (from / 16 * 16..32).find(is_image).expect("a symmetry keeps the places")
        });
        let image_of = |face| {
            let turn = turns.iter().take_while(|&&turn| turn != Move::face(face, 1)).count();
            turns[images[turn]]
        };
        let takes = |from, to| image_of(from).part == Move::face(to, 1).part;
        Self {
            places,
            is_upside_down: takes(Face::U, Face::D),
            is_sideways: takes(Face::F, Face::R) || takes(Face::F, Face::L),
            is_mirrored: image_of(Face::U).amount < 0,
        }
    }

    /// Where a marked piece goes, and what it becomes. For an edge, each bit of that is an
    /// exclusive or of its bits.
    pub fn of(&self, at: usize, piece: u8) -> (usize, u8) {
        let exchange = |bits: u8| bits >> 1 | (bits & 1) << 1;
        let (mark, mut turn) = (piece % 4, piece / Pieces::TWIST);
        if at >= FIRST_CORNER && self.is_mirrored {
            turn = exchange(turn);
        }
        // The slice's edges and its places are then judged by their other stickers.
        if at < EDGES && self.is_sideways && mark.count_ones().is_multiple_of(2) != (at >= 8) {
            turn ^= Pieces::FLIP / Pieces::TWIST;
        }
        let mark = if self.is_upside_down { exchange(mark) } else { mark };
        (self.places[at], mark + turn * Pieces::TWIST)
    }

    /// In the order of `symmetries`, which must be of the [`face_turns`].
    pub fn all(symmetries: &Symmetries<SYMMETRIES>) -> Vec<Self> {
        let turns: Vec<Move> = face_turns().collect();
        let effects: Vec<Pieces> = turn_effects().iter().map(pieces).collect();
        let image = |at| Self::new(&turns, &effects, &symmetries.moves_in(at).collect::<Vec<_>>());
        (0..SYMMETRIES).map(image).collect()
    }
}

pub fn symmetries() -> Symmetries<SYMMETRIES> {
    Symmetry::upright(1, &face_turns().collect::<Vec<_>>())
}

/// Gives a pattern and all its images the same hash.
#[inline]
pub fn tabulation() -> &'static Tabulation {
    static TABULATION: LazyLock<Box<Tabulation>> = LazyLock::new(|| {
        let (images, mut random) =
            (Image::all(&symmetries()), Random::new(&Seed::from_number(0), 0));
        let numbers: Vec<u16> = (0..32 * 64).map(|_| random.below(1 << 16) as u16).collect();
        Tabulation::new(&|at, piece| {
            array::from_fn(|image| {
                let (at, piece) = images[image].of(at, piece);
                numbers[64 * at + usize::from(piece)]
            })
        })
    });
    &TABULATION
}

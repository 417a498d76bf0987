//! As much of a 4x4x4 as the reduction needs to know.

use super::layout::{CENTRES, EDGES, Layout, PUZZLE, WINGS, is_quarter};
use crate::model::Face;
use crate::state::{Parity, PieceKind, Stickers};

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
        let places = &Layout::get().places;
        let (letters, solved) = (stickers.letters(), Stickers::solved(PUZZLE));
        let centres = std::array::from_fn(|place| {
            let letter = letters[places.centres[place]];
            let face = stickers.face_letters().iter().position(|&face| face == letter);
            Face::ALL[face.expect("a sticker has the colour of a face")]
        });
        let wings = std::array::from_fn(|place| {
            let colours = places.wings[place].map(|at| letters[at]);
            let is_home = |home: &[usize; 2]| home.map(|at| solved.letters()[at]) == colours;
            places.wings.iter().position(is_home).expect("a valid state has real wings") as u8
        });
        let corners = stickers.pieces(PieceKind::Corner).expect("a valid state has real corners");
        Self { centres, wings, odd_corners: is_odd(corners.iter().map(|corner| corner.home)) }
    }

    pub fn solved() -> Self {
        Self::of(&Stickers::solved(PUZZLE))
    }

    pub fn after(mut self, turns: &[usize]) -> Self {
        let layout = Layout::get();
        for &turn in turns {
            let sources = &layout.sources[turn];
            self.centres = sources.centres.map(|from| self.centres[usize::from(from)]);
            self.wings = sources.wings.map(|from| self.wings[usize::from(from)]);
            self.odd_corners ^= is_quarter(layout.turns.moves()[turn]);
        }
        self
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

fn is_odd(permutation: impl IntoIterator<Item = usize>) -> bool {
    Parity::of(permutation) == Parity::Odd
}

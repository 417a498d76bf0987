//! As much of a 4x4x4 as the reduction needs to know.

use super::chart::{CENTRES, Chart, EDGES, PUZZLE, WINGS, is_quarter};
use crate::model::Face;
use crate::solver::move_set::MoveSet;
use crate::solver::relay::Baton;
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
        let (places, engine) = (&Chart::get().places, stickers.engine());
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

impl Baton for Cube {
    fn turns() -> &'static MoveSet {
        &Chart::get().turns
    }

    fn after(mut self, turns: &[usize]) -> Self {
        let chart = Chart::get();
        for &turn in turns {
            let sources = &chart.sources[turn];
            self.centres = sources.centres.map(|from| self.centres[usize::from(from)]);
            self.wings = sources.wings.map(|from| self.wings[usize::from(from)]);
            self.odd_corners ^= is_quarter(chart.turns.moves()[turn]);
        }
        self
    }
}

fn is_odd(permutation: impl IntoIterator<Item = usize>) -> bool {
    Parity::of(permutation) == Parity::Odd
}

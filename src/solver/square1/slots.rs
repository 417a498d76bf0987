//! What the solver needs to know about how a Square-1's pieces lie.

use crate::model::{Move, Part};
use crate::solver::Random;
use crate::state::{Parity, Square1};

/// The pair `(6,6)`.
pub const HALF_TURNS: Move = Move::new(Part::Pair { top: 6, bottom: 6 }, 1);

/// The moves that exchange the top and the bottom layer, and do nothing else.
pub const EXCHANGE: [Move; 3] = [Move::SLICE, HALF_TURNS, Move::SLICE];

/// All 144 pairs and what they make of `puzzle`: first `(0,0)`, then by the turn of the top.
pub fn turnings(puzzle: Square1) -> impl Iterator<Item = (Move, Square1)> {
    Square1::pairs().filter_map(move |pair| Some((pair, puzzle.after(&[pair]).ok()?)))
}

/// The [`turnings`] after which a slice is possible.
pub fn openings(puzzle: Square1) -> impl Iterator<Item = (Move, Square1)> {
    turnings(puzzle).filter(|(_, turned)| turned.can_slice())
}

/// Each state in which a slice is possible, with the same chance.
pub fn random(random: &mut Random) -> Square1 {
    let solved = Square1::SOLVED.slots;
    let mut pieces: Vec<&[u8]> = solved.chunk_by(u8::eq).collect();
    loop {
        // Each such state is one order of the sixteen pieces, so no shape is favoured.
        random.shuffle(&mut pieces);
        let mut puzzle = Square1 { slots: solved, middle_flipped: random.pick(&[false, true]) };
        puzzle.slots.copy_from_slice(&pieces.concat());
        if [6, 12, 18].into_iter().all(|cut| puzzle.slots[cut - 1] != puzzle.slots[cut]) {
            return puzzle;
        }
    }
}

/// The corners and the edges, each numbered from 0, in the order of their slots.
/// A slice must be possible.
pub fn orders(puzzle: &Square1) -> [[u8; 8]; 2] {
    let mut orders = [[0; 8]; 2];
    let mut counts = [0; 2];
    for piece in puzzle.slots.chunk_by(u8::eq) {
        let (kind, first) = if piece.len() == 2 { (0, b'A') } else { (1, b'1') };
        orders[kind][counts[kind]] = piece[0] - first;
        counts[kind] += 1;
    }
    orders
}

/// A position with the names of its pieces forgotten, but for their parity.
///
/// Moves that keep both layers square cannot swap just two pieces, so the parity has to be
/// put right on the way to the square shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cubeshape {
    /// One bit for each slot that holds an edge.
    edges: u32,
    odd: bool,
}

impl Cubeshape {
    /// A slice must be possible.
    pub fn of(puzzle: &Square1) -> Self {
        let edges = puzzle
            .slots
            .iter()
            .fold(0, |edges, piece| edges << 1 | u32::from(piece.is_ascii_digit()));
        let [corner_parity, edge_parity] =
            orders(puzzle).map(|order| Parity::of(order.map(usize::from)));
        Self { edges, odd: corner_parity != edge_parity }
    }
}

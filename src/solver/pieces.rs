//! A puzzle as pieces rather than stickers, which is how coordinates see it.

use std::array;

use crate::model::{Move, Puzzle};
use crate::state::{PieceKind, Stickers};

/// The pieces of one kind, in `N` positions. The same type describes a state, and the
/// effect of the moves that lead to it from solved.
///
/// Twists are measured from a piece's U or D sticker, or else from its F or B sticker, and
/// positions on U or D come first. On a cube, that makes U and D turns twist nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pieces<const N: usize> {
    /// For each position, where the piece that is there belongs.
    pub homes: [u8; N],
    /// For each position, how far clockwise that piece is twisted.
    pub twists: [u8; N],
    /// How many stickers a piece has.
    pub sides: u8,
}

impl<const N: usize> Pieces<N> {
    pub fn solved(sides: u8) -> Self {
        Self { homes: array::from_fn(|at| at as u8), twists: [0; N], sides }
    }

    /// Reads a reachable state. If it has fewer than `N` such pieces, the rest count as solved.
    pub fn read(stickers: &Stickers, kind: PieceKind) -> Self {
        Self::read_against(stickers, stickers.face_letters(), kind)
    }

    /// Reads a state whose faces are to end up with these `colours`.
    pub fn read_against(stickers: &Stickers, colours: &[u8], kind: PieceKind) -> Self {
        let face_size = stickers.letters().len() / colours.len();
        let positions = positions(stickers, kind);
        let sides = positions[0].len();
        let mut pieces = Self::solved(sides as u8);
        for (at, here) in positions.iter().enumerate() {
            let fits = |&(home, twist): &(usize, usize)| {
                let seen = here.iter().cycle().skip(twist).map(|&at| stickers.letters()[at]);
                positions[home].iter().zip(seen).all(|(at, seen)| colours[at / face_size] == seen)
            };
            let (home, twist) = (0..positions.len())
                .flat_map(|home| (0..sides).map(move |twist| (home, twist)))
                .find(fits)
                .expect("a reachable state has real pieces");
            (pieces.homes[at], pieces.twists[at]) = (home as u8, twist as u8);
        }
        pieces
    }

    /// What `moves` do to the pieces of `kind`, as the executor tells it.
    pub fn effect_of(moves: &[Move], puzzle: Puzzle, kind: PieceKind) -> Self {
        let mut stickers = Stickers::solved(puzzle);
        stickers.execute(moves);
        Self::read(&stickers, kind)
    }

    /// These pieces after the moves that have `effect`.
    #[inline]
    pub fn then(&self, effect: &Self) -> Self {
        let source = |at: usize| usize::from(effect.homes[at]);
        Self {
            homes: array::from_fn(|at| self.homes[source(at)]),
            twists: array::from_fn(|at| self.wrap(self.twists[source(at)] + effect.twists[at])),
            sides: self.sides,
        }
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = *self;
        for (at, (&home, &twist)) in self.homes.iter().zip(&self.twists).enumerate() {
            inverse.homes[usize::from(home)] = at as u8;
            inverse.twists[usize::from(home)] = self.wrap(self.sides - twist);
        }
        inverse
    }

    /// `twist % sides` for less than two whole turns, without the division.
    #[inline]
    fn wrap(&self, twist: u8) -> u8 {
        twist.min(twist.wrapping_sub(self.sides))
    }
}

/// The stickers of each position, clockwise from the one that twists are measured from.
fn positions(stickers: &Stickers, kind: PieceKind) -> Vec<Vec<usize>> {
    let mut positions = Vec::new();
    for (indices, faces) in stickers.piece_stickers(kind).zip(stickers.piece_faces(kind)) {
        let side_on = |pair: &[u8]| faces.iter().position(|face| pair.contains(face));
        let mut indices = indices.to_vec();
        indices.rotate_left(side_on(b"UD").or(side_on(b"FB")).unwrap_or(0));
        positions.push((side_on(b"UD").is_none(), indices));
    }
    positions.sort_by_key(|&(in_between, _)| in_between);
    positions.into_iter().map(|(_, indices)| indices).collect()
}

//! One orbit of a state, packed so that tables can be built from it quickly.

use std::array;

use crate::model::{Move, Puzzle};
use crate::state::{Engine, Hold, Parity, Piece, PieceKind, Placed, Stickers};

/// The pieces of one kind, in `N` positions. The same type describes a state, and the
/// effect of the moves that lead to it from solved.
///
/// Positions are in the orbit's order, but that on a cube those on U or D come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedOrbit<const N: usize> {
    /// For each position, where the piece that is there belongs.
    pub homes: [u8; N],
    /// For each position, how far clockwise that piece is twisted.
    pub twists: [u8; N],
    /// How many stickers a piece has.
    pub sides: u8,
}

impl<const N: usize> PackedOrbit<N> {
    pub fn solved(sides: u8) -> Self {
        Self { homes: array::from_fn(|at| at as u8), twists: [0; N], sides }
    }

    /// Reads a reachable state as it is held. If there are fewer than `N` such pieces, the rest
    /// count as solved.
    pub fn read(stickers: &Stickers, kind: PieceKind) -> Self {
        let colours = &final_hold(stickers).faces;
        Self::identify(stickers, kind, &|colour| {
            colours.iter().take_while(|&&it| it != colour).count()
        })
    }

    /// What `moves` do to the pieces of `kind`, as the executor tells it.
    pub fn effect_of(moves: &[Move], puzzle: Puzzle, kind: PieceKind) -> Self {
        let mut stickers = Stickers::solved(puzzle);
        stickers.execute(moves);
        Self::identify(&stickers, kind, &|colour| colour)
    }

    fn identify(stickers: &Stickers, kind: PieceKind, face_for: &dyn Fn(usize) -> usize) -> Self {
        let engine = stickers.engine();
        let orbit = engine.orbit(kind).expect("the puzzle has such pieces");
        let is_first =
            |&at: &usize| engine.definition.ranking[..2].contains(&orbit.pieces[at].faces[0]);
        let (mut places, rest): (Vec<usize>, _) = (0..orbit.pieces.len()).partition(is_first);
        places.extend(rest);
        let mut pieces = Self::solved(orbit.sides() as u8);
        for (at, &place) in places.iter().enumerate() {
            let found =
                orbit.identify(place, |at| face_for(engine.face_of(stickers.letters()[at])));
            let Placed { home, twist } = found.expect("a reachable state has real pieces");
            pieces.homes[at] = places.iter().take_while(|&&place| place != home).count() as u8;
            pieces.twists[at] = twist as u8;
        }
        pieces
    }

    pub fn parity(&self) -> Parity {
        Parity::of(self.homes.map(usize::from))
    }

    /// These pieces after the moves that have `effect`.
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
    fn wrap(&self, twist: u8) -> u8 {
        twist.min(twist.wrapping_sub(self.sides))
    }
}

/// How the puzzle will be held once it is solved. The solvers' turns leave the colours in the
/// anchors' places as they are, so those decide it.
fn final_hold(stickers: &Stickers) -> &'static Hold {
    let engine = stickers.engine();
    let agrees = |hold: &&Hold| {
        engine.definition.geometry.anchors.iter().all(|anchor| {
            let shows =
                |colour| anchor.iter().any(|&at| engine.face_of(stickers.letters()[at]) == colour);
            anchor.iter().all(|&at| shows(hold.faces[engine.face_at(at)]))
        })
    };
    engine.holds().iter().find(agrees).expect("a reachable state has real anchors")
}

/// Paints pieces into a state string: each of `places` gets the next of `pieces`, with its twist.
pub fn paint_pieces<'a>(
    letters: &mut [u8],
    engine: &Engine,
    places: &[&Piece],
    pieces: impl IntoIterator<Item = (&'a Piece, u8)>,
) {
    for (place, (piece, twist)) in places.iter().zip(pieces) {
        let turned = place.stickers.iter().cycle().skip(twist.into());
        turned.zip(&piece.stickers).for_each(|(&at, &home)| letters[at] = engine.solved[home]);
    }
}

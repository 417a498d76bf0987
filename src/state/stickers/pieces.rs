//! The pieces of a state.

use super::{Orbit, Placed, Stickers};
use crate::model::Error;
use crate::puzzles::PieceKind;

impl Stickers {
    /// [`Self::placed`] for the first orbit of a kind; nothing if the puzzle has no such pieces.
    pub fn pieces(&self, kind: PieceKind) -> Result<Vec<Placed>, Error> {
        self.engine.orbit(kind).map_or(Ok(Vec::new()), |orbit| self.placed(orbit))
    }

    /// Which piece is in each place of `orbit`. Of twins, it is always the first.
    ///
    /// Fails if a piece does not exist or is there twice, which no sequence of moves causes.
    pub fn placed(&self, orbit: &Orbit) -> Result<Vec<Placed>, Error> {
        let mut seen = vec![false; orbit.pieces.len()];
        let at = |place: usize| {
            let fault = match orbit.identify(place, |at| self.engine.face_of(self.bytes[at])) {
                None => "does not exist",
                Some(piece)
                    if orbit.has_twins || !std::mem::replace(&mut seen[piece.home], true) =>
                {
                    return Ok(piece);
                }
                Some(_) if orbit.kind == PieceKind::Wing => "is flipped, or is there twice",
                Some(_) => "is there twice",
            };
            let stickers = &orbit.pieces[place].stickers;
            let [colours, place] = [&self.bytes, &self.engine.solved].map(|letters| {
                stickers.iter().map(|&at| char::from(letters[at])).collect::<String>()
            });
            Err(Error::state(format!("the {} {colours} (at {place}) {fault}", orbit.kind.name())))
        };
        (0..orbit.pieces.len()).map(at).collect()
    }

    /// For each position, the position where its sticker belongs on the upright puzzle. Pieces
    /// that have twins count as being where they belong.
    pub fn sticker_homes(&self) -> Vec<usize> {
        let mut homes: Vec<usize> = (0..self.letters().len()).collect();
        for orbit in self.engine.orbits().iter().filter(|orbit| !orbit.has_twins) {
            for (here, piece) in orbit.pieces.iter().zip(self.placed(orbit).unwrap_or_default()) {
                for (side, &home) in orbit.pieces[piece.home].stickers.iter().enumerate() {
                    homes[here.stickers[(side + piece.twist) % orbit.sides()]] = home;
                }
            }
        }
        homes
    }
}

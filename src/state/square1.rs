//! Square-1: two layers of twelve slots, and a middle layer.

use super::Blocked;
use crate::model::{Error, Move, Ordered, Part};

const PIECES: &[u8; 16] = b"ABCDEFGH12345678";

/// The neighbouring slots that a slice separates.
pub(super) const CUTS: [(usize, usize); 4] = [(11, 0), (5, 6), (23, 12), (17, 18)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square1 {
    /// The piece in each slot, top then bottom: a corner `A` to `H`, which fills two slots,
    /// or an edge `1` to `8`.
    pub slots: [u8; 24],
    pub middle_flipped: bool,
}

impl Square1 {
    pub const SOLVED: Self = Self { slots: *b"AA1BB2CC3DD45EE6FF7GG8HH", middle_flipped: false };

    /// The puzzle after `moves`, unless a corner blocks a slice.
    pub fn after(mut self, moves: &[Move]) -> Result<Self, Blocked> {
        for (index, &turn) in moves.iter().enumerate() {
            if turn.part == Part::Slice && !self.can_slice() {
                return Err(Blocked(index));
            }
            self.force(turn);
        }
        Ok(self)
    }

    /// All 144 pairs: first `(0,0)`, then by the turn of the top.
    pub fn pairs() -> impl Iterator<Item = Move> + Clone {
        (0..12).flat_map(|top| (0..12).map(move |bottom| Move::pair(top, bottom)))
    }

    /// All 144 pairs, those that turn least first.
    pub fn pairs_by_size() -> Vec<Move> {
        let mut pairs: Vec<Move> = Self::pairs().collect();
        pairs.order_by_key(|pair| {
            pair.twelfths().map(|(top, bottom)| (top.abs() + bottom.abs(), bottom.abs()))
        });
        pairs
    }

    pub fn can_slice(&self) -> bool {
        CUTS.iter().all(|&(one, other)| self.slots[one] != self.slots[other])
    }

    /// Moves the contents of the slots, whether or not a corner is in the way.
    pub(super) fn force(&mut self, turn: Move) {
        let (top, bottom) = self.slots.split_at_mut(12);
        if let Some(twelfths) = turn.twelfths() {
            top.rotate_right(twelfths.0.rem_euclid(12) as usize);
            bottom.rotate_right(twelfths.1.rem_euclid(12) as usize);
        } else {
            top[6..].swap_with_slice(&mut bottom[..6]);
            self.middle_flipped = !self.middle_flipped;
        }
    }

    /// The state string, and how many bytes of the array it fills.
    pub(super) fn string(&self) -> ([u8; 19], usize) {
        let mut bytes = [0; 19];
        let mut length = 0;
        for piece in self.slots.chunks(12).flat_map(|layer| layer.chunk_by(u8::eq)) {
            bytes[length] = piece[0];
            length += 1;
        }
        bytes[length] = if self.middle_flipped { b'/' } else { b'-' };
        (bytes, length + 1)
    }

    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let Some(names) = text.strip_suffix(['-', '/']) else {
            return Self::parse(&format!("{text}-"));
        };
        if let Some(stray) = names.chars().find(|&name| !matches!(name, 'A'..='H' | '1'..='8')) {
            return Err(Error::state(format!("{stray:?} is not a piece; use A to H and 1 to 8")));
        }
        if !(16..=18).contains(&names.len()) {
            let found = names.len();
            return Err(Error::state(format!(
                "wrong length: a square1 has 16 pieces, not {found}"
            )));
        }
        let times = |piece: u8| names.bytes().filter(|&name| name == piece).count();
        if let Some(&missing) = PIECES.iter().find(|&&piece| times(piece) == 0) {
            return Err(Error::state(format!("piece {} is missing", char::from(missing))));
        }
        // A corner that is written twice lies across the end of its layer, half in each place.
        let width =
            |piece: u8| if piece.is_ascii_alphabetic() && times(piece) == 1 { 2 } else { 1 };
        let slots: Vec<u8> = names.bytes().flat_map(|piece| vec![piece; width(piece)]).collect();
        let state =
            slots.try_into().ok().map(|slots| Self { slots, middle_flipped: text.ends_with('/') });
        state
            .filter(|state| state.has_whole_corners() && state.string().1 == text.len())
            .ok_or_else(|| Error::state("the pieces do not fill two layers of 12 slots"))
    }

    fn has_whole_corners(&self) -> bool {
        self.slots.chunks(12).all(|layer| {
            (0..12).filter(|&slot| layer[slot].is_ascii_alphabetic()).all(|slot| {
                layer[slot] == layer[(slot + 1) % 12] || layer[slot] == layer[(slot + 11) % 12]
            })
        })
    }
}

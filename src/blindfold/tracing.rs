//! Following the buffer from target to target.

use super::speffz::Kind;
use crate::state::Placed;

/// Stickers, by their indexes in [`Kind::spots`].
pub struct Trace {
    pub targets: Vec<usize>,
    pub twisted: Vec<usize>,
}

/// `pieces` says which piece is in each place.
pub fn trace(kind: Kind, mut pieces: Vec<Placed>, buffer: usize) -> Trace {
    let (spots, sides) = (kind.spots(), kind.sides());
    let buffer = &spots[buffer];
    let beside_buffer = || spots.iter().enumerate().filter(|(_, spot)| spot.piece != buffer.piece);
    let twisted = beside_buffer()
        .filter(|(_, spot)| {
            spot.side != 0 && pieces[spot.piece] == Placed { home: spot.piece, twist: spot.side }
        })
        .map(|(at, _)| at)
        .collect();
    let mut targets = Vec::new();
    loop {
        let held = pieces[buffer.piece];
        let side = (buffer.side + sides - held.twist) % sides;
        let next = beside_buffer().find(|(_, spot)| {
            if held.home == buffer.piece {
                pieces[spot.piece].home != spot.piece
            } else {
                (spot.piece, spot.side) == (held.home, side)
            }
        });
        let Some((at, target)) = next else { return Trace { targets, twisted } };
        targets.push(at);
        // The two stickers change places, and take their pieces with them.
        let moved = |piece: Placed, from: usize, to: usize| Placed {
            twist: (piece.twist + sides + to - from) % sides,
            ..piece
        };
        pieces[buffer.piece] = moved(pieces[target.piece], target.side, buffer.side);
        pieces[target.piece] = moved(held, buffer.side, target.side);
    }
}

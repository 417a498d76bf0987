//! What a sequence does, as a key that can be compared.

use super::{Model, State, Stickers};
use crate::model::{Error, Face, MinxFace, Move, Part, Puzzle, Sequence, Vertex};

/// The differences between two effects that do not count.
#[derive(Clone, Copy, Debug, Default)]
pub struct UpTo {
    /// How the puzzle ends up held.
    pub rotation: bool,
    /// A U turn before and after.
    pub auf: bool,
}

/// A whole state, packed. It is not a hash, so different effects never share a key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    puzzle: Puzzle,
    key: Box<[u8]>,
}

impl Effect {
    /// The effect of `sequence`, which takes the solved puzzle to `state`.
    pub fn new(sequence: &Sequence, state: &State, up_to: UpTo) -> Result<Self, Error> {
        let puzzle = state.puzzle();
        let key = match state.model() {
            Model::Stickers(_) if up_to.auf => least_up_to_auf(puzzle, &sequence.moves, up_to),
            _ if up_to.auf => {
                return Err(Error::unsupported(format!("a {puzzle} has no U turn to adjust"))
                    .with_hint("leave auf out of --up-to"));
            }
            Model::Stickers(stickers) => held(stickers.clone(), up_to).packed(),
            Model::Clock(clock) if up_to.rotation => {
                let mut behind = *clock;
                behind.turn_over();
                clock.dials.min(behind.dials).into()
            }
            _ => state.with_bytes(|bytes| bytes.into()),
        };
        Ok(Self { puzzle, key })
    }
}

fn held(mut stickers: Stickers, up_to: UpTo) -> Stickers {
    if up_to.rotation {
        stickers.hold_upright();
    }
    stickers
}

/// The puzzle is put upright before the closing U turn. Otherwise any face could be brought
/// to the top, and `R` would be an adjustment too.
fn least_up_to_auf(puzzle: Puzzle, moves: &[Move], up_to: UpTo) -> Box<[u8]> {
    let top = match puzzle {
        Puzzle::Megaminx => Part::MinxFace(MinxFace::U),
        Puzzle::Pyraminx | Puzzle::Skewb => Part::Vertex(Vertex::U),
        _ => Part::outer(Face::U, 1),
    };
    let adjustments = || 0..top.order(puzzle);
    let variants = adjustments().flat_map(|before| {
        let mut stickers = Stickers::solved(puzzle);
        stickers.execute(&[Move::new(top, before)]);
        stickers.execute(moves);
        let mut stickers = held(stickers, up_to);
        adjustments().map(move |_| {
            stickers.execute(&[Move::new(top, 1)]);
            stickers.packed()
        })
    });
    variants.min().unwrap_or_default()
}

//! What a sequence does, as a key that can be compared.

use super::{Clock, Model, State, Stickers};
use crate::model::{Error, Move, Puzzle, Sequence};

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
    /// What `sequence` does, given that it takes the solved puzzle to `state`. Two sequences are
    /// equal if they share an effect. With rotation ignored there can be a second.
    pub fn all(sequence: &Sequence, state: &State, up_to: UpTo) -> Result<Vec<Self>, Error> {
        let puzzle = state.puzzle();
        let mut keys = match state.model() {
            Model::Stickers(_) if up_to.auf => {
                // Ignoring rotation as well must not tell apart what `auf` alone makes equal.
                let as_held = up_to.rotation.then_some(UpTo { rotation: false, ..up_to });
                [up_to]
                    .into_iter()
                    .chain(as_held)
                    .map(|up_to| least_up_to_auf(puzzle, &sequence.moves, up_to))
                    .collect()
            }
            _ if up_to.auf => {
                return Err(Error::unsupported(format!("a {puzzle} has no U turn to adjust"))
                    .with_hint("leave auf out of --up-to"));
            }
            Model::Stickers(stickers) => vec![held(stickers.clone(), up_to).packed()],
            Model::Clock(clock) if up_to.rotation => {
                let either_side = |front: Clock| {
                    let mut behind = front;
                    behind.turn_over();
                    front.dials.min(behind.dials).into()
                };
                vec![either_side(clock.upright()), either_side(*clock)]
            }
            _ => vec![state.with_bytes(|bytes| bytes.into())],
        };
        keys.dedup();
        Ok(keys.into_iter().map(|key| Self { puzzle, key }).collect())
    }

    /// The bytes that the key takes.
    pub fn size(&self) -> usize {
        self.key.len()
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
    let top = Stickers::solved(puzzle).engine().definition.top;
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

//! What a sequence does, as a key that can be compared.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Clock, Model, State, Stickers};
use crate::model::{Error, Move, Puzzle};

/// The differences between two effects that count.
#[derive(Clone, Copy, Debug, Default)]
pub struct UpTo {
    /// How the puzzle ends up held does not.
    pub rotation: bool,
    /// A U turn before and after does not.
    pub auf: bool,
    /// An exchange of pieces that look alike does.
    pub by_pieces: bool,
}

/// A whole state, packed. It is not a hash, so different effects never share a key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    puzzle: Puzzle,
    key: Box<[u8]>,
}

pub fn no_top_turn(puzzle: Puzzle) -> Error {
    Error::unsupported(format!("a {puzzle} has no U turn to adjust"))
}

impl Effect {
    /// What `moves` do, given that they take the solved puzzle to `state`. Two sequences are
    /// equal if they share an effect. With rotation ignored there can be a second.
    pub fn all(moves: &[Move], state: State, up_to: UpTo) -> Result<Vec<Self>, Error> {
        let puzzle = state.puzzle();
        let mut keys = match state.model {
            Model::Stickers(colours) if up_to.auf => {
                let execute = colours.executor(moves);
                // Ignoring rotation as well must not tell apart what `auf` alone makes equal.
                let as_held = up_to.rotation.then_some(UpTo { rotation: false, ..up_to });
                [up_to]
                    .into_iter()
                    .chain(as_held)
                    .map(|up_to| least_up_to_auf(puzzle, &execute, up_to))
                    .collect()
            }
            Model::Square1(_) | Model::Clock(_) if up_to.auf => return Err(no_top_turn(puzzle)),
            Model::Stickers(colours) => {
                let mut marked = Marked::new(colours, up_to);
                if up_to.by_pieces {
                    marked.numbers.iter_mut().for_each(marked.colours.executor(moves));
                }
                vec![marked.held(up_to).key()]
            }
            Model::Clock(clock) if up_to.rotation => {
                let either_side = |front: Clock| {
                    let mut behind = front;
                    behind.turn_over();
                    front.dials.min(behind.dials).into()
                };
                vec![either_side(clock.upright()), either_side(clock)]
            }
            Model::Square1(_) | Model::Clock(_) => vec![state.with_bytes(|bytes| bytes.into())],
        };
        keys.dedup();
        Ok(keys.into_iter().map(|key| Self { puzzle, key }).collect())
    }

    /// An effect that is known by a number, as a case is.
    pub fn numbered(puzzle: Puzzle, number: usize) -> Self {
        Self { puzzle, key: number.to_le_bytes().into() }
    }

    /// A short stand-in, for where a rare mistake does no harm.
    pub fn hashed(&self) -> Self {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.key);
        Self { puzzle: self.puzzle, key: hash.to_le_bytes().into() }
    }

    /// The bytes that the key takes.
    pub fn size(&self) -> usize {
        self.key.len()
    }
}

/// A state whose stickers may also be numbered, so that no two look alike.
struct Marked {
    colours: Stickers,
    /// For each byte of the numbers, a puzzle that is painted with it.
    numbers: Vec<Stickers>,
}

impl Marked {
    /// The numbers begin in order, whatever the colours are.
    fn new(colours: Stickers, up_to: UpTo) -> Self {
        let count = colours.letters().len();
        let shifts = (0..usize::BITS)
            .step_by(8)
            .take_while(|&shift| up_to.by_pieces && (count - 1) >> shift > 0);
        let digits = |shift| (0..count).map(|at| (at >> shift) as u8).collect::<Vec<u8>>();
        let numbers =
            shifts.map(|shift| Stickers::from_letters(colours.puzzle(), &digits(shift))).collect();
        Self { colours, numbers }
    }

    fn execute(&mut self, moves: &[Move]) {
        self.colours.execute(moves);
        self.numbers.iter_mut().for_each(|digits| digits.execute(moves));
    }

    fn held(mut self, up_to: UpTo) -> Self {
        if let Some(hold) = up_to.rotation.then(|| self.colours.way_upright()).flatten() {
            self.execute(&hold.moves);
        }
        self
    }

    fn key(&self) -> Box<[u8]> {
        if self.numbers.is_empty() {
            return self.colours.packed();
        }
        self.numbers.iter().map(Stickers::letters).collect::<Vec<_>>().concat().into()
    }
}

/// The puzzle is put upright before the closing U turn. Otherwise any face could be brought
/// to the top, and `R` would be an adjustment too.
fn least_up_to_auf(puzzle: Puzzle, execute: impl Fn(&mut Stickers), up_to: UpTo) -> Box<[u8]> {
    let top = Stickers::solved(puzzle).engine().definition.top;
    let adjustments = || 0..top.order();
    let variants = adjustments().flat_map(|before| {
        let mut marked = Marked::new(Stickers::solved(puzzle), up_to);
        marked.execute(&[Move::new(top, before)]);
        marked.numbers.iter_mut().chain([&mut marked.colours]).for_each(&execute);
        let mut marked = marked.held(up_to);
        adjustments().map(move |_| {
            marked.execute(&[Move::new(top, 1)]);
            marked.key()
        })
    });
    variants.min().unwrap_or_default()
}

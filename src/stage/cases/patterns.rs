//! Every way in which the pieces that a start leaves free can look to a goal.

use std::collections::HashSet;

use crate::puzzles::{Law, PieceKind};
use crate::stage::anatomy::{Anatomy, Arrangement};
use crate::stage::goal::Goal;
use crate::state::Piece;

/// How a state that meets the start looks to the goal: a look for each free corner, and then for
/// each free edge, in the order of the state string. Looks are ranked by where they first occur
/// on the solved puzzle. Cases are numbered by this, so none of it may ever change.
pub type Pattern = u64;

const LOOK_BITS: usize = 5;
/// All the corners of a 2x2x2 may be free, but no more pieces of one kind.
const MOST_FREE: usize = 8;

pub struct Patterns {
    anatomy: &'static Anatomy,
    corners: FreePieces,
    edges: FreePieces,
    /// The first sticker of each free place.
    positions: Vec<u8>,
    /// For each sticker of a free piece, the rank of the look that begins with it.
    looks: [u8; 256],
}

struct FreePieces {
    pieces: Vec<&'static Piece>,
}

/// For each free place of one kind, the piece in it and which of its sides comes first.
#[derive(Clone, Copy)]
pub struct Filling {
    ways: [(u8, u8); MOST_FREE],
    balance: Balance,
}

/// All that a puzzle's laws ask about the pieces of one kind.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Balance {
    /// The sum of their twists, less whole turns.
    twist: u8,
    is_odd: bool,
}

/// An exchange of two places, or a twist in one, that keeps the start met.
struct Exchange {
    places: (usize, usize),
    twist: u8,
}

impl Patterns {
    pub fn new(anatomy: &'static Anatomy, start: &Goal, goal: &Goal) -> Self {
        let [corners, edges] = [PieceKind::Corner, PieceKind::Edge].map(|kind| FreePieces {
            pieces: anatomy.engine.pieces(kind).filter(|piece| !start.solves(piece)).collect(),
        });
        let (mut positions, mut looks) = (Vec::new(), [0; 256]);
        for free in [&corners, &edges] {
            let mut known = Vec::new();
            for piece in &free.pieces {
                positions.push(piece.stickers[0] as u8);
                for (side, &sticker) in piece.stickers.iter().enumerate() {
                    let look = goal.look(piece, side);
                    let rank = known.iter().position(|other| *other == look).unwrap_or(known.len());
                    known.extend((rank == known.len()).then_some(look));
                    looks[sticker] = rank as u8;
                }
            }
        }
        Self { anatomy, corners, edges, positions, looks }
    }

    /// That of the state with the sticker `home(at)` at each position. It must meet the start.
    pub fn of(&self, home: impl Fn(u8) -> u8) -> Pattern {
        self.pack(self.positions.iter().map(|&at| home(at)))
    }

    fn pack(&self, stickers: impl Iterator<Item = u8>) -> Pattern {
        stickers.fold(0, |pattern, sticker| {
            pattern << LOOK_BITS | u64::from(self.looks[usize::from(sticker)])
        })
    }

    /// Every pattern that a real puzzle can show, in order, with a way to show it. `None` if
    /// there are surely more than `most`.
    pub fn all(&self, start: &Goal, most: usize) -> Option<Vec<(Pattern, [Filling; 2])>> {
        let [corners, edges] = [&self.corners, &self.edges].map(|free| self.fillings(free, start));
        // Each pattern is there with at most two parities of each kind.
        if corners.len() * edges.len() > 4 * most {
            return None;
        }
        let mut all = Vec::new();
        for &(high, corner) in &corners {
            for &(low, edge) in &edges {
                if self.is_lawful(corner.balance, edge.balance) {
                    all.push((high << (LOOK_BITS * self.edges.pieces.len()) | low, [corner, edge]));
                }
            }
        }
        all.sort_by_key(|&(pattern, _)| pattern);
        all.dedup_by_key(|&mut (pattern, _)| pattern);
        Some(all)
    }

    fn is_lawful(&self, corners: Balance, edges: Balance) -> bool {
        let of = |kind| if kind == PieceKind::Corner { corners } else { edges };
        self.anatomy.engine.definition.laws.iter().all(|&law| match law {
            Law::EvenOrder(kind) => !of(kind).is_odd,
            Law::SameParity(one, other) => of(one).is_odd == of(other).is_odd,
            // No filling has a net twist, and the centres stay in place.
            Law::WholeTwists(_) | Law::Core(_) => true,
            Law::Attached(_) | Law::Listed(_) => unreachable!("no puzzle with cases has this law"),
        })
    }

    /// One filling without a net twist for each pattern and parity.
    fn fillings(&self, free: &FreePieces, start: &Goal) -> Vec<(Pattern, Filling)> {
        let pattern = |filling: &Filling| {
            let ways = filling.ways[..free.pieces.len()].iter();
            self.pack(ways.map(|&(home, side)| {
                free.pieces[usize::from(home)].stickers[usize::from(side)] as u8
            }))
        };
        let solved = Filling {
            ways: std::array::from_fn(|home| (home as u8, 0)),
            balance: Balance::default(),
        };
        let (exchanges, mut found) = (free.exchanges(start), vec![(pattern(&solved), solved)]);
        let (mut seen, mut next) = (HashSet::from([(found[0].0, solved.balance)]), 0);
        while let Some(&(_, filling)) = found.get(next) {
            for exchange in &exchanges {
                let changed = exchange.made_on(filling, free.pieces[0].stickers.len() as u8);
                let pattern = pattern(&changed);
                if seen.insert((pattern, changed.balance)) {
                    found.push((pattern, changed));
                }
            }
            next += 1;
        }
        found.retain(|(_, filling)| filling.balance.twist == 0);
        found
    }

    pub fn arrangement(&self, fillings: [Filling; 2]) -> Arrangement {
        let mut state = Arrangement::SOLVED;
        for (free, filling) in [&self.corners, &self.edges].into_iter().zip(fillings) {
            for (place, (home, side)) in free.pieces.iter().zip(filling.ways) {
                state.put(place, free.pieces[usize::from(home)], side.into());
            }
        }
        state
    }
}

impl FreePieces {
    /// Enough of them to reach all that `start` allows, were there no laws.
    fn exchanges(&self, start: &Goal) -> Vec<Exchange> {
        let mut exchanges = Vec::new();
        for (one, piece) in self.pieces.iter().enumerate() {
            let fits = |&(other, twist): &(usize, usize)| {
                start.look(piece, twist) == start.look(self.pieces[other], 0)
            };
            let later = (one + 1..self.pieces.len())
                .flat_map(|other| (0..piece.stickers.len()).map(move |twist| (other, twist)))
                .find(fits);
            let ways = later.into_iter().chain(Some((one, 1)).filter(fits));
            exchanges.extend(
                ways.map(|(other, twist)| Exchange { places: (one, other), twist: twist as u8 }),
            );
        }
        exchanges
    }
}

impl Exchange {
    fn made_on(&self, mut filling: Filling, sides: u8) -> Filling {
        let (one, other) = self.places;
        let twisted = |(home, side): (u8, u8), twist: u8| (home, (side + twist) % sides);
        let ways = filling.ways;
        filling.ways[one] = twisted(ways[other], sides - self.twist);
        filling.ways[other] = twisted(ways[one], self.twist);
        if one == other {
            filling.balance.twist = (filling.balance.twist + self.twist) % sides;
        } else {
            filling.balance.is_odd ^= true;
        }
        filling
    }
}

//! Every way in which the pieces that a start leaves free can look to a goal.

use std::collections::HashSet;

use super::Below;
use crate::model::Ordered;
use crate::puzzles::{Law, PieceKind};
use crate::stage::goal::Goal;
use crate::stage::model::{Arrangement, PuzzleModel};

/// How a state that meets the start looks to the goal: the number of its offset, then a look for
/// each free corner, each free edge and each other free piece, in the order of the state string.
/// Looks are ranked by where they first occur on the solved puzzle. Cases are numbered by this, so
/// none of it may ever change.
pub type Pattern = u64;

const LOOK_BITS: usize = 5;
/// All the corners of a 2x2x2 may be free, but no more pieces of one kind.
const MOST_FREE: usize = 8;

pub struct Patterns {
    model: &'static PuzzleModel,
    /// No stage leaves more than two kinds free.
    kinds: [FreePieces; 2],
    /// The first sticker of each free place.
    positions: Vec<u8>,
    /// For each sticker of a free piece or of its twin, the rank of the look that begins with it.
    looks: [u8; 256],
    /// Where wings need only join their middle pieces: the first sticker of each wing, and the
    /// sticker that belongs beside it. A wing then looks like the place where that one is.
    joined: Vec<[u8; 2]>,
}

struct FreePieces {
    kind: PieceKind,
    /// The sides of each. Two wings that stay together are one piece, with the first sticker of each
    /// as a side; a single wing has only its first.
    pieces: Vec<Vec<usize>>,
}

/// A way to show a pattern.
#[derive(Clone, Copy)]
pub struct Fillings {
    offset: u8,
    kinds: [Filling; 2],
}

/// For each free place of one kind, the piece in it and which of its sides comes first.
#[derive(Clone, Copy)]
struct Filling {
    ways: [(u8, u8); MOST_FREE],
    balance: Balance,
}

/// All that a puzzle's laws ask about the pieces of one kind.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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
    pub fn new(model: &'static PuzzleModel, start: &Goal, goal: &Goal) -> Self {
        use PieceKind::{Axial, Centre, Corner, Edge, Wing};
        let mut kinds = [Corner, Edge, Wing, Axial, Centre]
            .iter()
            .map(|&kind| FreePieces::new(model, kind, start, goal))
            .filter(|free| !free.pieces.is_empty());
        let mut next =
            || kinds.next().unwrap_or(FreePieces { kind: PieceKind::Tip, pieces: Vec::new() });
        let kinds = [next(), next()];
        let piece = |at: u8| model.pieces[model.piece_at(at)];
        let joins = |&[at, beside]: &[u8; 2]| {
            piece(beside).0 == Edge && piece(at).1.stickers[0] == usize::from(at)
        };
        let joined: Vec<_> = goal.pairs().iter().copied().filter(joins).collect();
        let (mut positions, mut looks) = (Vec::new(), [0; 256]);
        for free in &kinds {
            let mut known = Vec::new();
            for piece in &free.pieces {
                positions.push(piece[0] as u8);
                for (side, &sticker) in piece.iter().enumerate() {
                    let look = if joined.is_empty() {
                        goal.look(piece, side)
                    } else {
                        vec![sticker as u8]
                    };
                    let rank = known.iter().position(|other| *other == look).unwrap_or(known.len());
                    if rank == known.len() {
                        known.push(look);
                    }
                    let is_alike =
                        |&other: &u8| model.first_alike(other) == model.first_alike(sticker as u8);
                    model
                        .positions()
                        .filter(is_alike)
                        .for_each(|alike| looks[usize::from(alike)] = rank as u8);
                }
            }
        }
        Self { model, kinds, positions, looks, joined }
    }

    /// That of the state with the sticker `home(at)` at each position, once this offset is undone.
    /// It must meet the start.
    pub fn of(&self, offset: usize, home: impl Fn(u8) -> u8) -> Pattern {
        let seen_as = |sticker: u8| {
            let [_, partner] = self.joined.iter().find(|pair| pair[0] == sticker)?;
            Some(self.joined.iter().find(|pair| home(pair[1]) == *partner)?[0])
        };
        let stickers = self.positions.iter().map(|&at| home(at));
        self.pack(offset as u64, stickers.map(|sticker| seen_as(sticker).unwrap_or(sticker)))
    }

    fn pack(&self, high: Pattern, stickers: impl Iterator<Item = u8>) -> Pattern {
        stickers.fold(high, |pattern, sticker| {
            pattern << LOOK_BITS | u64::from(self.looks[usize::from(sticker)])
        })
    }

    /// Every pattern that a real puzzle can show, in order, with a way to show it. `None` if
    /// there are surely more than `most`.
    pub fn all(
        &self,
        start: &Goal,
        offsets: &[Arrangement],
        most: usize,
    ) -> Option<Vec<(Pattern, Fillings)>> {
        let (firsts, seconds) =
            (self.fillings(&self.kinds[0], start), self.fillings(&self.kinds[1], start));
        // Each pattern is there with at most two parities of each kind.
        if firsts.len() * seconds.len() > 4 * most {
            return None;
        }
        let is_listed = self.laws().contains(&Law::Listed(self.kinds[0].kind));
        let mut all = Vec::new();
        for offset in 0..offsets.len() as u8 {
            for &(high, first) in &firsts {
                let alone = Fillings { offset, kinds: [first, Filling::SOLVED] };
                if is_listed && !self.arrangement(&alone, offsets).is_reachable(self.model.engine) {
                    continue;
                }
                let high = u64::from(offset) << (LOOK_BITS * self.positions.len())
                    | high << (LOOK_BITS * self.kinds[1].pieces.len());
                for &(low, second) in &seconds {
                    if self.is_lawful([first.balance, second.balance]) {
                        all.push((high | low, Fillings { offset, kinds: [first, second] }));
                    }
                }
            }
        }
        all.order_by_key(|&(pattern, _)| pattern);
        all.dedup_by_key(|&mut (pattern, _)| pattern);
        Some(all)
    }

    fn laws(&self) -> &'static [Law] {
        &self.model.engine.definition.laws
    }

    fn is_lawful(&self, balances: [Balance; 2]) -> bool {
        let is_odd = |kind| (0..2).any(|at| self.kinds[at].kind == kind && balances[at].is_odd);
        self.laws().iter().all(|&law| match law {
            Law::EvenOrder(kind) => !is_odd(kind),
            Law::SameParity(one, other) => is_odd(one) == is_odd(other),
            // These concern one kind, whose fillings keep them.
            Law::WholeTwists(_) | Law::Core(_) | Law::Attached(_) | Law::Listed(_) => true,
        })
    }

    /// One filling for each pattern and balance, but none with a net twist that the laws forbid.
    fn fillings(&self, free: &FreePieces, start: &Goal) -> Vec<(Pattern, Filling)> {
        let pattern = |filling: &Filling| {
            let ways = filling.ways[..free.pieces.len()].iter();
            self.pack(
                0,
                ways.map(|&(home, side)| free.pieces[usize::from(home)][usize::from(side)] as u8),
            )
        };
        let solved = Filling::SOLVED;
        let (exchanges, mut found) =
            (free.exchanges(start, &self.model.sticker_orbits()), vec![(pattern(&solved), solved)]);
        let (mut seen, mut next) = (HashSet::new(), 0);
        seen.insert((found[0].0, solved.balance));
        while let Some(&(_, filling)) = found.get(next) {
            for exchange in &exchanges {
                let changed = exchange.made_on(filling, free.pieces[0].len() as u8);
                let pattern = pattern(&changed);
                if seen.insert((pattern, changed.balance)) {
                    found.push((pattern, changed));
                }
            }
            next += 1;
        }
        let may_twist = !self.laws().contains(&Law::WholeTwists(free.kind));
        found.retain(|(_, filling)| may_twist || filling.balance.twist == 0);
        found
    }

    pub fn arrangement(&self, fillings: &Fillings, offsets: &[Arrangement]) -> Arrangement {
        let mut state = Arrangement::SOLVED;
        for (free, filling) in self.kinds.iter().zip(fillings.kinds) {
            for (place, (home, side)) in free.pieces.iter().zip(filling.ways) {
                self.put(&mut state, place, &free.pieces[usize::from(home)], side.into());
            }
        }
        state.then(&offsets[usize::from(fillings.offset)])
    }

    /// Each way in which the free pieces can meet `start`, were there no laws, with the same chance.
    pub fn shuffled(&self, start: &Goal, below: Below<'_>) -> Arrangement {
        let mut state = Arrangement::SOLVED;
        for free in &self.kinds {
            let mut left: Vec<_> = free.pieces.iter().collect();
            for place in &free.pieces {
                let ways =
                    (0..left.len()).flat_map(|at| (0..place.len()).map(move |side| (at, side)));
                let ways: Vec<_> = ways
                    .filter(|&(at, side)| start.look(left[at], side) == start.look(place, 0))
                    .collect();
                let (at, side) = ways[below(ways.len())];
                self.put(&mut state, place, left.remove(at), side);
            }
        }
        state
    }

    fn put(&self, state: &mut Arrangement, place: &[usize], home: &[usize], side: usize) {
        let piece = |at: usize| self.model.pieces[self.model.piece_at(at as u8)];
        if piece(place[0]).0 != PieceKind::Wing {
            return state.put(piece(place[0]).1, piece(home[0]).1, side);
        }
        for (&at, &wing) in place.iter().zip(home.iter().cycle().skip(side)) {
            state.put(piece(at).1, piece(wing).1, 0);
        }
    }
}

impl Filling {
    const SOLVED: Self = Self {
        ways: [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (6, 0), (7, 0)],
        balance: Balance { twist: 0, is_odd: false },
    };
}

impl FreePieces {
    /// None of a kind are free if the goal ignores them all, or if they are fixed centres.
    fn new(model: &PuzzleModel, kind: PieceKind, start: &Goal, goal: &Goal) -> Self {
        let all = model.of_kind(kind);
        let mut asked = goal.watched().iter().chain(goal.pairs().iter().map(|pair| &pair[0]));
        let matters = asked.any(|&at| model.is_in(all, at))
            && !(kind == PieceKind::Centre && model.has_fixed_centres());
        let free = model.members(all).filter(|piece| matters && !start.solves(piece));
        let sides = free.filter_map(|piece| {
            let first = piece.stickers[0];
            let Some(&[_, beside]) =
                start.pairs().iter().find(|pair| usize::from(pair[0]) == first)
            else {
                return Some(if kind == PieceKind::Wing {
                    vec![first]
                } else {
                    piece.stickers.clone()
                });
            };
            // A wing that is joined to a middle piece is not free.
            let (other_kind, other) = model.pieces[model.piece_at(beside)];
            (other_kind == kind && first < other.stickers[0])
                .then(|| vec![first, other.stickers[0]])
        });
        Self { kind, pieces: sides.collect() }
    }

    /// Enough of them to reach all that `start` allows, were there no other law than that stickers
    /// stay in their `orbits`.
    fn exchanges(&self, start: &Goal, orbits: &[u32]) -> Vec<Exchange> {
        let mut exchanges = Vec::new();
        for (one, piece) in self.pieces.iter().enumerate() {
            let fits = |&(other, twist): &(usize, usize)| {
                let other = &self.pieces[other];
                orbits[piece[twist]] == orbits[other[0]]
                    && start.look(piece, twist) == start.look(other, 0)
            };
            let later = (one + 1..self.pieces.len())
                .flat_map(|other| (0..piece.len()).map(move |twist| (other, twist)))
                .find(fits);
            let ways =
                later.into_iter().chain((1..piece.len()).map(|twist| (one, twist)).find(fits));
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

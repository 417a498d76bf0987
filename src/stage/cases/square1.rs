//! The cases of a Square-1's stages.

use std::collections::HashMap;

use super::Below;
use crate::model::{Move, Ordered, Sequence};
use crate::stage::square1::{Demand, Layers, Square1Goal, piece_name, piece_number};
use crate::state::Square1;

pub struct Square1Cases {
    /// `None` if the stage starts from any shape.
    start: Option<Square1Goal>,
    pub goal: Square1Goal,
    /// Whether the layers may end up exchanged.
    may_exchange: bool,
    /// The number of the case for each [`key`]; 0 if the stage is done.
    numbers: HashMap<Layers, usize>,
    /// For each number, a state that meets the start.
    examples: Vec<Square1>,
}

/// Each start, and what an algorithm does that first fails to keep that one.
const STARTS: [(Demand, Demand, &str); 4] = [
    (Demand::Nothing, Demand::Nothing, "changes the cube shape"),
    (Demand::InLayer, Demand::Nothing, "moves corners between the layers"),
    (Demand::InLayer, Demand::InLayer, "moves edges between the layers"),
    (Demand::Solved, Demand::InLayer, "moves the corners"),
];

/// The same for all the states of one case. Cases are numbered by it, so it may never change.
///
/// The layers are taken one by one. That is right because a goal that tells the pieces of a layer
/// apart has a start that keeps them in their layers.
fn key(goal: Square1Goal, may_exchange: bool, state: &Square1) -> Layers {
    let least = |exchange: u8| {
        let closed = (0..4).map(|quarters| {
            Layers::new(state, |piece| goal.class(turned(piece, quarters) ^ exchange))
                .least_turned()
                .0
        });
        Layers(closed.fold([u64::MAX; 2], |least, next| [0, 1].map(|at| least[at].min(next[at]))))
    };
    if may_exchange { least(0).min(least(4)) } else { least(0) }
}

/// The piece that belongs so many quarter turns from this one.
fn turned(piece: u8, quarters: u8) -> u8 {
    piece / 4 * 4 + (piece + quarters) % 4
}

fn relabelled(state: &Square1, label: &dyn Fn(u8) -> u8) -> Square1 {
    let mut state = *state;
    state.slots.iter_mut().for_each(|name| *name = piece_name(label(piece_number(*name))));
    state
}

/// Whether `state` meets `goal`, but for turns of its layers.
fn is_turned_from(goal: Square1Goal, state: &Square1) -> bool {
    key(goal, false, state) == key(goal, false, &Square1::SOLVED)
}

impl Square1Cases {
    pub fn new(start: Option<Square1Goal>, goal: Square1Goal, may_exchange: bool) -> Self {
        let key = |state: &Square1| key(goal, may_exchange, state);
        let (mut found, mut next) = (vec![(key(&Square1::SOLVED), Square1::SOLVED)], 0);
        let mut numbers = HashMap::new();
        numbers.insert(found[0].0, 0);
        while let Some(&(_, state)) = found.get(next) {
            for neighbour in neighbours(start, state) {
                let key = key(&neighbour);
                if numbers.insert(key, 0).is_none() {
                    found.push((key, neighbour));
                }
            }
            next += 1;
        }
        found[1..].order_by_key(|&(key, _)| key);
        for (number, &(key, _)) in found.iter().enumerate() {
            numbers.insert(key, number);
        }
        let examples = found.into_iter().map(|(_, state)| state).collect();
        Self { start, goal, may_exchange, numbers, examples }
    }

    pub fn count(&self) -> usize {
        self.examples.len() - 1
    }

    /// The state that `algorithm` takes to the aligned goal, unless a corner is then in the way.
    pub fn undone(&self, algorithm: &Sequence) -> Option<Square1> {
        // Sheets of cube shapes end in either alignment.
        let endings = [Move::pair(0, 0), Move::pair(1, -1)];
        let endings = &endings[..if self.start.is_none() { 2 } else { 1 }];
        let undoing = algorithm.invert().moves;
        endings
            .iter()
            .find_map(|&ending| Square1::SOLVED.after(&[ending]).ok()?.after(&undoing).ok())
    }

    /// `None` if no pair makes the state meet the start.
    pub fn number_of(&self, state: &Square1) -> Option<usize> {
        self.start.is_none_or(|start| is_turned_from(start, state)).then_some(())?;
        self.numbers.get(&key(self.goal, self.may_exchange, state)).copied()
    }

    /// What an algorithm does that solves no case, given what it is [`Self::undone`] to.
    pub fn reason(state: Option<&Square1>) -> &'static str {
        let broken = state.and_then(|state| {
            STARTS
                .into_iter()
                .find(|&(corners, edges, _)| !is_turned_from(Square1Goal { corners, edges }, state))
        });
        broken.map_or(
            "cannot end with both layers square and aligned; check its pairs, above all the last",
            |it| it.2,
        )
    }

    /// A state of one of the cases with these numbers, which are sorted. Each that meets the start,
    /// and allows a slice, has the same chance.
    pub fn draw(&self, numbers: &[usize], below: Below<'_>) -> Square1 {
        loop {
            // Some cases are too rare to wait for.
            let state = match (numbers, self.start) {
                (&[number], _) => self.variant(&self.examples[number], below),
                (_, Some(start)) => shuffled(start, &Square1::SOLVED, below),
                (_, None) => any_shape(below),
            };
            let is_wanted = |number| numbers.binary_search(&number).is_ok();
            if self.start.map_or(state.can_slice(), |start| start.is_met(&state))
                && self.number_of(&state).is_some_and(is_wanted)
            {
                return Square1 { middle_flipped: below(2) == 1, ..state };
            }
        }
    }

    /// `example` with random free moves, and all that the goal ignores shuffled.
    fn variant(&self, example: &Square1, below: Below<'_>) -> Square1 {
        let quarters = [below(4) as u8, below(4) as u8];
        let exchange = if self.may_exchange { 4 * below(2) as u8 } else { 0 };
        let closed = relabelled(example, &|piece| {
            turned(piece, quarters[usize::from(piece / 4 % 2)]) ^ exchange
        });
        let step = if self.start.is_some() { 3 } else { 1 };
        let pair = Move::pair(step * below(12) as i32, step * below(12) as i32);
        shuffled(self.goal, &closed, below).after(&[pair]).unwrap_or(closed)
    }
}

/// Enough to reach every state that meets `start`: by an exchange of two pieces, or without a start
/// by a slice.
fn neighbours(start: Option<Square1Goal>, state: Square1) -> Vec<Square1> {
    let Some(start) = start else {
        return Square1::pairs()
            .filter_map(|pair| state.after(&[pair, Move::SLICE]).ok())
            .collect();
    };
    let both = (0..16).flat_map(|one| (0..one).map(move |other| (one, other)));
    both.filter(|&(one, other)| start.class(one) == start.class(other))
        .map(|(one, other)| {
            relabelled(&state, &|piece| {
                if piece == one || piece == other { one + other - piece } else { piece }
            })
        })
        .collect()
}

/// `state` with the pieces of each class of `goal` in a random order.
fn shuffled(goal: Square1Goal, state: &Square1, below: Below<'_>) -> Square1 {
    let mut labels: [u8; 16] = std::array::from_fn(|piece| piece as u8);
    for piece in 0..labels.len() {
        let first = usize::from(goal.class(piece as u8));
        labels.swap(piece, first + below(piece - first + 1));
    }
    relabelled(state, &|piece| labels[usize::from(piece)])
}

/// The pieces in a random order, in which no corner lies in both layers.
fn any_shape(below: Below<'_>) -> Square1 {
    let (solved, mut state) = (Square1::SOLVED.slots, Square1::SOLVED);
    let mut pieces: Vec<&[u8]> = solved.chunk_by(u8::eq).collect();
    loop {
        (0..pieces.len()).for_each(|at| pieces.swap(at, below(at + 1)));
        state.slots.copy_from_slice(&pieces.concat());
        if state.slots[11] != state.slots[12] {
            return state;
        }
    }
}

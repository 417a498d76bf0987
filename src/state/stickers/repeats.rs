//! Executing millions of moves on a huge cube, in the time of the few that were typed.
//!
//! A short text can only give a long sequence by repeating itself. Rather than carry its brackets
//! through every transform, this finds the repeats again. Round after round, equal neighbours
//! become a power and other neighbours a pair, and equal phrases get one permutation.

use std::collections::HashMap;

use super::Engine;
use super::engine::rearrange;
use crate::model::{Move, limits};

/// The most that the permutations of one round may take. Two rounds are held at once.
const ROUND_BYTES: usize = 64 << 20;
/// With more different phrases than this, the moves were typed out, and take their time.
const MOST_PHRASES: usize = 1 << 20;
/// So few phrases are executed as they are.
const FEW: usize = 64;
const RECENT: usize = 1 << 12;

/// Whether looking for repeats could save more than it costs.
pub fn are_worth_finding(stickers: usize, moves: usize) -> bool {
    stickers > 512 && stickers.saturating_mul(moves) > 1 << 29
}

/// An index into [`Repeats::phrases`].
type Id = u32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Phrase {
    Move(Move),
    Pair(Id, Id),
    Power(Id, u32),
}

struct Repeats<'a> {
    engine: &'a Engine,
    phrases: Vec<Phrase>,
    ids: HashMap<Phrase, Id>,
    /// Some of those, for a look-up that needs no real hash. Nearly all hit.
    recent: [Option<Id>; RECENT],
    /// For some phrases, the position whose sticker comes to each position.
    permutations: HashMap<Id, Vec<u32>>,
}

/// [`Engine::sources`], for moves that may repeat themselves.
pub fn sources(engine: &Engine, moves: &[Move]) -> Vec<u32> {
    let mut repeats = Repeats {
        engine,
        phrases: Vec::new(),
        ids: HashMap::new(),
        recent: [None; RECENT],
        permutations: HashMap::new(),
    };
    let mut sequence: Vec<Id> = moves.iter().map(|&turn| repeats.id(Phrase::Move(turn))).collect();
    for round in 0.. {
        if sequence.len() <= FEW || repeats.phrases.len() > MOST_PHRASES {
            break;
        }
        sequence = repeats.with_powers(&sequence);
        sequence = repeats.with_pairs(&sequence, round);
        repeats.remember(&sequence);
    }
    repeats.permutation(&sequence)
}

impl Repeats<'_> {
    fn id(&mut self, phrase: Phrase) -> Id {
        let (one, other) = match phrase {
            Phrase::Move(turn) => {
                let block = turn.part.block(limits::LAYERS);
                let layers = block.map_or([0; 4], |it| [0, it.face as u8, it.first, it.last]);
                (u32::from_le_bytes(layers), turn.amount as u32)
            }
            Phrase::Pair(one, other) | Phrase::Power(one, other) => (one, other),
        };
        let recent = &mut self.recent[mixed(one, other) as usize % RECENT];
        let known = recent.filter(|&id| self.phrases[id as usize] == phrase);
        let id = known.unwrap_or_else(|| {
            *self.ids.entry(phrase).or_insert_with(|| {
                self.phrases.push(phrase);
                self.phrases.len() as Id - 1
            })
        });
        *recent.insert(id)
    }

    fn with_powers(&mut self, sequence: &[Id]) -> Vec<Id> {
        let power = |run: &[Id]| match run.len() {
            1 => run[0],
            times => self.id(Phrase::Power(run[0], times as u32)),
        };
        sequence.chunk_by(Id::eq).map(power).collect()
    }

    /// Whether a phrase is the left or the right of a pair depends on it alone, so a repeat is
    /// cut alike wherever it begins.
    fn with_pairs(&mut self, sequence: &[Id], round: u32) -> Vec<Id> {
        let is_left = |id: Id| mixed(id, round) >> 31 == 0;
        let pair = |phrases: &[Id]| match *phrases {
            [left, right] => self.id(Phrase::Pair(left, right)),
            _ => phrases[0],
        };
        sequence.chunk_by(|&left, &right| is_left(left) && !is_left(right)).map(pair).collect()
    }

    /// Keeps the permutations of just the phrases in `sequence`, if they recur and fit.
    fn remember(&mut self, sequence: &[Id]) {
        let mut is_used = vec![false; self.phrases.len()];
        sequence.iter().for_each(|&id| is_used[id as usize] = true);
        let used: Vec<Id> =
            (0..).zip(&is_used).filter_map(|(id, &is_used)| is_used.then_some(id)).collect();
        let fitting = ROUND_BYTES / size_of::<u32>() / self.engine.solved.len();
        if used.len() <= fitting.min(sequence.len() / 4) {
            self.permutations = used.into_iter().map(|id| (id, self.permutation(&[id]))).collect();
        }
    }

    fn permutation(&self, sequence: &[Id]) -> Vec<u32> {
        let mut sources: Vec<u32> = (0..self.engine.solved.len() as u32).collect();
        sequence.iter().for_each(|&id| self.execute(id, &mut sources));
        sources
    }

    fn execute(&self, id: Id, sources: &mut [u32]) {
        match (self.permutations.get(&id), self.phrases[id as usize]) {
            (Some(known), _) => rearrange(sources, known),
            (None, Phrase::Move(turn)) => self.engine.permute(sources, &[turn]),
            (None, Phrase::Pair(left, right)) => {
                self.execute(left, sources);
                self.execute(right, sources);
            }
            (None, Phrase::Power(base, times @ ..8)) => {
                (0..times).for_each(|_| self.execute(base, sources))
            }
            (None, Phrase::Power(base, times)) => {
                let mut square = self.permutation(&[base]);
                for bit in 0..=times.ilog2() {
                    if times >> bit & 1 == 1 {
                        rearrange(sources, &square);
                    }
                    let once = square.clone();
                    rearrange(&mut square, &once);
                }
            }
        }
    }
}

fn mixed(one: u32, other: u32) -> u32 {
    let bits = (u64::from(one) << 32 | u64::from(other)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Face, Part, Puzzle};

    #[test]
    fn finding_the_repeats_changes_no_result() {
        let turn = |at: usize| {
            Move::new(Part::outer(Face::ALL[at % 6], 1 + (at % 5) as u8), 1 + (at % 3) as i32)
        };
        let irregular: Vec<Move> = (0..700).map(|at| turn(at * at / 7)).collect();
        let inverse =
            |moves: &[Move]| moves.iter().rev().map(|turn| turn.inverse()).collect::<Vec<_>>();
        let nested = (1..12).fold(vec![turn(0)], |inner, at| {
            [&inner[..], &[turn(at)], &inverse(&inner), &[turn(at).inverse()]].concat()
        });
        let repeated = [&irregular[..5], &irregular[5..40].repeat(301), &[turn(1); 77]].concat();
        let engine = Engine::of(Puzzle::Cube(5));
        for moves in [irregular, nested, repeated] {
            assert_eq!(sources(engine, &moves), engine.sources(&moves));
        }
    }
}

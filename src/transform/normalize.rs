//! The normal form: merge until nothing merges, then take the first order that commuting allows.
//!
//! Neither step searches through the sequence, so a move that commutes with a million others
//! costs no more than any other.

use std::collections::VecDeque;

use super::commuting::{Commuting, FAMILIES, member, rank};
use crate::model::{Move, Puzzle, Sequence};

/// An index into the moves, plus one.
type Position = u32;
const NOWHERE: Position = 0;

/// Keeps its tables and buffers from one sequence to the next.
pub struct Normalizer {
    rules: Commuting,
    /// For each part, the last move of it that still turns something.
    last_of_part: Vec<Position>,
    /// For each move, what was last before it came.
    links: Vec<Links>,
    queues: [VecDeque<(usize, Move)>; FAMILIES],
}

#[derive(Clone, Copy, Default)]
struct Links {
    of_part: Position,
    of_family: Position,
}

impl Default for Normalizer {
    fn default() -> Self {
        let rules = Commuting::on(Puzzle::OpenCube);
        Self { rules, last_of_part: Vec::new(), links: Vec::new(), queues: Default::default() }
    }
}

impl Normalizer {
    pub fn normalize(&mut self, sequence: &mut Sequence) {
        if self.rules.puzzle != sequence.puzzle {
            self.rules = Commuting::on(sequence.puzzle);
        }
        super::reduce(sequence);
        let moves = &mut sequence.moves;
        let family = |turn: &Move| self.rules.family(turn.part);
        if self.rules.families_mix {
            self.merge(moves);
            self.interleave(moves);
        } else if moves.windows(2).any(|pair| family(&pair[0]) == family(&pair[1])) {
            self.merge(moves);
            for run in moves.chunk_by_mut(|one, next| {
                self.rules.family(one.part) == self.rules.family(next.part)
            }) {
                run.sort_unstable_by_key(|turn| rank(turn.part));
            }
        }
    }

    /// Merges each move into the last one of its part, unless something that does not commute
    /// with it has come since. A move that is gone keeps its position, with amount 0.
    fn merge(&mut self, moves: &mut Vec<Move>) {
        let slot = |turn: Move| member(turn.part) * FAMILIES + self.rules.family(turn.part);
        let mut last_of_family = [NOWHERE; FAMILIES];
        self.links.resize(moves.len(), Links::default());
        for index in 0..moves.len() {
            let (turn, slot) = (moves[index], slot(moves[index]));
            if slot >= self.last_of_part.len() {
                self.last_of_part.resize(slot + 1, NOWHERE);
            }
            let (family, earlier) = (slot % FAMILIES, self.last_of_part[slot]);
            let fence = self.rules.blockers(family).map(|blocker| last_of_family[blocker]).max();
            if earlier <= fence.unwrap_or(NOWHERE) {
                self.links[index] = Links { of_part: earlier, of_family: last_of_family[family] };
                self.last_of_part[slot] = index as Position + 1;
                last_of_family[family] = index as Position + 1;
                continue;
            }
            let earlier = earlier as usize - 1;
            moves[index].amount = 0;
            moves[earlier] = moves[earlier].merged(turn, self.rules.puzzle).unwrap_or(moves[index]);
            if moves[earlier].amount == 0 {
                self.last_of_part[slot] = self.links[earlier].of_part;
                let last = &mut last_of_family[family];
                while *last != NOWHERE && moves[*last as usize - 1].amount == 0 {
                    *last = self.links[*last as usize - 1].of_family;
                }
            }
        }
        moves.retain(|&turn| {
            self.last_of_part[slot(turn)] = NOWHERE;
            turn.amount != 0
        });
    }

    /// Writes, again and again, the first family whose next move waits for no other.
    fn interleave(&mut self, moves: &mut Vec<Move>) {
        for (index, turn) in moves.drain(..).enumerate() {
            self.queues[self.rules.family(turn.part)].push_back((index, turn));
        }
        let head =
            |queue: &VecDeque<(usize, Move)>| queue.front().map_or(usize::MAX, |&(index, _)| index);
        let mut heads = self.queues.each_ref().map(head);
        while let Some(family) = (0..FAMILIES).find(|&family| {
            heads[family] != usize::MAX
                && self.rules.blockers(family).all(|blocker| heads[blocker] > heads[family])
        }) {
            moves.extend(self.queues[family].pop_front().map(|(_, turn)| turn));
            heads[family] = head(&self.queues[family]);
        }
    }
}

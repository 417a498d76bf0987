//! The normal form: merge until nothing merges, then take the first order that commuting allows.
//!
//! No move is compared with all those before it, so one that commutes with a million others
//! costs no more than any other.

use std::collections::VecDeque;
use std::hint::select_unpredictable;
use std::ops::Range;

use super::commuting::{Family, Graph, rank};
use crate::model::{Move, Puzzle, Sequence};

/// Keeps its buffers from one sequence to the next.
#[derive(Default)]
pub struct Normalizer {
    /// Where the result so far has two or more moves of one family in a row.
    runs: Vec<Range<usize>>,
    graph: Option<Graph>,
    /// For each part of a [`Graph`], its moves and their places in the sequence.
    piles: [VecDeque<(u32, Move)>; Graph::NODES],
}

impl Normalizer {
    #[inline]
    pub fn normalize(&mut self, Sequence { puzzle, moves }: &mut Sequence) {
        match *puzzle {
            Puzzle::Pyraminx | Puzzle::Megaminx => self.by_piles(moves, *puzzle),
            _ => self.by_runs(moves, *puzzle),
        }
    }

    /// A move can reach only into the last run of the result, which is kept sorted.
    fn by_runs(&mut self, all: &mut Vec<Move>, puzzle: Puzzle) {
        self.runs.clear();
        let (moves, mut length, mut last_family) = (all.as_mut_slice(), 0, None);
        for next in 0..moves.len() {
            let Some(turn) = moves[next].reduced(puzzle) else { continue };
            let family = Some(Family::of(turn.part));
            moves[length] = turn;
            if family != last_family {
                (length, last_family) = (length + 1, family);
                continue;
            }
            let start =
                self.runs.pop_if(|run| run.end == length).map_or(length - 1, |run| run.start);
            length = start + take_in_last(&mut moves[start..=length], puzzle);
            match length - start {
                0 => last_family = moves[..length].last().map(|turn| Family::of(turn.part)),
                1 => {}
                _ => self.runs.push(start..length),
            }
        }
        all.truncate(length);
    }

    /// A move merges into the top of its own pile, unless a move that it does not commute with
    /// has come since. Then the piles are dealt from the bottom, the first free one each time.
    fn by_piles(&mut self, moves: &mut Vec<Move>, puzzle: Puzzle) {
        self.graph.take_if(|graph| graph.puzzle != puzzle);
        let (graph, piles) = (self.graph.get_or_insert_with(|| Graph::of(puzzle)), &mut self.piles);
        for (place, turn) in (0..).zip(moves.drain(..).filter_map(|turn| turn.reduced(puzzle))) {
            let node = Graph::node(turn.part);
            let top = |node: usize| piles[node].back().map(|&(place, _)| place);
            let is_in_reach = graph.blockers(node).all(|blocker| top(blocker) < top(node));
            match is_in_reach.then(|| piles[node].pop_back()).flatten() {
                Some((place, earlier)) => {
                    piles[node].extend(earlier.merged(turn, puzzle).map(|merged| (place, merged)))
                }
                None => piles[node].push_back((place, turn)),
            }
        }
        loop {
            let bottom = |node: usize| piles[node].front().map_or(u32::MAX, |&(place, _)| place);
            let is_free = |&node: &usize| {
                !piles[node].is_empty()
                    && graph.blockers(node).all(|blocker| bottom(blocker) > bottom(node))
            };
            let Some(node) = (0..Graph::NODES).find(is_free) else { return };
            moves.extend(piles[node].pop_front().map(|(_, turn)| turn));
        }
    }
}

/// Merges or sorts the last move of `run` into the others, which are sorted. Gives the new length.
#[inline]
fn take_in_last(run: &mut [Move], puzzle: Puzzle) -> usize {
    let last = run.len() - 1;
    let turn = run[last];
    // Nearly every run is a pair, and which of the two comes first is anyone's guess.
    if let [first, second] = run
        && rank(first.part) != rank(second.part)
    {
        let in_order = rank(first.part) < rank(second.part);
        (*first, *second) = select_unpredictable(in_order, (*first, turn), (turn, *first));
        return 2;
    }
    match run[..last].binary_search_by_key(&rank(turn.part), |other| rank(other.part)) {
        Err(at) => run[at..].rotate_right(1),
        Ok(at) => match run[at].merged(turn, puzzle) {
            Some(merged) => {
                run[at] = merged;
                return last;
            }
            None => {
                run.copy_within(at + 1..last, at);
                return last - 1;
            }
        },
    }
    run.len()
}

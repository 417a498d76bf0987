//! The normal form: merge until nothing merges, then take the first order that commuting allows.
//!
//! No move is compared with all those before it, so one that commutes with a million others
//! costs no more than any other.

use std::collections::VecDeque;

use super::commuting::Rank;
use crate::model::{Family, Move, Part, Puzzle, Sequence};
use crate::state::Engine;

/// Keeps its buffers from one sequence to the next.
#[derive(Clone, Default)]
pub struct Normalizer {
    /// For each move that ends a run of commuting moves in the result, the length of that run.
    run_lengths: Vec<u16>,
    /// For each grip, its moves and their places in the sequence.
    piles: Vec<VecDeque<(u32, Move)>>,
}

impl Normalizer {
    pub fn normalize(&mut self, Sequence { puzzle, moves }: &mut Sequence) {
        match puzzle.family() {
            Family::Gripped => self.by_piles(moves, *puzzle),
            Family::Cube | Family::Square1 | Family::Clock => self.by_runs(moves),
        }
    }

    /// A move can reach only into the last run of the result, which is kept sorted.
    fn by_runs(&mut self, all: &mut Vec<Move>) {
        self.run_lengths.resize(all.len(), 0);
        let (moves, runs) = (all.as_mut_slice(), &mut self.run_lengths[..]);
        let runs = &mut runs[..moves.len()];
        let (mut length, mut last, mut in_run) = (0, Rank::NONE, false);
        for next in 0..moves.len() {
            let turn = moves[next];
            if let (Part::Layers { .. }, -1..=2) = (turn.part, turn.amount)
                && turn.amount != 0
                && let rank = Rank::of(turn.part)
                && !rank.agrees_with(last, in_run)
            {
                // The move starts a run or makes a pair. Which, and in what order, is anyone's
                // guess, so nothing here branches on it.
                in_run = rank.commutes_with(last);
                let at = length - usize::from(in_run & (rank < last));
                (moves[length], runs[length]) = (moves[at], 1 + u16::from(in_run));
                (moves[at], last, length) = (turn, rank, length + 1);
            } else {
                length = take_in(turn, &mut moves[..=length], runs);
                (last, in_run) = length
                    .checked_sub(1)
                    .map_or((Rank::NONE, false), |end| (Rank::of(moves[end].part), runs[end] > 1));
            }
        }
        all.truncate(length);
    }

    /// A move merges into the top of its own pile, unless a move that it does not commute with
    /// has come since. Then the piles are dealt from the bottom, the first free one each time.
    fn by_piles(&mut self, moves: &mut Vec<Move>, puzzle: Puzzle) {
        let engine = Engine::of(puzzle);
        let (graph, piles) = (engine.renaming(), &mut self.piles);
        piles.resize_with(engine.definition.grips.len(), VecDeque::new);
        for (place, turn) in (0..).zip(moves.drain(..).filter_map(|turn| turn.reduced())) {
            let Part::Grip(grip) = turn.part else { unreachable!("a {puzzle} has only grips") };
            let node = grip.index();
            let top = |node: usize| piles[node].back().map(|&(place, _)| place);
            let is_in_reach = graph.blockers(node).all(|blocker| top(blocker) < top(node));
            match is_in_reach.then(|| piles[node].pop_back()).flatten() {
                Some((place, earlier)) => {
                    piles[node].extend(earlier.merged(turn).map(|merged| (place, merged)))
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
            let Some(node) = (0..piles.len()).find(is_free) else { return };
            moves.extend(piles[node].pop_front().map(|(_, turn)| turn));
        }
    }
}

/// Adds any move to `result`, whose last place is free, and gives the new length.
fn take_in(turn: Move, result: &mut [Move], run_lengths: &mut [u16]) -> usize {
    let free = result.len() - 1;
    let Some(turn) = turn.reduced() else { return free };
    let joined = free
        .checked_sub(1)
        .filter(|&end| Rank::of(result[end].part).commutes_with(Rank::of(turn.part)));
    let start = free - joined.map_or(0, |end| run_lengths[end].into());
    result[free] = turn;
    let run = take_in_last(&mut result[start..]);
    if run > 0 {
        run_lengths[start + run - 1] = run as u16;
    }
    start + run
}

/// Merges or sorts the last move of `run` into the others, which are sorted. Gives the new length.
fn take_in_last(run: &mut [Move]) -> usize {
    let last = run.len() - 1;
    let turn = run[last];
    match run[..last].binary_search_by_key(&Rank::of(turn.part), |other| Rank::of(other.part)) {
        Err(at) => run[at..].rotate_right(1),
        Ok(at) => match run[at].merged(turn) {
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

//! What the tests of the solvers and of the scrambles share.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};

use super::{Random, Seed};
use crate::model::{Move, Puzzle, Sequence};
use crate::transform::normalize;

pub fn random(seed: u64) -> Random {
    Random::new(&Seed::from_number(seed), 0)
}

/// Checks that every move is reduced, and that none merges with another.
pub fn assert_nothing_cancels(puzzle: Puzzle, moves: &[Move]) {
    for &turn in moves {
        assert_eq!(turn.reduced(), Some(turn), "in {moves:?}");
    }
    let mut normal = Sequence::new(puzzle, moves.to_vec());
    normalize(&mut normal);
    assert_eq!(normal.moves.len(), moves.len(), "something merges in {moves:?}");
}

pub fn tally<T: Eq + Hash>(outcomes: impl IntoIterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    outcomes.into_iter().for_each(|outcome| *counts.entry(outcome).or_default() += 1);
    counts
}

/// Checks by a chi-squared test that all of `ways` outcomes come up, and equally often.
pub fn assert_uniform(ways: usize, outcomes: impl IntoIterator<Item: Hash>) {
    // Counting their hashes spares compiling a map for each type of outcome.
    let hasher = RandomState::new();
    assert_uniform_hashes(ways, &mut outcomes.into_iter().map(|outcome| hasher.hash_one(outcome)));
}

fn assert_uniform_hashes(ways: usize, hashes: &mut dyn Iterator<Item = u64>) {
    let counts = tally(hashes);
    assert_eq!(counts.len(), ways, "the number of different outcomes");
    let expected = counts.values().sum::<usize>() as f64 / ways as f64;
    let spread: f64 = counts.values().map(|&count| (count as f64 - expected).powi(2)).sum();
    // A fair source exceeds this less than once in 160,000 tries (Laurent and Massart's bound).
    let (freedom, rarity) = ((ways - 1) as f64, 12.0_f64);
    let limit = freedom + 2.0 * (freedom * rarity).sqrt() + 2.0 * rarity;
    assert!(spread / expected < limit, "chi-squared is {}, over {limit}", spread / expected);
}

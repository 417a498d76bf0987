//! The moves of a phase, and which of them are worth trying after which.

use crate::model::{Move, Puzzle};

/// Numbered moves. Of two that commute, only the order in which they are listed is searched.
pub struct MoveSet {
    moves: Vec<Move>,
    followers: Vec<u64>,
}

impl MoveSet {
    /// Takes 1 to 64 moves of a sticker puzzle. Parts that commute must not have their amounts
    /// mixed together.
    pub fn new(puzzle: Puzzle, moves: impl IntoIterator<Item = Move>) -> Self {
        let moves: Vec<Move> = moves.into_iter().collect();
        let may_follow = |first: usize, second: usize| {
            let (one, other) = (moves[first].part, moves[second].part);
            one != other && (first < second || !one.commutes_with(other, puzzle))
        };
        let numbers = || 0..moves.len();
        let followers = numbers()
            .map(|first| numbers().map(|next| u64::from(may_follow(first, next)) << next).sum())
            .collect();
        Self { moves, followers }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves that neither merge with `previous` nor belong before it, one bit for each.
    pub fn after(&self, previous: Option<usize>) -> u64 {
        previous.map_or(u64::MAX >> (64 - self.moves.len()), |turn| self.followers[turn])
    }

    /// The moves that a search's numbers stand for.
    pub fn spell(&self, path: &[usize]) -> Vec<Move> {
        path.iter().map(|&turn| self.moves[turn]).collect()
    }
}

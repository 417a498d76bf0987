//! IDA*, the one search that every solver uses: depth first to a growing depth, leaving out
//! every branch that a table shows to be too far from the goal.

use std::cell::Cell;
use std::ops::RangeInclusive;

use super::bits;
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

/// A search problem: a whole small puzzle, or one part of a big one.
///
/// Its moves are numbered from 0, and there are at most 64 of them.
pub trait Phase {
    /// As much of the puzzle as this phase cares about, usually a few coordinates.
    type Position: Copy;

    /// The moves worth trying here, one bit for each.
    fn choices(&self, position: Self::Position, previous: Option<usize>) -> u64;

    /// This and [`Self::may_finish`] run for every move of every node. Where they are too big
    /// for the compiler to inline them unasked, they are marked `inline(always)`: in one loop body
    /// the position stays in registers, and the look-ups of several moves overlap.
    fn after(&self, position: Self::Position, turn: usize) -> Self::Position;

    /// `false` only if the goal is more than `moves` away. For 0 moves it must be exact.
    fn may_finish(&self, position: Self::Position, moves: usize) -> bool;

    /// Those of `choices` that may begin a solution of `length` moves, from a position that
    /// may finish in so many. A phase whose tables know this at once can say so faster.
    fn promising(&self, position: Self::Position, choices: u64, length: usize) -> u64 {
        // Most phases judge a last move in another way, so that gets a loop of its own. The `max`
        // changes nothing, but lets the compiler drop that way from the other loop.
        match length {
            1 => judge(self, position, choices, 0),
            _ => judge(self, position, choices, (length - 1).max(1)),
        }
    }
}

/// Judging every move before making any lets their table look-ups overlap, and waiting for those is
/// most of the work.
#[inline(always)]
fn judge<P: Phase + ?Sized>(phase: &P, position: P::Position, choices: u64, left: usize) -> u64 {
    let mut promising = 0;
    for turn in bits(choices) {
        promising |= u64::from(phase.may_finish(phase.after(position, turn), left)) << turn;
    }
    promising
}

/// As `array::from_fn`. That and `map` are not always inlined, and then take half of a search's time.
#[inline(always)]
pub fn each<T: Copy + Default, const N: usize>(value: impl Fn(usize) -> T) -> [T; N] {
    let mut all = [T::default(); N];
    for (at, own) in all.iter_mut().enumerate() {
        *own = value(at);
    }
    all
}

/// How many more nodes may be expanded, by one search or by several nested ones.
///
/// Counting nodes rather than time gives the same result on every machine.
pub struct Budget(Cell<u64>);

impl Budget {
    pub const fn nodes(nodes: u64) -> Self {
        Self(Cell::new(nodes))
    }

    pub const fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    fn spend(&self) -> bool {
        self.0.get().checked_sub(1).inspect(|&left| self.0.set(left)).is_some()
    }
}

/// A search that is ready to run.
pub struct Search<'a, P: Phase> {
    pub phase: &'a P,
    pub start: P::Position,
    /// The solution lengths to try, shortest first.
    pub lengths: RangeInclusive<usize>,
    pub budget: &'a Budget,
}

impl<P: Phase> Search<'_, P> {
    /// The first solution, as move numbers.
    pub fn first(self) -> Option<Vec<usize>> {
        self.find(|path, _| Some(path.to_vec()))
    }

    /// Offers each solution, and the position where it ends, until `accept` returns something.
    /// `None` if the lengths or the budget run out first.
    ///
    /// A solution may pass through the goal on its way. The next phase runs inside `accept`.
    pub fn find<T>(self, mut accept: impl FnMut(&[usize], P::Position) -> Option<T>) -> Option<T> {
        let mut found = None;
        self.run(&mut |path, end| {
            found = accept(path, end);
            found.is_some()
        });
        found
    }

    /// Solutions are rare among nodes, so `dyn` costs nothing, and a phase is compiled once.
    fn run(self, accept: &mut dyn FnMut(&[usize], P::Position) -> bool) -> bool {
        let Self { phase, start, mut lengths, budget } = self;
        let mut search = DepthFirst { phase, budget, accept, path: Vec::new() };
        lengths.any(|length| phase.may_finish(start, length) && search.descend(start, length))
    }
}

struct DepthFirst<'a, P: Phase> {
    phase: &'a P,
    budget: &'a Budget,
    accept: &'a mut dyn FnMut(&[usize], P::Position) -> bool,
    path: Vec<usize>,
}

impl<P: Phase> DepthFirst<'_, P> {
    /// Whether a solution was accepted.
    fn descend(&mut self, position: P::Position, moves_left: usize) -> bool {
        if !self.budget.spend() {
            return false;
        }
        if moves_left == 0 {
            return (self.accept)(&self.path, position);
        }
        let phase = self.phase;
        let choices = phase.choices(position, self.path.last().copied());
        for turn in bits(phase.promising(position, choices, moves_left)) {
            self.path.push(turn);
            if self.descend(phase.after(position, turn), moves_left - 1) {
                return true;
            }
            self.path.pop();
        }
        false
    }
}

/// Replaces a solution by whatever `shorter` finds, again and again, within one budget of
/// nodes. A search in phases takes the first solution that fits its bound, which
/// for an easy state can be far longer than the best.
pub fn shorten<T>(mut best: T, shorter: impl Fn(&T, &Budget) -> Option<T>) -> T {
    const NODES: u64 = 50_000;
    let budget = Budget::nodes(NODES);
    while let Some(better) = shorter(&best, &budget) {
        best = better;
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counting down to 0 in steps of 1 (move 0) or 2 (move 1).
    struct Stairs;

    impl Phase for Stairs {
        type Position = i32;

        fn choices(&self, _: i32, _: Option<usize>) -> u64 {
            0b11
        }

        fn after(&self, stair: i32, turn: usize) -> i32 {
            stair - 1 - turn as i32
        }

        fn may_finish(&self, stair: i32, moves: usize) -> bool {
            (0..=2 * moves as i32).contains(&stair)
        }
    }

    #[test]
    fn offers_every_solution_shortest_first() {
        let mut offered = Vec::new();
        let budget = &Budget::unlimited();
        let found =
            Search { phase: &Stairs, start: 3, lengths: 0..=5, budget }.find(|path, end| {
                offered.push((path.to_vec(), end));
                None::<()>
            });
        assert_eq!(found, None);
        assert_eq!(offered, [(vec![0, 1], 0), (vec![1, 0], 0), (vec![0, 0, 0], 0)]);
    }

    #[test]
    fn stops_when_the_budget_is_spent() {
        let search = |budget| Search { phase: &Stairs, start: 6, lengths: 0..=6, budget }.first();
        let (enough, too_little) = (Budget::nodes(4), Budget::nodes(3));
        assert_eq!(search(&enough), Some(vec![1, 1, 1]));
        assert_eq!(search(&too_little), None);
    }
}

//! A search in several phases. The shortest way through one phase is seldom the start of a
//! short solution, so each passes on many, and the next searches from all of them together.

use super::ida::{Budget, MoveSet, Phase, Search};

/// The puzzle as it is passed from one phase to the next.
pub trait PhasedPuzzle: Copy {
    /// All the turns. Every phase uses these numbers.
    fn turns() -> &'static MoveSet;

    fn after(self, path: &[usize]) -> Self;
}

/// What one of several phases declares about itself.
pub trait ChainedPhase {
    type Puzzle: PhasedPuzzle;
    type Position: Copy;

    /// Its turns, one bit for each.
    fn turns(&self) -> u64;

    /// The puzzle in this phase's coordinates, once for each goal that it may head for.
    fn starts(&self, puzzle: &Self::Puzzle) -> impl IntoIterator<Item = Self::Position>;

    fn after(&self, position: Self::Position, turn: usize) -> Self::Position;

    /// Whether to look for the goal within `moves` from here. For 0 moves it must be exact.
    fn may_finish(&self, position: Self::Position, moves: usize) -> bool;

    /// How many nodes one candidate may take at one length, before the next gets its chance.
    fn node_limit(&self) -> u64 {
        u64::MAX
    }

    /// Checks any part of the goal that the coordinates leave out.
    fn accepts(&self, _start: &Self::Puzzle, _path: &[usize]) -> bool {
        true
    }
}

/// The beginning of a solution.
#[derive(Clone)]
pub struct Candidate<T> {
    /// Which of the search's starts it comes from.
    pub origin: usize,
    pub turns: Vec<usize>,
    /// The puzzle after them.
    pub puzzle: T,
}

impl<T: PhasedPuzzle> Candidate<T> {
    /// The starts of a search: usually one puzzle, held in several ways.
    pub fn starts(puzzles: impl IntoIterator<Item = T>) -> Vec<Self> {
        let start = |(origin, puzzle)| Self { origin, turns: Vec::new(), puzzle };
        puzzles.into_iter().enumerate().map(start).collect()
    }

    fn followed_by(&self, path: &[usize]) -> Self {
        let turns = [&self.turns, path].concat();
        Self { origin: self.origin, turns, puzzle: self.puzzle.after(path) }
    }
}

/// No limit on the length. Every phase can be solved from any valid state, in ever more ways as
/// the length grows, so the search still ends.
pub const ANY_LENGTH: usize = usize::MAX;

/// The `wanted` shortest ways through `phase`, or all that are no longer than `longest`.
/// Lengths count the turns of earlier phases too.
pub fn advance<P: ChainedPhase>(
    phase: &P,
    candidates: &[Candidate<P::Puzzle>],
    wanted: usize,
    longest: usize,
) -> Vec<Candidate<P::Puzzle>> {
    let starts: Vec<(&Candidate<_>, P::Position)> = candidates
        .iter()
        .flat_map(|from| phase.starts(&from.puzzle).into_iter().map(move |start| (from, start)))
        .collect();
    let (turns, mut found) = (P::Puzzle::turns(), Vec::new());
    for total in 0..=longest {
        for &(from, start) in starts.iter().filter(|(from, _)| from.turns.len() <= total) {
            let continuation = &Continuation { phase, turns, last: from.turns.last().copied() };
            let (length, budget) = (total - from.turns.len(), &Budget::nodes(phase.node_limit()));
            let search = Search { phase: continuation, start, lengths: length..=length, budget };
            let enough = search.find(|path, _| {
                if phase.accepts(&from.puzzle, path) {
                    found.push(from.followed_by(path));
                }
                (found.len() == wanted).then_some(())
            });
            if enough.is_some() {
                return found;
            }
        }
    }
    found
}

/// A phase that carries on from the `last` turn of the one before, so that nothing merges.
struct Continuation<'a, P> {
    phase: &'a P,
    turns: &'a MoveSet,
    last: Option<usize>,
}

impl<P: ChainedPhase> Phase for Continuation<'_, P> {
    type Position = P::Position;

    fn choices(&self, _: P::Position, previous: Option<usize>) -> u64 {
        self.turns.after(previous.or(self.last)) & self.phase.turns()
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn after(&self, position: P::Position, turn: usize) -> P::Position {
        self.phase.after(position, turn)
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn may_finish(&self, position: P::Position, moves: usize) -> bool {
        // A last turn from goal to goal gives nothing new: the next phase can make it itself.
        let is_early = || moves == 1 && self.phase.may_finish(position, 0);
        self.phase.may_finish(position, moves) && !is_early()
    }
}

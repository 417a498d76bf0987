//! Running one phase of the reduction on many candidates at once.

use super::cube::Cube;
use super::layout::Layout;
use crate::model::Move;
use crate::solver::search::{Budget, Phase, Search};

/// What a phase of the reduction declares about itself.
pub trait Stage {
    type Position: Copy;

    /// Its turns, one bit for each.
    fn turns(&self) -> u64;

    /// The cube in this phase's coordinates, once for each goal that it may head for.
    fn starts(&self, cube: &Cube) -> Vec<Self::Position>;

    fn after(&self, position: Self::Position, turn: usize) -> Self::Position;

    /// Whether to look for the goal within `moves` from here. For 0 moves it must be exact.
    fn may_finish(&self, position: Self::Position, moves: usize) -> bool;

    /// Checks any part of the goal that the coordinates leave out.
    fn accepts(&self, _start: &Cube, _path: &[usize]) -> bool {
        true
    }
}

/// The beginning of a reduction.
#[derive(Clone)]
pub struct Candidate {
    /// The rotation that comes before its turns.
    pub hold: &'static [Move],
    pub turns: Vec<usize>,
    /// The cube after them.
    pub cube: Cube,
}

impl Candidate {
    fn followed_by(&self, path: &[usize]) -> Self {
        let turns = [&self.turns, path].concat();
        Self { hold: self.hold, turns, cube: self.cube.after(path) }
    }
}

/// No limit on the length. Every phase can be solved from any valid cube, in ever more ways as
/// the length grows, so the search still ends.
pub const ANY_LENGTH: usize = usize::MAX;

/// The `wanted` shortest ways through `stage`, or all that are no longer than `longest`.
/// Lengths count the turns of earlier phases too.
pub fn advance<S: Stage>(
    stage: &S,
    candidates: &[Candidate],
    wanted: usize,
    longest: usize,
) -> Vec<Candidate> {
    let starts: Vec<(&Candidate, S::Position)> = candidates
        .iter()
        .flat_map(|from| stage.starts(&from.cube).into_iter().map(move |start| (from, start)))
        .collect();
    let (layout, budget) = (Layout::get(), &Budget::unlimited());
    let mut found = Vec::with_capacity(wanted);
    for total in 0..=longest {
        for &(from, start) in starts.iter().filter(|(from, _)| from.turns.len() <= total) {
            let phase = &Continuation { stage, layout, last: from.turns.last().copied() };
            let length = total - from.turns.len();
            let search = Search { phase, start, lengths: length..=length, budget };
            let enough = search.find(|path, _| {
                if stage.accepts(&from.cube, path) {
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

/// A stage that carries on from the `last` turn of the one before, so that nothing merges.
struct Continuation<'a, S> {
    stage: &'a S,
    layout: &'a Layout,
    last: Option<usize>,
}

impl<S: Stage> Phase for Continuation<'_, S> {
    type Position = S::Position;

    #[inline]
    fn choices(&self, _: S::Position, previous: Option<usize>) -> u64 {
        self.layout.turns.after(previous.or(self.last)) & self.stage.turns()
    }

    #[inline]
    fn after(&self, position: S::Position, turn: usize) -> S::Position {
        self.stage.after(position, turn)
    }

    #[inline]
    fn may_finish(&self, position: S::Position, moves: usize) -> bool {
        // A last turn from goal to goal gives nothing new: the next phase can make it itself.
        let is_early = || moves == 1 && self.stage.may_finish(position, 0);
        self.stage.may_finish(position, moves) && !is_early()
    }
}

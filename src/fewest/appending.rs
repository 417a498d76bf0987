//! Adding a step to the work so far, on any puzzle.

use crate::model::{Attempt, Error, Sequence};
use crate::position::Position;
use crate::state::{Model, State};
use crate::transform;

impl Position<'_> {
    /// Whether a scramble or a state comes before the moves. If not, they are the scramble.
    pub fn has_start(self) -> bool {
        self.set_up().is_some() || self.from.is_some()
    }

    /// The moves on each side of the scramble.
    pub fn work(self) -> Attempt {
        if self.has_premoves() { self.reading.attempt() } else { self.normal().into() }
    }

    /// The work and then `step`, cancelled on each side. Once solved, it is all normal moves.
    pub fn continued_by(self, step: &Attempt) -> Result<Attempt, Error> {
        let (scrambled, mut work) = match self.has_start() {
            true => (self.scrambled()?, self.work().then(step)),
            false => (self.state()?, step.clone()),
        };
        if !work.inverse.is_empty()
            && let Some(solution) = self.as_solution(&scrambled, &work)
        {
            work = solution.into();
        }
        transform::normalize(&mut work.normal);
        transform::normalize(&mut work.inverse);
        Ok(work)
    }

    fn as_solution(self, scrambled: &State, work: &Attempt) -> Option<Sequence> {
        let solves = |moves: &Sequence| {
            let mut state = scrambled.clone();
            state.apply(moves).is_ok() && state.is_solved()
        };
        let flat = work.flattened();
        if solves(&flat) {
            return Some(flat);
        }
        // The premoves were made on an upright puzzle, but come last on one that is rotated.
        let mut end = State::solved(flat.puzzle);
        end.apply(&work.after(self.set_up()?).ok()?).ok()?;
        let Model::Stickers(stickers) = end.model() else { return None };
        let mut last = Sequence::new(flat.puzzle, stickers.way_upright()?.moves.clone());
        last.moves.extend(work.premoves().moves);
        transform::drop_rotations(&mut last).ok()?;
        work.normal.then(&last).ok().filter(solves)
    }
}

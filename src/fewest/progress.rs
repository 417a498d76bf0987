//! Work on both sides of a scramble: where it has got to, and adding a step to it.

use super::PUZZLE;
use super::cube::Cube;
use crate::analysis::Analysis;
use crate::model::{Attempt, Error, Move, Sequence};
use crate::position::Position;
use crate::stage::Stage;
use crate::state::{Model, State};
use crate::transform;

/// With the centres fixed, and cancelled.
pub fn face_turns(moves: Vec<Move>) -> Sequence {
    let mut sequence = Sequence::new(PUZZLE, moves).reduced();
    transform::to_face_turns(&mut sequence).expect("a 3x3x3 can do with face turns");
    transform::normalize(&mut sequence);
    sequence
}

pub fn solves(scramble: &Cube, moves: &[Move]) -> bool {
    scramble.then(&Cube::of_moves(moves)).stickers().is_solved()
}

pub struct Progress {
    /// The work as one line of face turns.
    pub skeleton: Sequence,
    pub is_solved: bool,
    /// Everything from the solved cube on.
    made: Sequence,
    /// Of the two ways to join the sides, which differ only if the cube has been rotated.
    effects: [Cube; 2],
}

impl Progress {
    pub fn new(scramble: &Sequence, work: &Attempt) -> Self {
        let (scrambled, premoves) = (Cube::of_moves(&scramble.moves), work.premoves().moves);
        let mut made = [&premoves[..], &scramble.moves, &work.normal.moves].concat();
        // The premoves were made on an upright cube.
        let rotation = Cube::of_moves(&made).way_upright();
        let joined = face_turns([&work.normal.moves, rotation, &premoves].concat());
        let as_written = face_turns(work.flattened().moves);
        let effects = [Cube::of_moves(&joined.moves), Cube::of_moves(&as_written.moves)];
        let skeleton = if solves(&scrambled, &as_written.moves) {
            made = [&scramble.moves[..], &as_written.moves].concat();
            as_written
        } else {
            joined
        };
        let is_solved = solves(&scrambled, &skeleton.moves);
        Self { skeleton, is_solved, made: Sequence::new(PUZZLE, made), effects }
    }

    /// Whether `moves` do what the work does, however the cube ends up held.
    pub fn has_effect_of(&self, moves: Vec<Move>) -> bool {
        self.effects.contains(&Cube::of_moves(&face_turns(moves).moves))
    }

    fn state(&self) -> State {
        State::from_model(Model::Stickers(Cube::of_moves(&self.made.moves).stickers()))
    }

    /// The furthest step that is done, on any axis.
    pub fn reached(&self) -> Option<&'static str> {
        let state = self.state();
        let is_met = |name: &&str| Stage::parse(name, PUZZLE).is_ok_and(|it| it.is_met(&state));
        ["solved", "htr", "dr", "eo"].into_iter().find(is_met)
    }

    /// As in `3e3c`.
    pub fn left(&self) -> String {
        Analysis::new(&self.made, &self.state()).left().unwrap_or_default()
    }
}

// These serve any puzzle.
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

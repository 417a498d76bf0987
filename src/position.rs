//! What a text does to a puzzle, with all that comes before its moves.

use std::borrow::Cow;

use crate::model::{Error, Move, Sequence};
use crate::notation::Reading;
use crate::stage::Stage;
use crate::state::{Blocked, State};
use crate::transform;

/// Moves that were read, and where they start. An error has its place in `text`.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub reading: &'a Reading,
    pub text: &'a str,
    /// The state before everything, if that is not solved.
    pub from: Option<&'a State>,
    /// One that is given beside the text. A link has its own.
    pub scramble: Option<&'a Sequence>,
    /// The state after `from` and `scramble`, if it is known already.
    pub scrambled: Option<&'a State>,
    /// Whether the moves are undone rather than made.
    pub is_undone: bool,
}

impl<'a> Position<'a> {
    pub fn of(reading: &'a Reading, text: &'a str) -> Self {
        Self { reading, text, from: None, scramble: None, scrambled: None, is_undone: false }
    }

    /// The scramble, or the set-up of a link.
    pub fn set_up(self) -> Option<&'a Sequence> {
        self.scramble.or_else(|| self.reading.set_up())
    }

    /// Whether moves on the inverse scramble are made before a set-up. Without one they come last.
    pub fn has_premoves(self) -> bool {
        self.reading.has_inverse_moves() && self.set_up().is_some() && !self.is_undone
    }

    /// The moves before the set-up, and those after it.
    fn sides(self) -> (&'a [Move], &'a [Move]) {
        let (normal, premoves) = self.reading.normal_and_premoves();
        if self.has_premoves() { (premoves, normal) } else { (&[], &self.reading.sequence.moves) }
    }

    /// Every move from `from` on, in the order in which they are made.
    pub fn moves(self) -> Cow<'a, Sequence> {
        let own = &self.reading.sequence;
        if self.set_up().is_none() && !self.is_undone {
            return Cow::Borrowed(own);
        }
        let set_up = self.set_up().map_or(&[][..], |set_up| &set_up.moves);
        let moves = [self.sides().0, set_up, &self.normal().moves].concat();
        Cow::Owned(Sequence::new(own.puzzle, moves))
    }

    /// The moves from [`Self::start`] on.
    pub fn normal(self) -> Sequence {
        let mut normal = Sequence::new(self.reading.sequence.puzzle, self.sides().1.to_vec());
        if self.is_undone {
            transform::invert(&mut normal);
        }
        normal
    }

    /// The puzzle after the set-up, with no move of the text made.
    pub fn scrambled(self) -> Result<State, Error> {
        let mut state = State::solved(self.reading.sequence.puzzle);
        self.reset(&mut state, &[]).map(|()| state)
    }

    /// The puzzle after any premoves and the set-up.
    pub fn start(self) -> Result<State, Error> {
        let mut state = State::solved(self.reading.sequence.puzzle);
        self.reset(&mut state, self.sides().0).map(|()| state)
    }

    /// The puzzle after everything.
    pub fn state(self) -> Result<State, Error> {
        let mut state = State::solved(self.reading.sequence.puzzle);
        self.execute_into(&mut state).map(|()| state)
    }

    /// Whether the moves meet the goal of `stage`. Those of a whole solution may end rotated, so
    /// there the inverse moves come last.
    pub fn reaches(self, stage: &Stage) -> Result<bool, Error> {
        let is_whole = *stage == Stage::solved(stage.puzzle());
        if !is_whole || !self.has_premoves() {
            let state = self.state()?;
            return Ok(if is_whole { state.is_solved() } else { stage.is_met(&state) });
        }
        let mut state = self.scrambled()?;
        state.execute(&self.reading.sequence.moves).map_err(|blocked| self.blame(blocked))?;
        Ok(state.is_solved())
    }

    /// Makes `state` the [`Self::state`], in the memory that it has.
    pub fn execute_into(self, state: &mut State) -> Result<(), Error> {
        let (premoves, moves) = self.sides();
        self.reset(state, premoves)?;
        if !self.is_undone {
            return state.execute(moves).map_err(|blocked| self.blame(blocked));
        }
        state.execute(&self.normal().moves).map_err(|Blocked(index)| {
            self.blame(Blocked(moves.len() - 1 - index)).with_hint(
                "run backwards, it cannot start from this state; try it without --inverse",
            )
        })
    }

    fn reset(self, state: &mut State, premoves: &[Move]) -> Result<(), Error> {
        match (self.scrambled, self.from) {
            (Some(scrambled), _) if premoves.is_empty() => {
                state.copy_from(scrambled);
                return Ok(());
            }
            (_, Some(from)) if premoves.is_empty() => state.copy_from(from),
            (_, Some(_)) => {
                let message = "inverse moves come before the scramble, but here a state does";
                return Err(Error::unsupported(message).at(self.reading.body));
            }
            (_, None) => state
                .execute_from_solved(self.reading.sequence.puzzle, premoves)
                .map_err(|blocked| Error::from(blocked).at(self.reading.body))?,
        }
        let place = self.reading.link.as_ref().map_or(self.reading.body, |link| link.set_up_span);
        let set_up = self.set_up().map_or(&[][..], |set_up| &set_up.moves);
        state.execute(set_up).map_err(|blocked| Error::from(blocked).at(place))
    }

    /// Points an error from executing the moves at the slice that caused it.
    #[cold]
    fn blame(self, blocked: Blocked) -> Error {
        Error::from(blocked)
            .with_hint(
                "most Square-1 algorithms solve a case, and cannot start from solved; `apply \
                 --inverse` shows that case",
            )
            .at(self.reading.origins(self.text)[blocked.0])
    }

    /// For an error from a call that has executed these moves, and knows no places: if a slice is
    /// blocked, this points at it.
    pub fn locate(self, error: Error) -> Error {
        self.state().err().unwrap_or(error)
    }
}

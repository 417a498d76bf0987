//! One sequence to answer for, with all that a command may ask about it.

use std::cell::RefCell;

use super::input::Passage;
use super::output::{Console, Screen};
use crate::model::{Error, Puzzle, Sequence, Span};
use crate::notation::{Link, Notation, Reading};
use crate::state::{Blocked, State};
use crate::{metric, transform};

/// A text, and what was read from it.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub passage: &'a Passage<'a>,
    pub reading: &'a Reading,
}

pub struct Job<'a> {
    pub input: Input<'a>,
    /// The scramble that it should solve, or the sequence to compare it with.
    pub companion: Option<Input<'a>>,
    /// The solved puzzle after the companion, if the plan needs states.
    pub companion_state: Option<&'a State>,
    /// For a long search: where it shows its progress, and learns that nobody is listening.
    pub console: &'a Console,
    pub(super) notation: Notation,
    pub(super) part: Option<usize>,
    pub(super) is_trial: bool,
    /// What a table calls this sequence, or nothing.
    pub(super) given_label: &'a String,
    /// The state that a scramble, `--from` or a state string gives.
    pub(super) given_start: Option<&'a State>,
    pub(super) notebook: &'a RefCell<Notebook>,
}

/// The notes that a command gives in its own words.
#[derive(Default)]
pub struct Notebook {
    topics: Vec<&'static str>,
    /// Those that have not been passed on yet.
    pub fresh: Vec<(&'static str, Span, String)>,
}

impl<'a> Job<'a> {
    /// The whole text, with its label and comments.
    pub fn text(&self) -> &'a str {
        self.input.passage.text
    }

    /// The text after the label, without outer spaces.
    pub fn unlabelled_text(&self) -> &'a str {
        self.text()[self.input.reading.label.map_or(0, |label| label.typed.end())..].trim()
    }

    pub fn line(&self) -> u64 {
        self.input.passage.line
    }

    /// Which scramble of a multi-blind attempt this is, from 1.
    pub fn part(&self) -> Option<usize> {
        self.part
    }

    /// Whether this only asks if another notation would turn a no into a yes. The answer is not
    /// shown, and must not enter any total.
    pub fn is_trial(&self) -> bool {
        self.is_trial
    }

    pub fn sequence(&self) -> &'a Sequence {
        &self.input.reading.sequence
    }

    pub fn puzzle(&self) -> Puzzle {
        self.sequence().puzzle
    }

    /// The run's notation, in which a result must read back.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    pub fn htm(&self) -> u64 {
        metric::htm(&self.sequence().moves, self.puzzle())
    }

    fn given_label(&self) -> Option<&'a str> {
        Some(self.given_label.as_str()).filter(|label| !label.is_empty())
    }

    /// What the table calls this sequence; else the name before it; else its list number.
    pub fn label(&self) -> Option<&'a str> {
        self.given_label().or_else(|| Some(self.input.reading.label?.name.of(self.text())))
    }

    /// The [`Self::label`], unless that is only a list number.
    pub fn name(&self) -> Option<&'a str> {
        self.given_label().or_else(|| self.input.reading.name_in(self.text()))
    }

    /// The label to show with a picture: as typed, with any list number, but without its colon.
    pub fn title(&self) -> Option<&'a str> {
        self.given_label().or_else(|| Some(self.typed_label()?.trim_end_matches(':')))
    }

    /// The label in the text, with its punctuation.
    pub fn typed_label(&self) -> Option<&'a str> {
        Some(self.input.reading.label?.typed.of(self.text()))
    }

    /// Writes the label as it was typed, and a space.
    pub fn write_label(&self, screen: &mut Screen) {
        if let Some(label) = self.typed_label() {
            screen.push(label);
            screen.push(" ");
        }
    }

    /// The puzzle before the moves: solved, unless it is scrambled, set up or given as a state.
    pub fn start(&self) -> Result<State, Error> {
        let mut state = self.given_start.cloned().unwrap_or_else(|| State::solved(self.puzzle()));
        self.input.set_up(&mut state)?;
        Ok(state)
    }

    /// Makes `state` the [`Self::start`], in the memory that it has.
    pub fn reset(&self, state: &mut State) -> Result<(), Error> {
        match self.given_start {
            Some(start) => state.copy_from(start),
            None => state.execute_from_solved(self.puzzle(), &[])?,
        }
        self.input.set_up(state)
    }

    /// Makes `state` the [`Self::state`], in the memory that it has.
    #[inline(always)]
    pub fn execute_into(&self, state: &mut State) -> Result<(), Error> {
        if self.given_start.is_some() || self.input.reading.link.is_some() {
            self.reset(state)?;
            return self.input.execute(state);
        }
        let executed = state.execute_from_solved(self.puzzle(), &self.sequence().moves);
        executed.map_err(|blocked| self.input.blame(blocked))
    }

    /// The puzzle after the moves, made from the [`Self::start`].
    pub fn state(&self) -> Result<State, Error> {
        let mut state = self.start()?;
        self.input.execute(&mut state)?;
        Ok(state)
    }

    /// The puzzle after the inverse of the moves, made from the [`Self::start`].
    pub fn inverse_state(&self) -> Result<State, Error> {
        let mut state = self.start()?;
        self.input.execute_inverse(&mut state, &mut Sequence::buffer())?;
        Ok(state)
    }

    /// For an error from a library call that has executed these moves, and knows no places: if a
    /// slice is blocked, this points at it.
    pub fn locate(&self, error: Error) -> Error {
        self.state().err().unwrap_or(error)
    }

    /// Whether a note on `topic` would still be shown, so that it is worth looking for a reason.
    pub fn wants_note(&self, topic: &'static str) -> bool {
        !self.notebook.borrow().topics.contains(&topic)
    }

    /// Gives a note that points at `span`, unless this run has had one on `topic`.
    pub fn note(&self, topic: &'static str, span: Span, words: impl FnOnce() -> String) {
        if self.wants_note(topic) {
            let note = (topic, span, words());
            let mut notebook = self.notebook.borrow_mut();
            notebook.topics.push(topic);
            notebook.fresh.push(note);
        }
    }
}

impl Input<'_> {
    /// Makes the set-up of a link on `state`.
    pub fn set_up(self, state: &mut State) -> Result<(), Error> {
        let Some(Link { set_up: Some(set_up), set_up_span, .. }) = &self.reading.link else {
            return Ok(());
        };
        state.execute(&set_up.moves).map_err(|blocked| Error::from(blocked).at(*set_up_span))
    }

    /// Makes these moves on `state`.
    pub fn execute(self, state: &mut State) -> Result<(), Error> {
        state.execute(&self.reading.sequence.moves).map_err(|blocked| self.blame(blocked))
    }

    /// Undoes these moves on `state`. `inverse` is room for them.
    pub fn execute_inverse(self, state: &mut State, inverse: &mut Sequence) -> Result<(), Error> {
        let Sequence { puzzle, moves } = &self.reading.sequence;
        inverse.refill(*puzzle, moves);
        transform::invert(inverse);
        state.execute(&inverse.moves).map_err(|Blocked(index)| {
            self.blame(Blocked(moves.len() - 1 - index)).with_hint(
                "run backwards, it cannot start from this state; try it without --inverse",
            )
        })
    }

    /// Points an error from executing these moves at the slice that caused it.
    #[cold]
    pub fn blame(self, blocked: Blocked) -> Error {
        Error::from(blocked)
            .with_hint(
                "most Square-1 algorithms solve a case, and cannot start from solved; `apply \
                 --inverse` shows that case",
            )
            .at(self.reading.origins(self.passage.text)[blocked.0])
    }
}

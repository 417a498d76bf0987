//! What a command that reads sequences must provide. The pipeline does the rest.

use std::io;

use super::input::Passage;
use super::output::{Keys, Layout, Screen};
use super::status::Status;
use crate::metric;
use crate::model::{Error, Puzzle, Span};
use crate::notation::{Note, Reader, Reading};
use crate::state::{Blocked, State};

/// A text, and what was read from it.
#[derive(Clone, Copy)]
pub struct Read<'a> {
    pub passage: Passage<'a>,
    pub reading: &'a Reading,
}

/// One sequence to answer for.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub input: Read<'a>,
    /// The scramble that it should solve, or the sequence to compare it with.
    pub companion: Option<Read<'a>>,
}

/// Why a sequence has no answer.
pub enum Failure {
    Input(Error),
    Companion(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

pub trait Command {
    /// Anything bulky stays in buffers of the command itself, which serve every sequence.
    type Answer;

    /// The keys that a table gets as new columns.
    fn columns(&self) -> Vec<&'static str>;

    fn layout(&self) -> Layout {
        Layout::Line
    }

    /// Whether a cube of open size is taken as 3x3x3.
    fn needs_state(&self) -> bool {
        false
    }

    #[inline]
    fn read(
        &mut self,
        reader: &mut Reader,
        text: &str,
        puzzle: Option<Puzzle>,
    ) -> Result<(), Error> {
        reader.read(text, puzzle)
    }

    /// `None` leaves the sequence out of the output.
    fn answer(&mut self, job: Job<'_>) -> Result<Option<Self::Answer>, Failure>;

    /// For a command to which unreadable input is just a no: that answer.
    fn answer_unreadable(&self, _error: &Error) -> Option<Unreadable<Self::Answer>> {
        None
    }

    fn status(_answer: &Self::Answer) -> Status {
        Status::Yes
    }

    /// A note that only the answer shows to be worth giving.
    fn note(&self, _answer: &Self::Answer, _reading: &Reading) -> Option<(Note, Span)> {
        None
    }

    /// The text result, without its last line break.
    fn write_text(
        &self,
        answer: &Self::Answer,
        input: Read<'_>,
        screen: &mut Screen,
    ) -> io::Result<()>;

    fn write_keys(
        &self,
        answer: &Self::Answer,
        input: Read<'_>,
        keys: &mut Keys<'_>,
    ) -> io::Result<()>;

    /// Writes what had to wait for the end of the input.
    fn finish(&mut self, _screen: &mut Screen) -> io::Result<()> {
        Ok(())
    }
}

pub struct Unreadable<Answer> {
    pub answer: Answer,
    /// Whether the answer gives the cause, so that no error message is needed.
    pub explains: bool,
}

impl Job<'_> {
    /// Whether the input, after the scramble, leaves the puzzle solved.
    pub fn solves_scramble(self) -> Result<bool, Failure> {
        let scrambled = self.companion.map(Read::state).transpose().map_err(Failure::Companion)?;
        let start = scrambled.unwrap_or_else(|| State::solved(self.input.reading.sequence.puzzle));
        Ok(self.input.executed_on(start)?.is_solved())
    }
}

impl Read<'_> {
    /// Points an error from executing these moves at the slice that caused it.
    pub fn blame(self, blocked: Blocked) -> Error {
        Error::from(blocked)
            .with_hint(
                "most Square-1 algorithms solve a case, and cannot start from solved; `apply \
                 --inverse` shows that case",
            )
            .at(self.reading.origins(self.passage.text)[blocked.0])
    }

    /// `start` after these moves.
    pub fn executed_on(self, mut start: State) -> Result<State, Error> {
        start.execute(&self.reading.sequence.moves).map_err(|blocked| self.blame(blocked))?;
        Ok(start)
    }

    /// The solved puzzle after these moves.
    pub fn state(self) -> Result<State, Error> {
        self.executed_on(State::solved(self.reading.sequence.puzzle))
    }

    pub fn htm(self) -> u64 {
        metric::htm(&self.reading.sequence.moves, self.reading.sequence.puzzle)
    }

    /// Writes the label as it was typed, and a space.
    #[inline]
    pub fn write_label(self, screen: &mut Screen) {
        if let Some(label) = self.reading.label {
            screen.push(label.typed.of(self.passage.text));
            screen.push(" ");
        }
    }
}

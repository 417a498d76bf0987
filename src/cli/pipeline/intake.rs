//! Making a job of a record: its sequence and its companion, for one and the same puzzle.

use std::cell::RefCell;
use std::sync::Arc;

use super::{Companion, Content, Settings};
use crate::State;
use crate::cli::input::{Cut, Passage, Record};
use crate::cli::job::{Input, Job, Notebook};
use crate::cli::output::Console;
use crate::model::{Error, Puzzle, Span};
use crate::notation::{Options, Reader};

/// An error, and the text that it is in if that is not the record's own sequence.
pub struct Misread<'a> {
    pub error: Error,
    pub elsewhere: Option<Passage<'a>>,
}

impl From<Error> for Misread<'_> {
    fn from(error: Error) -> Self {
        Self { error, elsewhere: None }
    }
}

pub struct Intake<'s> {
    settings: &'s Settings,
    reader: Reader,
    companion: Option<CompanionReader<'s>>,
    /// What the table calls the sequence that was last read.
    label: String,
    /// The state string that was last read.
    state: Option<State>,
    notebook: RefCell<Notebook>,
    console: Arc<Console>,
}

impl<'s> Intake<'s> {
    pub fn new(settings: &'s Settings, reader: Reader, console: Arc<Console>) -> Self {
        let companion = settings.plan.companion.as_ref();
        Self {
            settings,
            companion: companion.map(|companion| CompanionReader::new(companion, &reader.options)),
            reader,
            label: String::new(),
            state: None,
            notebook: RefCell::default(),
            console,
        }
    }

    /// What is wrong with a companion that is the same for every record.
    pub fn unreadable_argument(&mut self) -> Option<(Error, Passage<'s>)> {
        if matches!(&self.settings.cut, Cut::Table(columns) if columns.puzzle.is_some()) {
            return None;
        }
        let companion = self.companion.as_mut()?;
        let passage = companion.argument?;
        companion.read(passage, self.settings.puzzle).err().map(|misread| (misread.error, passage))
    }

    /// What the last call of [`Self::read`] gave.
    pub fn job<'a>(&'a self, passage: Passage<'a>) -> Job<'a> {
        let reading = &self.reader.reading;
        let mut job = Job {
            input: Input { passage, reading },
            companion: None,
            companion_state: None,
            console: &self.console,
            notation: self.reader.options.notation,
            part: None,
            is_trial: false,
            given_label: Some(self.label.as_str()).filter(|label| !label.is_empty()),
            given_start: self.state.as_ref().or(self.settings.plan.start.as_ref()),
            notebook: &self.notebook,
        };
        if let Some(companion) = &self.companion {
            let beside = |passage| Input { passage, reading: &companion.reader.reading };
            job.companion = companion.passage(passage).map(beside);
            job.companion_state = companion.state(reading.sequence.puzzle);
            job.given_start = job.companion_state.filter(|_| companion.is_scramble);
        }
        job
    }

    pub fn read<'a>(&mut self, record: &Record<'a>, passage: Passage<'a>) -> Result<(), Misread<'a>>
    where
        's: 'a,
    {
        let mut puzzle = self.settings.puzzle;
        if record.error.is_some() || record.row.is_some() || self.companion.is_some() {
            self.reader.reading.clear(puzzle.unwrap_or(Puzzle::OpenCube));
            self.label.clear();
            if let Some((row, index)) = passage.cell {
                row.write_label(index, &mut self.label);
            }
            record.error.clone().map_or(Ok(()), Err)?;
            if passage.text.trim().is_empty() {
                return Ok(());
            }
            puzzle = row_puzzle(passage)?.or(puzzle);
        }
        let Some(companion) = &mut self.companion else {
            return Ok(self.read_content(passage.text, puzzle)?);
        };
        // Either may be the one with the token that reveals the puzzle.
        let Some(beside) = companion.passage(passage) else { return Ok(()) };
        let revealed = companion.read(beside, puzzle)?;
        self.read_content(passage.text, puzzle.or(Some(revealed).filter(|own| !own.is_cube())))?;
        let (Some(companion), reading) = (&mut self.companion, &self.reader.reading) else {
            return Ok(());
        };
        if reading.sequence.puzzle != revealed {
            companion.read(beside, Some(reading.sequence.puzzle))?;
        }
        if self.settings.plan.needs_state && !reading.blank {
            companion.execute(beside)?;
        }
        Ok(())
    }

    fn read_content(&mut self, text: &str, puzzle: Option<Puzzle>) -> Result<(), Error> {
        match self.settings.plan.content {
            Content::Moves | Content::StrictMoves => self.reader.read(text, puzzle),
            Content::FewestMoves => self.reader.read_fewest_moves(text),
            Content::States => self.read_state(text, puzzle),
        }
    }

    fn read_state(&mut self, text: &str, puzzle: Option<Puzzle>) -> Result<(), Error> {
        let (string, reading) = (text.trim(), &mut self.reader.reading);
        let puzzle = puzzle.unwrap_or_else(|| State::puzzle_of(string));
        reading.clear(puzzle);
        if !string.is_empty() && !string.starts_with('#') && !string.starts_with("//") {
            let state =
                State::parse(string, puzzle).map_err(|error| error.at(Span::new(0, text.len())))?;
            (reading.sequence.puzzle, reading.blank) = (state.puzzle(), false);
            self.state = Some(state);
        }
        Ok(())
    }
}

/// Reads and executes companions. One that is an argument is executed once for each puzzle.
struct CompanionReader<'s> {
    reader: Reader,
    argument: Option<Passage<'s>>,
    is_scramble: bool,
    /// The puzzle that was asked for when the argument was read into `reader`.
    read_for: Option<Option<Puzzle>>,
    states: Vec<State>,
}

impl<'s> CompanionReader<'s> {
    fn new(companion: &'s Companion, options: &Options) -> Self {
        let (argument, is_scramble) = match companion {
            Companion::Scramble(text) => (Some(Passage::whole(text, "--scramble")), true),
            Companion::Column(_) => (None, true),
            Companion::Other(text) => (Some(Passage::whole(text, "<first argument>")), false),
        };
        let niss = options.niss && !is_scramble;
        let reader = Reader::new(Options { niss, ..options.clone() });
        Self { reader, argument, is_scramble, read_for: None, states: Vec::new() }
    }

    fn passage<'a>(&self, input: Passage<'a>) -> Option<Passage<'a>>
    where
        's: 'a,
    {
        self.argument.or_else(|| Some(input.sibling(input.cell?.0.columns.scramble?)))
    }

    /// Gives the puzzle that it turns out to be for.
    fn read<'a>(
        &mut self,
        passage: Passage<'a>,
        puzzle: Option<Puzzle>,
    ) -> Result<Puzzle, Misread<'a>> {
        if self.read_for != Some(puzzle) {
            self.read_for = None;
            let misread = |error| Misread { error, elsewhere: Some(passage) };
            self.reader.read(passage.text, puzzle).map_err(misread)?;
            if self.reader.reading.blank {
                let error = Error::syntax("there are no moves here");
                return Err(misread(error.with_hint("the empty sequence is written ()")));
            }
            self.read_for = self.argument.map(|_| puzzle);
        }
        Ok(self.reader.reading.sequence.puzzle)
    }

    fn execute<'a>(&mut self, passage: Passage<'a>) -> Result<(), Misread<'a>> {
        if self.argument.is_none() {
            self.states.clear();
        }
        let reading = &self.reader.reading;
        if self.state(reading.sequence.puzzle).is_none() {
            let mut state = State::solved(reading.sequence.puzzle);
            let executed = Input { passage, reading }.execute(&mut state);
            executed.map_err(|error| Misread { error, elsewhere: Some(passage) })?;
            self.states.push(state);
        }
        Ok(())
    }

    fn state(&self, puzzle: Puzzle) -> Option<&State> {
        self.states.iter().find(|state| state.puzzle() == puzzle)
    }
}

/// The puzzle that the row of `passage` names, if it has a column for that and it is filled in.
fn row_puzzle(passage: Passage<'_>) -> Result<Option<Puzzle>, Misread<'_>> {
    let cell =
        passage.cell.and_then(|(row, _)| row.columns.puzzle).map(|index| passage.sibling(index));
    let named = cell.filter(|cell| !cell.text.trim().is_empty()).map(|cell| {
        cell.text.parse().map_err(|error: Error| Misread {
            error: error.at(Span::new(0, cell.text.len())),
            elsewhere: Some(cell),
        })
    });
    named.transpose()
}

//! Making a job of a record: its sequence and its companion, for one and the same puzzle.

use std::cell::RefCell;
use std::sync::Arc;

use super::companion::CompanionReader;
use super::{Content, Settings};
use crate::cli::args::MultiBlind;
use crate::cli::input::{Cut, Passage, Record};
use crate::cli::job::{Input, Job, Notebook};
use crate::cli::output::Console;
use crate::model::{Error, Puzzle, Span};
use crate::notation::{Options, Reader, Text};
use crate::state::State;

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
    /// Whether a record is a text of moves, with nothing beside it.
    pub has_only_moves: bool,
    reader: Reader,
    companion: Option<CompanionReader<'s>>,
    /// What the table calls the sequence that was last read.
    label: String,
    /// The plan's start, or the state string that was last read.
    start: Option<State>,
    /// The last puzzle that a row has named, and that name.
    row_puzzle: (Option<Puzzle>, String),
    notebook: RefCell<Notebook>,
    console: Arc<Console>,
}

impl<'s> Intake<'s> {
    pub fn new(settings: &'s Settings, options: Options, console: Arc<Console>) -> Self {
        let companion = settings.plan.companion.as_ref();
        Self {
            settings,
            has_only_moves: matches!(settings.cut, Cut::Text(_))
                && matches!(settings.plan.content, Content::Moves | Content::StrictMoves)
                && companion.is_none()
                && !settings.is_multi_blind
                && !settings.plan.needs_scramble,
            companion: companion.map(|companion| CompanionReader::new(companion, &options)),
            reader: Reader::new(options),
            label: String::new(),
            start: settings.plan.start.clone(),
            row_puzzle: (None, String::new()),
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

    /// Whether `passage` is to be cut into the scrambles of a multi-blind attempt.
    pub fn is_multi_blind(&self, passage: Passage<'_>) -> bool {
        let named = puzzle_cell(passage).map(|cell| MultiBlind::is_named_by(cell.text));
        named.unwrap_or(self.settings.is_multi_blind) && self.settings.plan.splits_attempts()
    }

    pub fn parts(&mut self, passage: Passage<'_>) -> Vec<Span> {
        self.reader.parts(passage.text, passage.cell.is_some())
    }

    /// The text that goes with `passage`, if any does.
    pub fn beside<'a>(&self, passage: &Passage<'a>) -> Option<Passage<'a>>
    where
        's: 'a,
    {
        self.companion.as_ref()?.passage(*passage)
    }

    /// What the last call of [`Self::read`] gave.
    #[inline(always)]
    pub fn job<'a>(
        &'a self,
        passage: &'a Passage<'a>,
        beside: Option<&'a Passage<'a>>,
        part: Option<usize>,
    ) -> Job<'a> {
        let reading = &self.reader.reading;
        let mut job = Job {
            input: Input { passage, reading },
            companion: None,
            companion_state: None,
            console: &self.console,
            notation: self.reader.options().notation,
            part,
            is_trial: false,
            given_label: &self.label,
            given_start: self.start.as_ref(),
            notebook: &self.notebook,
        };
        if let (Some(beside), Some(companion)) = (beside, &self.companion) {
            job.companion = Some(companion.input(beside));
            job.companion_state = companion.state(reading.sequence.puzzle);
            job.given_start = job.companion_state.filter(|_| companion.is_scramble);
        }
        job
    }

    /// As [`Self::read`], if records have only moves.
    pub fn read_moves(&mut self, text: &Text<'_>) -> Result<(), Error> {
        self.reader.read_in_place(text, self.settings.puzzle)
    }

    pub fn read<'a>(&mut self, record: &Record<'a>, passage: Passage<'a>) -> Result<(), Misread<'a>>
    where
        's: 'a,
    {
        let mut puzzle = self.settings.puzzle;
        self.reader.reading.clear(puzzle.unwrap_or(Puzzle::OpenCube));
        self.label.clear();
        if let Some((row, index)) = passage.cell {
            row.write_label(index, &mut self.label);
        }
        record.error.clone().map_or(Ok(()), Err)?;
        if (record.row.is_some() || self.companion.is_some()) && passage.text.trim().is_empty() {
            return Ok(());
        }
        puzzle = self.row_puzzle(passage)?.or(puzzle);
        match self.beside(&passage) {
            Some(beside) => self.read_with(passage, beside, puzzle),
            None if self.settings.plan.needs_scramble => self.read_scrambled_link(passage, puzzle),
            None => Ok(self.read_content(passage.text, puzzle)?),
        }
    }

    /// Either may be the one that shows which puzzle it is.
    fn read_with<'a>(
        &mut self,
        passage: Passage<'a>,
        beside: Passage<'a>,
        puzzle: Option<Puzzle>,
    ) -> Result<(), Misread<'a>> {
        let Some(companion) = &mut self.companion else { return Ok(()) };
        companion.read(beside, puzzle)?;
        let puzzle = companion.certain_puzzle().or(puzzle);
        let read = self.read_content(passage.text, puzzle);
        let (Some(companion), reading) = (&mut self.companion, &self.reader.reading) else {
            return Ok(());
        };
        if let Some(link) = &reading.link
            && link.set_up.is_some()
            && companion.is_scramble
        {
            let error = Error::ambiguous("there are two scrambles: this link has one of its own")
                .with_hint("leave the other one out");
            return Err(Misread { error: error.at(link.set_up_span), elsewhere: Some(passage) });
        }
        read?;
        if reading.sequence.puzzle != companion.puzzle() {
            companion.read(beside, Some(reading.sequence.puzzle))?;
        }
        if self.settings.plan.needs_state && !reading.blank {
            companion.execute(beside)?;
        }
        Ok(())
    }

    /// Reads a solution that must bring its own scramble. Without one, it cannot even be a DNF.
    fn read_scrambled_link<'a>(
        &mut self,
        passage: Passage<'a>,
        puzzle: Option<Puzzle>,
    ) -> Result<(), Misread<'a>> {
        let read = self.read_content(passage.text, puzzle);
        let reading = &self.reader.reading;
        if reading.link.as_ref().is_some_and(|link| link.set_up.is_some()) {
            return Ok(read?);
        }
        let column = passage.cell.and_then(|(row, _)| row.columns.scramble);
        let (error, place) = match (read, column) {
            (Ok(()), _) if reading.blank => return Ok(()),
            (Err(error), None) => (error, passage),
            (_, Some(index)) => {
                let error = Error::syntax("there are no moves here");
                (error.with_hint("the empty sequence is written ()"), passage.sibling(index))
            }
            (Ok(()), None) => {
                let error = Error::unsupported("there is no scramble for this solution").with_hint(
                    "give it with --scramble or --scramble-column, or paste a link that has one",
                );
                (error.at(reading.extent().unwrap_or_default()), passage)
            }
        };
        Err(Misread { error, elsewhere: Some(place) })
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
            self.start = Some(state);
        }
        Ok(())
    }

    fn row_puzzle<'a>(&mut self, passage: Passage<'a>) -> Result<Option<Puzzle>, Misread<'a>> {
        let Some(cell) = puzzle_cell(passage) else { return Ok(None) };
        let (puzzle, name) = &mut self.row_puzzle;
        if name != cell.text {
            *puzzle = Some(cell.text.parse().map_err(|error: Error| Misread {
                error: error.at(Span::new(0, cell.text.len())),
                elsewhere: Some(cell),
            })?);
            name.replace_range(.., cell.text);
        }
        Ok(*puzzle)
    }
}

/// The cell that names the puzzle of this row, if there is one and it is filled in.
fn puzzle_cell(passage: Passage<'_>) -> Option<Passage<'_>> {
    let cell = passage.sibling(passage.cell?.0.columns.puzzle?);
    (!cell.text.trim().is_empty()).then_some(cell)
}

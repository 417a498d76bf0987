//! Reading a record's sequence and its companion, for one and the same puzzle.

use super::{Companion, Settings};
use crate::cli::command::{Command, Job, Read};
use crate::cli::input::{Passage, Record};
use crate::model::{Error, Puzzle, Span};
use crate::notation::{Options, Reader};

/// An error, and the text that it is in if that is not the record's own sequence.
pub struct Fault<'a> {
    pub error: Error,
    pub elsewhere: Option<Passage<'a>>,
}

impl From<Error> for Fault<'_> {
    fn from(error: Error) -> Self {
        Self { error, elsewhere: None }
    }
}

pub struct Readers<'s> {
    settings: &'s Settings,
    pub input: Reader,
    companion: Option<Reader>,
}

impl<'s> Readers<'s> {
    pub fn new(settings: &'s Settings) -> Self {
        let companion = settings.companion.as_ref().map(|companion| {
            let niss = settings.options.niss && matches!(companion, Companion::Other(_));
            Reader::new(Options { niss, ..settings.options })
        });
        Self { settings, input: Reader::new(settings.options), companion }
    }

    /// A companion that is the same for every record is tried once, so that it fails once.
    pub fn unreadable_argument(&mut self) -> Option<(Error, Passage<'s>)> {
        let passage =
            self.companion_argument().filter(|_| self.settings.common.puzzle_column.is_none())?;
        read_companion(self.companion.as_mut()?, passage, self.settings.puzzle)
            .err()
            .map(|fault| (fault.error, passage))
    }

    fn companion_argument(&self) -> Option<Passage<'s>> {
        match self.settings.companion.as_ref()? {
            Companion::Scramble(text) => Some(Passage::whole(text, "--scramble")),
            Companion::Other(text) => Some(Passage::whole(text, "<first argument>")),
            Companion::Column(_) => None,
        }
    }

    fn companion_passage<'a>(&self, input: Passage<'a>) -> Option<Passage<'a>>
    where
        's: 'a,
    {
        self.companion_argument().or_else(|| Some(input.sibling(input.cell?.0.columns.scramble?)))
    }

    /// What the last call of [`Self::read`] gave.
    #[inline]
    pub fn job<'a>(&'a self, passage: Passage<'a>) -> Job<'a> {
        let companion = self.companion.as_ref().and_then(|reader| {
            Some(Read { passage: self.companion_passage(passage)?, reading: &reader.reading })
        });
        Job { input: Read { passage, reading: &self.input.reading }, companion }
    }

    #[inline]
    pub fn read<'a>(
        &mut self,
        command: &mut impl Command,
        record: &Record<'a>,
        passage: Passage<'a>,
    ) -> Result<(), Fault<'a>>
    where
        's: 'a,
    {
        let mut puzzle = self.settings.puzzle;
        if record.flaw.is_some() || record.row.is_some() || self.companion.is_some() {
            self.input.reading.clear(puzzle.unwrap_or(Puzzle::OpenCube));
            record.flaw.clone().map_or(Ok(()), Err)?;
            if passage.text.trim().is_empty() {
                return Ok(());
            }
            puzzle = row_puzzle(passage)?.or(puzzle);
            if let Some(companion) = self.companion_passage(passage) {
                return self.read_both(command, passage, companion, puzzle);
            }
        }
        command.read(&mut self.input, passage.text, puzzle)?;
        if command.needs_state() {
            self.input.reading.settle_size(passage.text)?;
        }
        Ok(())
    }

    /// Either may be the one with the token that reveals the puzzle.
    fn read_both<'a>(
        &mut self,
        command: &mut impl Command,
        input: Passage<'a>,
        companion: Passage<'a>,
        puzzle: Option<Puzzle>,
    ) -> Result<(), Fault<'a>> {
        let Some(reader) = &mut self.companion else { return Ok(()) };
        read_companion(reader, companion, puzzle)?;
        let revealed =
            Some(reader.reading.sequence.puzzle).filter(|&revealed| revealed != Puzzle::OpenCube);
        command.read(&mut self.input, input.text, puzzle.or(revealed))?;
        if self.input.reading.sequence.puzzle != reader.reading.sequence.puzzle {
            read_companion(reader, companion, Some(self.input.reading.sequence.puzzle))?;
        }
        reader
            .reading
            .settle_size(companion.text)
            .map_err(|error| Fault { error, elsewhere: Some(companion) })?;
        Ok(self.input.reading.settle_size(input.text)?)
    }
}

fn read_companion<'a>(
    reader: &mut Reader,
    passage: Passage<'a>,
    puzzle: Option<Puzzle>,
) -> Result<(), Fault<'a>> {
    let read =
        reader.read(passage.text, puzzle).and_then(|()| match reader.reading.blank {
            true => Err(Error::syntax("there are no moves here")
                .with_hint("the empty sequence is written ()")),
            false => Ok(()),
        });
    read.map_err(|error| Fault { error, elsewhere: Some(passage) })
}

/// The puzzle that the row of `passage` names, if it has a column for that and it is filled in.
fn row_puzzle(passage: Passage<'_>) -> Result<Option<Puzzle>, Fault<'_>> {
    let cell =
        passage.cell.and_then(|(row, _)| row.columns.puzzle).map(|index| passage.sibling(index));
    let named = cell.filter(|cell| !cell.text.trim().is_empty()).map(|cell| {
        cell.text.parse().map_err(|error: Error| Fault {
            error: error.at(Span::new(0, cell.text.len())),
            elsewhere: Some(cell),
        })
    });
    named.transpose()
}

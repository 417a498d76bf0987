//! The one loop that every command with input shares: a record in, a result out.

mod readers;
mod settings;

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{anyhow, bail};
pub use settings::{Companion, Settings};

use super::command::{Command, Failure, Read};
use super::input::{self, BadFile, Consumer, Per, Record, Row, Shape};
use super::output::{Console, Keys, Results, Screen, Work};
use super::status::Status;
use crate::notation::Note;
use readers::{Fault, Readers};

/// Answers every sequence of the input with `command`.
pub fn run(
    command: impl Command,
    settings: &Settings,
    console: &mut Console,
) -> anyhow::Result<()> {
    let (argument, shape) = (settings.common.joined_sequence()?, settings.shape());
    console.quiet = settings.common.quiet;
    let mut pipeline = Pipeline {
        results: Results::new(command.layout(), settings.style(&shape)?, command.columns()),
        readers: Readers::new(settings, command.needs_state()),
        reads_lines: matches!(shape, Shape::Text(Per::Line)),
        source: "<argument>".to_owned(),
        has_input: false,
        command,
        console,
    };
    if let Some((error, passage)) = pipeline.readers.unreadable_argument() {
        pipeline.console.report(&error, passage)?;
        pipeline.console.earn(Status::Trouble);
        return Ok(());
    }
    match (&argument, settings.common.file.as_slice()) {
        (Some(text), _) => pipeline.record(Record { line: 1, text, row: None, flaw: None })?,
        (None, []) => pipeline.file(Path::new("-"), &shape)?,
        (None, paths) => paths.iter().try_for_each(|path| pipeline.file(path, &shape))?,
    }
    // To a script, a quiet success would say that the solution is right.
    if settings.companion.is_some()
        && !pipeline.has_input
        && pipeline.console.status() == Status::Yes
    {
        bail!("the input holds no sequence; the empty one is written ()");
    }
    Ok(pipeline.command.finish(&mut pipeline.console.screen)?)
}

struct Pipeline<'a, C> {
    command: C,
    readers: Readers<'a>,
    results: Results,
    console: &'a mut Console,
    /// The name of the current file, for messages.
    source: String,
    reads_lines: bool,
    has_input: bool,
}

impl<C: Command> Pipeline<'_, C> {
    fn file(&mut self, path: &Path, shape: &Shape) -> anyhow::Result<()> {
        self.results.file = (path != Path::new("-")).then(|| path.display().to_string());
        self.source = self.results.file.clone().unwrap_or_else(|| "<stdin>".to_owned());
        let outcome = match self.results.file {
            Some(_) => self.read_path(path, shape),
            None => self.read_stdin(shape),
        };
        self.console.begin(None);
        match outcome {
            Err(error) if error.is::<BadFile>() => {
                self.console.flush()?;
                self.console.complain(&anyhow!("{}: {error}", self.source));
                Ok(())
            }
            other => other,
        }
    }

    fn read_path(&mut self, path: &Path, shape: &Shape) -> anyhow::Result<()> {
        let mut file = File::open(path).map_err(BadFile::from)?;
        let size = file.metadata().ok().filter(Metadata::is_file).map(|metadata| metadata.len());
        self.console.begin(Some(Work::Bytes(size)));
        input::read(&mut file, shape, self)
    }

    fn read_stdin(&mut self, shape: &Shape) -> anyhow::Result<()> {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            self.console.hint(&format!("waiting for sequences on standard input; end with {end}"));
        } else {
            self.console.begin(Some(Work::Bytes(None)));
        }
        input::read(&mut io::stdin().lock(), shape, self)
    }
}

impl<C: Command> Consumer for Pipeline<'_, C> {
    #[inline]
    fn record(&mut self, record: Record<'_>) -> anyhow::Result<()> {
        let Self { command, readers, results, console, .. } = self;
        let passage = record.passage(&self.source);
        let read = readers.read(command, &record, passage);
        if read.is_ok() && readers.input.reading.blank {
            note_all(Read { passage, reading: &readers.input.reading }, console)?;
            return Ok(results.blank(&record, &mut console.screen)?);
        }
        self.has_input = true;
        let job = readers.job(passage);
        if read.is_ok() {
            job.companion
                .into_iter()
                .chain([job.input])
                .try_for_each(|read| note_all(read, console))?;
            let reading = job.input.reading;
            if self.reads_lines && reading.is_megaminx_row() {
                console.note(Note::MegaminxRow, reading.extent().unwrap_or_default(), passage)?;
            }
        }
        let outcome = read.and_then(|()| {
            command.answer(job).map_err(|failure| match (failure, job.companion) {
                (Failure::Companion(error), Some(companion)) => {
                    Fault { error, elsewhere: Some(companion.passage) }
                }
                (Failure::Input(error) | Failure::Companion(error), _) => error.into(),
            })
        });
        let (answer, error) = match outcome {
            Ok(None) => return Ok(()),
            Ok(answer) => (answer, None),
            Err(Fault { error, elsewhere }) => {
                match command.answer_unreadable(&error).filter(|_| elsewhere.is_none()) {
                    Some(unreadable) if unreadable.explains => (Some(unreadable.answer), None),
                    unreadable => {
                        let answer = unreadable.map(|unreadable| unreadable.answer);
                        console.earn(answer.as_ref().map_or(Status::Trouble, C::status));
                        let place = console.report(&error, elsewhere.unwrap_or(passage))?;
                        (answer, Some((error, place)))
                    }
                }
            }
        };
        if let Some(answer) = &answer {
            console.earn(C::status(answer));
            if let Some((note, span)) = command.note(answer, job.input.reading) {
                console.note(note, span, passage)?;
            }
        }
        let command = &*command;
        let writers = answer.as_ref().map(|answer| {
            let text = move |screen: &mut Screen| command.write_text(answer, job.input, screen);
            (text, move |keys: &mut Keys<'_>| command.write_keys(answer, job.input, keys))
        });
        let error = error.as_ref().map(|(error, place)| (error, *place));
        Ok(results.write((&record, job.input.reading), error, writers, &mut console.screen)?)
    }

    fn title(&mut self, text: &str) -> anyhow::Result<()> {
        Ok(self.results.title(text, &mut self.console.screen)?)
    }

    fn header(&mut self, row: &Row<'_>) -> anyhow::Result<()> {
        Ok(self.results.header(row, &mut self.console.screen)?)
    }

    fn idle(&mut self, bytes_read: u64) -> anyhow::Result<()> {
        Ok(self.console.pause_at(bytes_read)?)
    }
}

#[inline]
fn note_all(read: Read<'_>, console: &mut Console) -> io::Result<()> {
    let mut notes = read.reading.notes.as_slice().iter();
    notes.try_for_each(|&(note, span)| console.note(note, span, read.passage))
}

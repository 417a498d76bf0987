//! The one loop that every command with input shares.
//!
//! A [`Worker`] turns records into results, remarks and a status on a [`Screen`]. A quick command
//! has one worker. A slow one has a [`pool`] of them, whose screens are printed in order.

mod companion;
mod intake;
mod plain;
mod pool;
mod responder;
mod settings;
mod source;
mod trial;
mod worker;

use std::fmt;
use std::io::Read;

use anyhow::bail;
pub use plain::each_record;
pub use settings::{Companion, Content, Plan, Settings};
pub use source::Source;

use super::args::Threads;
use super::command::Command;
use super::input::{self, Consumer, Passage, Record, Row};
use super::output::Screen;
use super::status::Status;
use crate::model::Span;
use crate::notation::Text;
use worker::Worker;

/// Answers every sequence of the input with `command`, one after another.
pub fn run(
    command: &mut impl Command,
    settings: &Settings,
    screen: &mut Screen,
) -> anyhow::Result<()> {
    run_with(command, settings, screen, |stream, mut direct| {
        input::read(stream, &settings.cut, &mut direct)
    })
}

/// Gives the output of [`run`], but from clones of `command` on several threads. It is for
/// answers that do not depend on earlier ones, in any layout but `Block`.
pub fn run_parallel<C: Command + Clone + Send>(
    command: &mut C,
    threads: Threads,
    settings: &Settings,
    screen: &mut Screen,
) -> anyhow::Result<()> {
    run_with(command, settings, screen, |stream, direct| pool::read(stream, threads, direct))
}

fn run_with<'s, C: Command>(
    command: &mut C,
    settings: &'s Settings,
    screen: &mut Screen,
    read: impl Fn(&mut dyn Read, Direct<'_, 's, C>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    settings.prepare(screen)?;
    let mut worker = Worker::new(settings, screen);
    if !worker.accepts_arguments(screen) {
        return Ok(());
    }
    for source in &settings.sources {
        worker.begin(source);
        let outcome = source.read(screen, |stream, screen| match source {
            Source::Argument(text) => Ok(worker.take(&Record::whole(text), command, screen)?),
            _ => read(stream, Direct { worker: &mut worker, command, screen }),
        });
        match outcome {
            Err(error) if error.is::<Closed>() => break,
            outcome => outcome?,
        }
    }
    // To a script, a quiet success would say that the solution is right.
    let gives_verdict = settings.plan.needs_scramble
        || matches!(settings.plan.companion, Some(Companion::Other(_)));
    if gives_verdict && !worker.responder.has_input && screen.status() == Status::Yes {
        bail!("the input holds no sequence; the empty one is written ()");
    }
    command.finish(screen)
}

/// A command has closed the console, since no further sequence could be answered.
#[derive(Debug)]
struct Closed;

impl fmt::Display for Closed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the run has stopped")
    }
}

impl std::error::Error for Closed {}

/// Answers each record at once, on this thread.
struct Direct<'a, 's, C> {
    worker: &'a mut Worker<'s>,
    command: &'a mut C,
    screen: &'a mut Screen,
}

impl<C: Command> Consumer for Direct<'_, '_, C> {
    fn record(&mut self, record: Record<'_>) -> anyhow::Result<()> {
        self.worker.take(&record, self.command, self.screen)?;
        if self.screen.is_closed() { Err(Closed.into()) } else { Ok(()) }
    }

    fn text(&mut self, line: u64, text: Text<'_>) -> anyhow::Result<()> {
        self.worker.take_text(line, text, self.command, self.screen)?;
        if self.screen.is_closed() { Err(Closed.into()) } else { Ok(()) }
    }

    fn title(&mut self, text: &str) -> anyhow::Result<()> {
        Ok(self.worker.responder.framer.title(text, self.screen)?)
    }

    fn header(&mut self, row: &Row) -> anyhow::Result<()> {
        self.worker.responder.framer.header(row, self.screen);
        Ok(())
    }

    fn note(&mut self, line: u64, topic: &'static str, words: &str) -> anyhow::Result<()> {
        let passage = Passage { line, ..Passage::whole("", self.worker.source_name) };
        self.screen.note(topic, Some((passage, Span::default())), words);
        Ok(())
    }

    fn idle(&mut self, bytes_read: u64) -> anyhow::Result<()> {
        Ok(self.screen.pause_at(bytes_read)?)
    }
}

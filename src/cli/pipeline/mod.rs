//! The one loop that every command with input shares.
//!
//! A [`Worker`] takes the entries of each batch. Its [`intake`] reads a record, the [`Command`]
//! answers for the [`Job`], and a [`frame`] is put around the result. Once there is enough to do,
//! a [`pool`] of workers shares the batches.

mod frame;
mod intake;
mod job;
mod object;
pub mod pool;
mod settings;
mod texts;
mod worker;

use std::any::Any;
use std::mem;
use std::sync::Arc;

use anyhow::{anyhow, bail};
pub use frame::{Answer, AsTyped, Reply};
#[cfg(feature = "bindings")]
pub use intake::FIRST_ARGUMENT;
pub use job::Job;
pub use settings::{Content, Gives, Layout, Needs, Plan, Settings};
pub use worker::Command;

use super::args::Common;
use super::host::{Progress, Stream};
use super::input::{self, BadFile, Batch, Entry, Input, Json, Record};
use super::output::{Output, Status};
use crate::model::{Error, limits};
use settings::Source;
use texts::Misread;
use worker::Worker;

/// A quick command starts threads only for more input than this.
const BYTES_FOR_THREADS: u64 = 128 << 10;
/// A slow command's records differ widely, so its tasks stay small.
const LARGEST_SLOW_TASK: usize = 64;

/// Fills a batch, even if it fails. It gives the bytes so far, and whether there may be more.
type Fill<'a> = dyn FnMut(&mut Batch) -> Result<(u64, bool), BadFile> + Send + 'a;

/// A command with its settings, ready for input.
pub struct Pipeline {
    settings: Arc<Settings>,
    worker: Worker,
    batch: Batch,
    has_finished: bool,
}

impl Pipeline {
    pub fn new(settings: Settings, command: Box<dyn Command>, out: &Output) -> Self {
        let settings = Arc::new(settings);
        let worker = Worker::new(&settings, command, out);
        Self { settings, worker, batch: Batch::default(), has_finished: false }
    }

    /// For a command that does not look at its settings.
    pub fn of(
        common: &Common,
        plan: Plan,
        command: impl Command,
        out: &mut Output,
    ) -> anyhow::Result<Option<Self>> {
        Ok(Some(Self::new(Settings::new(common, plan, out)?, Box::new(command), out)))
    }

    /// Answers every sequence of the input, or else each of `texts`.
    pub fn run(&mut self, texts: Option<&[&str]>, out: &mut Output) -> anyhow::Result<()> {
        let (settings, intake) = (Arc::clone(&self.settings), &mut self.worker.intake);
        self.has_finished = false;
        intake.readers.current.forget_earlier_texts();
        // An argument that is the same for every record is tried first, so that it fails once.
        if let Err(Misread(error, field)) = intake.check_arguments() {
            out.report(&error, &intake.record_of(field, &Record::whole("", "")));
            out.earn(Status::Trouble);
            return Ok(());
        }
        match texts {
            Some(texts) => self.read_texts(texts, out),
            None => settings.sources.iter().for_each(|source| self.read_source(source, out)),
        }
        if out.console.is_closed() {
            return Ok(());
        }
        if settings.plan.gives_verdict && !out.has_input() && out.status() == Status::Yes {
            bail!("the input holds no sequence; the empty one is written ()");
        }
        self.worker.command.finish(out)?;
        self.has_finished = true;
        Ok(())
    }

    /// Whether another run would be as if it were the first.
    pub fn can_run_again(&self) -> bool {
        self.has_finished
            && self.settings.other_files.is_empty()
            && self.worker.command.another().is_some()
    }

    /// The command, with all that it has gathered.
    pub fn into_command<C: Command>(self) -> Option<Box<C>> {
        (self.worker.command as Box<dyn Any>).downcast().ok()
    }

    /// Each is one sequence or one record.
    fn read_texts(&mut self, texts: &[&str], out: &mut Output) {
        let json = self.settings.json_input;
        let (mut texts, mut bytes) = ((1..).zip(texts).peekable(), 0);
        let mut fill = |batch: &mut Batch| {
            batch.clear();
            let before = bytes;
            while let Some((line, text)) = texts.next_if(|_| bytes - before < BYTES_FOR_THREADS) {
                bytes += text.len() as u64 + 1;
                let entry = match json {
                    _ if text.len() > limits::BYTES => Entry::Unreadable(line, Error::too_long()),
                    Json::AsRecords | Json::Required(_) if input::is_object(text) => {
                        Entry::Json(line, batch.keep(text))
                    }
                    Json::Required(reason) => Entry::Unreadable(line, Error::unsupported(reason)),
                    _ => Entry::Text(line, batch.keep(text)),
                };
                batch.push(entry);
            }
            Ok((bytes, texts.peek().is_some()))
        };
        self.worker.frame.object.file = None;
        // Texts in memory cannot fail.
        let _ = self.read(&mut fill, Source::Argument(String::new()).name(), out);
    }

    /// A file that cannot be read costs only itself.
    fn read_source(&mut self, source: &Source, out: &mut Output) {
        let (host, settings) = (Arc::clone(&out.console.host), Arc::clone(&self.settings));
        let opened = match source {
            _ if out.console.is_closed() => return,
            Source::Argument(text) => return self.read_texts(&[text], out),
            Source::StandardInput if host.is_terminal(Stream::Input) => {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                out.hint(&format!("waiting for sequences on standard input; end with {end}"));
                Ok((host.input(), Progress::Ended))
            }
            Source::StandardInput => Ok((host.input(), Progress::Bytes(None))),
            Source::File { path, .. } => {
                host.system().open(path).map(|(file, size)| (file, Progress::Bytes(size)))
            }
        };
        out.print();
        self.worker.frame.object.file = source.file().map(str::to_owned);
        let read = opened.map_err(BadFile::from).and_then(|(stream, work)| {
            host.show_progress(work);
            let mut input = Input::new(stream, &settings.cut, settings.json_input)?;
            let mut fill = |batch: &mut Batch| {
                host.show_progress(Progress::Done(input.bytes_read()));
                input.read(batch).map(|has_more| (input.bytes_read(), has_more))
            };
            self.read(&mut fill, source.name(), out)
        });
        host.show_progress(Progress::Ended);
        if let Err(BadFile(cause)) = read {
            out.complain(&anyhow!("{}: {cause}", source.name()));
        }
    }

    fn read(&mut self, fill: &mut Fill<'_>, source: &str, out: &mut Output) -> Result<(), BadFile> {
        loop {
            let filled = fill(&mut self.batch);
            let length = self.batch.entries.len();
            if let Ok((bytes, has_more)) = filled
                && length > 1
                && (self.settings.plan.is_slow || bytes > BYTES_FOR_THREADS)
                && let Some(others) =
                    self.other_workers(if has_more { usize::MAX } else { length }, out)
            {
                return self.share(others, has_more.then_some(fill), source, out);
            }
            self.worker.take(&self.batch, 0..length, source, out);
            if !filled?.1 {
                return Ok(());
            }
            // The next read may wait.
            out.print();
            if out.console.is_stopped() {
                return Ok(());
            }
        }
    }

    /// `None` if the work cannot be shared.
    fn other_workers(&self, records: usize, out: &Output) -> Option<Vec<Worker>> {
        let threads = self.settings.threads.count(out.console.host.system()).min(records);
        (1..threads)
            .map(|_| self.worker.another(out))
            .collect::<Option<_>>()
            .filter(|_| threads > 1)
    }

    /// Answers the current batch, and all that `fill` has left, on several threads.
    fn share(
        &mut self,
        mut others: Vec<Worker>,
        mut fill: Option<&mut Fill<'_>>,
        source: &str,
        out: &mut Output,
    ) -> Result<(), BadFile> {
        let mut workers: Vec<_> = others.iter_mut().chain([&mut self.worker]).collect();
        let (threads, is_slow) = (workers.len(), self.settings.plan.is_slow);
        let (mut batch, mut spare) = (Arc::new(mem::take(&mut self.batch)), Vec::new());
        let (mut taken, mut outcome) = (0, Ok(()));
        let next = |most: usize| {
            while taken == batch.entries.len() {
                let is_free = |batch: &Arc<Batch>| Arc::strong_count(batch) == 1;
                let free = spare.iter().position(is_free).map(|index| spare.swap_remove(index));
                let mut new = free.and_then(Arc::into_inner).unwrap_or_default();
                let filled = fill.as_mut()?(&mut new);
                fill.take_if(|_| !matches!(filled, Ok((_, true))));
                (outcome, taken) = (filled.map(drop), 0);
                spare.push(mem::replace(&mut batch, Arc::new(new)));
            }
            let left = batch.entries.len() - taken;
            let share = if is_slow { left.div_ceil(threads).min(LARGEST_SLOW_TASK) } else { left };
            taken += most.min(share);
            Some((Arc::clone(&batch), taken - most.min(share)..taken))
        };
        pool::run(&mut workers, out, next, |worker, (batch, entries), out| {
            worker.take(&batch, entries, source, out)
        });
        others.into_iter().for_each(|other| self.worker.command.merge(other.command));
        outcome
    }
}

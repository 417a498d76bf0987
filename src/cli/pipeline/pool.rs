//! Answering on several threads, and printing in order.
//!
//! The thread that reads never prints for the others, since it may be waiting for a line that
//! comes only after an answer. Whichever worker finishes the oldest batch prints it.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Read};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use super::Direct;
use super::worker::Worker;
use crate::cli::args::Threads;
use crate::cli::command::Command;
use crate::cli::input::{self, Consumer, OwnedRecord, Record, Row};
use crate::cli::output::Screen;

/// A worker doubles its batch after one that was this quick, and else takes single records.
const QUICK_BATCH: Duration = Duration::from_millis(5);
const LARGEST_BATCH: usize = 64;
/// How far reading may run ahead of printing: in records for each thread, and in bytes.
const RECORDS_AHEAD: usize = 4 * LARGEST_BATCH;
const BYTES_AHEAD: usize = 64 << 20;

/// Answers every record of `stream`.
pub fn read<C: Command + Clone + Send>(
    stream: &mut dyn Read,
    threads: Threads,
    direct: Direct<'_, '_, C>,
) -> anyhow::Result<()> {
    let (queue, cut) = (Queue::default(), &direct.worker.settings.cut);
    thread::scope(|scope| {
        let mut pool =
            Pool { direct, queue: &queue, scope, threads, size: None, started: 0, held: None };
        let read = input::read(stream, cut, &mut pool);
        let drained = pool.drain();
        pool.direct.worker.responder.has_input |= queue.lock().has_input;
        drained.and(read)
    })
}

#[derive(Default)]
struct Queue {
    tasks: Mutex<Tasks>,
    added: Condvar,
    printed: Condvar,
}

/// Records are numbered in the order in which they are read.
#[derive(Default)]
struct Tasks {
    waiting: VecDeque<OwnedRecord>,
    /// How many records have been taken by a worker, and how many printed.
    taken: usize,
    printed: usize,
    bytes_waiting: usize,
    /// The batches that wait their turn, by their first record, each with its length.
    finished: BTreeMap<usize, (usize, Screen)>,
    has_input: bool,
    failure: Option<io::Error>,
    /// No more is to be answered.
    ended: bool,
}

impl Tasks {
    fn unprinted(&self) -> usize {
        self.taken + self.waiting.len() - self.printed
    }

    fn print_finished(&mut self) -> io::Result<()> {
        while let Some((length, mut screen)) = self.finished.remove(&self.printed) {
            screen.print()?;
            self.printed += length;
        }
        Ok(())
    }
}

impl Queue {
    fn lock(&self) -> MutexGuard<'_, Tasks> {
        self.tasks.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn end(&self) {
        self.lock().ended = true;
        self.added.notify_all();
        self.printed.notify_all();
    }

    /// Waits for the workers while `is_behind`, and passes on a failure of theirs.
    fn wait_while(&self, is_behind: impl Fn(&Tasks) -> bool) -> io::Result<MutexGuard<'_, Tasks>> {
        let waited = self.printed.wait_while(self.lock(), |tasks| !tasks.ended && is_behind(tasks));
        let mut tasks = waited.unwrap_or_else(PoisonError::into_inner);
        tasks.failure.take().map_or(Ok(tasks), Err)
    }

    /// Up to `most` records, leaving the other threads their share, and the number of the first.
    fn take(&self, most: usize, threads: usize) -> Option<(usize, Vec<OwnedRecord>)> {
        let waited =
            self.added.wait_while(self.lock(), |tasks| !tasks.ended && tasks.waiting.is_empty());
        let mut tasks = waited.ok().filter(|tasks| !tasks.ended)?;
        let (first, length) = (tasks.taken, tasks.waiting.len().div_ceil(threads).min(most));
        let batch: Vec<_> = tasks.waiting.drain(..length).collect();
        tasks.taken += length;
        tasks.bytes_waiting -= batch.iter().map(OwnedRecord::bytes).sum::<usize>();
        Some((first, batch))
    }

    fn work(
        &self,
        mut worker: Worker<'_>,
        mut command: impl Command,
        mut next: Screen,
        threads: usize,
    ) {
        // However a worker stops, nobody may be left waiting for it.
        let _end = EndsQueue(self);
        let mut most = 1;
        while let Some((first, batch)) = self.take(most, threads) {
            let (begun, length, mut screen) = (Instant::now(), batch.len(), next);
            let answered = batch.into_iter().try_for_each(|record| {
                record.lend(|record| worker.take(&record, &mut command, &mut screen))
            });
            most = if begun.elapsed() < QUICK_BATCH { LARGEST_BATCH.min(2 * most) } else { 1 };
            next = screen.held();
            let mut tasks = self.lock();
            if tasks.ended {
                return;
            }
            tasks.has_input |= worker.responder.has_input;
            tasks.finished.insert(first, (length, screen));
            if let Err(failure) = answered.and_then(|()| tasks.print_finished()) {
                (tasks.failure, tasks.ended) = (Some(failure), true);
            }
            self.printed.notify_one();
        }
    }
}

struct EndsQueue<'a>(&'a Queue);

impl Drop for EndsQueue<'_> {
    fn drop(&mut self) {
        self.0.end();
    }
}

struct Pool<'scope, 'env, 'a, 's, C> {
    direct: Direct<'a, 's, C>,
    queue: &'scope Queue,
    scope: &'scope Scope<'scope, 'env>,
    threads: Threads,
    /// Counting the cores takes several system calls, so it waits for a second record.
    size: Option<usize>,
    started: usize,
    /// A record that has come alone so far. If it stays alone, it needs no thread.
    held: Option<OwnedRecord>,
}

impl<'scope, 's: 'scope, C: Command + Clone + Send + 'scope> Pool<'scope, '_, '_, 's, C> {
    fn submit(&mut self, record: OwnedRecord) -> anyhow::Result<()> {
        let size = *self.size.get_or_insert_with(|| self.threads.count());
        let mut tasks = self.queue.wait_while(|tasks| {
            tasks.unprinted() >= size * RECORDS_AHEAD || tasks.bytes_waiting > BYTES_AHEAD
        })?;
        if tasks.unprinted() == 0 {
            self.direct.screen.print()?;
        }
        tasks.bytes_waiting += record.bytes();
        tasks.waiting.push_back(record);
        let wants_thread = self.started < size.min(tasks.unprinted());
        drop(tasks);
        self.queue.added.notify_one();
        if wants_thread { self.start_thread(size) } else { Ok(()) }
    }

    fn start_thread(&mut self, size: usize) -> anyhow::Result<()> {
        let Direct { worker, command, screen } = &self.direct;
        let (worker, command, screen) = (worker.another(screen), C::clone(command), screen.held());
        let queue = self.queue;
        let work = move || queue.work(worker, command, screen, size);
        if let Err(cause) = thread::Builder::new().spawn_scoped(self.scope, work) {
            self.queue.end();
            self.direct.screen.console().close();
            return Err(Threads::refused(cause));
        }
        self.started += 1;
        Ok(())
    }

    fn answer_held(&mut self) -> anyhow::Result<()> {
        self.held.take().map_or(Ok(()), |held| held.lend(|record| self.direct.record(record)))
    }

    /// Waits until every record so far has its result.
    fn drain(&mut self) -> anyhow::Result<()> {
        self.answer_held()?;
        Ok(self.queue.wait_while(|tasks| tasks.unprinted() > 0).map(drop)?)
    }
}

impl<C> Drop for Pool<'_, '_, '_, '_, C> {
    fn drop(&mut self) {
        self.queue.end();
    }
}

impl<'scope, 's: 'scope, C: Command + Clone + Send + 'scope> Consumer
    for Pool<'scope, '_, '_, 's, C>
{
    fn record(&mut self, record: Record<'_>) -> anyhow::Result<()> {
        if self.started == 0 && self.held.is_none() {
            self.held = Some(record.into());
            return Ok(());
        }
        self.held
            .take()
            .into_iter()
            .chain([record.into()])
            .try_for_each(|record| self.submit(record))
    }

    fn title(&mut self, text: &str) -> anyhow::Result<()> {
        self.drain()?;
        self.direct.title(text)
    }

    fn header(&mut self, row: &Row) -> anyhow::Result<()> {
        self.drain()?;
        self.direct.header(row)
    }

    fn note(&mut self, line: u64, topic: &'static str, words: &str) -> anyhow::Result<()> {
        self.drain()?;
        self.direct.note(line, topic, words)
    }

    fn idle(&mut self, bytes_read: u64) -> anyhow::Result<()> {
        self.answer_held()?;
        drop(self.queue.wait_while(|_| false)?);
        self.direct.idle(bytes_read)
    }
}

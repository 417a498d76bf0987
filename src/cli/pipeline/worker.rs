//! From the entries of a batch to their results, messages and status.

use std::any::Any;
use std::mem;
use std::ops::Range;
use std::sync::Arc;

use super::frame::{Answer, Frame, Reply};
use super::intake::Intake;
use super::job::Job;
use super::settings::{Layout, Needs, Settings};
use super::texts::{Field, Misread};
use crate::cli::input::{Batch, Cut, Entry, Object, Origin, Per, Quoting, Record, Row};
use crate::cli::output::{Output, Status};
use crate::model::{Error, Puzzle, Span};
use crate::notation::{Notation, Note, Options, Text};

/// Each scramble of an attempt has the whole row in its JSON.
const MOST_PARTS: usize = 1000;
const YES_IN_SIGN: &str = "yes under sign";

/// Answers for each sequence. The pipeline does the rest.
pub trait Command: Any + Send {
    /// Without an answer, the sequence is left out of the output. An error costs only this
    /// sequence, and its span is taken to be in the job's text.
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error>;

    /// For a command to which unreadable input is just a no: that answer, and whether the error
    /// still needs its message.
    fn answer_error(&self, _: &Error) -> Option<(Box<dyn Answer>, bool)> {
        None
    }

    /// One that answers alike, with no totals yet. It is for another thread, or for a second try in
    /// another notation. A command that has one must be as new after [`Self::finish`].
    fn another(&self) -> Option<Box<dyn Command>>;

    /// Whether it must still see the sequences one after another.
    fn needs_order(&self) -> bool {
        false
    }

    /// Takes over the totals of what [`Self::another`] gave.
    fn merge(&mut self, _: Box<dyn Any>) {}

    /// Comes before each line of a table that is no row.
    fn end_rows(&mut self, _: &mut Output) {}

    /// Writes what had to wait for the end of the input.
    fn finish(&mut self, _: &mut Output) -> anyhow::Result<()> {
        Ok(())
    }
}

/// How one text was answered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Blank,
    Settled,
    /// A no that another notation might change.
    Doubtful,
}

pub struct Worker {
    pub command: Box<dyn Command>,
    pub intake: Intake,
    pub frame: Frame,
    object: Box<Object>,
    /// It reads in SiGN. Most runs never need it.
    second_try: Option<Box<Worker>>,
}

impl Worker {
    pub fn new(settings: &Arc<Settings>, command: Box<dyn Command>, out: &Output) -> Self {
        Self {
            command,
            intake: Intake::new(Arc::clone(settings), settings.options.clone()),
            frame: Frame::new(settings, settings.plan.layout, out),
            object: Box::default(),
            second_try: None,
        }
    }

    /// A worker for the same source, on another thread.
    pub fn another(&self, out: &Output) -> Option<Self> {
        let command = self.command.another().filter(|_| !self.command.needs_order())?;
        let mut another = Self::new(&self.intake.settings, command, out);
        another.frame.object.file.clone_from(&self.frame.object.file);
        Some(another)
    }

    /// `source` is what messages call the input.
    pub fn take(&mut self, batch: &Batch, entries: Range<usize>, source: &str, out: &mut Output) {
        let is_slow = self.intake.settings.plan.is_slow;
        for entry in &batch.entries[entries] {
            match *entry {
                Entry::Text(line, span) if self.intake.is_plain => {
                    self.take_line(batch.text(span), line, source, out)
                }
                _ => self.take_entry(entry, batch, source, out),
            }
            if out.console.is_closed() || is_slow && out.console.is_stopped() {
                return;
            }
        }
    }

    /// The short way, for a text with nothing beside it.
    #[inline(always)]
    fn take_line(&mut self, text: Text<'_>, line: u64, source: &str, out: &mut Output) {
        let record = &Record { line, ..Record::whole(text.as_str(), source) };
        let Intake { readers, settings, .. } = &mut self.intake;
        let outcome = match readers.current.read_in_place(&text, settings.puzzle) {
            Ok(()) => self.answer(record, None, out),
            Err(_) if settings.puzzle != settings.given_puzzle => {
                self.read(record, None, None, out)
            }
            Err(error) => self.refuse(record, None, error.into(), out),
        };
        self.frame.end(record, out);
        if outcome == Outcome::Doubtful {
            self.try_in_sign(record, out);
        }
    }

    #[inline(never)]
    fn take_entry(&mut self, entry: &Entry, batch: &Batch, source: &str, out: &mut Output) {
        let at = |line, span| Record { line, ..Record::whole(batch.text(span).as_str(), source) };
        let nothing = Span::default();
        if !matches!(entry, Entry::Unreadable(..)) {
            self.frame.begin(matches!(entry, Entry::Json(..) | Entry::Solve(..)));
            self.intake.is_plain = false;
        }
        match entry {
            &Entry::Text(line, span) => {
                if self.intake.settings.keys.puzzle.is_some() {
                    let words =
                        "--puzzle-column has no effect, since the input is no table or JSON";
                    out.note_on_run("no columns", words);
                }
                self.take_record(&at(line, span), None, out)
            }
            &Entry::Json(line, span) | &Entry::Solve(line, span) => {
                self.take_json(&at(line, span), matches!(entry, Entry::Solve(..)), out);
                self.intake.is_plain = false;
            }
            Entry::Row(line, row, error) => {
                self.take_row(&at(*line, nothing), batch.row(*row), error.as_ref(), out)
            }
            Entry::Unreadable(line, error) => {
                self.take_record(&at(*line, nothing), Some(error), out)
            }
            &Entry::Title(span) => {
                self.command.end_rows(out);
                self.frame.title(&batch.text(span), out);
            }
            &Entry::Header(row) => {
                self.command.end_rows(out);
                self.frame.header(batch.row(row), out);
            }
            Entry::Note(line, note) => out.note(note.0, &at(*line, nothing), nothing, &note.1),
        }
    }

    fn take_row(&mut self, line: &Record<'_>, row: &Row, error: Option<&Error>, out: &mut Output) {
        if error.is_some() {
            return self.take_record(&line.of(Origin::Row(row)), error, out);
        }
        let first = row.columns.sequence;
        self.take_record(&line.of(Origin::Cell(row, first)), None, out);
        for index in (first + 1..row.width).take_while(|_| row.columns.matrix.is_some()) {
            let error = self.frame.check_gathered();
            self.take_record(&line.of(Origin::Cell(row, index)), error.as_ref(), out);
        }
    }

    fn take_json(&mut self, line: &Record<'_>, is_solve: bool, out: &mut Output) {
        if !line.is_filled() {
            return self.take_record(line, None, out);
        }
        let mut object = mem::take(&mut *self.object);
        let Settings { keys, plan, .. } = &*self.intake.settings;
        let read = object.read(line.text, keys);
        for key in [&keys.puzzle, &keys.label, &keys.scramble].into_iter().flatten() {
            if read.is_ok() && object.get(key).is_none() {
                out.note(
                    "no such key",
                    line,
                    Span::default(),
                    &format!("this record has no `{key}`"),
                );
            }
        }
        match read {
            Err(error) => self.take_record(&line.of(Origin::Object(&object)), Some(&error), out),
            Ok(()) if is_solve && plan.is_solution && object.get("solution").is_none() => {
                let words = "solves without moves are passed over; only a smart cube records them";
                out.note("no moves", line, Span::default(), words);
            }
            Ok(()) => {
                for text in &object.texts {
                    self.take_record(&line.of(Origin::Value(&object, text)), None, out);
                }
            }
        }
        *self.object = object;
    }

    fn take_record(&mut self, record: &Record<'_>, error: Option<&Error>, out: &mut Output) {
        let doubtful = if error.is_none() && self.intake.is_multi_blind(record) {
            self.read_parts(record, out)
        } else {
            (self.read(record, None, error, out) == Outcome::Doubtful).then_some(*record)
        };
        self.frame.end(record, out);
        if let Some(doubtful) = doubtful {
            self.try_in_sign(&doubtful, out);
        }
    }

    /// Answers each scramble of a multi-blind attempt, and gives the first doubtful one.
    #[cold]
    fn read_parts<'a>(&mut self, whole: &Record<'a>, out: &mut Output) -> Option<Record<'a>> {
        let parts =
            self.intake.readers.current.parts(whole.text, !matches!(whole.origin, Origin::Text));
        if parts.len() > MOST_PARTS {
            let error =
                Error::limit(format!("the attempt is over the limit of {MOST_PARTS} scrambles"));
            self.read(whole, Some(1), Some(&error), out);
            return None;
        }
        let (mut number, mut doubtful) = (1, None);
        for &span in &parts {
            let part = if parts.len() == 1 { *whole } else { whole.trimmed_part(span) };
            if let Some(line_break) = part.text.trim_end().find('\n') {
                let words = "these lines are read as one scramble; to part the scrambles of an \
                             attempt, join them with |";
                out.note("lines, not parts", &part, Span::new(line_break, line_break), words);
            }
            let error = self.frame.check_gathered();
            let outcome = self.read(&part, Some(number), error.as_ref(), out);
            number += usize::from(outcome != Outcome::Blank);
            doubtful = doubtful.or((outcome == Outcome::Doubtful).then_some(part));
        }
        doubtful
    }

    #[inline(never)]
    fn read(
        &mut self,
        record: &Record<'_>,
        part: Option<usize>,
        error: Option<&Error>,
        out: &mut Output,
    ) -> Outcome {
        if let Err(misread) = self.intake.read(record, error) {
            return self.refuse(record, part, misread, out);
        }
        if part.is_none() && record.row().is_some_and(|row| row.cells.quoting != Quoting::Absent) {
            note_lines_in_cell(&Job::new(&self.intake, record, part), out);
        }
        self.answer(record, part, out)
    }

    /// For the record that has just been read.
    #[inline(always)]
    fn answer(&mut self, record: &Record<'_>, part: Option<usize>, out: &mut Output) -> Outcome {
        let reading = self.intake.reading();
        if reading.blank {
            out.note_all(record, reading);
            return Outcome::Blank;
        }
        out.found_input();
        self.frame.has_sequence = true;
        let has_second = self.intake.scramble.is_present | self.intake.other.is_present;
        if has_second | reading.has_notes() | !reading.sequence.puzzle.is_cube() {
            give_notes(&Job::new(&self.intake, record, part), out);
        }
        while let Some((is_capital, span)) = self.intake.readers.current.new_middles().pop() {
            out.note_reading(Note::TwoKindsOfMiddle, Some(is_capital), record, span);
        }
        let job = &Job::new(&self.intake, record, part);
        let prepared =
            if self.frame.writes_objects() { self.frame.object.prepare(job) } else { Ok(()) };
        let mut reply = Reply { job, frame: &mut self.frame, out, status: Status::Yes };
        match prepared.and_then(|()| self.command.answer(job, &mut reply)).map(|()| reply.status) {
            Ok(Status::Yes) => Outcome::Settled,
            Ok(status) => {
                out.earn(status);
                let mut seconds = job.scramble().into_iter().chain(job.other());
                let has_notes = job.reading.has_notes() || seconds.any(|(_, it)| it.has_notes());
                if has_notes { Outcome::Doubtful } else { Outcome::Settled }
            }
            Err(error) => self.refuse(record, part, error.into(), out),
        }
    }

    /// Reports an error, or lets the command answer for it.
    #[cold]
    fn refuse(
        &mut self,
        record: &Record<'_>,
        part: Option<usize>,
        Misread(error, field): Misread,
        out: &mut Output,
    ) -> Outcome {
        out.found_input();
        self.frame.has_sequence = true;
        self.frame.object.forget();
        let is_text = field == Field::Text && !matches!(record.origin, Origin::Object(_));
        let (answer, is_reported) = self.command.answer_error(&error).filter(|_| is_text).unzip();
        out.earn(answer.as_ref().map_or(Status::Trouble, |answer| answer.status()));
        let reported = (is_reported != Some(false))
            .then(|| (&error, out.report(&error, &self.intake.record_of(field, record))));
        self.frame.add(&Job::new(&self.intake, record, part), reported, answer.as_deref(), out);
        if is_reported == Some(true) { Outcome::Doubtful } else { Outcome::Settled }
    }

    /// Finds out whether a no is only the fault of the default notation.
    #[cold]
    fn try_in_sign(&mut self, record: &Record<'_>, out: &mut Output) {
        let settings = &self.intake.settings;
        if self.intake.readers.current.options.notation_chosen
            || settings.plan.is_search
            || !out.wants_note(YES_IN_SIGN)
        {
            return;
        }
        if self.second_try.is_none() {
            let options = Options {
                notation: Notation::Sign,
                notation_chosen: true,
                ..settings.options.clone()
            };
            self.second_try = self.command.another().map(|command| {
                Box::new(Self {
                    intake: Intake::new(Arc::clone(settings), options),
                    frame: Frame::new(settings, Layout::Total, out),
                    ..Self::new(settings, command, out)
                })
            });
        }
        let Some(worker) = &mut self.second_try else { return };
        let mut unseen = out.draft();
        unseen.is_quiet = true;
        let outcome = worker.read(record, None, None, &mut unseen);
        if outcome != Outcome::Blank && unseen.own_status() == Status::Yes {
            let verdict = match settings.plan.needs {
                _ if settings.plan.other.is_some() => "these are equal",
                Needs::Moves => "this is valid",
                _ => "this is solved",
            };
            let words = format!("{verdict} with -N sign, the notation of today's algorithm sheets");
            out.note(
                YES_IN_SIGN,
                record,
                worker.intake.reading().extent().unwrap_or_default(),
                &words,
            );
        }
    }
}

#[inline(never)]
fn give_notes(job: &Job<'_>, out: &mut Output) {
    if let Some((record, reading)) = job.scramble() {
        out.note_all(&record, reading);
    }
    if let Some((record, reading)) = job.other() {
        out.note_all(&record, reading);
    }
    out.note_all(job.record, job.reading);
    if matches!((&job.intake.settings.cut, job.record.origin), (Cut::Text(Per::Line), Origin::Text))
        && job.sequence().is_megaminx_row()
    {
        out.note_reading(Note::MegaminxRow, None, job.record, job.extent());
    }
}

/// Sheets put alternatives on the lines of one cell. A solve has a scramble or comments, and a
/// scramble takes several lines only on a big puzzle.
fn note_lines_in_cell(job: &Job<'_>, out: &mut Output) {
    const TOPIC: &str = "lines in a cell";
    let is_big = job.puzzle() == Puzzle::Megaminx || job.puzzle().size() > Some(4);
    let is_solve = job.intake.settings.plan.is_solution || job.scramble().or(job.other()).is_some();
    if is_big || is_solve || !job.text().contains('\n') || !out.wants_note(TOPIC) {
        return;
    }
    let lines = job.reading.lines();
    if lines.len() > 1 && lines.iter().all(|line| line.comment.is_none()) {
        let words = "the lines of this cell are read as one sequence; if they are alternatives, \
                     give each a row of its own";
        out.note(TOPIC, job.record, lines[1].text, words);
    }
}

//! From a record to its result, its remarks and its status.

use std::io;

use super::intake::{Intake, Misread};
use super::trial::SignTrial;
use super::{Settings, Source};
use crate::cli::command::{Answer, Command};
use crate::cli::input::{Cut, Passage, Per, Record};
use crate::cli::job::{Input, Job};
use crate::cli::output::{Framer, Screen};
use crate::cli::status::Status;
use crate::model::{Error, Span};
use crate::notation::{Note, Text};

/// Each scramble of an attempt has the whole row in its JSON.
const MOST_PARTS: usize = 1000;

/// How one text was answered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Blank,
    Settled,
    /// A no that another notation might change.
    Doubtful,
}

pub struct Worker<'s> {
    pub settings: &'s Settings,
    source: &'s Source,
    /// What messages call the source.
    pub source_name: &'s str,
    intake: Intake<'s>,
    trial: SignTrial<'s>,
    pub framer: Framer<'s>,
    /// Whether any record has held more than spaces and comments.
    pub has_input: bool,
}

impl<'s> Worker<'s> {
    pub fn new(settings: &'s Settings, screen: &Screen) -> Self {
        let Settings { plan, frame, .. } = settings;
        Self {
            settings,
            source: &settings.sources[0],
            source_name: settings.sources[0].name(),
            intake: Intake::new(settings, settings.options.clone(), screen.console()),
            trial: SignTrial::new(settings),
            framer: Framer::new(plan.layout, *frame, &plan.columns, screen),
            has_input: false,
        }
    }

    /// A worker for the same source, on another thread.
    pub fn another(&self, screen: &Screen) -> Self {
        let mut another = Self::new(self.settings, screen);
        another.begin(self.source);
        another
    }

    pub fn begin(&mut self, source: &'s Source) {
        (self.source, self.source_name) = (source, source.name());
        self.framer.objects.file = source.file();
    }

    /// A companion that is the same for every record is tried first, so that it fails once.
    pub fn accepts_arguments(&mut self, screen: &mut Screen) -> bool {
        let Some((error, passage)) = self.intake.unreadable_argument() else { return true };
        screen.report(&error, passage);
        screen.earn(Status::Trouble);
        false
    }

    /// As [`Self::take`], for a text alone. Here its work becomes part of the loop over the lines.
    #[inline(always)]
    pub fn take_text(
        &mut self,
        line: u64,
        text: Text<'_>,
        command: &mut impl Command,
        screen: &mut Screen,
    ) -> io::Result<()> {
        let record = &Record { line, ..Record::whole(&text) };
        if !self.intake.has_only_moves {
            return self.take(record, command, screen);
        }
        let passage = &record.passage(self.source_name);
        let read = self.intake.read_moves(&text).map_err(Misread::from);
        let job = &self.intake.job(passage, None, None);
        let desk = (&mut self.framer, &mut self.has_input, &self.settings.cut);
        let outcome = answer(desk, (record, job), read, command, screen)?;
        self.framer.end(record, passage, screen)?;
        if outcome == Outcome::Doubtful {
            self.trial.run(record, *passage, command, screen);
        }
        Ok(())
    }

    #[inline(never)]
    pub fn take(
        &mut self,
        record: &Record<'_>,
        command: &mut impl Command,
        screen: &mut Screen,
    ) -> io::Result<()> {
        for passage in record.passages(self.source_name) {
            let doubtful = if self.intake.is_multi_blind(passage) && record.error.is_none() {
                self.answer_parts(record, passage, command, screen)?
            } else {
                let outcome = self.answer(record, &passage, None, command, screen)?;
                (outcome == Outcome::Doubtful).then_some(passage)
            };
            self.framer.end(record, &passage, screen)?;
            if let Some(doubtful) = doubtful {
                self.trial.run(record, doubtful, command, screen);
            }
        }
        Ok(())
    }

    /// Answers each scramble of a multi-blind attempt, and gives the first doubtful one.
    #[cold]
    fn answer_parts<'a>(
        &mut self,
        record: &Record<'_>,
        whole: Passage<'a>,
        command: &mut impl Command,
        screen: &mut Screen,
    ) -> io::Result<Option<Passage<'a>>> {
        let parts = self.intake.parts(whole);
        if parts.len() > MOST_PARTS {
            let message = format!("the attempt is over the limit of {MOST_PARTS} scrambles");
            let refused = Record { error: Some(Error::limit(message)), ..*record };
            return self.answer(&refused, &whole, Some(1), command, screen).map(|_| None);
        }
        let (mut number, mut doubtful) = (1, None);
        for &span in &parts {
            let part = if parts.len() == 1 { whole } else { whole.trimmed_part(span) };
            if let Some(line_break) = part.text.trim_end().find('\n') {
                let words = "these lines are read as one scramble; to part the scrambles of an \
                             attempt, join them with |";
                screen.note(
                    "lines, not parts",
                    Some((part, Span::new(line_break, line_break))),
                    words,
                );
            }
            let outcome = self.answer(record, &part, Some(number), command, screen)?;
            number += usize::from(outcome != Outcome::Blank);
            doubtful = doubtful.or((outcome == Outcome::Doubtful).then_some(part));
        }
        Ok(doubtful)
    }

    #[inline(never)]
    fn answer(
        &mut self,
        record: &Record<'_>,
        passage: &Passage<'_>,
        part: Option<usize>,
        command: &mut impl Command,
        screen: &mut Screen,
    ) -> io::Result<Outcome> {
        let read = self.intake.read(record, *passage);
        let beside = self.intake.beside(passage);
        let job = &self.intake.job(passage, beside.as_ref(), part);
        let desk = (&mut self.framer, &mut self.has_input, &self.settings.cut);
        answer(desk, (record, job), read, command, screen)
    }
}

#[inline(always)]
fn answer<C: Command>(
    (framer, has_input, cut): (&mut Framer<'_>, &mut bool, &Cut),
    (record, job): (&Record<'_>, &Job<'_>),
    read: Result<(), Misread<'_>>,
    command: &mut C,
    screen: &mut Screen,
) -> io::Result<Outcome> {
    let reading = job.input.reading;
    if let Err(misread) = read {
        *has_input = true;
        return refuse((record, job), misread, command, framer, screen);
    } else if reading.blank {
        screen.note_all(job.input);
        return Ok(Outcome::Blank);
    }
    *has_input = true;
    if job.companion.is_some() || reading.has_notes() || !job.puzzle().is_cube() {
        give_notes(job, cut, screen);
    }
    let error = match command.answer(job) {
        Ok(answer) => {
            note_own_words(job, screen);
            screen.earn(answer.status());
            framer.add((record, job), None, &answer, screen)?;
            let is_doubtful = answer.status() == Status::No && depends_on_notation(job);
            return Ok(if is_doubtful { Outcome::Doubtful } else { Outcome::Settled });
        }
        Err(error) => error,
    };
    note_own_words(job, screen);
    refuse((record, job), error.into(), command, framer, screen)
}

/// Reports an error, or lets the command answer for it.
#[cold]
fn refuse<C: Command>(
    (record, job): (&Record<'_>, &Job<'_>),
    Misread { error, elsewhere }: Misread<'_>,
    command: &C,
    framer: &mut Framer<'_>,
    screen: &mut Screen,
) -> io::Result<Outcome> {
    let answer = command.answer_error(&error).filter(|_| elsewhere.is_none());
    screen.earn(answer.as_ref().map_or(Status::Trouble, Answer::status));
    let reported = (answer.is_none() || C::REPORTS_ERRORS)
        .then(|| (&error, screen.report(&error, elsewhere.unwrap_or(*job.input.passage))));
    framer.add((record, job), reported, &answer, screen)?;
    Ok(if answer.is_some() && C::REPORTS_ERRORS { Outcome::Doubtful } else { Outcome::Settled })
}

#[inline(never)]
fn give_notes(job: &Job<'_>, cut: &Cut, screen: &mut Screen) {
    job.companion.into_iter().for_each(|companion| screen.note_all(companion));
    screen.note_all(job.input);
    let Input { passage, reading } = job.input;
    if matches!(cut, Cut::Text(Per::Line)) && reading.sequence.is_megaminx_row() {
        screen.note_reading(Note::MegaminxRow, reading.extent().unwrap_or_default(), *passage);
    }
}

fn depends_on_notation(job: &Job<'_>) -> bool {
    job.companion.iter().chain([&job.input]).any(|input| input.reading.has_notes())
}

#[inline(always)]
fn note_own_words(job: &Job<'_>, screen: &mut Screen) {
    if !job.notebook.borrow().fresh.is_empty() {
        pass_on_notebook(job, screen);
    }
}

#[cold]
fn pass_on_notebook(job: &Job<'_>, screen: &mut Screen) {
    for (topic, span, words) in job.notebook.borrow_mut().fresh.drain(..) {
        screen.note(topic, Some((*job.input.passage, span)), &words);
    }
}

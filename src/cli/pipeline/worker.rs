//! From a record to its result, its remarks and its status.

use std::io;

use super::intake::{Intake, Misread};
use super::trial::SignTrial;
use super::{Settings, Source};
use crate::cli::command::{Answer, Command};
use crate::cli::input::{Cut, Passage, Per, Record};
use crate::cli::job::Job;
use crate::cli::output::{Framer, Screen};
use crate::cli::status::Status;
use crate::model::{Error, Span};
use crate::notation::Note;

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
    pub source: &'s Source,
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
        self.source = source;
        self.framer.objects.file = source.file();
    }

    /// A companion that is the same for every record is tried first, so that it fails once.
    pub fn accepts_arguments(&mut self, screen: &mut Screen) -> bool {
        let Some((error, passage)) = self.intake.unreadable_argument() else { return true };
        screen.report(&error, passage);
        screen.earn(Status::Trouble);
        false
    }

    // This and what it calls for every line are one function, so that a job stays in registers.
    #[inline(always)]
    pub fn take(
        &mut self,
        record: &Record<'_>,
        command: &mut impl Command,
        screen: &mut Screen,
    ) -> io::Result<()> {
        for passage in record.passages(self.source.name()) {
            let doubtful = if self.intake.is_multi_blind(passage) && record.error.is_none() {
                self.answer_parts(record, passage, command, screen)?
            } else {
                let outcome = self.answer(record, passage, None, command, screen)?;
                (outcome == Outcome::Doubtful).then_some(passage)
            };
            self.framer.end(record, passage, screen)?;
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
            return self.answer(&refused, whole, Some(1), command, screen).map(|_| None);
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
            let outcome = self.answer(record, part, Some(number), command, screen)?;
            number += usize::from(outcome != Outcome::Blank);
            doubtful = doubtful.or((outcome == Outcome::Doubtful).then_some(part));
        }
        Ok(doubtful)
    }

    #[inline(always)]
    fn answer<C: Command>(
        &mut self,
        record: &Record<'_>,
        passage: Passage<'_>,
        part: Option<usize>,
        command: &mut C,
        screen: &mut Screen,
    ) -> io::Result<Outcome> {
        let read = self.intake.read(record, passage);
        let job = &self.intake.job(passage, part);
        if read.is_ok() && job.input.reading.blank {
            screen.note_all(job.input);
            return Ok(Outcome::Blank);
        }
        self.has_input = true;
        let misread = match read {
            Ok(()) => {
                job.companion.into_iter().for_each(|companion| screen.note_all(companion));
                screen.note_all(job.input);
                let reading = job.input.reading;
                if matches!(self.settings.cut, Cut::Text(Per::Line)) && reading.is_megaminx_row() {
                    let moves = reading.extent().unwrap_or_default();
                    screen.note_reading(Note::MegaminxRow, moves, passage);
                }
                let answer = command.answer(job);
                note_own_words(job, screen);
                match answer {
                    Ok(answer) => {
                        screen.earn(answer.status());
                        self.framer.add((record, job), None, &answer, screen)?;
                        let is_doubtful = answer.status() == Status::No && depends_on_notation(job);
                        return Ok(if is_doubtful { Outcome::Doubtful } else { Outcome::Settled });
                    }
                    Err(error) => error.into(),
                }
            }
            Err(misread) => misread,
        };
        let Misread { error, elsewhere } = misread;
        let answer = command.answer_error(&error).filter(|_| elsewhere.is_none());
        screen.earn(answer.as_ref().map_or(Status::Trouble, Answer::status));
        let reported = (answer.is_none() || C::REPORTS_ERRORS)
            .then(|| (&error, screen.report(&error, elsewhere.unwrap_or(passage))));
        self.framer.add((record, job), reported, &answer, screen)?;
        Ok(if answer.is_some() && C::REPORTS_ERRORS { Outcome::Doubtful } else { Outcome::Settled })
    }
}

fn depends_on_notation(job: &Job<'_>) -> bool {
    job.companion.iter().chain([&job.input]).any(|input| !input.reading.notes.as_slice().is_empty())
}

#[inline(always)]
fn note_own_words(job: &Job<'_>, screen: &mut Screen) {
    let fresh = &mut job.notebook.borrow_mut().fresh;
    if !fresh.is_empty() {
        for (topic, span, words) in fresh.drain(..) {
            screen.note(topic, Some((job.input.passage, span)), &words);
        }
    }
}

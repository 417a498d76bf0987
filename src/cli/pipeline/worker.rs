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
use crate::notation::Note;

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
            intake: Intake::new(settings, settings.reader(), screen.console()),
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

    pub fn take(
        &mut self,
        record: &Record<'_>,
        command: &mut impl Command,
        screen: &mut Screen,
    ) -> io::Result<()> {
        for passage in record.passages(self.source.name()) {
            let is_doubtful_no = self.answer(record, passage, command, screen)?;
            self.framer.end(record, passage, screen)?;
            if is_doubtful_no {
                self.trial.run(record, passage, command, screen);
            }
        }
        Ok(())
    }

    /// Answers one sequence. `true` if that was a no which another notation might change.
    fn answer<C: Command>(
        &mut self,
        record: &Record<'_>,
        passage: Passage<'_>,
        command: &mut C,
        screen: &mut Screen,
    ) -> io::Result<bool> {
        let read = self.intake.read(record, passage);
        let job = &self.intake.job(passage);
        if read.is_ok() && job.input.reading.blank {
            note_reading(job.input, screen);
            return Ok(false);
        }
        self.has_input = true;
        let misread = match read {
            Ok(()) => {
                job.companion.into_iter().for_each(|companion| note_reading(companion, screen));
                note_reading(job.input, screen);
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
                        return Ok(answer.status() == Status::No && depends_on_notation(job));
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
        Ok(answer.is_some() && C::REPORTS_ERRORS)
    }
}

fn depends_on_notation(job: &Job<'_>) -> bool {
    job.companion.iter().chain([&job.input]).any(|input| !input.reading.notes.as_slice().is_empty())
}

fn note_reading(input: Input<'_>, screen: &mut Screen) {
    for &(note, span) in input.reading.notes.as_slice() {
        screen.note_reading(note, span, input.passage);
    }
}

fn note_own_words(job: &Job<'_>, screen: &mut Screen) {
    let fresh = &mut job.notebook.borrow_mut().fresh;
    if !fresh.is_empty() {
        for (topic, span, words) in fresh.drain(..) {
            screen.note(topic, Some((job.input.passage, span)), &words);
        }
    }
}

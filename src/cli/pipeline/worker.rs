//! From a record to the jobs that it holds, each of which gets its answer.

use std::io;

use super::intake::{Intake, Misread};
use super::responder::{Outcome, Responder};
use super::trial::SignTrial;
use super::{Settings, Source};
use crate::cli::command::Command;
use crate::cli::input::{Passage, Record};
use crate::cli::output::Screen;
use crate::cli::status::Status;
use crate::model::{Error, Span};
use crate::notation::Text;

/// Each scramble of an attempt has the whole row in its JSON.
const MOST_PARTS: usize = 1000;

pub struct Worker<'s> {
    pub settings: &'s Settings,
    source: &'s Source,
    /// What messages call the source.
    pub source_name: &'s str,
    intake: Intake<'s>,
    trial: SignTrial<'s>,
    pub responder: Responder<'s>,
}

impl<'s> Worker<'s> {
    pub fn new(settings: &'s Settings, screen: &Screen) -> Self {
        Self {
            settings,
            source: &settings.sources[0],
            source_name: settings.sources[0].name(),
            intake: Intake::new(settings, settings.options.clone(), screen.console()),
            trial: SignTrial::new(settings),
            responder: Responder::new(settings, screen),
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
        self.responder.framer.objects.file = source.file();
    }

    /// A companion that is the same for every record is tried first, so that it fails once.
    pub fn accepts_arguments(&mut self, screen: &mut Screen) -> bool {
        let Some((error, passage)) = self.intake.unreadable_argument() else { return true };
        screen.report(&error, passage);
        screen.earn(Status::Trouble);
        false
    }

    /// As [`Self::take`], for a text alone. Here its work becomes part of the loop over the lines.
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
        let outcome = self.responder.answer((record, job), read, command, screen)?;
        self.responder.framer.end(record, passage, screen)?;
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
            self.responder.framer.end(record, &passage, screen)?;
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
        if read.is_ok() && part.is_none() {
            self.responder.note_lines_in_cell(job, screen);
        }
        self.responder.answer((record, job), read, command, screen)
    }
}

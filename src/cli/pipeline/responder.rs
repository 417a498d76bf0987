//! From a job to its result, its remarks and its status.

use std::io;

use super::Settings;
use super::intake::Misread;
use crate::cli::command::{Answer, Command};
use crate::cli::input::{Cut, Per, Quoting, Record};
use crate::cli::job::{Input, Job};
use crate::cli::output::{Framer, Screen};
use crate::cli::status::Status;
use crate::model::Puzzle;
use crate::notation::Note;

/// How one text was answered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Blank,
    Settled,
    /// A no that another notation might change.
    Doubtful,
}

pub struct Responder<'s> {
    settings: &'s Settings,
    pub framer: Framer<'s>,
    /// Whether any record has held more than spaces and comments.
    pub has_input: bool,
}

impl<'s> Responder<'s> {
    pub fn new(settings: &'s Settings, screen: &Screen) -> Self {
        let Settings { plan, frame, .. } = settings;
        let framer = Framer::new(plan.layout, *frame, &plan.columns, screen);
        Self { settings, framer, has_input: false }
    }

    /// `read` says whether the job's text could be read.
    #[inline(always)]
    pub fn answer(
        &mut self,
        (record, job): (&Record<'_>, &Job<'_>),
        read: Result<(), Misread<'_>>,
        command: &mut impl Command,
        screen: &mut Screen,
    ) -> io::Result<Outcome> {
        let reading = job.input.reading;
        if let Err(misread) = read {
            return self.refuse((record, job), misread, command, screen);
        } else if reading.blank {
            screen.note_all(job.input);
            return Ok(Outcome::Blank);
        }
        self.has_input = true;
        if job.companion.is_some() || reading.has_notes() || !job.puzzle().is_cube() {
            self.give_notes(job, screen);
        }
        let error = match command.answer(job) {
            Ok(answer) => {
                if !job.notebook.borrow().fresh.is_empty() {
                    give_own_notes(job, screen);
                }
                screen.earn(answer.status());
                self.framer.add((record, job), None, &answer, screen)?;
                let is_doubtful = answer.status() == Status::No && depends_on_notation(job);
                return Ok(if is_doubtful { Outcome::Doubtful } else { Outcome::Settled });
            }
            Err(error) => error,
        };
        give_own_notes(job, screen);
        self.refuse((record, job), error.into(), command, screen)
    }

    /// Reports an error, or lets the command answer for it.
    #[cold]
    fn refuse<C: Command>(
        &mut self,
        (record, job): (&Record<'_>, &Job<'_>),
        Misread { error, elsewhere }: Misread<'_>,
        command: &C,
        screen: &mut Screen,
    ) -> io::Result<Outcome> {
        self.has_input = true;
        let answer = command.answer_error(&error).filter(|_| elsewhere.is_none());
        screen.earn(answer.as_ref().map_or(Status::Trouble, Answer::status));
        let reported = (answer.is_none() || C::REPORTS_ERRORS)
            .then(|| (&error, screen.report(&error, elsewhere.unwrap_or(*job.input.passage))));
        self.framer.add((record, job), reported, &answer, screen)?;
        Ok(if answer.is_some() && C::REPORTS_ERRORS { Outcome::Doubtful } else { Outcome::Settled })
    }

    #[inline(never)]
    fn give_notes(&self, job: &Job<'_>, screen: &mut Screen) {
        job.companion.into_iter().for_each(|companion| screen.note_all(companion));
        screen.note_all(job.input);
        let Input { passage, reading } = job.input;
        if matches!(self.settings.cut, Cut::Text(Per::Line)) && reading.sequence.is_megaminx_row() {
            screen.note_reading(Note::MegaminxRow, reading.extent().unwrap_or_default(), *passage);
        }
    }

    /// Sheets put alternatives on the lines of one cell. A solve has a scramble or comments, and
    /// a scramble takes several lines only on a big puzzle.
    pub fn note_lines_in_cell(&self, job: &Job<'_>, screen: &mut Screen) {
        const TOPIC: &str = "lines in a cell";
        let Input { passage, reading } = job.input;
        let is_quoted = passage.cell.is_some_and(|(row, _)| row.cells.quoting != Quoting::Absent);
        let is_big = job.puzzle() == Puzzle::Megaminx || job.puzzle().size() > Some(4);
        let is_solve = self.settings.plan.needs_scramble || job.companion.is_some();
        if !is_quoted
            || is_big
            || is_solve
            || !passage.text.contains('\n')
            || !screen.wants_note(TOPIC)
        {
            return;
        }
        let lines = reading.lines();
        if lines.len() > 1 && lines.iter().all(|line| line.comment.is_none()) {
            let words = "the lines of this cell are read as one sequence; if they are \
                         alternatives, give each a row of its own";
            screen.note(TOPIC, Some((*passage, lines[1].text)), words);
        }
    }
}

fn depends_on_notation(job: &Job<'_>) -> bool {
    job.companion.iter().chain([&job.input]).any(|input| input.reading.has_notes())
}

/// Those that the command has given in its own words.
#[cold]
fn give_own_notes(job: &Job<'_>, screen: &mut Screen) {
    for (topic, span, words) in job.notebook.borrow_mut().fresh.drain(..) {
        screen.note(topic, Some((*job.input.passage, span)), &words);
    }
}

//! What a command that reads sequences must provide. The pipeline does the rest.

use std::io;

use super::job::Job;
use super::output::{Keys, Screen};
use super::status::Status;
use crate::model::Error;

/// Computes an answer for each sequence.
///
/// Under `pipeline::run` one command sees every sequence in order, and so may keep totals. Under
/// `pipeline::run_parallel` each thread has a clone of it.
pub trait Command {
    /// Whether an error still gets its message when [`Self::answer_error`] has answered for it.
    const REPORTS_ERRORS: bool = true;

    /// The answer may borrow buffers of the command, so that a line need not allocate. An error
    /// costs only this sequence, and its span is taken to be in the job's text.
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error>;

    /// For a command to which unreadable input is just a no: that answer.
    fn answer_error(&self, _error: &Error) -> Option<impl Answer> {
        None::<()>
    }

    /// Writes what had to wait for the end of the input.
    fn finish(&mut self, _screen: &mut Screen) -> anyhow::Result<()> {
        Ok(())
    }
}

/// What a command found for one sequence. `()` and `None` leave it out of the output.
pub trait Answer {
    fn status(&self) -> Status {
        Status::Yes
    }

    /// The text result: one line or several, without the last line break.
    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()>;

    /// The JSON keys. Those that the plan names as columns are also a table's new cells.
    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()>;

    fn is_shown(&self) -> bool {
        true
    }
}

impl Answer for () {
    fn write_text(&self, _: &Job<'_>, _: &mut Screen) -> io::Result<()> {
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, _: &mut Keys<'_>) -> io::Result<()> {
        Ok(())
    }

    fn is_shown(&self) -> bool {
        false
    }
}

impl<A: Answer> Answer for Option<A> {
    fn status(&self) -> Status {
        self.as_ref().map_or(Status::Yes, A::status)
    }

    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        self.as_ref().map_or(Ok(()), |answer| answer.write_text(job, screen))
    }

    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        self.as_ref().map_or(Ok(()), |answer| answer.write_keys(job, keys))
    }

    fn is_shown(&self) -> bool {
        self.as_ref().is_some_and(A::is_shown)
    }
}

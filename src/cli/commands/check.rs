//! `check`: whether each sequence is valid.

use std::io;

use crate::cli::command::{Command, Failure, Job, Read, Unreadable};
use crate::cli::output::{Keys, Screen};
use crate::cli::status::Status;
use crate::{Error, Puzzle};

pub struct Check;

impl Command for Check {
    type Answer = bool;

    fn columns(&self) -> Vec<&'static str> {
        vec!["valid"]
    }

    fn answer(&mut self, job: Job<'_>) -> Result<Option<bool>, Failure> {
        // On every other puzzle, what reads also executes.
        if job.input.reading.sequence.puzzle == Puzzle::Square1 {
            job.input.state()?;
        }
        Ok(Some(true))
    }

    fn answer_unreadable(&self, _: &Error) -> Option<Unreadable<bool>> {
        Some(Unreadable { answer: false, explains: false })
    }

    fn status(&valid: &bool) -> Status {
        valid.into()
    }

    fn write_text(&self, &valid: &bool, _: Read<'_>, screen: &mut Screen) -> io::Result<()> {
        screen.push(if valid { "ok" } else { "invalid" });
        Ok(())
    }

    fn write_keys(&self, valid: &bool, _: Read<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("valid", valid)
    }
}

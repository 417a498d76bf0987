//! A result as a JSON object, with the keys that all commands share.

use std::io::{self, Write};

use serde::Serialize;

use super::{Keys, Screen};
use crate::cli::command::Answer;
use crate::cli::input::Record;
use crate::cli::job::Job;
use crate::model::{Error, Place, Puzzle};

#[derive(Default)]
pub struct ObjectWriter<'a> {
    /// The name of the file being read, unless it is standard input.
    pub file: Option<&'a str>,
    /// The last puzzle, and its name.
    puzzle: (Option<Puzzle>, String),
}

#[derive(Serialize)]
struct ErrorKey<'a> {
    kind: String,
    message: &'a str,
    line: u64,
    column: u64,
}

impl ObjectWriter<'_> {
    pub fn write(
        &mut self,
        (record, job): (&Record<'_>, &Job<'_>),
        error: Option<(&Error, Place)>,
        answer: &impl Answer,
        screen: &mut Screen,
    ) -> io::Result<()> {
        screen.push("{\"line\":");
        screen.push_number(record.line);
        let mut keys = Keys::Json(screen);
        if let Some(part) = job.part() {
            keys.put("part", part)?;
        }
        if let Some(file) = self.file {
            keys.put("file", file)?;
        }
        keys.put("input", job.text())?;
        if let Some(label) = job.label() {
            keys.put("label", label)?;
        }
        if let Some(row) = record.row {
            keys.put("row", row.cells.iter().collect::<Vec<_>>())?;
        }
        if self.puzzle.0 != Some(job.puzzle()) {
            self.puzzle = (Some(job.puzzle()), job.puzzle().to_string());
        }
        keys.put_ascii("puzzle", self.puzzle.1.as_bytes())?;
        keys.put_ascii("notation", job.input.reading.notation.name().as_bytes())?;
        if let Some((error, Place { line, column })) = error {
            let kind = error.kind().to_string();
            keys.put("error", ErrorKey { kind, message: error.message(), line, column })?;
        }
        answer.write_keys(job, &mut keys)?;
        screen.write_all(b"}\n")
    }
}

//! What surrounds each result: the line, the JSON object or the table row.

use std::io::{self, Write};
use std::mem;

use serde::Serialize;

use super::row::write_row;
use super::{Keys, Screen, write_on_one_line};
use crate::cli::command::Answer;
use crate::cli::input::{Record, Row};
use crate::cli::job::Job;
use crate::model::{Error, Place, Puzzle};

/// How a command's text results lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// A line for each line of input, or a line for each of several results.
    #[default]
    Line,
    /// Several lines, with a blank line between results.
    Block,
    /// Some of the input, as it was.
    Selection,
    /// One result for all the input, at the end.
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    Text { echo: bool, keeps_blanks: bool },
    Json,
    Table,
}

pub struct Framer<'a> {
    layout: Layout,
    frame: Frame,
    columns: &'a [&'static str],
    /// The name of the file being read, unless it is standard input.
    file: Option<&'a str>,
    cells: Vec<Vec<u8>>,
    /// A text result that cannot go straight to the screen.
    draft: Screen,
    after_block: bool,
    /// The last puzzle, and its name.
    puzzle: (Puzzle, String),
}

#[derive(Serialize)]
struct ErrorKey<'a> {
    kind: String,
    message: &'a str,
    line: u64,
    column: u64,
}

impl<'a> Framer<'a> {
    pub fn new(layout: Layout, frame: Frame, columns: &'a [&'static str], screen: &Screen) -> Self {
        Self {
            layout,
            frame,
            columns,
            file: None,
            cells: vec![Vec::new(); columns.len()],
            draft: screen.held(),
            after_block: false,
            puzzle: (Puzzle::OpenCube, Puzzle::OpenCube.to_string()),
        }
    }

    pub fn begin_file(&mut self, file: Option<&'a str>) {
        self.file = file;
    }

    fn writes_table(&self) -> bool {
        self.frame == Frame::Table && self.layout != Layout::Total
    }

    pub fn title(&self, text: &str, screen: &mut Screen) -> io::Result<()> {
        if self.writes_table() { writeln!(screen, "{text}") } else { Ok(()) }
    }

    pub fn header(&self, row: &Row<'_>, screen: &mut Screen) -> io::Result<()> {
        if self.writes_table() {
            write_row(row, self.columns.iter().copied(), screen)
        } else {
            Ok(())
        }
    }

    pub fn blank(&self, record: &Record<'_>, screen: &mut Screen) -> io::Result<()> {
        match (self.frame, self.layout, record.row) {
            (Frame::Text { keeps_blanks: true, .. }, Layout::Line, _) => screen.write_all(b"\n"),
            (Frame::Table, Layout::Line | Layout::Block, Some(row)) if row.text.is_empty() => {
                screen.write_all(b"\n")
            }
            (Frame::Table, Layout::Line | Layout::Block, Some(row)) => {
                write_row(row, self.columns.iter().map(|_| ""), screen)
            }
            _ => Ok(()),
        }
    }

    /// Writes one record's result: an answer, an error, or, from `check`, both.
    pub fn write(
        &mut self,
        (record, job): (&Record<'_>, &Job<'_>),
        error: Option<(&Error, Place)>,
        answer: &impl Answer,
        screen: &mut Screen,
    ) -> io::Result<()> {
        match (self.frame, record.row) {
            _ if self.layout == Layout::Total => return Ok(()),
            (Frame::Text { echo, .. }, _) => self.write_text(job, echo, answer, screen)?,
            (Frame::Json, _) => {
                self.open_object(record, job, error, screen)?;
                answer.write_keys(job, &mut Keys::Json(screen))?;
                screen.raw().push(b'}');
            }
            (Frame::Table, Some(row)) => {
                self.cells.iter_mut().for_each(Vec::clear);
                let cells = &mut self.cells;
                answer.write_keys(job, &mut Keys::Cells { columns: self.columns, cells })?;
                let cells = cells.iter().map(|cell| str::from_utf8(cell).unwrap_or_default());
                return write_row(row, cells, screen);
            }
            (Frame::Table, None) => {}
        }
        screen.raw().push(b'\n');
        screen.print_if_full()
    }

    fn write_text(
        &mut self,
        job: &Job<'_>,
        echo: bool,
        answer: &impl Answer,
        screen: &mut Screen,
    ) -> io::Result<()> {
        let is_block = self.layout == Layout::Block && answer.is_shown();
        if mem::replace(&mut self.after_block, is_block) && is_block {
            screen.raw().push(b'\n');
        }
        if !echo {
            return answer.write_text(job, screen);
        }
        if is_block {
            write_on_one_line(job.text(), true, screen);
            screen.raw().push(b'\n');
            return answer.write_text(job, screen);
        }
        self.draft.raw().clear();
        answer.write_text(job, &mut self.draft)?;
        for (index, line) in self.draft.raw().split(|&byte| byte == b'\n').enumerate() {
            screen.raw().extend((index > 0).then_some(b'\n'));
            write_on_one_line(job.text(), true, screen);
            screen.raw().push(b'\t');
            screen.raw().extend_from_slice(line);
            screen.print_if_full()?;
        }
        Ok(())
    }

    fn open_object(
        &mut self,
        record: &Record<'_>,
        job: &Job<'_>,
        error: Option<(&Error, Place)>,
        screen: &mut Screen,
    ) -> io::Result<()> {
        screen.push("{\"line\":");
        screen.push_number(record.line);
        let mut keys = Keys::Json(screen);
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
        if self.puzzle.0 != job.puzzle() {
            self.puzzle = (job.puzzle(), job.puzzle().to_string());
        }
        keys.put_ascii("puzzle", self.puzzle.1.as_bytes())?;
        keys.put_ascii("notation", job.input.reading.notation.name().as_bytes())?;
        error.map_or(Ok(()), |(error, Place { line, column })| {
            keys.put(
                "error",
                ErrorKey { kind: error.kind().to_string(), message: error.message(), line, column },
            )
        })
    }
}

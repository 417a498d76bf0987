//! What surrounds each result: the line, the JSON object or the table row.
//!
//! A record has one passage, or in a matrix one for each cell. A passage has one sequence, or in
//! multi-blind several, whose results are joined.

use std::io::{self, Write};
use std::mem;

use super::object::ObjectWriter;
use super::row::write_row;
use super::{Keys, Screen, write_on_one_line};
use crate::cli::command::Answer;
use crate::cli::input::{Passage, Record, Row};
use crate::cli::job::Job;
use crate::model::{Error, Place};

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
    Text { echo: bool, blanks: Blanks },
    Json,
    Table,
    Matrix,
}

/// What is written for a record of nothing but spaces and comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blanks {
    Dropped,
    Emptied,
    AsTyped,
}

pub struct Framer<'a> {
    layout: Layout,
    frame: Frame,
    columns: &'a [&'static str],
    pub objects: ObjectWriter<'a>,
    /// The results of the current row.
    cells: Vec<Vec<u8>>,
    /// A text result that cannot go straight to the screen.
    draft: Screen,
    /// How many results the current passage has.
    results: usize,
    /// Whether the current passage has a sequence, be its answer shown or not.
    has_sequence: bool,
    /// Whether a text result is a whole line, with nothing around it.
    is_bare: bool,
    /// Whether the current passage has been written whole.
    is_ended: bool,
    after_block: bool,
}

impl<'a> Framer<'a> {
    pub fn new(layout: Layout, frame: Frame, columns: &'a [&'static str], screen: &Screen) -> Self {
        let mut draft = screen.held();
        draft.coloured &= frame != Frame::Matrix;
        Self {
            layout,
            frame,
            columns: if frame == Frame::Matrix { &[] } else { columns },
            objects: ObjectWriter::default(),
            cells: vec![Vec::new(); if frame == Frame::Table { columns.len() } else { 0 }],
            draft,
            results: 0,
            has_sequence: false,
            is_bare: matches!(frame, Frame::Text { echo: false, .. })
                && matches!(layout, Layout::Line | Layout::Selection),
            is_ended: false,
            after_block: false,
        }
    }

    fn writes_table(&self) -> bool {
        matches!(self.frame, Frame::Table | Frame::Matrix) && self.layout != Layout::Total
    }

    pub fn title(&self, text: &str, screen: &mut Screen) -> io::Result<()> {
        if self.writes_table() { writeln!(screen, "{text}") } else { Ok(()) }
    }

    pub fn header(&self, row: &Row, screen: &mut Screen) {
        if self.writes_table() {
            write_row(row, self.columns, screen);
        }
    }

    /// Takes one sequence's result: an answer, an error, or, from `check`, both.
    #[inline(always)]
    pub fn add(
        &mut self,
        (record, job): (&Record<'_>, &Job<'_>),
        error: Option<(&Error, Place)>,
        answer: &impl Answer,
        screen: &mut Screen,
    ) -> io::Result<()> {
        // The usual result is a line by itself, and nothing has to be gathered for it.
        if self.is_bare && job.part().is_none() && answer.is_shown() {
            self.is_ended = true;
            answer.write_text(job, screen)?;
            screen.raw().push(b'\n');
            return Ok(());
        }
        self.gather((record, job), error, answer, screen)
    }

    #[inline(never)]
    fn gather(
        &mut self,
        (record, job): (&Record<'_>, &Job<'_>),
        error: Option<(&Error, Place)>,
        answer: &impl Answer,
        screen: &mut Screen,
    ) -> io::Result<()> {
        self.has_sequence = true;
        if self.layout == Layout::Total || error.is_none() && !answer.is_shown() {
            return Ok(());
        }
        let joint = (self.results > 0).then_some(b'|');
        self.results += 1;
        match self.frame {
            Frame::Json => self.objects.write((record, job), error, answer, screen),
            Frame::Table => {
                self.cells.iter_mut().for_each(|cell| cell.extend(joint));
                let Self { columns, cells, .. } = self;
                answer.write_keys(job, &mut Keys::Cells { columns, cells })
            }
            Frame::Text { echo, .. } if self.layout == Layout::Block => {
                self.write_block(job, echo, answer, screen)
            }
            Frame::Text { .. } | Frame::Matrix => {
                self.draft.raw().extend(joint);
                answer.write_text(job, &mut self.draft)
            }
        }
    }

    fn write_block(
        &mut self,
        job: &Job<'_>,
        echo: bool,
        answer: &impl Answer,
        screen: &mut Screen,
    ) -> io::Result<()> {
        let is_block = answer.is_shown();
        if mem::replace(&mut self.after_block, is_block) && is_block {
            screen.raw().push(b'\n');
        }
        if echo {
            write_on_one_line(job.text(), true, screen);
            screen.raw().push(if is_block { b'\n' } else { b'\t' });
        }
        answer.write_text(job, screen)?;
        screen.write_all(b"\n")
    }

    /// Follows the last sequence of each passage, and writes what has been gathered.
    #[inline(always)]
    pub fn end(
        &mut self,
        record: &Record<'_>,
        passage: &Passage<'_>,
        screen: &mut Screen,
    ) -> io::Result<()> {
        if !mem::take(&mut self.is_ended) {
            self.write_gathered(record, *passage, screen)?;
        }
        screen.print_if_full()
    }

    #[inline(never)]
    fn write_gathered(
        &mut self,
        record: &Record<'_>,
        passage: Passage<'_>,
        screen: &mut Screen,
    ) -> io::Result<()> {
        let has_results = mem::take(&mut self.results) > 0;
        let is_blank = !mem::take(&mut self.has_sequence);
        match (self.frame, self.layout) {
            (Frame::Json, _) | (_, Layout::Total) | (Frame::Text { .. }, Layout::Block) => {}
            (Frame::Text { echo, .. }, _) if has_results => self.end_line(passage, echo, screen)?,
            (Frame::Text { blanks, .. }, Layout::Line) if is_blank => match blanks {
                Blanks::Dropped => {}
                Blanks::Emptied => screen.raw().push(b'\n'),
                Blanks::AsTyped => writeln!(screen, "{}", passage.text)?,
            },
            (Frame::Text { .. }, _) => {}
            (Frame::Table, layout) => {
                if has_results || is_blank && layout != Layout::Selection {
                    self.write_row(record, screen);
                }
                self.cells.iter_mut().for_each(Vec::clear);
            }
            (Frame::Matrix, _) => self.end_cell(record, passage, screen),
        }
        Ok(())
    }

    fn end_line(
        &mut self,
        passage: Passage<'_>,
        echo: bool,
        screen: &mut Screen,
    ) -> io::Result<()> {
        if echo {
            for line in self.draft.raw().split(|&byte| byte == b'\n') {
                write_on_one_line(passage.text, true, screen);
                screen.raw().push(b'\t');
                screen.raw().extend_from_slice(line);
                screen.write_all(b"\n")?;
            }
            self.draft.raw().clear();
        } else {
            screen.raw().append(self.draft.raw());
            screen.raw().push(b'\n');
        }
        Ok(())
    }

    fn end_cell(&mut self, record: &Record<'_>, passage: Passage<'_>, screen: &mut Screen) {
        let Some(row) = record.row else { return screen.raw().push(b'\n') };
        self.cells.resize(row.width - row.columns.sequence, Vec::new());
        if let Some((_, index)) = passage.cell {
            let text =
                self.draft.raw().drain(..).map(|byte| if byte == b'\t' { b' ' } else { byte });
            self.cells[index - row.columns.sequence].extend(text);
            if index + 1 < row.width {
                return;
            }
        }
        self.draft.raw().clear();
        self.write_row(record, screen);
        self.cells.iter_mut().for_each(Vec::clear);
    }

    fn write_row(&self, record: &Record<'_>, screen: &mut Screen) {
        match record.row.filter(|row| !row.cells.text().is_empty()) {
            Some(row) => write_row(row, &self.cells, screen),
            None => screen.raw().push(b'\n'),
        }
    }
}

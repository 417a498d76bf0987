//! What surrounds each result: the line, the JSON object or the table row.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};
use serde::Serialize;

use super::{Keys, Screen};
use crate::cli::input::{Record, Row};
use crate::model::{Error, Place};
use crate::notation::Reading;

/// The shape of a command's text results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One line for each line of input.
    Line,
    /// Several lines, with a blank line between results.
    Block,
    /// Some of the input, as it was.
    Selection,
    /// One result for all the input, at the end.
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Text { echo: bool, keeps_blanks: bool },
    Json,
    Table,
}

pub struct Results {
    layout: Layout,
    style: Style,
    columns: Vec<&'static str>,
    cells: Vec<String>,
    /// The name of the file being read, unless it is standard input.
    pub file: Option<String>,
    after_block: bool,
}

#[derive(Serialize)]
struct ErrorKey<'a> {
    kind: String,
    message: &'a str,
    line: u64,
    column: u64,
}

impl Results {
    pub fn new(layout: Layout, style: Style, columns: Vec<&'static str>) -> Self {
        Self {
            layout,
            style,
            cells: vec![String::new(); columns.len()],
            columns,
            file: None,
            after_block: false,
        }
    }

    fn writes_table(&self) -> bool {
        self.style == Style::Table && self.layout != Layout::Total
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
        match (self.style, self.layout, record.row) {
            (Style::Text { keeps_blanks: true, .. }, Layout::Line, _) => screen.write_all(b"\n"),
            (Style::Table, Layout::Line | Layout::Block, Some(row)) if row.text.is_empty() => {
                screen.write_all(b"\n")
            }
            (Style::Table, Layout::Line | Layout::Block, Some(row)) => {
                write_row(row, self.columns.iter().map(|_| ""), screen)
            }
            _ => Ok(()),
        }
    }

    /// Writes one record's result: an answer, an error, or, from `check`, both.
    #[inline]
    pub fn write(
        &mut self,
        (record, reading): (&Record<'_>, &Reading),
        error: Option<(&Error, Place)>,
        answer: Option<(
            impl FnOnce(&mut Screen) -> io::Result<()>,
            impl FnOnce(&mut Keys<'_>) -> io::Result<()>,
        )>,
        screen: &mut Screen,
    ) -> io::Result<()> {
        let (write_text, write_keys) = answer.unzip();
        match (self.style, record.row) {
            _ if self.layout == Layout::Total => return Ok(()),
            (Style::Text { echo, .. }, _) => {
                let is_block = self.layout == Layout::Block && write_text.is_some();
                if std::mem::replace(&mut self.after_block, is_block) && is_block {
                    screen.raw().push(b'\n');
                }
                if echo {
                    write_on_one_line(record.text, true, screen);
                    screen.raw().push(if is_block { b'\n' } else { b'\t' });
                }
                write_text.map_or(Ok(()), |write| write(screen))?;
            }
            (Style::Json, _) => {
                self.open_object(record, reading, error, screen)?;
                write_keys.map_or(Ok(()), |write| write(&mut Keys::Json(screen)))?;
                screen.raw().push(b'}');
            }
            (Style::Table, Some(row)) => {
                self.cells.iter_mut().for_each(String::clear);
                write_keys.map_or(Ok(()), |write| {
                    write(&mut Keys::Cells { columns: &self.columns, cells: &mut self.cells })
                })?;
                return write_row(row, self.cells.iter().map(String::as_str), screen);
            }
            (Style::Table, None) => {}
        }
        screen.raw().push(b'\n');
        screen.flush_if_full()
    }

    fn open_object(
        &self,
        record: &Record<'_>,
        reading: &Reading,
        error: Option<(&Error, Place)>,
        screen: &mut Screen,
    ) -> io::Result<()> {
        screen.push("{\"line\":");
        screen.push_number(record.line);
        let mut keys = Keys::Json(screen);
        if let Some(file) = &self.file {
            keys.put("file", file)?;
        }
        keys.put("input", record.text)?;
        if let Some(label) = reading.label {
            keys.put("label", label.name.of(record.text))?;
        }
        if let Some(row) = record.row {
            keys.put("row", row.cells.iter().collect::<Vec<_>>())?;
        }
        keys.put("puzzle", format_args!("{}", reading.sequence.puzzle))?;
        keys.put("notation", reading.notation.name())?;
        error.map_or(Ok(()), |(error, Place { line, column })| {
            keys.put(
                "error",
                ErrorKey { kind: error.kind().to_string(), message: error.message(), line, column },
            )
        })
    }
}

/// Writes a record so that it still reads as the same sequence. Line breaks become spaces,
/// or `\n` if they may end a comment, a count, a name or a set-up.
pub fn write_on_one_line(text: &str, without_tabs: bool, screen: &mut Screen) {
    let breaks_matter = text.contains(['#', ':', ',', '(', '.']) || text.contains("//");
    let mut lines = text.split(['\n', '\r']).filter(|line| !line.is_empty()).peekable();
    while let Some(line) = lines.next() {
        if without_tabs && line.contains('\t') {
            screen.push(&line.replace('\t', " "));
        } else {
            screen.push(line);
        }
        if lines.peek().is_some() {
            screen.push(if breaks_matter { "\\n" } else { " " });
        }
    }
}

/// The results go under their own headings: after any missing cells, and before any extra ones.
fn write_row<'a>(
    row: &Row<'a>,
    results: impl Iterator<Item = &'a str> + Clone,
    screen: &mut Screen,
) -> io::Result<()> {
    let width = row.width.unwrap_or(row.cells.len());
    let cells =
        (0..width).map(|index| row.cell(index)).chain(results).chain(row.cells.iter().skip(width));
    // Most programs take a quote inside a tab-separated cell literally, so it is left as it was.
    let needs_quotes = |cell: &str| cell.starts_with('"') || cell.contains(['\t', '\n', '\r']);
    let quoting = if row.delimiter == b'\t' && !cells.clone().any(needs_quotes) {
        QuoteStyle::Never
    } else {
        QuoteStyle::Necessary
    };
    let mut writer = WriterBuilder::new()
        .delimiter(row.delimiter)
        .quote_style(quoting)
        .buffer_capacity(512)
        .from_writer(Vec::new());
    writer.write_record(cells)?;
    screen.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

//! The tables of a Markdown page. The text between them is passed through.

use std::ops::Range;

use super::preamble::{Start, find_columns};
use super::rows::RawRow;
use super::{Cells, Row};
use crate::cli::input::{BadFile, Batch, Column, Columns};

pub const PIPE: u8 = b'|';

/// Whether `line` begins and ends with a pipe.
pub fn is_row(line: &str) -> bool {
    line.trim().strip_prefix('|').is_some_and(|rest| rest.ends_with('|'))
}

/// Whether this is the `|---|` under a header.
pub fn is_rule(row: &Cells) -> bool {
    let is_dashes = |cell: &str| {
        let dashes = cell.trim_matches(':');
        !dashes.is_empty() && dashes.bytes().all(|byte| byte == b'-')
    };
    row.delimiter == PIPE && !row.is_empty() && row.iter().all(is_dashes)
}

/// The cells of `line`, with their padding. The outer pipes make none.
pub fn cells(line: &str) -> impl Iterator<Item = Range<usize>> {
    let line = line.trim_end();
    let mut start = line.len() - line.trim_start().strip_prefix('|').unwrap_or(line).len();
    let mut pipes = memchr::memchr_iter(PIPE, line.as_bytes())
        .filter(move |&at| at >= start && !line[..at].ends_with('\\'));
    std::iter::from_fn(move || {
        let cell = start..pipes.next().or((start < line.len()).then_some(line.len()))?;
        start = cell.end + 1;
        Some(cell)
    })
}

/// A cell without its padding, and without the backticks or the `**` around it.
pub fn content(line: &str, cell: Range<usize>) -> Range<usize> {
    let typed = &line[cell.clone()];
    let (mut start, mut text) = (cell.end - typed.trim_start().len(), typed.trim());
    let bold = text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    if let Some(inside) = bold.filter(|inside| !inside.contains("**")) {
        (start, text) = (start + "**".len(), inside);
    }
    let ticks = text.len() - text.trim_start_matches('`').len();
    let (opening, rest) = text.split_at(ticks);
    match rest.strip_suffix(opening) {
        Some(code) => start + ticks..start + ticks + code.len(),
        None => start..start + text.len(),
    }
}

pub struct Markdown<'a> {
    wanted: &'a Columns<Column>,
    pub row: Row,
    position: Position,
    /// Whether this table lacks the column, and so is passed through.
    is_skipped: bool,
}

enum Position {
    InTable,
    InProse,
    /// After the first row of a table. The next line shows whether that was a header.
    AfterFirst {
        line: u64,
        text: String,
    },
}

impl<'a> Markdown<'a> {
    pub fn new(wanted: &'a Columns<Column>, start: Start, batch: &mut Batch) -> Self {
        let mut row = Row { delimiter: PIPE, ..Row::below(start.header, start.columns) };
        if row.header.is_some() {
            batch.push_header(&mut row);
        }
        (0..start.blanks).for_each(|_| batch.push_title(""));
        let is_in_table = row.header.is_some() && start.blanks == 0;
        let position = if is_in_table { Position::InTable } else { Position::InProse };
        Self { wanted, row, position, is_skipped: false }
    }

    pub fn take(&mut self, raw: RawRow<'_>, batch: &mut Batch) {
        if let Position::AfterFirst { line, text } = &self.position
            && is_rule(&Cells::of(raw.text, PIPE))
        {
            self.begin_table(*line, Cells::of(text, PIPE), batch);
        }
        self.release(batch);
        match self.position {
            Position::InTable if raw.text.contains('|') => self.pass_on(raw.line, raw.text, batch),
            _ if raw.text.trim_start().starts_with('|') => {
                self.position = Position::AfterFirst { line: raw.line, text: raw.text.to_owned() };
            }
            _ => {
                self.position = Position::InProse;
                batch.push_title(raw.text)
            }
        }
    }

    /// Passes on a first row that has turned out to be no header.
    pub fn release(&mut self, batch: &mut Batch) {
        let Position::AfterFirst { line, text } = &mut self.position else { return };
        let (line, text) = (*line, std::mem::take(text));
        self.position = Position::InTable;
        self.pass_on(line, &text, batch)
    }

    fn begin_table(&mut self, line: u64, header: Cells, batch: &mut Batch) {
        self.position = Position::InTable;
        let columns = find_columns(self.wanted, &header);
        self.is_skipped = columns.is_err();
        match columns {
            Ok(columns) => {
                self.row = Row::below(Some(header), columns);
                batch.push_header(&mut self.row)
            }
            Err(BadFile(missing)) => {
                let words = format!("this table is passed over, since it has {missing}");
                batch.push_note(line, "skipped table", &words);
                batch.push_title(header.text())
            }
        }
    }

    fn pass_on(&mut self, line: u64, text: &str, batch: &mut Batch) {
        if self.is_skipped {
            return batch.push_title(text);
        }
        let row = &mut self.row;
        row.cells.split(text, PIPE, None);
        if row.header.is_none() {
            row.width = row.width.max(row.cells.len());
        }
        match is_rule(&row.cells) {
            true => batch.push_header(row),
            false => {
                let error = row.misfit();
                batch.push_row(line, row, error)
            }
        }
    }
}

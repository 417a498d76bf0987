//! The rows of a CSV or TSV table.

use super::cells::{Cells, Quoting};
use super::preamble::Start;
use super::rows::RawRow;
use super::{Row, delimiter};
use crate::cli::input::Batch;
use crate::model::{Error, Span};

pub struct Delimited {
    pub row: Row,
    /// Whether a header or a row has shown the delimiter.
    has_delimiter: bool,
}

impl Delimited {
    /// Passes on the header, with the delimiter that the `first` row shows.
    pub fn new(start: Start, first: Option<&str>, batch: &mut Batch) -> Self {
        let mut row = Row::below(start.header, start.columns);
        if let Some(header) = row.header.as_deref() {
            let detect = |first| {
                delimiter::detect(first, Some(header), row.columns.sequence, &mut Cells::default())
            };
            row.delimiter = first.and_then(detect).unwrap_or(row.delimiter);
            batch.push_header(&mut row);
        }
        (0..start.blanks).for_each(|_| batch.push_title(""));
        Self { has_delimiter: row.header.is_some(), row }
    }

    /// Those of the rows and of the header.
    pub fn known_delimiters(&self) -> Option<[u8; 2]> {
        let Row { delimiter, header, .. } = &self.row;
        let of_header = header.as_ref().map_or(*delimiter, |header| header.delimiter);
        self.has_delimiter.then_some([*delimiter, of_header])
    }

    pub fn take(&mut self, raw: RawRow<'_>, batch: &mut Batch) {
        let (column, row) = (self.row.columns.sequence, &mut self.row);
        if !self.has_delimiter
            && let Some(delimiter) = delimiter::detect(raw.text, None, column, &mut row.cells)
        {
            (row.delimiter, self.has_delimiter) = (delimiter, true);
        }
        let expected = Some(row.width).filter(|&width| width > 1 || row.header.is_some());
        row.cells.split(raw.text, row.delimiter, expected);
        match &row.header {
            Some(header) => delimiter::reconsider(raw.text, header, column, &mut row.cells),
            None => row.width = row.width.max(row.cells.len()),
        }
        if raw.spans_lines && swallows_rows(row) {
            batch.push_note(raw.line, "swallowed rows", SWALLOWED_ROWS);
        }
        let error = unclosed_quote(row, expected).or_else(|| row.misfit());
        batch.push_row(raw.line, row, error);
    }
}

const SWALLOWED_ROWS: &str = "a quoted cell that begins here takes in lines that look like rows; \
                              if its quote is only text, type that cell as \"\"\"\"";

/// A quote that begins a comment is only text, if the row then has the table's width.
fn unclosed_quote(row: &Row, expected: Option<usize>) -> Option<Error> {
    let Quoting::Unclosed(index) = row.cells.quoting else { return None };
    if expected == Some(row.cells.len()) && !row.columns.holds_moves(index) {
        return None;
    }
    let quote = row.cells.before(index).len();
    let error = Error::syntax("this quote is never closed")
        .with_hint("close it, or double it and put the whole cell in quotes");
    Some(error.at(Span::new(quote, quote + 1)))
}

/// Whether several of the row's lines would be whole rows by themselves, as between ditto marks.
fn swallows_rows(row: &Row) -> bool {
    let is_whole = |line: &&str| {
        let pieces = line.split(char::from(row.cells.delimiter));
        pieces.clone().count() >= row.width && !pieces.clone().any(delimiter::is_unbalanced)
    };
    row.width > 1 && row.cells.text().lines().filter(is_whole).nth(1).is_some()
}

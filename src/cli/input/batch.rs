//! What one read of the input has completed, in buffers that the next read can use again.

use std::mem;

use super::Row;
use crate::model::{Error, Span};
use crate::notation::Text;

/// After a batch of more bytes, the buffers are given back.
const MOST_KEPT: usize = 1 << 20;

/// A number that comes first is a line's, from 1. Spans and rows are the batch's.
pub enum Entry {
    Text(u64, Span),
    /// A line of JSON Lines.
    Json(u64, Span),
    /// The same, made from a solve of csTimer's export.
    Solve(u64, Span),
    /// With what makes it unreadable before any notation is looked at.
    Row(u64, u32, Option<Error>),
    Unreadable(u64, Error),
    /// A line beside a table that is no row of it, such as one above its header.
    Title(Span),
    /// A table's header, or the rule under it.
    Header(u32),
    /// A doubt about how the table is read from this line on: its topic, and its words.
    Note(u64, Box<(&'static str, String)>),
}

#[derive(Default)]
pub struct Batch {
    text: String,
    pub entries: Vec<Entry>,
    rows: Vec<Row>,
    rows_used: usize,
    row_bytes: usize,
}

impl Batch {
    pub fn clear(&mut self) {
        if self.text.len() + self.row_bytes > MOST_KEPT {
            *self = Self::default();
        }
        self.text.clear();
        self.entries.clear();
        (self.rows_used, self.row_bytes) = (0, 0);
    }

    #[inline]
    pub fn push(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    /// Copies a text into the batch.
    pub fn keep(&mut self, text: &str) -> Span {
        self.text.push_str(text);
        Span::new(self.text.len() - text.len(), self.text.len())
    }

    #[inline]
    pub fn text(&self, span: Span) -> Text<'_> {
        Text::at_start_of(&self.text[span.start()..], span.range().len())
    }

    pub fn row(&self, index: u32) -> &Row {
        &self.rows[index as usize]
    }

    pub(super) fn push_title(&mut self, text: &str) {
        let span = self.keep(text);
        self.push(Entry::Title(span));
    }

    pub(super) fn push_note(&mut self, line: u64, topic: &'static str, words: &str) {
        self.push(Entry::Note(line, Box::new((topic, words.to_owned()))));
    }

    /// Takes the cells of `row`, and leaves it spare ones.
    pub(super) fn push_header(&mut self, row: &mut Row) {
        let index = self.keep_row(row);
        self.push(Entry::Header(index));
    }

    /// As [`Self::push_header`].
    pub(super) fn push_row(&mut self, line: u64, row: &mut Row, error: Option<Error>) {
        let index = self.keep_row(row);
        self.push(Entry::Row(line, index, error));
    }

    fn keep_row(&mut self, row: &mut Row) -> u32 {
        self.row_bytes += row.cells.text().len();
        if self.rows_used == self.rows.len() {
            self.rows.push(Row::below(None, row.columns));
        }
        let kept = &mut self.rows[self.rows_used];
        mem::swap(&mut kept.cells, &mut row.cells);
        (kept.delimiter, kept.width, kept.columns) = (row.delimiter, row.width, row.columns);
        if kept.header.as_deref().map(std::ptr::from_ref)
            != row.header.as_deref().map(std::ptr::from_ref)
        {
            kept.header.clone_from(&row.header);
        }
        self.rows_used += 1;
        self.rows_used as u32 - 1
    }
}

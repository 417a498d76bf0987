//! One sequence's text, and where it stands in its file.

use csv::StringRecord;

use super::{Columns, Row};
use crate::Error;
use crate::model::Place;

pub struct Record<'a> {
    /// From 1.
    pub line: u64,
    pub text: &'a str,
    pub row: Option<&'a Row<'a>>,
    /// What makes it unreadable before any notation is looked at.
    pub error: Option<Error>,
}

/// A text that messages can point into.
#[derive(Clone, Copy)]
pub struct Passage<'a> {
    pub text: &'a str,
    /// The name of the file or option.
    pub source: &'a str,
    pub line: u64,
    /// For a cell, its row and its index there.
    pub cell: Option<(&'a Row<'a>, usize)>,
}

impl<'a> Passage<'a> {
    pub fn whole(text: &'a str, source: &'a str) -> Self {
        Self { text, source, line: 1, cell: None }
    }

    /// The cell at `index` of this passage's row.
    pub fn sibling(self, index: usize) -> Self {
        let row = self.cell.map(|(row, _)| row);
        Self {
            text: row.map_or("", |row| row.cell(index)),
            cell: row.map(|row| (row, index)),
            ..self
        }
    }

    /// The place in the file of the byte at `offset` in the text.
    pub fn place(&self, offset: usize) -> Place {
        let before = self.cell.map_or("", |(row, index)| row.before_cell(index));
        Place { line: self.line, column: 1 }.after(before).after(&self.text[..offset])
    }
}

impl<'a> Record<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { line: 1, text, row: None, error: None }
    }

    #[inline]
    pub fn passage(&self, source: &'a str) -> Passage<'a> {
        let cell = self.row.filter(|_| self.error.is_none()).map(|row| (row, row.columns.sequence));
        Passage { text: self.text, source, line: self.line, cell }
    }
}

/// A record that outlives the buffer that it was read into, for another thread to answer.
pub struct OwnedRecord {
    line: u64,
    text: String,
    row: Option<(String, StringRecord, u8, u8, Option<usize>, Columns<usize>)>,
    error: Option<Error>,
}

impl From<Record<'_>> for OwnedRecord {
    fn from(Record { line, text, row, error }: Record<'_>) -> Self {
        let row = row.map(|row| {
            (
                row.text.to_owned(),
                row.cells.clone(),
                row.split_by,
                row.delimiter,
                row.width,
                row.columns,
            )
        });
        Self { line, text: text.to_owned(), row, error }
    }
}

impl OwnedRecord {
    pub fn bytes(&self) -> usize {
        self.text.len() + self.row.as_ref().map_or(0, |row| row.0.len())
    }

    pub fn lend<T>(self, borrower: impl FnOnce(Record<'_>) -> T) -> T {
        let row =
            self.row.as_ref().map(|&(ref text, ref cells, split_by, delimiter, width, columns)| {
                Row { text, cells, split_by, delimiter, width, columns }
            });
        borrower(Record { line: self.line, text: &self.text, row: row.as_ref(), error: self.error })
    }
}

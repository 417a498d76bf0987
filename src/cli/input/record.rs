//! One sequence's text, and where it stands in its file.

use super::Row;
use crate::Error;
use crate::model::{Place, Span};

pub struct Record<'a> {
    /// From 1.
    pub line: u64,
    pub text: &'a str,
    pub row: Option<&'a Row>,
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
    pub cell: Option<(&'a Row, usize)>,
    /// For a part of a record or cell, what comes before it there.
    pub before: &'a str,
}

impl<'a> Passage<'a> {
    pub fn whole(text: &'a str, source: &'a str) -> Self {
        Self { text, source, line: 1, cell: None, before: "" }
    }

    /// The cell at `index` of this passage's row.
    pub fn sibling(self, index: usize) -> Self {
        let row = self.cell.map(|(row, _)| row);
        let text = row.map_or("", |row| row.cells.get(index));
        Self { text, cell: row.map(|row| (row, index)), before: "", ..self }
    }

    /// A part of a whole record or cell, without its outer spaces.
    pub fn trimmed_part(self, span: Span) -> Self {
        let text = span.of(self.text).trim_start();
        Self { text: text.trim_end(), before: &self.text[..span.end() - text.len()], ..self }
    }

    /// The place in the file of the byte at `offset` in the text.
    pub fn place(&self, offset: usize) -> Place {
        let row = self.cell.map_or("", |(row, index)| row.cells.before_content(index));
        let start = Place { line: self.line, column: 1 };
        [row, self.before, &self.text[..offset]].into_iter().fold(start, Place::after)
    }
}

impl<'a> Record<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { line: 1, text, row: None, error: None }
    }

    /// An error is about the whole row, which then is the text.
    pub(super) fn of_row(line: u64, row: &'a Row, error: Option<Error>) -> Self {
        let Row { cells, columns, .. } = row;
        let text = if error.is_some() { cells.text() } else { cells.get(columns.sequence) };
        Self { line, text, row: Some(row), error }
    }

    pub fn passage(&self, source: &'a str) -> Passage<'a> {
        let cell = self.row.filter(|_| self.error.is_none()).map(|row| (row, row.columns.sequence));
        Passage { line: self.line, cell, ..Passage::whole(self.text, source) }
    }

    /// Its text; or for the row of a matrix, each of its cells.
    pub fn passages(&self, source: &'a str) -> impl Iterator<Item = Passage<'a>> + use<'a> {
        let first = self.passage(source);
        let (index, count) = match first.cell {
            Some((row, index)) if row.columns.matrix.is_some() => {
                (index, row.width.saturating_sub(index).max(1))
            }
            _ => (0, 1),
        };
        (0..count).map(move |nth| if nth == 0 { first } else { first.sibling(index + nth) })
    }
}

/// A record that outlives the buffer that it was read into, for another thread to answer.
pub struct OwnedRecord {
    line: u64,
    text: String,
    row: Option<Row>,
    error: Option<Error>,
}

impl From<Record<'_>> for OwnedRecord {
    fn from(Record { line, text, row, error }: Record<'_>) -> Self {
        Self { line, text: text.to_owned(), row: row.cloned(), error }
    }
}

impl OwnedRecord {
    pub fn bytes(&self) -> usize {
        let row = |row: &Row| row.cells.text().len() + row.cells.len() * size_of::<[Span; 2]>();
        self.text.len() + self.row.as_ref().map_or(0, row)
    }

    pub fn lend<T>(self, borrower: impl FnOnce(Record<'_>) -> T) -> T {
        let Self { line, text, row, error } = self;
        borrower(Record { line, text: &text, row: row.as_ref(), error })
    }
}

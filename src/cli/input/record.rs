//! One sequence's text, and where it stands in its file.

use super::Row;
use crate::Error;
use crate::model::Place;

pub struct Record<'a> {
    /// From 1.
    pub line: u64,
    pub text: &'a str,
    pub row: Option<&'a Row<'a>>,
    /// What makes it unreadable before any notation is looked at.
    pub flaw: Option<Error>,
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
    #[inline]
    pub fn passage(&self, source: &'a str) -> Passage<'a> {
        let cell = self.row.filter(|_| self.flaw.is_none()).map(|row| (row, row.columns.sequence));
        Passage { text: self.text, source, line: self.line, cell }
    }
}

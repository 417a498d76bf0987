//! A row, split into its cells.

use csv::StringRecord;

use super::rows;
use crate::cli::input::Columns;

pub struct Row<'a> {
    /// As it was written.
    pub text: &'a str,
    pub cells: &'a StringRecord,
    /// The delimiter between these cells.
    pub split_by: u8,
    /// The delimiter of the table's rows, which is the one to write.
    pub delimiter: u8,
    /// How many cells the header has; `None` without one.
    pub width: Option<usize>,
    pub columns: Columns<usize>,
}

impl<'a> Row<'a> {
    pub fn cell(&self, index: usize) -> &'a str {
        self.cells.get(index).unwrap_or_default()
    }

    pub fn before_cell(&self, index: usize) -> &'a str {
        &self.text[..rows::cell_start(self.text, self.split_by, index)]
    }
}

/// The row that names the columns.
pub struct Header {
    pub text: String,
    pub cells: StringRecord,
    pub delimiter: u8,
}

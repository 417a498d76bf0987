//! A row in its table.

use std::sync::Arc;

use super::cells::Cells;
use crate::cli::input::{Columns, Matrix};
use crate::model::{Error, Span};

/// Each cell of a matrix's row has the whole row in its JSON.
const MOST_MATRIX_COLUMNS: usize = 1000;

pub struct Row {
    pub cells: Cells,
    pub header: Option<Arc<Cells>>,
    /// The delimiter of the table's rows, which is the one to write.
    pub delimiter: u8,
    /// The header's cells; without one, those of the widest row so far.
    pub width: usize,
    pub columns: Columns<usize>,
}

impl Row {
    pub fn below(header: Option<Cells>, columns: Columns<usize>) -> Self {
        Self {
            cells: header.clone().unwrap_or_default(),
            delimiter: header.as_ref().map_or(b',', |header| header.delimiter),
            width: header.as_ref().map_or(0, Cells::len),
            header: header.map(Arc::new),
            columns,
        }
    }

    /// Appends what the table calls the sequence in the cell at `index`.
    pub fn write_label(&self, index: usize, label: &mut String) {
        let heading = self.header.as_ref().map_or("", |header| header.get(index));
        let parts = match (self.columns.matrix, self.columns.label) {
            (Some(Matrix::Columns), _) => [heading, self.cells.get(0)],
            (Some(Matrix::Rows), _) => [self.cells.get(0), heading],
            (None, Some(column)) => [self.cells.get(column), ""],
            (None, None) => return,
        };
        for word in parts.into_iter().flat_map(str::lines).map(str::trim) {
            let space = if label.is_empty() || word.is_empty() { "" } else { " " };
            label.extend([space, word]);
        }
    }

    /// The error for a row whose cells may not be under their headings.
    pub(super) fn misfit(&self) -> Option<Error> {
        let (cells, width, is_matrix) = (&self.cells, self.width, self.columns.matrix.is_some());
        if is_matrix && width > MOST_MATRIX_COLUMNS {
            let message = format!("the matrix is over the limit of {MOST_MATRIX_COLUMNS} columns");
            return Some(Error::limit(message));
        }
        if cells.len() <= width || cells.iter().skip(width).all(|extra| extra.trim().is_empty()) {
            return None;
        }
        let hint = match cells.delimiter {
            // `x,R U R', D` would otherwise be read as `R U R'`.
            b',' => "put a cell that holds a comma in double quotes",
            b'|' => "write a | within a cell as \\|",
            _ if is_matrix => "the header needs a cell for every column, the first one too",
            _ => return None,
        };
        let message = format!("this row has {} cells, but the header has {width}", cells.len());
        let at = cells.before_content(width).len();
        Some(Error::ambiguous(message).with_hint(hint).at(Span::new(at, at)))
    }
}

//! A table's row, written back with its results.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};

use super::Screen;
use crate::cli::input::Row;

/// The results go under their own headings: after any missing cells, and before any extra ones.
pub fn write_row<'a>(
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

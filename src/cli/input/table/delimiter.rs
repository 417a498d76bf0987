//! Which of comma, semicolon and tab a row uses, when the first two are also notation.

use csv::StringRecord;

use super::cells::{DELIMITERS, Splitter};
use super::row::Header;
use super::rows::RawRow;

/// The delimiter of a table's rows, judged by the first one. `None` if there is no header, and
/// this row does not show it either.
pub fn detect(
    row: &str,
    header: Option<&Header>,
    column: usize,
    splitter: &mut Splitter,
) -> Option<u8> {
    let width = header.map(|header| header.cells.len());
    let mut cells = StringRecord::new();
    let mut merits = |delimiter: u8| {
        let found = splitter.split(row, delimiter, &mut cells);
        let is_headers = header.is_some_and(|header| header.delimiter == delimiter);
        let is_possible =
            if is_headers { found > 1 } else { found > column.max(1) && width != Some(1) };
        // In falling order of weight.
        is_possible.then(|| {
            let cuts_a_cell = cells.iter().any(is_fragment);
            let looks_typed =
                delimiter != b'\t' && cells.iter().skip(1).any(|cell| cell.starts_with(' '));
            (
                Some(found) == width,
                delimiter == b'\t',
                !cuts_a_cell,
                !looks_typed,
                is_headers,
                delimiter == b';',
                delimiter,
            )
        })
    };
    let best = DELIMITERS.into_iter().filter_map(&mut merits).max();
    best.map(|(.., delimiter)| delimiter).or(header.map(|header| header.delimiter))
}

/// Whether a cell looks like a piece of a commutator or of a quoted cell.
fn is_fragment(cell: &str) -> bool {
    let count = |signs: &[char]| cell.matches(signs).count();
    count(&['(', '[']) != count(&[')', ']']) || count(&['"']) % 2 == 1
}

/// Fills `cells`, and gives the delimiter that did it: the table's own, unless this row shows
/// that the first one was an odd one, such as a heading with a semicolon in it.
pub fn split(
    row: &RawRow<'_>,
    delimiter: u8,
    header: Option<&Header>,
    column: usize,
    splitter: &mut Splitter,
    cells: &mut StringRecord,
) -> u8 {
    if row.unclosed_quote.is_some() {
        *cells = row.text.split(char::from(delimiter)).collect();
        return delimiter;
    }
    let found = splitter.split(row.text, delimiter, cells);
    let Some(header) = header.filter(|header| header.cells.len() != found) else {
        return delimiter;
    };
    // With a single column, a comma can only be a commutator's.
    if header.cells.len() == 1 && !row.text.starts_with('"') {
        *cells = [row.text].into_iter().collect();
        return delimiter;
    }
    for other in DELIMITERS.into_iter().filter(|&other| other != delimiter) {
        let width = splitter.split(row.text, other, cells);
        let fills_an_empty_column = other != b',' && found <= column && width == header.cells.len();
        if (other == header.delimiter && width > found) || fills_an_empty_column {
            return other;
        }
    }
    splitter.split(row.text, delimiter, cells);
    delimiter
}

//! Which of comma, semicolon and tab a row uses, when the first two are also notation.

use super::cells::{Cells, DELIMITERS, Quoting};

/// The delimiter of a table's rows, judged by the first one. `None` if there is no header, and
/// this row does not show it either.
pub fn detect(row: &str, header: Option<&Cells>, column: usize, cells: &mut Cells) -> Option<u8> {
    let width = header.map(Cells::len);
    let merits = |delimiter: u8| {
        cells.split(row, delimiter, width);
        let found = cells.len();
        let is_headers = header.is_some_and(|header| header.delimiter == delimiter);
        let is_possible =
            if is_headers { found > 1 } else { found > column.max(1) && width != Some(1) };
        // In falling order of weight.
        is_possible.then(|| {
            let cuts_a_cell = cuts_a_cell(cells);
            let looks_typed =
                delimiter != b'\t' && cells.iter().skip(1).any(|cell| cell.starts_with(' '));
            (
                Some(found) == width,
                Some(found) == width && is_headers && !cuts_a_cell,
                delimiter == b'\t',
                !cuts_a_cell,
                !looks_typed,
                is_headers,
                delimiter == b';',
                delimiter,
            )
        })
    };
    let best = DELIMITERS.into_iter().filter_map(merits).max();
    best.map(|(.., delimiter)| delimiter).or(header.map(|header| header.delimiter))
}

fn cuts_a_cell(cells: &Cells) -> bool {
    cells.iter().any(|cell| is_unbalanced(cell) || cell.matches('"').count() % 2 == 1)
}

/// Whether a cell looks like a piece of a commutator.
pub fn is_unbalanced(cell: &str) -> bool {
    cell.matches(['(', '[']).count() != cell.matches([')', ']']).count()
}

/// Splits `row` again if it shows that the table's delimiter came from an odd first row, such as
/// a heading with a semicolon in it.
pub fn reconsider(row: &str, header: &Cells, column: usize, cells: &mut Cells) {
    let (delimiter, found, width) = (cells.delimiter, cells.len(), header.len());
    if found == width || found == 0 || matches!(cells.quoting, Quoting::Unclosed(_)) {
        return;
    }
    // With a single column, a comma can only be a commutator's.
    if width == 1 && !row.starts_with('"') {
        return cells.keep_whole(row, delimiter);
    }
    for other in DELIMITERS.into_iter().filter(|&other| other != delimiter) {
        cells.split(row, other, Some(width));
        let fills_an_empty_column = other != b',' && found <= column && cells.len() == width;
        if (other == header.delimiter && cells.len() > found) || fills_an_empty_column {
            return;
        }
    }
    cells.split(row, delimiter, Some(width));
}

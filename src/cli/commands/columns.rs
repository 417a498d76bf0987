//! Rows of text, lined up for reading.

use unicode_width::UnicodeWidthStr;

use crate::cli::output::Output;

/// One long cell must not widen every row.
const WIDEST: usize = 60;

/// Writes `rows` without a last line break. They are made twice, so that none need be kept.
pub fn write_aligned<const N: usize>(
    rows: impl Iterator<Item = [String; N]> + Clone,
    out: &mut Output,
) {
    let widths = rows.clone().fold([0; N], |widths, row| {
        std::array::from_fn(|at| widths[at].max(row[at].width().min(WIDEST)))
    });
    for (index, row) in rows.enumerate() {
        let mut line = String::from(if index > 0 { "\n" } else { "" });
        for (cell, width) in row.iter().zip(widths).filter(|&(_, width)| width > 0) {
            line.extend([cell.as_str(), &" ".repeat(width.saturating_sub(cell.width()) + 2)]);
        }
        write!(out, "{}", line.trim_end_matches(' '));
    }
}

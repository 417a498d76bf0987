//! A table's row, written back with its results.

use super::Output;
use crate::cli::input::{Quoting, Row, markdown};

/// The results go under their own headings: after any missing cells, and before any extra ones.
/// In a matrix they take the place of the sequences.
pub fn write_row(row: &Row, results: &[impl AsRef<[u8]>], out: &mut Output) {
    let kept = if row.columns.matrix.is_some() && !results.is_empty() { 1 } else { row.width };
    let results = results.iter().map(AsRef::as_ref);
    let writer = match row.delimiter {
        markdown::PIPE => RowWriter::Markdown { is_rule: markdown::is_rule(&row.cells) },
        delimiter => RowWriter::delimited(row, delimiter, results.clone()),
    };
    if row.delimiter == markdown::PIPE {
        out.push(row.cells.before(0));
    }
    let has_no_outer_pipes = row.delimiter == markdown::PIPE
        && row.header.as_deref().is_some_and(|header| !header.before(0).contains('|'))
        && !row.cells.before(0).contains('|');
    for index in 0..kept {
        writer.own(row, index, out);
        if has_no_outer_pipes
            && index + 1 == row.cells.len()
            && !markdown::is_rule(&row.cells)
            && out.raw().last() != Some(&b' ')
        {
            out.push(" ");
        }
        out.raw().push(row.delimiter);
    }
    for result in results {
        // A spreadsheet would take it for a formula.
        let is_formula = matches!(result, [b'=' | b'+' | b'@', ..] | [b'-', _, ..]);
        match is_formula && row.delimiter != markdown::PIPE {
            true => writer.cell(&[b" ", result].concat(), out),
            false => writer.cell(result, out),
        }
        out.raw().push(row.delimiter);
    }
    for index in row.width..row.cells.len() {
        writer.own(row, index, out);
        out.raw().push(row.delimiter);
    }
    if row.delimiter != markdown::PIPE {
        out.raw().pop();
    } else if has_no_outer_pipes {
        out.raw().pop();
        out.raw().pop_if(|last| *last == b' ');
    }
    out.end_line();
}

#[derive(Clone, Copy)]
enum RowWriter {
    Delimited { delimiter: u8, may_quote: bool, as_typed: bool },
    Markdown { is_rule: bool },
}

impl RowWriter {
    fn delimited<'a>(
        row: &'a Row,
        delimiter: u8,
        mut results: impl Iterator<Item = &'a [u8]>,
    ) -> Self {
        let as_typed = row.cells.delimiter == delimiter && row.cells.quoting != Quoting::Standard;
        // Most programs take a quote inside a tab-separated cell literally, so it is left as it is.
        let breaks_tsv = |cell: &[u8]| cell.starts_with(b"\"") || holds_any(cell, *b"\t\n\r");
        let may_quote = delimiter != b'\t'
            || results.any(breaks_tsv)
            || !as_typed && row.cells.iter().map(str::as_bytes).any(breaks_tsv);
        Self::Delimited { delimiter, may_quote, as_typed }
    }

    /// Writes one of the row's own cells.
    #[inline(always)]
    fn own(self, row: &Row, index: usize, out: &mut Output) {
        match (self, row.cells.typed(index)) {
            (Self::Delimited { as_typed: true, .. } | Self::Markdown { .. }, Some(typed)) => {
                out.push(typed)
            }
            _ => self.cell(row.cells.get(index).as_bytes(), out),
        }
    }

    fn cell(self, text: &[u8], out: &mut Output) {
        let string = || String::from_utf8_lossy(text);
        match self {
            Self::Delimited { delimiter, may_quote: true, .. }
                if holds_any(text, [delimiter, b'"', b'\n', b'\r']) =>
            {
                out.push("\"");
                for piece in text.split_inclusive(|&byte| byte == b'"') {
                    out.push_bytes(piece);
                    out.raw().extend(piece.last().filter(|&&last| last == b'"'));
                }
                out.push("\"");
            }
            Self::Delimited { .. } => out.push_bytes(text),
            Self::Markdown { is_rule: true } => out.push("---"),
            Self::Markdown { .. } if text.is_empty() => out.push(" "),
            Self::Markdown { .. } => {
                out.push(" ");
                if holds_any(text, *b"|\n") {
                    out.push(&string().replace('|', "\\|").replace('\n', "<br>"));
                } else {
                    out.push_bytes(text);
                }
                out.push(" ");
            }
        }
    }
}

/// It looks at every byte, and at some twice, so that the compiler can take sixteen at a time.
fn holds_any<const N: usize>(text: &[u8], signs: [u8; N]) -> bool {
    let is_sign = |byte: u8| signs.iter().fold(false, |found, &sign| found | (byte == sign));
    let holds = |bytes: &[u8; 16]| bytes.iter().fold(false, |found, &byte| found | is_sign(byte));
    match text.last_chunk() {
        Some(last) => holds(last) || text.as_chunks().0.iter().any(holds),
        None => text.iter().any(|&byte| is_sign(byte)),
    }
}

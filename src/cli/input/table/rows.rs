//! Gathering a table's lines into rows, since a quoted cell may span lines.
//!
//! A CSV reader alone would let one stray quote swallow the rows after it. Here such a row
//! is handed on by itself, marked, and reading resumes at the next line.

use crate::model::limits;

#[derive(Default)]
pub struct Rows {
    /// Lines that are not yet part of a row, each with its line break.
    text: String,
    start: usize,
    lines_taken: u64,
    /// The end of the first line, and where in it a quote is left open.
    open: Option<(usize, usize)>,
    /// An open quote stays open up to here. It is kept from row to row, so that no line is
    /// scanned again and again.
    open_until: usize,
    /// The line at `open_until` has a quote that cannot be a closing one.
    never_closes: bool,
}

pub struct RawRow<'a> {
    pub line: u64,
    pub text: &'a str,
    pub unclosed_quote: Option<usize>,
}

enum Ending {
    Closed,
    /// Inside the quote that opened here.
    Open(usize),
    /// The quote that was open at the start is followed by more text in its cell.
    Stray,
}

impl Rows {
    pub fn push(&mut self, line: &str) {
        if self.start > self.text.len() / 2 && self.open.is_none() {
            self.text.drain(..self.start);
            self.open_until = self.open_until.saturating_sub(self.start);
            self.start = 0;
        }
        self.text.extend([line, "\n"]);
    }

    /// Counts a line that is not kept.
    pub fn skip_line(&mut self) {
        self.lines_taken += 1;
    }

    /// The next row that is complete. `no_more` says that no line will come to close a quote.
    pub fn next(&mut self, delimiters: &[u8], no_more: bool) -> Option<RawRow<'_>> {
        let (first_end, quote) = match self.open {
            Some(open) => open,
            None => {
                let end = self.line_end(self.start)?;
                match ending(&self.text[self.start..end], false, delimiters) {
                    Ending::Open(quote) => *self.open.insert((end, quote)),
                    _ => return Some(self.take(end, None)),
                }
            }
        };
        if self.open_until <= first_end {
            (self.open_until, self.never_closes) = (first_end + 1, false);
        }
        while let Some(end) = self.line_end_unless_settled() {
            match ending(&self.text[self.open_until..end], true, delimiters) {
                Ending::Closed => return Some(self.take(end, None)),
                Ending::Open(_) => self.open_until = end + 1,
                Ending::Stray => self.never_closes = true,
            }
        }
        let hopeless = no_more || self.never_closes || self.open_until - self.start > limits::BYTES;
        hopeless.then(|| self.take(first_end, Some(quote)))
    }

    fn line_end(&self, start: usize) -> Option<usize> {
        memchr::memchr(b'\n', &self.text.as_bytes()[start..]).map(|length| start + length)
    }

    fn line_end_unless_settled(&self) -> Option<usize> {
        if self.never_closes { None } else { self.line_end(self.open_until) }
    }

    fn take(&mut self, end: usize, unclosed_quote: Option<usize>) -> RawRow<'_> {
        let text = &self.text[self.start..end];
        let line = self.lines_taken + 1;
        self.lines_taken = line + memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
        (self.start, self.open) = (end + 1, None);
        RawRow { line, text, unclosed_quote }
    }
}

fn ending(line: &str, continues_cell: bool, delimiters: &[u8]) -> Ending {
    let bytes = line.as_bytes();
    let (mut open, mut continued) = (continues_cell.then_some(0), continues_cell);
    let mut quotes = memchr::memchr_iter(b'"', bytes);
    while let Some(at) = quotes.next() {
        match (open, bytes.get(at + 1)) {
            (None, _) => {
                open = Some(at).filter(|&at| at == 0 || delimiters.contains(&bytes[at - 1]))
            }
            (Some(_), Some(b'"')) => drop(quotes.next()),
            (Some(_), Some(next)) if continued && !delimiters.contains(next) => {
                return Ending::Stray;
            }
            (Some(_), _) => (open, continued) = (None, false),
        }
    }
    open.map_or(Ending::Closed, Ending::Open)
}

/// Where the content of the cell at `index` starts.
pub fn cell_start(row: &str, delimiter: u8, index: usize) -> usize {
    let bytes = row.as_bytes();
    let (mut start, mut cells, mut quoted) = (0, 0, false);
    for (at, &byte) in bytes.iter().enumerate() {
        if cells == index {
            break;
        }
        quoted ^= byte == b'"' && bytes[start] == b'"';
        if byte == delimiter && !quoted {
            (start, cells) = (at + 1, cells + 1);
        }
    }
    start + usize::from(bytes.get(start) == Some(&b'"'))
}

//! Gathering a table's lines into rows, since a quoted cell may span lines.
//!
//! A CSV reader alone would let one stray quote swallow the rows after it. Here such a row
//! is handed on by itself, and reading resumes at the next line.

use super::cells::{Cells, Quoting, quotes_every_cell};
use crate::model::limits;

/// How far to look for the end of a row whose quotes are not escaped.
const MOST_TIMER_BYTES: usize = 4 << 10;

#[derive(Default)]
pub struct Rows {
    /// Lines that are not yet part of a row, each with its line break.
    text: String,
    start: usize,
    /// The number of the line at `start`.
    line: u64,
    /// The end of that line, if it leaves a quote open.
    open: Option<usize>,
    /// An open quote stays open up to here. It is kept from row to row, so that no line is
    /// scanned again and again.
    open_until: usize,
    /// The line at `open_until` has a quote that cannot be a closing one.
    never_closes: bool,
}

#[derive(Clone, Copy)]
pub struct RawRow<'a> {
    pub line: u64,
    pub text: &'a str,
    pub spans_lines: bool,
}

enum Ending {
    Closed,
    Open,
    /// The quote that was open at the start is followed by more text in its cell.
    Stray,
}

impl Rows {
    pub fn is_empty(&self) -> bool {
        self.start == self.text.len()
    }

    pub fn push(&mut self, number: u64, line: &str) {
        if self.is_empty() {
            self.line = number;
        }
        if self.start > self.text.len() / 2 {
            self.text.drain(..self.start);
            self.open_until = self.open_until.saturating_sub(self.start);
            self.open = self.open.map(|end| end - self.start);
            self.start = 0;
        }
        self.text.extend([line, "\n"]);
    }

    /// The next row that is complete. `no_more` says that no line will come to close a quote.
    pub fn next(&mut self, delimiters: &[u8], no_more: bool) -> Option<RawRow<'_>> {
        let mut end = self.standard_end(delimiters, no_more)?;
        let row = &self.text[self.start..end];
        let is_standard = |&delimiter: &u8| Cells::of(row, delimiter).quoting == Quoting::Standard;
        if quotes_every_cell(row, delimiters)
            && is_open_for_timer(row, delimiters)
            && !delimiters.iter().any(is_standard)
        {
            end = self.timer_end(end, delimiters, no_more)?;
        }
        let (line, text) = (self.line, &self.text[self.start..end]);
        self.line += 1 + memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
        (self.start, self.open) = (end + 1, None);
        Some(RawRow { line, text, spans_lines: self.line > line + 1 })
    }

    /// Where the row ends by RFC 4180; or its first line, if a quote never closes.
    fn standard_end(&mut self, delimiters: &[u8], no_more: bool) -> Option<usize> {
        let first_end = match self.open {
            Some(end) => end,
            None => {
                let end = self.line_end(self.start)?;
                match ending(&self.text[self.start..end], false, delimiters) {
                    Ending::Open => *self.open.insert(end),
                    Ending::Closed | Ending::Stray => return Some(end),
                }
            }
        };
        if self.open_until <= first_end {
            (self.open_until, self.never_closes) = (first_end + 1, false);
        }
        while !self.never_closes
            && let Some(end) = self.line_end(self.open_until)
        {
            match ending(&self.text[self.open_until..end], true, delimiters) {
                Ending::Closed => return Some(end),
                Ending::Open => self.open_until = end + 1,
                Ending::Stray => self.never_closes = true,
            }
        }
        let hopeless = no_more || self.never_closes || self.open_until - self.start > limits::BYTES;
        hopeless.then_some(first_end)
    }

    /// Where a timer's row ends whose last cell is open at `end`: with the first line that ends
    /// in a quote, unless another row begins before that.
    fn timer_end(&self, end: usize, delimiters: &[u8], no_more: bool) -> Option<usize> {
        let mut passed = end;
        while passed - self.start < MOST_TIMER_BYTES {
            let Some(next) = self.line_end(passed + 1) else { return no_more.then_some(end) };
            let line = &self.text[passed + 1..next];
            if line.len() > MOST_TIMER_BYTES || quotes_every_cell(line, delimiters) {
                break;
            } else if line.ends_with('"') {
                return Some(next);
            }
            passed = next;
        }
        Some(end)
    }

    fn line_end(&self, start: usize) -> Option<usize> {
        memchr::memchr(b'\n', &self.text.as_bytes()[start..]).map(|length| start + length)
    }
}

fn ending(line: &str, continues_cell: bool, delimiters: &[u8]) -> Ending {
    let bytes = line.as_bytes();
    let (mut open, mut continued) = (continues_cell, continues_cell);
    let mut quotes = memchr::memchr_iter(b'"', bytes);
    while let Some(at) = quotes.next() {
        match (open, bytes.get(at + 1)) {
            (false, _) => open = at == 0 || delimiters.contains(&bytes[at - 1]),
            (true, Some(b'"')) => drop(quotes.next()),
            (true, Some(next)) if continued && !delimiters.contains(next) => return Ending::Stray,
            (true, _) => (open, continued) = (false, false),
        }
    }
    if open { Ending::Open } else { Ending::Closed }
}

/// Whether `row` ends inside a cell, if a quote closes only before a delimiter or the end.
fn is_open_for_timer(row: &str, delimiters: &[u8]) -> bool {
    let bytes = row.trim_end_matches(' ').as_bytes();
    memchr::memchr_iter(b'"', bytes).fold(false, |open, at| match open {
        false => at == 0 || delimiters.contains(&bytes[at - 1]),
        true => bytes.get(at + 1).is_some_and(|next| !delimiters.contains(next)),
    })
}

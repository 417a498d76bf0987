//! Splitting one row into cells.
//!
//! A CSV reader does not fit here: it cannot say where a cell was typed, nor read the quotes that
//! timers leave unescaped.

use std::ops::Range;

use memchr::{memchr, memchr_iter};

use super::markdown;
use crate::model::Span;

/// In the order in which they are tried. A comma is also notation, so it comes last.
pub const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

#[derive(Clone, Default)]
pub struct Cells {
    /// The row as it was typed, and after it the content of each cell that holds an escape.
    text: String,
    typed_length: usize,
    cells: Vec<Cell>,
    pub delimiter: u8,
    pub quoting: Quoting,
}

#[derive(Clone, Copy)]
struct Cell {
    typed: Span,
    content: Span,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quoting {
    #[default]
    Absent,
    /// As in RFC 4180.
    Standard,
    /// Some quote is part of a cell's text, without being escaped.
    Loose,
    /// The quote that begins this cell is never closed, and was taken as text.
    Unclosed(usize),
}

impl Cells {
    pub fn of(row: &str, delimiter: u8) -> Self {
        let mut cells = Self::default();
        cells.split(row, delimiter, None);
        cells
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The whole row, as it was typed.
    #[inline]
    pub fn text(&self) -> &str {
        &self.text[..self.typed_length]
    }

    /// A cell's content. One that the row lacks is empty.
    #[inline]
    pub fn get(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", |cell| cell.content.of(&self.text))
    }

    /// A cell with its quotes or its padding.
    #[inline]
    pub fn typed(&self, index: usize) -> Option<&str> {
        self.cells.get(index).map(|cell| cell.typed.of(&self.text))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| cell.content.of(&self.text))
    }

    /// How many cells hold more than spaces.
    pub fn filled(&self) -> usize {
        self.iter().filter(|cell| !cell.trim().is_empty()).count()
    }

    /// The row up to a cell.
    pub fn before(&self, index: usize) -> &str {
        &self.text[..self.cells.get(index).map_or(self.typed_length, |cell| cell.typed.start())]
    }

    /// The row up to a cell's content.
    pub fn before_content(&self, index: usize) -> &str {
        match self.cells.get(index) {
            Some(cell) if cell.content.end() <= self.typed_length => {
                &self.text[..cell.content.start()]
            }
            Some(cell) => {
                let typed = cell.typed.of(&self.text);
                let opened =
                    typed.strip_prefix('"').unwrap_or(typed.trim_start_matches([' ', '*', '`']));
                &self.text[..cell.typed.end() - opened.len()]
            }
            None => self.text(),
        }
    }

    /// The row up to the byte at `offset` in a cell's content, if that has undone Markdown's escapes.
    pub fn before_unescaped(&self, index: usize, offset: usize) -> Option<&str> {
        let cell = self.cells.get(index).filter(|_| self.delimiter == markdown::PIPE)?;
        let content = markdown::content(self.text(), cell.typed.range());
        let (mut end, mut passed) = (content.start, 0);
        for (length, meant) in markdown::unescaped(&self.text[content]) {
            if passed >= offset {
                break;
            }
            (end, passed) = (end + length, passed + meant.len_utf8());
        }
        Some(&self.text[..end])
    }

    /// Undoes the escapes and entities of a Markdown cell. Only moves are treated so: any other
    /// cell is the user's own.
    pub fn unescape(&mut self, index: usize) {
        if self.get(index).contains(['\\', '&']) {
            let content = markdown::content(self.text(), self.cells[index].typed.range());
            let plain: String =
                markdown::unescaped(&self.text[content]).map(|(_, meant)| meant).collect();
            self.cells[index].content = Span::new(self.text.len(), self.text.len() + plain.len());
            self.text += &plain;
        }
    }

    /// Splits `row`. If its quotes are not standard, it takes the reading that fits the table's
    /// `width`, as far as that is known.
    pub fn split(&mut self, row: &str, delimiter: u8, width: Option<usize>) {
        self.begin(row, delimiter);
        if delimiter == markdown::PIPE {
            return self.split_markdown(row);
        }
        if memchr(b'"', row.as_bytes()).is_none() {
            return self.split_at_every_delimiter(row);
        }
        self.split_escaped(row);
        let (escaped, escaped_width) = (self.quoting, self.len());
        if escaped == Quoting::Standard {
            return;
        }
        self.split_unescaped(row);
        let fits = match width {
            Some(width) => self.len() == width,
            None => self.len() == escaped_width || quotes_every_cell(row, &[delimiter]),
        };
        let is_no_better = self.quoting != Quoting::Loose && self.len() == escaped_width;
        if escaped == Quoting::Loose && (!fits || is_no_better) {
            self.split_escaped(row);
        }
    }

    /// Takes all of `row` as one cell.
    pub fn keep_whole(&mut self, row: &str, delimiter: u8) {
        self.begin(row, delimiter);
        self.quoting = Quoting::Standard;
        self.add(0..row.len(), 0..row.len());
    }

    fn begin(&mut self, row: &str, delimiter: u8) {
        self.text.clear();
        self.text.push_str(row);
        (self.typed_length, self.delimiter) = (row.len(), delimiter);
        self.restart(Quoting::Absent);
    }

    fn restart(&mut self, quoting: Quoting) {
        self.text.truncate(self.typed_length);
        self.cells.clear();
        self.quoting = quoting;
    }

    fn add(&mut self, typed: Range<usize>, content: Range<usize>) {
        let span = |range: Range<usize>| Span::new(range.start, range.end);
        self.cells.push(Cell { typed: span(typed), content: span(content) });
    }

    /// Adds a cell in whose content each `escape` stands for its last character.
    fn add_escaped(&mut self, row: &str, typed: Range<usize>, content: Range<usize>, escape: &str) {
        if !row[content.clone()].contains(escape) {
            return self.add(typed, content);
        }
        let start = self.text.len();
        for (index, piece) in row[content].split(escape).enumerate() {
            self.text.extend([if index > 0 { &escape[1..] } else { "" }, piece]);
        }
        self.add(typed, start..self.text.len());
    }

    fn end_of_cell(&self, row: &str, from: usize) -> usize {
        memchr(self.delimiter, &row.as_bytes()[from..]).map_or(row.len(), |length| from + length)
    }

    fn split_at_every_delimiter(&mut self, row: &str) {
        let mut start = 0;
        for end in memchr_iter(self.delimiter, row.as_bytes()) {
            self.add(start..end, start..end);
            start = end + 1;
        }
        if !row.is_empty() {
            self.add(start..row.len(), start..row.len());
        }
    }

    /// As RFC 4180 does. A cell that goes on after its closing quote is taken as typed.
    fn split_escaped(&mut self, row: &str) {
        self.restart(Quoting::Standard);
        // Files that were joined have a byte order mark at the start of each part.
        let mut start = row.len() - row.trim_start_matches('\u{feff}').len();
        while start <= row.len() {
            let is_quoted = row[start..].starts_with('"');
            let close = if is_quoted { closing_quote(row, start + 1) } else { Some(start) };
            let Some(close) = close else {
                self.quoting = Quoting::Unclosed(self.len());
                return;
            };
            let end = self.end_of_cell(row, close);
            if is_quoted && row[close + 1..end].trim().is_empty() {
                self.add_escaped(row, start..end, start + 1..close, "\"\"");
            } else {
                self.add(start..end, start..end);
            }
            let is_loose = if is_quoted { close + 1 < end } else { row[start..end].contains('"') };
            if is_loose {
                self.quoting = Quoting::Loose;
            }
            start = end + 1;
        }
    }

    /// As timers write: a quote closes only before a delimiter or the end.
    fn split_unescaped(&mut self, row: &str) {
        self.restart(Quoting::Loose);
        let (bytes, delimiter, mut start) = (row.as_bytes(), self.delimiter, 0);
        let closes = |&at: &usize| bytes.get(at + 1).is_none_or(|&next| next == delimiter);
        while start <= row.len() {
            let mut close = None;
            if self.quoting == Quoting::Loose && row[start..].starts_with('"') {
                let quotes = memchr_iter(b'"', &bytes[start + 1..]);
                close = quotes.map(|length| start + 1 + length).find(closes);
                if close.is_none() {
                    self.quoting = Quoting::Unclosed(self.len());
                }
            }
            let end = close.map_or_else(|| self.end_of_cell(row, start), |close| close + 1);
            self.add(start..end, close.map_or(start..end, |close| start + 1..close));
            start = end + 1;
        }
    }

    fn split_markdown(&mut self, row: &str) {
        for typed in markdown::cells(row) {
            self.add_escaped(row, typed.clone(), markdown::content(row, typed), "\\|");
        }
    }
}

/// The first quote from `start` on that is not one of a pair.
fn closing_quote(row: &str, start: usize) -> Option<usize> {
    let bytes = &row.as_bytes()[start..];
    let mut quotes = memchr_iter(b'"', bytes);
    loop {
        let at = quotes.next()?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(start + at);
        }
        quotes.next();
    }
}

/// Whether `line` begins like a row of a timer that puts every cell in quotes.
pub fn quotes_every_cell(line: &str, delimiters: &[u8]) -> bool {
    let Some(rest) = line.strip_prefix('"') else { return false };
    let after_first = rest.split_once('"').map_or("", |(_, after)| after);
    matches!(after_first.as_bytes(), [delimiter, b'"', ..] if delimiters.contains(delimiter))
}

//! The tables of a Markdown page. The text between them is passed through.

use std::ops::Range;

use super::preamble::{Start, find_columns};
use super::rows::RawRow;
use super::{Cells, Row};
use crate::cli::input::{BadFile, Batch, Column, Columns};
use crate::extract::entity;

pub const PIPE: u8 = b'|';

/// Whether `line` begins and ends with a pipe.
pub fn is_row(line: &str) -> bool {
    line.trim().strip_prefix('|').is_some_and(|rest| rest.ends_with('|'))
}

fn has_first_pipe(line: &str) -> bool {
    line.trim_start().starts_with('|')
}

/// Whether this is the `|---|` under a header.
pub fn is_rule(row: &Cells) -> bool {
    let is_dashes = |cell: &str| {
        let dashes = cell.trim_matches(':');
        !dashes.is_empty() && dashes.bytes().all(|byte| byte == b'-')
    };
    row.delimiter == PIPE && !row.is_empty() && row.iter().all(is_dashes)
}

/// Whether `line` is the rule under `header`, which makes a table even without outer pipes.
pub fn is_rule_under(header: &str, line: &str) -> bool {
    let rule = || Cells::of(line, PIPE);
    line.contains('|')
        && header.contains('|')
        && is_rule(&rule())
        && rule().len() == cells(header).count()
}

/// Whether it is worth waiting for a rule under `line`. A pipe in a CSV row joins scrambles.
pub fn may_be_header(line: &str) -> bool {
    line.contains('|')
        && !line.contains('\t')
        && (line.contains(" | ") || !line.contains([',', ';']))
}

/// The fence of the code block that is open.
#[derive(Clone, Copy, Default)]
pub struct Fence(Option<(char, usize)>);

impl Fence {
    /// Takes the next line, and says whether it belongs to a code block.
    pub fn holds(&mut self, line: &str) -> bool {
        let line = line.trim();
        let sign = if line.starts_with('~') { '~' } else { '`' };
        let rest = line.trim_start_matches(sign);
        let length = line.len() - rest.len();
        match self.0 {
            Some((open, least)) if open == sign && length >= least && rest.is_empty() => {
                self.0 = None
            }
            Some(_) => {}
            None if length >= 3 && !rest.contains(['`', '~']) => self.0 = Some((sign, length)),
            None => return false,
        }
        true
    }
}

/// Each character that `cell` stands for, with the length of its text.
pub fn unescaped(mut cell: &str) -> impl Iterator<Item = (usize, char)> {
    std::iter::from_fn(move || {
        let first = cell.chars().next()?;
        let (length, meant) = match cell.as_bytes() {
            // These are moves of a Clock, and in Karnaukh.
            [b'\\', b'(', b'0'..=b'9' | b'-', ..] => (1, first),
            [b'\\', sign, ..] if b"'[]()*_#|.`".contains(sign) => (2, char::from(*sign)),
            _ => entity(cell)
                .filter(|&(length, meant)| {
                    cell[..length].ends_with(';') && meant != char::REPLACEMENT_CHARACTER
                })
                .unwrap_or((first.len_utf8(), first)),
        };
        cell = &cell[length..];
        Some((length, meant))
    })
}

/// The cells of `line`, with their padding. The outer pipes make none.
pub fn cells(line: &str) -> impl Iterator<Item = Range<usize>> {
    let line = line.trim_end();
    let mut start = line.len() - line.trim_start().strip_prefix('|').unwrap_or(line).len();
    let mut pipes = memchr::memchr_iter(PIPE, line.as_bytes())
        .filter(move |&at| at >= start && !line[..at].ends_with('\\'));
    std::iter::from_fn(move || {
        let cell = start..pipes.next().or((start < line.len()).then_some(line.len()))?;
        start = cell.end + 1;
        Some(cell)
    })
}

/// A cell without its padding, and without the backticks or the `**` around it.
pub fn content(line: &str, cell: Range<usize>) -> Range<usize> {
    let typed = &line[cell.clone()];
    let (mut start, mut text) = (cell.end - typed.trim_start().len(), typed.trim());
    let bold = text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    if let Some(inside) = bold.filter(|inside| !inside.contains("**")) {
        (start, text) = (start + "**".len(), inside);
    }
    let ticks = text.len() - text.trim_start_matches('`').len();
    let (opening, rest) = text.split_at(ticks);
    match rest.strip_suffix(opening) {
        Some(code) => start + ticks..start + ticks + code.len(),
        None => start..start + text.len(),
    }
}

pub struct Markdown<'a> {
    wanted: &'a Columns<Column>,
    pub row: Row,
    position: Position,
    /// Whether this table lacks the column, and so is passed through.
    is_skipped: bool,
    fence: Fence,
}

enum Position {
    InTable,
    InProse,
    /// After what may be the first row of a table. The next line shows whether that was a header.
    AfterFirst {
        line: u64,
        text: String,
    },
}

impl<'a> Markdown<'a> {
    pub fn new(wanted: &'a Columns<Column>, start: Start, batch: &mut Batch) -> Self {
        let mut row = Row { delimiter: PIPE, ..Row::below(start.header, start.columns) };
        if row.header.is_some() {
            batch.push_header(&mut row);
        }
        (0..start.blanks).for_each(|_| batch.push_title(""));
        let is_in_table = row.header.is_some() && start.blanks == 0;
        let position = if is_in_table { Position::InTable } else { Position::InProse };
        Self { wanted, row, position, is_skipped: false, fence: Fence::default() }
    }

    pub fn take(&mut self, raw: RawRow<'_>, batch: &mut Batch) {
        if let Position::AfterFirst { line, text } = &self.position
            && (has_first_pipe(text) && is_rule(&Cells::of(raw.text, PIPE))
                || is_rule_under(text, raw.text))
        {
            self.begin_table(*line, Cells::of(text, PIPE), batch);
        }
        self.release(batch);
        let may_be_row = !self.fence.holds(raw.text) && raw.text.contains('|');
        match self.position {
            Position::InTable if may_be_row => self.pass_on(raw.line, raw.text, batch),
            _ if may_be_row => {
                self.position = Position::AfterFirst { line: raw.line, text: raw.text.to_owned() };
            }
            _ => {
                self.position = Position::InProse;
                batch.push_title(raw.text)
            }
        }
    }

    /// Passes on a first row that has turned out to be no header.
    pub fn release(&mut self, batch: &mut Batch) {
        let Position::AfterFirst { line, text } = &mut self.position else { return };
        let (line, text) = (*line, std::mem::take(text));
        if !has_first_pipe(&text) {
            self.position = Position::InProse;
            return batch.push_title(&text);
        }
        self.position = Position::InTable;
        self.pass_on(line, &text, batch)
    }

    fn begin_table(&mut self, line: u64, header: Cells, batch: &mut Batch) {
        self.position = Position::InTable;
        let columns = find_columns(self.wanted, &header);
        self.is_skipped = columns.is_err();
        match columns {
            Ok(columns) => {
                self.row = Row::below(Some(header), columns);
                batch.push_header(&mut self.row)
            }
            Err(BadFile(missing)) => {
                let words = format!("this table is passed over, since it has {missing}");
                batch.push_note(line, "skipped table", &words);
                batch.push_title(header.text())
            }
        }
    }

    fn pass_on(&mut self, line: u64, text: &str, batch: &mut Batch) {
        if self.is_skipped {
            return batch.push_title(text);
        }
        let row = &mut self.row;
        row.cells.split(text, PIPE, None);
        if row.header.is_none() {
            row.width = row.width.max(row.cells.len());
        }
        match is_rule(&row.cells) {
            true => batch.push_header(row),
            false => {
                let columns = row.columns;
                let with_moves = (0..row.cells.len()).filter(|&index| columns.holds_moves(index));
                with_moves.for_each(|index| row.cells.unescape(index));
                let error = row.misfit();
                batch.push_row(line, row, error)
            }
        }
    }
}

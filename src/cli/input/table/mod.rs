//! Reading a table. Lines become [`rows`]; the [`preamble`] finds the header; then each row is
//! split into [`cells`], as [`delimited`] text or as [`markdown`], and becomes a record.

mod cells;
mod delimited;
mod delimiter;
pub mod markdown;
mod preamble;
mod row;
mod rows;

pub use cells::{Cells, Quoting};
pub use row::Row;

use super::{BadFile, Batch, Column, Columns, Entry, Line};
use crate::Error;
use cells::DELIMITERS;
use delimited::Delimited;
use markdown::Markdown;
use preamble::Preamble;
use rows::{RawRow, Rows};

/// Each cell costs many times the byte that makes it.
const MOST_DELIMITERS: usize = 5_000_000;

/// A quote that never closes may have held back millions of rows. A batch takes only so many.
const MOST_RELEASED: usize = 4096;

pub struct Table<'a> {
    rows: Rows,
    body: RowTaker<'a>,
    /// Whether `rows` has more than one batch could take.
    pub is_behind: bool,
    /// The lines that have come since then.
    waiting: Vec<(u64, Option<String>)>,
}

/// Takes whole rows.
struct RowTaker<'a> {
    wanted: &'a Columns<Column>,
    form: Form<'a>,
    /// A first row with a pipe in it, and its line. The next row shows whether it is Markdown.
    held: Option<(u64, String)>,
}

enum Form<'a> {
    Unknown(Preamble<'a>),
    Delimited(Delimited),
    Markdown(Markdown<'a>),
}

impl<'a> Table<'a> {
    pub fn new(wanted: &'a Columns<Column>) -> Self {
        Self {
            rows: Rows::default(),
            body: RowTaker { wanted, form: Form::Unknown(Preamble::new(wanted)), held: None },
            is_behind: false,
            waiting: Vec::new(),
        }
    }

    pub(super) fn push(&mut self, line: Line<'_>, batch: &mut Batch) -> Result<(), BadFile> {
        if line.text.is_none() && !self.is_behind {
            self.drain(true, batch)?;
        }
        if self.is_behind {
            self.waiting.push((line.number, line.text.map(str::to_owned)));
            return Ok(());
        }
        let Some(text) = line.text else {
            self.body.release(batch)?;
            batch.push(Entry::Unreadable(line.number, Error::too_long()));
            return Ok(());
        };
        if self.rows.is_empty() && self.body.is_whole_row(text) {
            return self.body.take(RawRow { line: line.number, text, spans_lines: false }, batch);
        }
        self.rows.push(line.number, text);
        self.drain(false, batch)
    }

    pub(super) fn catch_up(&mut self, batch: &mut Batch) -> Result<(), BadFile> {
        self.is_behind = false;
        self.drain(false, batch)?;
        let waiting = std::mem::take(&mut self.waiting);
        waiting.iter().try_for_each(|(number, text)| {
            self.push(Line { number: *number, text: text.as_deref() }, batch)
        })
    }

    /// It must be called again if it leaves the table behind.
    pub(super) fn finish(&mut self, batch: &mut Batch) -> Result<(), BadFile> {
        self.drain(true, batch)?;
        if self.is_behind { Ok(()) } else { self.body.finish(batch) }
    }

    fn drain(&mut self, no_more: bool, batch: &mut Batch) -> Result<(), BadFile> {
        for _ in 0..MOST_RELEASED {
            let known = match &self.body.form {
                Form::Delimited(table) => table.known_delimiters(),
                Form::Unknown(_) | Form::Markdown(_) => None,
            };
            match self.rows.next(known.as_ref().map_or(&DELIMITERS, |known| known), no_more) {
                Some(row) => self.body.take(row, batch)?,
                None => return Ok(()),
            }
        }
        self.is_behind = true;
        Ok(())
    }
}

impl RowTaker<'_> {
    /// Whether no quoted cell can go on after `line`.
    fn is_whole_row(&self, line: &str) -> bool {
        match self.form {
            Form::Markdown(_) => true,
            Form::Unknown(_) if markdown::is_row(line) => true,
            Form::Unknown(_) | Form::Delimited(_) => {
                memchr::memchr(b'"', line.as_bytes()).is_none()
            }
        }
    }

    fn take(&mut self, row: RawRow<'_>, batch: &mut Batch) -> Result<(), BadFile> {
        let delimiters = || row.text.bytes().filter(|byte| b"\t;,|".contains(byte)).count();
        if row.text.len() > MOST_DELIMITERS && delimiters() > MOST_DELIMITERS {
            self.release(batch)?;
            let error = Error::limit(format!(
                "the row is over the limit of {MOST_DELIMITERS} commas, semicolons, tabs and pipes"
            ));
            batch.push(Entry::Unreadable(row.line, error));
            return Ok(());
        }
        self.take_held(Some(row.text), batch)?;
        if let Form::Unknown(preamble) = &mut self.form
            && !preamble.keeps(row.text, batch)?
        {
            let is_markdown = markdown::is_row(row.text);
            if !(preamble.needs_header() || is_markdown || row.spans_lines)
                && markdown::may_be_header(row.text)
            {
                self.held = Some((row.line, row.text.to_owned()));
                return Ok(());
            }
            if preamble.has_column_twice() {
                let words = format!(
                    "several columns are {}, and the first is read; to pass a result on to the next \
                     command, use --json",
                    self.wanted.sequence
                );
                batch.push_note(row.line, "column twice", &words);
            }
            self.begin_rows(Some(row.text), is_markdown, batch)?;
        }
        self.pass_on(row, batch);
        Ok(())
    }

    fn take_held(&mut self, next: Option<&str>, batch: &mut Batch) -> Result<(), BadFile> {
        if let Some((line, text)) = self.held.take() {
            let is_markdown = next.is_some_and(|next| markdown::is_rule_under(&text, next));
            self.begin_rows(Some(&text), is_markdown, batch)?;
            self.pass_on(RawRow { line, text: &text, spans_lines: false }, batch);
        }
        Ok(())
    }

    fn pass_on(&mut self, row: RawRow<'_>, batch: &mut Batch) {
        match &mut self.form {
            Form::Unknown(_) => {}
            Form::Delimited(table) => table.take(row, batch),
            Form::Markdown(table) => table.take(row, batch),
        }
    }

    /// Ends the preamble, at the `first` row or where none is coming. Any header overrules
    /// `is_markdown`.
    fn begin_rows(
        &mut self,
        first: Option<&str>,
        is_markdown: bool,
        batch: &mut Batch,
    ) -> Result<(), BadFile> {
        let Form::Unknown(preamble) = &mut self.form else { return Ok(()) };
        let Some(start) = preamble.finish(batch)? else { return Ok(()) };
        let is_markdown =
            start.header.as_ref().map_or(is_markdown, |it| it.delimiter == markdown::PIPE);
        self.form = match is_markdown {
            true => Form::Markdown(Markdown::new(self.wanted, start, batch)),
            false => Form::Delimited(Delimited::new(start, first, batch)),
        };
        Ok(())
    }

    /// Passes on a header or a row that is held back for the sake of the next line.
    fn release(&mut self, batch: &mut Batch) -> Result<(), BadFile> {
        self.take_held(None, batch)?;
        match &mut self.form {
            Form::Unknown(preamble) if preamble.has_header() => {
                self.begin_rows(None, false, batch)?
            }
            Form::Markdown(table) => table.release(batch),
            Form::Unknown(_) | Form::Delimited(_) => {}
        }
        Ok(())
    }

    /// Fails if the table has ended without one of the columns ever being there.
    fn finish(&mut self, batch: &mut Batch) -> Result<(), BadFile> {
        self.take_held(None, batch)?;
        if let Form::Unknown(preamble) = &self.form
            && preamble.is_empty()
        {
            return Ok(());
        }
        self.begin_rows(None, false, batch)?;
        self.release(batch)?;
        let (Form::Delimited(Delimited { row, .. }) | Form::Markdown(Markdown { row, .. })) =
            &self.form
        else {
            return Ok(());
        };
        let mut needed = [Some(row.columns.sequence), row.columns.label].into_iter().flatten();
        match needed.find(|&index| (1..=index).contains(&row.width)) {
            Some(index) => {
                let message = format!("no column {}; the widest row has {}", index + 1, row.width);
                Err(BadFile(message))
            }
            None => Ok(()),
        }
    }
}

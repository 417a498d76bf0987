//! Bytes in, records out. An [`Input`] fills one [`Batch`] after another, and any thread can then
//! make a [`Record`] of each entry.

mod batch;
mod column;
mod encoding;
mod export;
mod json;
mod lines;
mod record;
mod table;

use std::io::{self, Cursor, Read};
use std::mem;

pub use batch::{Batch, Entry};
pub use column::{Column, Columns, Matrix};
pub use encoding::decode;
#[cfg(feature = "bindings")]
pub use json::is_export;
pub use json::{Object, WantedKeys, is_object};
pub use record::{Origin, Record};
pub use table::{Quoting, Row, markdown};

use crate::model::{Error, Span, limits};
use lines::{Line, Lines, Terminator};
use table::Table;

/// What one sequence spans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Per {
    Line,
    Paragraph,
    File,
    Nul,
}

/// How a file is cut into records, unless it is JSON.
#[derive(Clone, Debug)]
pub enum Cut {
    Text(Per),
    Table(Columns<Column>),
}

/// What a run makes of JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Json {
    AsText,
    AsRecords,
    /// The options suit nothing else, for this reason.
    Required(&'static str),
}

/// Something is wrong with one file; the next one can still be read.
#[derive(Debug)]
pub struct BadFile(pub String);

impl From<io::Error> for BadFile {
    fn from(error: io::Error) -> Self {
        Self(error.to_string())
    }
}

/// One file or stream.
pub struct Input<'a> {
    lines: Lines,
    /// Until the first line that is not blank has shown whether this is JSON.
    undecided: Option<Json>,
    cutter: Cutter<'a>,
    has_ended: bool,
}

enum Cutter<'a> {
    Lines,
    Paragraphs(Paragraphs),
    Table(Box<Table<'a>>),
    JsonLines,
    Solves,
}

impl<'a> Input<'a> {
    pub fn new(source: Box<dyn Read + Send>, cut: &'a Cut, json: Json) -> Result<Self, BadFile> {
        let is_nul = matches!(cut, Cut::Text(Per::Nul));
        Ok(Self {
            lines: Lines::new(
                source,
                if is_nul { Terminator::Nul } else { Terminator::LineBreak },
            )?,
            has_ended: false,
            undecided: Some(json).filter(|&json| json != Json::AsText),
            cutter: match cut {
                Cut::Text(Per::Line | Per::Nul) => Cutter::Lines,
                Cut::Text(per) => Cutter::Paragraphs(Paragraphs::new(*per == Per::Paragraph)),
                Cut::Table(columns) => Cutter::Table(Box::new(Table::new(columns))),
            },
        })
    }

    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read
    }

    /// Reads once, which may wait, and puts into `batch` what that completes, even with an error.
    /// `false` at the end.
    pub fn read(&mut self, batch: &mut Batch) -> Result<bool, BadFile> {
        batch.clear();
        if !self.has_ended && !matches!(&self.cutter, Cutter::Table(table) if table.is_behind) {
            self.has_ended = !self.lines.fill()?;
        }
        let has_more = !self.has_ended;
        if let Some(json) = self.undecided {
            let start = self.lines.unread().trim_ascii_start();
            // Blank lines are answered at once, since a program may be waiting for that.
            if !start.is_empty() || self.lines.unread().len() > json::MOST_TO_DECIDE {
                let Some(kind) = json::kind_of(start, has_more) else { return Ok(true) };
                self.undecided = None;
                if self.take_as(kind, json, batch)? {
                    return Ok(true);
                }
            }
        }
        let lines = &mut self.lines;
        match &mut self.cutter {
            Cutter::Lines => lines.cut_into(batch, has_more, Entry::Text),
            Cutter::JsonLines => lines.cut_into(batch, has_more, Entry::Json),
            Cutter::Solves => lines.cut_into(batch, has_more, Entry::Solve),
            Cutter::Paragraphs(paragraphs) => {
                lines.cut(has_more, &mut |line| {
                    paragraphs.push(line, batch);
                    Ok(())
                })?;
                if !has_more {
                    paragraphs.finish(batch);
                }
            }
            Cutter::Table(table) => {
                match table.is_behind {
                    true => table.catch_up(batch)?,
                    false => lines.cut(has_more, &mut |line| table.push(line, batch))?,
                }
                if !has_more && !table.is_behind {
                    table.finish(batch)?;
                }
                return Ok(has_more || table.is_behind);
            }
        }
        Ok(has_more)
    }

    /// Whether it has taken all that was read.
    fn take_as(
        &mut self,
        kind: json::Kind,
        json: Json,
        batch: &mut Batch,
    ) -> Result<bool, BadFile> {
        match (kind, json) {
            (json::Kind::Workbook, _) => {
                return Err(BadFile(
                    "this is a workbook or another ZIP file; save it as CSV".into(),
                ));
            }
            (json::Kind::Text, Json::Required(reason)) => return Err(BadFile(reason.into())),
            (json::Kind::Text, _) => return Ok(false),
            (json::Kind::Indented, _) => {
                let words = "this JSON spans several lines; for one record a line, pipe it through \
                             jq -c";
                return Err(BadFile(words.into()));
            }
            (json::Kind::List, _) => {
                let words =
                    "this is a JSON list; for one record a line, pipe it through jq -c '.[]'";
                return Err(BadFile(words.into()));
            }
            (json::Kind::Records, _) => {
                if !matches!(mem::replace(&mut self.cutter, Cutter::JsonLines), Cutter::Lines) {
                    (1..self.lines.number)
                        .for_each(|line| batch.push(Entry::Json(line, Span::default())));
                }
                self.lines.terminator = Terminator::LineBreak;
                return Ok(false);
            }
            (json::Kind::Export, _) => {}
        }
        let records = export::records(&self.lines.read_rest(export::MOST_BYTES)?)?;
        self.lines = Lines::new(Box::new(Cursor::new(records)), Terminator::LineBreak)?;
        (self.cutter, self.has_ended) = (Cutter::Solves, false);
        Ok(true)
    }
}

/// Gathers lines into a sequence that spans a paragraph or a whole file.
struct Paragraphs {
    blank_lines_separate: bool,
    text: String,
    first_line: u64,
    /// It has been reported as too long, and its other lines are dropped.
    is_skipping: bool,
}

impl Paragraphs {
    fn new(blank_lines_separate: bool) -> Self {
        Self { blank_lines_separate, text: String::new(), first_line: 1, is_skipping: false }
    }

    fn push(&mut self, line: Line<'_>, batch: &mut Batch) {
        match line.text {
            Some(text) if self.blank_lines_separate && text.trim().is_empty() => {
                self.finish(batch);
                self.first_line = line.number + 1;
            }
            _ if self.is_skipping => {}
            Some(text) if self.text.len() + text.len() <= limits::BYTES => {
                self.text.extend([text, "\n"])
            }
            _ => {
                self.text.clear();
                self.is_skipping = true;
                batch.push(Entry::Unreadable(self.first_line, Error::too_long()));
            }
        }
    }

    fn finish(&mut self, batch: &mut Batch) {
        if let Some(text) = self.text.strip_suffix('\n') {
            let span = batch.keep(text);
            batch.push(Entry::Text(self.first_line, span));
        }
        self.text.clear();
        self.is_skipping = false;
    }
}

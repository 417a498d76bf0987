//! Bytes in, records out: one sequence's text at a time, with where it came from.

mod column;
mod encoding;
mod paragraphs;
mod pieces;
mod record;
mod table;

use std::io::{self, Read};

pub use column::{Column, Columns, Matrix};
pub use encoding::decode;
pub use record::{OwnedRecord, Passage, Record};
pub use table::{Quoting, Row, markdown};

use crate::Error;
use crate::model::Place;
use crate::notation::Text;
use paragraphs::Paragraphs;
use pieces::{Pieces, Terminator};
use table::Table;

/// What one sequence spans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Per {
    Line,
    Paragraph,
    File,
    Nul,
}

/// How a file is cut into records.
#[derive(Clone, Debug)]
pub enum Cut {
    Text(Per),
    Table(Columns<Column>),
}

/// Takes what is read.
pub trait Consumer {
    fn record(&mut self, record: Record<'_>) -> anyhow::Result<()>;

    /// The same for a record that is a text alone, as most are.
    fn text(&mut self, line: u64, text: Text<'_>) -> anyhow::Result<()> {
        self.record(Record { line, ..Record::whole(&text) })
    }

    /// A line beside a table that is no row of it, such as one above its header.
    fn title(&mut self, _text: &str) -> anyhow::Result<()> {
        Ok(())
    }

    /// A table's header, or the rule under it.
    fn header(&mut self, _row: &Row) -> anyhow::Result<()> {
        Ok(())
    }

    /// A doubt about how the table is read from this line on.
    fn note(&mut self, _line: u64, _topic: &'static str, _words: &str) -> anyhow::Result<()> {
        Ok(())
    }

    /// Called before each read that may wait, with the bytes read so far.
    fn idle(&mut self, bytes_read: u64) -> anyhow::Result<()>;
}

/// Something is wrong with one file; the next one can still be read.
#[derive(Debug)]
pub struct BadFile(pub String);

impl std::fmt::Display for BadFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadFile {}

impl From<io::Error> for BadFile {
    fn from(error: io::Error) -> Self {
        Self(error.to_string())
    }
}

/// Passes every record of `source` to `consumer`.
pub fn read<C: Consumer>(source: &mut dyn Read, cut: &Cut, consumer: &mut C) -> anyhow::Result<()> {
    match cut {
        Cut::Text(per @ (Per::Line | Per::Nul)) => {
            let terminator = if *per == Per::Nul { Terminator::Nul } else { Terminator::LineBreak };
            each_line(
                source,
                terminator,
                consumer,
                #[inline(always)]
                |line, consumer| match line.text {
                    Some(text) => consumer.text(line.number, text),
                    None => consumer.record(line.into()),
                },
            )
        }
        Cut::Text(per) => {
            let mut paragraphs = Paragraphs::new(*per == Per::Paragraph);
            each_line(source, Terminator::LineBreak, consumer, |line, consumer| {
                paragraphs.push(line, consumer)
            })?;
            paragraphs.finish(consumer)
        }
        Cut::Table(columns) => {
            let mut table = Table::new(columns);
            each_line(source, Terminator::LineBreak, consumer, |line, consumer| {
                table.push(line, consumer)
            })?;
            table.finish(consumer)
        }
    }
}

/// The text up to a terminator, or `None` if it is over the limit.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    text: Option<Text<'a>>,
}

impl<'a> From<Line<'a>> for Record<'a> {
    fn from(line: Line<'a>) -> Self {
        Self {
            line: line.number,
            text: line.text.map_or("", Text::as_str),
            row: None,
            error: line.text.is_none().then(Error::too_long),
        }
    }
}

fn each_line<C: Consumer>(
    source: &mut dyn Read,
    terminator: Terminator,
    consumer: &mut C,
    mut take: impl FnMut(Line<'_>, &mut C) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut pieces = Pieces::new(source, terminator);
    let mut number = 1;
    loop {
        consumer.idle(pieces.bytes_read())?;
        let more = pieces.read(
            #[inline(always)]
            |text| {
                let line = Line { number, text };
                // A NUL ends a line too, so that records of one line are numbered 1, 2, 3.
                number += match text {
                    Some(text) if terminator == Terminator::Nul => Place::START.after(&text).line,
                    _ => 1,
                };
                take(line, consumer)
            },
        )?;
        if !more {
            return Ok(());
        }
    }
}

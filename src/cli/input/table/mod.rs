//! Reading a table: lines become [`rows`], and its [`layout`] makes a record of each.

mod cells;
mod delimiter;
mod layout;
mod row;
mod rows;

pub use row::Row;

use super::{Column, Columns, Consumer, Line};
use cells::DELIMITERS;
use layout::Layout;
use rows::Rows;

pub struct Table<'a> {
    rows: Rows,
    layout: Layout<'a>,
}

impl<'a> Table<'a> {
    pub fn new(wanted: &'a Columns<Column>) -> Self {
        Self { rows: Rows::default(), layout: Layout::new(wanted) }
    }

    pub(super) fn push(
        &mut self,
        line: Line<'_>,
        consumer: &mut impl Consumer,
    ) -> anyhow::Result<()> {
        let Some(text) = line.text else {
            self.drain(true, consumer)?;
            self.layout.release_header(consumer)?;
            self.rows.skip_line();
            return consumer.record(line.into());
        };
        self.rows.push(text);
        self.drain(false, consumer)
    }

    pub(super) fn finish(mut self, consumer: &mut impl Consumer) -> anyhow::Result<()> {
        self.drain(true, consumer)?;
        self.layout.finish(consumer)
    }

    fn drain(&mut self, no_more: bool, consumer: &mut impl Consumer) -> anyhow::Result<()> {
        loop {
            let known = self.layout.known_delimiters();
            match self.rows.next(known.as_ref().map_or(&DELIMITERS, |known| known), no_more) {
                Some(row) => self.layout.take(&row, consumer)?,
                None => return Ok(()),
            }
        }
    }
}

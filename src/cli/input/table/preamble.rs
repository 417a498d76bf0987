//! The top of a table: its titles, and the search for its header.

use super::cells::{Cells, DELIMITERS};
use super::markdown;
use crate::cli::input::{BadFile, Batch, Column, Columns};

/// The header must come within this many rows and bytes, which are held back until it does.
const MOST_TITLES: usize = 1000;
const MOST_TITLE_BYTES: usize = 1 << 20;

pub struct Preamble<'a> {
    wanted: &'a Columns<Column>,
    titles: Vec<String>,
    /// It is held back until the next row has shown that it is no title.
    header: Option<Cells>,
    /// The blank lines below it.
    blanks: usize,
}

/// What the rows of a table start from.
pub struct Start {
    pub header: Option<Cells>,
    pub columns: Columns<usize>,
    pub blanks: usize,
}

impl<'a> Preamble<'a> {
    pub fn new(wanted: &'a Columns<Column>) -> Self {
        Self { wanted, titles: Vec::new(), header: None, blanks: 0 }
    }

    fn needs_header(&self) -> bool {
        self.wanted.matrix.is_some() || matches!(self.wanted.sequence, Column::Name(_))
    }

    pub fn is_empty(&self) -> bool {
        self.titles.is_empty() && self.header.is_none()
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// Keeps `row`, unless it is the first one below the header.
    pub fn keeps(&mut self, row: &str) -> Result<bool, BadFile> {
        if !self.needs_header() {
            return Ok(false);
        }
        if self.header.is_some() && row.is_empty() {
            self.blanks += 1;
            return Ok(true);
        }
        match (self.as_header(row), &self.header) {
            (Some(found), Some(held)) if self.is_title(held, &found) => {
                self.titles.push(held.text().to_owned());
                let blanks = std::mem::take(&mut self.blanks).min(MOST_TITLES);
                self.titles.resize(self.titles.len() + blanks, String::new());
                self.header = Some(found);
            }
            (_, Some(_)) => return Ok(false),
            (None, None) => self.titles.push(row.to_owned()),
            (found, None) => self.header = found,
        }
        let bytes: usize = self.titles.iter().map(String::len).sum();
        if self.titles.len() > MOST_TITLES || bytes > MOST_TITLE_BYTES {
            return Err(self.no_header());
        }
        Ok(true)
    }

    fn as_header(&self, row: &str) -> Option<Cells> {
        let is_header = |cells: &Cells| match self.wanted.matrix {
            Some(_) => cells.iter().skip(1).any(|heading| !heading.trim().is_empty()),
            None => self.wanted.sequence.position(cells.iter()).is_some(),
        };
        // A header of one cell matches with any delimiter; then it is a comma.
        splittings(row).filter(is_header).max_by_key(Cells::len)
    }

    /// Whether `held` only looked like the header, now that `below` does too.
    fn is_title(&self, held: &Cells, below: &Cells) -> bool {
        let is_prose = held.delimiter != markdown::PIPE && below.delimiter == markdown::PIPE;
        is_prose || self.wanted.matrix.is_none() && held.filled() == 1 && below.filled() > 1
    }

    /// Passes on the titles. `None` if there has been nothing but blank lines.
    pub fn finish(&mut self, batch: &mut Batch) -> Result<Option<Start>, BadFile> {
        if self.needs_header() && self.header.is_none() {
            let is_blank = self.titles.iter().all(|title| title.trim().is_empty());
            return if is_blank { Ok(None) } else { Err(self.no_header()) };
        }
        let header = self.header.take();
        let columns = find_columns(self.wanted, header.as_ref().unwrap_or(&Cells::default()))?;
        self.titles.drain(..).for_each(|title| batch.push_title(&title));
        Ok(Some(Start { header, columns, blanks: self.blanks }))
    }

    /// The error for a name that no row has. It lists the row that is most like a header.
    fn no_header(&self) -> BadFile {
        if self.wanted.matrix.is_some() {
            return BadFile(
                "no row has several cells; a matrix is a CSV, TSV or Markdown table with names \
                 in its first row and its first column"
                    .to_owned(),
            );
        }
        let in_markdown = self.titles.iter().find(|title| markdown::is_row(title));
        let likely = self.titles.iter().take(if in_markdown.is_some() { 0 } else { 10 });
        let rows = likely.chain(in_markdown).flat_map(|title| splittings(title));
        let widest = rows.reduce(|widest, row| if row.len() > widest.len() { row } else { widest });
        missing(&self.wanted.sequence, &widest.unwrap_or_default())
    }
}

/// The ways in which a header could be split.
fn splittings(row: &str) -> impl Iterator<Item = Cells> {
    let delimiters: &[u8] = if markdown::is_row(row) { &[markdown::PIPE] } else { &DELIMITERS };
    delimiters.iter().map(|&delimiter| Cells::of(row, delimiter))
}

pub fn find_columns(wanted: &Columns<Column>, header: &Cells) -> Result<Columns<usize>, BadFile> {
    wanted.try_map(|column| column.position(header.iter()).ok_or_else(|| missing(column, header)))
}

fn missing(column: &Column, header: &Cells) -> BadFile {
    let names: Vec<String> =
        header.iter().take(50).map(|name| name.trim().chars().take(40).collect()).collect();
    BadFile(match header.is_empty() {
        true => format!("no column {column}: a table that is read by number has no header"),
        false if header.len() == 1 && header.text().contains(" | ") => {
            format!("no column {column}: a Markdown table needs a | at both ends of its header")
        }
        false => format!("no column {column}; the columns are: {}", names.join(", ")),
    })
}

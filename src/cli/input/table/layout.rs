//! Finding a table's header and delimiter, and making a record of each row.

use csv::StringRecord;

use super::cells::{DELIMITERS, Splitter};
use super::delimiter;
use super::row::{Header, Row};
use super::rows::RawRow;
use crate::cli::input::{BadFile, Column, Columns, Consumer, Record};
use crate::model::{Error, Span};

/// The header must come within this many rows and bytes, which are held back until it does.
const MOST_TITLES: usize = 1000;
const MOST_TITLE_BYTES: usize = 1 << 20;

/// Each cell costs many times the byte that makes it.
const MOST_DELIMITERS: usize = 5_000_000;

/// What is known of the table so far.
pub struct Layout<'a> {
    wanted: &'a Columns<Column>,
    splitter: Splitter,
    cells: StringRecord,
    titles: Vec<String>,
    header: Option<Header>,
    columns: Option<Columns<usize>>,
    /// The delimiter of the rows. The header is held back until the first row has shown it.
    delimiter: Option<u8>,
    /// Blank lines between the header and the first row.
    held_blanks: u64,
    widest: usize,
}

impl<'a> Layout<'a> {
    pub fn new(wanted: &'a Columns<Column>) -> Self {
        Self {
            wanted,
            splitter: Splitter::new(),
            cells: StringRecord::new(),
            titles: Vec::new(),
            header: None,
            columns: None,
            delimiter: None,
            held_blanks: 0,
            widest: 0,
        }
    }

    /// Those of the rows and of the header, once a row has shown them.
    pub fn known_delimiters(&self) -> Option<[u8; 2]> {
        let rows = self.delimiter?;
        Some([rows, self.header.as_ref().map_or(rows, |header| header.delimiter)])
    }

    /// Fails if the table has ended without the column ever being there.
    pub fn finish(&mut self, consumer: &mut impl Consumer) -> anyhow::Result<()> {
        self.release_header(consumer)?;
        match self.columns {
            None if self.titles.iter().all(|title| title.trim().is_empty()) => Ok(()),
            None => Err(self.no_header().into()),
            Some(columns) if (1..=columns.sequence).contains(&self.widest) => Err(BadFile(
                format!("no column {}; the widest row has {}", self.wanted.sequence, self.widest),
            )
            .into()),
            Some(_) => Ok(()),
        }
    }

    pub fn take(&mut self, raw: &RawRow<'_>, consumer: &mut impl Consumer) -> anyhow::Result<()> {
        let [tab, semicolon, comma] = DELIMITERS;
        if memchr::memchr3_iter(tab, semicolon, comma, raw.text.as_bytes())
            .nth(MOST_DELIMITERS)
            .is_some()
        {
            self.release_header(consumer)?;
            let error = Error::limit(format!(
                "the row is over the limit of {MOST_DELIMITERS} commas, semicolons and tabs"
            ));
            return consumer.record(Record {
                line: raw.line,
                text: "",
                row: None,
                error: Some(error),
            });
        }
        let columns = match (self.columns, &self.wanted.sequence) {
            (Some(columns), _) => columns,
            (None, Column::Name(_)) => return self.look_for_header(raw.text, consumer),
            (None, Column::Index(_)) => {
                *self.columns.insert(self.find_columns(&StringRecord::new())?)
            }
        };
        if self.delimiter.is_none() {
            if self.header.is_some() && raw.text.is_empty() {
                self.held_blanks += 1;
                return Ok(());
            }
            self.delimiter = delimiter::detect(
                raw.text,
                self.header.as_ref(),
                columns.sequence,
                &mut self.splitter,
            );
            self.write_header(consumer)?;
        }
        let delimiter = self.delimiter.unwrap_or(b',');
        let split_by = delimiter::split(
            raw,
            delimiter,
            self.header.as_ref(),
            columns.sequence,
            &mut self.splitter,
            &mut self.cells,
        );
        self.widest = self.widest.max(self.cells.len());
        let width = self.header.as_ref().map(|header| header.cells.len());
        let row = Row { text: raw.text, cells: &self.cells, split_by, delimiter, width, columns };
        let error = doubt(raw, &row);
        let text = if error.is_some() { raw.text } else { row.cell(columns.sequence) };
        consumer.record(Record { line: raw.line, text, row: Some(&row), error })
    }

    fn look_for_header(&mut self, text: &str, consumer: &mut impl Consumer) -> anyhow::Result<()> {
        // A header of one cell matches with any delimiter; then it is a comma.
        let matches = DELIMITERS.map(|delimiter| {
            let width = self.splitter.split(text, delimiter, &mut self.cells);
            self.wanted.sequence.position(&self.cells).map(|_| (width, delimiter))
        });
        let Some((_, delimiter)) = matches.into_iter().flatten().max_by_key(|&(width, _)| width)
        else {
            self.titles.push(text.to_owned());
            let too_many = self.titles.len() > MOST_TITLES
                || self.titles.iter().map(String::len).sum::<usize>() > MOST_TITLE_BYTES;
            return if too_many { Err(self.no_header().into()) } else { Ok(()) };
        };
        let mut cells = StringRecord::new();
        self.splitter.split(text, delimiter, &mut cells);
        self.columns = Some(self.find_columns(&cells)?);
        self.header = Some(Header { text: text.to_owned(), cells, delimiter });
        self.titles.drain(..).try_for_each(|title| consumer.title(&title))
    }

    fn find_columns(&self, header: &StringRecord) -> Result<Columns<usize>, BadFile> {
        let find = |column: &Column| column.position(header).ok_or_else(|| missing(column, header));
        Ok(Columns {
            sequence: find(&self.wanted.sequence)?,
            puzzle: self.wanted.puzzle.as_ref().map(find).transpose()?,
            scramble: self.wanted.scramble.as_ref().map(find).transpose()?,
        })
    }

    /// The error for a name that no row has. It lists the row that is most like a header.
    fn no_header(&mut self) -> BadFile {
        let mut widest = StringRecord::new();
        for (title, delimiter) in self
            .titles
            .iter()
            .take(10)
            .flat_map(|title| DELIMITERS.map(|delimiter| (title, delimiter)))
        {
            if self.splitter.split(title, delimiter, &mut self.cells) > widest.len() {
                widest = self.cells.clone();
            }
        }
        missing(&self.wanted.sequence, &widest)
    }

    /// Writes a header that is still held back, when no row is coming to show the delimiter.
    pub fn release_header(&mut self, consumer: &mut impl Consumer) -> anyhow::Result<()> {
        if self.delimiter.is_some() {
            return Ok(());
        }
        self.delimiter = self.header.as_ref().map(|header| header.delimiter);
        self.write_header(consumer)
    }

    fn write_header(&mut self, consumer: &mut impl Consumer) -> anyhow::Result<()> {
        let (Some(header), Some(delimiter), Some(columns)) =
            (&self.header, self.delimiter, self.columns)
        else {
            return Ok(());
        };
        self.widest = header.cells.len();
        consumer.header(&Row {
            text: &header.text,
            cells: &header.cells,
            split_by: header.delimiter,
            delimiter,
            width: None,
            columns,
        })?;
        (0..self.held_blanks).try_for_each(|_| consumer.title(""))
    }
}

/// What makes a row's cells doubtful.
fn doubt(raw: &RawRow<'_>, row: &Row<'_>) -> Option<Error> {
    if let Some(quote) = raw.unclosed_quote {
        let error = Error::syntax("this quote is never closed")
            .with_hint("close it, or double it and put the whole cell in quotes");
        return Some(error.at(Span::new(quote, quote + 1)));
    }
    // `x,R U R', D` would otherwise be read as `R U R'`.
    let width = row.width.filter(|_| row.split_by == b',')?;
    row.cells.iter().skip(width).any(|extra| !extra.trim().is_empty()).then(|| {
        let at = row.before_cell(width).len();
        Error::ambiguous(format!(
            "this row has {} cells, but the header has {width}",
            row.cells.len()
        ))
        .with_hint("put a cell that holds a comma in double quotes")
        .at(Span::new(at, at))
    })
}

fn missing(column: &Column, header: &StringRecord) -> BadFile {
    let names: Vec<String> =
        header.iter().take(50).map(|name| name.trim().chars().take(40).collect()).collect();
    BadFile(match header.is_empty() {
        true => format!("no column {column}: a table that is read by number has no header"),
        false => format!("no column {column}; the columns are: {}", names.join(", ")),
    })
}

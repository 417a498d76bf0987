//! The top of a table: its titles, and the search for its header.

use super::cells::{Cells, DELIMITERS};
use super::markdown::{self, Fence, PIPE};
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
    fence: Fence,
    front_matter: FrontMatter,
    /// Whether a Markdown table was passed over in a code block.
    has_fenced_table: bool,
    /// Without a header, whether lines have been passed over at the top.
    has_settings: bool,
}

/// The settings between two lines of `---` at the top of a Markdown page.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FrontMatter {
    MayBegin,
    Open,
    Past,
}

impl FrontMatter {
    /// Takes the next line, and says whether it belongs to the front matter.
    fn holds(&mut self, line: &str) -> bool {
        let is_key = |key: &str| key.chars().all(|it| it.is_alphanumeric() || "_- ".contains(it));
        let is_setting = line.is_empty()
            || line.starts_with([' ', '-', '#'])
            || line.split_once(':').is_some_and(|(key, _)| is_key(key));
        let (next, holds) = match (*self, line.trim_end() == "---") {
            (Self::MayBegin, true) => (Self::Open, true),
            (Self::Open, true) => (Self::Past, true),
            (Self::Open, false) if is_setting => (Self::Open, true),
            _ => (Self::Past, false),
        };
        *self = next;
        holds
    }
}

/// What the rows of a table start from.
pub struct Start {
    pub header: Option<Cells>,
    pub columns: Columns<usize>,
    pub blanks: usize,
}

impl<'a> Preamble<'a> {
    pub fn new(wanted: &'a Columns<Column>) -> Self {
        Self {
            wanted,
            titles: Vec::new(),
            header: None,
            blanks: 0,
            fence: Fence::default(),
            front_matter: FrontMatter::MayBegin,
            has_fenced_table: false,
            has_settings: false,
        }
    }

    pub fn needs_header(&self) -> bool {
        self.wanted.matrix.is_some() || matches!(self.wanted.sequence, Column::Name(_))
    }

    pub fn is_empty(&self) -> bool {
        self.titles.is_empty() && self.header.is_none()
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// Whether the name of the sequences' column stands in the header more than once.
    pub fn has_column_twice(&self) -> bool {
        let (Column::Name(_), Some(header)) = (&self.wanted.sequence, &self.header) else {
            return false;
        };
        let position = |skipped| self.wanted.sequence.position(header.iter().skip(skipped));
        position(0).and_then(|first| position(first + 1)).is_some()
    }

    /// Keeps `row`, unless it is the first one below the header.
    pub fn keeps(&mut self, row: &str, batch: &mut Batch) -> Result<bool, BadFile> {
        let is_front_matter = self.front_matter.holds(row);
        if !self.needs_header() {
            // Anki writes its settings so, but `#1,R U` is a numbered row.
            let is_setting = matches!(row.as_bytes(), [b'#', rest @ ..] if !rest.first().is_some_and(u8::is_ascii_digit));
            let is_title = is_front_matter || is_setting || self.has_settings && row.is_empty();
            if is_title {
                batch.push_title(row);
            }
            self.has_settings = is_title;
            return Ok(is_title);
        }
        let is_code = self.fence.holds(row);
        if !is_code && let Some(header) = self.header_above(row) {
            self.header = Some(header);
            return Ok(false);
        }
        let found = self.as_header(row).filter(|_| !is_front_matter);
        let is_fenced = |found: &Cells| is_code && found.delimiter == PIPE;
        self.has_fenced_table |= found.as_ref().is_some_and(is_fenced);
        if self.header.is_some() && row.is_empty() {
            self.blanks += 1;
            return Ok(true);
        }
        match (found.filter(|found| !is_fenced(found)), &self.header) {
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

    /// Takes back the last row, if this `rule` shows it to be a header without outer pipes.
    fn header_above(&mut self, rule: &str) -> Option<Cells> {
        let above = match &self.header {
            Some(held) if held.delimiter == PIPE || self.blanks > 0 => return None,
            Some(held) => held.text(),
            None => self.titles.last()?,
        };
        let header = markdown::is_rule_under(above, rule).then(|| Cells::of(above, PIPE));
        let header = header.filter(|header| self.is_header(header))?;
        if self.header.is_none() {
            self.titles.pop();
        }
        Some(header)
    }

    fn is_header(&self, cells: &Cells) -> bool {
        match self.wanted.matrix {
            Some(_) => cells.iter().skip(1).any(|heading| !heading.trim().is_empty()),
            None => self.wanted.sequence.position(cells.iter()).is_some(),
        }
    }

    fn as_header(&self, row: &str) -> Option<Cells> {
        // A header of one cell matches with any delimiter; then it is a comma.
        splittings(row).filter(|cells| self.is_header(cells)).max_by_key(Cells::len)
    }

    /// Whether `held` only looked like the header, now that `below` does too.
    fn is_title(&self, held: &Cells, below: &Cells) -> bool {
        let is_prose = held.delimiter != PIPE && below.delimiter == PIPE;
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
        if self.has_fenced_table {
            return BadFile(
                "the table is in a fenced code block, which is text; remove the fence".into(),
            );
        }
        if self.wanted.matrix.is_some() {
            return BadFile(
                "no row has several cells; a matrix is a CSV, TSV or Markdown table with names \
                 in its first row and its first column"
                    .to_owned(),
            );
        }
        if let Some(pair) =
            self.titles.windows(2).find(|pair| markdown::is_rule_under(&pair[0], &pair[1]))
        {
            return missing(&self.wanted.sequence, &Cells::of(&pair[0], PIPE));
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
    let delimiters: &[u8] = if markdown::is_row(row) { &[PIPE] } else { &DELIMITERS };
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
            format!(
                "no column {column}: a Markdown table needs a ---|--- row below its header, or a | at both ends"
            )
        }
        false => format!("no column {column}; the columns are: {}", names.join(", ")),
    })
}

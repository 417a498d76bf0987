//! What surrounds each result: the line, the JSON object or the table row.
//!
//! A row of a matrix has a record for each cell. A record has one sequence, or in multi-blind
//! several, whose results are joined.

use std::mem;

use super::job::Job;
use super::object::{ObjectWriter, write_as_it_came};
use super::settings::{Layout, Settings};
use crate::cli::input::{Cut, Origin, Per, Record, Row};
use crate::cli::output::{Keys, Output, Status, write_row};
use crate::model::{Error, Place, Span};

/// The results of one row or attempt are held until it ends.
const MOST_GATHERED: usize = 64 << 20;

/// What a command found for one sequence.
pub trait Answer {
    fn status(&self) -> Status {
        Status::Yes
    }

    /// The text result: one line or several, without the last line break.
    fn write_text(&self, job: &Job<'_>, out: &mut Output);

    /// The JSON keys. Those that the plan names as columns are also a table's new cells.
    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>);
}

/// The input itself.
pub struct AsTyped;

impl Answer for AsTyped {
    fn write_text(&self, job: &Job<'_>, out: &mut Output) {
        match job.record.object() {
            Some(object) => write_as_it_came(object, job.text(), out),
            None => out.push_on_one_line(job.text(), false),
        }
    }

    fn write_keys(&self, _: &Job<'_>, _: &mut Keys<'_>) {}
}

/// Where a command puts its answer for one job, and its notes.
pub struct Reply<'a> {
    pub(super) job: &'a Job<'a>,
    pub(super) frame: &'a mut Frame,
    pub out: &'a mut Output,
    pub(super) status: Status,
}

impl Reply<'_> {
    /// It cannot fail, but is the last thing that a command does.
    #[inline(always)]
    pub fn give(&mut self, answer: &impl Answer) -> Result<(), Error> {
        self.status = answer.status();
        // The usual result is a line by itself, and nothing has to be gathered for it.
        if self.frame.is_bare && self.job.part.is_none() {
            self.frame.is_ended = true;
            answer.write_text(self.job, self.out);
            self.out.end_line();
        } else {
            self.frame.add(self.job, None, Some(answer), self.out);
        }
        Ok(())
    }

    /// What the output would get for the input itself, to be written later or never.
    pub fn as_typed(&mut self) -> Vec<u8> {
        let mut draft = self.out.draft();
        self.frame.add(self.job, None, Some(&AsTyped), &mut draft);
        self.frame.end(self.job.record, &mut draft);
        mem::take(draft.raw())
    }

    /// Gives a note that points at `span`, unless this run has had one on `topic`.
    pub fn note(&mut self, topic: &'static str, span: Span, words: &str) {
        self.out.note(topic, self.job.record, span, words);
    }

    /// Fewest Moves solvers put moves on the inverse scramble in parentheses.
    pub fn note_parentheses(&mut self) {
        if let Some(parenthesis) = self.job.reading.parenthesis() {
            let words =
                "parentheses are read as a group; for moves on the inverse scramble, pass --niss";
            self.note("group, not inverse", parenthesis, words);
        }
    }

    /// The name of the file that is being read, unless that is standard input.
    pub fn file(&self) -> Option<&str> {
        self.frame.object.file.as_deref()
    }

    /// If the result is JSON, the keys that it has beside those of the answer.
    pub fn object(&mut self) -> Option<&mut ObjectWriter> {
        (self.frame.kind == Kind::Json).then_some(&mut self.frame.object)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text(Blanks),
    Json,
    Table,
    Matrix,
}

/// What is written for a record of nothing but spaces and comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blanks {
    Dropped,
    Emptied,
    AsTyped,
}

pub struct Frame {
    layout: Layout,
    pub kind: Kind,
    /// For other input than JSON, and for that.
    kinds: [Kind; 2],
    echo: bool,
    columns: Vec<&'static str>,
    pub object: ObjectWriter,
    /// The results of the current row.
    cells: Vec<Vec<u8>>,
    /// A text result that cannot go straight to the output.
    draft: Output,
    /// How many results the current record has.
    results: usize,
    /// Whether the current record has a sequence, be its answer shown or not.
    pub has_sequence: bool,
    /// Whether a text result is a whole line, with nothing around it.
    is_bare: bool,
    /// Whether the current record has been written whole.
    is_ended: bool,
}

impl Frame {
    pub fn new(settings: &Settings, layout: Layout, out: &Output) -> Self {
        let blanks = |is_line| match is_line {
            _ if settings.plan.keeps_comments && !settings.echo => Kind::Text(Blanks::AsTyped),
            true => Kind::Text(Blanks::Emptied),
            false => Kind::Text(Blanks::Dropped),
        };
        let kind = match &settings.cut {
            _ if settings.is_json => Kind::Json,
            Cut::Table(columns) if columns.matrix.is_some() => Kind::Matrix,
            Cut::Table(_) => Kind::Table,
            Cut::Text(per) => blanks(*per == Per::Line),
        };
        let for_records =
            if settings.is_json && layout != Layout::Choice { kind } else { blanks(true) };
        let columns = if kind == Kind::Table { settings.plan.columns.clone() } else { Vec::new() };
        let mut draft = out.draft();
        draft.is_coloured &= kind != Kind::Matrix;
        let mut frame = Self {
            layout,
            kind,
            kinds: [kind, for_records],
            echo: settings.echo && !settings.is_json,
            object: ObjectWriter::new(),
            cells: vec![Vec::new(); columns.len()],
            columns,
            draft,
            results: 0,
            has_sequence: false,
            is_bare: false,
            is_ended: false,
        };
        frame.begin(false);
        frame
    }

    /// Comes before records of another sort than the last.
    pub fn begin(&mut self, is_json: bool) {
        self.kind = self.kinds[usize::from(is_json)];
        self.is_bare = matches!(self.kind, Kind::Text(_))
            && !self.echo
            && !matches!(self.layout, Layout::Block | Layout::Total);
    }

    /// Whether each result is an object.
    #[inline]
    pub fn writes_objects(&self) -> bool {
        self.kind == Kind::Json && self.layout != Layout::Total
    }

    fn writes_table(&self) -> bool {
        matches!(self.kinds[0], Kind::Table | Kind::Matrix) && self.layout != Layout::Total
    }

    pub fn title(&self, text: &str, out: &mut Output) {
        if self.writes_table() {
            writeln!(out, "{text}");
        }
    }

    pub fn header(&self, row: &Row, out: &mut Output) {
        if self.writes_table() {
            write_row(row, &self.columns, out);
        }
    }

    /// The error for a further result, if too much is held already.
    pub fn check_gathered(&mut self) -> Option<Error> {
        let gathered = self.cells.iter().map(Vec::len).sum::<usize>() + self.draft.raw().len();
        (gathered > MOST_GATHERED).then(|| {
            let limit = MOST_GATHERED >> 20;
            Error::limit(format!("the results of this line are over the limit of {limit} MiB"))
        })
    }

    /// Takes one sequence's result: an answer, an error, or, from `check`, both.
    #[inline(never)]
    pub fn add(
        &mut self,
        job: &Job<'_>,
        error: Option<(&Error, Place)>,
        answer: Option<&dyn Answer>,
        out: &mut Output,
    ) {
        if self.layout == Layout::Total || self.layout == Layout::Choice && answer.is_none() {
            return;
        }
        let joint = (self.results > 0).then_some(b'|');
        self.results += 1;
        let write_keys =
            |keys: &mut Keys<'_>| answer.inspect(|it| it.write_keys(job, keys)).is_some();
        match self.kind {
            Kind::Json => self.object.write(job, error, &write_keys, out),
            Kind::Table => {
                self.cells.iter_mut().for_each(|cell| cell.extend(joint));
                write_keys(&mut Keys::Cells { columns: &self.columns, cells: &mut self.cells });
            }
            Kind::Text(_) if self.layout == Layout::Block => {
                out.begin_result(answer.is_some());
                if self.echo {
                    out.push_on_one_line(job.text(), true);
                    out.raw().push(if answer.is_some() { b'\n' } else { b'\t' });
                }
                answer.inspect(|answer| answer.write_text(job, out));
                out.end_line();
            }
            Kind::Text(_) | Kind::Matrix => {
                self.draft.raw().extend(joint);
                answer.inspect(|answer| answer.write_text(job, &mut self.draft));
            }
        }
    }

    /// Follows the last sequence of each record, and writes what has been gathered.
    #[inline(always)]
    pub fn end(&mut self, record: &Record<'_>, out: &mut Output) {
        if !mem::take(&mut self.is_ended) {
            self.write_gathered(record, out);
        }
        self.has_sequence = false;
    }

    #[inline(never)]
    fn write_gathered(&mut self, record: &Record<'_>, out: &mut Output) {
        let has_results = mem::take(&mut self.results) > 0;
        match (self.kind, self.layout) {
            (Kind::Json, _) | (_, Layout::Total) | (Kind::Text(_), Layout::Block) => {}
            (Kind::Text(_), _) if has_results => self.end_line(record, out),
            (Kind::Text(blanks), Layout::Line) if !self.has_sequence => match blanks {
                Blanks::Dropped => {}
                Blanks::Emptied => out.end_line(),
                Blanks::AsTyped => writeln!(out, "{}", record.text),
            },
            (Kind::Text(_), _) => {}
            (Kind::Table, layout) => {
                let is_selection = matches!(layout, Layout::Selection | Layout::Choice);
                if has_results || !self.has_sequence && !is_selection {
                    self.write_row(record, out);
                }
            }
            (Kind::Matrix, _) => self.end_cell(record, out),
        }
        out.print_if_full();
    }

    fn end_line(&mut self, record: &Record<'_>, out: &mut Output) {
        if !self.echo {
            out.raw().append(self.draft.raw());
            return out.end_line();
        }
        for line in self.draft.raw().split(|&byte| byte == b'\n') {
            out.push_on_one_line(record.text, true);
            out.raw().push(b'\t');
            out.raw().extend_from_slice(line);
            out.end_line();
        }
        self.draft.raw().clear();
    }

    fn end_cell(&mut self, record: &Record<'_>, out: &mut Output) {
        let Some(row) = record.row() else { return out.end_line() };
        self.cells.resize(row.width - row.columns.sequence, Vec::new());
        if let Origin::Cell(_, index) = record.origin {
            let text =
                self.draft.raw().drain(..).map(|byte| if byte == b'\t' { b' ' } else { byte });
            self.cells[index - row.columns.sequence].extend(text);
            if index + 1 < row.width {
                return;
            }
        }
        self.draft.raw().clear();
        self.write_row(record, out);
    }

    fn write_row(&mut self, record: &Record<'_>, out: &mut Output) {
        match record.row().filter(|row| !row.cells.text().is_empty()) {
            Some(row) => write_row(row, &self.cells, out),
            None => out.end_line(),
        }
        for cell in &mut self.cells {
            cell.clear();
            cell.shrink_to(1 << 16);
        }
    }
}

//! The keys that all commands share in JSON. With them the next command, given no options, reads a
//! result as it was meant.

use serde::Serialize;

use super::job::Job;
use super::settings::{Content, Gives};
use super::texts::Readers;
use crate::cli::input::Object;
use crate::cli::output::{Keys, Output};
use crate::model::{Error, Place, Puzzle};
use crate::notation::{Notation, Options, Writer, has_label};

pub struct ObjectWriter {
    /// The name of the file being read, unless it is standard input.
    pub file: Option<String>,
    /// The last puzzle, and its name.
    puzzle: (Option<Puzzle>, String),
    /// The input's moves, if `input` would not read back the same.
    sequence: String,
    /// The moves before the result's sequence, if there are any.
    pub scramble: String,
    written: Notation,
    /// They read as the next command will.
    next: Option<Box<Readers>>,
}

#[derive(Serialize)]
struct ErrorKey<'a> {
    kind: String,
    message: &'a str,
    line: u64,
    column: u64,
}

impl ObjectWriter {
    pub fn new() -> Self {
        Self {
            file: None,
            puzzle: (None, String::new()),
            sequence: String::new(),
            scramble: String::new(),
            written: Notation::Sign,
            next: None,
        }
    }

    /// Works out what the next command will need beside the answer.
    pub fn prepare(&mut self, job: &Job<'_>) -> Result<(), Error> {
        let (plan, position) = (&job.intake.settings.plan, job.position());
        self.sequence.clear();
        self.scramble.clear();
        self.written = match plan.gives {
            Gives::Facts => job.scramble().map_or(job.reading, |(_, reading)| reading).notation,
            _ => plan.to.unwrap_or(job.notation()),
        };
        let writer = Writer::Common(self.written);
        match plan.gives {
            Gives::Facts if !self.reads_back(job) => {
                self.sequence = writer.attempt(&job.reading.attempt().reduced(), false)?;
            }
            Gives::Facts if job.scramble().is_none() => return Ok(()),
            Gives::NextMoves if plan.content != Content::States => {
                self.scramble = writer.text(&position.moves().reduced())?;
                return Ok(());
            }
            Gives::NextMoves | Gives::OtherMoves => return Ok(()),
            Gives::Facts | Gives::SameMoves => {}
        }
        // With a target notation, the command converts it.
        if plan.to.is_none() {
            self.scramble_as_given(job, self.written)?;
        }
        Ok(())
    }

    /// Makes the scramble the job's own, if it has one.
    pub fn scramble_as_given(&mut self, job: &Job<'_>, notation: Notation) -> Result<(), Error> {
        self.scramble.clear();
        let as_typed = job.scramble().filter(|(_, reading)| {
            reading.notation == notation
                && reading.link.is_none()
                && reading.label.is_none()
                && job.intake.settings.options.definitions.is_empty()
        });
        match (as_typed, job.passed_on_set_up()) {
            (Some((record, _)), _) => self.scramble.push_str(record.text.trim()),
            (None, Some(set_up)) => {
                self.scramble = Writer::Common(notation).text(&set_up.reduced())?
            }
            (None, None) => {}
        }
        Ok(())
    }

    /// Whether the next command would find the same moves in `input`.
    fn reads_back(&mut self, job: &Job<'_>) -> bool {
        let Options { niss, labels, definitions, .. } = &job.intake.readers.current.options;
        let is_judged = job.intake.settings.plan.content == Content::FewestMoves;
        let may_have_name =
            (*labels || !job.intake.label.is_empty()) && job.text().contains([':', '：']);
        if !(*niss || may_have_name || is_judged || !definitions.is_empty()) {
            return true;
        }
        let next =
            self.next.get_or_insert_with(|| Box::new(Readers::new(Options::new(Notation::Sign))));
        let reader = next.choose(Some(job.reading.notation));
        reader.options.labels = job.label().is_some_and(|label| has_label(job.text(), label));
        reader.read(job.text(), Some(job.puzzle())).is_ok()
            && reader.reading.normal_and_premoves() == job.reading.normal_and_premoves()
            && reader.reading.set_up() == job.reading.set_up()
    }

    /// `answer` adds the command's own keys, and says whether it had any.
    pub fn write(
        &mut self,
        job: &Job<'_>,
        error: Option<(&Error, Place)>,
        answer: &dyn Fn(&mut Keys<'_>) -> bool,
        out: &mut Output,
    ) {
        out.raw().extend_from_slice(b"{\"line\":");
        out.push_number(job.record.line);
        let mut keys = Keys::Json(out);
        job.part.into_iter().for_each(|part| keys.put("part", part));
        self.file.iter().for_each(|file| keys.put("file", file));
        // Most texts need no escape, which is quicker to see than to write.
        match job
            .text()
            .bytes()
            .fold(true, |is_plain, byte| is_plain & matches!(byte, b' ' | b'!' | b'#'..=b'~'))
        {
            true => keys.put_ascii("input", job.text().as_bytes()),
            false => keys.put("input", job.text()),
        }
        job.label().into_iter().for_each(|label| keys.put("label", label));
        if let Some(row) = job.record.row() {
            keys.put("row", row.cells.iter().collect::<Vec<_>>());
        } else if let Some(object) = job.record.object().filter(|it| it.members().next().is_some())
        {
            keys.put_json("row", |out| match object.get("row") {
                Some(row) => push_typed(row, out),
                None => write_record(object, None, &["solutions"], out),
            });
        }
        if self.puzzle.0 != Some(job.puzzle()) {
            self.puzzle = (Some(job.puzzle()), job.puzzle().to_string());
        }
        keys.put_ascii("puzzle", self.puzzle.1.as_bytes());
        keys.put_ascii("notation", job.reading.notation.name().as_bytes());
        if let Some((error, Place { line, column })) = error {
            let kind = error.kind().to_string();
            keys.put("error", ErrorKey { kind, message: error.message(), line, column });
        }
        if answer(&mut keys) && error.is_none() {
            self.write_start(job, &mut keys);
        }
        out.raw().push(b'}');
        out.end_line();
    }

    fn write_start(&self, job: &Job<'_>, keys: &mut Keys<'_>) {
        let gives = job.intake.settings.plan.gives;
        let texts = [("sequence", &self.sequence), ("scramble", &self.scramble)];
        texts
            .iter()
            .filter(|(_, text)| !text.is_empty())
            .for_each(|(key, text)| keys.put(key, text));
        if gives != Gives::Facts || texts.iter().any(|(_, text)| !text.is_empty()) {
            keys.put_ascii("written", self.written.name().as_bytes());
        }
        if let Some(from) = job.intake.from.as_ref().filter(|_| gives != Gives::OtherMoves) {
            from.with_bytes(|bytes| keys.put_ascii("from", bytes));
        }
        if job.intake.is_undone && gives != Gives::NextMoves {
            keys.put("inverse", true);
        }
    }

    /// For an answer to a text that could not be read.
    pub fn forget(&mut self) {
        self.sequence.clear();
        self.scramble.clear();
    }
}

/// Writes a record as it came. One that stands for its solutions comes with this one alone.
pub fn write_as_it_came(object: &Object, text: &str, out: &mut Output) {
    match object.stands_for_solutions {
        true => write_record(object, Some(text), &["solutions", "htm", "length", "sequence"], out),
        false => push_typed(object.typed().trim(), out),
    }
}

fn write_record(object: &Object, sequence: Option<&str>, left_out: &[&str], out: &mut Output) {
    let start = out.raw().len();
    for (_, key, value) in object.members().filter(|(name, ..)| !left_out.contains(name)) {
        [",", key, ":", value].into_iter().for_each(|piece| push_typed(piece, out));
    }
    if let Some(sequence) = sequence {
        out.push(&format!(",\"sequence\":{}", serde_json::Value::from(sequence)));
    }
    match out.raw().get_mut(start) {
        Some(comma) => *comma = b'{',
        None => out.push("{"),
    }
    out.push("}");
}

/// A record that was an argument may have line breaks between its values.
fn push_typed(json: &str, out: &mut Output) {
    match memchr::memchr2(b'\n', b'\r', json.as_bytes()) {
        Some(_) => out.push_name(json),
        None => out.push(json),
    }
}

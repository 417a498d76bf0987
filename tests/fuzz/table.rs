//! Reads any bytes as a table or a matrix, delimited or in Markdown, as JSON or cut in any other way,
//! in reads of any size.
#![no_main]

#[path = "../../src/cli/input/mod.rs"]
mod input;
#[path = "../../src/notation/grammar/key.rs"]
mod key;
#[path = "../../src/model/mod.rs"]
mod model;
#[path = "../../src/simd/mod.rs"]
mod simd;
#[path = "../../src/notation/grammar/text.rs"]
mod text;

mod cli {
    pub(crate) use crate::input;
}

mod notation {
    pub(crate) use cubenote::Notation;
    pub(crate) use crate::text::Text;
}

use std::io::{Cursor, Read};

use input::{Batch, Column, Columns, Cut, Entry, Input, Json, Matrix, Object, Origin, Per, Record, Row, WantedKeys};
use model::Error;

/// Says what an entry is, and where its texts stand.
fn described(entry: &Entry, batch: &Batch) -> String {
    let text = |record: Record<'_>, error: Option<&Error>| {
        let fault = error.and_then(Error::span).unwrap_or_default();
        let places = [fault.start(), fault.end(), record.text.len()].map(|at| record.place(at));
        let mut label = String::new();
        record.write_label(&mut label);
        format!("{places:?} {label:?} {:?}", record.text)
    };
    let on = |line| Record { line, ..Record::whole("", "") };
    match *entry {
        Entry::Text(line, span) => format!("{line} {}", batch.text(span).as_str()),
        Entry::Json(line, span) | Entry::Solve(line, span) => {
            let (mut object, keys) = (Object::default(), vec!["a".to_owned()]);
            let keys = WantedKeys { text: keys, reads_solutions: true, puzzle: None, label: None, scramble: None };
            match object.read(&batch.text(span), &keys) {
                Ok(()) => object.texts.iter().map(|it| text(on(line).of(Origin::Value(&object, it)), None)).collect(),
                Err(error) => text(on(line).of(Origin::Object(&object)), Some(&error)),
            }
        }
        Entry::Row(line, row, ref error) => {
            let row = batch.row(row);
            assert_cells_are_the_row(row);
            match error {
                Some(error) => text(on(line).of(Origin::Row(row)), Some(error)),
                None => (0..row.width).map(|at| text(on(line).of(Origin::Cell(row, at)), None)).collect(),
            }
        }
        Entry::Header(row) => {
            assert_cells_are_the_row(batch.row(row));
            batch.row(row).cells.text().to_owned()
        }
        Entry::Title(span) => batch.text(span).as_str().to_owned(),
        Entry::Unreadable(line, _) | Entry::Note(line, _) => line.to_string(),
    }
}

/// No text is lost between the cells, and each has a place.
fn assert_cells_are_the_row(Row { cells, .. }: &Row) {
    let typed: Vec<&str> = (0..cells.len()).flat_map(|index| cells.typed(index)).collect();
    let joined = typed.join(&char::from(cells.delimiter).to_string());
    let rest = cells.text()[cells.before(0).len()..].strip_prefix(&joined).unwrap();
    assert!(matches!(rest.trim(), "" | "|"), "{rest:?} is in no cell");
    for index in 0..cells.len() {
        assert!(cells.before_content(index).starts_with(cells.before(index)));
    }
}

struct Trickle(Cursor<Vec<u8>>, u64);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(self.1).read(buffer)
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, step, bytes @ ..] = data else { return };
    let cut = match choice % 10 {
        0 => Cut::Text(Per::Paragraph),
        1 => Cut::Text(Per::Nul),
        number @ 2..=4 => Cut::Table(Columns::only(Column::Index(usize::from(number - 2)))),
        5 | 6 => Cut::Table(Columns::matrix(Matrix::Columns)),
        _ => Cut::Table(Columns {
            label: Some(Column::Index(0)),
            ..Columns::only(Column::Name("a".to_owned()))
        }),
    };
    // Chance would seldom hit on a Markdown header or a record.
    let starts: [&[u8]; 4] = [b"", b"", b"| n | a |\n|---|---|\n", b"{\"a\":\"R\"}\n"];
    let start = starts[usize::from(choice >> 6)];
    let bytes = &[start, bytes].concat();
    let read = |step| {
        let source = Box::new(Trickle(Cursor::new(bytes.clone()), step));
        let mut input = Input::new(source, &cut, Json::AsRecords).unwrap();
        let (mut batch, mut log) = (Batch::default(), Vec::new());
        loop {
            let read = input.read(&mut batch);
            // What an input is shows at its first text, so the blank lines before that may differ.
            let entries = batch.entries.iter().map(|entry| described(entry, &batch));
            log.extend(entries.filter(|_| !bytes.trim_ascii_start().starts_with(b"{") || bytes[0] == b'{'));
            match read {
                Ok(true) => {}
                ended => return (log, ended.map_err(|error| error.0)),
            }
        }
    };
    assert_eq!(
        read(u64::MAX),
        read(u64::from(step % 7) + 1),
        "how the bytes arrive must not matter"
    );
});

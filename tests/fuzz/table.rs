//! Reads any bytes as a table or a matrix, delimited or in Markdown, or cut in any other way, in reads of any size.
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
    pub(crate) use crate::text::Text;
}

use std::io::Read;

use input::{Column, Columns, Consumer, Cut, Matrix, Per, Record, Row};
use model::Error;

/// Everything that was passed on, in order.
#[derive(Default)]
struct Log(Vec<String>, u64);

impl Consumer for Log {
    fn record(&mut self, record: Record<'_>) -> anyhow::Result<()> {
        assert!(std::mem::replace(&mut self.1, record.line) < record.line, "records come in order");
        let fault = record.error.as_ref().and_then(Error::span).unwrap_or_default();
        for passage in record.passages("") {
            let places = [passage.place(fault.start()), passage.place(fault.end())];
            let mut label = String::new();
            if let Some((row, index)) = passage.cell {
                row.write_label(index, &mut label);
            }
            self.0.push(format!("{places:?} {label:?} {:?}", passage.text));
        }
        record.row.into_iter().for_each(assert_cells_are_the_row);
        Ok(())
    }

    fn title(&mut self, text: &str) -> anyhow::Result<()> {
        self.0.push(text.to_owned());
        Ok(())
    }

    fn header(&mut self, row: &Row) -> anyhow::Result<()> {
        assert_cells_are_the_row(row);
        self.title(row.cells.text())
    }

    fn idle(&mut self, _: u64) -> anyhow::Result<()> {
        Ok(())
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

struct Trickle<'a>(&'a [u8], u64);

impl Read for Trickle<'_> {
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
    // Chance would seldom hit on a Markdown header.
    let start: &[u8] = if choice & 0x80 == 0 { b"" } else { b"| n | a |\n|---|---|\n" };
    let bytes = &[start, bytes].concat();
    let read = |step| {
        let mut log = Log::default();
        let outcome = input::read(&mut Trickle(bytes, step), &cut, &mut log);
        (log.0, outcome.map_err(|error| error.to_string()))
    };
    assert_eq!(
        read(u64::MAX),
        read(u64::from(step % 7) + 1),
        "how the bytes arrive must not matter"
    );
});

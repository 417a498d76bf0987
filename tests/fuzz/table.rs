//! Reads any bytes as a table, or cut in any other way, in reads of any size.
#![no_main]

#[path = "../../src/cli/input/mod.rs"]
mod input;
#[path = "../../src/model/mod.rs"]
mod model;

mod cli {
    pub(crate) use crate::input;
}

use std::io::Read;

use input::{Column, Columns, Consumer, Per, Record, Row, Shape};
use model::Error;

/// Everything that was passed on, in order.
#[derive(Default)]
struct Log(Vec<String>, u64);

impl Consumer for Log {
    fn record(&mut self, record: Record<'_>) -> anyhow::Result<()> {
        assert!(std::mem::replace(&mut self.1, record.line) < record.line, "records come in order");
        let passage = record.passage("");
        let fault = record.flaw.as_ref().and_then(Error::span).unwrap_or_default();
        let places =
            (passage.place(fault.start()), passage.place(fault.end()), passage.sibling(2).place(0));
        self.0.push(format!("{places:?} {:?} {:?}", record.text, record.row.map(|row| row.cells)));
        Ok(())
    }

    fn title(&mut self, text: &str) -> anyhow::Result<()> {
        self.0.push(text.to_owned());
        Ok(())
    }

    fn header(&mut self, row: &Row<'_>) -> anyhow::Result<()> {
        self.title(row.text)
    }

    fn idle(&mut self, _: u64) -> anyhow::Result<()> {
        Ok(())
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
    let table = |sequence| Shape::Table(Columns { sequence, puzzle: None, scramble: None });
    let shape = match choice % 8 {
        0 => Shape::Text(Per::Paragraph),
        1 => Shape::Text(Per::Nul),
        number @ 2..=4 => table(Column::Index(usize::from(number - 2))),
        _ => table(Column::Name("a".to_owned())),
    };
    let read = |step| {
        let mut log = Log::default();
        let outcome = input::read(&mut Trickle(bytes, step), &shape, &mut log);
        (log.0, outcome.map_err(|error| error.to_string()))
    };
    assert_eq!(
        read(u64::MAX),
        read(u64::from(step % 7) + 1),
        "how the bytes arrive must not matter"
    );
});

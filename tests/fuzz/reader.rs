//! Reads any text with any options. What reads must survive being written and read again.
#![no_main]

#[path = "../../src/model/mod.rs"]
mod model;
#[path = "../../src/notation/mod.rs"]
mod notation;
#[path = "../../src/simd/mod.rs"]
mod simd;
#[path = "../../src/transform/mod.rs"]
mod transform;

use model::Puzzle;
use notation::{Notation, Options, Reader, Style};

const PUZZLES: [&str; 8] = ["", "2", "5", "pyram", "skewb", "minx", "sq1", "clock"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [flags, choice, text @ ..] = data else { return };
    let Ok(text) = std::str::from_utf8(text) else { return };
    // Long repeats are legal, and would only slow the search down.
    if text.bytes().filter(u8::is_ascii_digit).count() > 4 && text.contains([')', ']'])
        || text.matches(',').count() > 10
    {
        return;
    }
    let flag = |bit: u8| flags >> bit & 1 == 1;
    let notation = Notation::ALL[usize::from(choice / 8) % 3];
    let puzzle: Option<Puzzle> = PUZZLES[usize::from(choice % 8)].parse().ok();
    let mut reader = Reader::new(Options {
        notation,
        notation_chosen: flag(0),
        labels: flag(1),
        niss: flag(2),
        strict: flag(3),
        needs_size: flag(4),
    });
    if flag(5) {
        return drop(reader.read_fewest_moves(text));
    }

    // The second reading goes by the words that the first one has learnt.
    let mut read = || {
        reader.read(text, puzzle).map(|()| {
            let reading = &reader.reading;
            (reading.sequence.clone(), reading.origins(text), reading.notes.as_slice().to_vec())
        })
    };
    let (first, second) = (read(), read());
    assert_eq!(first, second);
    let (mut sequence, origins, notes) = match first {
        Ok(read) => read,
        Err(error) => {
            return assert!(text.get(error.span().expect("a fault has a place").range()).is_some());
        }
    };
    assert_eq!(origins.len(), sequence.moves.len());
    assert!(notes.iter().all(|(_, span)| text.get(span.range()).is_some()));
    assert_eq!(
        reader.reading.written_moves(text).map(|turn| turn.meaning()).count(),
        reader.reading.written(text).count()
    );

    transform::normalize(&mut sequence);
    let mut written = Vec::new();
    Style::Common(notation).write(&sequence, &mut written).expect("what was read can be written");
    let mut again = Reader::new(Options::new(notation));
    again
        .read(std::str::from_utf8(&written).unwrap(), Some(sequence.puzzle))
        .expect("what is written reads back");
    transform::normalize(&mut again.reading.sequence);
    assert_eq!(again.reading.sequence, sequence);
});

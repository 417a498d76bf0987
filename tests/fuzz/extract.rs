//! Extracts from any text. What is found must lie in the text, in order, and read as notation.
#![no_main]

use cubenote::{Notation, ReadOptions};

const PUZZLES: [&str; 8] = ["", "4", "pyram", "skewb", "minx", "sq1", "clock", "fto"];
const NOTATIONS: [Notation; 4] = [Notation::Wca2010, Notation::Wca2025, Notation::Sign, Notation::Bld];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    let text = &String::from_utf8_lossy(text);
    let mut options = ReadOptions::new(NOTATIONS[usize::from(choice / 8 % 4)]);
    if let Ok(puzzle) = PUZZLES[usize::from(choice % 8)].parse() {
        options = options.puzzle(puzzle);
    }
    let mut last = (0, 0);
    for found in options.extract(text, usize::from(choice / 32)).expect("these notations can be extracted") {
        let (place, moves) = ((found.line(), found.column()), found.text());
        assert!(last < place && place.0.max(place.1) <= text.len(), "{found:?}");
        assert!(!moves.is_empty() && !moves.contains(['\n', '\r']), "{found:?}");
        last = place;
        // A link is found by its site alone. Long repeats would only slow the search down.
        let is_long = moves.bytes().filter(u8::is_ascii_digit).count() > 4 && moves.contains([')', ']', 'S', 'H'])
            || moves.matches(',').count() > 10;
        if !moves.contains('?') && !is_long {
            options.read(moves).expect("what is found reads as notation");
        }
    }
});

//! Reads any text with any options. What reads must survive being written and read again.
#![no_main]

use cubenote::{Judgement, Notation, Puzzle, ReadOptions, Rewrite, Sequence, State};

const PUZZLES: [&str; 9] = ["", "2", "5", "pyram", "skewb", "minx", "sq1", "clock", "fto"];
const NOTATIONS: [&str; 7] = ["wca2010", "wca2025", "sign", "bld", "rubikskewb", "karnaukh", "classic"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [flags, choice, text @ ..] = data else { return };
    let Ok(text) = std::str::from_utf8(text) else { return };
    // Long repeats are legal, and would only slow the search down.
    if text.bytes().filter(u8::is_ascii_digit).count() > 4 && text.contains([')', ']', '='])
        || text.matches(',').count() > 10
    {
        return;
    }
    let flag = |bit: u8| flags >> bit & 1 == 1;
    let choice = usize::from(*choice);
    let notation: Notation = NOTATIONS[choice / PUZZLES.len() % NOTATIONS.len()].parse().unwrap();
    let (notation, mut options) = match flag(0) {
        true => (notation, ReadOptions::new(notation)),
        false => (Notation::Wca2010, ReadOptions::unknown_notation()),
    };
    for (bit, switch) in (1..).zip([ReadOptions::labels, ReadOptions::niss, ReadOptions::strict]) {
        if flag(bit) {
            options = switch(options);
        }
    }
    if let Ok(puzzle) = PUZZLES[choice % PUZZLES.len()].parse::<Puzzle>() {
        options = options.puzzle(puzzle);
    }
    if flag(4) {
        // Only a link can be at odds with the scramble.
        let judged = Judgement::of(&Sequence::parse("R", Notation::Sign).unwrap(), text);
        assert!(judged.is_ok() || text.contains('?'));
        let parts = options.split_multi_blind(text);
        return assert!(parts.iter().map(|part| part.len()).sum::<usize>() <= text.len());
    }
    // With this flag the text is `name=moves;...;sequence`.
    let (definitions, text) = text.rsplit_once(';').filter(|_| flag(5)).unwrap_or(("", text));
    for (name, moves) in definitions.split(';').filter_map(|one| one.split_once('=')) {
        let Ok(defined) = options.define(name, moves) else { return };
        options = defined;
    }

    let Ok(read) = options.read(text) else { return };
    assert!(read.notes().iter().all(|note| !note.message().is_empty()));
    for written in read.written_moves() {
        assert!(text.get(written.range()).is_some() && !written.meaning().is_empty());
    }
    assert!(read.label().is_none_or(|label| text.contains(label)));
    // These may refuse, but walk through every token and its place.
    let _ = (read.link(), Rewrite::invert().keep(text, &options));
    let normal = read.sequence().normalize();
    let Ok(written) = normal.write(notation) else { return };
    let again = Sequence::parse_for(&written, notation, normal.puzzle());
    let again = again.expect("what is written reads back").normalize();
    // A link is read in SiGN, whose `m` other notations can only spell by the numbers of its layers.
    if again != normal {
        let state = |sequence: &Sequence| {
            let mut state = State::solved(sequence.puzzle());
            state.apply(sequence).map(|()| state)
        };
        assert!(text.contains('?'), "{again:?} is not {normal:?}");
        assert_eq!(state(&again), state(&normal));
    }
});

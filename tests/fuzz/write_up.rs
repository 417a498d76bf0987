//! Reads any text as a write-up. Whatever gets a score must solve the scramble.
#![no_main]

use cubenote::{Judgement, Notation, Sequence, WriteUp};

/// A byte from 128 up stands for one of these, since random text is hardly ever a write-up.
const PIECES: [&str; 32] = [
    "R' ", "U' ", "F' ", "R ", "U ", "F ", "U2 ", "Rw ", "M ", "x ", "U*2 ", "U*' ", "* ", "^ ",
    "@1 ", "€' ", "\n", "\n* = ", "\n^ ", "\n[] = ", "w", "(", ")", "[", "]", ", ", ": ", "(8-2)",
    "\nSkeleton: ", "\nPremove: ", "F' U' R' ", "R U R' U' R U R' U' ",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, bytes @ ..] = data else { return };
    let text: String = match choice & 2 {
        0 => String::from_utf8_lossy(bytes).into_owned(),
        _ => (bytes.iter())
            .map(|&byte| match byte {
                ..128 => char::from(byte).to_string(),
                _ => PIECES[usize::from(byte) % PIECES.len()].to_owned(),
            })
            .collect(),
    };
    let given = (choice & 1 == 0).then(|| Sequence::parse("R U F", Notation::Sign).unwrap());
    let Ok(write_up) = WriteUp::read(&text, given.as_ref()) else { return };
    assert_eq!(write_up.score().is_none(), write_up.reason().is_some());
    assert_eq!(write_up.score().is_some(), write_up.solution().is_some());
    if let Some(solution) = write_up.solution() {
        let judgement = Judgement::of(write_up.scramble(), &solution.write(Notation::Sign).unwrap());
        assert_eq!(judgement.unwrap().score(), write_up.score());
    }
});

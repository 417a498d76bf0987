//! Reads any query of each site, and any text that has been encoded into a link.
#![no_main]

use cubenote::{Notation, Puzzle, ReadOptions};

const SITES: [&str; 3] = ["https://alpha.twizzle.net/edit/?", "alg.cubing.net/?", "a: cubedb.net?"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    let Ok(text) = std::str::from_utf8(text) else { return };
    let options = ReadOptions::new(Notation::Sign).puzzle(Puzzle::cube(3).unwrap());
    // Long repeats are legal, and would only slow the search down.
    let long_number = |run: &str| run.len() > 3;
    if text.split(|next: char| !next.is_ascii_digit()).any(long_number) || text.len() > 120 {
        return;
    }

    let link = format!("{}alg={text}", SITES[usize::from(*choice) % SITES.len()]);
    match options.read(&link) {
        Ok(read) => assert!(read.written_moves().all(|turn| link.get(turn.range()).is_some())),
        Err(error) => assert!(error.column().is_some_and(|at| at <= link.chars().count() + 1)),
    }

    // Every byte is escaped, so the link holds just this text. Only there is `(2f)` a move.
    if let Ok(plain) = options.read(text)
        && !text.contains(['?', 'f'])
    {
        let escaped: String = text.bytes().map(|byte| format!("%{byte:02X}")).collect();
        // A link has no informal text.
        if let Ok(linked) = options.read(&format!("{}alg={escaped}", SITES[0])) {
            assert_eq!(linked.sequence(), plain.sequence());
        }
    }
});

//! Once a run is warm, a line costs no allocation.

use std::{env, fs, io, process};

use super::args;
use super::output::{Console, Screen};
use super::status::Status;

const LINES: &str = "\
R U R' U' F2 D' L B2 Rw M x
T perm: [R U R', D] (F U')3 // a comment

RUR'U' [U: R2] (14 HTM)
";

/// How often one whole run allocates, on this many copies of `lines`.
fn allocations(command: &str, lines: &str, copies: usize) -> u64 {
    let path = env::temp_dir().join(format!("cubenote-allocations-{}.txt", process::id()));
    fs::write(&path, lines.repeat(copies)).unwrap();
    let words = ["cubenote"].into_iter().chain(command.split(' ')).chain(["-f"]);
    let call = args::parse(words.map(Into::into).chain([path.clone().into()]));
    let mut screen = Screen::new(Console::writing_to(Box::new(io::sink())));
    let counted = allocation_counter::measure(|| call.run(&mut screen).unwrap());
    fs::remove_file(path).unwrap();
    assert_eq!(screen.status(), Status::Yes);
    counted.count_total
}

#[test]
fn ten_times_the_lines_take_no_more_allocations() {
    let inputs = [
        ("", LINES),
        (" -p 7", "3Rw U2 Fw' [2-3Rw, U]\n"),
        (" -p minx", "R++ D-- U' F BR2\n"),
        (" -p pyram", "U L' u B r'\n"),
        (" -p sq1", "(1,0) / (3,-3) /\n"),
        (" -p clock", "UR3+ ALL5- y2 U1+\n"),
        (" -c 2 --puzzle-column 1 --label-column 3", "333,R U,a\n333,\"[R, U]\",\"b \"\"c\"\"\"\n"),
    ];
    for command in ["count", "normalize", "apply --format line"] {
        for (puzzle, lines) in inputs {
            let command = format!("{command}{puzzle}");
            // The first run also builds the tables that a process keeps.
            let [_, few, many] = [10_000, 300_000, 3_000_000]
                .map(|bytes: usize| allocations(&command, lines, bytes.div_ceil(lines.len())));
            assert!(few > 0 && many == few, "{command}: {few}, and then {many}");
        }
    }
}

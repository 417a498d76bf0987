//! Reads any bytes as a table, a matrix, JSON or paragraphs, in reads of any size.
#![no_main]

use std::io::{self, Cursor, Read};
use std::sync::{Arc, Mutex};

use cubenote::cli::{self, Host, Message};

const CUTS: [&str; 8] = [
    "--per paragraph",
    "--per nul",
    "--per line",
    "-c 1",
    "-c 2 --puzzle-column 1",
    "--matrix",
    "-c a --label-column 1",
    "-c a --json",
];
/// Chance would seldom hit on a Markdown header, a record or an export.
const STARTS: [&[u8]; 4] =
    [b"", b"| n | a |\n|---|---|\n", b"{\"a\":\"R\"}\n{\"", b"{\"session1\":[[[0,1],\"R\""];

/// Its input comes so many bytes at a time.
struct Trickle(Cursor<Vec<u8>>, u64);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(self.1).read(buffer)
    }
}

struct Log {
    input: Vec<u8>,
    step: u64,
    said: Mutex<Vec<u8>>,
}

impl Host for Log {
    fn input(&self) -> Box<dyn Read + Send> {
        Box::new(Trickle(Cursor::new(self.input.clone()), self.step))
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.said.lock().unwrap().extend(bytes);
        Ok(())
    }

    fn tell(&self, message: &Message) {
        self.said.lock().unwrap().extend(message.to_string().bytes());
    }

    fn seed(&self) -> io::Result<[u8; 32]> {
        Ok([0; 32])
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, step, bytes @ ..] = data else { return };
    let input = [STARTS[usize::from(choice >> 6)], bytes].concat();
    let run = |step| {
        let log = Arc::new(Log { input: input.clone(), step, said: Mutex::default() });
        let cut = CUTS[usize::from(choice % 8)].split(' ');
        let status = cli::run(["check"].into_iter().chain(cut), log.clone());
        (status, String::from_utf8(log.said.lock().unwrap().clone()).unwrap())
    };
    let (at_once, trickled) = (run(u64::MAX), run(u64::from(step % 7) + 1));
    // Only the first bytes of a ZIP file or a JSON list earn their own message.
    if !at_once.1.contains("workbook") && !at_once.1.contains("JSON list") {
        assert_eq!(at_once, trickled, "how the bytes arrive must not matter");
    }
});

//! The program on a host of our own: what a terminal gets, and a command that stays set up.

use std::io::{self, Cursor, Read};
use std::mem;
use std::sync::{Arc, Mutex};

use cubenote::cli::{self, Host, Message, Session, Status, Stream};

use crate::run::{Outcome, output};

/// It has one thread and no files.
#[derive(Default)]
pub struct Memory {
    input: Mutex<Vec<u8>>,
    out: Mutex<Vec<u8>>,
    err: Mutex<String>,
    is_terminal: bool,
    drops_output: bool,
}

impl Host for Memory {
    fn input(&self) -> Box<dyn Read + Send> {
        Box::new(Cursor::new(mem::take(&mut *self.input.lock().unwrap())))
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.out.lock().unwrap().extend(bytes.iter().filter(|_| !self.drops_output));
        Ok(())
    }

    fn tell(&self, message: &Message) {
        *self.err.lock().unwrap() += &message.to_string();
    }

    fn seed(&self) -> io::Result<[u8; 32]> {
        Ok([7; 32])
    }

    fn is_terminal(&self, stream: Stream) -> bool {
        self.is_terminal && stream != Stream::Input
    }

    fn wants_colour(&self, _: Stream) -> bool {
        self.is_terminal
    }
}

impl Memory {
    fn outcome(&self, status: Status) -> Outcome {
        let out = String::from_utf8(mem::take(&mut *self.out.lock().unwrap())).unwrap();
        Outcome { out, err: mem::take(&mut *self.err.lock().unwrap()), status: status as i32 }
    }

    fn run(self, arguments: &[&str], input: &str) -> Outcome {
        let host = Arc::new(Self { input: Mutex::new(input.into()), ..self });
        host.outcome(cli::run(arguments, host.clone()))
    }
}

/// Runs the program without a process.
pub fn call(arguments: &[&str], input: &str) -> Outcome {
    Memory::default().run(arguments, input)
}

fn on_terminal(arguments: &str, input: &str) -> Outcome {
    let arguments: Vec<&str> = arguments.split(' ').collect();
    Memory { is_terminal: true, ..Memory::default() }.run(&arguments, input)
}

#[test]
fn only_a_terminal_gets_control_characters_escaped() {
    let line = "a\x1b7\u{9b}\u{202e}é: R\n";
    let shown = on_terminal("invert --labels", line).out;
    assert_eq!(shown, "a\\u001b7\\u009b\\u202eé: R'\n");
    assert_eq!(call(&["invert", "--labels"], line).out, line.replace('R', "R'"));
    let record = "{\"sequence\":\"R\",\"note\":\"\u{9b}2J\"}\n";
    assert_eq!(on_terminal("uniq", record).out, record.replace('\u{9b}', "\\u009b"));
}

#[test]
fn a_terminal_gets_colours_unless_they_are_turned_off() {
    for (arguments, input) in
        [("apply", "R"), ("count", "Q"), ("count --help", ""), ("count --wrong", "")]
    {
        let has_colour = |arguments: &str| {
            let Outcome { out, err, .. } = on_terminal(arguments, input);
            (out + &err).contains("\x1b[")
        };
        assert!(
            has_colour(arguments) && !has_colour(&format!("{arguments} --color never")),
            "{arguments}"
        );
    }
}

#[test]
fn a_terminal_gets_advice_and_a_count_in_place_of_many_errors() {
    let table = "1;14.52;;R U\n".repeat(100);
    let Outcome { out, err, status } = on_terminal("count --color never", &table);
    assert_eq!((out.len(), err.matches("error: <stdin>").count(), status), (5, 5, 2));
    assert!(err.contains("95 more errors") && err.contains("hint: this looks like a table"));
    assert_eq!(call(&["count"], &table).err.matches("error: ").count(), 100);
}

#[test]
fn the_advice_fits_the_file_and_the_slips_in_a_sheet_are_all_shown() {
    let files = [
        ("R\n  \"id\": \"333\",", "like JSON"),
        ("<td>R U</td>", "a web page"),
        ("| Sune | `R U` |", "like Markdown"),
        ("Sune\tR Q", "a table"),
        ("R U, or else R Q", "many lines"),
    ];
    for (line, advice) in files {
        let err = on_terminal("count", &format!("{line}\n").repeat(30)).err;
        assert!(err.contains(advice), "{line}: {err}");
    }
    let sheet = format!("{}1;Q\n", "R U\n".repeat(9)).repeat(50);
    assert_eq!(on_terminal("count", &sheet).err.matches("<stdin>").count(), 50);
}

#[test]
fn a_terminal_gets_no_png() {
    let Outcome { out, err, status } = on_terminal("draw --format png R", "");
    assert!(out.is_empty() && err.contains("cannot show a PNG") && status == 2);
}

#[test]
fn the_seed_comes_from_the_host() {
    assert_eq!(call(&["scramble", "222"], ""), call(&["scramble", "222"], ""));
    assert_ne!(output("scramble 555", ""), output("scramble 555", ""));
}

#[test]
fn a_session_answers_each_input_as_a_new_run_would() {
    let commands = [
        "count --json",
        "count --summary",
        "uniq",
        "select --by htm",
        "apply",
        "solve -p 2 --moves R,U",
        "fmc --scramble R",
        "link --scramble R",
        "case --stage oll --summary",
        "extract --min 1",
    ];
    let inputs: [&[&str]; 4] = [&["r U", "R"], &["Q"], &[r#"{"sequence":"R"}"#], &["r U", "R"]];
    for arguments in commands.map(|command| command.split(' ')) {
        let host = Arc::new(Memory::default());
        let new = || Session::new(arguments.clone(), host.clone()).unwrap();
        let mut kept = new();
        for texts in inputs.map(Some) {
            assert_eq!(host.outcome(kept.run(texts)), host.outcome(new().run(texts)), "{texts:?}");
        }
    }
}

#[test]
fn ten_times_the_lines_take_no_more_allocations() {
    let lines = "R U R' U' F2 D' L B2 Rw M x\nT perm: [R U R', D] (F U')3 // a comment\n\n\
                 RUR'U' [U: R2] (14 HTM)\n";
    let inputs = [
        ("", lines),
        (" -p 7", "3Rw U2 Fw' [2-3Rw, U]\n"),
        (" -p minx", "R++ D-- U' F BR2\n"),
        (" -p pyram", "U L' u B r'\n"),
        (" -p sq1", "(1,0) / (3,-3) /\n"),
        (" -p clock", "UR3+ ALL5- y2 U1+\n"),
        (" -c 2 --puzzle-column 1 --label-column 3", "333,\"[R, U]\",\"b \"\"c\"\"\"\n"),
        ("", "{\"id\":1,\"puzzle\":\"333\",\"sequence\":\"R U\",\"written\":\"sign\"}\n"),
    ];
    for command in ["count", "normalize", "apply --format line"] {
        for (options, lines) in inputs {
            let arguments = format!("{command}{options}");
            let arguments: Vec<&str> = arguments.split(' ').collect();
            // The first run also builds the tables that a process keeps.
            let [_, few, many] = [10_000, 150_000, 1_500_000].map(|bytes: usize| {
                let input = lines.repeat(bytes.div_ceil(lines.len()));
                let host = Memory { drops_output: true, ..Memory::default() };
                let run = || assert_eq!(host.run(&arguments, &input).status, 0);
                allocation_counter::measure(run).count_total
            });
            // A later batch may hold a line more than the first ones.
            assert!(few > 0 && many < few + 10, "{arguments:?}: {few}, and then {many}");
        }
    }
}

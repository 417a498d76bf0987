//! Behaving well in a pipeline.

use std::io::{BufRead, BufReader, Read, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::run::{cubenote, output, run};

/// Only keeps a broken build from hanging the tests.
const PATIENCE: Duration = Duration::from_secs(120);

/// Sends each question only after the answer to the one before has come.
fn converse(arguments: &str, exchanges: &[(&str, &str)]) {
    let mut child = cubenote(arguments).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|line| sender.send(line)));
    for (question, answer) in exchanges {
        stdin.write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.recv_timeout(PATIENCE).unwrap().unwrap(), *answer);
    }
    drop(stdin);
    child.wait().unwrap();
}

#[test]
fn each_answer_comes_before_the_next_question() {
    converse("count", &[("R U\n", "2"), ("Q\n", ""), ("M\r", "2"), ("\nF\r\n", "1")]);
    converse("normalize --per paragraph", &[("R\nR\n\n", "R2"), ("U\n\n", "U")]);
    converse("invert --per nul", &[("R\nU\0", "U' R'"), ("F\0", "F'")]);
    converse("count -c 2", &[("a,R U\n", "a,R U,2"), ("b,M\n", "b,M,2")]);
    converse("count -c 2", &[("\"a\",R U\n", "a,R U,2"), ("b \"c\",M\n", "b \"c\",M,2")]);
    converse("count", &[("\n", ""), ("{\"sequence\":\"R U\"}\n", "2"), ("{\n", "")]);
    converse("solve -p 2 -j 3", &[("R\n", "R'"), ("U\nF\n", "U'"), ("", "F'"), ("F2\n", "F2")]);
}

#[test]
fn any_number_of_threads_says_the_same() {
    let mut lines = output("scramble 222 -n 300 --seed 1", "").replace("F2 R2", "Q");
    lines += "\nRw\n";
    let table = format!("title\nalg,n\n{}", lines.replace('\n', ",\"x\"\n"));
    for (options, input) in [("", &lines), ("--json", &lines), ("-c alg", &table)] {
        let solved = |threads| run(&format!("solve -p 2 {options} -j {threads}"), input);
        let alone = solved(1);
        assert!(alone.status == 2 && alone.out.lines().count() > 300);
        assert_eq!([&solved(2), &solved(7)], [&alone; 2], "{options}");
    }
}

#[test]
fn the_quick_commands_say_the_same_on_any_number_of_threads() {
    // Notes, errors and blank lines come long after the threads have started.
    let late = "Q\n\nT: M2 U M2\nr U\nR U\n".repeat(500) + "m U\n";
    let lines = "R U R' F2 D B' L2 U' D2 F R2 B U L' D' F' B2\n".repeat(4000) + &late;
    let table = format!("title\nalg,n\n{}", lines.replace('\n', ",x\n"));
    let records = run("count --json -q", &lines).out;
    let runs = [
        ("count -p 5", &lines),
        ("count --summary", &lines),
        ("apply", &lines),
        ("verify --per line --scramble r'", &lines),
        ("fmc --scramble R", &lines),
        ("extract", &lines),
        ("select --max 3", &lines),
        ("invert -c alg", &table),
        ("mirror --json", &records),
    ];
    for (arguments, input) in runs {
        let on = |threads| run(&format!("{arguments} -j {threads}"), input);
        let alone = on(1);
        assert!(!alone.out.is_empty() && on(3) == alone, "{arguments}");
    }
}

#[test]
fn the_rows_after_a_quote_that_never_closes_all_come_in_order() {
    let rows: String = (0..30_000).map(|number| format!("{number},R U\n")).collect();
    for end in ["", "a \"b,R\nlast,R U F\n"] {
        let out = run("count -c 2 -j 2", format!("first,\"R\n{rows}{end}")).out;
        let expected = rows.replace('\n', ",2\n");
        assert!(out.contains(&expected) && out.ends_with(",3\n") != end.is_empty(), "{end}");
    }
}

#[test]
fn output_is_not_appended_to_an_input() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("appended.txt");
    std::fs::write(&path, "one: R\n").unwrap();
    for arguments in ["normalize -f", "extract -f", "count one --defines"] {
        let file = std::fs::File::options().append(true).open(&path).unwrap();
        let ended = cubenote(arguments).arg(&path).stdout(file).output().unwrap();
        assert!(String::from_utf8(ended.stderr).unwrap().contains("appended to this input"));
        assert_eq!(std::fs::read(&path).unwrap(), b"one: R\n", "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_with_the_status_so_far() {
    let cases = [
        ("count", "R", 0),
        ("apply --json", "R", 0),
        ("parse --json", "R", 0),
        ("count -c 1", "R", 0),
        ("solve -p 2 -j 2", "R", 0),
        ("equal R -f -", "U", 1),
        ("scramble 222 -n 1000000000", "", 0),
    ];
    for (arguments, line, status) in cases {
        let mut child = cubenote(arguments).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), format!("{line}\n").repeat(1000));
        thread::spawn(move || while stdin.write_all(input.as_bytes()).is_ok() {});
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!(
            (ended.status.code(), &ended.stderr[..]),
            (Some(status), &b""[..]),
            "{arguments}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let ended = cubenote("count R").stdout(full).output().unwrap();
    let message = "error: cannot write the output: No space left on device (os error 28)\n";
    assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(2), message.as_bytes()));
}

#[test]
fn results_go_to_one_stream_and_remarks_to_the_other() {
    let outcome = run("count", "r\nQ\nU\n");
    assert_eq!(outcome.out, "2\n\n1\n");
    let starts: Vec<_> = outcome.err.lines().filter_map(|line| line.split_once(": <")).collect();
    assert_eq!(starts.iter().map(|(start, _)| *start).collect::<Vec<_>>(), ["note", "error"]);
}

#[test]
fn colour_comes_only_when_it_is_asked_for() {
    assert!(!output("apply R", "").contains('\x1b'));
    assert!(output("apply R --color always", "").contains("\x1b["));
    assert!(run("count Q --color always", "").err.starts_with("\x1b["));
    let forced = cubenote("apply R").env("CLICOLOR_FORCE", "1").output().unwrap();
    assert!(forced.stdout.contains(&0x1b));
}

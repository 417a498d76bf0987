//! No input makes a command panic, lose a line, or pass control characters to a terminal.

use proptest::prelude::*;
use proptest::sample::select;

use crate::generate::sample;
use crate::run::{objects, run};

const LINES: usize = 3000;

/// Mostly pieces of notation, since purely random bytes fail at their first one.
fn noise() -> Vec<u8> {
    let pieces = "R|U|F|r|u|Rw|M|m|x|y|BR|R++|D-|UR|ALL|+|-|0|1|2|3|'|’|i| | | | |(|)|[|]|,|:|;|/|//|#|\
                  ^(|*|×|.|@|\\n|(1,0)|(2f)|\"|\t|\x1b[2J|\u{9b}|\u{202e}|\u{200b}|é|T perm";
    let piece = select(pieces.split('|').map(Vec::from).collect::<Vec<_>>());
    let byte = any::<u8>().prop_filter("ends a line", |byte| !b"\r\n".contains(byte));
    let piece = prop_oneof![30 => piece, 1 => byte.prop_map(|byte| vec![byte])];
    let line = prop::collection::vec(piece, 0..10).prop_map(|pieces| pieces.concat());
    // The first line keeps the rest from being taken for a byte order mark.
    [vec![b"R".to_vec()], sample(line, LINES - 1), vec![Vec::new()]].concat().join(&b'\n')
}

fn survives(arguments: &str, input: &[u8]) -> String {
    let outcome = run(arguments, input);
    assert!(
        outcome.status <= 2 && !outcome.err.contains("panicked"),
        "{arguments}: {}",
        outcome.err
    );
    let is_obeyed = |found: char| (found.is_control() && found != '\n') || found == '\u{202e}';
    assert_eq!(outcome.err.find(is_obeyed), None, "{arguments}");
    outcome.out
}

#[test]
fn every_line_gets_one_line() {
    let commands = [
        "normalize",
        "normalize --to wca2010 --no-rotations",
        "normalize --to wca2025 --niss",
        "count -m htm,atm --labels",
        "apply --format line --inverse",
        "mirror",
        "check --strict",
        "verify --scramble R --per line",
        "equal --up-to auf,rotation U -f -",
        "invert --keep",
        "normalize --keep --to sign",
        "commutator",
    ];
    let noise = noise();
    for options in ["", "-N sign -p 4", "-N wca2025 -p pyram", "-p skewb", "-p minx"] {
        for arguments in commands.map(|command| format!("{command} {options}")) {
            assert_eq!(survives(&arguments, &noise).matches('\n').count(), LINES, "{arguments}");
        }
    }
    for arguments in [
        "fmc --scramble R",
        "invert -p sq1",
        "invert -p clock",
        "solve --state",
        "case",
        "case --stage zbll --inverse",
        "memo",
        "memo --check",
        "count -m effort --up-to auf",
    ] {
        assert_eq!(survives(arguments, &noise).matches('\n').count(), LINES, "{arguments}");
    }
}

#[test]
fn json_is_always_well_formed() {
    let noise = noise();
    for command in [
        "parse",
        "apply",
        "analyze",
        "uniq",
        "verify --scramble R --steps",
        "draw",
        "draw --stage oll",
    ] {
        for input in
            ["--per line", "--per paragraph", "--per nul", "-c 1", "-c 2 --puzzle-column 1"]
        {
            let results = objects(&survives(&format!("{command} --json {input}"), &noise));
            assert!(!results.is_empty() && results.iter().all(|result| result["line"].is_u64()));
        }
    }
}

#[test]
fn every_record_gets_one_line() {
    let keys = "sequence input scramble solution solutions puzzle label from inverse written notation row error";
    let values = r#""R U"|"r^(F)"|"Q"|"(1,0)/"|""|"sign"|"skewb"|"cube"|"\u001b\n"|"\ud800"|null|true|7|["R","Q"]|[]|{"input":1}|[|""#;
    let member = (
        select(keys.split(' ').collect::<Vec<_>>()),
        select(values.split('|').collect::<Vec<_>>()),
    );
    let members =
        prop::collection::vec(member.prop_map(|(key, value)| format!("\"{key}\":{value}")), 1..4);
    let lines = sample(members.prop_map(|members| format!("{{{}}}\n", members.join(","))), LINES);
    let lists = lines.iter().filter(|line| line.contains("\"solutions\":[\"R")).count();
    for command in
        ["count", "apply --format line", "invert --keep", "verify", "fmc", "case", "link"]
    {
        let results = survives(command, lines.concat().as_bytes()).matches('\n').count();
        assert!((LINES..=LINES + lists).contains(&results), "{command}: {results}");
        let json = survives(
            &format!("{} --json", command.replace("--format line", "")),
            lines.concat().as_bytes(),
        );
        assert!(
            json.lines()
                .all(|line| serde_json::from_str::<&serde_json::value::RawValue>(line).is_ok())
        );
    }
}

#[test]
fn a_sheet_holds_no_markup_from_the_input() {
    let sheet = survives("apply --labels --format svg", b"<script>&\x1b\x00: R // </text><a>\n");
    assert!(sheet.contains(">&lt;script&gt;&amp;\u{fffd}\u{fffd}</text>"));
    assert!(sheet.contains(">R // &lt;/text&gt;&lt;a&gt;</text>"));
}

//! Each limit: up to it the input is read, and past it only that sequence is lost.

use crate::run::{objects, output, run};

const MEBIBYTE: usize = 1 << 20;

fn assert_refused(arguments: &str, text: &str, separator: &str) {
    let outcome = run(&format!("count --json {arguments}"), format!("{text}{separator}R U\n"));
    let [refused, next] = &objects(&outcome.out)[..] else { panic!("{}", outcome.err) };
    assert_eq!((&refused["error"]["kind"], &next["htm"]), (&"limit".into(), &2.into()));
    assert!(outcome.err.contains("limit") && outcome.err.len() < 500, "{}", outcome.err);
    assert_eq!(outcome.status, 2);
}

fn assert_limit(within: &str, count: u64, beyond: &str) {
    assert_eq!(output("count -m etm", within), format!("{count}\n"));
    assert_refused("", beyond, "\n");
}

#[test]
fn brackets_nest_100_deep() {
    let nested = |depth| format!("{}R{}", "(".repeat(depth), ")".repeat(depth));
    assert_limit(&nested(100), 1, &nested(101));
    assert_refused("", &nested(200_000), "\n");
}

#[test]
fn set_ups_nest_100_deep() {
    let nested = |depth| format!("{}F", "R U': ".repeat(depth));
    assert_limit(&nested(100), 401, &nested(101));
}

#[test]
fn a_sequence_expands_to_ten_million_moves() {
    assert_limit("(R U)5000000", 10_000_000, "(R U)5000000 F");
    assert_refused("", "(((R U)999999999)999999999)999999999", "\n");
    assert_refused("", &format!("{}R{}", "[U, ".repeat(99), "]".repeat(99)), "\n");
}

#[test]
fn what_expands_to_nothing_costs_nothing() {
    assert_eq!(output("count", "((()999999999)999999999)999999999"), "0\n");
    assert_eq!(output("count", "(((R U)999999999)999999999)0 F"), "1\n");
}

#[test]
fn an_amount_goes_up_to_a_billion() {
    assert_limit("R1000000000", 1, "R1000000001");
    for beyond in ["R99999999999999999999999", "(1000000001,0)", "UR1000000001+", "()1000000001"] {
        assert_refused("", beyond, "\n");
    }
}

#[test]
fn a_cube_has_up_to_128_layers() {
    assert_limit("128Rw", 1, "129Rw");
    assert_eq!(output("apply -p 128 --format line", "127Rw").trim_end().len(), 6 * 128 * 128);
    assert!(run("apply -p 129", "R").err.contains("the limit is 128 layers"));
}

#[test]
fn a_sequence_takes_up_to_64_mebibytes() {
    let long = |bytes: usize| format!("R //{}", "x".repeat(bytes - 4));
    assert_limit(&long(64 * MEBIBYTE), 1, &long(64 * MEBIBYTE + 1));
    let paragraph = vec![long(MEBIBYTE); 65].join("\n");
    assert_refused("--per paragraph", &paragraph, "\n\n");
    assert_refused("--per nul", &paragraph, "\0");
    assert_refused("-c 1", &long(65 * MEBIBYTE), "\n");
}

#[test]
fn a_row_has_up_to_five_million_delimiters() {
    assert_refused("-c 1", &",".repeat(5_000_001), "\n");
}

#[test]
fn a_header_comes_within_1000_rows() {
    let table = |titles| format!("{}alg\nR\n", "title\n".repeat(titles));
    assert!(output("count -c alg", table(1000)).ends_with("title\nalg,htm\nR,1\n"));
    let message = "error: <stdin>: no column named `alg`; the columns are: title\n";
    assert_eq!(run("count -c alg", table(1001)).err, message);
}

//! Links, timer lists and remarks, through the command and through the library.

use cubenote::{ErrorKind, Notation, ReadOptions};
use serde_json::json;

use crate::run::{lines, objects, output, run};

#[test]
fn a_link_is_read_in_sign_and_written_in_the_notation_of_the_run() {
    let link = ["a: alg.cubing.net/?puzzle=4x4x4&alg=r_2R-"];
    assert_eq!(lines("normalize --no-cancel -N wca2010", &link), ["a: Rw r'"]);
    assert_eq!(lines("normalize --no-cancel -N sign", &link), ["a: Rw 2R'"]);
}

#[test]
fn parse_shows_the_moves_of_a_link_decoded_and_places_them_as_typed() {
    let parsed = objects(&output("parse --json", "twizzle.net/edit/?alg=R%27%4080+U"));
    let shown =
        |nth: usize| ["text", "column", "seconds"].map(|key| &parsed[0]["tokens"][nth][key]);
    assert_eq!(json!([shown(0), shown(1)]), json!([["R'", 23, 0.08], ["U", 33, null]]));
}

#[test]
fn a_bad_link_costs_only_itself() {
    let input = "https://example.org/?alg=R\nalg.cubing.net/?alg=R_%51\n1. 7.71 R U\n";
    let answers = objects(&run("count --json", input).out);
    let seen = answers.iter().map(|answer| json!([answer["error"]["column"], answer["htm"]]));
    assert_eq!(json!(Vec::from_iter(seen)), json!([[1, null], [23, null], [null, 2]]));
}

#[test]
fn hints_name_what_the_text_is() {
    let cases = [
        ("count", "R_U_R-", "piece of a link"),
        ("count", "R U ^ F", "insertion mark"),
        ("count", "R U * F", "insertion mark"),
        ("count", "R² U", "superscript"),
        ("count", "UUdd u=2; d=-5", "old Clock scramble"),
        ("count -p clock", "UUdd u=2; d=-5", "old Clock scramble"),
        ("count", "+- ++ U", "signs alone"),
        ("count -p skewb", "R' F r", "-N rubikskewb"),
        ("count -p sq1", "10 M' u'", "-N karnaukh"),
        ("count", "R Uo T", "-p fto"),
        ("count", "R(1,-2)", "-p clock"),
    ];
    for (command, text, expected) in cases {
        let outcome = run(command, text);
        assert!(outcome.status == 2 && outcome.err.contains(expected), "{text}: {}", outcome.err);
    }
    assert!(!run("count", "R_U_R-").err.contains("egaminx"));
}

#[test]
fn long_hostile_texts_take_linear_time() {
    let options = ReadOptions::new(Notation::Sign);
    for (start, piece) in [
        ("alg.cubing.net/?alg=", "R%27_"),
        ("alg.cubing.net/?alg=R", "&alg=R"),
        ("alg.cubing.net/?alg=R//", "%26%234"),
        ("R", " /* : */"),
        ("R", " /*"),
        ("R", "\n1. 7.71 R"),
        ("R - RU", " R"),
        ("", "R|"),
    ] {
        let text = format!("{start}{}", piece.repeat(200_000));
        let outcome = options.read(&text).map(drop).map_err(|error| error.kind());
        assert!(matches!(outcome, Ok(()) | Err(ErrorKind::Syntax)), "{piece}: {outcome:?}");
    }
}

#[test]
fn the_library_names_no_option_of_the_command() {
    let options = ReadOptions::unknown_notation();
    let notes = ["r", "3R", "m", "(1,0)", "UB: [R, D]", "R BR", "Sune:"]
        .map(|text| options.read(text).unwrap().notes()[0].to_string());
    let errors = ["F: R U", "(R", "R; U", "Sexy", "www.example.org"]
        .map(|text| options.read(text).unwrap_err().to_string());
    for words in notes.iter().chain(&errors) {
        assert!(![" --", " -N", " -p"].iter().any(|flag| words.contains(flag)), "{words}");
    }
}

#[test]
fn a_link_that_is_anchored_at_its_end_has_moves_but_no_state() {
    let link = "alpha.twizzle.net/edit/?alg=R&setup-alg=U&setup-anchor=end";
    let read = ReadOptions::new(Notation::Sign).read(link).unwrap();
    assert_eq!(read.state().unwrap_err().kind(), ErrorKind::Unsupported);
    assert_eq!((run("count", link).out.as_str(), run("apply", link).status), ("1\n", 2));
}

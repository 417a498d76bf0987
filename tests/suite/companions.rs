//! What comes with a sequence: a scramble, a link's set-up, definitions, a second opinion.

use std::fs;
use std::path::Path;

use crate::run::{cubenote, objects, output, run};

const LINK: &str = "alg.cubing.net/?setup=R_U&alg=U-_R-";

#[test]
fn a_set_up_is_made_wherever_a_state_is_needed() {
    assert_eq!(output("verify", LINK), "solved\t2\n");
    assert_eq!(output("fmc", LINK), "2\n");
    assert_eq!(output("solve", LINK), "()\n");
    assert_eq!(output("equal () -f -", LINK), "equal\n");
    assert_eq!(output(&format!("equal {LINK} -f -"), "()"), "equal\n");
    assert_eq!(objects(&output("apply --json", LINK))[0]["solved"], true);
    assert_eq!(output("normalize", LINK), "U' R'\n");
}

#[test]
fn a_link_as_the_scramble_is_its_set_up_and_its_moves_on_its_puzzle() {
    let arguments = "verify --scramble alg.cubing.net/?puzzle=5x5x5&setup=3r&alg=U";
    assert_eq!(output(arguments, "U' 3Rw'"), "solved\t2\n");
}

#[test]
fn a_solution_has_exactly_one_scramble() {
    for command in ["verify", "fmc"] {
        let (none, two) = (run(command, "R U"), run(&format!("{command} --scramble R"), LINK));
        assert!(none.status == 2 && none.err.contains("no scramble"), "{none:?}");
        assert!(two.status == 2 && two.err.contains("two scrambles"), "{two:?}");
    }
    let table = format!("s,a\nR,R'\n,{LINK}\n");
    let verified = format!("s,a,solved,htm\nR,R',true,1\n,{LINK},true,2\n");
    assert_eq!(output("verify -c a --scramble-column s", table), verified);
}

#[test]
fn a_no_that_sign_would_make_a_yes_says_so() {
    let cases = [
        ("verify --scramble Rw", "r'", true),
        ("verify --scramble r", "Rw'", true),
        ("fmc --scramble r", "Rw'", true),
        ("equal r -f -", "Rw", true),
        ("verify --scramble R", "r'", false),
        ("verify --scramble Rw -N wca2010", "r'", false),
    ];
    for (arguments, input, is_noted) in cases {
        let outcome = run(arguments, input);
        let has_note = outcome.err.contains("with -N sign, the notation");
        assert_eq!((outcome.status, has_note), (1, is_noted), "{arguments}: {}", outcome.err);
    }
}

#[test]
fn definitions_count_in_the_order_of_their_options() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("definitions.txt");
    fs::write(&path, "\u{feff}// mine\r\n\r\ntwice: (one)2\r\n").unwrap();
    let count = |before: &str, after: &str| {
        let mut command = cubenote(&format!("count {before} --defines"));
        command.arg(&path).args(after.split(' ')).output().unwrap()
    };
    assert_eq!(count("--define one=RU", "--define more=(twice)3 more").stdout, b"12\n");
    let refused = String::from_utf8(count("", "--define one=RU twice").stderr).unwrap();
    assert!(refused.contains("definitions.txt:3:9: in the definition of `twice`"), "{refused}");
}

#[test]
fn a_notation_implies_its_puzzle() {
    assert_eq!(objects(&output("apply -N rubikskewb --json", "f"))[0]["puzzle"], "skewb");
    assert!(run("count -N karnaukh -p 3", "U").err.contains("for a square1, not a 3x3x3"));
    assert_eq!(run("check -N bld --strict", "R").status, 2);
}

#[test]
fn a_paragraph_on_one_line_means_what_it_did() {
    let paragraphs = "R/U\nF\n\n1) R\n2) U\n\nD // a\nB\n\nR - cross\nL\n\nU: R, D\nF\n\nR2\nU\n";
    let normal = output("normalize -q --per paragraph", paragraphs);
    assert_eq!(output("normalize -q", output("uniq -q --per paragraph", paragraphs)), normal);
    let echoed = output("count -q --echo --per paragraph", paragraphs);
    let inputs = echoed.lines().flat_map(|line| [line.split('\t').next().unwrap(), "\n"]);
    assert_eq!(output("normalize -q", inputs.collect::<String>()), normal);
}

//! Stages and cases, the audit of a sheet, and checking a solve.

use std::collections::HashMap;

use cubenote::{
    Catalogue, Comparison, Notation, Picture, PictureOptions, Puzzle, Seed, Sequence, Stage, State,
    Trainer,
};
use serde_json::{Value, json};

use crate::generate::{puzzle, read, state_after};
use crate::run::{cubenote, lines, objects, output, rows, run};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const SUNE: &str = "R U R' U R U2 R'";

fn stage(name: &str, puzzle: Puzzle) -> Stage {
    Stage::parse(name, puzzle).unwrap()
}

/// The output of `verify`, for a scramble that has spaces.
fn verify(options: &str, scramble: &str, solution: &str) -> String {
    let mut command = cubenote(&format!("verify -N sign {options}"));
    String::from_utf8(command.args(["--scramble", scramble, solution]).output().unwrap().stdout)
        .unwrap()
}

/// One key of each step, for a solution of the scramble that it undoes.
fn split(method: &str, solution: &str, key: &str) -> Value {
    let scramble = read(solution, puzzle("3")).invert().write(Notation::Sign).unwrap();
    let answer =
        objects(&verify(&format!("--json --method {method}"), &scramble, solution)).remove(0);
    answer["steps"].as_array().unwrap().iter().map(|step| step[key].clone()).collect()
}

#[test]
fn the_customary_names_are_those_of_other_programs() {
    let catalogue = Catalogue::usual(puzzle("3")).unwrap();
    let rows = rows(include_str!("../../fixtures/case-names.tsv"));
    for row in &rows {
        let naming = catalogue.look_up(&read(row[3], puzzle("3")), Some(row[1])).unwrap();
        assert_eq!(
            (naming.stage(), naming.case(), naming.mislabelled_as()),
            (Some(row[0]), Some(row[1]), None)
        );
    }
    assert_eq!(rows.len(), 78);
}

#[test]
fn sequences_share_a_case_exactly_where_another_implementation_says_so() {
    let (mut names, mut classes) = (HashMap::new(), HashMap::new());
    for row in rows(include_str!("../../fixtures/cases.tsv")) {
        let (puzzle, class) = (puzzle(row[0]), row[2]);
        let catalogue = Catalogue::of(&stage(row[1], puzzle)).unwrap();
        let name = catalogue
            .look_up(&read(row[3], puzzle), None)
            .unwrap()
            .case()
            .unwrap_or("none")
            .to_owned();
        assert_eq!(class.starts_with('c'), name.contains('-'), "{row:?}");
        assert!(class.starts_with('c') || name == class, "{row:?}");
        assert_eq!(*names.entry((puzzle, row[1], class)).or_insert(name.clone()), name, "{row:?}");
        assert_eq!(*classes.entry((puzzle, row[1], name)).or_insert(class), class, "{row:?}");
    }
}

#[test]
fn goals_are_met_where_another_implementation_says_so() {
    for row in rows(include_str!("../../fixtures/goals.tsv")) {
        let state = state_after(row[1], puzzle("3"));
        assert_eq!(stage(row[0], puzzle("3")).is_met(&state), row[2] == "True", "{row:?}");
    }
}

/// For each puzzle, stages and the moves that are free before and after them, by turns.
const FREE_MOVES: &[(&str, &str, &[&str], &[&str])] = &[
    ("3", "wv sv vls epll cpll ell 2gll", &["U", "y U2", "y'"], &["U' x", "z2", "U2"]),
    ("2", "eg1 eg2 tcll teg ls", &["U", "y U2", "y'"], &["U' x", "z2", "U2"]),
    ("2", "pbl", &["U x2", "z", "U' y"], &["U' x", "z2", "U2"]),
    ("4", "oll pll", &["U", "y U2", "y'"], &["U' x", "z2", "U2"]),
    ("megaminx", "eo co cp wv zbls", &["U", "y2 U2", "y'"], &["U' x", "y", "U2"]),
    ("pyraminx", "l4e ll", &["U", "y U' l", "y'"], &["U' z", "y r", "u"]),
    ("skewb", "eg2 tcll", &["y", "y2", "y'"], &["x", "z y", "y'"]),
    ("skewb", "l2l l6c", &["x", "z2 y", "y'"], &["x", "z y", "y'"]),
    (
        "square1",
        "cs co eo cp ep pbl",
        &["(1,0)", "(-4,5)", "(3,6)"],
        &["(3,0)", "(6,-3)", "/ (6,0) / (6,0) / (6,0)"],
    ),
    ("square1", "obl", &["(1,0)", "(-4,5)"], &["(3,0)", "/ (6,6) / (-1,1)"]),
    ("fto", "l3t l3c ll l6x", &["U", "Uo U'", "Uo'"], &["U' T", "Ro", "U"]),
];

#[test]
fn a_scramble_sets_up_its_case_whatever_free_moves_go_with_it() {
    for &(name, stages, befores, afters) in FREE_MOVES {
        let puzzle = puzzle(name);
        for stage in stages.split(' ').map(|text| stage(text, puzzle)) {
            let catalogue = Catalogue::of(&stage).unwrap();
            let trainer = Trainer::for_stage(&stage, None).unwrap();
            let scramble = trainer.scramble(&Seed::from_number(4), 0).unwrap();
            let plain = scramble.sequence().invert();
            for (before, after) in
                befores.iter().flat_map(|it| afters.iter().map(move |end| (it, end)))
            {
                let varied =
                    read(before, puzzle).then(&plain).unwrap().then(&read(after, puzzle)).unwrap();
                let naming = catalogue.look_up(&varied, None).unwrap();
                assert_eq!(naming.case(), scramble.case(), "{stage:?}: {before} and {after}");
            }
            Picture::of_case(&stage, &plain, &PictureOptions::new()).unwrap();
        }
    }
}

#[test]
fn the_last_two_edges_are_one_case_however_the_cube_is_held_and_turned_after() {
    let (cube, flip) = (puzzle("5"), "Uw' R U R' F R' F' R Uw");
    let catalogue = Catalogue::of(&stage("l2e", cube)).unwrap();
    let case = |text: &str| catalogue.look_up(&read(text, cube), None).unwrap().case();
    assert!(case(flip).is_some_and(|name| name.starts_with("l2e-")));
    for (before, after) in [("U", "R F"), ("x", "D2 z"), ("U' z y", "B L' y")] {
        assert_eq!(case(&format!("{before} {flip} {after}")), case(flip));
    }
}

#[test]
fn families_have_their_known_sizes() {
    let of = |name: &str| {
        let scrambles = output(&format!("scramble 222 --stage {name} --each --seed 1"), "");
        let answers =
            objects(&output(&format!("case -p 2 --inverse --stage {name} --json"), scrambles));
        ["O", "H", "Pi", "U", "T", "L", "AS", "S"]
            .map(|family| answers.iter().filter(|it| it["family"] == family).count())
    };
    assert_eq!(of("oll"), [0, 1, 1, 1, 1, 1, 1, 1]);
    assert_eq!(of("cll"), [2, 4, 6, 6, 6, 6, 6, 6]);
    assert_eq!(of("eg1"), [3, 4, 6, 6, 6, 6, 6, 6]);
    assert_eq!(of("pbl"), [0; 8]);
}

#[test]
fn an_audit_of_endless_faults_ends_with_a_limit() {
    let outcome =
        run("case --stage oll --summary", format!("{}: R U\n", "x".repeat(100)).repeat(400_000));
    assert!(
        outcome.status == 2 && outcome.out.is_empty() && outcome.err.contains("limit"),
        "{}",
        outcome.err
    );
}

#[test]
fn every_puzzle_has_solved() {
    for (name, turn) in
        [("7", "3R"), ("pyram", "u"), ("skewb", "R"), ("fto", "R"), ("sq1", "/"), ("clock", "UR1+")]
    {
        let solved = stage("SOLVED", puzzle(name));
        assert!(
            solved.is_met(&State::solved(puzzle(name)))
                && !solved.is_met(&state_after(turn, puzzle(name)))
        );
        assert!(!solved.is_met(&State::solved(puzzle("3"))) && Catalogue::of(&solved).is_err());
    }
}

#[test]
fn a_name_wins_over_a_piece_only_when_it_stands_alone() {
    let cube = state_after("R2", puzzle("3"));
    let is_met = |text| stage(text, puzzle("3")).is_met(&cube);
    assert!(is_met("DR") && is_met("dr+L") && is_met("RD+R+D"));
    assert!(!stage("DR", puzzle("3")).is_met(&state_after("R F", puzzle("3"))));
    for text in ["", "+", "..", "f2l..", "..f2l", "f2l..oll..pll", "OLL+DF", "UD", "UU", "uf", "é"]
    {
        assert!(Stage::parse(text, puzzle("3")).is_err(), "{text}");
    }
}

#[test]
fn what_is_broken_is_said_in_a_cubers_words() {
    for (name, moves, reason) in [
        ("oll", "R U R'", "moves the FR pair"),
        ("oll", "x R B R' z", "moves the FR pair"),
        ("pll", "R U R' L U L'", "moves the FR and BL pairs"),
        ("ls", "M2", "moves the cross and the FL, BL and BR pairs"),
        ("oll", "M' U M", "moves the cross"),
        ("pll", SUNE, "twists the UBL, UBR and UFR corners"),
        ("coll", "r U R' U' M U R U' R'", "flips the UR and UF edges"),
        ("cmll", "R U F", "moves the FR, FL and BR pairs and the DR edge"),
        ("cll", "R U R'", "moves the DFR corner"),
    ] {
        let puzzle = puzzle(if name == "cll" { "2" } else { "3" });
        let catalogue = Catalogue::of(&stage(name, puzzle)).unwrap();
        let naming = catalogue.look_up(&read(moves, puzzle), None).unwrap();
        assert_eq!(naming.reason().unwrap(), reason, "{moves}");
    }
}

#[test]
fn only_the_customary_names_match_loosely() {
    let labelled = |options: &str, label: &str, moves: &str| {
        run(&format!("case --labels {options}"), format!("{label} {moves}"))
            .out
            .contains("labelled")
    };
    for label in ["Y perm:", "y-perm:", "Y:", "PLL Y:", "3. y_Perm:"] {
        assert!(labelled("", label, T_PERM), "{label}");
    }
    for label in ["t:", "Y perm mirrored:", "26:", "OLL 26:"] {
        assert!(!labelled("", label, T_PERM), "{label}");
    }
    assert!(
        labelled("", "oll26:", SUNE) && !labelled("", "26)", SUNE) && !labelled("", "58:", SUNE)
    );
    assert!(labelled("--stage zbll", "zbll-1:", SUNE));
    assert!(!labelled("--stage zbll", "ZBLL-1:", SUNE) && !labelled("--stage zbll", "1:", SUNE));
}

#[test]
fn a_label_of_another_stage_gets_a_note() {
    let outcome = run("case", format!("T perm: {SUNE}"));
    assert!(outcome.out == "OLL 27\n" && outcome.err.contains("--stage pll"), "{outcome:?}");
    assert_eq!(output("case", format!("26: {T_PERM}")), "T perm\n");
}

#[test]
fn an_audit_finds_each_kind_of_fault() {
    let sheet = format!("T: {T_PERM}\nH: {T_PERM}\n\nH: M2 U M2 U2 M2 U M2\nZ: {SUNE}\n7. U2\n");
    let outcome = run("case --stage pll --labels --summary --json", &sheet);
    let mut audit = objects(&outcome.out).remove(0);
    assert_eq!(audit["missing"].take().as_array().unwrap().len(), 19);
    let expected = json!({
        "sequences": 5, "cases": 2, "of": 21, "missing": null, "none": [5], "mislabelled": [2], "mixed": ["H"],
        "twice": ["T perm"]
    });
    assert_eq!((audit, outcome.status), (expected, 1));
    assert_eq!(run("case --stage pll --summary", T_PERM).status, 0);
}

#[test]
fn a_stage_that_cannot_be_used_is_refused_once() {
    for (arguments, words) in [
        ("case --stage cross", "these have cases: ls, zbls"),
        ("uniq --stage ll -p minx", "more than 10,000"),
        ("case --stage cll -p 3", "a stage of a 2x2x2"),
        ("case --stage eo+XY", "its pieces are"),
        ("case -p clock", "has no cases"),
        ("verify --scramble R --stage cross -p 4", "the stages of a 4x4x4 are oll, pll, solved"),
        ("verify --scramble R --method roux -p 4", "3x3x3"),
        ("case --names nowhere.txt", "nowhere.txt"),
        ("case --names -", "standard input"),
    ] {
        let outcome = run(arguments, "R\nU\n");
        assert!(
            outcome.err.contains(words) && outcome.err.matches("error").count() <= 2,
            "{outcome:?}"
        );
        assert_eq!((outcome.out.as_str(), outcome.status), ("", 2), "{arguments}");
    }
}

#[test]
fn the_closing_turn_is_of_the_layer_that_began_on_top() {
    for (options, scramble, solution, expected) in [
        ("", "U R", "R' x", "1\t()\tU'"),
        ("", "U2 R U", "R'", "1\tU'\tU2"),
        // One turn is enough, and it comes after.
        ("", "U", "()", "0\t()\tU'"),
        ("-p 2", "U L", "L' z", "1\t()\tU'"),
        ("-p 2", "U", "R L'", "2\t()\tU'"),
        ("-p 4", "U Lw", "Lw' x", "1\t()\tU'"),
        ("--stage cmll", "U", "M", "2\t()\tU'"),
        ("-p minx", "U2 R", "R' x", "1\t()\tU2'"),
        ("-p pyram", "U R", "R' oL", "1\t()\tU'"),
    ] {
        assert_eq!(
            verify(&format!("--up-to auf {options}"), scramble, solution),
            format!("solved\t{expected}\n"),
            "{options}"
        );
    }
    assert_eq!(verify("--up-to auf", "U", "x"), "solved\t0\t()\tU'\n");
    assert_eq!(verify("--up-to auf", "F", "x"), "unsolved\n");
}

#[test]
fn a_solve_is_cut_on_whichever_side_it_was_made() {
    let cfop = format!("F R' D2  U R U' R'  L' U L  y' R' U R  L' U' L  {SUNE}  U {T_PERM} U2 y");
    for rotation in ["", "x2", "z y"] {
        let solve = format!("{rotation} {cfop}");
        assert_eq!(split("cfop", &solve, "htm"), split("cfop", &cfop, "htm"));
        assert_eq!(
            split("cfop", &solve, "case"),
            json!([null, null, null, null, null, "OLL 27", "T perm"])
        );
    }
    let roux = format!("x y F' D B2  R U r' U2 R U R'  {SUNE}  U M' U2 M U2");
    assert_eq!(split("roux", &roux, "stage"), json!(["fb", "sb", "cmll", "lse"]));
    assert_eq!(split("roux", &roux, "stm"), json!([3, 7, 7, 5]));
}

#[test]
fn steps_have_their_times() {
    let solve = "F2@400 R@900 U@1000 R'@1100 R U R' U R U2 R'@3.1s";
    assert_eq!(split("cfop", solve, "seconds"), json!([0.4, 0.0, 0.0, 0.0, 0.7, 2.0, 0.0]));
    assert_eq!(split("cfop", solve, "tps"), json!([2.5, null, null, null, 4.29, 3.5, null]));
    assert_eq!(split("cfop", "F2 R U R'", "seconds"), Value::from(vec![Value::Null; 7]));
}

#[test]
fn an_unsolved_solve_shows_the_steps_that_it_finished() {
    let answer =
        objects(&verify("--json --method cfop", &format!("{T_PERM} R U' R' F2"), "F2 R U R' U"))
            .remove(0);
    let stages: Vec<_> =
        answer["steps"].as_array().unwrap().iter().map(|step| step["stage"].clone()).collect();
    assert_eq!(
        (&answer["solved"], stages.len(), stages.last()),
        (&json!(false), 6, Some(&json!("oll")))
    );
}

#[test]
fn pieces_that_look_alike_are_told_apart_on_request() {
    let [one, other] = ["[2R 2U 2R', U]", "[2R 2U 2R', U']"];
    for size in ["4", "7", "17"] {
        let [one, other, held] =
            [one, other, &format!("U {one} x")].map(|text| read(text, puzzle(size)));
        assert!(Comparison::by_state().equal(&one, &other).unwrap());
        assert!(!Comparison::by_pieces().equal(&one, &other).unwrap());
        assert!(Comparison::by_pieces().up_to_auf().up_to_rotation().equal(&one, &held).unwrap());
    }
    let sheet = format!("{one}\n{one}\n{other}\n");
    let outcome = run("uniq -N sign -p 4", &sheet);
    assert!(
        outcome.out.lines().count() == 1
            && outcome.err.contains(":3:")
            && outcome.err.contains("--pieces")
    );
    assert_eq!(output("uniq -N sign -p 4 --pieces", &sheet).lines().count(), 2);
    assert_eq!(output("uniq -N sign -p 4", format!("{one}\n{one}\n")).lines().count(), 1);
    // A twisted centre is still the same piece.
    assert!(
        Comparison::by_pieces()
            .equal(&read("(R U R' U)5", puzzle("3")), &read("()", puzzle("3")))
            .unwrap()
    );
}

#[test]
fn what_is_left_and_the_rotation() {
    let found = lines(
        "analyze -N sign --json",
        &["()", "y", "z y2", "M2 U M2 U2 M2 U M2", "[R' D' R D R' D' R, U]", "M"],
    );
    let found: Vec<_> = objects(&found.join("\n"))
        .iter()
        .map(|answer| format!("{} {}", answer["left"], answer["rotation"]))
        .collect();
    assert_eq!(
        found[..5],
        [r#""" "()""#, r#""" "y""#, r#""" "z y2""#, r#""2e2e" "()""#, r#""2t" "()""#]
    );
    assert_eq!(found[5], r#""4e4e4c4c" "x'""#);
    assert_eq!(read("R L'", puzzle("2")).analyze().unwrap().left().as_deref(), Some(""));
    assert!(Sequence::parse("4R", Notation::Sign).unwrap().analyze().is_err());
}

//! The FTO, and the moves and notations of each puzzle's own community.

use cubenote::{ErrorKind, Metric, Notation, Puzzle, Sequence, State};
use proptest::prelude::*;
use proptest::sample::select;

use crate::generate::{config, puzzle, read, state_after, state_of};
use crate::run::{lines, objects, output, rows};

const FTO: &str = include_str!("../../fixtures/fto.tsv");
const DIALECTS: &str = include_str!("../../fixtures/dialects.tsv");

/// Each sequence of the fixtures, with its notation and the state that it must give.
fn vectors() -> Vec<(Sequence, Notation, &'static str)> {
    let fto = rows(FTO).into_iter().map(|row| [&["fto", "sign"], &row[..]].concat());
    let vector = |row: Vec<&'static str>| {
        let notation = row[1].parse().unwrap();
        (Sequence::parse_for(row[2], notation, puzzle(row[0])).expect(row[2]), notation, row[3])
    };
    fto.chain(rows(DIALECTS)).map(vector).collect()
}

fn rewritten(text: &str, notation: Notation, name: &str) -> String {
    Sequence::parse_for(text, notation, puzzle(name)).unwrap().write(notation).unwrap()
}

#[test]
fn sequences_give_the_states_that_other_models_computed() {
    let vectors = vectors();
    assert_eq!(vectors.len(), rows(FTO).len() + rows(DIALECTS).len());
    for (sequence, _, state) in vectors {
        assert_eq!(state_of(&sequence).to_string(), state, "{sequence:?}");
        assert_eq!(State::parse(state, sequence.puzzle()).unwrap().to_string(), state);
    }
}

#[test]
fn their_normal_forms_keep_the_state_and_read_back_in_every_notation() {
    for (sequence, own, state) in vectors() {
        for notation in [own, Notation::Wca2010, Notation::Wca2025, Notation::Sign, Notation::Bld] {
            let text = sequence.normalize().write(notation).unwrap();
            let again = Sequence::parse_for(&text, notation, sequence.puzzle()).unwrap();
            assert_eq!(state_of(&again).to_string(), state, "{text} in {notation}");
        }
    }
}

#[test]
fn shorthand_is_written_as_the_moves_that_it_stands_for() {
    use Notation::{Bld, Karnaukh, Sign};
    let cases = [
        ("fto", Sign, "r 2R Rv br", "Rw Rs Ro BRw"),
        ("fto", Sign, "S H'", "R' L R L' B' R B R'"),
        ("fto", Sign, "{U,F} U {B,U} U F D B R", "U B U F D R"),
        ("pyram", Sign, "S2 z d'", "R' L R L' R' L R L' oB' U' y"),
        ("minx", Sign, "dfr DR DL", "FR DR DL"),
        ("minx", Sign, "DR DL dbr", "FR FL DR"),
        ("clock", Sign, "R(1,-2)", "R1+ y2 R2+ y2"),
        ("clock", Sign, "UR(1+,2-)", "UR2- y2 ul1- y2"),
        ("clock", Sign, "ALL(1,2)", "ALL1+ y2 ALL2- y2"),
        ("7", Bld, "r M m 3-3Rw 2R", "r M m 3-3Rw r"),
        ("sq1", Karnaukh, "/10 W'\\UD' ", "/ (1,0) / (-3,0) / (3,0) / (3,-3)"),
    ];
    for (name, notation, text, expected) in cases {
        assert_eq!(rewritten(text, notation, name), expected, "{text}");
    }
}

#[test]
fn doubtful_and_foreign_moves_are_refused() {
    use ErrorKind::{Ambiguous, Limit, Syntax, Unsupported};
    use Notation::{Bld, Karnaukh, Rubikskewb, Sign};
    let cases = [
        ("fto", Sign, "{U,D}", Unsupported),
        ("fto", Sign, "{U,U}", Unsupported),
        ("fto", Sign, "{U,R} T", Unsupported),
        ("fto", Sign, "Br", Ambiguous),
        ("fto", Sign, "3Rw", Unsupported),
        ("fto", Sign, "S1000000000", Limit),
        ("clock", Sign, "U(1+,2-)", Ambiguous),
        ("clock", Sign, "x", Unsupported),
        ("5", Bld, "3R", Unsupported),
        ("5", Bld, "3r", Unsupported),
        ("skewb", Rubikskewb, "U", Unsupported),
        ("skewb", Sign, "F", Unsupported),
        ("sq1", Karnaukh, "10U", Syntax),
        ("sq1", Karnaukh, "UF", Syntax),
    ];
    for (name, notation, text, kind) in cases {
        let refusal = Sequence::parse_for(text, notation, puzzle(name)).expect_err(text);
        assert_eq!(refusal.kind(), kind, "{text}");
    }
}

#[test]
fn a_notation_of_one_puzzle_implies_it() {
    let implied = |text, notation| Sequence::parse(text, notation).unwrap().puzzle();
    assert_eq!(implied("R b", Notation::Rubikskewb), Puzzle::Skewb);
    assert_eq!(implied("U D", Notation::Karnaukh), Puzzle::Square1);
}

#[test]
fn fto_moves_count_by_the_cuts_that_they_slide_along() {
    let count = |text| read(text, Puzzle::Fto).count(Metric::Htm).unwrap();
    assert_eq!(["R", "Rw", "Rs", "Ro", "T", "{U,R}", "S"].map(count), [1, 1, 2, 0, 0, 0, 4]);
}

#[test]
fn the_pins_that_are_spelled_with_a_backslash_make_valid_json() {
    let results = objects(&output("normalize -p clock --json", "\\2+ \\1+\n"));
    assert_eq!(results[0]["sequence"], "\\3+");
}

#[test]
fn a_clock_that_is_only_turned_in_its_plane_is_equal_up_to_rotation() {
    let verdicts = lines("equal -p clock --up-to rotation UR1+ -f -", &["UR1+ z", "UR1+ x2"]);
    assert_eq!(verdicts, ["equal", "equal"]);
    assert_eq!(state_after("z UR1+ z'", Puzzle::Clock), state_after("UL1+", Puzzle::Clock));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_rubikskewb_turn_is_the_wca_turn_opposite_and_a_rotation(
        words in prop::collection::vec(select(&["F", "R'", "B", "L2", "f'", "r", "b'", "l", "x", "y2", "z'"][..]), 0..12),
    ) {
        let sequence = Sequence::parse(&words.join(" "), Notation::Rubikskewb)?;
        let official = sequence.write(Notation::Sign)?;
        prop_assert_eq!(state_after(&official, Puzzle::Skewb), state_of(&sequence));
    }
}

//! The metrics that follow the cube or the hands, and the figures of a timed solve.

use cubenote::{ErrorKind, Method, Metric, Notation, Puzzle, ReadOptions};
use proptest::prelude::*;
use proptest::sample::select;

use crate::generate::{config, puzzle, read, state_after};

/// Each move, and the position of a centre that lies on its axis.
const TURNS: [(&str, usize); 9] = [
    ("U", 4),
    ("D'", 4),
    ("E2", 4),
    ("R", 13),
    ("Lw", 13),
    ("M'", 13),
    ("F2", 22),
    ("B", 22),
    ("S", 22),
];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn atm_counts_each_change_of_axis_on_a_cube_that_is_never_rotated(
        steps in prop::collection::vec((select(&["", "", "x", "y'", "z2", "x y"][..]), select(&TURNS[..])), 0..12),
    ) {
        let (mut text, mut rotations, mut axes) = (String::new(), String::new(), Vec::new());
        for (rotation, (turn, centre)) in steps {
            text += &format!(" {rotation} {turn}");
            rotations += &format!(" {rotation}");
            let colour = state_after(&rotations, puzzle("3")).to_string().remove(centre);
            axes.push("URFDLB".find(colour).unwrap() % 3);
        }
        axes.dedup();
        prop_assert_eq!(read(&text, Puzzle::OpenCube).count(Metric::Atm)?, axes.len() as u64);
    }
}

fn effort(text: &str) -> u64 {
    read(text, puzzle("3")).count(Metric::Effort).unwrap()
}

#[test]
fn effort_follows_the_hands() {
    for (easier, harder, why) in [
        ("R U R' U'", "B U B' U'", "a wrist turn and a flick"),
        ("R U R' U R U R' U R U R'", "R U R U R U R U R U R", "a regrip"),
        ("R U R' U' R U R' U'", "R U R' U' L' U' L U", "a handover"),
        ("R U2 R'", "R U U R'", "the same finger twice"),
        ("U D", "U F", "a flick across the last"),
        ("R U R' R U R'", "R U R' y R U R'", "a rotation"),
        ("x R U R'", "y R U R'", "a tilt"),
        ("R U R'", "Rw U Rw'", "a wide turn"),
        ("M' U M'", "S' U S'", "a slice"),
        ("M2 U M2 U2 M2 U M2", "R2 U2 R U2 R2 U2 R2 U2 R U2 R2", "two H perms"),
    ] {
        assert!(effort(easier) < effort(harder), "{why}");
    }
    assert_eq!(["()", "R", "U'", "R U R' U'"].map(effort), [0, 10, 10, 40]);
    assert_eq!(effort("(R U R' U')1000"), 40_000);
}

#[test]
fn effort_does_not_depend_on_the_spelling() {
    for (one, other) in [
        ("[R, U] Rw U2", "(R U) (R' U') r U2'"),
        ("R3 U F4 R2'", "R' U R2"),
        ("M' U 2R U 2L U 2D 2B", "M' U M' U M U E S'"),
        ("3Rw U 3R 2-3Rw", "x U L' Lw'"),
    ] {
        assert_eq!(effort(one), effort(other), "{one}");
    }
    let error = read("R U", Puzzle::Skewb).count(Metric::Effort).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_left_hand_pays_only_a_little_for_each_wrist_turn(
        turns in prop::collection::vec(
            (select(&["R", "Rw", "U", "Uw", "F", "D", "B", "M", "E", "S", "x", "y"][..]), select(&["", "'", "2"][..])),
            0..150,
        ),
    ) {
        let text: String = turns.iter().flat_map(|&(layer, amount)| [layer, amount, " "]).collect();
        let right = read(&format!("() {text}"), puzzle("3"));
        let wrist_turns = text.matches('R').count() as u64;
        prop_assert_eq!(right.mirror()?.count(Metric::Effort)?, right.count(Metric::Effort)? + wrist_turns);
    }
}

#[test]
fn the_turns_that_line_a_puzzle_up_are_left_out() {
    for (name, text, counted) in [
        ("3", "y U2 R U R' U y'", "R U R'"),
        ("3", "U y U'", "()"),
        ("3", "Uw R U R' D", "Uw R U R' D"),
        ("3", "x U R' U", "x U R' U"),
        ("3", "x R U R' B x' U z R", "x R U R'"),
        // The wide turn has taken the top to the back.
        ("3", "Lw' U R' D2 R U' R' D2 R2 B", "Lw' U R' D2 R U' R' D2 R2"),
        ("3", "Rw U R' U' M U R U' R' U2", "Rw U R' U' M U R U' R'"),
        // The centres are off, but the corners are on top.
        ("3", "Rw U R' U' R' F R F' U", "Rw U R' U' R' F R F'"),
        ("3", "Rw U", "Rw U"),
        ("4", "U Rw U", "Rw"),
        ("minx", "y U2 R U R' U2'", "R U R'"),
        ("pyram", "U R U R' U' u", "R U R' U' u"),
        ("skewb", "y U R U' x", "U R U'"),
        ("sq1", "(1,0) / (3,0) / (-1,0)", "/ (3,0) / (-1,0)"),
        ("sq1", "/ (3,0) / (3,6)", "/ (3,0) /"),
    ] {
        let [sequence, counted] = [text, counted].map(|text| read(text, puzzle(name)));
        assert_eq!(sequence.without_auf(), Ok(counted), "{text}");
    }
    assert!(read("UR1+", Puzzle::Clock).without_auf().is_err());
}

/// Each step's `recognition` and `turns`.
fn looks(method: Method, scramble: &str, solution: &str) -> Vec<(Option<f64>, u64)> {
    let solution = ReadOptions::new(Notation::Sign).read(solution).unwrap();
    let steps = solution.steps_by_method(method, &state_after(scramble, puzzle("3"))).unwrap();
    steps.iter().map(|step| (step.recognition(), step.turns().unwrap())).collect()
}

#[test]
fn recognition_lasts_until_a_move_that_does_more_than_line_up() {
    let (scramble, oll) = ("U R U2 R' U' R U' R' U2 F", 5);
    let smart =
        "F'@100 U@1200 U@1300 R@1800 U@1900 R'@2000 U@2100 R@2200 U@2300 U@2400 R'@2500 U'@3000";
    let steps = looks(Method::Cfop, scramble, smart);
    assert_eq!(
        [steps[0], steps[1], steps[oll], steps[6]],
        [(None, 1), (None, 0), (Some(1.7), 8), (None, 1)]
    );
    // The last layer is at R, and then at D.
    let rotated = "z F'@100 R@200 z@300 D@400 z2@500 R@900 U R' U R U2 R' U'";
    assert_eq!(looks(Method::Cfop, scramble, rotated)[oll].0, Some(0.8));
    let untimed = "F'@100 U2@200 R U@900 R' U R U2 R' U'";
    assert_eq!(looks(Method::Cfop, scramble, untimed)[oll].0, None);
    let roux = looks(Method::Roux, "U M U M' U F", "F'@100 U'@300 M@700 U'@800 M'@900 U'@950");
    assert_eq!(roux[3], (Some(0.6), 5));
}

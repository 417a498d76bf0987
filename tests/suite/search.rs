//! Shortest solutions and training scrambles, against figures from other solvers.

use std::io::{BufRead, BufReader, Write};

use crate::run::{cubenote, lines, objects, output, rows, run};

/// The `length` of each answer, or how many `solutions` it has.
fn figures(options: &str, key: &str, scrambles: &[&str]) -> Vec<String> {
    let answers = objects(&lines(&format!("solve --json {options}"), scrambles).join("\n"));
    let figure = |value: &serde_json::Value| {
        value.as_array().map_or(value.to_string(), |all| all.len().to_string())
    };
    answers.iter().map(|answer| figure(&answer[key])).collect()
}

fn column<'a>(rows: &[Vec<&'a str>], at: usize) -> Vec<&'a str> {
    rows.iter().map(|row| row[at]).collect()
}

#[test]
fn first_steps_have_the_known_lengths_and_counts() {
    let steps = rows(include_str!("../../fixtures/steps.tsv"));
    for (stage, at) in ["cross", "eo", "xcross", "block", "fb", "dr"].into_iter().zip(1..) {
        assert_eq!(
            figures(&format!("--stage {stage}"), "length", &column(&steps, 0)),
            column(&steps, at),
            "{stage}"
        );
        let some = &steps[..20];
        assert_eq!(
            figures(&format!("--stage {stage} --all"), "solutions", &column(some, 0)),
            column(some, at + 6),
            "{stage}"
        );
    }
    let htr = rows(include_str!("../../fixtures/htr.tsv"));
    assert_eq!(figures("--stage htr", "length", &column(&htr, 0)), column(&htr, 1));
}

#[test]
fn last_layers_have_the_known_lengths_and_counts() {
    let mut all = rows(include_str!("../../fixtures/last-layer.tsv"));
    // Every way to solve a Y perm in face turns would take seconds.
    all.retain(|row| row[1..3] != ["U,R,F,D,L,B", "13"]);
    assert!(!all.is_empty());
    for some in all.chunk_by(|one, other| one[1] == other[1]) {
        let options = format!("--moves {} --all", some[0][1]);
        assert_eq!(figures(&options, "length", &column(some, 0)), column(some, 2));
        assert_eq!(figures(&options, "solutions", &column(some, 0)), column(some, 3));
    }
}

#[test]
fn the_short_plls_have_the_known_fewest_face_turns() {
    let mut plls = rows(include_str!("../../fixtures/case-names.tsv"));
    plls.retain(|row| row[0] == "pll" && row[4].parse::<u8>().unwrap() <= 10);
    assert!(plls.len() >= 4);
    assert_eq!(
        figures("--stage pll --up-to auf --state", "length", &column(&plls, 2)),
        column(&plls, 4)
    );
}

#[test]
fn every_solution_reaches_its_goal_with_its_rotation_and_free_turns() {
    for (stage, options) in [
        ("xcross", "--bottom white,blue --all"),
        ("sb", "--all"),
        ("lse", "--up-to auf"),
        ("cmll", "--moves R,U,F --up-to auf"),
        ("ls", "--moves R,U,F --slack 1"),
        ("eg", "--up-to auf"),
        ("face", "--bottom any --slack 1"),
    ] {
        let scrambles = output(&format!("scramble --stage {stage} -n 4 --seed 5"), "");
        let solved = output(&format!("solve --stage {stage} {options} --echo"), scrambles);
        assert!(solved.lines().count() >= 4, "{stage}");
        let verdicts = output(&format!("verify --stage {stage} -c 2 --scramble-column 1"), solved);
        assert!(verdicts.lines().all(|line| line.contains("\ttrue")), "{stage}: {verdicts}");
    }
}

#[test]
fn the_output_is_the_same_for_any_number_of_threads() {
    let scrambles = include_str!("../../fixtures/scrambles.txt");
    for (command, input) in [
        ("solve --stage dr --slack 1", scrambles),
        ("solve --moves R,U,D", "R2 D' R2 U R2 D U' R D' R D R' U R U' R"),
        ("scramble --stage coll --each --seed 2", ""),
        ("scramble --moves R,U -n 30 --seed 2", ""),
    ] {
        let [one, five] = [1, 5].map(|threads| output(&format!("{command} -j {threads}"), input));
        assert!(!one.is_empty() && one == five, "{command}");
    }
}

#[test]
fn each_scramble_is_of_the_case_that_labels_it() {
    for (stage, cases) in [("oll", 57), ("f2l", 41), ("cmll", 42), ("eg", 128)] {
        let scrambles = output(&format!("scramble --stage {stage} --each --seed 1"), "");
        let names = output(&format!("case --stage {stage}"), output("invert", &scrambles));
        assert!(
            names.lines().eq(scrambles.lines().map(|line| line.split_once(':').unwrap().0)),
            "{stage}"
        );
        assert_eq!(names.lines().count(), cases);
    }
}

#[test]
fn too_many_solutions_cost_only_their_line() {
    let outcome = run("solve --stage eo --slack 9", "F\nR\n");
    assert_eq!((outcome.out.as_str(), outcome.status), ("\n()\n", 2));
    assert!(outcome.err.contains("more than 100000 solutions"), "{}", outcome.err);
}

#[cfg(unix)]
#[test]
fn a_search_of_years_ends_when_its_reader_goes() {
    for threads in [1, 2] {
        let mut child = cubenote(&format!("solve --max 20 -j {threads}")).spawn().unwrap();
        let (mut input, mut first) = (child.stdin.take().unwrap(), String::new());
        writeln!(input, "R").unwrap();
        let mut reader = BufReader::new(child.stdout.take().unwrap());
        reader.read_line(&mut first).unwrap();
        input.write_all(include_bytes!("../../fixtures/scrambles.txt")).unwrap();
        drop((input, reader));
        let ended = child.wait_with_output().unwrap();
        assert_eq!((first.as_str(), ended.status.code(), ended.stderr.len()), ("R'\n", Some(0), 0));
    }
}

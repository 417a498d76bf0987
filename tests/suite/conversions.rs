//! `normalize --to`, `--no-rotations` and `--face-turns` against the executor.

use cubenote::{Notation, Puzzle, Sequence};

use crate::generate::{
    STICKER_PUZZLES, all_puzzles, moves, puzzle, read, sample, state_after, state_of,
};
use crate::run::{lines, objects, run};

const TARGETS: [Notation; 3] = [Notation::Wca2010, Notation::Wca2025, Notation::Sign];

/// Whether a refusal would be a fault. Elsewhere, the notation's text may lack a move.
fn must_convert(notation: Notation, puzzle: Puzzle, text: &str) -> bool {
    match (notation, puzzle) {
        (Notation::Sign, _) | (Notation::Wca2025, Puzzle::Square1) => true,
        (Notation::Wca2025, Puzzle::Clock) => !text.contains(['x', 'z', 'u', 'd', '/', '\\']),
        (_, Puzzle::Pyraminx) => !text.contains(['y', 'z', 'o', 'd']),
        _ => notation == Notation::Wca2025 && puzzle.size().is_some(),
    }
}

#[test]
fn a_conversion_keeps_the_state_and_is_strictly_valid() {
    for puzzle in all_puzzles() {
        let texts = sample(moves(puzzle), 300);
        for (notation, cancel) in TARGETS.into_iter().flat_map(|to| [(to, ""), (to, "--no-cancel")])
        {
            let convert = format!("normalize -N sign -p {puzzle} --to {notation} {cancel} --json");
            let results = objects(&run(&convert, texts.join("\n")).out);
            let mut converted = Vec::new();
            for (text, result) in texts.iter().zip(&results) {
                let Some(written) = result["sequence"].as_str() else {
                    assert_eq!(result["error"]["kind"], "unsupported", "{convert} {text}");
                    assert!(!must_convert(notation, puzzle, text), "{convert} {text}");
                    continue;
                };
                let sequence = Sequence::parse_for(written, notation, puzzle).unwrap();
                assert_eq!(state_of(&sequence), state_after(text, puzzle), "{convert} {text}");
                converted.push(written);
            }
            assert!(converted.len() > 10, "{convert}");
            let verdicts =
                lines(&format!("check -q --strict -N {notation} -p {puzzle}"), &converted);
            assert!(verdicts.iter().all(|verdict| verdict == "ok"));
        }
    }
}

/// Checks that the rewritten sequences differ only in how they leave the puzzle held.
fn rewritten(name: &str, option: &str) -> Vec<String> {
    let (puzzle, arguments) = (puzzle(name), format!("normalize -q -N sign -p {name} {option}"));
    let texts = sample(moves(puzzle), 300);
    let results = lines(&arguments, &texts);
    for (text, result) in texts.iter().zip(&results) {
        let mut state = state_of(&read(result, puzzle).invert());
        state.apply(&read(text, puzzle)).unwrap();
        assert!(state.is_solved(), "{arguments} made {result} of {text}");
    }
    results
}

#[test]
fn dropping_rotations_keeps_the_state_but_for_how_it_is_held() {
    for name in STICKER_PUZZLES {
        let results = rewritten(name, "--no-rotations");
        assert!(results.iter().all(|result| !result.contains(['x', 'y', 'z'])));
    }
}

#[test]
fn face_turns_keep_the_state_but_for_how_it_is_held() {
    for name in ["2", "3"] {
        let letters: String = rewritten(name, "--face-turns").concat();
        assert!(letters.chars().all(|letter| "URFDLB2' ()".contains(letter)));
    }
}

#[test]
fn uniq_keeps_one_line_for_each_state() {
    for puzzle in all_puzzles() {
        let texts = sample(moves(puzzle), 400);
        let mut seen = std::collections::HashSet::new();
        let firsts = texts.iter().filter(|text| seen.insert(state_after(text, puzzle).to_string()));
        let firsts: String = firsts.flat_map(|text| [text, "\n"]).collect();
        assert!(firsts.lines().count() < texts.len());
        assert_eq!(run(&format!("uniq -N sign -p {puzzle}"), texts.join("\n")).out, firsts);
    }
}

#[test]
fn uniq_ignores_just_the_differences_that_it_is_told_to() {
    let sheet = include_str!("../../fixtures/samples/pll.txt");
    let algs: Vec<&str> = sheet.lines().map(|line| line.split_once(": ").unwrap().1).collect();
    let kept = |up_to: &str, forms: &[&str]| {
        let texts =
            algs.iter().flat_map(|alg| forms.iter().map(|form| form.replace('A', alg) + "\n"));
        run(&format!("uniq -N sign {up_to}"), texts.collect::<String>()).out.lines().count()
    };
    assert_eq!(kept("", &["A", "A x"]), 2 * 21);
    assert_eq!(kept("--up-to rotation", &["A", "A x", "A z y"]), 21);
    assert_eq!(kept("--up-to rotation", &["A", "A U"]), 2 * 21);
    assert_eq!(kept("--up-to auf", &["A", "U A", "U2 A U'"]), 21);
    assert_eq!(kept("--up-to auf", &["A", "A x"]), 2 * 21);
    assert_eq!(kept("--up-to auf,rotation", &["A", "y A U", "U' A U2 x"]), 21);
    assert_eq!(kept("--up-to auf,rotation", &["A", "A R"]), 2 * 21);
}

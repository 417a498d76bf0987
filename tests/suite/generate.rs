//! Seeded random sequences for every puzzle, written in SiGN.

use cubenote::{Notation, Puzzle, Sequence, State};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

pub const NOTATIONS: [Notation; 4] =
    [Notation::Wca2010, Notation::Wca2025, Notation::Sign, Notation::Bld];
pub const STICKER_PUZZLES: [&str; 10] =
    ["2", "3", "4", "5", "6", "7", "pyram", "skewb", "minx", "fto"];

pub fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(12);
    ProptestConfig { cases: 1000, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn puzzle(name: &str) -> Puzzle {
    name.parse().unwrap()
}

pub fn all_puzzles() -> Vec<Puzzle> {
    STICKER_PUZZLES.into_iter().chain(["sq1", "clock"]).map(puzzle).collect()
}

pub fn read(text: &str, puzzle: Puzzle) -> Sequence {
    Sequence::parse_for(text, Notation::Sign, puzzle).unwrap()
}

pub fn state_of(sequence: &Sequence) -> State {
    let mut state = State::solved(sequence.puzzle());
    state.apply(sequence).unwrap();
    state
}

pub fn state_after(text: &str, puzzle: Puzzle) -> State {
    state_of(&read(text, puzzle))
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

fn joined(starts: &[String], ends: &[String]) -> Vec<String> {
    starts.iter().flat_map(|start| ends.iter().map(move |end| format!("{start}{end}"))).collect()
}

/// Each part of a sticker puzzle that takes an amount, turned by one step.
pub fn single_steps(puzzle: Puzzle) -> Vec<String> {
    let faces = words("U R F D L B");
    match (puzzle, puzzle.size()) {
        (_, Some(2)) => [faces, words("Rw Dw x y z")].concat(),
        (_, Some(size)) => {
            let ranges = (1..=size).flat_map(|last| (1..=last).map(move |first| (first, last)));
            let ranges: Vec<_> = ranges.map(|(first, last)| format!("{first}-{last}")).collect();
            let blocks = joined(&ranges, &joined(&faces, &words("w")));
            [faces, blocks, words("M E S m e s r 2U x y z")].concat()
        }
        (Puzzle::Pyraminx, _) => words("U L R B u l r b y oL oR oB"),
        (Puzzle::Skewb, _) => words("U L R B x y z"),
        (Puzzle::Fto, _) => {
            [joined(&words("U R F L B BL D BR"), &words(" w s o")), words("T")].concat()
        }
        _ => words("U F R BR BL L FR DR B DL FL D y x"),
    }
}

fn alphabet(puzzle: Puzzle) -> Vec<String> {
    let numbers = |last: i32| (0..=last).map(|number| number.to_string()).collect::<Vec<_>>();
    let turns = || joined(&single_steps(puzzle), &words(" ' 2 2' 3 0 5'"));
    match puzzle {
        Puzzle::Square1 => {
            let twelfths = joined(&words(" -"), &numbers(7));
            let tops = joined(&joined(&words("("), &twelfths), &words(","));
            let pairs = joined(&tops, &joined(&twelfths, &words(")")));
            [joined(&pairs, &words(" /")), vec!["/".to_owned(); 200]].concat()
        }
        Puzzle::Clock => {
            let wheels = joined(&words("UR DR DL UL U R D L ALL ur dl / \\"), &numbers(13));
            [
                joined(&wheels, &words("+ -")),
                vec![words("y2 y2 x2 z z' z2"); 12].concat(),
                words("UR DL"),
            ]
            .concat()
        }
        Puzzle::Megaminx => [turns(), joined(&words("R D R D"), &words("+ - ++ --"))].concat(),
        Puzzle::Pyraminx => [turns(), words("S H' d z")].concat(),
        _ => turns(),
    }
}

/// Up to 16 moves that can be executed. They come from a few, so that many merge or cancel.
pub fn moves(puzzle: Puzzle) -> impl Strategy<Value = String> {
    let few = prop::collection::vec(select(alphabet(puzzle)), 1..12);
    let moves = few.prop_flat_map(|few| prop::collection::vec(select(few), 0..16));
    moves.prop_map(move |moves| {
        let mut state = State::solved(puzzle);
        let executable = moves.iter().filter(|text| state.apply(&read(text, puzzle)).is_ok());
        executable.fold("()".to_owned(), |text, next| format!("{text} {next}"))
    })
}

pub fn moves_on(puzzles: Vec<Puzzle>) -> impl Strategy<Value = (Puzzle, String)> {
    select(puzzles).prop_flat_map(|puzzle| (Just(puzzle), moves(puzzle)))
}

/// Values for one run of the command, which is too slow to start for each.
pub fn sample<T>(strategy: impl Strategy<Value = T>, count: usize) -> Vec<T> {
    let mut runner = TestRunner::new(config());
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

//! Properties of reading, writing, normalising and inverting, on every puzzle.

use cubenote::{Metric, Notation, Puzzle, Sequence, State};
use proptest::prelude::*;
use proptest::sample::select;

use crate::generate::{
    NOTATIONS, all_puzzles, config, moves, moves_on, puzzle, read, single_steps, state_after,
    state_of,
};

fn text_of(sequence: &Sequence) -> String {
    sequence.write(Notation::Sign).unwrap()
}

/// A text with brackets, and the plain moves that it stands for.
#[derive(Clone, Debug)]
struct Nested {
    text: String,
    moves: Vec<String>,
}

fn inverse(moves: &[String]) -> Vec<String> {
    let invert = |turn: &String| turn.strip_suffix('\'').map_or(format!("{turn}'"), str::to_owned);
    moves.iter().rev().map(invert).collect()
}

fn nested() -> impl Strategy<Value = Nested> {
    let turn = select(&["R", "U'", "F2", "Dw", "M'", "y"][..]);
    let turn = turn.prop_map(|turn| Nested { text: turn.to_owned(), moves: vec![turn.to_owned()] });
    turn.prop_recursive(5, 24, 2, |inner| {
        (inner.clone(), inner, 0..5, 0..4_usize).prop_map(|(one, other, form, times)| {
            let (Nested { text: a, moves: left }, Nested { text: b, moves: right }) = (one, other);
            let both = [&left[..], &right].concat();
            let (text, moves) = match form {
                0 => (format!("{a} {b}"), both),
                1 => (format!("[{a}, {b}]"), [both, inverse(&left), inverse(&right)].concat()),
                2 => (format!("[{a}: {b}]"), [both, inverse(&left)].concat()),
                3 => (format!("({a} {b}){times}"), vec![both; times].concat()),
                _ => (format!("[{a} {b}]{times}'"), vec![inverse(&both); times].concat()),
            };
            Nested { text, moves }
        })
    })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_normal_form_keeps_the_state((puzzle, text) in moves_on(all_puzzles())) {
        let sequence = read(&text, puzzle);
        prop_assert_eq!(state_of(&sequence.normalize()), state_of(&sequence));
    }

    #[test]
    fn the_normal_form_is_its_own_and_never_longer((puzzle, text) in moves_on(all_puzzles())) {
        let sequence = read(&text, puzzle);
        let normal = sequence.normalize();
        prop_assert_eq!(&normal.normalize(), &normal);
        prop_assert!(normal.count(Metric::Htm)? <= sequence.count(Metric::Htm)?);
    }

    #[test]
    fn normalising_a_part_first_changes_nothing(
        (puzzle, one, other) in select(all_puzzles())
            .prop_flat_map(|puzzle| (Just(puzzle), moves(puzzle), moves(puzzle)))
    ) {
        let normal = |text: &str| text_of(&read(text, puzzle).normalize());
        let whole = normal(&format!("{one} {other}"));
        prop_assert_eq!(&normal(&format!("{} {other}", normal(&one))), &whole);
        prop_assert_eq!(&normal(&format!("{one} {}", normal(&other))), &whole);
        prop_assert_eq!(normal(&format!("{one} {other} ({other})'")), normal(&one));
    }

    #[test]
    fn what_is_written_reads_back((puzzle, text) in moves_on(all_puzzles())) {
        let sequence = read(&text, puzzle);
        for notation in NOTATIONS {
            let written = sequence.write(notation)?;
            let again = Sequence::parse_for(&written, notation, puzzle)?;
            prop_assert_eq!(again.write(notation)?, written);
            // A lone pair comes back after two slices, which a solved puzzle allows.
            prop_assert_eq!(state_of(&again), state_of(&sequence));
        }
    }

    #[test]
    fn a_sequence_and_its_inverse_do_nothing((puzzle, text) in moves_on(all_puzzles())) {
        let sequence = read(&text, puzzle);
        let mut state = state_of(&sequence);
        state.apply(&read(&text_of(&sequence.invert()), puzzle))?;
        prop_assert_eq!(state, State::solved(puzzle));
    }

    #[test]
    fn brackets_expand_as_defined(Nested { text, moves } in nested()) {
        prop_assert_eq!(read(&text, Puzzle::OpenCube), read(&moves.join(" "), Puzzle::OpenCube));
    }

    #[test]
    fn spaces_between_moves_are_optional(Nested { moves, .. } in nested()) {
        // A run of lowercase letters would be a word.
        let glued = moves.concat().replace('y', " y");
        prop_assert_eq!(read(&glued, Puzzle::OpenCube), read(&moves.join(" "), Puzzle::OpenCube));
    }
}

#[test]
fn two_moves_have_one_normal_form_exactly_when_they_commute() {
    for puzzle in ["5", "pyram", "skewb", "minx", "fto"].map(puzzle) {
        let mut steps = single_steps(puzzle);
        // All five layers are a rotation, and on a Megaminx there are blocks besides.
        steps.retain(|step| !step.starts_with("1-5"));
        steps.extend(
            ["R+", "D+"].map(str::to_owned).into_iter().filter(|_| puzzle == Puzzle::Megaminx),
        );
        for (one, other) in steps.iter().flat_map(|one| steps.iter().map(move |other| (one, other)))
        {
            let orders = [format!("{one} {other}"), format!("{other} {one}")];
            let [first, second] = orders.each_ref().map(|text| read(text, puzzle).normalize());
            let commute = state_after(&orders[0], puzzle) == state_after(&orders[1], puzzle);
            assert_eq!(first == second, commute, "{one} and {other} on a {puzzle}");
        }
    }
}

#[test]
fn a_sequence_for_another_puzzle_or_size_leaves_the_state_alone() {
    let open = |text| Sequence::parse(text, Notation::Sign).unwrap();
    let mut state = state_after("R", puzzle("3"));
    for wrong in [open("U 4Rw"), open("U R++"), read("U", puzzle("4"))] {
        assert_eq!(state.apply(&wrong).unwrap_err().kind(), cubenote::ErrorKind::Unsupported);
        assert_eq!(state, state_after("R", puzzle("3")));
    }
}

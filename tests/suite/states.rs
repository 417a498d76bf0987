//! State strings: what moves can reach is read, and what they cannot is refused by name.

use cubenote::{ErrorKind, Puzzle, State};
use proptest::prelude::*;

use crate::generate::{all_puzzles, config, moves, moves_on, puzzle, read, sample, state_after};
use crate::run::{lines, objects};

/// A puzzle, cycles of sticker positions that no moves can make, and how the refusal starts.
const TAMPERINGS: [(&str, &[&[usize]], &str); 27] = [
    ("2", &[&[3, 4, 9]], "a corner is twisted"),
    ("2", &[&[3, 4]], "the corner"),
    ("3", &[&[8, 9, 20]], "a corner is twisted"),
    ("3", &[&[7, 19]], "an edge is flipped"),
    ("3", &[&[7, 5], &[19, 10]], "wrong parity"),
    ("3", &[&[8, 6], &[9, 18], &[20, 38]], "wrong parity"),
    ("3", &[&[4, 13]], "the centres are not arranged"),
    ("3", &[&[4, 31]], "the centres are not arranged"),
    ("4", &[&[15, 16, 35]], "a corner is twisted"),
    ("4", &[&[13, 33]], "the edge wing"),
    ("5", &[&[24, 25, 54]], "a corner is twisted"),
    ("5", &[&[22, 52]], "an edge is flipped"),
    ("5", &[&[22, 14], &[52, 27]], "wrong parity"),
    ("pyram", &[&[1, 21]], "an edge is flipped"),
    ("pyram", &[&[1, 3], &[21, 10]], "wrong parity"),
    ("pyram", &[&[0, 9]], "the tip"),
    ("skewb", &[&[4, 5, 11]], "a corner is twisted"),
    ("skewb", &[&[3, 10, 21]], "a corner is twisted"),
    ("skewb", &[&[2, 7]], "wrong parity"),
    ("minx", &[&[2, 21, 57]], "a corner is twisted"),
    ("minx", &[&[1, 12]], "an edge is flipped"),
    ("minx", &[&[1, 3], &[12, 56]], "wrong parity"),
    ("minx", &[&[0, 11]], "the centres are not arranged"),
    ("fto", &[&[0, 18], &[9, 27]], "a corner is twisted"),
    ("fto", &[&[0, 9]], "the corner"),
    ("fto", &[&[1, 3], &[12, 28]], "wrong parity"),
    ("fto", &[&[2, 11]], "wrong count of a colour"),
];

fn refusal(letters: &[u8], puzzle: Puzzle) -> String {
    let error = State::parse(str::from_utf8(letters).unwrap(), puzzle).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::State);
    error.message().to_owned()
}

#[test]
fn an_impossible_state_is_refused_by_name_however_it_is_scrambled_and_held() {
    for (name, cycles, cause) in TAMPERINGS {
        let puzzle = puzzle(name);
        for text in sample(moves(puzzle), 25) {
            let mut letters = state_after(&text, puzzle).to_string().into_bytes();
            for cycle in cycles {
                cycle.windows(2).for_each(|pair| letters.swap(pair[0], pair[1]));
            }
            let message = refusal(&letters, puzzle);
            assert!(message.starts_with(cause), "{cycles:?} after {text} on a {puzzle}: {message}");
        }
    }
}

#[test]
fn centres_must_stay_in_their_orbits() {
    let mut letters = State::solved(puzzle("5")).to_string().into_bytes();
    letters.swap(6, 25 + 7);
    assert_eq!(
        refusal(&letters, puzzle("5")),
        "wrong count of a colour: U is on 3 centres in the orbit of row 2, column 2, not 4"
    );
}

#[test]
fn an_order_is_the_first_repetition_that_gives_the_solved_string() {
    const MOST: u64 = 400;
    for puzzle in all_puzzles() {
        let texts = sample(moves(puzzle), 60);
        let reports = lines(&format!("analyze -q --json -N sign -p {puzzle}"), &texts);
        for (text, report) in texts.iter().zip(objects(&reports.join("\n"))) {
            let (sequence, mut state) = (read(text, puzzle), State::solved(puzzle));
            let repeated = (1..=MOST).find_map(|times| match state.apply(&sequence) {
                Ok(()) => (state == State::solved(puzzle)).then_some(Some(times)),
                Err(_) => Some(None),
            });
            let order = report["order"].as_u64();
            match repeated {
                Some(found) => assert_eq!(order, found, "{text} on a {puzzle}"),
                None => assert!(order.is_none_or(|order| order > MOST), "{text} on a {puzzle}"),
            }
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_reachable_state_reads_back_and_goes_on_alike((puzzle, text) in moves_on(all_puzzles())) {
        let state = state_after(&text, puzzle);
        let mut again = State::parse(&state.to_string(), puzzle)?;
        prop_assert_eq!(&again, &state);
        again.apply(&read(&text, puzzle).invert())?;
        prop_assert_eq!(again, State::solved(puzzle));
    }

    /// That would mirror, flip or double a piece, or swap just two.
    #[test]
    fn two_stickers_of_different_colours_cannot_be_exchanged(
        text in moves(puzzle("3")),
        [one, other] in [0..54_usize, 0..54],
    ) {
        let mut letters = state_after(&text, puzzle("3")).to_string().into_bytes();
        prop_assume!(letters[one] != letters[other]);
        letters.swap(one, other);
        refusal(&letters, puzzle("3"));
    }
}

#[test]
fn a_state_is_read_as_people_type_it() {
    let cube = state_after("R U", puzzle("3"));
    let text = cube.to_string();
    let colour = |face| "WRGYOB".chars().nth("URFDLB".find(face).unwrap()).unwrap();
    let spaced: String = text.chars().flat_map(|letter| [letter, ' ']).collect();
    for typed in [text.to_lowercase(), text.chars().map(colour).collect(), spaced] {
        assert_eq!(State::parse(&typed, Puzzle::OpenCube).as_ref(), Ok(&cube), "{typed}");
    }
    assert_eq!(
        State::parse("A1B2C3D45E6F7G8H", Puzzle::Square1),
        Ok(State::solved(Puzzle::Square1))
    );
    // On an FTO, l and r are faces of their own.
    let fto = State::solved(Puzzle::Fto).to_string();
    assert_eq!(
        State::parse(&fto.to_lowercase(), Puzzle::Fto).unwrap_err().kind(),
        ErrorKind::State
    );
    assert!(refusal(text.replacen('U', "W", 1).as_bytes(), puzzle("3")).contains("is a colour"));
}

#[test]
fn millions_of_repeats_on_the_biggest_cube_give_what_is_left_over() {
    // `x y` comes round after 3 times, and `R U` after 105.
    let biggest = puzzle("128");
    assert_eq!(state_after("(x y)300001", biggest), state_after("x y", biggest));
    assert_eq!(state_after("F (R U)420002", biggest), state_after("F R U R U", biggest));
}

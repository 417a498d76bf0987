use super::*;
use crate::model::{GripKind, Puzzle};
use crate::solver::Random;
use crate::solver::phases::ChainedPhase;
use crate::solver::random_state::RandomStateSolver;
use crate::solver::tables::PairTable;
use crate::solver::testing::{assert_nothing_cancels, assert_uniform, random};
use crate::state::{Engine, PieceKind, State};

fn solved_after(moves: &[Move]) -> Stickers {
    after(&Stickers::solved(Puzzle::Fto), moves)
}

fn holds() -> &'static [Hold] {
    Engine::of(Puzzle::Fto).holds()
}

fn random_turns(length: usize, random: &mut Random) -> Vec<Move> {
    (0..length).map(|_| random.pick(&FtoFace::ALL).turned(random.pick(&[1, -1]))).collect()
}

/// The length of the solution, once it is seen to be one.
fn checked_length(state: &Stickers) -> usize {
    let solution = solve(state);
    assert!(after(state, &solution).is_solved(), "{solution:?}");
    assert!(solution.iter().all(|turn| turn.part.grip_kind() == Some(GripKind::Face)));
    assert_nothing_cancels(Puzzle::Fto, &solution);
    solution.len()
}

#[test]
fn the_coordinates_have_their_known_sizes() {
    let sizes = |paired: &CoordinatePair| paired.move_tables().map(|table| table.values());
    assert_eq!(sizes(&PHASES.first_face), [440, 220]);
    assert_eq!(sizes(&CoordinatePair::other_faces(10)), [6720, 1680]);
    assert_eq!(sizes(&PHASES.ending), [11_520, 81]);
}

#[test]
fn folded_tables_agree_with_plain_ones_and_the_ending_is_a_pyraminx() {
    let plain = [&PHASES.first_face, &PHASES.ending].map(|paired| {
        let [rows, columns] = paired.move_tables();
        let plain = PairTable::build(rows, columns, &[(0, 0)]);
        for (row, column) in
            (0..rows.values()).flat_map(|row| (0..columns.values()).map(move |at| (row, at)))
        {
            let (position, distance) = ([row as u16, column as u16], plain.get(row, column));
            assert!(paired.may_finish(position, distance));
            assert!(distance == 0 || !paired.may_finish(position, distance - 1));
        }
        plain
    });
    let pyraminx = [1, 8, 48, 288, 1728, 9896, 51_808, 220_111, 480_467, 166_276, 2457, 32];
    assert_eq!(plain[1].counts_by_distance(), pyraminx);
}

#[test]
fn solves_a_scrambled_puzzle_in_every_hold_briefly() {
    let random = &mut random(1);
    let lengths = holds().iter().map(|hold| {
        checked_length(&solved_after(&[random_turns(200, random), hold.moves.clone()].concat()))
    });
    let lengths: Vec<usize> = lengths.collect();
    assert!(lengths.iter().all(|&length| length <= MAX_LENGTH));
    assert!(lengths.iter().sum::<usize>() <= 29 * lengths.len(), "{lengths:?}");
}

#[test]
fn a_few_turns_are_undone_in_as_few_however_the_puzzle_is_held() {
    let random = &mut random(2);
    for (length, hold) in (0..=6).cycle().zip(holds()) {
        let moves = [hold.moves.clone(), random_turns(length, random)].concat();
        assert!(checked_length(&solved_after(&moves)) <= length, "{moves:?}");
    }
}

#[test]
fn solves_two_exchanged_triangles_of_either_kind() {
    // On U and F, and on R and L.
    for (one, other) in [(2, 20), (11, 32)] {
        let mut letters = Engine::of(Puzzle::Fto).solved.clone();
        letters.swap(one, other);
        assert!(
            (1..=MAX_LENGTH)
                .contains(&checked_length(&Stickers::from_letters(Puzzle::Fto, &letters)))
        );
    }
}

#[test]
fn a_wide_turn_takes_one_turn_and_a_slice_two() {
    for handle in &Engine::of(Puzzle::Fto).definition.grips {
        let turn = Move::grip(handle.grip, 1);
        assert_eq!(
            checked_length(&solved_after(&[turn])),
            usize::from(turn.part.cuts(Puzzle::Fto))
        );
    }
}

#[test]
fn one_turn_from_solved_is_too_easy_for_a_scramble() {
    let [one, other] = [FtoFace::BL.turned(-1), FtoFace::R.turned(1)];
    assert!(Fto.is_too_easy(&solved_after(&[])) && Fto.is_too_easy(&solved_after(&[one])));
    assert!(!Fto.is_too_easy(&solved_after(&[one, other])));
}

#[test]
fn drawn_states_are_real_and_favour_nothing() {
    let random = &mut random(3);
    let states: Vec<Stickers> = (0..150_000).map(|_| Fto.draw(random)).collect();
    // All the arrangements of the corners, which is 6!/2 orders times 32 ways to turn them.
    assert_uniform(11_520, states.iter().map(|state| state.pieces(PieceKind::Corner).unwrap()));
    let some = &states[..10_000];
    for state in &some[..200] {
        State::parse(&String::from_utf8_lossy(state.letters()), Puzzle::Fto).unwrap();
    }
    for at in 0..72 {
        assert_uniform(4, some.iter().map(|state| state.letters()[at]));
    }
    // The first two edges are the ones that get exchanged to make the order even.
    let edges = |state: &Stickers| state.pieces(PieceKind::Edge).unwrap()[..2].to_vec();
    assert_uniform(12 * 11, some.iter().map(edges));
    // A corner sticker, an edge sticker, and a triangle of each kind are independent.
    assert_uniform(256, some.iter().map(|state| [0, 1, 2, 11].map(|at| state.letters()[at])));
}

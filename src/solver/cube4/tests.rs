use super::cube::{Cube, Layout, PUZZLE, wing_orbit};
use super::*;
use crate::model::{Face, Part};
use crate::solver::random_state::RandomStateSolver;
use crate::solver::testing::{assert_uniform, random};
use crate::state::{Engine, Parity, PieceKind};

const MAX_LENGTH: usize = 55;
const MAX_MEAN_LENGTH: usize = 47;

fn rotations() -> impl Iterator<Item = &'static [Move]> {
    Engine::of(PUZZLE).holds().iter().map(|hold| &hold.moves[..])
}

fn solved_after(moves: &[Move]) -> Stickers {
    after(&Stickers::solved(PUZZLE), moves)
}

/// Only the turns of official scrambles, reduced, and no part twice in a run on one axis.
fn assert_official_shape(moves: &[Move]) {
    assert!(moves.len() <= MAX_LENGTH, "{moves:?}");
    assert!(moves.iter().all(|turn| Layout::get().turns.moves().contains(turn)), "{moves:?}");
    for run in moves.chunk_by(|one, other| one.part.axis() == other.part.axis()) {
        let is_repeat = |at: usize| run[..at].iter().any(|turn| turn.part == run[at].part);
        assert!(!(0..run.len()).any(is_repeat), "{moves:?}");
    }
}

/// The length of the solution, once it is seen to be one.
fn checked_length(state: &Stickers) -> usize {
    let solution = solve(state);
    assert!(after(state, &solution).is_solved(), "{solution:?}");
    assert_official_shape(&solution);
    solution.len()
}

/// A solved cube with these pairs of stickers exchanged.
fn with_swaps(swaps: impl IntoIterator<Item = (usize, usize)>) -> Stickers {
    let mut letters = Stickers::solved(PUZZLE).letters().to_vec();
    swaps.into_iter().for_each(|(one, other)| letters.swap(one, other));
    Stickers::from_letters(PUZZLE, &letters)
}

/// A solved cube with the pieces in these pairs of places exchanged.
fn with_wings_swapped(swaps: &[(usize, usize)]) -> Stickers {
    let wings = Layout::get().places.wings.map(|wing| &wing_orbit()[wing].stickers);
    with_swaps(
        swaps
            .iter()
            .flat_map(|&(one, other)| wings[one].clone().into_iter().zip(wings[other].clone())),
    )
}

#[test]
fn solves_random_states_briefly() {
    const STATES: usize = 6;
    let mut random = random(1);
    let total: usize = (0..STATES).map(|_| checked_length(&random_state(&mut random))).sum();
    assert!(total <= STATES * MAX_MEAN_LENGTH, "{total} moves in all");
}

#[test]
fn solves_each_parity_and_both() {
    let cases: [(&[_], _); 3] = [
        (&[(0, 1)], (true, false)),
        (&[(0, 2), (1, 3)], (false, true)),
        (&[(0, 2), (1, 3), (4, 5)], (true, true)),
    ];
    for (swaps, parities) in cases {
        let state = with_wings_swapped(swaps);
        let cube = Cube::of(&state);
        assert_eq!((cube.has_oll_parity(), cube.has_pll_parity()), parities);
        assert!(checked_length(&state) > 0);
    }
}

#[test]
fn solves_two_swapped_centres() {
    let centres = &Layout::get().places.centres;
    for other_face in [Face::R, Face::D] {
        let state = with_swaps([(centres[0], centres[4 * other_face as usize])]);
        assert!(checked_length(&state) > 0);
    }
}

#[test]
fn a_few_turns_are_undone_in_as_few_however_the_cube_is_held() {
    let mut random = random(2);
    for (length, hold) in (0..=4).cycle().zip(rotations()) {
        let mut moves = hold.to_vec();
        moves.extend((0..length).map(|_| {
            let part = Part::outer(random.pick(&Face::ALL), random.pick(&[1, 2]));
            Move::new(part, random.pick(&[1, 2, -1]))
        }));
        assert!(checked_length(&solved_after(&moves)) <= length, "{moves:?}");
    }
}

#[test]
fn a_scramble_reaches_its_state() {
    for seed in 0..4 {
        let drawn = random_state(&mut random(seed));
        let scramble = Cube4.reach(&drawn, &mut random(seed));
        assert_official_shape(&scramble);
        assert!(rotations().any(|hold| after(&solved_after(&scramble), hold) == drawn));
    }
}

#[test]
fn one_turn_from_solved_is_too_easy_for_a_scramble() {
    let [wide, face] = [Move::new(Part::outer(Face::L, 2), 1), Move::face(Face::U, 2)];
    assert!(Cube4.is_too_easy(&solved_after(&[])));
    assert!(Cube4.is_too_easy(&solved_after(&[wide])));
    assert!(!Cube4.is_too_easy(&solved_after(&[wide, face])));
}

#[test]
fn every_sticker_and_parity_is_drawn_fairly() {
    let mut random = random(4);
    let states: Vec<_> = (0..6000).map(|_| random_state(&mut random)).collect();
    for at in 0..states[0].letters().len() {
        assert_uniform(Face::ALL.len(), states.iter().map(|state| state.letters()[at]));
    }
    // PLL parity depends on how the wings get paired, but an even chance of odd corners makes
    // it an even chance too.
    let parities = |state: &Stickers| {
        let corners = state.pieces(PieceKind::Corner).unwrap();
        let corners = Parity::of(corners.iter().map(|corner| corner.home));
        (Cube::of(state).has_oll_parity(), corners == Parity::Odd)
    };
    assert_uniform(4, states.iter().map(parities));
}

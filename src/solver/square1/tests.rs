use std::collections::HashSet;

use super::*;
use crate::solver::Random;
use crate::solver::testing::{self, assert_nothing_cancels, assert_uniform};

/// `slices` slices, with a pair between each two and at the ends that `ends` asks for.
fn random_walk(slices: usize, ends: [bool; 2], random: &mut Random) -> Square1 {
    let mut puzzle = Square1::SOLVED;
    for gap in 0..=slices {
        if (gap > 0 || ends[0]) && (gap < slices || ends[1]) {
            puzzle = random.pick(&slots::openings(puzzle).skip(1).collect::<Vec<_>>()).1;
        }
        if gap < slices {
            puzzle = puzzle.after(&[Move::SLICE]).unwrap();
        }
    }
    puzzle
}

fn checked_slices(puzzle: Square1) -> usize {
    let solution = solve(puzzle);
    assert_eq!(puzzle.after(&solution), Ok(Square1::SOLVED));
    assert_nothing_cancels(Puzzle::Square1, &solution);
    slices(&solution)
}

fn outline(puzzle: Square1) -> [bool; 24] {
    puzzle.slots.map(|piece| piece.is_ascii_digit())
}

#[test]
fn every_shape_is_within_seven_slices_of_square() {
    let MakeSquare { shapes, distances } = &SOLVER.make_square;
    let counts_by_distance = distances.counts_by_distance();
    assert_eq!(counts_by_distance.iter().sum::<usize>(), shapes.steps.len());
    assert_eq!(counts_by_distance.len() - 1, 7);
}

#[test]
fn each_of_the_3678_shapes_is_drawn_as_often() {
    // They all hold the same number of states.
    let random = &mut testing::random(1);
    let drawn: Vec<Square1> = (0..150_000).map(|_| slots::random(random)).collect();
    assert!(drawn.iter().all(Square1::can_slice));
    assert_uniform(3678, drawn.iter().copied().map(outline));
    assert_uniform(2 * 3678, drawn.iter().map(slots::Cubeshape::of));
    assert_uniform(2, drawn.iter().map(|puzzle| puzzle.middle_flipped));
}

#[test]
fn solves_states_in_which_no_slice_is_possible() {
    let random = &mut testing::random(2);
    for _ in 0..15 {
        let turnings = slots::turnings(slots::random(random)).map(|(_, turned)| turned);
        let blocked: Vec<Square1> = turnings.filter(|turned| !turned.can_slice()).collect();
        assert!(checked_slices(random.pick(&blocked)) <= MAX_SLICES);
    }
}

#[test]
fn turned_layers_take_one_pair() {
    for (pair, turned) in slots::turnings(Square1::SOLVED).skip(1) {
        assert_eq!(solve(turned), [pair.inverse().reduced().unwrap()]);
    }
}

#[test]
fn solves_exchanged_layers_a_flipped_middle_and_a_lone_swap() {
    assert_eq!(solve(Square1::SOLVED.after(&EXCHANGE).unwrap()).len(), 5);
    assert_eq!(checked_slices(Square1 { middle_flipped: true, ..Square1::SOLVED }), 3);
    for middle_flipped in [false, true] {
        let slots = *b"AA2BB1CC3DD45EE6FF7GG8HH";
        assert!(checked_slices(Square1 { slots, middle_flipped }) <= MAX_SLICES);
    }
}

#[test]
fn an_easy_state_gets_a_solution_no_longer_than_its_scramble() {
    let random = &mut testing::random(3);
    for slices in (1..=6).cycle().take(120) {
        assert!(checked_slices(random_walk(slices, [true, true], random)) <= slices);
    }
}

/// The states that at most so many moves lead to, and in which a slice is possible.
fn within(moves: usize, start: Square1) -> HashSet<([u8; 24], bool)> {
    let mut seen = HashSet::from([(start.slots, start.middle_flipped)]);
    // Two pairs in a row are one, and two slices are none, so the two kinds take turns.
    for first_slice in [0, 1] {
        let mut frontier = vec![start];
        for made in 0..moves {
            let before = frontier.into_iter();
            frontier = if made % 2 == first_slice {
                before.map(|puzzle| puzzle.after(&[Move::SLICE]).unwrap()).collect()
            } else {
                before.flat_map(slots::openings).map(|(_, turned)| turned).collect()
            };
            seen.extend(frontier.iter().map(|puzzle| (puzzle.slots, puzzle.middle_flipped)));
        }
    }
    seen
}

#[test]
fn the_ten_move_limit_agrees_with_a_search_from_both_ends() {
    let random = &mut testing::random(4);
    let near_solved = within(6, Square1::SOLVED);
    let walks = [(4, [true, true]), (5, [true, false]), (5, [false, true]), (6, [false, false])];
    let mut verdicts = HashSet::new();
    for (slices, ends) in [&walks[..], &[(5, [true, true]); 6]].concat().repeat(8) {
        let puzzle = random_walk(slices, ends, random);
        let is_near = !within(4, puzzle).is_disjoint(&near_solved);
        assert_eq!(is_within_ten_moves(puzzle), is_near, "{puzzle:?}");
        verdicts.insert((slices, ends, is_near));
    }
    // Walks of eleven moves fell on both sides of the limit.
    assert!([true, false].iter().all(|&is_near| verdicts.contains(&(5, [true, true], is_near))));
}

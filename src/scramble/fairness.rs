//! Statistical tests, on fixed seeds, of the states that whole scrambles give.
//!
//! Solving takes time, so the large samples run only in CI. Each solver's own tests have larger
//! ones of the states that it draws, and every scramble is checked to reach its state.

use std::collections::HashSet;
use std::hash::Hash;

use super::tests::scrambles;
use super::*;
use crate::solver::testing::{assert_uniform, random, tally};
use crate::state::testing::state_after;
use crate::state::{Model, Parity, PieceKind, Stickers};

fn states(event: &str, count: u64) -> Vec<State> {
    scrambles(event, count).map(|scramble| scramble.state).collect()
}

fn stickers(state: &State) -> &Stickers {
    let Model::Stickers(stickers) = state.model() else { panic!("{state:?} has no stickers") };
    stickers
}

/// Checks that each column takes each of its values as often. Returns pairs of a number of
/// values and how many columns have that many.
fn freedom<T: Eq + Hash>(rows: Vec<Vec<T>>) -> Vec<(usize, usize)> {
    let ways = (0..rows[0].len()).map(|at| {
        let column = || rows.iter().map(|row| &row[at]);
        let ways = tally(column()).len();
        assert_uniform(ways, column());
        ways
    });
    let mut freedom: Vec<_> = tally(ways).into_iter().collect();
    freedom.sort_unstable();
    freedom
}

fn sticker_freedom(states: &[State]) -> Vec<(usize, usize)> {
    freedom(states.iter().map(|state| state.to_string().into_bytes()).collect())
}

fn piece_freedom(states: &[State], kind: PieceKind) -> Vec<(usize, usize)> {
    let pieces = states.iter().map(|state| stickers(state).pieces(kind).unwrap());
    freedom(pieces.map(|all| all.iter().map(|it| (it.home, it.twist)).collect()).collect())
}

fn has_odd_corners(state: &State) -> bool {
    let mut upright = stickers(state).clone();
    upright.hold_upright();
    Parity::of(upright.pieces(PieceKind::Corner).unwrap().iter().map(|corner| corner.home))
        == Parity::Odd
}

#[test]
fn small_samples_are_fair() {
    check_3x3x3("333", 200);
    check_skewb(600);
    check_square1(100);
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn large_samples_are_fair() {
    check_3x3x3("333", 1500);
    check_3x3x3("333fm", 400);
    check_skewb(5000);
    check_square1(800);
    let states = states("444", 100);
    assert_eq!(sticker_freedom(&states).iter().map(|&(_, stickers)| stickers).sum::<usize>(), 96);
    assert_uniform(2, states.iter().map(has_odd_corners));
}

/// Every sticker is uniform, and half the states are odd.
fn check_3x3x3(event: &str, count: u64) {
    let states = states(event, count);
    assert_eq!(sticker_freedom(&states), [(1, 6), (6, 48)]);
    assert_uniform(2, states.iter().map(has_odd_corners));
}

#[test]
fn every_2x2x2_corner_is_uniform_and_half_the_states_are_odd() {
    // One corner never moves, so its colours are rarer elsewhere: count pieces instead.
    let states = states("222", 800);
    assert_eq!(piece_freedom(&states, PieceKind::Corner), [(1, 1), (7 * 3, 7)]);
    assert_uniform(2, states.iter().map(has_odd_corners));
}

#[test]
fn every_pyraminx_sticker_is_uniform() {
    assert_eq!(sticker_freedom(&states("pyram", 1000)), [(3, 24), (4, 12)]);
}

fn check_skewb(count: u64) {
    // The corners are two sets of four that never mix, and one corner never moves.
    let states = states("skewb", count);
    assert_eq!(piece_freedom(&states, PieceKind::Corner), [(1, 1), (3 * 3, 3), (4 * 3, 4)]);
    assert_eq!(piece_freedom(&states, PieceKind::Centre), [(6, 6)]);
}

#[test]
fn every_fto_sticker_is_uniform_among_the_colours_of_its_kind() {
    assert_eq!(sticker_freedom(&states("fto", 60)), [(4, 72)]);
}

#[test]
fn every_clock_dial_is_uniform() {
    assert_eq!(sticker_freedom(&states("clock", 3000)), [(12, 18)]);
}

#[test]
fn different_clock_amounts_give_different_states() {
    // If two scrambles gave one state, their difference would do nothing, and so would a
    // multiple of it whose amounts are all multiples of 6, or else all multiples of 4.
    let shape = random_clock(&mut random(1));
    for (step, ways) in [(6, 2_usize), (4, 3)] {
        // Wheels commute. So it would be two ways to one state with the first seven wheels alone,
        // or with the last seven, or one with each.
        let [first, last] = [0..7, 7..14].map(|wheels| {
            let state = |code: usize| {
                let (mut moves, mut code) = (shape.clone(), code * ways.pow(wheels.start));
                for turn in moves.iter_mut().filter(|turn| **turn != Move::TURN_OVER) {
                    turn.amount = step * (code % ways) as i32;
                    code /= ways;
                }
                state_after(Puzzle::Clock, &moves)
            };
            (0..ways.pow(wheels.end - wheels.start)).map(state).collect::<HashSet<State>>()
        });
        assert_eq!([first.len(), last.len()], [ways.pow(7); 2]);
        assert_eq!(first.intersection(&last).count(), 1);
    }
}

/// No piece and no middle is favoured.
fn check_square1(count: u64) {
    let strings: Vec<String> = states("sq1", count).iter().map(State::to_string).collect();
    assert_uniform(8, strings.iter().map(|string| string.bytes().find(u8::is_ascii_alphabetic)));
    assert_uniform(8, strings.iter().map(|string| string.bytes().find(u8::is_ascii_digit)));
    assert_uniform(2, strings.iter().map(|string| string.ends_with('/')));
}

#[test]
fn blindfolded_cubes_are_held_in_all_24_ways() {
    let top_and_front = |state: &State| {
        let letters = state.to_string().into_bytes();
        let face = letters.len() / 6;
        (letters[face / 2], letters[2 * face + face / 2])
    };
    for event in ["333bf", "555bf"] {
        assert_uniform(24, states(event, 300).iter().map(top_and_front));
    }
    let random = &mut random(2);
    assert_uniform(24, (0..2400).map(|_| state_after(Puzzle::Cube(4), &random_hold(4, random))));
}

#[test]
fn big_cubes_use_every_move_as_often() {
    for (event, moves) in [("555", 36), ("666", 45), ("777", 54)] {
        assert_uniform(moves, scrambles(event, 2000).map(|scramble| scramble.sequence.moves[0]));
    }
}

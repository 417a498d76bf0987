//! States for the tests of this module.

use crate::model::{Move, Puzzle};
use crate::state::State;

pub fn after(puzzle: Puzzle, moves: &[Move]) -> State {
    let mut state = State::solved(puzzle);
    state.execute(moves).unwrap();
    state
}

/// Official scrambles of every event, each with the state that it gives.
pub fn scrambles() -> impl Iterator<Item = (&'static str, State)> {
    include_str!("../../fixtures/wca-scrambles.tsv").lines().skip(1).map(|line| {
        let cells: Vec<&str> = line.split('\t').collect();
        (cells[2], State::parse(cells[3], cells[1].parse().unwrap()).unwrap())
    })
}

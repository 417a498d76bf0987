//! States for the tests of the drawings, solvers and scrambles.

use super::State;
use crate::model::{Move, Puzzle};

pub fn state_after(puzzle: Puzzle, moves: &[Move]) -> State {
    let mut state = State::solved(puzzle);
    state.execute(moves).unwrap();
    state
}

/// Official scrambles of every event, each with the state that it gives.
pub fn official_scrambles() -> impl Iterator<Item = (&'static str, State)> {
    official_rows().map(|(_, scramble, state)| (scramble, state))
}

/// The states that the official scrambler gave for an event.
pub fn official_states(event: &str) -> Vec<State> {
    let states: Vec<State> =
        official_rows().filter(|&(id, ..)| id == event).map(|(.., state)| state).collect();
    assert_eq!(states.len(), 40);
    states
}

/// The event, the scramble and its state.
fn official_rows() -> impl Iterator<Item = (&'static str, &'static str, State)> {
    include_str!("../../fixtures/wca-scrambles.tsv").lines().skip(1).map(|line| {
        let cells: Vec<&str> = line.split('\t').collect();
        (cells[0], cells[2], State::parse(cells[3], cells[1].parse().unwrap()).unwrap())
    })
}

use super::scramble::random_state;
use super::*;
use crate::solver::{Random, Seed};

#[test]
fn solves_random_states() {
    let mut random = Random::new(&Seed::from_number(1), 0);
    for _ in 0..10 {
        let state = random_state(&mut random);
        assert!(after(&state, &solve(&state)).is_solved());
    }
}

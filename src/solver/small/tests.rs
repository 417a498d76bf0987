use super::*;
use crate::solver::bits;
use crate::solver::tables::PairTable;
use crate::solver::testing::{assert_uniform, random};

/// The distance of every state of the puzzle.
fn all_distances(puzzle: &SmallPuzzle) -> PairTable {
    PairTable::build(&puzzle.aspects[0].moves, &puzzle.aspects[1].moves, [(0, 0)])
}

fn assert_census(puzzle: &SmallPuzzle, states: usize, furthest: usize) {
    let distances = all_distances(puzzle);
    let census = distances.census();
    assert_eq!(census.iter().sum::<usize>(), states);
    assert_eq!(census[DIAMETER..], [furthest]);
    // Every pair of values is a state, so drawing the two separately is fair.
    assert_eq!(puzzle.aspects.iter().map(|it| it.moves.values()).product::<usize>(), states);

    let random = &mut random(1);
    for _ in 0..100 {
        let position = puzzle.random(random);
        let solution = puzzle.solve_within(position, DIAMETER).unwrap();
        assert_eq!(solution.len(), distances.get(position[0], position[1]));
    }
}

#[test]
fn the_2x2x2_has_its_known_states_and_shortest_solutions() {
    assert_census(&CUBE_2, 3_674_160, 2644);
}

#[test]
fn the_pyraminx_has_its_known_states_and_shortest_solutions() {
    assert_census(&PYRAMINX, 933_120, 32);
}

#[test]
fn the_skewb_has_its_known_states_and_shortest_solutions() {
    assert_census(&SKEWB, 3_149_280, 90);
}

#[test]
fn every_state_has_a_solution_of_exactly_eleven_moves() {
    for puzzle in [&CUBE_2, &PYRAMINX, &SKEWB] {
        let [rows, columns] = puzzle.aspects.each_ref().map(|aspect| &aspect.moves);
        let (width, moves) = (columns.values(), MoveSet::new(puzzle.puzzle, puzzle.turns.clone()));
        // For each state that so many moves reach, the moves that may come next.
        let mut reached = vec![0_u16; rows.values() * width];
        reached[0] = moves.after(None) as u16;
        for _ in 0..DIAMETER {
            let mut next = vec![0; reached.len()];
            for (state, &choices) in reached.iter().enumerate() {
                for turn in bits(choices.into()) {
                    let (row, column) = (state / width, state % width);
                    next[rows.after(row, turn) * width + columns.after(column, turn)] |=
                        moves.after(Some(turn)) as u16;
                }
            }
            reached = next;
        }
        assert_eq!(reached.iter().filter(|&&choices| choices == 0).count(), 0);
    }
}

#[test]
fn padded_solutions_start_with_any_move() {
    let random = &mut random(2);
    assert_uniform(8, (0..800).map(|_| PYRAMINX.solve_padded(PYRAMINX.random(random), random)[0]));
}

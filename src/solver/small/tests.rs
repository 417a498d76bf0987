use super::*;
use crate::solver::random_state::{RandomStateSolver, replay};
use crate::solver::tables::PairTable;
use crate::solver::testing::{assert_uniform, random};
use crate::solver::{Solver, bits};

/// The distance of every state of the puzzle.
fn all_distances(puzzle: &SmallPuzzle) -> PairTable {
    PairTable::build(&puzzle.coordinates[0].moves, &puzzle.coordinates[1].moves, &[(0, 0)])
}

fn assert_census(puzzle: &SmallPuzzle, distances: &PairTable, states: usize, furthest: usize) {
    let counts_by_distance = distances.counts_by_distance();
    assert_eq!(counts_by_distance.iter().sum::<usize>(), states);
    assert_eq!(counts_by_distance[DIAMETER..], [furthest]);
    // Every pair of values is a state, so drawing the two separately is fair.
    assert_eq!(puzzle.coordinates.iter().map(|it| it.moves.values()).product::<usize>(), states);

    let random = &mut random(1);
    for _ in 0..100 {
        let position = puzzle.random(random);
        let solution = puzzle.solve_within(position, DIAMETER).unwrap();
        assert_eq!(solution.len(), distances.get(position[0], position[1]));
    }
}

/// SmallOrbit draws come near the limit, so only the seeds whose first draw does are made into scrambles.
fn assert_nearest_scramble(random_state: &Small, distances: &PairTable, nearest: usize) {
    let distance =
        |([row, column], tips): &(Position, Vec<Move>)| distances.get(*row, *column) + tips.len();
    for first_distance in [nearest - 1, nearest] {
        let draws = (0..).map(|seed| (seed, random_state.draw(&mut random(seed))));
        for (seed, first) in draws.filter(|(_, first)| distance(first) == first_distance).take(4) {
            let reached = random_state
                .read(&replay(random_state.puzzle(), &random_state.scramble(&mut random(seed))));
            assert!(distance(&reached) >= nearest, "seed {seed}");
            assert_eq!(reached == first, first_distance == nearest, "seed {seed}");
        }
    }
}

#[test]
fn the_2x2x2_has_its_known_states_and_no_scramble_within_three_moves() {
    let distances = all_distances(&CUBE_2);
    assert_census(&CUBE_2, &distances, 3_674_160, 2644);
    assert_nearest_scramble(&Small::CUBE_2, &distances, 4);
}

#[test]
fn the_pyraminx_has_its_known_states_and_no_scramble_within_five_moves() {
    let distances = all_distances(&PYRAMINX);
    assert_census(&PYRAMINX, &distances, 933_120, 32);
    assert_nearest_scramble(&Small::PYRAMINX, &distances, 6);
}

#[test]
fn the_skewb_has_its_known_states_and_no_scramble_within_six_moves() {
    let distances = all_distances(&SKEWB);
    assert_census(&SKEWB, &distances, 3_149_280, 90);
    assert_nearest_scramble(&Small::SKEWB, &distances, 7);
}

#[test]
fn every_state_has_a_solution_of_exactly_eleven_moves() {
    for puzzle in [&CUBE_2, &PYRAMINX, &SKEWB] {
        let [rows, columns] = puzzle.coordinates.each_ref().map(|coordinate| &coordinate.moves);
        let (width, moves) = (columns.values(), MoveSet::new(puzzle.puzzle, puzzle.turns.clone()));
        // For each state that so many moves reach, the moves that may come next.
        let mut reached = vec![0_u16; rows.values() * width];
        reached[0] = moves.after(None) as u16;
        for _ in 0..DIAMETER {
            let mut next = vec![0; reached.len()];
            for (state, &choices) in reached.iter().enumerate() {
                let (row, column) = (state / width, state % width);
                for turn in bits(choices.into()) {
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

//! The search, against known counts and against plain enumeration.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::chain::Chain;
use super::deepening::Deepening;
use super::searcher::Search;
use super::table::GoalTable;
use super::turns::{self, TurnSet};
use super::{SearchOptions, Searcher, Supervisor, USUAL_MEMORY};
use crate::model::{ErrorKind, Move, Puzzle, Sequence};
use crate::solver::testing::random;
use crate::stage::Stage;
use crate::state::testing::state_after;
use crate::state::{Model, Square1, Stickers};
use crate::{Notation, State};

const CUBE: Puzzle = Puzzle::Cube(3);

fn read(text: &str, puzzle: Puzzle) -> Sequence {
    Sequence::parse_for(text, Notation::Sign, puzzle).unwrap()
}

fn state(text: &str, puzzle: Puzzle) -> State {
    state_after(puzzle, &read(text, puzzle).moves)
}

fn searcher(stage: &str, puzzle: Puzzle, options: SearchOptions) -> Searcher {
    Searcher::new(&Stage::parse(stage, puzzle).unwrap(), options).unwrap()
}

fn deepening(searcher: &mut Searcher) -> &mut Deepening {
    let Search::Stickers(search) = &mut searcher.search else { panic!("it has none") };
    &mut search.deepening
}

fn with_moves(moves: &str, puzzle: Puzzle) -> SearchOptions {
    SearchOptions::new().moves(&read(moves, puzzle))
}

fn count_by_distance(stage: &str) -> Vec<usize> {
    GoalTable::count_by_distance(&deepening(&mut searcher(stage, CUBE, SearchOptions::new())).space)
}

fn group_size(moves: &str, puzzle: Puzzle) -> f64 {
    let turns = TurnSet::new(puzzle, &read(moves, puzzle).moves, USUAL_MEMORY).unwrap();
    let chain = Chain::new(turns.engine().solved.len(), &turns.permutations, Vec::new());
    chain.size(chain.all())
}

#[test]
fn the_cross_and_eo_have_the_known_states_at_each_distance() {
    assert_eq!(count_by_distance("cross"), [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102]);
    assert_eq!(count_by_distance("eo"), [1, 2, 25, 202, 620, 900, 285, 13]);
}

#[test]
fn groups_have_the_known_sizes() {
    assert_eq!(group_size("R U", CUBE), 73_483_200.0);
    assert_eq!(group_size("R U F", CUBE), 170_659_735_142_400.0);
    assert_eq!(group_size("R U F", Puzzle::Cube(2)), 3_674_160.0);
    assert_eq!(
        group_size("U D R2 L2 F2 B2", CUBE) / group_size("U2 D2 R2 L2 F2 B2", CUBE),
        29_400.0
    );
}

#[test]
fn a_square1_has_the_known_shapes_at_each_number_of_slices() {
    let cs = Stage::parse("cs", Puzzle::Square1).unwrap();
    let (searcher, cases) =
        (Searcher::new(&cs, SearchOptions::new()).unwrap(), cs.cases().unwrap());
    let (mut counts, random) = ([0; 8], &mut random(1));
    for case in cases.all() {
        let mut state = cases.draw(&[case.number()], &mut |limit| random.below(limit));
        let solution = searcher.solve(&state).unwrap().remove(0);
        state.apply(&solution.to_sequence()).unwrap();
        assert!(cs.is_met(&state), "{case:?}");
        counts[solution.length()] += 1;
    }
    assert_eq!(counts, [0, 1, 3, 13, 44, 74, 32, 2]);
}

#[test]
fn a_square1_search_finds_the_fewest_slices_that_enumeration_does() {
    let pairs: Vec<Move> = Square1::pairs().collect();
    let scrambles = [
        "(2,3)",
        "/ (6,6) /",
        "/ (6,6) / (-1,1)",
        "/ (6,0) /",
        "(1,0) / (-1,-1) / (0,1)",
        "/ (3,0) / (2,0)",
    ];
    for (name, scramble) in
        ["co", "obl", "pbl", "solved"].into_iter().flat_map(|name| scrambles.map(|it| (name, it)))
    {
        let (stage, mut start) =
            (Stage::parse(name, Puzzle::Square1).unwrap(), state(scramble, Puzzle::Square1));
        let mut reached =
            vec![Square1::SOLVED.after(&read(scramble, Puzzle::Square1).moves).unwrap()];
        let fewest = (0..).find(|_| {
            let turned: Vec<_> = reached
                .iter()
                .flat_map(|it| pairs.iter().map(|&pair| it.after(&[pair]).unwrap()))
                .collect();
            reached = turned.iter().filter_map(|it| it.after(&[Move::SLICE]).ok()).collect();
            turned.into_iter().any(|it| stage.is_met(&State::from_model(Model::Square1(it))))
        });
        let solution =
            searcher(name, Puzzle::Square1, SearchOptions::new()).solve(&start).unwrap().remove(0);
        start.apply(&solution.to_sequence()).unwrap();
        assert_eq!(
            (Some(solution.length()), stage.is_met(&start)),
            (fewest, true),
            "{name} {scramble}"
        );
    }
}

#[test]
fn wings_are_paired_wherever_their_edges_end_up() {
    for (size, name, moves, scramble, length) in [
        (5, "l2e", "Uw R F U", "R U Uw F Uw2 R", 4),
        (5, "l2e", "Rw 3Rw U", "U 3Rw U Rw", 3),
        (4, "oll", "Rw Uw U F R", "2R2 U2 2R2 Uw2 2R2 Uw2", 0),
        (4, "oll", "Rw R U", "Rw2 R2 U2 Rw2 R2", 5),
    ] {
        let puzzle = Puzzle::Cube(size);
        let (searcher, mut state) =
            (searcher(name, puzzle, with_moves(moves, puzzle)), state(scramble, puzzle));
        let solution = searcher.solve(&state).unwrap().remove(0);
        state.apply(&solution.to_sequence()).unwrap();
        assert!(searcher.stage().is_met(&state) && solution.length() <= length, "{scramble}");
        assert_eq!(solution.length() == 0, length == 0, "{scramble}");
    }
}

/// Every sequence of `length` turns in normal form, by the normaliser's judgement.
fn normal_forms(turns: &[Move], puzzle: Puzzle, length: usize) -> Vec<Vec<Move>> {
    (0..length).fold(vec![Vec::new()], |shorter, _| {
        let longer = shorter
            .iter()
            .flat_map(|moves| turns.iter().map(|&turn| [&moves[..], &[turn]].concat()));
        longer
            .filter(|moves| Sequence::new(puzzle, moves.clone()).normalize().moves == *moves)
            .collect()
    })
}

#[test]
fn the_sequences_tried_are_exactly_the_normal_forms() {
    let sets = [
        (CUBE, "R L Rw M U x"),
        (Puzzle::Cube(4), "Rw 2R U L2"),
        (Puzzle::Megaminx, "U R L D BL"),
        (Puzzle::Pyraminx, "U R u r y"),
        (Puzzle::Skewb, "U R x"),
        (Puzzle::Fto, "U D R Us"),
    ];
    for (puzzle, moves) in sets {
        let turns = TurnSet::new(puzzle, &read(moves, puzzle).moves, USUAL_MEMORY).unwrap();
        let forms = turns.normal_forms(None);
        let word = |number| {
            forms
                .nth(forms.start, 3, number)
                .map(|branch| turns.moves[usize::from(branch.turn)])
                .collect()
        };
        let all: Vec<Vec<Move>> = (0..forms.count(forms.start, 3)).map(word).collect();
        assert_eq!(all, normal_forms(&turns.moves, puzzle, 3), "{puzzle}");
    }
}

#[test]
fn slack_gives_what_trying_every_sequence_gives() {
    for (puzzle, stage, moves, scramble) in [
        (CUBE, "cross", "R U F D", "R F"),
        (CUBE, "eo", "R U F B", "F U"),
        (Puzzle::Cube(2), "face", "R U D", "R D"),
        (Puzzle::Cube(4), "solved", "Rw Lw U", "Rw U"),
    ] {
        let (start, stage) = (state(scramble, puzzle), Stage::parse(stage, puzzle).unwrap());
        let mut searcher = Searcher::new(&stage, with_moves(moves, puzzle).slack(3)).unwrap();
        let turns = deepening(&mut searcher).turns.moves.clone();
        let mut scrambled = Stickers::solved(puzzle);
        scrambled.execute(&read(scramble, puzzle).moves);
        let meets = |moves: &[Move]| {
            let mut stickers = scrambled.clone();
            stickers.execute(moves);
            !stage.goal().unwrap().colourings(&stickers).is_empty()
        };
        let all = (0..=5).flat_map(|length| normal_forms(&turns, puzzle, length));
        let mut expected: Vec<_> = all
            .filter(|moves| meets(moves) && !(0..moves.len()).any(|made| meets(&moves[..made])))
            .collect();
        let mut found: Vec<_> = searcher
            .solve(&start)
            .unwrap()
            .iter()
            .map(|solution| solution.to_sequence().moves)
            .collect();
        assert!(
            found.is_sorted_by_key(Vec::len) && found[0].len() == 2 && found.len() > 1,
            "{}",
            stage.name()
        );
        for list in [&mut expected, &mut found] {
            list.sort_by_cached_key(|moves| format!("{moves:?}"));
        }
        assert_eq!(found, expected, "{}", stage.name());
    }
}

#[test]
fn it_is_as_short_as_the_solvers_that_are_optimal() {
    let random = &mut random(1);
    for puzzle in [Puzzle::Cube(2), Puzzle::Pyraminx, Puzzle::Skewb] {
        let (searcher, turns) =
            (searcher("solved", puzzle, SearchOptions::new()), turns::usual(puzzle));
        for _ in 0..10 {
            let mut state =
                state_after(puzzle, &Vec::from_iter((0..40).map(|_| random.pick(&turns))));
            let solution = searcher.solve(&state).unwrap().remove(0);
            assert_eq!(solution.length(), state.solve().unwrap().moves.len(), "{state:?}");
            state.apply(&solution.to_sequence()).unwrap();
            assert!(state.is_solved());
        }
    }
}

#[test]
fn it_solves_every_sticker_puzzle_however_it_is_held() {
    for (puzzle, scramble, length) in [
        (Puzzle::Cube(4), "x Rw U F2 Lw'", 4),
        (Puzzle::Cube(5), "z Rw U' M", 4),
        (Puzzle::Cube(7), "3Rw U2 Fw", 3),
        (Puzzle::Megaminx, "y R U2 BL' F", 4),
        (Puzzle::Fto, "T R U BR' F L", 5),
    ] {
        let mut state = state(scramble, puzzle);
        let solution =
            searcher("solved", puzzle, SearchOptions::new()).solve(&state).unwrap().remove(0);
        state.apply(&solution.to_sequence()).unwrap();
        assert!(state.is_solved() && solution.length() == length, "{puzzle}: {solution:?}");
    }
}

#[test]
fn what_is_out_of_reach_has_no_solution() {
    const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
    for (puzzle, stage, moves, scramble) in [
        (CUBE, "solved", "R U", "L"),
        (CUBE, "oll", "R U D L", "F R U R' U' F'"),
        (CUBE, "coll", "R U", T_PERM),
        (CUBE, "solved", "Rw U M R", T_PERM),
        (CUBE, "solved", "R2 U2", "R U R' U'"),
        (CUBE, "solved", "U D", "R2 U R2"),
        (CUBE, "htr", "U D R2 L2 F2 B2", "R"),
        (Puzzle::Cube(2), "solved", "R U", T_PERM),
        (Puzzle::Cube(4), "solved", "Rw2 U2", "2R2 U2 2R2 R2 U R2 U' R2"),
    ] {
        let found =
            searcher(stage, puzzle, with_moves(moves, puzzle)).solve(&state(scramble, puzzle));
        assert_eq!(found, Ok(Vec::new()), "{stage} in {moves}");
    }
}

/// Lends threads, and stops the search when it has heard from it so many times.
struct Threads(usize, AtomicUsize);

impl Supervisor for Threads {
    fn share(&self, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| (0..self.0).for_each(|_| drop(scope.spawn(work))));
    }

    fn proceed(&self, _: usize, _: f64) -> bool {
        self.1.fetch_sub(1, Relaxed) > 1
    }
}

const SIXTEEN: &str = "R2 D' R2 U R2 D U' R D' R D R' U R U' R";

#[test]
fn threads_memory_and_being_stopped_do_not_change_the_answers() {
    let (state, options) = (state(SIXTEEN, CUBE), with_moves("R U D", CUBE).all());
    let expected = searcher("solved", CUBE, options.clone()).solve(&state).unwrap();
    assert_eq!((expected.len(), expected[0].length()), (8, 16));
    for memory in [2_000_000, USUAL_MEMORY] {
        let searcher = searcher("solved", CUBE, options.clone().memory(memory));
        for reports in [1, 2, 3] {
            let stopped = searcher.solve_with(&state, &Threads(2, reports.into()));
            assert_eq!(stopped.unwrap_err().message(), "the search was stopped");
        }
        assert_eq!(
            searcher.solve_with(&state, &Threads(3, usize::MAX.into())).as_ref(),
            Ok(&expected)
        );
    }
}

#[test]
fn a_search_gives_up_at_the_same_depth_whatever_came_before() {
    let hard = state("R U F D L B R2 U2 F2 D' L' B' R U' F D2 L B'", CUBE);
    let limited = |options| {
        let mut searcher = searcher("solved", CUBE, options);
        deepening(&mut searcher).limit_nodes(600_000);
        searcher
    };
    let searcher = limited(SearchOptions::new());
    for _ in 0..2 {
        let error = searcher.solve(&hard).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
        assert_eq!(error.message(), "the search gave up at 9 moves; no solution has fewer");
    }
    assert_eq!(limited(SearchOptions::new().max_length(9)).solve(&hard), Ok(Vec::new()));
}

#[test]
fn the_tables_stay_under_the_memory_allowed() {
    let (state, memory) = (state(SIXTEEN, CUBE), 1_000_000);
    Stage::solved(CUBE).is_met(&state);
    let taken = allocation_counter::measure(|| {
        let searcher = searcher("solved", CUBE, with_moves("R U D", CUBE).memory(memory));
        assert_eq!(searcher.solve(&state).unwrap()[0].length(), 16);
    });
    assert!((memory / 4..memory + memory / 4).contains(&taken.bytes_max), "{}", taken.bytes_max);
}

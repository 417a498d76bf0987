use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use super::lists::Rows;
use super::pattern::{Image, marked, symmetries, turn_effects};
use super::questions::Questions;
use super::*;
use crate::simd::{self, Mover, Moving};
use crate::solver::cube3::face_turns;
use crate::solver::testing::random;
use crate::{ErrorKind, SearchOptions, Searcher, Sequence, Stage};

const CUBE: Puzzle = Puzzle::Cube(3);

/// For the smallest table.
const TINY: u64 = 1_000_000;

fn turns(seed: u64, count: usize) -> Vec<Move> {
    let (mut random, all) = (random(seed), face_turns().collect::<Vec<_>>());
    let mut turns: Vec<Move> = Vec::new();
    while turns.len() < count {
        let turn = random.pick(&all);
        turns.extend(turns.last().is_none_or(|last| last.part != turn.part).then_some(turn));
    }
    turns
}

fn after(turns: &[Move]) -> State {
    let mut state = State::solved(CUBE);
    state.apply(&Sequence::new(CUBE, turns.to_vec())).unwrap();
    state
}

/// It needs 13 moves, and its solution comes early.
fn hard() -> State {
    let text = "R F R' U2 R F' R' F' U2 F U2 F U2";
    after(&Sequence::parse(text, crate::Notation::Sign).unwrap().moves)
}

/// One cube of each pattern, by distance, found with no symmetry and no table.
fn plain_search(depth: usize) -> Vec<Vec<Cubies>> {
    let effects = turn_effects();
    let pattern = |Cubies { corners, edges }: &Cubies| {
        (corners.homes.map(|it| it / 4), corners.twists, edges.homes.map(|it| it / 4), edges.twists)
    };
    let mut levels = vec![vec![Cubies::solved()]];
    let mut seen = HashSet::from([pattern(&levels[0][0])]);
    for known in 0..depth {
        let next = levels[known].iter().flat_map(|cube| effects.iter().map(|it| cube.then(it)));
        levels.push(next.filter(|cube| seen.insert(pattern(cube))).collect());
    }
    levels
}

/// Counts the cubes that one filter lets through.
struct Passing<'a> {
    table: &'a Table,
    distance: usize,
    cubes: &'a [Cubies],
    count: &'a mut usize,
}

impl Moving for Passing<'_> {
    fn run(self, mover: impl Mover) {
        let mut questions = Questions::new();
        let filter = self.table.filter(self.distance).unwrap();
        for cube in self.cubes {
            questions.ask(mover, filter, [mover.pairs(&marked(cube))]);
        }
        let answers = questions.answers(mover, filter);
        *self.count = answers.iter().filter(|&&is_near| is_near).count();
    }
}

fn passing(table: &Table, distance: usize, cubes: &[Cubies]) -> usize {
    let mut count = 0;
    simd::with_mover(Passing { table, distance, cubes, count: &mut count });
    count
}

const QUIET: Report<'_> = Report { supervisor: &(), length: 0 };

#[test]
fn each_list_has_the_patterns_of_a_plain_search() {
    let (rows, images, levels) = (Rows::new(), Image::all(&symmetries()), plain_search(4));
    let Ok(lists) = rows.lists(4, &QUIET) else { panic!("nothing stops it") };
    let places = || (0..12).chain(16..24);
    for (depth, list) in lists.iter().enumerate() {
        let mut listed = HashSet::new();
        for (pattern, _) in list.iter().enumerate().flat_map(|(row, it)| rows.patterns(row, it)) {
            for image in &images {
                let mut seen = marked(&Cubies::solved()).0;
                places().map(|at| image.of(at, pattern.0[at])).for_each(|(at, it)| seen[at] = it);
                listed.insert(seen);
            }
        }
        let expected = levels[..=depth].concat();
        assert_eq!(listed.len(), expected.len(), "within {depth}");
        assert!(expected.iter().all(|cube| listed.contains(&marked(cube).0)), "within {depth}");
    }
}

#[test]
fn a_filter_holds_all_that_is_near_and_little_else() {
    let (table, levels) = (build::table(Size::within(TINY), &(), &QUIET).unwrap(), plain_search(4));
    let effects = turn_effects();
    let mut random = random(1);
    let far: Vec<Cubies> = (0..2000).map(|_| Cubies::random(&mut random)).collect();
    let mut near = Vec::new();
    for distance in 0..=table.depth() {
        match levels.get(distance) {
            Some(level) => near.extend(level),
            None => {
                near.iter_mut().for_each(|it: &mut Cubies| *it = it.then(&random.pick(&effects)))
            }
        }
        assert_eq!(passing(&table, distance, &near), near.len(), "within {distance}");
        assert!(passing(&table, distance, &far) < far.len() / 50, "within {distance}");
    }
}

#[test]
fn it_agrees_with_the_general_search() {
    for frees_auf in [false, true] {
        let (mut one, mut all) = (OptimalSolver::new(), OptimalSolver::new().all());
        let mut options = SearchOptions::new().all();
        if frees_auf {
            (one, all, options) = (one.up_to_auf(), all.up_to_auf(), options.up_to_auf());
        }
        let general = Searcher::new(&Stage::solved(CUBE), options).unwrap();
        let halves = |seed| turns(seed, 8).into_iter().map(|it| Move::new(it.part, 2)).collect();
        let scrambles = (0..20).map(|seed| turns(seed, seed as usize % 10));
        for scramble in scrambles.chain((0..4).map(halves)) {
            let state = after(&scramble);
            let (found, expected) = (all.solve(&state).unwrap(), general.solve(&state).unwrap());
            assert_eq!(found.len(), expected.len(), "{scramble:?}");
            assert!(expected.iter().all(|it| found.contains(it)), "{scramble:?}");
            assert_eq!(one.solve(&state).unwrap(), found[..1]);
        }
    }
}

struct Threads(usize);

impl Supervisor for Threads {
    fn share(&self, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| (0..self.0).for_each(|_| drop(scope.spawn(work))));
    }
}

/// One file, and how often it has been written.
#[derive(Default)]
struct OneFile(RefCell<Vec<u8>>, Cell<usize>);

impl Cache for OneFile {
    fn load(&self, _: &str, most: u64) -> Option<Bytes> {
        Some(Box::new(self.0.borrow().clone()) as Bytes)
            .filter(|_| self.0.borrow().len() as u64 <= most)
    }

    fn store(&self, _: &str, bytes: &[u8]) {
        self.0.replace(bytes.to_vec());
        self.1.set(self.1.get() + 1);
    }
}

#[test]
fn threads_change_neither_the_table_nor_the_solution() {
    let solve = |threads, cache: &OneFile| {
        OptimalSolver::new().memory(TINY).solve_with(&hard(), &Threads(threads), cache).unwrap()
    };
    let (one, other) = (OneFile::default(), OneFile::default());
    let alone = solve(1, &one);
    assert_eq!(solve(3, &other), alone);
    assert!(one.0 == other.0);
    assert_eq!(solve(2, &one), alone);
    assert_eq!(one.1.get(), 1, "a good file is used");

    let mut state = hard();
    state.apply(&alone[0].to_sequence()).unwrap();
    assert!(state.is_solved() && alone[0].length() == 13);
}

#[test]
fn no_damage_goes_unseen() {
    let size = Size::within(TINY);
    let good = build::table(size, &(), &QUIET).unwrap().bytes().to_vec();
    let opens = |bytes: &[u8], size| Table::open(Box::new(bytes.to_vec()), size).is_some();
    assert!(opens(&good, size) && !opens(&good, Size { megabytes: 2, ..size }));
    let end = good.len();
    for at in [0, 10, 55, 56, 64, 70, 190, end / 3, end / 2, end - 9, end - 1] {
        let mut damaged = good.clone();
        damaged[at] ^= 0x10;
        assert!(!opens(&damaged, size) && !opens(&good[..at], size), "at {at}");
    }
    assert!(!opens(&[&good[..], &[0; 8]].concat(), size));
    let mut swapped = good.clone();
    swapped[end - 8192..].rotate_left(4096);
    assert!(!opens(&swapped, size));
}

/// Another hash would make the files that users have prune wrongly.
#[test]
fn a_table_changes_only_with_its_format() {
    let table = build::table(Size::within(TINY), &(), &QUIET).unwrap();
    let checksum = u64::from_le_bytes(table.bytes().as_chunks().0[7]);
    assert_eq!((table::FORMAT, checksum), (2, 6_272_027_487_520_670_854), "raise the format");
}

#[test]
fn only_a_search_past_twelve_moves_writes_to_the_cache() {
    let cache = OneFile::default();
    let found = OptimalSolver::new().max_length(12).solve_with(&hard(), &(), &cache).unwrap();
    assert_eq!((found.len(), cache.1.get()), (0, 0));
}

#[test]
fn a_search_can_be_stopped_and_begun_again() {
    let solver = OptimalSolver::new().memory(TINY);
    let mut reports = 0;
    let while_building = solver.solve_while(&hard(), |_| {
        reports += 1;
        reports < 3
    });
    assert_eq!(while_building.unwrap_err().kind(), ErrorKind::Limit);
    assert!(solver.table.get().is_none());
    let far = after(&turns(1, 40));
    assert_eq!(
        solver.solve_while(&far, |_| solver.table.get().is_none()).unwrap_err().kind(),
        ErrorKind::Limit
    );
    assert!(solver.table.get().is_some());
}

#[test]
fn another_puzzle_is_refused() {
    let refused = OptimalSolver::new().solve(&State::solved(Puzzle::Cube(2)));
    assert_eq!(refused.unwrap_err().kind(), ErrorKind::Unsupported);
}

use super::cube3::{Cube3, Cubies};
use super::random_state::RandomStateSolver;
use super::testing::{assert_nothing_cancels, assert_uniform, random};
use super::*;
use crate::model::{Axis, ErrorKind, Face, Part};
use crate::puzzles::pyraminx::TIPS;
use crate::state::testing::{official_states, state_after};
use crate::state::{Engine, Parity};

const CUBE_3: Puzzle = Puzzle::Cube(3);

/// The solution, once it is seen to work.
fn checked_solution(state: &State) -> Vec<Move> {
    let moves = solve(state).unwrap().moves;
    let mut solved = state.clone();
    solved.execute(&moves).unwrap();
    assert!(solved.is_solved(), "{state:?} is not solved by {moves:?}");
    assert!(moves.iter().all(|turn| !matches!(turn.part, Part::Rotation(_))));
    assert_nothing_cancels(state.puzzle(), &moves);
    moves
}

fn random_rotations(random: &mut Random) -> [Move; 3] {
    Axis::ALL.map(|axis| Move::rotation(axis.face(), random.below(4) as i32))
}

#[test]
fn solves_official_states_within_the_bounds() {
    for (event, longest) in
        [("222", 11), ("pyram", 15), ("skewb", 11), ("333", 21), ("333bf", 21), ("sq1", 29)]
    {
        for state in official_states(event).into_iter().take(20) {
            assert!(checked_solution(&state).len() <= longest, "{state:?}");
        }
    }
}

#[test]
fn solves_a_4x4x4_however_it_is_held() {
    for state in &official_states("444bf")[..3] {
        assert!(checked_solution(state).len() <= 55);
    }
}

#[test]
fn official_states_are_as_far_away_as_the_regulations_ask() {
    for (event, shortest) in [("222", 4), ("pyram", 6), ("skewb", 7)] {
        for state in official_states(event) {
            assert!(solve(&state).unwrap().moves.len() >= shortest, "{state:?}");
        }
    }
}

#[test]
fn a_rotated_2x2x2_needs_as_many_moves() {
    let random = &mut random(1);
    for mut state in official_states("222") {
        let upright = checked_solution(&state).len();
        state.execute(&random_rotations(random)).unwrap();
        assert_eq!(checked_solution(&state).len(), upright);
    }
}

#[test]
fn solves_a_rotated_skewb() {
    let holds = Engine::of(Puzzle::Skewb).holds();
    assert_eq!(holds.len(), 24);
    for (mut state, hold) in official_states("skewb").into_iter().zip(holds.iter().cycle()) {
        state.execute(&hold.moves).unwrap();
        assert!(checked_solution(&state).len() <= 11);
    }
}

#[test]
fn solves_a_pyraminx_in_all_twelve_holds() {
    // Scrambling it in another hold exchanges the colours by an even permutation.
    let holds = "FRLD FLDR FDRL RFDL RLFD RDLF LFRD LRDF LDFR DFLR DRFL DLRF";
    for (state, colours) in official_states("pyram").iter().zip(holds.split(' ').cycle()) {
        let recolour = |face| char::from(colours.as_bytes()["FRLD".find(face).unwrap()]);
        let letters: String = state.to_string().chars().map(recolour).collect();
        let held = State::parse(&letters, Puzzle::Pyraminx).unwrap();
        assert_eq!(checked_solution(&held).len(), checked_solution(state).len());
    }
}

#[test]
fn a_tip_takes_one_move() {
    for turn in TIPS.map(|tip| Move::grip(tip, 1)) {
        assert_eq!(checked_solution(&state_after(Puzzle::Pyraminx, &[turn])), [turn.inverse()]);
    }
}

#[test]
fn a_solved_puzzle_needs_no_moves() {
    for name in ["2", "3", "4", "pyram", "skewb", "sq1", "fto"] {
        assert_eq!(checked_solution(&State::solved(name.parse().unwrap())), []);
    }
}

#[test]
fn an_easy_3x3x3_gets_a_solution_no_longer_than_its_scramble() {
    let random = &mut random(3);
    for length in (1..=10).cycle().take(200) {
        let mut moves = random_rotations(random).to_vec();
        moves.extend(
            (0..length).map(|_| Move::face(random.pick(&Face::ALL), random.pick(&[1, 2, -1]))),
        );
        assert!(checked_solution(&state_after(CUBE_3, &moves)).len() <= length, "{moves:?}");
    }
}

#[test]
fn solves_symmetric_3x3x3_states() {
    let superflip = "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB";
    let superflip = State::parse(superflip, CUBE_3).unwrap();
    let middles =
        |amounts: [i32; 3]| [0, 1, 2].map(|at| Move::new(Part::Middle(Axis::ALL[at]), amounts[at]));
    let checkerboard = middles([2, 2, 2]);
    let spots = [middles([1, 1, 0]), middles([-1, -1, 0])].concat();
    let four_spots = [middles([1, 2, 0]), middles([-1, 2, 0])].concat();
    for pattern in [&[][..], &checkerboard, &spots, &four_spots] {
        assert!(checked_solution(&state_after(CUBE_3, pattern)).len() <= 8);
        let mut flipped = superflip.clone();
        flipped.execute(pattern).unwrap();
        assert!(checked_solution(&flipped).len() <= 21);
    }
}

#[test]
fn a_3x3x3_one_move_from_solved_is_too_easy_for_a_scramble() {
    let is_too_easy = |moves: &[Move]| Cube3::PLAIN.is_too_easy(&Cubies::effect_of(moves));
    assert!(is_too_easy(&[]));
    for face in Face::ALL {
        assert!([1, 2, -1].into_iter().all(|amount| is_too_easy(&[Move::face(face, amount)])));
        assert!(!is_too_easy(&[Move::face(face, 1), Move::face(face.opposite(), 2)]));
    }
}

#[test]
fn a_3x3x3_scramble_leads_to_the_pieces_that_were_drawn() {
    // The drawn pieces never were stickers, and these moves are made on pieces alone.
    for (seed, random_state) in [(1, Cube3::PLAIN), (2, Cube3::FEWEST_MOVES)] {
        let effects = Cubies::effect_of_each(&random_state.scramble(&mut random(seed)));
        let reached = effects.iter().fold(Cubies::solved(), |cube, effect| cube.then(effect));
        assert_eq!(reached, Cubies::random(&mut random(seed)));
    }
}

#[test]
fn every_piece_of_a_3x3x3_is_drawn_fairly() {
    let random = &mut random(4);
    let cubes: Vec<Cubies> = (0..20_000).map(|_| Cubies::random(random)).collect();
    for at in 0..8 {
        assert_uniform(24, cubes.iter().map(|it| [it.corners.homes[at], it.corners.twists[at]]));
    }
    for at in 0..12 {
        assert_uniform(24, cubes.iter().map(|it| [it.edges.homes[at], it.edges.twists[at]]));
    }
    assert_uniform(2, cubes.iter().map(|it| it.corners.parity() == Parity::Odd));
}

#[test]
fn other_puzzles_are_refused() {
    for puzzle in [Puzzle::Cube(5), Puzzle::Megaminx, Puzzle::Clock] {
        let error = solve(&State::solved(puzzle)).unwrap_err();
        assert_eq!(check(puzzle).as_ref(), Err(&error));
        assert_eq!(error.kind(), ErrorKind::Unsupported);
        assert_eq!(error.message(), format!("no solver for a {puzzle}"));
    }
}

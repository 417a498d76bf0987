//! Training scrambles: what they draw, how evenly, and their shape.

use std::collections::HashSet;

use super::Trainer;
use crate::model::{ErrorKind, Part, Puzzle, Sequence};
use crate::solver::testing::{assert_nothing_cancels, assert_uniform, random, tally};
use crate::stage::Stage;
use crate::state::{Model, PieceKind, Stickers};
use crate::{Notation, Scramble, Seed};

const CUBE: Puzzle = Puzzle::Cube(3);

fn read(text: &str, puzzle: Puzzle) -> Sequence {
    Sequence::parse_for(text, Notation::Sign, puzzle).unwrap()
}

fn stage(name: &str, puzzle: Puzzle) -> Stage {
    Stage::parse(name, puzzle).unwrap()
}

fn draws(trainer: &Trainer, count: usize) -> Vec<Stickers> {
    let random = &mut random(3);
    let stickers = |state: crate::State| match state.model() {
        Model::Stickers(stickers) => stickers.clone(),
        Model::Square1(_) | Model::Clock(_) => panic!("{state:?} has no stickers"),
    };
    (0..count).map(|_| stickers(trainer.draw(None, random).unwrap())).collect()
}

fn scrambles(trainer: &Trainer, count: u64) -> Vec<Scramble> {
    (0..count).map(|index| trainer.scramble(&Seed::from_number(3), index).unwrap()).collect()
}

fn assert_states(ways: usize, trainer: &Trainer) {
    assert_uniform(ways, draws(trainer, 30 * ways).iter().map(Stickers::letters));
}

#[test]
fn every_state_of_a_stage_but_the_done_ones_is_as_likely() {
    // Four states of each are solved but for a U turn.
    assert_states(288 - 4, &Trainer::for_stage(&stage("pll", CUBE), None).unwrap());
    assert_states(24 * 27 - 4, &Trainer::for_stage(&stage("cll", Puzzle::Cube(2)), None).unwrap());
    assert_states(
        48 - 4,
        &Trainer::for_stage(&stage("pll", CUBE), Some(&read("R U", CUBE))).unwrap(),
    );
}

#[test]
fn the_free_turns_and_what_a_stage_ignores_are_random() {
    let (pll, oll) = (stage("pll", CUBE), stage("oll", CUBE));
    assert_states(16 + 4, &Trainer::for_cases(&pll, &["T", "H"], None).unwrap());
    assert_states(2 * 288, &Trainer::for_cases(&oll, &["21"], None).unwrap());
}

#[test]
fn the_states_of_cases_are_as_likely_on_other_puzzles() {
    let all = |name, puzzle| Trainer::for_stage(&stage(name, puzzle), None).unwrap();
    assert_states(36 - 3, &all("ll", Puzzle::Pyraminx));
    assert_states(60 - 1, &all("cp", Puzzle::Megaminx));
    assert_states(648, &all("eg2", Puzzle::Cube(2)));
    // One twist, with the four free corners and the four free edges in any order of one parity.
    assert_states(288, &Trainer::for_cases(&stage("wv", CUBE), &["wv-5"], None).unwrap());
    // A corner of each layer is in the other, and the middle layer is random.
    let co = stage("co", Puzzle::Square1);
    let one_swap =
        co.cases().unwrap().solved_by(&read("(1,0) / (3,0) / (-1,0)", co.puzzle())).unwrap();
    let (trainer, random) = (
        Trainer::for_cases(&co, &[one_swap.case().unwrap().name()], None).unwrap(),
        &mut random(3),
    );
    let look = |name: char| {
        if name.is_ascii_digit() {
            '.'
        } else if name < 'E' {
            name.min('A')
        } else {
            'E'
        }
    };
    let looks = (0..1000).map(|_| {
        trainer.draw(None, random).unwrap().to_string().chars().map(look).collect::<String>()
    });
    assert_uniform(4 * 4 * 2, looks);
}

#[test]
fn every_state_of_a_group_is_as_likely() {
    assert_states(12, &Trainer::for_moves(CUBE, &read("R2 U2", CUBE)).unwrap());
    assert_states(96, &Trainer::for_moves(CUBE, &read("R2 L2 U2", CUBE)).unwrap());
    let states = draws(&Trainer::for_moves(CUBE, &read("R U", CUBE)).unwrap(), 3000);
    assert_uniform(6 * 3, states.iter().map(|state| state.pieces(PieceKind::Corner).unwrap()[1]));
    assert_uniform(7, states.iter().map(|state| state.pieces(PieceKind::Edge).unwrap()[0]));
}

#[test]
fn a_stage_without_cases_keeps_its_start_and_the_centres_and_no_more() {
    for (name, fixed_stickers) in
        [("f2l", 6 + 8), ("sb", 6 + 12), ("cross", 6), ("htr..solved", 6), ("htr", 6)]
    {
        let stage = stage(name, CUBE);
        let states = draws(&Trainer::for_stage(&stage, None).unwrap(), 200);
        assert!(
            states
                .iter()
                .all(|state| stage.start().is_none_or(|start| start.is_met_as_held(state)))
        );
        let is_fixed =
            |&at: &usize| tally(states.iter().map(|state| state.letters()[at])).len() == 1;
        assert_eq!((0..54).filter(is_fixed).count(), fixed_stickers, "{name}");
    }
}

#[test]
fn one_state_has_many_scrambles_of_15_to_25_face_turns() {
    let pll = stage("pll", CUBE);
    let made = scrambles(&Trainer::for_cases(&pll, &["H"], None).unwrap(), 40);
    for Sequence { moves, .. } in made.iter().map(Scramble::sequence) {
        assert!((15..=25).contains(&moves.len()));
        assert!(
            moves.iter().all(|turn| matches!(turn.part, Part::Layers { first: 1, last: 1, .. }))
        );
        assert_nothing_cancels(CUBE, moves);
    }
    assert_eq!(made.iter().map(Scramble::sequence).collect::<HashSet<_>>().len(), 40);
}

#[test]
fn a_scramble_in_given_moves_keeps_to_them_and_hides_its_algorithm() {
    let (ocll, moves) = (stage("ocll", CUBE), read("R U", CUBE));
    let sune =
        ocll.cases().unwrap().solved_by(&read("R U R' U R U2 R'", CUBE)).unwrap().case().unwrap();
    for scramble in scrambles(&Trainer::for_cases(&ocll, &[sune.name()], Some(&moves)).unwrap(), 60)
    {
        let turns = &scramble.sequence().moves;
        assert!(turns.iter().all(|turn| moves.moves.iter().any(|own| own.part == turn.part)));
        assert!(turns.len() >= 15, "{turns:?}");
    }
}

#[test]
fn any_sticker_puzzle_has_scrambles_in_given_moves() {
    for (puzzle, moves) in [
        (CUBE, "M U"),
        (CUBE, "U"),
        (CUBE, "x y"),
        (Puzzle::Cube(2), "R L U"),
        (Puzzle::Cube(4), "Rw2 U2"),
        (Puzzle::Pyraminx, "R U u"),
        (Puzzle::Skewb, "R L"),
        (Puzzle::Megaminx, "U D"),
    ] {
        let made = scrambles(&Trainer::for_moves(puzzle, &read(moves, puzzle)).unwrap(), 8);
        assert!(made.iter().map(Scramble::state).collect::<HashSet<_>>().len() > 2, "{moves}");
    }
}

#[test]
fn a_group_that_is_too_large_or_holds_no_case_is_refused() {
    let error = Trainer::for_moves(CUBE, &read("R U F L", CUBE)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    let error = Trainer::for_stage(&stage("eoll", CUBE), Some(&read("R U", CUBE))).unwrap_err();
    assert_eq!(error.message(), "these moves reach no case of eoll");
}

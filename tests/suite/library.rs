//! What the library must do as the command does.

use cubenote::{
    Catalogue, Comparison, Event, Judgement, MemoScheme, Method, Notation, Picture, PictureOptions,
    Puzzle, ReadOptions, Rewrite, SearchOptions, Searcher, Seed, Sequence, Stage, State, Trainer,
};
use serde::Serialize;
use serde_json::Value;

use crate::run::{objects, output, run};

fn read(text: &str) -> Sequence {
    Sequence::parse(text, Notation::Sign).unwrap()
}

fn cube() -> Puzzle {
    Puzzle::cube(3).unwrap()
}

#[test]
fn moves_of_a_big_cube_are_never_made_on_a_3x3x3_unasked() {
    let (big, small) = (read("3Rw U"), read("R"));
    let text = |text| ReadOptions::new(Notation::Sign).read(text).unwrap();
    let errors = [
        big.analyze().err(),
        big.link().err(),
        text("3Rw U").state().err(),
        text("3Rw U").link().err(),
        text("R").link_after(&text("3Rw U")).err(),
        Comparison::by_state().equal(&big, &small).err(),
        Comparison::by_state().equal(&small, &big).err(),
        MemoScheme::new().solved_by(&big).err(),
        Rewrite::respell().face_turns().apply(&big).err(),
    ];
    for (index, error) in errors.into_iter().enumerate() {
        let message = error.map(|error| error.to_string());
        assert_eq!(message.as_deref(), Some("layer 3 needs the size of the cube"), "{index}");
    }
    let sized = Sequence::parse_for("3Rw U", Notation::Sign, Puzzle::cube(6).unwrap()).unwrap();
    assert_eq!(Comparison::by_state().equal(&big, &sized), Ok(true));
}

#[test]
fn a_scramble_is_written_as_the_command_writes_it() {
    let write = |index| {
        let scramble = Event::from(Puzzle::Clock).scramble(&Seed::from_number(3), index);
        scramble.write(Notation::Wca2025).unwrap() + "\n"
    };
    let written: String = (0..20).map(write).collect();
    assert!(written.contains("0+"));
    assert_eq!(written, output("scramble clock --seed 3 -n 20", ""));
}

#[test]
fn a_training_scramble_knows_its_case() {
    let cll = Stage::parse("cll", Puzzle::cube(2).unwrap()).unwrap();
    let trainer = Trainer::for_stage(&cll, None).unwrap();
    let scramble = trainer.scramble_case("cll-9", &Seed::from_number(1), 0).unwrap();
    let catalogue = Catalogue::of(&cll).unwrap();
    let naming = catalogue.look_up(&scramble.sequence().invert(), None).unwrap();
    assert_eq!([scramble.case(), naming.case()], [Some("cll-9"); 2]);
}

#[test]
fn a_link_is_judged_only_against_its_own_scramble() {
    let link = "https://alg.cubing.net/?setup=R_U&alg=U-_R-";
    assert_eq!(Judgement::of(&read("R U"), link).unwrap().score(), Some(2));
    let error = Judgement::of(&read("R U2"), link).unwrap_err();
    assert_eq!(error.message(), "the link's set-up is not this scramble");
}

#[test]
fn a_search_stops_when_it_is_told_to() {
    let scramble = Event::from(Puzzle::Megaminx).scramble(&Seed::from_number(1), 0);
    let searcher = Searcher::new(&Stage::solved(Puzzle::Megaminx), SearchOptions::new()).unwrap();
    let mut calls = 0;
    let stopped = searcher.solve_while(scramble.state(), |_| {
        calls += 1;
        false
    });
    assert!(stopped.is_err() && calls == 1, "{calls}");
}

#[test]
fn with_no_colour_for_the_bottom_a_cube_stays_as_it_is_held() {
    let cross = Stage::parse("cross", cube()).unwrap();
    let mut state = State::solved(cube());
    state.apply(&read("F")).unwrap();
    let found = Searcher::new(&cross, SearchOptions::new().bottom(&[])).unwrap().solve(&state);
    assert_eq!(found.unwrap()[0].write(Notation::Sign).unwrap(), "F'");
}

/// The command's JSON for one line, less the keys that every command has.
fn own_keys(arguments: &str, line: &str) -> Value {
    let mut object = objects(&run(&format!("{arguments} -N sign --json"), line).out).remove(0);
    let shared =
        ["line", "label", "input", "puzzle", "notation", "scramble", "written", "sequence"];
    object.as_object_mut().unwrap().retain(|key, _| !shared.contains(&key.as_str()));
    object
}

fn json(result: impl Serialize) -> Value {
    serde_json::to_value(result).unwrap()
}

#[test]
fn results_serialise_as_the_command_writes_them() {
    let (catalogue, options) =
        (Catalogue::usual(cube()).unwrap(), ReadOptions::new(Notation::Sign));
    for line in ["OLL 26: R U R' U R U2 R'", "x R D", "R'"] {
        let text = options.read(line).unwrap();
        let moves = text.sequence();
        assert_eq!(json(moves.analyze().unwrap()), own_keys("analyze", line));
        assert_eq!(json(catalogue.look_up(moves, text.name()).unwrap()), own_keys("case", line));
        let memo = MemoScheme::new().solved_by(moves).unwrap();
        assert_eq!(json(memo), own_keys("memo --inverse", line));
        let judgement = Judgement::of(&read("R"), line).unwrap();
        assert_eq!(json(judgement), own_keys("fmc --scramble R", line));
        let steps = text.steps_by_method(Method::Roux, &State::solved(cube())).unwrap();
        assert_eq!(json(steps), own_keys("verify --method roux --scramble ()", line)["steps"]);
    }
    assert_eq!(json(read("R++ U").analyze().unwrap()), own_keys("analyze", "R++ U"));
}

#[test]
fn the_empty_sequence_is_a_case_of_every_puzzle() {
    let picture =
        |text| Picture::of_case(&Stage::solved(Puzzle::Clock), &read(text), &PictureOptions::new());
    assert!(picture("()").is_ok());
    assert_eq!(picture("R").unwrap_err().message(), "the sequence is for a cube, not a clock");
}

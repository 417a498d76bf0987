use std::collections::{HashMap, HashSet};

use super::cases::StickerCases;
use super::model::Arrangement;
use super::{Setting, Shown, ShownStickers, Solves, Stage};
use crate::model::{Move, Puzzle, Sequence};
use crate::notation::Notation;
use crate::state::Stickers;

const CUBE: Puzzle = Puzzle::Cube(3);
const CUBE_2: Puzzle = Puzzle::Cube(2);
const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const SUNE: &str = "R U R' U R U2 R'";

/// Each stage with cases, how many it has, and a digest of the names that a fixed walk meets.
/// A released name never changes, so neither may a digest.
const PINNED: &[(Puzzle, &str, usize, u64)] = &[
    (CUBE, "ls", 41, 0xe392551e),
    (CUBE, "zbls", 305, 0xe4a17fc1),
    (CUBE, "eoll", 3, 0x2427264c),
    (CUBE, "oll", 57, 0x593b1ab4),
    (CUBE, "ocll", 7, 0x04f5cf75),
    (CUBE, "pll", 21, 0x64560785),
    (CUBE, "coll", 42, 0x4950e026),
    (CUBE, "ollcp", 331, 0x3c34100d),
    (CUBE, "zbll", 493, 0xa2977902),
    (CUBE, "ll", 3915, 0x93c5b3a1),
    (CUBE, "cmll", 42, 0x3081b117),
    (CUBE, "f2l+eo..edges", 2, 0xc3089b3e),
    // ELL, EPLL and L4C, whose starts a U turn breaks.
    (CUBE, "f2l+corners..solved", 29, 0x53ab0e11),
    (CUBE, "oll+corners..solved", 4, 0x3b79b027),
    (CUBE, "f2l+edges..solved", 84, 0x74cb35e6),
    (CUBE_2, "oll", 7, 0xde977cc8),
    (CUBE_2, "cll", 42, 0xf080d8ff),
    (CUBE_2, "eg", 128, 0xf8b7b281),
    (Puzzle::Megaminx, "oll", 259, 0xd553d637),
    (Puzzle::Megaminx, "pll", 151, 0x5cb8f891),
];

/// The same for the other stages, with a digest of a state of each case in turn.
const PINNED_BY_STATE: &[(Puzzle, &str, usize, u64)] = &[
    (CUBE, "wv", 27, 0x964bac73),
    (CUBE, "sv", 27, 0xafa4392d),
    (CUBE, "vls", 216, 0x85cb0e08),
    (CUBE, "epll", 4, 0xf5e394d6),
    (CUBE, "cpll", 4, 0x73f38a20),
    (CUBE, "ell", 29, 0xbe48afd8),
    (CUBE, "2gll", 84, 0x446998c0),
    (CUBE_2, "pbl", 5, 0x55b5ace5),
    (CUBE_2, "eg1", 43, 0xedd38cf4),
    (CUBE_2, "eg2", 43, 0x825edb24),
    (CUBE_2, "tcll", 86, 0x1c5052e0),
    (CUBE_2, "teg", 516, 0xeea53e5b),
    (CUBE_2, "ls", 614, 0x8f934c82),
    (Puzzle::Cube(4), "oll", 111, 0x6c6ebc31),
    (Puzzle::Cube(4), "pll", 43, 0xd47bf6f7),
    (Puzzle::Cube(5), "l2e", 15, 0x9b8883fb),
    (Puzzle::Megaminx, "eo", 3, 0xfc524a8b),
    (Puzzle::Megaminx, "co", 16, 0x1327891e),
    (Puzzle::Megaminx, "cp", 15, 0x8a926afe),
    (Puzzle::Megaminx, "wv", 81, 0x30ca6a77),
    (Puzzle::Megaminx, "zbls", 695, 0xa71b0653),
    (Puzzle::Pyraminx, "l4e", 35, 0x1bcef4d0),
    (Puzzle::Pyraminx, "ll", 5, 0x4c4ffd6f),
    (Puzzle::Skewb, "l2l", 134, 0x1e3b2054),
    (Puzzle::Skewb, "eg2", 137, 0x0bb773c4),
    (Puzzle::Skewb, "tcll", 1080, 0x0ac64b9f),
    (Puzzle::Skewb, "l6c", 25, 0xd6d44d0e),
    (Puzzle::Square1, "cs", 169, 0x45c7f28d),
    (Puzzle::Square1, "co", 7, 0xf91a2571),
    (Puzzle::Square1, "eo", 7, 0xc4055679),
    (Puzzle::Square1, "cp", 8, 0x6b3068e1),
    (Puzzle::Square1, "ep", 99, 0x6c26da5b),
    (Puzzle::Square1, "obl", 185, 0xdd44ce02),
    (Puzzle::Square1, "pbl", 1935, 0xcb599079),
    (Puzzle::Fto, "l3t", 179, 0x98b04c0a),
    (Puzzle::Fto, "l3c", 5, 0xc0f509ed),
    (Puzzle::Fto, "ll", 377, 0x259b3dae),
    (Puzzle::Fto, "l6x", 35, 0x6b48d78e),
];

fn read(text: &str, puzzle: Puzzle) -> Sequence {
    Sequence::parse_for(text, Notation::Sign, puzzle).unwrap()
}

fn stage(name: &str, puzzle: Puzzle) -> Stage {
    Stage::parse(name, puzzle).unwrap()
}

fn sticker_cases(stage: &Stage) -> &StickerCases {
    stage.cases().unwrap().on_stickers().unwrap()
}

fn shown(setting: &Setting) -> &ShownStickers {
    let Shown::Stickers(shown) = &setting.shown else { panic!("it has no stickers") };
    shown
}

fn after(puzzle: Puzzle, moves: &[Move]) -> Stickers {
    let mut stickers = Stickers::solved(puzzle);
    stickers.execute(moves);
    stickers
}

/// Short algorithms that keep `goal` met, enough of them to reach all that it allows.
fn keeping(goal: &super::Goal) -> Vec<Vec<Move>> {
    let puzzle = goal.engine().puzzle;
    let common = ["U", SUNE, "R U R'", "F' U F", "F R U R' U' F'"];
    let own: &[&str] = match puzzle {
        CUBE => &[
            T_PERM,
            "M2 U M U2 M' U M2",
            "r U R' U' M U R U' R'",
            "R' F R' B2 R F' R' B2 R2",
            "[R' D' R D R' D' R, U]",
            "M",
        ],
        CUBE_2 => &[T_PERM, "D", "x2 R U R' U' R' F R2 U' R' U' R U R' F' x2"],
        _ => &["R' BR' R BR R' F' R BR' R' BR F R", "R2 U2' R2' U' R2 U2' R2'"],
    };
    let turned = common
        .iter()
        .chain(own)
        .flat_map(|text| (1..4).map(move |times| format!("[U{times}: {text}]")));
    let algorithms = turned.map(|text| read(&text, puzzle).moves);
    algorithms.filter(|moves| goal.is_met_as_held(&after(puzzle, moves))).collect()
}

/// The same numbers on every machine and with every version of every crate.
struct Generator(u64);

impl Generator {
    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    fn product(&mut self, algorithms: &[Vec<Move>], count: usize) -> Vec<Move> {
        (0..count * algorithms.len().min(1)).flat_map(|_| self.pick(algorithms).clone()).collect()
    }
}

fn digested(digest: u64, text: &str) -> u64 {
    text.bytes()
        .fold(digest, |digest, byte| (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn name<'a>(solves: Solves<'a>) -> &'a str {
    match solves {
        Solves::Case(case) => case.name(),
        Solves::Skip => "skip",
        Solves::Nothing(_) => "none",
    }
}

#[test]
fn every_case_is_met_on_a_walk_and_keeps_its_name() {
    let mut found = Vec::new();
    for &(puzzle, text, count, _) in PINNED {
        let stage = stage(text, puzzle);
        let cases = stage.cases().unwrap();
        let effect = |moves: &Vec<Move>| {
            Arrangement::SOLVED.after(sticker_cases(&stage).model.engine, moves)
        };
        let steps: Vec<_> = keeping(sticker_cases(&stage).start()).iter().map(effect).collect();
        let (mut random, mut state) = (Generator(1), Arrangement::SOLVED);
        let (mut names, mut digest) = (HashSet::new(), 0_u64);
        for _ in 0..count * 60 + 5000 {
            state = state.then(random.pick(&steps));
            let name = name(cases.of_homes(|at| state[at]).unwrap());
            digest = digested(digest, name);
            names.insert(name);
        }
        assert_eq!(names.len(), cases.all().len() + 1, "{text}");
        found.push((puzzle, text, cases.all().len(), digest >> 32));
    }
    assert_eq!(found, PINNED);
}

#[test]
fn every_case_has_a_state_and_keeps_its_name() {
    let mut found = Vec::new();
    for &(puzzle, text, ..) in PINNED_BY_STATE {
        let (stage, mut random) = (stage(text, puzzle), Generator(5));
        let cases = stage.cases().unwrap();
        let digest = cases.all().iter().fold(0, |digest, case| {
            let state = cases.draw(&[case.number()], &mut |limit| random.below(limit));
            assert_eq!(cases.of_state(&state).map(name), Some(case.name()), "{puzzle}");
            assert!(!stage.is_met(&state), "{puzzle} {case:?}");
            digested(digest, &state.to_string())
        });
        found.push((puzzle, text, cases.all().len(), digest >> 32));
    }
    assert_eq!(found, PINNED_BY_STATE);
}

#[test]
fn a_case_does_not_change_with_u_turns_rotations_or_what_its_stage_ignores() {
    let mut random = Generator(2);
    for &(puzzle, text, ..) in PINNED {
        let stage = stage(text, puzzle);
        let cases = stage.cases().unwrap();
        let (steps, ignored) =
            (keeping(sticker_cases(&stage).start()), keeping(sticker_cases(&stage).goal()));
        let [turns, spins] = ["U ", "y "].map(|turn| {
            (0..5).map(|times| read(&turn.repeat(times), puzzle).moves).collect::<Vec<_>>()
        });
        for _ in 0..60 {
            let plain = random.product(&steps, 6);
            let rotation = &random.pick(sticker_cases(&stage).start().engine().holds()).moves;
            let parts = [
                random.pick(&spins),
                random.pick(&turns),
                &plain,
                &random.product(&ignored, 3),
                random.pick(&turns),
                rotation,
            ];
            let varied = parts.map(|part| part.as_slice()).concat();
            let [plain, varied] = [plain, varied]
                .map(|moves| name(cases.solved_by(&Sequence::new(puzzle, moves)).unwrap()));
            assert_ne!(plain, "none", "{text}");
            assert_eq!(plain, varied, "{text}");
        }
    }
}

#[test]
fn a_setting_is_solved_by_its_algorithm_and_by_others_once_adjusted() {
    let mut random = Generator(3);
    for &(puzzle, text, ..) in PINNED {
        let stage = stage(text, puzzle);
        let steps = keeping(stage.start().unwrap());
        let reaches_goal = |setting: &Setting, moves: &[Move]| {
            let mut state = shown(setting).stickers.clone();
            state.execute(moves);
            let turn = read("U", puzzle).moves;
            state.engine().holds().iter().any(|hold| {
                let mut state = state.clone();
                state.execute(&hold.moves);
                (0..5).any(|_| {
                    state.execute(&turn);
                    !stage.goal().unwrap().colourings(&state).is_empty()
                })
            })
        };
        for opening in ["", "U", "y", "y2 U'"] {
            let core = random.product(&steps, 5);
            let [first, later] = [(opening, "x"), ("U2", "U")].map(|(before, end)| {
                Sequence::new(
                    puzzle,
                    [read(before, puzzle).moves, core.clone(), read(end, puzzle).moves].concat(),
                )
            });
            let setting = stage.setting(&first).unwrap().unwrap();
            assert!(reaches_goal(&setting, &first.moves), "{text}");
            let adjustment = stage.adjustment(&setting, &later).unwrap();
            assert!(reaches_goal(&setting, &[adjustment, later.moves].concat()), "{text}");
        }
    }
}

#[test]
fn a_setting_has_the_most_pieces_in_place_and_greys_what_does_not_matter() {
    let shown = |name: &str, text: &str| {
        let setting = stage(name, CUBE).setting(&read(text, CUBE)).unwrap().unwrap();
        let setting = shown(&setting);
        let letters = setting.stickers.letters().iter().zip(&setting.matters);
        (
            letters
                .map(|(&letter, &matters)| if matters { char::from(letter) } else { '.' })
                .collect::<String>(),
            setting.slot,
        )
    };
    let swapped =
        String::from_utf8(after(CUBE, &read(T_PERM, CUBE).moves).letters().to_vec()).unwrap();
    assert_eq!(shown("pll", &format!("{T_PERM} U2 z")), (swapped, 0));
    assert_eq!(shown("oll", SUNE).0, ".U.UUUUU...URRRRRR..UFFFFFFDDDDDDDDD...LLLLLL..UBBBBBB");
    assert_eq!(
        ["R U R'", "L' U' L", "L U L'", "R' U' R"].map(|text| shown("f2l", text).1),
        [0, 1, 2, 3]
    );
    assert_eq!(shown("cross", "F").0, "....U.......DR..R.....FF......DDD.D.....L..L.....B..B.");
    let (oll, sune) = (stage("oll", CUBE), read(SUNE, CUBE));
    assert_eq!(oll.adjustment(&oll.setting(&sune).unwrap().unwrap(), &sune.invert()), None);
}

#[test]
fn only_a_sixth_of_the_corner_orders_that_fit_the_mask_are_half_turn_states() {
    let htr = stage("htr", CUBE);
    let goal = htr.goal().unwrap();
    // An N perm fits the mask too: it swaps opposite corners and opposite edges.
    let n_perm = "R' U R U' R' F' U' F R U R' F R' F' R U' R";
    let steps = ["U2", "R2", "F2", "D2", "L2", "B2", n_perm].map(|text| read(text, CUBE).moves);
    assert!(steps.iter().all(|moves| goal.marks(&after(CUBE, moves))[..54] == *goal.classes()));
    let (mut random, mut state, mut verdicts) =
        (Generator(4), Stickers::solved(CUBE), HashMap::new());
    for _ in 0..20_000 {
        state.execute(random.pick(&steps).as_slice());
        verdicts.insert(
            state.pieces(crate::puzzles::PieceKind::Corner).unwrap(),
            goal.is_met_as_held(&state),
        );
    }
    assert_eq!(verdicts.values().filter(|&&is_met| is_met).count(), 96);
    assert_eq!(verdicts.len(), 576);
}

#[test]
fn the_last_layer_stages_are_known() {
    let of = |puzzle| {
        Stage::all(puzzle)
            .iter()
            .filter(|stage| stage.is_last_layer())
            .map(Stage::name)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(of(CUBE), "eoll oll ocll pll coll ollcp zbll ll epll cpll ell 2gll cmll");
    assert_eq!(of(CUBE_2), "oll cll");
    assert_eq!(of(Puzzle::Megaminx), "oll pll ll eo co cp");
}

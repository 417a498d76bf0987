//! Fewest Moves: steps on either side, write-ups and insertions.

use cubenote::*;
use proptest::prelude::*;
use proptest::sample::select;

use crate::generate::{config, puzzle, read, state_of};
use crate::run::{objects, output, run};

fn moves(text: &str) -> Sequence {
    read(&format!("({text})"), puzzle("3"))
}

fn turns(faces: &str, count: std::ops::Range<usize>) -> impl Strategy<Value = String> + use<> {
    let all =
        faces.split(' ').flat_map(|face| ["", "2", "'"].map(|amount| format!("{face}{amount}")));
    prop::collection::vec(select(all.collect::<Vec<_>>()), count).prop_map(|turns| turns.join(" "))
}

fn face_turns(count: std::ops::Range<usize>) -> impl Strategy<Value = String> {
    turns("U D R L F B", count)
}

/// What one insertion can undo: 3c, 3e, 2c2c, 2e2e, 2e2c, 2t, 3t, 2f and 4f.
const SIMPLE: [&str; 9] = [
    "[R U R', D]",
    "[M', U2]",
    "(R U R' U')3",
    "(R2 U2)3",
    "R U R' U' R' F R2 U' R' U' R U R' F'",
    "[(R' D' R D)2, U]",
    "((R' D' R D)2 U)3 U",
    "[R' E R2 E2 R', U]",
    "(M' U)4",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, ..config() })]

    #[test]
    fn what_insert_writes_reads_back_with_the_same_score(
        skeleton in turns("U D R L F B Rw y", 0..20),
        faults in prop::collection::vec((face_turns(0..6), select(&SIMPLE[..])), 0..4),
    ) {
        let faults = faults.iter().map(|(set_up, fault)| format!("({set_up}) {fault} ({set_up})' "));
        let (faults, skeleton) = (faults.collect::<String>(), moves(&skeleton));
        let scramble = moves(&faults).then(&skeleton.invert()).unwrap();
        // Faults that overlap can leave more than their sum.
        let finishes = match Finish::find(&scramble, &skeleton) {
            Err(error) if error.kind() == ErrorKind::Limit => return Err(TestCaseError::reject("too much")),
            finishes => finishes.unwrap(),
        };
        prop_assert!(!finishes.is_empty());
        for finish in finishes.iter().take(3) {
            prop_assert!(state_of(&scramble.then(finish.solution()).unwrap()).is_solved());
            for given in [Some(&scramble), None].into_iter().filter(|it| it.is_some() || !scramble.is_empty()) {
                let text = finish.write_up();
                let write_up = WriteUp::read(&text, given).unwrap();
                prop_assert_eq!(write_up.solution(), Some(finish.solution()), "{}", text);
                prop_assert_eq!(write_up.notes().count(), 0, "{}", text);
            }
        }
    }
}

#[test]
fn each_simple_effect_is_finished_even_with_no_skeleton() {
    for effect in SIMPLE {
        let scramble = moves(&format!("[F L2 D' B: {effect}]"));
        let finish = &Finish::find(&scramble, &moves("")).unwrap()[0];
        assert!(state_of(&scramble.then(finish.solution()).unwrap()).is_solved(), "{effect}");
        let added: i64 = finish.insertions().iter().map(Insertion::added).sum();
        assert_eq!(added, finish.solution().len() as i64);
    }
}

#[test]
fn an_insertion_that_cancels_is_found_again() {
    let solution = moves("F2 D' L [L' U' L, D2] D2 B R'").normalize();
    let finishes = Finish::find(&solution.invert(), &moves("F2 D' L D2 B R'")).unwrap();
    assert!(finishes[0].solution().len() <= solution.len());
    assert_eq!(solution.len(), 10);
}

#[test]
fn the_commands_read_each_other() {
    let record = r#"{"scramble":"B [D, R U R'] F L","sequence":"L' ^(B F)","written":"sign"}"#;
    let finish = output("insert --json", record);
    let score = objects(&finish)[0]["htm"].clone();
    assert_eq!(objects(&run("fmc --json", &finish).out)[0]["score"], score);
    let checked = run("fmc --steps --json", output("insert --steps", record)).out;
    assert_eq!(objects(&checked)[0]["score"], score);
    assert_eq!(objects(&output("verify --json", checked))[0]["solved"], true);
}

/// The solution, or the reason for a DNF.
fn rebuilt(scramble: &str, text: &str) -> String {
    let write_up = WriteUp::read(text, Some(&moves(scramble))).unwrap();
    let solution = write_up.solution().map(|solution| solution.write(Notation::Sign).unwrap());
    solution.or(write_up.reason().map(str::to_owned)).unwrap()
}

#[test]
fn each_kind_of_line_is_read() {
    let cases = [
        ("F' U' R'", "1. EO: `F'` (1) (1/1) // U\nDR\nR is no step here\n- (R) U'"),
        ("F' U' R'", "R U F\nF' ^(R U)"),
        ("F R2 U2 D", "F2L\nF2L: F\nL4E is next\nR2U2 // corners\nD"),
        ("F R U D", "F ^ D\n^(R U)"),
        ("F' D L", "Premoves: D L\nF'"),
        ("F R U D", "F (D' *)\n*: U' R'"),
        ("F R U B U' R'", "F * B *'\n* R U"),
        ("F R U R' U' B D L D' B2", "F @1 B [2] B2\n[@1] = R, U (4), [2] = [D: L]"),
        ("F R2 U2 R2 U2 B D", "F € D\n€ = (R2 U2)2 £\n£ = B"),
        ("F L2 D R' U", "F R*2 U L*' F\n* = w"),
        ("F L2 D' B", "F [R\nU] B\n[] = L2 D'"),
        ("F L2 B", "F [R] (B' [U])\n[] = L2"),
        ("F L B", "(B' [U D])\nF\n[] = L'"),
        ("F R U B D", "Skeleton: F [@1] D\nInsert at @1: R * B\nInsertion *: U"),
        ("F L B U", "F r x' (U' y R')"),
        ("R U F D L B U2 R U", "R U F D\n(U' R' B' L')\nR U F D L B * R U\n* = U2"),
        ("R U F D2 B2 L B R U", "R U F L B R U\nR U F (D2 {B2}) L B R U"),
    ];
    for (solution, text) in cases {
        assert_eq!(rebuilt(&format!("({solution})'"), text), solution, "{text}");
    }
}

#[test]
fn a_dnf_names_its_line() {
    let cases = [
        ("F'\nU' R' and done", "line 2: moves are followed by words: `and` is"),
        ("F' U' T' // typo", "line 1: moves are followed by words: `T'` is"),
        ("F' (R U", "line 1: the parentheses do not pair"),
        ("F'\nU' * R'", "line 2: `*` is never defined"),
        ("F' U' R'\n\n* = R", "line 3: `*` is defined, but"),
        ("F' *\n* = U' ^\n^ = R' *", "line 3: `*` comes back"),
        ("F'\nSkeleton: F' U", "line 2: this skeleton differs"),
        ("F'\nU'", "line 2: the work does not solve"),
        ("F' U*2\n* = R", "line 2: `*` stands inside a move"),
        ("* F'\n* = w", "line 2: `*` follows no face turn"),
        ("[F'] U [R]\n[] = U", "line 2: `[]` could be any"),
        ("only words", "there are no steps"),
    ];
    for (text, reason) in cases {
        let found = rebuilt("R U F", text);
        assert!(found.starts_with(reason), "{text}: {found}");
    }
}

#[test]
fn moves_that_may_be_meant_for_the_inverse_are_pointed_out() {
    assert!(rebuilt("R U F", "F'\nOn inverse: R U").ends_with("go in parentheses"));
    assert!(!rebuilt("R U F", "F'\nOn inverse: (R)").ends_with("go in parentheses"));
    for (command, text, advice) in [
        ("insert", "(R)", Some("pass --niss")),
        ("solve --stage dr", "(R)", Some("pass --niss")),
        ("fmc", "(R)", Some("pass --steps")),
        ("insert --niss", "(R)", None),
        ("solve --stage dr", "^(R)", None),
        ("solve --stage dr", "()", None),
        ("solve --stage cross", "(R)", None),
        ("fmc", "(R')", None),
        ("fmc", "R (1) // (EO)", None),
    ] {
        let notes = run(&format!("{command} --scramble R"), text).err;
        assert!(advice.map_or(notes.is_empty(), |it| notes.contains(it)), "{command}: {notes}");
    }
}

#[test]
fn a_skeleton_on_several_lines_is_joined_only_if_asked() {
    let lines = "L' D'\nF' U' R'";
    assert!(run("insert --scramble RUFDL", lines).err.contains("pass --per file"));
    assert_eq!(output("insert -q --scramble RUFDL --per file", lines), "L' D' F' U' R'\n");
}

#[test]
fn a_stated_solution_never_gives_the_score() {
    let solution = "R U F D L B R U F D L B";
    let scramble = moves(solution).invert();
    let wrong = WriteUp::read(&format!("R U F2\n{solution}"), Some(&scramble)).unwrap();
    assert_eq!((wrong.score(), wrong.stated()), (None, Some(12)));
    let text = format!("R U F D L B\nR U F D L B\nU2 F2\n{solution} D D'");
    let right = WriteUp::read(&text, Some(&scramble)).unwrap();
    assert_eq!((right.score(), right.stated(), right.notes().count()), (Some(12), Some(14), 2));
}

#[test]
fn work_that_doubles_meets_a_limit() {
    let doubling = format!("R *\n{}", "* = * U *\n".repeat(64));
    let nested = format!("R *\n* = {}R{}", "[U, ".repeat(10_000), "]".repeat(10_000));
    for text in [doubling, nested, "R R'\n".repeat(100_000)] {
        assert_eq!(WriteUp::read(&text, Some(&moves("F"))).unwrap_err().kind(), ErrorKind::Limit);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, ..config() })]

    #[test]
    fn a_step_on_any_side_meets_its_goal(scramble in turns("U D R L F B Rw y", 5..9)) {
        let (scramble, eo) = (moves(&scramble), Stage::parse("eo", puzzle("3")).unwrap());
        let lengths = [Side::Normal, Side::Inverse, Side::Both, Side::Mixed].map(|side| {
            let options = SearchOptions::new().all();
            let searcher = StepSearcher::new(&eo, Some(StepAxis::Any), side, options).unwrap();
            let solutions = searcher.solve(&state_of(&scramble)).unwrap();
            for solution in &solutions {
                let all = solution.inverse().invert().then(&scramble).unwrap();
                assert!(eo.is_met(&state_of(&all.then(solution.normal()).unwrap())));
                assert_eq!(solution.length(), solution.normal().len() + solution.inverse().len());
            }
            solutions[0].length()
        });
        let [normal, inverse, both, mixed] = lengths;
        prop_assert!(both == normal.min(inverse) && mixed <= both);
    }
}

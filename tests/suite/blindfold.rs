//! Memos, and the check of a sheet.

use std::collections::BTreeSet;

use cubenote::{Colour, LabelMatch, MemoScheme, State, Target, Targets};
use proptest::prelude::{ProptestConfig, prop_assert_eq, proptest};
use proptest::sample::select;

use crate::generate::{config, moves, puzzle, read, state_after};
use crate::run::{objects, output, rows, run};

/// Each piece's stickers in a 3x3x3's state string, clockwise, with the face that each is on.
const PIECES: [&[usize]; 20] = [
    &[8, 9, 20],
    &[6, 18, 38],
    &[0, 36, 47],
    &[2, 45, 11],
    &[29, 26, 15],
    &[27, 44, 24],
    &[33, 53, 42],
    &[35, 17, 51],
    &[7, 19],
    &[3, 37],
    &[1, 46],
    &[5, 10],
    &[28, 25],
    &[30, 43],
    &[34, 52],
    &[32, 16],
    &[23, 12],
    &[21, 41],
    &[50, 39],
    &[48, 14],
];

fn face_at(position: usize) -> char {
    char::from(b"URFDLB"[position / 9])
}

/// The stickers of a piece, clockwise from the one that is named.
fn stickers(name: &str) -> Vec<usize> {
    let is_named = |piece: &&[usize]| {
        piece.len() == name.len() && piece.iter().all(|&at| name.contains(face_at(at)))
    };
    let mut piece = PIECES.into_iter().find(is_named).unwrap().to_vec();
    let first = piece.iter().position(|&at| name.starts_with(face_at(at))).unwrap();
    piece.rotate_left(first);
    piece
}

fn letters(targets: &[Target]) -> String {
    targets.iter().map(|target| target.letter()).collect()
}

#[test]
fn memos_match_those_of_a_separate_implementation() {
    for row in rows(include_str!("../../fixtures/memos.tsv")) {
        let scheme = MemoScheme::new().buffers(row[0]).unwrap();
        let memo = scheme.memo(&state_after(row[1], puzzle("3"))).unwrap();
        let both = |kind: &Targets| [kind.targets(), kind.twisted()].map(letters);
        assert_eq!(
            [both(memo.corners()), both(memo.edges().unwrap())].concat(),
            row[2..],
            "{row:?}"
        );
        assert_eq!(memo.has_parity(), row[2].len() % 2 == 1);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, ..config() })]

    #[test]
    fn the_swaps_of_a_memo_leave_only_the_turned_pieces(
        texts in [moves(puzzle("3")), moves(puzzle("3")), moves(puzzle("3"))],
        corner in select(vec!["UFR", "UBL", "LUB", "RDF", "BDL"]),
        edge in select(vec!["UF", "DF", "RU", "FL", "LB"]),
    ) {
        let turns = cubenote::Rewrite::respell().face_turns().apply(&read(&texts.join(" "), puzzle("3")));
        let mut state = State::solved(puzzle("3"));
        state.apply(&turns.unwrap()).unwrap();
        let memo = MemoScheme::new().buffers(&format!("{corner},{edge}")).unwrap().memo(&state).unwrap();
        let mut cube: Vec<char> = state.to_string().chars().collect();
        let (mut listed, mut buffers) = (BTreeSet::new(), Vec::new());
        for (buffer, kind) in [(corner, memo.corners()), (edge, memo.edges().unwrap())] {
            for target in kind.targets() {
                for (one, other) in stickers(buffer).into_iter().zip(stickers(target.sticker())) {
                    cube.swap(one, other);
                }
            }
            for turned in kind.twisted() {
                let piece = stickers(turned.sticker());
                let mut faces = "UDFB".chars();
                let marked = faces.find(|&face| turned.sticker().contains(face));
                prop_assert_eq!(Some(cube[piece[0]]), marked);
                listed.extend(piece);
            }
            buffers.extend(stickers(buffer));
        }
        let unsolved = (0..54).filter(|at| cube[*at] != face_at(*at) && !buffers.contains(at));
        prop_assert_eq!(unsolved.collect::<BTreeSet<_>>(), listed);
    }
}

#[test]
fn the_cube_is_turned_to_the_solvers_colours() {
    let memo = |scheme: &MemoScheme, text| scheme.memo(&state_after(text, puzzle("3"))).unwrap();
    let (usual, own) =
        (MemoScheme::new(), MemoScheme::new().held(Colour::Yellow, Colour::Red).unwrap());
    assert_eq!(memo(&usual, "R U F2 x y"), memo(&usual, "R U F2"));
    // With yellow on top and red in front, green is on the right.
    assert_eq!(memo(&own, "F D R2"), memo(&usual, "R U F2"));
    let algorithm = read("[R U R', D] y", puzzle("3"));
    assert_eq!(own.solved_by(&algorithm).unwrap().to_string(), "PL\t-");
}

#[test]
fn a_label_names_two_targets_in_any_of_the_usual_ways() {
    let scheme = MemoScheme::new();
    let check = |text, label| {
        scheme.check(&scheme.solved_by(&read(text, puzzle("3"))).unwrap(), label).ok()
    };
    for label in
        ["PL", "P L", "pl", "RDF FDL", "RFD FLD", "rdf-fdl", "P (RDF) L (FDL)", "RDF (P) L"]
    {
        assert_eq!(check("[R U R', D]", label), Some(LabelMatch::Right), "{label}");
        assert_eq!(check("[D, R U R']", label), Some(LabelMatch::Reversed), "{label}");
        assert_eq!(check("[R U R', D] (M' U)4", label), Some(LabelMatch::Wrong), "{label}");
    }
    assert_eq!(check("[R U R', D]", "DFR FDL"), Some(LabelMatch::Wrong));
    assert_eq!(check("[M', U2]", "UA"), check("[M', U2]", "DF UB"));
    for label in
        ["", "P", "PLA", "PZ", "RDF", "RDF FD", "RDF FDL UBL", "RLF FDL", "P (RDF", "(P) L"]
    {
        assert_eq!(check("[R U R', D]", label), None, "{label}");
    }
}

#[test]
fn a_2x2x2_has_no_edges() {
    let memo = &objects(&output("memo -p 2 --json", "U"))[0];
    assert_eq!(memo["corners"], serde_json::json!({"targets": "BAD", "twisted": ""}));
    assert!(memo["edges"].is_null() && memo["parity"] == true);
}

#[test]
fn the_faults_in_a_full_matrix_are_found() {
    let checked = run("memo -N sign --check --matrix --json -f fixtures/samples/corners.csv", "");
    let cells = objects(&checked.out);
    let wrong: Vec<_> =
        cells.iter().filter(|cell| cell["ok"] != true).map(|cell| &cell["label"]).collect();
    assert_eq!((cells.len(), wrong.len(), checked.status), (378, 3, 1), "{wrong:?}");
}

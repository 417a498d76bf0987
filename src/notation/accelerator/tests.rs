//! The accelerator against the plain grammar.

use crate::model::Puzzle;
use crate::notation::{Notation, Options, Reader, Text};

/// Texts of pieces that often read, and often do not.
pub fn jumbles(count: usize) -> impl Iterator<Item = String> {
    const MOVES: &str =
        "R U' F2 D2' Lw 3Rw r u' 2R M m x3 y X BR DR Fi R3 R12 R’ R'2 Rr MR F2L U@1234 F'@7";
    const OTHERS: &str = "( ) )2 [ ] , : / . @5 /*7*/ (12) a: 7. // # - go \n \t \\n R++ UR3+ (1,0) ; ^( [r] (r) (2f) )x2 )' * (UF UB) [B] 10 （";
    let [moves, others] = [MOVES, OTHERS].map(|all| all.split(' ').collect::<Vec<_>>());
    let mut seed = 11_u64;
    let mut below = move |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    (0..count).map(move |_| {
        let (longest, mut text) = ([4, 8, 40][below(3)], String::new());
        for _ in 0..=below(longest) {
            let pieces = if below(longest) == 0 { &others } else { &moves };
            text += pieces[below(pieces.len())];
            text += ["", "  ", " ", " ", " ", " "][below(6)];
        }
        text
    })
}

/// All that can be asked of a reading, or else the whole error.
fn outcome(
    reader: &mut Reader,
    text: Text<'_>,
    puzzle: Option<Puzzle>,
) -> Result<String, crate::Error> {
    reader.read_in_place(&text, puzzle)?;
    let reading = &reader.reading;
    let tokens: Vec<_> = reading.tokens(&text).collect();
    let around = (reading.label, reading.body, reading.blank, reading.lines());
    Ok(format!("{:?}", (&reading.sequence, &reading.notes, around, tokens)))
}

#[test]
fn the_accelerator_changes_nothing() {
    let sign = Options::new(Notation::Sign);
    let mut defined = sign.clone();
    for (name, moves) in [("go", "R U"), ("r", "L"), ("DR", "F")] {
        defined.define(name, moves, None).unwrap();
    }
    let unchosen = Options { notation_chosen: false, ..Options::new(Notation::Wca2010) };
    let mut runs = vec![
        (Options { needs_size: true, niss: true, ..sign.clone() }, None),
        (Options { strict: true, ..sign.clone() }, None),
        (Options { labels: true, ..sign }, Some(Puzzle::Cube(5))),
        (defined, None),
    ];
    let puzzles = [None, Some(Puzzle::Megaminx), Some(Puzzle::Pyraminx), Some(Puzzle::Fto)];
    runs.extend(puzzles.map(|puzzle| (unchosen.clone(), puzzle)));
    runs.extend(Notation::ALL.map(|notation| (Options::new(notation), None)));
    let mut read = 0;
    for (options, puzzle) in runs {
        let mut plain = Reader::new(Options { accelerated: false, ..options.clone() });
        let mut fast = Reader::new(options);
        for text in jumbles(1200) {
            let expected = outcome(&mut plain, text.as_str().into(), puzzle);
            // What follows a text in its buffer must not count.
            let buffer = text.clone() + &"U': (".repeat(text.len() % 2 * 20);
            let found = outcome(&mut fast, Text::at_start_of(&buffer, text.len()), puzzle);
            assert_eq!(found, expected, "{text:?} with {:?}", (&fast.options, puzzle));
            read += usize::from(expected.is_ok());
        }
    }
    assert!(read > 2000, "{read}");
}

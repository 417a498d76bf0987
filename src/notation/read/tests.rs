//! What texts mean, with expectations worked out from the rules of the notation.

use super::{Options, Reader, line_joint};
use crate::model::{Error, ErrorKind, Puzzle};
use crate::notation::accelerator::tests::jumbles;
use crate::notation::{Notation, Note, TokenKind, Writer};

fn reader(definitions: &[(&str, &str)]) -> Reader {
    let mut options = Options::new(Notation::Sign);
    definitions.iter().for_each(|(name, moves)| options.define(name, moves, None).unwrap());
    Reader::new(options)
}

fn moves(reader: &Reader) -> String {
    let mut text = Vec::new();
    Writer::Common(Notation::Sign).write(&reader.reading.sequence, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// Each text is read twice, so that the second time its words are known.
#[track_caller]
fn assert_reads(reader: &mut Reader, cases: &[(&str, &str)]) {
    for &(text, expected) in cases.iter().chain(cases) {
        let read = reader.read(text, None).map(|()| moves(reader));
        assert_eq!(read.as_deref(), Ok(expected), "{text}");
    }
}

/// Each text comes with the piece of it that the error points at.
#[track_caller]
fn assert_refuses(reader: &mut Reader, cases: &[(&str, &str)]) {
    for &(text, culprit) in cases.iter().chain(cases) {
        let span = reader.read(text, None).err().and_then(|error| error.span());
        assert_eq!(span.map(|span| span.of(text)), Some(culprit), "{text}");
    }
}

#[test]
fn tokens_cover_all_but_the_spaces() {
    let text = "3) Sune: R@1 @22 U'  [R@5, D]2 /* a */ . (7 HTM) // b\n\nF - c";
    let mut reader = reader(&[]);
    for _ in 0..2 {
        reader.read(text, None).unwrap();
        let tokens: Vec<_> = reader.reading.tokens(text).collect();
        let texts: Vec<_> = tokens.iter().map(|token| token.text).collect();
        let expected = "3) Sune:|R|@1|@22|U'|[|R|@5|,|D|]|2|/* a */|.|(7 HTM)|// b|\n\n|F|- c";
        assert_eq!(texts.join("|"), expected);
        assert_eq!(tokens[11].kind, TokenKind::Repeat(2));
        assert_eq!(tokens.iter().map(|token| token.moves.len()).sum::<usize>(), 5);
    }
}

#[test]
fn remarks_are_skipped() {
    let texts = [
        "R /* a, b: c */ U",
        "R /* a\nb */ U",
        "R U - cross",
        "R U - F2L, with F D",
        "R U - 1st pair",
        "R U (27) PB",
        "R U (24+8-3=29)",
        "R U (4/20) // DR",
        "R U (6-2/24) not bad",
        "R@80ms U @1.5s",
        "R/*80*/U/*160*/",
        "R U # F2L",
        "R U #2",
        "R U # Y perm",
        "1. 7.71   R U",
        "2. (8.99) R U",
        "3. DNF(12.08)[pop: [a] b] R U",
        "4. 1:02.42+ R U   @2026-03-01 10:02:11",
        "5. (DNF(1:02.42)) R U // a: b",
    ];
    assert_reads(&mut reader(&[]), &texts.map(|text| (text, "R U")));
}

#[test]
fn moves_are_never_skipped_as_a_remark() {
    let cases = [
        ("R U - F D Q", "-"),
        ("R U - (F D)", "-"),
        ("R U - RUR'", "-"),
        ("R U - RU F D", "-"),
        ("R U - 12 moves", "-"),
        (" - Sune R U", "Sune"),
        ("R U - F", "-"),
        ("R U - F R - cross", "-"),
        ("R U #' F D", "#"),
        ("R U ## F", "#"),
        ("R U #2' F D", "#"),
        ("R U (3) F D Q", "3"),
        ("(1) Sune R U", "1"),
        ("R U # (F) D2", "#"),
        ("R U#2 B2 L", "#"),
        ("# = U R", "#"),
        ("R@80x", "@80x"),
        ("R@1.5sec", "@1.5sec"),
        ("R /* U", "/*"),
        ("(R U)X2", "X2"),
        ("R U https://alg.cubing.net/?alg=F", "https"),
    ];
    assert_refuses(&mut reader(&[]), &cases);
}

#[test]
fn informal_text_is_read() {
    let cases = [
        ("Ｆ（Ｒ　Ｕ２）２Ｆ＇", "F R U2 R U2 F'"),
        ("- R U\n  • F\n* 1) D", "R U F D"),
        ("- alg.cubing.net/?alg=R_U-", "R U'"),
        ("R – F D -- L B — U R // a", "R F D L B U R"),
        ("R - cross\nU - F D", "R U F D"),
        ("R, U2,R' (3)", "R U2 R'"),
        ("F (R, U, L) [D, B]", "F R U L D B D' B'"),
        ("2(R 2(U))' 3(F)D", "U' U' R' U' U' R' F F F D"),
        ("F2(R) 2(U)", "F2 R U U"),
        ("U[0] R'[212]F[300]", "U R' F"),
        ("R U (19, 2 cancel)", "R U"),
        ("R++ (3 HTM, 1 cancellation)", "R++"),
        ("1. 12.08 R U @N/A\nF @N/A", "R U F"),
        ("- (R-perm) R, U, F", "R U F"),
    ];
    assert_reads(&mut reader(&[]), &cases);
    assert_reads(&mut reader(&[("Ｒ", "L"), ("go", "R U")]), &[("（Ｒ） - go2 F", "L R U R U F")]);
}

#[test]
fn a_fault_in_informal_text_is_placed_as_typed() {
    let cases = [
        ("Ｔ：Ｒ Ｑ", "Ｑ"),
        ("（R U", "（"),
        ("• 2(R U) Q", "Q"),
        ("2(R U)3", "2"),
        ("(R U) F'2(U)2 3x(F)Q", "3"),
        ("R U[1] F", "1"),
        ("R U, F, D", ","),
        ("[(R, U, F), D]", ","),
        ("- (1,0) /", "-"),
        ("R++ - U D--", "-"),
        ("(sexy) R U", "sexy"),
        ("F：R U", "F"),
        ("F: R U (19, 2 cancel)", "F"),
        ("R U Q (19, 2 cancel)", "Q"),
        ("名：alg.cubing.net/?alg=R_%51", "%51"),
    ];
    assert_refuses(&mut reader(&[]), &cases);
    let mut strict = Reader::new(Options { strict: true, ..Options::new(Notation::Sign) });
    assert_refuses(&mut strict, &[("- R U", "-"), ("Ｒ U", "Ｒ")]);
}

#[test]
fn a_label_keeps_its_own_text() {
    let cases = [
        ("Ｔ（新）：F R", "Ｔ（新）：", "Ｔ（新）"),
        ("Ｒ Ｕ: Ｆ R", "Ｒ Ｕ:", "Ｒ Ｕ"),
        ("2(R U): F - R U0", "2(R U):", "2(R U)"),
        ("2. ( T perm ) F R", "2. ( T perm )", "T perm"),
        ("（OLL ２）F R", "（OLL ２）", "OLL ２"),
        ("(T perm) U: F R", "(T perm) U:", "(T perm) U"),
    ];
    let mut reader = reader(&[]);
    for (text, typed, name) in cases {
        reader.read(text, None).unwrap();
        assert!(moves(&reader).starts_with("F R"), "{text}");
        assert_eq!(reader.reading.label.unwrap().typed.of(text), typed);
        assert_eq!(reader.reading.name_in(text), Some(name));
    }
}

#[test]
fn classic_has_moves_of_two_letters() {
    let cases = [("M R MR2 Uu' Ll2 r 3R", "M R 2R2 Uw' Lw2 2R 3Rw"), ("M'R Ru", "M' R R 2U")];
    assert_reads(&mut Reader::new(Options::new(Notation::Classic)), &cases);
}

#[test]
fn karnaukh_skips_only_an_opening_tag() {
    let cases = [
        ("a: [FR FL] G g'", "(5,-4) / (-4,5)"),
        ("[B] / t2 E2'", "/ (4,-2) / (-4,2) / (-3,3) / (3,-3)"),
        ("[U' M] 10 [D]", "(-3,0) / (1,1) / (1,0) / (0,3)"),
        ("[D] // a", "(0,3)"),
        ("10 - G perm", "(1,0)"),
    ];
    assert_reads(&mut Reader::new(Options::new(Notation::Karnaukh)), &cases);
}

#[test]
fn a_megaminx_face_is_defined_in_any_letter_case() {
    let mut reader = reader(&[("DR", "FR"), ("dl", "FL")]);
    assert_reads(&mut reader, &[("R++ dR' Dr2 DL", "R++ FR' FR2 FL"), ("dR", "Dw R")]);
}

/// The expected moves give the same states in cubing.js 0.63.4.
#[test]
fn the_moves_of_a_link_are_those_of_cubing_js() {
    let link = |puzzle, alg| format!("twizzle.net/edit/?puzzle={puzzle}&alg={alg}");
    let mut reader = reader(&[("DR", "FR")]);
    for (puzzle, alg, expected) in [
        ("3x3x3", "Rv+Lv2+Dv'+RU", "x x2' y R U"),
        ("5x5x5", "2-3R+(3f)", "2-3Rw 3Fw"),
        ("skewb", "UR+UL+F+D", "L y x R y x' B y z U y' x"),
        ("skewb", "Fv+Rv", "y z y' z'"),
        ("megaminx", "BR+DR+Rv", "BR DR x"),
    ] {
        let (link, plain) = (link(puzzle, alg), puzzle.parse().ok());
        let [found, expected] = [(&link[..], None), (expected, plain)].map(|(text, puzzle)| {
            let reader = if puzzle.is_some() { &mut self::reader(&[]) } else { &mut reader };
            reader.read(text, puzzle).unwrap();
            let mut state = crate::State::solved(reader.reading.sequence.puzzle);
            state.apply(&reader.reading.sequence).map(|()| state).unwrap()
        });
        assert_eq!(found, expected, "{link}");
    }
    for (puzzle, alg) in [
        ("4x4x4", "UFv"),
        ("pyraminx", "BL"),
        ("megaminx", "br"),
        ("megaminx", "URv"),
        ("megaminx", "DBR"),
        ("fto", "U_Rv"),
        ("skewb", "RU"),
    ] {
        assert_refuses(
            &mut reader,
            &[(&format!("twizzle.net/edit/?puzzle={puzzle}&alg=U+R+{alg}"), alg)],
        );
    }
}

#[test]
fn names_are_judged_as_if_nothing_were_new() {
    let names = [
        "Y",
        "X Y",
        "F2L - 1",
        "F2L - one",
        "R (4/20)",
        "sexy",
        "1. 7.71 Sune",
        "1. 7.71 ",
        "R@5sec",
    ];
    let mut reader = reader(&[("sexy", "R U R' U'")]);
    for name in names {
        let text = format!("{name}: F R U");
        assert_reads(&mut reader, &[(&text, "F R U")]);
        assert_eq!(reader.reading.label.unwrap().typed.of(&text), format!("{name}:"));
    }
}

#[test]
fn times_belong_to_the_move_before_them() {
    let (text, mut reader) = ("R@80 U (F/*250*/ D @1.5s)' L", reader(&[]));
    reader.read(text, None).unwrap();
    assert_eq!(reader.reading.seconds(text), [Some(0.08), None, Some(1.5), Some(0.25), None]);
}

#[test]
fn links_are_decoded_by_their_site() {
    let cases = [
        ("https://alg.cubing.net/?alg=R_U-_r", "R U' Rw"),
        ("alg.cubing.net/?alg=%5BR:U%5D&title=a:b", "R U R'"),
        ("a: www.cubedb.net/?rank=4&alg=2%26%2345%3B3r // b", "2-3Rw"),
        ("HTTP://beta.twizzle.net/edit?alg=R%27+%2F%2F+a%0AU%E2%80%99#top", "R' U'"),
        ("alpha.twizzle.net/edit/?puzzle=megaminx&amp;alg=R%2B%2B+D--", "R++ D--"),
        ("alg.cubing.net/?setup=R", "()"),
    ];
    assert_reads(&mut reader(&[]), &cases);
}

#[test]
fn a_fault_in_a_link_is_placed_as_typed() {
    let cases = [
        ("é: alg.cubing.net/?alg=R_%51_U", "%51"),
        ("alg.cubing.net/?alg=R&setup=%28R_U", "%28"),
        ("alg.cubing.net/?alg=R_%FF", "%FF"),
        ("alg.cubing.net/?alg=R&puzzle=kilominx", "kilominx"),
        ("alg.cubing.net/?alg=R&alg=U", "U"),
        ("alg.cubing.net/?alg=R&title=a F", "F"),
        ("alg.cubing.net/?alg=R&#45;", "&#"),
        ("alg.cubing.net/?alg=4Rw", "4Rw"),
        ("R\nalg.cubing.net/?alg=U", "alg.cubing.net/?alg=U"),
        ("www.example.org/?alg=R", "www.example.org/?alg=R"),
        (
            "https://twizzle.net.example.org/edit/?alg=R",
            "https://twizzle.net.example.org/edit/?alg=R",
        ),
    ];
    assert_refuses(&mut reader(&[]), &cases);
}

#[test]
fn a_link_brings_its_puzzle_and_may_not_be_anchored_at_its_end() {
    let mut reader = Reader::new(Options { needs_size: true, ..Options::new(Notation::Wca2025) });
    let mut puzzle = |query: &str, given| {
        let read = reader.read(&format!("alg.cubing.net/?alg=R{query}"), given);
        read.ok().map(|()| reader.reading.sequence.puzzle)
    };
    let [two, three] = [2, 3].map(|size| Some(Puzzle::Cube(size)));
    assert_eq!(
        [puzzle("", None), puzzle("", two), puzzle("&puzzle=2x2x2", None)],
        [three, two, two]
    );
    assert_eq!(puzzle("&puzzle=2x2x2", three), None);
    assert_eq!([puzzle("&type=alg", None), puzzle("&type=alg&setup=U", None)], [three, None]);
}

#[test]
fn a_notation_does_not_choose_the_puzzle_of_a_link() {
    let mut reader = Reader::new(Options::new(Notation::Rubikskewb));
    let mut reads = |link| reader.read(link, Some(Puzzle::Skewb)).is_ok();
    assert!(!reads("alg.cubing.net/?alg=R") && reads("alg.cubing.net/?alg=R&puzzle=skewb"));
}

#[test]
fn a_defined_word_is_a_whole_run_of_letters() {
    let mut reader =
        reader(&[("go", "R U"), ("Back", "go'"), ("DR", "F"), ("r", "L"), ("j", "(1,0) /")]);
    let cases = [
        ("go2 Back", "R U R U U' R'"),
        ("[go, D]", "R U D U' R' D'"),
        ("F2go'F", "F2 U' R' F"),
        ("DR2' DRU", "F2' D R U"),
        ("Ur r [r]", "U Rw L L"),
        ("j j", "(1,0) / (1,0) /"),
    ];
    assert_reads(&mut reader, &cases);
    assert_refuses(&mut reader, &[("Go", "G"), ("gogo", "gogo"), ("3r", "3"), ("R # go F", "#")]);
}

#[test]
fn bad_definitions_are_refused_at_once() {
    let last = |definitions: &[(&str, &str)]| -> Result<(), Error> {
        let mut options = Options::new(Notation::Sign);
        definitions.iter().try_for_each(|(name, moves)| options.define(name, moves, None))
    };
    let kind = |definitions| last(definitions).map_err(|error| error.kind());
    assert_eq!(kind(&[("go", "R # go\nU - go")]), Ok(()));
    assert_eq!(kind(&[("U", "U2")]), Err(ErrorKind::Syntax));
    assert_eq!(kind(&[("DR", "FR"), ("FR", "DR")]), Err(ErrorKind::Syntax));
    assert_eq!(kind(&[("a1", "R")]), Err(ErrorKind::Syntax));
    assert_eq!(kind(&[("a", "Q")]), Err(ErrorKind::Syntax));
    assert_eq!(kind(&[("a", "R"), ("a", "U")]), Err(ErrorKind::Ambiguous));
    assert_eq!(kind(&[("a", "(R U)3000"), ("c", "a2000")]), Err(ErrorKind::Limit));
}

#[test]
fn doubts_get_their_notes() {
    let long = "R U F D L B R U F D L B R U";
    let list = format!("1. {long}\n2. {long}");
    let cases = [
        ("Ll2 U", None, Some(Note::TwoMovesNotWide)),
        ("R BR' F", None, Some(Note::TwoMovesNotFace)),
        ("R BR' F", Some(Puzzle::Cube(3)), None),
        ("RU BR' F", None, None),
        ("R U R' (F2L)", Some(Puzzle::Cube(3)), Some(Note::MovesNotStep)),
        ("LSE\nM U", None, Some(Note::MovesNotStep)),
        ("RU F2L", None, None),
        ("F (R U R' U') x2 F'", None, Some(Note::RotationNotRepeat)),
        ("(U) x2 (R U) x2'", None, None),
        ("alg.cubing.net/?alg=R&setup=R,U", None, Some(Note::BareComma)),
        (&list, None, Some(Note::SequenceNotList)),
        ("1. R U\n2. F D", None, None),
        ("R U Sune:", None, Some(Note::LabelWithoutMoves)),
        ("Sune: ()", None, None),
        ("M U m", Some(Puzzle::Cube(3)), None),
        ("F 2R' U2", Some(Puzzle::Cube(3)), Some(Note::LayerNotAmount)),
        ("F 2R U", Some(Puzzle::Cube(4)), None),
        ("F 2R Uw", None, None),
        ("2R2 U2", None, None),
        ("(u') R", None, Some(Note::LayerNotRotation)),
        ("(r U) (R)", None, None),
        ("(R U)3x F", None, Some(Note::RepeatAndRotation)),
        ("(R U)3x' (R U)2 x", None, None),
        ("[R U] x2", None, Some(Note::RotationNotRepeat)),
        ("(R U) (x2)", None, Some(Note::RotationNotRepeat)),
        ("(R U) X2", None, Some(Note::RotationNotRepeat)),
        ("MR2 U2", None, Some(Note::TwoMovesNotInner)),
        ("MU M'U", None, None),
        ("M2 U (UF UBR)", None, Some(Note::MovesNotPieces)),
        ("M2 U (RU R')", None, None),
        ("F - sexy – F' U", None, Some(Note::MovesInComment)),
        ("F - pair - F2L", None, None),
        ("R [@1] U", None, Some(Note::TimeNotMark)),
        ("* R U", None, Some(Note::BulletNotInsertion)),
        ("Pre-moves: R", None, Some(Note::PremovesInOrder)),
        ("1. U R' B L U' R B' u l'", None, Some(Note::CubeNotSkewb)),
        ("U R' B L U' R B'", Some(Puzzle::Cube(3)), None),
        ("U R' U L U' R U' L'", None, None),
        ("[U R', B L]", None, None),
        (&format!("{long} BR' D BL U R' F"), None, Some(Note::CubeNotFto)),
        ("[U] R", Some(Puzzle::Fto), Some(Note::TurnNotRotation)),
        ("R(1,-2)", Some(Puzzle::Clock), Some(Note::TwoWheels)),
        ("R DR", Some(Puzzle::Megaminx), Some(Note::BackFace)),
        ("DR DBR", Some(Puzzle::Megaminx), None),
    ];
    let mut reader = reader(&[]);
    for (text, puzzle, expected) in cases.into_iter().chain(cases) {
        reader.read(text, puzzle).unwrap();
        let notes: Vec<_> = reader.reading.notes.as_slice().iter().map(|&(note, _)| note).collect();
        assert_eq!(notes, Vec::from_iter(expected), "{text}");
    }
}

#[test]
fn a_big_cube_gets_a_note_once_it_has_had_both_middles() {
    let mut reader = reader(&[]);
    let noted = ["M U", "R", "E e2", "m"].map(|text| {
        reader.read(text, Some(Puzzle::Cube(5))).unwrap();
        reader.reading.notes.as_slice().first().map(|&(note, span)| (note, span.of(text)))
    });
    assert_eq!(noted, [None, None, Some((Note::TwoKindsOfMiddle, "e2")), None]);
}

#[test]
fn braces_stay_where_they_are_written() {
    let mut reads = |text| reader(&[]).read(text, Some(Puzzle::Fto)).is_ok();
    assert_eq!(["{U,R} [R, U]", "({U,R} R) U", "[R, U] {U,R}"].map(&mut reads), [true; 3]);
    assert_eq!(["[{U,R}, R]", "[R: ({U,F})]", "({U,R} R)2", "({U,F})'"].map(reads), [false; 4]);
}

#[test]
fn a_judge_takes_only_links_and_counts() {
    let judged = |text: &str| {
        let mut reader = reader(&[]);
        reader.read_fewest_moves(text).ok().map(|()| moves(&reader))
    };
    for text in [
        "Ｒ２' U (3, 1 cancel)",
        "R2' U @N/A",
        "r'2 (U)",
        "R2' U (1+2-1=2) PB",
        "a: alg.cubing.net/?alg=r2-_U_//_b",
    ] {
        assert_eq!(judged(text).as_deref(), Some("R2' U"), "{text}");
    }
    for text in ["Ri", "R02", "R@80", "R - cross", "R /* cross */", "1. 7.71 R", "R ## U"] {
        assert_eq!(judged(text), None, "{text}");
    }
}

#[test]
fn multi_blind_splits_outside_labels_and_comments() {
    let cases = [
        ("R U|F\\nD", "R U~F~D"),
        ("a|b: R|c: F", "a|b: R~c: F"),
        ("R U|c: F", "R U~c: F"),
        ("R /* | */ U|F // |", "R /* | */ U~F // |"),
        ("https://alg.cubing.net/?alg=R|F - a|b", "https://alg.cubing.net/?alg=R~F - a|b"),
    ];
    for (text, expected) in cases {
        let parts = reader(&[]).parts(text, false);
        assert_eq!(parts.iter().map(|part| part.of(text)).collect::<Vec<_>>().join("~"), expected);
    }
}

#[test]
fn words_and_times_may_lie_across_any_window() {
    let mut reader = reader(&[]);
    for gap in 0..140 {
        let spaces = " ".repeat(gap);
        for time in [format!("{spaces}@123456"), format!("@{}1", "0".repeat(gap))] {
            let text = format!("R U{time} 3Rw2'{spaces} F2D@1.5s B@2");
            assert_reads(&mut reader, &[(&text, "R U 3Rw2' F2 D B")]);
            let timed = reader.reading.seconds(&text).into_iter().map(|time| time.is_some());
            assert!(timed.eq([false, true, false, false, true, true]), "{text}");
        }
    }
}

#[test]
fn the_move_past_the_limit_is_blamed() {
    assert_refuses(&mut reader(&[]), &[("(R U)4999999 F D B L", "B")]);
}

#[test]
fn on_one_line_a_text_reads_as_it_did() {
    let (mut reader, mut lines) = (reader(&[]), jumbles(8000).map(|line| line.replace('\n', "")));
    while let (Some(first), Some(second)) = (lines.next(), lines.next()) {
        let text = format!("{first}\n{second}");
        if reader.read(&text, None).is_ok() {
            let (expected, joined) = (moves(&reader), text.replace('\n', line_joint(&text)));
            assert_reads(&mut reader, &[(&joined, &expected)]);
        }
    }
}

#[test]
fn inverse_moves_keep_their_side() {
    use crate::notation::Writer;
    let read = |text: &str, niss| {
        let mut reader = Reader::new(Options { niss, ..Options::new(Notation::Sign) });
        reader.read(text, None).unwrap();
        reader.reading
    };
    let writer = Writer::Common(Notation::Sign);
    for (text, both_sides, after_scramble) in [
        ("R ^(F D) [U, B] ^(L)2", "R U B U' B' ^(F D L L)", "L' L' D' F' x R U B U' B'"),
        ("^(F)", "^(F)", "F' x"),
        ("R U ^(F)0", "R U", "x R U"),
        ("()", "()", "x"),
    ] {
        let (reading, scramble) = (read(text, false), read("x", false).sequence);
        let attempt = reading.attempt();
        assert_eq!(writer.attempt(&attempt, false).unwrap(), both_sides);
        assert_eq!(writer.text(&attempt.after(&scramble).unwrap()).unwrap(), after_scramble);
        assert_eq!(attempt.flattened(), reading.sequence);
        assert_eq!(reading.has_inverse_moves(), both_sides.contains('^'));
        assert_eq!(read(&writer.attempt(&attempt, true).unwrap(), true).attempt(), attempt);
    }
}

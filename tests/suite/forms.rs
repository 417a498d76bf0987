//! Commutators, rewrites that keep a text's form, links and extraction.

use cubenote::{Commutator, Metric, Notation, Plane, Puzzle, ReadOptions, Rewrite, Sequence};
use proptest::prelude::{
    Just, ProptestConfig, Strategy, prop, prop_assert, prop_assert_eq, prop_oneof, proptest,
};
use proptest::sample::select;

use crate::generate::{
    STICKER_PUZZLES, all_puzzles, config, moves, puzzle, read, single_steps, state_of,
};

fn sticker_puzzles() -> Vec<Puzzle> {
    STICKER_PUZZLES.into_iter().map(puzzle).collect()
}

fn turn(steps: Vec<String>) -> impl Strategy<Value = String> + Clone {
    (select(steps), select(vec!["", "'", "2", "2'"])).prop_map(|(step, amount)| step + amount)
}

/// `S`, `A` and `B`, from so few parts that much cancels.
fn commutator_parts() -> impl Strategy<Value = (Puzzle, [Vec<String>; 3])> {
    select(sticker_puzzles()).prop_flat_map(|puzzle| {
        prop::collection::vec(select(single_steps(puzzle)), 2..7).prop_flat_map(move |few| {
            (
                Just(puzzle),
                [0..5, 1..7, 1..7].map(|length| prop::collection::vec(turn(few.clone()), length)),
            )
        })
    })
}

/// Words in nested brackets, with uneven spaces and comments.
fn text(words: impl Strategy<Value = String> + 'static) -> impl Strategy<Value = String> {
    let gap = || select(vec![" ", " ", "  ", " . ", " /* x */ "]);
    let nested = words.prop_recursive(3, 16, 3, move |inner| {
        prop_oneof![
            3 => (inner.clone(), gap(), inner.clone()).prop_map(|(a, gap, b)| format!("{a}{gap}{b}")),
            1 => (inner.clone(), select(vec!["", "'", "2", "3'", "*2", "0"])).prop_map(|(a, times)| format!("({a} ){times}")),
            2 => (inner.clone(), select(vec![", ", ": ", " ; ", ", // y\n"]), inner, select(vec!["", "2", "'"]))
                .prop_map(|(a, sign, b, times)| format!("[{a}{sign}{b}]{times}")),
        ]
    });
    let line = (nested, select(vec!["", " // note", "  # a note"]))
        .prop_map(|(moves, comment)| moves + comment);
    prop::collection::vec(line, 1..4).prop_map(|lines| format!("The name: {}", lines.join("\n")))
}

fn sticker_text() -> impl Strategy<Value = (Puzzle, String)> {
    select(sticker_puzzles())
        .prop_flat_map(|puzzle| (Just(puzzle), text(turn(single_steps(puzzle)))))
}

fn any_text() -> impl Strategy<Value = (Puzzle, String)> {
    select(all_puzzles()).prop_flat_map(|puzzle| {
        (Just(puzzle), text(moves(puzzle).prop_map(|it| it.replace("-0", "0"))))
    })
}

fn options(puzzle: Puzzle) -> ReadOptions {
    ReadOptions::new(Notation::Sign).puzzle(puzzle)
}

fn moves_written(form: &Commutator) -> u64 {
    let parts = [Some(form.set_up()), Some(form.first()), form.second()];
    parts.into_iter().flatten().map(|part| part.count(Metric::Etm).unwrap()).sum()
}

/// The text without its moves.
fn skeleton(text: &str) -> Vec<char> {
    let mut signs: Vec<char> =
        text.chars().filter(|sign| " \n()[],:;./#*".contains(*sign)).collect();
    signs.sort_unstable();
    signs
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..config() })]

    #[test]
    fn an_expanded_commutator_is_found_again_and_is_no_longer((puzzle, parts) in commutator_parts()) {
        let [set_up, a, b] = parts.each_ref().map(|part| part.join(" "));
        let normal = read(&format!("[() {set_up}: [{a}, {b}]]"), puzzle).normalize();
        let found = normal.commutator().unwrap();
        prop_assert_eq!(found.is_none(), normal == read("()", puzzle));
        if let Some(form) = found {
            prop_assert!(form.second().is_some());
            prop_assert!(moves_written(&form) <= parts.concat().len() as u64);
            prop_assert_eq!(read(&form.write(Notation::Sign).unwrap(), puzzle).normalize(), normal);
        }
    }

    #[test]
    fn a_kept_mirror_image_has_the_plain_ones_moves_and_mirrors_back((puzzle, text) in sticker_text()) {
        // A Megaminx's `x` has no single rotation for its image.
        let text = if puzzle == Puzzle::Megaminx { text.replace('x', "y") } else { text };
        let planes = if puzzle.size().is_some() { &[Plane::M, Plane::E, Plane::S][..] } else { &[Plane::M] };
        for &plane in planes {
            let mirror = Rewrite::mirror(plane);
            let kept = mirror.keep(&text, &options(puzzle)).unwrap();
            prop_assert_eq!(
                Rewrite::respell().apply(&read(&kept, puzzle)).unwrap(),
                mirror.apply(&read(&text, puzzle)).unwrap()
            );
            prop_assert_eq!(&mirror.keep(&kept, &options(puzzle)).unwrap(), &text);
        }
    }

    #[test]
    fn a_kept_inverse_has_the_plain_ones_moves_and_inverts_back((puzzle, text) in any_text()) {
        let kept = Rewrite::invert().keep(&text, &options(puzzle)).unwrap();
        prop_assert_eq!(read(&kept, puzzle).normalize(), read(&text, puzzle).invert().normalize());
        prop_assert_eq!(skeleton(&kept), skeleton(&text));
        prop_assert!(kept.starts_with("The name: "));
        prop_assert_eq!(Rewrite::invert().keep(&kept, &options(puzzle)).unwrap(), text);
    }

    #[test]
    fn a_kept_conversion_gives_the_same_state(size in 3..8_usize, text in text(turn(single_steps(puzzle("3"))))) {
        let cube = Puzzle::cube(size).unwrap();
        for to in [Notation::Wca2025, Notation::Sign] {
            let kept = Rewrite::normalize().to(to).keep(&text, &options(cube)).unwrap();
            prop_assert_eq!(state_of(&Sequence::parse_for(&kept, to, cube).unwrap()), state_of(&read(&text, cube)));
            prop_assert_eq!(kept.matches(['[', '#', '\n']).count(), text.matches(['[', '#', '\n']).count());
        }
    }

    #[test]
    fn a_link_reads_back_with_the_same_state((puzzle, text) in prop_oneof![sticker_text(), any_text()]) {
        let link = options(puzzle).read(&text).unwrap().link().unwrap();
        let again = Sequence::parse(&link, Notation::Wca2025).unwrap();
        if puzzle == Puzzle::Square1 {
            prop_assert_eq!(again.normalize(), read(&text, puzzle).normalize());
        } else {
            prop_assert_eq!(state_of(&again), state_of(&read(&text, puzzle)));
        }
    }

    #[test]
    fn a_scramble_is_extracted_whole_from_any_markup(
        turns in prop::collection::vec(turn(single_steps(puzzle("2"))), 4..20),
        (before, after, prime) in select(vec![
            ("Use ", " by all means.", "'"),
            ("| `", "` | Red |", "'"),
            ("<td class=\"a\"><b>", "</b></td><td>U</td>", "&#39;"),
            ("{\"s\":\"", "\",\"t\":\"F2L\"}", "\\u0027"),
            ("['", "', 'be']", "'"),
            ("[B]", "[/B], my USED one", "'"),
        ]),
    ) {
        let moves = format!("R {}", turns.join(" "));
        let text = format!("é\n{before}{}{after}", moves.replace('\'', prime));
        let found: Vec<_> = ReadOptions::new(Notation::Sign).extract(&text, 4).unwrap().collect();
        prop_assert_eq!(found.len(), 1, "{:?}", found);
        prop_assert_eq!((found[0].text(), found[0].line(), found[0].column()), (&*moves, 2, before.len() + 1));
    }
}

#[test]
fn no_english_word_joins_a_sequence() {
    let words = "by be us my me Be My Us Mr Ms Dr Ed Red Blue used RED BLUE FREE FULL USED URL FUR F2L \
                 BLD 3BLD LL L4E R's U's FRED'S MEMBERS' U-perm e.g. U.S. x=1 3x3 mi R15";
    for word in words.split_whitespace() {
        let text = format!("{word} R U R' U' {word} F R F' R' {word}");
        let found = ReadOptions::new(Notation::Sign).extract(&text, 4).unwrap();
        let found: Vec<String> = found.map(|found| found.text().to_owned()).collect();
        assert_eq!(found, ["R U R' U'", "F R F' R'"], "{word}");
    }
}

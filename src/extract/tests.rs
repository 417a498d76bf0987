use super::{Extractor, FoundKind, Query};
use crate::model::Place;
use crate::notation::{Notation, Options, Reader};

/// The sequences in `text`, in which nothing may look mistyped.
fn sequences(text: &str) -> Vec<String> {
    let query = Query::new(&Options::new(Notation::Sign), None, 4).unwrap();
    let mut extractor = Extractor::new(&query, text, Place::START);
    let mut reader = Reader::new(Options::new(Notation::Sign));
    let all = std::iter::from_fn(|| extractor.next(&mut reader));
    all.inspect(|it| assert_eq!(it.kind, FoundKind::Sequence, "{}", it.text))
        .map(|it| it.text)
        .collect()
}

#[test]
fn moves_may_touch_the_words_of_a_script_without_spaces() {
    for text in [
        "先做F R U R' U' F'和R U R' U即可。",
        "まずF R U R' U' F'、そしてR U R' Uです",
        "먼저 F R U R' U' F'를 하고 R U R' U를 한다",
        "ทำF R U R' U' F'แล้วR U R' Uต่อ",
        "先做`F R U R' U' F'`再做`R U R' U`即可",
        "先做*F R U R' U' F'*再做*R U R' U*即可",
    ] {
        assert_eq!(sequences(text), ["F R U R' U' F'", "R U R' U"], "{text}");
    }
}

#[test]
fn a_letter_of_any_other_script_makes_a_word_of_a_move() {
    assert_eq!(sequences("R U R' U' Début, F R U R' Füße"), ["R U R' U'", "F R U R'"]);
}

#[test]
fn a_factor_before_a_group_is_pointed_out() {
    let text = "do 2x(R U R' U'), 3(R U R' U) or OLL 27(R U R' U)";
    let query = Query::new(&Options::new(Notation::Sign), None, 4).unwrap();
    let mut extractor = Extractor::new(&query, text, Place::START);
    let mut reader = Reader::new(Options::new(Notation::Sign));
    let all = std::iter::from_fn(|| extractor.next(&mut reader));
    let typos: Vec<_> = all.filter(|it| it.kind == FoundKind::Mistyped).map(|it| it.text).collect();
    assert_eq!(typos, ["2x", "3"]);
}

#[test]
fn glued_moves_are_kept_and_words_are_not() {
    for moves in
        ["rU2 R'U' RU' r'", "F R U R' (yx)", "Rr2 B2 U2 Ll", "x2y R U uR F", "R U M2E2 F D"]
    {
        assert_eq!(sequences(&format!("try {moves} by hand")), [moves]);
    }
    assert_eq!(sequences("Ub R2 U R U f2l, in the xy plane"), ["R2 U R U"]);
}

#[test]
fn entities_and_full_width_signs_are_undone() {
    for (text, expected) in [
        ("R U F D&#146; U&rsquor; F&#x27 B", "R U F D’ U’ F' B"),
        ("(R&NonBreakingSpace;U)&times;3 &Aacute;", "(R U)×3"),
        ("R U F D&amp;#39;", "R U F D'"),
        ("用Ｆ（R U）F'，", "F(R U)F'"),
        ("公式（R U F D）", "R U F D"),
    ] {
        assert_eq!(sequences(text), [expected]);
    }
    for known in &entities::ENTITIES {
        let first = known.characters.chars().next().unwrap();
        assert_eq!(super::entity::entity(known.entity), Some((known.entity.len(), first)));
    }
}

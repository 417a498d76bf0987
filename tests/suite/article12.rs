//! Every clause of the 2010 Article 12, from `fixtures/article12.tsv`.

use std::collections::BTreeSet;

use crate::run::{objects, output, rows};

const TABLE: &str = include_str!("../../fixtures/article12.tsv");
const CLAUSE: usize = 0;
const HTM: usize = 3;
const SAME_AS: usize = 4;

/// These say how to count moves or hold the puzzle, and define no move of their own.
const WITHOUT_MOVES: [&str; 5] = ["12a17", "12a18", "12a19", "12d2", "12e1"];

fn results(arguments: &str) -> Vec<serde_json::Value> {
    let results = objects(&output(&format!("{arguments} --puzzle-column puzzle --json"), TABLE));
    assert_eq!(results.len(), rows(TABLE).len());
    results
}

#[test]
fn the_table_has_every_clause() {
    let numbered = [("12a", 19), ("12b", 4), ("12c", 1), ("12e", 3), ("12f", 8)]
        .into_iter()
        .flat_map(|(part, last)| (1..=last).map(move |number| format!("{part}{number}")));
    let megaminx = ["1a", "1b", "2", "2a", "2b", "2c", "2d"].map(|end| format!("12d{end}"));
    let listed: BTreeSet<String> = rows(TABLE).iter().map(|row| row[CLAUSE].to_owned()).collect();
    assert_eq!(listed, numbered.chain(megaminx).collect());
}

#[test]
fn each_move_names_its_clause() {
    for (row, result) in rows(TABLE).iter().zip(results("parse -N wca2010 -c moves")) {
        let tokens = result["tokens"].as_array().unwrap();
        let named = tokens.iter().all(|token| token["clause"] == row[CLAUSE]);
        assert_eq!(named, !WITHOUT_MOVES.contains(&row[CLAUSE]), "{row:?}");
    }
}

#[test]
fn each_move_is_strictly_valid() {
    assert!(results("check --strict -N wca2010 -c moves").iter().all(|it| it["valid"] == true));
}

#[test]
fn each_move_has_its_count() {
    for (row, result) in rows(TABLE).iter().zip(results("count -N wca2010 -c moves")) {
        assert_eq!(result["htm"].to_string(), row[HTM], "{row:?}");
    }
}

#[test]
fn each_move_does_what_its_plainer_spelling_does() {
    let (old, plain) = (results("apply -N wca2010 -c moves"), results("apply -N sign -c same_as"));
    for ((row, old), plain) in rows(TABLE).iter().zip(old).zip(plain) {
        assert_eq!(old["state"], plain["state"], "{row:?} is not {}", row[SAME_AS]);
    }
}

//! Agreement with results that TNoodle and cubing.js computed.

use crate::run::{lines, objects, output, rows};

pub const WCA_SCRAMBLES: &str = include_str!("../../fixtures/wca-scrambles.tsv");
const SIGN: &str = include_str!("../../fixtures/sign.tsv");
const ORDERS: &str = include_str!("../../fixtures/orders.tsv");

/// Runs a command on the `sequence` column, and checks `key` against each filled-in `column`.
fn assert_column(table: &str, column: &str, arguments: &str, key: &str, filled_in: usize) {
    let mut header = table.lines().next().unwrap().split('\t');
    let column = header.position(|name| name == column).unwrap();
    let results = output(&format!("{arguments} -c sequence --puzzle-column puzzle --json"), table);
    let rows = rows(table);
    let known: Vec<_> =
        rows.iter().zip(objects(&results)).filter(|(row, _)| !row[column].is_empty()).collect();
    assert_eq!(known.len(), filled_in);
    for (row, result) in known {
        assert_eq!(result[key].to_string().trim_matches('"'), row[column], "{key} of {row:?}");
    }
}

#[test]
fn official_scrambles_give_their_states_in_every_notation() {
    for notation in ["wca2010", "wca2025", "sign"] {
        assert_column(WCA_SCRAMBLES, "state", &format!("apply -N {notation}"), "state", 600);
    }
}

#[test]
fn official_scrambles_are_strictly_valid_for_their_events() {
    let verdicts =
        output("check --strict -N wca2025 -c sequence --puzzle-column event", WCA_SCRAMBLES);
    assert_eq!(verdicts.matches("\ttrue\n").count(), 600);
}

#[test]
fn the_readme_scrambles_give_their_official_states() {
    let scrambles: Vec<&str> = include_str!("../../fixtures/scrambles.txt").lines().collect();
    let official = rows(WCA_SCRAMBLES);
    for (scramble, state) in scrambles.iter().zip(lines("apply --format line", &scrambles)) {
        assert!(official.contains(&vec!["333", "3x3x3", scramble, &state]), "{scramble}");
    }
}

#[test]
fn sign_sequences_give_their_states() {
    assert_column(SIGN, "state", "apply -q -N sign", "state", 400);
}

#[test]
fn sign_sequences_have_their_counts() {
    let metrics = [("obtm", "htm"), ("obqtm", "qtm"), ("rbtm", "stm"), ("etm", "etm")];
    for (index, (column, metric)) in metrics.into_iter().enumerate() {
        let counted = rows(SIGN).iter().filter(|row| !row[3 + index].is_empty()).count();
        assert!(counted > 50);
        assert_column(SIGN, column, &format!("count -q -N sign -m {metric}"), metric, counted);
    }
}

#[test]
fn sequences_have_their_orders() {
    assert_column(ORDERS, "order", "analyze -q -N sign", "order", 100);
}

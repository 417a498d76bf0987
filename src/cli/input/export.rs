//! csTimer's export, turned into a record for each solve.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::BadFile;
use crate::model::Ordered;

/// What names the sessions comes last, so the whole export must be held.
pub const MOST_BYTES: usize = 1 << 30;
const DNF: i64 = -1;

/// csTimer's types of scramble, and their puzzles.
const PUZZLES: [(&[&str], &str); 12] = [
    (&["333", "333ni", "333fm", "333oh"], "3x3x3"),
    (&["222so"], "2x2x2"),
    (&["444wca", "444bld"], "4x4x4"),
    (&["555wca", "555bld"], "5x5x5"),
    (&["666wca"], "6x6x6"),
    (&["777wca"], "7x7x7"),
    (&["pyrso"], "pyraminx"),
    (&["skbso"], "skewb"),
    (&["sqrs"], "square1"),
    (&["mgmp"], "megaminx"),
    (&["clkwca"], "clock"),
    (&["ftoso"], "fto"),
];

#[derive(Serialize)]
struct Solve<'a> {
    session: &'a str,
    puzzle: Option<&'static str>,
    scramble: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a str>,
    /// Without the penalty.
    seconds: f64,
    /// As in the export: milliseconds, or -1 for a DNF.
    penalty: i64,
    date: Option<i64>,
    comment: Option<&'a str>,
}

/// JSON Lines, session by session. A solve of another shape becomes a record with an error.
pub fn records(export: &str) -> Result<Vec<u8>, BadFile> {
    let broken =
        |error| BadFile(format!("this begins as csTimer's export, but cannot be read: {error}"));
    let mut records = Vec::new();
    for export in serde_json::Deserializer::from_str(export).into_iter() {
        let export: BTreeMap<String, &RawValue> = export.map_err(broken)?;
        let parsed = |json: Option<&str>| serde_json::from_str::<Value>(json?).ok();
        let properties = parsed(export.get("properties").map(|properties| properties.get()));
        let data =
            parsed(properties.unwrap_or_default()["sessionData"].as_str()).unwrap_or_default();
        let number = |key: &str| key.strip_prefix("session")?.parse::<u64>().ok();
        let mut sessions: Vec<_> =
            export.iter().filter_map(|(key, solves)| Some((number(key)?, solves))).collect();
        sessions.order_by_key(|&(number, _)| number);
        for (number, solves) in sessions {
            let data = &data[number.to_string()];
            let name = match &data["name"] {
                Value::String(name) => name.clone(),
                Value::Number(name) => name.to_string(),
                _ => number.to_string(),
            };
            let kind = data["opt"]["scrType"].as_str().unwrap_or("333");
            let puzzle = PUZZLES.iter().find(|(kinds, _)| kinds.contains(&kind)).map(|row| row.1);
            for typed in serde_json::from_str::<Vec<&RawValue>>(solves.get()).map_err(broken)? {
                let items = parsed(Some(typed.get())).unwrap_or_default();
                match solve(&items, &name, puzzle) {
                    Some(solve) => serde_json::to_writer(&mut records, &solve),
                    None => {
                        let error = "a solve of the export lacks its time or its scramble";
                        serde_json::to_writer(
                            &mut records,
                            &json!({"session": name, "error": error}),
                        )
                    }
                }
                .map_err(broken)?;
                records.push(b'\n');
            }
        }
    }
    Ok(records)
}

/// From `[[penalty, milliseconds, …], scramble, comment, Unix time, [moves, puzzle]]`.
fn solve<'a>(
    items: &'a Value,
    session: &'a str,
    puzzle: Option<&'static str>,
) -> Option<Solve<'a>> {
    Some(Solve {
        session,
        puzzle,
        scramble: items[1].as_str()?,
        solution: items[4][0].as_str().filter(|moves| !moves.trim().is_empty()),
        seconds: items[0][1].as_f64()? / 1000.0,
        penalty: items[0][0].as_i64()?.max(DNF),
        date: items[3].as_i64(),
        comment: items[2].as_str(),
    })
}

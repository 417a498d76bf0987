//! `verify --summary`: where the time goes, and what to practise.

use std::mem;
use std::path::PathBuf;

use serde::Serialize;

use super::columns::write_aligned;
use crate::cli::output::Output;
use crate::stage::practice::{Medians, Solves};

/// Of each stage. So many are one sitting's practice.
const SLOWEST_SHOWN: usize = 5;

pub struct Report {
    pub solves: Solves,
    json: bool,
    /// The sheet that named the cases.
    names: Option<PathBuf>,
}

#[derive(Serialize)]
struct Totals<'a> {
    solves: u64,
    unsolved: u64,
    steps: Vec<Medians<'a>>,
    cases: Vec<Medians<'a>>,
}

impl Report {
    pub fn new(json: bool, names: Option<PathBuf>) -> Self {
        Self { solves: Solves::default(), json, names }
    }

    pub fn empty(&self) -> Self {
        Self::new(self.json, self.names.clone())
    }

    /// Leaves it empty.
    pub fn write(&mut self, out: &mut Output) {
        let solves = mem::take(&mut self.solves);
        let (steps, cases) = (solves.steps(), solves.cases());
        let totals = Totals { solves: solves.solved, unsolved: solves.unsolved, steps, cases };
        if self.json {
            return out.push_json(&totals);
        }
        writeln!(out, "solves    {}\nunsolved  {}", totals.solves, totals.unsolved);
        write_table("step", &totals.steps.iter().collect::<Vec<_>>(), out);
        let slowest = totals.steps.iter().map(|step| {
            let cases = totals.cases.iter().filter(|case| case.stage == step.stage);
            cases.take(SLOWEST_SHOWN).collect::<Vec<_>>()
        });
        let slowest: Vec<_> = slowest.filter(|cases| !cases.is_empty()).collect();
        write_table("slowest cases", &slowest.concat(), out);
        if !slowest.is_empty() {
            writeln!(out, "\nTo practise these:");
        }
        for cases in slowest {
            write!(out, "cubenote scramble --stage {} -n 12", cases[0].stage);
            if let Some(names) = &self.names {
                write!(out, " --names {}", quoted(&names.to_string_lossy()));
            }
            let names: Vec<&str> = cases.iter().filter_map(|case| case.case).collect();
            writeln!(out, " --case {}", quoted(&names.join(",")));
        }
    }
}

/// All figures but the count are medians.
fn write_table(heading: &str, entries: &[&Medians<'_>], out: &mut Output) {
    if entries.is_empty() {
        return;
    }
    let heading = [heading, "count", "seconds", "recognition", "turns"].map(str::to_owned);
    let shown = |value: Option<f64>, width: usize, digits: usize| {
        value.map_or(format!("{:>width$}", "-"), |value| format!("{value:width$.digits$}"))
    };
    let rows = entries.iter().map(|entry| {
        [
            entry.case.unwrap_or(entry.stage).replace(['\t', '\n', '\r'], " "),
            format!("{:5}", entry.count),
            shown(entry.seconds, 7, 2),
            shown(entry.recognition, 11, 2),
            shown(entry.turns, 5, 1),
        ]
    });
    writeln!(out);
    write_aligned([heading].into_iter().chain(rows), out);
    writeln!(out);
}

/// One word for a shell.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

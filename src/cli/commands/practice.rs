//! `verify --summary`: how long each step and each case usually takes, and what to practise.

use std::cmp::Reverse;

use serde::Serialize;

use super::columns::write_aligned;
use super::statistics::Tally;
use crate::cli::output::Output;
use crate::model::Ordered;
use crate::stage::SKIP;
use crate::{Catalogue, SolveStep};

/// Of each stage. So many are one sitting's practice.
const SLOWEST_SHOWN: usize = 5;

#[derive(Default)]
pub struct Report {
    solved: u64,
    pub unsolved: u64,
    /// The steps among them are in the method's order.
    samples: Vec<Samples>,
}

/// Those of a step, or of one of its cases.
#[derive(Default)]
struct Samples {
    stage: String,
    case: Option<String>,
    count: u64,
    /// The seconds, the recognition and the turns, in millionths.
    tallies: [Tally; 3],
}

#[derive(Serialize)]
struct Medians<'a> {
    stage: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<&'a str>,
    count: u64,
    seconds: Option<f64>,
    recognition: Option<f64>,
    turns: Option<f64>,
}

#[derive(Serialize)]
struct Totals<'a> {
    solves: u64,
    unsolved: u64,
    steps: Vec<Medians<'a>>,
    cases: Vec<Medians<'a>>,
}

impl Report {
    pub fn add_solved(&mut self, steps: &[SolveStep<'_>]) {
        self.solved += 1;
        for step in steps {
            let stage = step.stage().unwrap_or_default();
            self.samples(stage, None).add(step);
            if step.case().is_some_and(|case| case != SKIP) {
                self.samples(stage, step.case()).add(step);
            }
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.solved += other.solved;
        self.unsolved += other.unsolved;
        for other in &other.samples {
            let own = self.samples(&other.stage, other.case.as_deref());
            own.count += other.count;
            own.tallies.iter_mut().zip(&other.tallies).for_each(|(own, other)| own.merge(other));
        }
    }

    fn samples(&mut self, stage: &str, case: Option<&str>) -> &mut Samples {
        let is_same = |known: &Samples| known.stage == stage && known.case.as_deref() == case;
        let index = self.samples.iter().position(is_same).unwrap_or_else(|| {
            let (stage, case) = (stage.to_owned(), case.map(str::to_owned));
            self.samples.push(Samples { stage, case, ..Samples::default() });
            self.samples.len() - 1
        });
        &mut self.samples[index]
    }

    /// `names` is the catalogue that named the cases, if one did.
    pub fn write(&self, json: bool, names: Option<&Catalogue>, out: &mut Output) {
        let (mut steps, mut cases) = (Vec::new(), Vec::new());
        for samples in &self.samples {
            if samples.case.is_some() { &mut cases } else { &mut steps }.push(samples.medians());
        }
        cases.order_by_key(|it| {
            (Reverse((it.seconds.map(millionths), it.turns.map(millionths))), it.stage, it.case)
        });
        let (solves, unsolved) = (self.solved, self.unsolved);
        if json {
            return out.push_json(&Totals { solves, unsolved, steps, cases });
        }
        writeln!(out, "solves    {solves}\nunsolved  {unsolved}");
        write_table("step", &steps.iter().collect::<Vec<_>>(), out);
        let mut slowest = Vec::new();
        for step in &steps {
            slowest
                .extend(cases.iter().filter(|case| case.stage == step.stage).take(SLOWEST_SHOWN));
        }
        write_table("slowest cases", &slowest, out);
        if !slowest.is_empty() {
            writeln!(out, "\nTo practise these:");
        }
        for cases in slowest.chunk_by(|one, other| one.stage == other.stage) {
            // cubenote's own names need no sheet, and hold no quote or comma.
            let (stage, mut own) = (cases[0].stage, Vec::new());
            for name in cases.iter().filter_map(|case| case.case) {
                let called = names.map(|names| names.cases_called(stage, name));
                own.extend(called.filter(|called| !called.is_empty()).unwrap_or(vec![name]));
            }
            writeln!(out, "cubenote scramble --stage {stage} -n 12 --case '{}'", own.join(","));
        }
    }
}

impl Samples {
    fn add(&mut self, step: &SolveStep<'_>) {
        self.count += 1;
        let values = [step.seconds(), step.recognition(), step.turns().map(|turns| turns as f64)];
        for (tally, value) in self.tallies.iter_mut().zip(values) {
            if let Some(value) = value {
                tally.add(millionths(value), 1);
            }
        }
    }

    fn medians(&self) -> Medians<'_> {
        let median = |index: usize| Some(self.tallies[index].median()? / 1e6);
        Medians {
            stage: &self.stage,
            case: self.case.as_deref(),
            count: self.count,
            seconds: median(0),
            recognition: median(1),
            turns: median(2),
        }
    }
}

fn millionths(value: f64) -> u64 {
    (value * 1e6).round() as u64
}

fn write_table(heading: &str, entries: &[&Medians<'_>], out: &mut Output) {
    if entries.is_empty() {
        return;
    }
    let shown = |value: Option<f64>, width: usize, digits: usize| {
        value.map_or(format!("{:>width$}", "-"), |value| format!("{value:width$.digits$}"))
    };
    let mut rows = vec![[heading, "count", "seconds", "recognition", "turns"].map(str::to_owned)];
    for entry in entries {
        rows.push([
            entry.case.unwrap_or(entry.stage).replace(['\t', '\n', '\r'], " "),
            format!("{:5}", entry.count),
            shown(entry.seconds, 7, 2),
            shown(entry.recognition, 11, 2),
            shown(entry.turns, 5, 1),
        ]);
    }
    writeln!(out);
    write_aligned(rows.into_iter(), out);
    writeln!(out);
}

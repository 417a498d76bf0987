//! `count --summary`: statistics of all the counts, and their histogram.

use std::any::Any;
use std::collections::BTreeMap;

use serde::Serialize;

use crate::cli::output::Output;
use crate::cli::pipeline::{Command, Job, Reply};
use crate::{Error, Metric, metric};

const MOST_BARS: u64 = 30;
const LONGEST_BAR: u64 = 50;

/// How often each value has come, so that memory does not grow with the input.
#[derive(Default)]
pub struct Tally(BTreeMap<u64, u64>);

impl Tally {
    pub fn add(&mut self, value: u64, times: u64) {
        *self.0.entry(value).or_default() += times;
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&value, &times)| self.add(value, times));
    }

    pub fn median(&self) -> Option<f64> {
        let count: u64 = self.0.values().sum();
        let ranked = |rank: u64| {
            let mut passed = 0;
            let found = self.0.iter().find(|&(_, times)| {
                passed += times;
                passed > rank
            });
            found.map(|(&value, _)| value as f64)
        };
        Some(ranked(count.checked_sub(1)? / 2)?.midpoint(ranked(count / 2)?))
    }
}

pub struct Summary {
    metric: Metric,
    frees_auf: bool,
    json: bool,
    tally: Tally,
}

/// All but the first two are `None` without any sequence.
#[derive(Serialize)]
struct Statistics {
    sequences: u64,
    total: u128,
    min: Option<u64>,
    mean: Option<f64>,
    median: Option<f64>,
    max: Option<u64>,
}

impl Summary {
    pub fn new(metric: Metric, frees_auf: bool, json: bool) -> Self {
        Self { metric, frees_auf, json, tally: Tally::default() }
    }

    fn statistics(&self) -> Statistics {
        let sequences: u64 = self.tally.0.values().sum();
        let total =
            self.tally.0.iter().map(|(&count, &times)| u128::from(count) * u128::from(times)).sum();
        Statistics {
            sequences,
            total,
            min: self.tally.0.keys().next().copied(),
            mean: (sequences > 0).then(|| total as f64 / sequences as f64),
            median: self.tally.median(),
            max: self.tally.0.keys().next_back().copied(),
        }
    }

    fn write_histogram(&self, min: u64, max: u64, out: &mut Output) {
        let step = (max - min + 1).div_ceil(MOST_BARS);
        let mut bars = vec![(String::new(), 0); ((max - min) / step + 1) as usize];
        for (bar, (name, _)) in (0..).zip(&mut bars) {
            let first = min + bar * step;
            *name =
                if step == 1 { first.to_string() } else { format!("{first}-{}", first + step - 1) };
        }
        for (count, times) in &self.tally.0 {
            bars[((count - min) / step) as usize].1 += times;
        }
        let width = bars.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        let tallest = bars.iter().map(|&(_, times)| times).max().unwrap_or(0).max(LONGEST_BAR);
        writeln!(out);
        bars.iter().for_each(|(name, times)| match (times * LONGEST_BAR).div_ceil(tallest) {
            0 => writeln!(out, "{name:>width$} |"),
            length => writeln!(out, "{name:>width$} | {} {times}", "#".repeat(length as usize)),
        })
    }
}

impl Command for Summary {
    fn answer(&mut self, job: &Job<'_>, _: &mut Reply<'_>) -> Result<(), Error> {
        let moves = metric::counted(job.sequence(), self.frees_auf)?;
        self.tally.add(self.metric.count(moves, job.puzzle())?, 1);
        Ok(())
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(Self::new(self.metric, self.frees_auf, self.json)))
    }

    fn merge(&mut self, other: Box<dyn Any>) {
        if let Ok(other) = other.downcast::<Self>() {
            self.tally.merge(&other.tally);
        }
    }

    fn finish(&mut self, out: &mut Output) -> anyhow::Result<()> {
        let statistics = self.statistics();
        if self.json {
            out.push_json(&statistics);
        } else {
            writeln!(out, "sequences  {}\ntotal      {}", statistics.sequences, statistics.total);
            if let Statistics {
                min: Some(min),
                mean: Some(mean),
                median: Some(median),
                max: Some(max),
                ..
            } = statistics
            {
                writeln!(out, "min        {min}\nmean       {mean:.2}");
                writeln!(out, "median     {median}\nmax        {max}");
                self.write_histogram(min, max, out);
            }
        }
        self.tally = Tally::default();
        Ok(())
    }
}

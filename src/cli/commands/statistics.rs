//! `count --summary`: statistics of all the counts, and their histogram.

use std::any::Any;
use std::collections::BTreeMap;

use serde::Serialize;

use crate::cli::output::Output;
use crate::cli::pipeline::{Command, Job, Reply};
use crate::stage::practice::median;
use crate::{Error, Metric, metric};

const MOST_BARS: u64 = 30;
const LONGEST_BAR: u64 = 50;

pub struct Summary {
    metric: Metric,
    frees_auf: bool,
    json: bool,
    /// How many sequences have each count, so memory does not grow with the input.
    tally: BTreeMap<u64, u64>,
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
        Self { metric, frees_auf, json, tally: BTreeMap::new() }
    }

    fn statistics(&self) -> Statistics {
        let sequences: u64 = self.tally.values().sum();
        let total =
            self.tally.iter().map(|(&count, &times)| u128::from(count) * u128::from(times)).sum();
        Statistics {
            sequences,
            total,
            min: self.tally.keys().next().copied(),
            mean: (sequences > 0).then(|| total as f64 / sequences as f64),
            median: median(&self.tally),
            max: self.tally.keys().next_back().copied(),
        }
    }

    fn write_histogram(&self, min: u64, max: u64, out: &mut Output) {
        let step = (max - min + 1).div_ceil(MOST_BARS);
        let bars: Vec<(String, u64)> = (0..=(max - min) / step)
            .map(|bar| {
                let (first, last) = (min + bar * step, min + bar * step + step - 1);
                let name = if step == 1 { first.to_string() } else { format!("{first}-{last}") };
                (name, self.tally.range(first..=last).map(|(_, times)| times).sum())
            })
            .collect();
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
        *self.tally.entry(self.metric.count(moves, job.puzzle())?).or_default() += 1;
        Ok(())
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(Self::new(self.metric, self.frees_auf, self.json)))
    }

    fn merge(&mut self, other: Box<dyn Any>) {
        for (count, times) in other.downcast::<Self>().into_iter().flat_map(|other| other.tally) {
            *self.tally.entry(count).or_default() += times;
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
        self.tally.clear();
        Ok(())
    }
}

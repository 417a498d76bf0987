//! `count --summary`: statistics of all the counts, and their histogram.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::Screen;
use crate::{Error, Metric};

const MOST_BARS: u64 = 30;
const LONGEST_BAR: u64 = 50;

pub struct Summary {
    metric: Metric,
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
    pub fn new(metric: Metric, json: bool) -> Self {
        Self { metric, json, tally: BTreeMap::new() }
    }

    fn statistics(&self) -> Statistics {
        let sequences: u64 = self.tally.values().sum();
        let total =
            self.tally.iter().map(|(&count, &times)| u128::from(count) * u128::from(times)).sum();
        let ranked = |rank: u64| {
            let mut passed = 0;
            let found = self.tally.iter().find(|&(_, times)| {
                passed += times;
                passed > rank
            });
            found.map(|(&count, _)| count)
        };
        let last = sequences.saturating_sub(1);
        Statistics {
            sequences,
            total,
            min: ranked(0),
            mean: (sequences > 0).then(|| total as f64 / sequences as f64),
            median: ranked(last / 2)
                .zip(ranked(sequences / 2))
                .map(|(low, high)| (low as f64).midpoint(high as f64)),
            max: ranked(last),
        }
    }

    fn write_histogram(&self, min: u64, max: u64, screen: &mut Screen) -> io::Result<()> {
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
        writeln!(screen)?;
        bars.iter().try_for_each(|(name, times)| match (times * LONGEST_BAR).div_ceil(tallest) {
            0 => writeln!(screen, "{name:>width$} |"),
            length => writeln!(screen, "{name:>width$} | {} {times}", "#".repeat(length as usize)),
        })
    }
}

impl Command for Summary {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        *self.tally.entry(job.sequence().count(self.metric)?).or_default() += 1;
        Ok(())
    }

    fn finish(&mut self, screen: &mut Screen) -> anyhow::Result<()> {
        let statistics = self.statistics();
        if self.json {
            return Ok(writeln!(screen, "{}", serde_json::to_string(&statistics)?)?);
        }
        writeln!(screen, "sequences  {}\ntotal      {}", statistics.sequences, statistics.total)?;
        let Statistics {
            min: Some(min),
            mean: Some(mean),
            median: Some(median),
            max: Some(max),
            ..
        } = statistics
        else {
            return Ok(());
        };
        writeln!(
            screen,
            "min        {min}\nmean       {mean:.2}\nmedian     {median}\nmax        {max}"
        )?;
        Ok(self.write_histogram(min, max, screen)?)
    }
}

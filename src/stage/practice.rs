//! Many timed solves: how long each step and each case usually takes.

use std::collections::BTreeMap;

use super::SolveStep;
use super::cases::SKIP;
use crate::model::Ordered;

#[derive(Default)]
pub struct Solves {
    pub solved: u64,
    pub unsolved: u64,
    /// In the method's order.
    steps: Vec<(String, Samples)>,
    cases: BTreeMap<(String, String), Samples>,
}

/// How often each value has come, in millionths, so that memory is flat for real times.
#[derive(Default)]
struct Samples {
    count: u64,
    values: [BTreeMap<u64, u64>; 3],
}

/// The medians of a step, or of one of its cases.
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Medians<'a> {
    pub stage: &'a str,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub case: Option<&'a str>,
    pub count: u64,
    pub seconds: Option<f64>,
    pub recognition: Option<f64>,
    pub turns: Option<f64>,
}

impl Solves {
    /// Takes the steps of a solve, or `None` for one that is not solved.
    pub fn add(&mut self, steps: Option<&Vec<SolveStep<'_>>>) {
        *if steps.is_some() { &mut self.solved } else { &mut self.unsolved } += 1;
        for step in steps.into_iter().flatten() {
            let stage = step.stage().unwrap_or_default();
            self.step(stage).add(step);
            if let Some(case) = step.case().filter(|&case| case != SKIP) {
                self.cases.entry((stage.to_owned(), case.to_owned())).or_default().add(step);
            }
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.solved += other.solved;
        self.unsolved += other.unsolved;
        other.steps.into_iter().for_each(|(stage, samples)| self.step(&stage).merge(samples));
        other
            .cases
            .into_iter()
            .for_each(|(case, samples)| self.cases.entry(case).or_default().merge(samples));
    }

    fn step(&mut self, stage: &str) -> &mut Samples {
        let index = self.steps.iter().position(|(known, _)| known == stage).unwrap_or_else(|| {
            self.steps.push((stage.to_owned(), Samples::default()));
            self.steps.len() - 1
        });
        &mut self.steps[index].1
    }

    pub fn steps(&self) -> Vec<Medians<'_>> {
        self.steps.iter().map(|(stage, samples)| samples.medians(stage, None)).collect()
    }

    /// The slowest first; without times, those of the most turns.
    pub fn cases(&self) -> Vec<Medians<'_>> {
        let mut cases: Vec<_> = self
            .cases
            .iter()
            .map(|((stage, case), samples)| samples.medians(stage, Some(case)))
            .collect();
        cases.order_by_key(|case| {
            std::cmp::Reverse([case.seconds, case.turns].map(|it| it.map(millionths)))
        });
        cases
    }
}

impl Samples {
    fn add(&mut self, step: &SolveStep<'_>) {
        self.count += 1;
        let new = [step.seconds(), step.recognition(), step.turns().map(|turns| turns as f64)];
        for (values, value) in self.values.iter_mut().zip(new) {
            value.into_iter().for_each(|value| *values.entry(millionths(value)).or_default() += 1);
        }
    }

    fn merge(&mut self, other: Self) {
        self.count += other.count;
        for (values, others) in self.values.iter_mut().zip(other.values) {
            others
                .into_iter()
                .for_each(|(value, times)| *values.entry(value).or_default() += times);
        }
    }

    fn medians<'a>(&self, stage: &'a str, case: Option<&'a str>) -> Medians<'a> {
        let [seconds, recognition, turns] =
            self.values.each_ref().map(|values| Some(median(values)? / 1e6));
        Medians { stage, case, count: self.count, seconds, recognition, turns }
    }
}

fn millionths(value: f64) -> u64 {
    (value * 1e6).round() as u64
}

/// Of values that each come so many times.
pub fn median(tally: &BTreeMap<u64, u64>) -> Option<f64> {
    let count: u64 = tally.values().sum();
    let ranked = |rank: u64| {
        let mut passed = 0;
        let found = tally.iter().find(|&(_, times)| {
            passed += times;
            passed > rank
        });
        found.map(|(&value, _)| value as f64)
    };
    Some(ranked(count.checked_sub(1)? / 2)?.midpoint(ranked(count / 2)?))
}

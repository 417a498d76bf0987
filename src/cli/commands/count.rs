//! `count`: the length of each sequence.

use std::io;

use crate::Metric;
use crate::cli::command::{Command, Failure, Job, Read};
use crate::cli::output::{Keys, Screen};

pub struct Count {
    /// Each metric, with its count for the last sequence.
    counts: Vec<(Metric, u64)>,
}

impl Count {
    pub fn new(metrics: Vec<Metric>) -> Self {
        Self { counts: metrics.into_iter().map(|metric| (metric, 0)).collect() }
    }

    /// `-m htm,obtm` gives two numbers in text, but a key can only be there once.
    fn distinct(&self) -> impl Iterator<Item = &(Metric, u64)> {
        let is_first = |&(at, (metric, _)): &(usize, &(Metric, u64))| {
            self.counts[..at].iter().all(|(earlier, _)| earlier != metric)
        };
        self.counts.iter().enumerate().filter(is_first).map(|(_, count)| count)
    }
}

impl Command for Count {
    type Answer = ();

    fn columns(&self) -> Vec<&'static str> {
        self.distinct().map(|(metric, _)| metric.name()).collect()
    }

    #[inline]
    fn answer(&mut self, job: Job<'_>) -> Result<Option<()>, Failure> {
        for (metric, count) in &mut self.counts {
            *count = job.input.reading.sequence.count(*metric)?;
        }
        Ok(Some(()))
    }

    #[inline]
    fn write_text(&self, (): &(), _: Read<'_>, screen: &mut Screen) -> io::Result<()> {
        for (index, &(_, count)) in self.counts.iter().enumerate() {
            screen.raw().extend((index > 0).then_some(b'\t'));
            screen.push_number(count);
        }
        Ok(())
    }

    fn write_keys(&self, (): &(), _: Read<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        self.distinct().try_for_each(|(metric, count)| keys.put(metric.name(), count))
    }
}

//! `count`: the length of each sequence.

use super::Subcommand;
use super::statistics::Summary;
use crate::cli::args::{Common, values};
use crate::cli::output::{Keys, Output};
use crate::cli::pipeline::{Answer, Command, Job, Layout, Pipeline, Plan, Reply};
use crate::{Error, Metric, metric};

#[derive(clap::Args)]
pub struct Args {
    /// The metrics to count in, separated by commas
    #[arg(short, long, value_parser = values::metric(), value_delimiter = ',')]
    #[arg(default_value = "htm", ignore_case = true)]
    metric: Vec<Metric>,
    /// Leave out the U turns and rotations that only line the puzzle up, at both ends
    #[arg(long, value_name = "FREE", ignore_case = true)]
    up_to: Option<values::Free>,
    /// Print statistics and a histogram of the first metric instead
    #[arg(long, conflicts_with = "echo")]
    summary: bool,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "count";
    const ABOUT: &str = "Count moves, in HTM or another metric";
    const EXAMPLES: &[&str] = &[
        r#"cubenote count -m htm,stm "M2 U M2 U2 M2 U M2""#,
        "cubenote count --summary -c scramble -f solves.csv",
    ];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let frees_auf = self.up_to.is_some();
        if self.summary {
            let summary = Summary::new(self.metric[0], frees_auf, self.common.json);
            let plan = Plan { layout: Layout::Total, ..Plan::default() };
            return Pipeline::of(&self.common, plan, summary, out);
        }
        let count = Count {
            counts: self.metric.into_iter().map(|metric| (metric, 0)).collect(),
            frees_auf,
        };
        let columns = count.distinct().map(|(metric, _)| metric.name()).collect();
        Pipeline::of(&self.common, Plan { columns, ..Plan::default() }, count, out)
    }
}

#[derive(Clone)]
struct Count {
    /// Each metric, with its last count.
    counts: Vec<(Metric, u64)>,
    frees_auf: bool,
}

impl Count {
    /// `-m htm,obtm` gives two numbers in text, but a key can only be there once.
    fn distinct(&self) -> impl Iterator<Item = &(Metric, u64)> {
        let is_first = |&(at, (metric, _)): &(usize, &(Metric, u64))| {
            self.counts[..at].iter().all(|(earlier, _)| earlier != metric)
        };
        self.counts.iter().enumerate().filter(is_first).map(|(_, count)| count)
    }
}

impl Command for Count {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        if let ([(Metric::Htm, count)], false) = (&mut self.counts[..], self.frees_auf) {
            *count = job.htm();
            return reply.give(self);
        }
        let moves = metric::counted(job.sequence(), self.frees_auf)?;
        for (metric, count) in &mut self.counts {
            *count = metric.count(moves, job.puzzle())?;
        }
        reply.give(self)
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(self.clone()))
    }
}

impl Answer for Count {
    #[inline(always)]
    fn write_text(&self, _: &Job<'_>, out: &mut Output) {
        for (index, &(_, count)) in self.counts.iter().enumerate() {
            out.raw().extend((index > 0).then_some(b'\t'));
            out.push_number(count);
        }
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        self.distinct().for_each(|(metric, count)| keys.put_number(metric.name(), *count));
    }
}

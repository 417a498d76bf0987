//! `count`: the length of each sequence.

use std::io;

use super::summary::Summary;
use crate::cli::args::{Common, Subcommand, values};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Layout, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::{Error, Metric};

#[derive(clap::Args)]
pub struct Args {
    /// The metrics to count in, separated by commas
    #[arg(short, long, value_parser = values::metric(), value_delimiter = ',')]
    #[arg(default_value = "htm", ignore_case = true)]
    metric: Vec<Metric>,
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

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        if self.summary {
            let settings =
                Settings::new(&self.common, Plan { layout: Layout::Total, ..Plan::default() })?;
            let mut summary = Summary::new(self.metric[0], settings.is_json());
            return pipeline::run(&mut summary, &settings, screen);
        }
        let mut count = Count(self.metric.into_iter().map(|metric| (metric, 0)).collect());
        let columns = Counts(&count.0).distinct().map(|(metric, _)| metric.name()).collect();
        let plan = Plan { columns, ..Plan::default() };
        pipeline::run(&mut count, &Settings::new(&self.common, plan)?, screen)
    }
}

/// Each metric, with room for its count.
struct Count(Vec<(Metric, u64)>);

struct Counts<'a>(&'a [(Metric, u64)]);

impl Command for Count {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        for (metric, count) in &mut self.0 {
            *count = job.sequence().count(*metric)?;
        }
        Ok(Counts(&self.0))
    }
}

impl Counts<'_> {
    /// `-m htm,obtm` gives two numbers in text, but a key can only be there once.
    fn distinct(&self) -> impl Iterator<Item = &(Metric, u64)> {
        let is_first = |&(at, (metric, _)): &(usize, &(Metric, u64))| {
            self.0[..at].iter().all(|(earlier, _)| earlier != metric)
        };
        self.0.iter().enumerate().filter(is_first).map(|(_, count)| count)
    }
}

impl Answer for Counts<'_> {
    fn write_text(&self, _: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        for (index, &(_, count)) in self.0.iter().enumerate() {
            screen.raw().extend((index > 0).then_some(b'\t'));
            screen.push_number(count);
        }
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        self.distinct().try_for_each(|(metric, count)| keys.put(metric.name(), count))
    }
}

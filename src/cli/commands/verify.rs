//! `verify`: whether a reconstruction solves its scramble.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::columns::write_aligned;
use crate::Metric;
use crate::cli::args::{Common, Scrambled, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::input::Per;
use crate::cli::job::{Input, Job};
use crate::cli::output::{Keys, Layout, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::cli::status::Status;
use crate::model::{Error, Span};

#[derive(clap::Args)]
#[command(mut_arg("per", |arg| arg.help("What one sequence spans [default: file]")))]
pub struct Args {
    #[command(flatten)]
    scrambled: Scrambled,
    /// Add each line's comment and counts
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "verify";
    const ABOUT: &str = "Say whether a reconstruction solves its scramble";
    const EXAMPLES: &[&str] =
        &[r#"cubenote verify -N sign --steps --scramble "R U F2" -f solve.txt"#];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let plan = Plan {
            layout: if self.steps { Layout::Block } else { Layout::Line },
            columns: ["solved", "htm"].into_iter().chain(self.steps.then_some("steps")).collect(),
            needs_state: true,
            per: Some(Per::File),
            companion: self.scrambled.companion(),
            needs_scramble: true,
            keeps_whole: true,
            ..Plan::default()
        };
        pipeline::run(
            &mut Verify { steps: self.steps },
            &Settings::new(&self.common, plan)?,
            screen,
        )
    }
}

struct Verify {
    steps: bool,
}

struct Verdict<'a> {
    solved: bool,
    steps: Option<Steps<'a>>,
}

#[derive(Serialize)]
struct Step<'a> {
    text: &'a str,
    comment: Option<&'a str>,
    htm: u32,
    stm: u32,
    etm: u32,
}

impl Command for Verify {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let solved = job.state()?.is_solved();
        if let Some(parenthesis) = job.input.reading.parenthesis.filter(|_| !solved) {
            job.note("group, not inverse", parenthesis, || {
                "parentheses are read as a group; for moves on the inverse scramble, pass --niss"
                    .to_owned()
            });
        }
        Ok(Verdict { solved, steps: self.steps.then(|| Steps::new(job.input)) })
    }
}

impl Answer for Verdict<'_> {
    fn status(&self) -> Status {
        self.solved.into()
    }

    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        if let Some(steps) = &self.steps {
            let rows = steps.iter().map(|Step { text, comment, htm, stm, etm }| {
                [
                    format!("{htm:3}"),
                    format!("{stm:3}"),
                    format!("{etm:3}"),
                    text.to_owned(),
                    comment.unwrap_or_default().to_owned(),
                ]
            });
            write_aligned(
                [["htm", "stm", "etm", "", ""].map(str::to_owned)].into_iter().chain(rows),
                screen,
            )?;
            writeln!(screen)?;
        }
        if self.solved {
            write!(screen, "solved\t{}", job.htm())
        } else {
            write!(screen, "unsolved")
        }
    }

    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("solved", self.solved)?;
        keys.put("htm", job.htm())?;
        self.steps.as_ref().map_or(Ok(()), |steps| keys.put("steps", steps))
    }
}

/// The counts of each line that holds moves. The rest of a step is made when it is written.
struct Steps<'a> {
    input: Input<'a>,
    counts: Vec<[u32; 3]>,
}

impl<'a> Steps<'a> {
    /// Each expanded move counts for the line on which it was written.
    fn new(input: Input<'a>) -> Self {
        let Input { passage, reading } = input;
        let mut counts = vec![[0; 3]; reading.lines.len()];
        for (&turn, origin) in reading.sequence.moves.iter().zip(reading.origins(passage.text)) {
            let line = reading.lines.partition_point(|line| line.text.end() <= origin.start());
            for (count, metric) in
                counts[line].iter_mut().zip([Metric::Htm, Metric::Stm, Metric::Etm])
            {
                *count += metric.count(&[turn], reading.sequence.puzzle).unwrap_or_default() as u32;
            }
        }
        Self { input, counts }
    }

    fn iter(&self) -> impl Iterator<Item = Step<'a>> + Clone {
        let trimmed = |span: Span| span.of(self.input.passage.text).trim();
        self.input.reading.lines.iter().zip(&self.counts).map(move |(line, &[htm, stm, etm])| {
            Step { text: trimmed(line.text), comment: line.comment.map(trimmed), htm, stm, etm }
        })
    }
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

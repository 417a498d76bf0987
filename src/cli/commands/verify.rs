//! `verify`: whether a reconstruction solves its scramble.

use std::io::{self, Write};

use serde::Serialize;

use super::columns::write_aligned;
use crate::Metric;
use crate::cli::command::{Command, Failure, Job, Read};
use crate::cli::output::{Keys, Layout, Screen};
use crate::cli::status::Status;
use crate::model::Span;
use crate::notation::{Note, Reading};

pub struct Verify {
    pub steps: bool,
}

#[derive(Serialize)]
struct Step<'a> {
    text: &'a str,
    comment: Option<&'a str>,
    htm: u64,
    stm: u64,
    etm: u64,
}

impl Command for Verify {
    type Answer = bool;

    fn columns(&self) -> Vec<&'static str> {
        ["solved", "htm"].into_iter().chain(self.steps.then_some("steps")).collect()
    }

    fn layout(&self) -> Layout {
        if self.steps { Layout::Block } else { Layout::Line }
    }

    fn answer(&mut self, job: Job<'_>) -> Result<Option<bool>, Failure> {
        job.solves_scramble().map(Some)
    }

    fn status(&solved: &bool) -> Status {
        solved.into()
    }

    fn note(&solved: &bool, reading: &Reading) -> Option<(Note, Span)> {
        reading.parenthesis.filter(|_| !solved).map(|span| (Note::GroupNotInverse, span))
    }

    fn write_text(&self, &solved: &bool, input: Read<'_>, screen: &mut Screen) -> io::Result<()> {
        if self.steps {
            let steps = steps(input);
            let rows = steps.iter().map(|Step { text, comment, htm, stm, etm }| {
                [
                    format!("{htm:3}"),
                    format!("{stm:3}"),
                    format!("{etm:3}"),
                    (*text).to_owned(),
                    comment.unwrap_or_default().to_owned(),
                ]
            });
            write_aligned(
                [["htm", "stm", "etm", "", ""].map(str::to_owned)].into_iter().chain(rows),
                screen,
            )?;
            writeln!(screen)?;
        }
        if solved { write!(screen, "solved\t{}", input.htm()) } else { write!(screen, "unsolved") }
    }

    fn write_keys(&self, solved: &bool, input: Read<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("solved", solved)?;
        keys.put("htm", input.htm())?;
        if self.steps { keys.put("steps", steps(input)) } else { Ok(()) }
    }
}

/// Each expanded move counts for the line on which it was written.
fn steps(Read { passage, reading }: Read<'_>) -> Vec<Step<'_>> {
    let step = |text: Span, comment: Option<Span>| Step {
        text: text.of(passage.text).trim(),
        comment: comment.map(|comment| comment.of(passage.text).trim()),
        htm: 0,
        stm: 0,
        etm: 0,
    };
    let mut steps: Vec<Step<'_>> =
        reading.lines.iter().map(|line| step(line.text, line.comment)).collect();
    for (&turn, origin) in reading.sequence.moves.iter().zip(reading.origins()) {
        let step =
            &mut steps[reading.lines.partition_point(|line| line.text.end() <= origin.start())];
        let count =
            |metric: Metric| metric.count(&[turn], reading.sequence.puzzle).unwrap_or_default();
        step.htm += count(Metric::Htm);
        step.stm += count(Metric::Stm);
        step.etm += count(Metric::Etm);
    }
    steps
}

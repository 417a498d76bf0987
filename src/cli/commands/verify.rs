//! `verify`: whether a reconstruction solves its scramble.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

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
    htm: u32,
    stm: u32,
    etm: u32,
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

    fn note(&self, &solved: &bool, reading: &Reading) -> Option<(Note, Span)> {
        reading.parenthesis.filter(|_| !solved).map(|span| (Note::GroupNotInverse, span))
    }

    fn write_text(&self, &solved: &bool, input: Read<'_>, screen: &mut Screen) -> io::Result<()> {
        if self.steps {
            let steps = Steps::new(input);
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
        if solved { write!(screen, "solved\t{}", input.htm()) } else { write!(screen, "unsolved") }
    }

    fn write_keys(&self, solved: &bool, input: Read<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("solved", solved)?;
        keys.put("htm", input.htm())?;
        if self.steps { keys.put("steps", Steps::new(input)) } else { Ok(()) }
    }
}

/// The counts of each line that holds moves. The rest of a step is made when it is written.
struct Steps<'a> {
    input: Read<'a>,
    counts: Vec<[u32; 3]>,
}

impl<'a> Steps<'a> {
    /// Each expanded move counts for the line on which it was written.
    fn new(input: Read<'a>) -> Self {
        let Read { passage, reading } = input;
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

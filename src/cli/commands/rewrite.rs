//! What `normalize`, `invert` and `mirror` share: a sequence in, a sequence out.

use std::io;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::args::Common;
use crate::cli::command::{Answer, Command};
use crate::cli::input::Per;
use crate::cli::job::Job;
use crate::cli::output::{Keys, Layout, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::form::{Keeper, Rewriter};
use crate::{Error, Notation, Puzzle, Rewrite};

/// How the result is written.
#[derive(clap::Args)]
pub struct Manner {
    /// Write only what this notation's own text defines
    #[arg(long, value_name = "NOTATION", value_parser = target(), ignore_case = true)]
    to: Option<Notation>,
    /// Change only the moves: keep the brackets, comments, spacing and r or Rw
    #[arg(long)]
    keep: bool,
}

fn target() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::TARGETS.map(Notation::name)).try_map(|name| name.parse())
}

pub fn run(
    rewrite: Rewrite,
    manner: &Manner,
    common: &Common,
    screen: &mut Screen,
) -> anyhow::Result<()> {
    let rewrite = manner.to.map_or(rewrite, |to| rewrite.to(to));
    let plan =
        Plan { columns: vec!["sequence"], needs_state: rewrite.needs_size(), ..Plan::default() };
    if !manner.keep {
        return pipeline::run(&mut Rewriter::new(rewrite), &Settings::new(common, plan)?, screen);
    }
    // A sequence keeps its line breaks too, so a blank line must part it from the next.
    let layout =
        if common.per.is_some_and(|per| per != Per::Line) { Layout::Block } else { Layout::Line };
    let settings = Settings::new(common, Plan { layout, keeps_comments: true, ..plan })?;
    pipeline::run(&mut Keeper::new(rewrite, settings.reader().options()), &settings, screen)
}

impl Command for Keeper {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        self.keep(job.input.reading, job.text()).map(KeptText).map_err(|error| {
            match (error.span(), error.hint()) {
                (None, _) => blame(error, &mut self.plain, job),
                (Some(_), None) => {
                    error.with_hint("without --keep, the moves are written out in a row")
                }
                (Some(_), Some(_)) => error,
            }
        })
    }
}

/// The whole new text, with its label.
struct KeptText(String);

impl Answer for KeptText {
    fn write_text(&self, _: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        screen.push(self.0.trim_end_matches(['\n', '\r']));
        Ok(())
    }

    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        // The label has a key of its own.
        let unlabelled =
            job.typed_label().and_then(|label| self.0.trim_start().strip_prefix(label));
        keys.put("sequence", unlabelled.unwrap_or(&self.0).trim())
    }
}

impl Command for Rewriter {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let (read_as, notation) = (job.input.reading.notation, job.notation());
        match self.write(job.puzzle(), &job.sequence().moves, read_as, notation) {
            Ok(()) => Ok(Rewritten(&self.text)),
            Err(error) => Err(blame(error, self, job)),
        }
    }
}

/// Transforms know no places. The culprit is the first move that fails alone, and alike.
fn blame(error: Error, rewriter: &mut Rewriter, job: &Job<'_>) -> Error {
    let (reading, puzzle) = (job.input.reading, job.puzzle());
    let culprit = reading.written(job.text()).find(|(_, moves)| {
        rewriter.write(puzzle, moves, reading.notation, job.notation()).as_ref() == Err(&error)
    });
    let error = error.at(culprit.map(|(span, _)| span).or(reading.extent()).unwrap_or_default());
    if puzzle == Puzzle::Square1 && error.hint().is_none() {
        return error.with_hint("use --to wca2025, which writes its slices");
    }
    error
}

struct Rewritten<'a>(&'a [u8]);

impl Answer for Rewritten<'_> {
    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        job.write_label(screen);
        screen.raw().extend_from_slice(self.0);
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put_ascii("sequence", self.0)
    }
}

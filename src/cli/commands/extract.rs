//! `extract`: grep for moves.

use std::any::Any;
use std::mem;

use anyhow::anyhow;
use serde::Serialize;

use super::Subcommand;
use crate::cli::args::Common;
use crate::cli::input::{Per, Record};
use crate::cli::output::Output;
use crate::cli::pipeline::{Command, Content, Job, Layout, Pipeline, Plan, Reply, Settings};
use crate::extract::{Extractor, Found, FoundKind, Query};
use crate::model::{Error, Place, Puzzle};
use crate::notation::{Options, Reader, excerpt};

#[derive(clap::Args)]
#[command(mut_arg("sequence", |text| {
    text.value_name("TEXT").help("The text, in quotes; without it, standard input is read")
}))]
pub struct Args {
    /// The fewest moves that count as a sequence
    #[arg(long, value_name = "MOVES", default_value_t = 4)]
    min: u64,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "extract";
    const GIVES_LIST: bool = true;
    const ABOUT: &str = "Find the sequences and links in any text";
    const EXAMPLES: &[&str] =
        &["cubenote extract -f post.html", "cubenote extract -f cstimer.txt | cubenote count"];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let plan = Plan {
            layout: Layout::Total,
            content: Content::Text,
            keeps_whole: true,
            ..Plan::default()
        };
        let settings = Settings::new(&self.common, plan, out)?;
        let Common { labels, niss, puzzle_column, label_column, .. } = &self.common;
        if *labels
            || *niss && !self.common.json
            || puzzle_column.is_some()
            || label_column.is_some()
        {
            let words = "extract copies moves as they were typed, so pass --labels, --niss and the \
                         columns of puzzles and labels to the next command";
            out.note_on_run("no effect", words);
        }
        let mut query = Query::new(&settings.options, settings.puzzle, self.min)?;
        query.joins_lines = self.common.per.is_some_and(|per| per != Per::Line);
        let extract = Extract {
            query,
            reader: settings.reader(),
            json: self.common.json,
            echo: self.common.echo,
            puzzle: settings.puzzle,
            has_found: false,
        };
        Ok(Some(Pipeline::new(settings, Box::new(extract), out)))
    }
}

struct Extract {
    query: Query,
    reader: Reader,
    json: bool,
    echo: bool,
    puzzle: Option<Puzzle>,
    has_found: bool,
}

#[derive(Serialize)]
struct FindKeys<'a> {
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    column: u64,
    sequence: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
}

impl Extract {
    /// The next command has none of this one's options.
    fn for_next_command(&mut self, found: String) -> String {
        let reader = &mut self.reader;
        if !reader.options.niss && reader.options.definitions.is_empty() {
            return found;
        }
        let read = reader.read(&found, self.puzzle);
        read.and_then(|()| reader.without_options(&found)).unwrap_or(found)
    }
}

impl Command for Extract {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let Record { text, source, .. } = *job.record;
        let mut extractor = Extractor::new(&self.query, text, job.record.place(0));
        while let Some(Found { kind, text: found, place, .. }) = extractor.next(&mut self.reader) {
            let Place { line, column } = place;
            self.has_found |= matches!(kind, FoundKind::Sequence | FoundKind::Link);
            match kind {
                FoundKind::Sequence | FoundKind::Link if self.json => {
                    let Options { notation, notation_chosen, .. } = self.reader.options;
                    let keys = FindKeys {
                        line,
                        file: reply.file(),
                        column,
                        sequence: &self.for_next_command(found),
                        written: notation_chosen.then(|| notation.name()),
                        puzzle: self.puzzle.map(|puzzle| puzzle.to_string()),
                    };
                    let keys = serde_json::to_string(&keys).expect("these are JSON");
                    writeln!(reply.out, "{keys}");
                }
                FoundKind::Sequence | FoundKind::Link => {
                    if self.echo {
                        reply.out.push_on_one_line(text, true);
                        reply.out.push("\t");
                    }
                    writeln!(reply.out, "{found}");
                }
                FoundKind::Mistyped => {
                    let words = format!(
                        "`{}` is not taken as a move, so the moves beside it may be only part of a \
                         sequence",
                        excerpt(&found)
                    );
                    reply.out.note_again(source, place, &words);
                }
                FoundKind::TooLong => reply.out.complain(&anyhow!(
                    "{source}:{line}:{column}: these moves are over a limit for one sequence"
                )),
            }
            reply.out.print_if_full();
        }
        Ok(())
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        let (query, reader) = (self.query.clone(), Reader::new(self.reader.options.clone()));
        Some(Box::new(Self { query, reader, has_found: false, ..*self }))
    }

    fn merge(&mut self, other: Box<dyn Any>) {
        self.has_found |= other.downcast::<Self>().is_ok_and(|other| other.has_found);
    }

    fn finish(&mut self, out: &mut Output) -> anyhow::Result<()> {
        out.earn(mem::take(&mut self.has_found).into());
        Ok(())
    }
}

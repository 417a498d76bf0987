//! `parse`: each move as written, explained.

use serde::{Serialize, Serializer};

use super::Subcommand;
use super::columns::write_aligned;
use crate::cli::args::Common;
use crate::cli::output::{Keys, Output};
use crate::cli::pipeline::{Answer, Command, Job, Layout, Pipeline, Plan, Reply};
use crate::model::{Error, Place};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "parse";
    const ABOUT: &str = "Explain each move: its kind, meaning, Article 12 clause and HTM";
    const EXAMPLES: &[&str] = &[r#"cubenote parse "Rw2 r' [u]""#];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let plan = Plan { layout: Layout::Block, columns: vec!["tokens"], ..Plan::default() };
        Pipeline::of(&self.common, plan, Parse, out)
    }
}

#[derive(Clone)]
struct Parse;

impl Command for Parse {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        reply.give(&Tokens(job))
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(self.clone()))
    }
}

impl Answer for Tokens<'_> {
    fn write_text(&self, _: &Job<'_>, out: &mut Output) {
        let (text, reading) = (self.0.text(), self.0.reading);
        if reading.extent().is_none() {
            out.push("()");
        }
        let rows = reading.written_moves(text).map(|written| {
            let htm = written.htm().to_string();
            let [text, kind, clause] =
                [written.text(), written.kind(), written.clause().unwrap_or("-")]
                    .map(str::to_owned);
            [text, kind, written.meaning(), clause, htm]
        });
        write_aligned(rows, out)
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put("tokens", self)
    }
}

/// Made as they are written, since there may be millions.
struct Tokens<'a>(&'a Job<'a>);

#[derive(Serialize)]
struct Explained<'a> {
    text: &'a str,
    column: u64,
    kind: &'static str,
    clause: Option<&'static str>,
    htm: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    top: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bottom: Option<i64>,
}

impl Serialize for Tokens<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (text, reading) = (self.0.text(), self.0.reading);
        let (mut place, mut passed) = (Place::START, 0);
        serializer.collect_seq(reading.written_moves(text).map(|written| {
            place = place.after(&text[passed..written.range().start]);
            passed = written.range().start;
            let (top, bottom) = written.pair().unzip();
            Explained {
                text: written.text(),
                column: place.column,
                kind: written.kind(),
                clause: written.clause(),
                htm: written.htm(),
                seconds: written.seconds(),
                amount: written.amount(),
                top,
                bottom,
            }
        }))
    }
}

//! `parse`: each move as written, explained.

use std::io;

use serde::{Serialize, Serializer};

use super::columns::write_aligned;
use crate::cli::args::{Common, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::job::{Input, Job};
use crate::cli::output::{Keys, Layout, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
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

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let plan = Plan { layout: Layout::Block, columns: vec!["tokens"], ..Plan::default() };
        pipeline::run(&mut Parse, &Settings::new(&self.common, plan)?, screen)
    }
}

struct Parse;

impl Command for Parse {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        Ok(Tokens(job.input))
    }
}

impl Answer for Tokens<'_> {
    fn write_text(&self, _: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        let Input { passage, reading } = self.0;
        if reading.extent().is_none() {
            screen.push("()");
        }
        let rows = reading.written_moves(passage.text).map(|written| {
            let htm = written.htm().to_string();
            let [text, kind, clause] =
                [written.text(), written.kind(), written.clause().unwrap_or("-")]
                    .map(str::to_owned);
            [text, kind, written.meaning(), clause, htm]
        });
        write_aligned(rows, screen)
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("tokens", self)
    }
}

/// Made as they are written, since there may be millions.
struct Tokens<'a>(Input<'a>);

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
        let Input { passage, reading } = self.0;
        let (mut place, mut passed) = (Place::START, 0);
        serializer.collect_seq(reading.written_moves(passage.text).map(|written| {
            place = place.after(&passage.text[passed..written.range().start]);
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

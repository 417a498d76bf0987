//! `parse`: each move as written, explained.

use std::io;

use serde::{Serialize, Serializer};

use super::columns::write_aligned;
use crate::cli::command::{Command, Failure, Job, Read};
use crate::cli::output::{Keys, Layout, Screen};
use crate::metric::htm;
use crate::model::Place;
use crate::notation::Turned;

pub struct Parse;

impl Command for Parse {
    type Answer = ();

    fn columns(&self) -> Vec<&'static str> {
        vec!["tokens"]
    }

    fn layout(&self) -> Layout {
        Layout::Block
    }

    fn answer(&mut self, _: Job<'_>) -> Result<Option<()>, Failure> {
        Ok(Some(()))
    }

    fn write_text(
        &self,
        (): &(),
        Read { passage, reading }: Read<'_>,
        screen: &mut Screen,
    ) -> io::Result<()> {
        if reading.extent().is_none() {
            screen.push("()");
        }
        let rows = reading.written_moves(passage.text).map(|written| {
            let htm = htm(written.moves, reading.sequence.puzzle).to_string();
            let [text, kind, clause] =
                [written.span.of(passage.text), written.kind(), written.clause.unwrap_or("-")]
                    .map(str::to_owned);
            [text, kind, written.meaning(), clause, htm]
        });
        write_aligned(rows, screen)
    }

    fn write_keys(&self, (): &(), input: Read<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("tokens", Tokens(input))
    }
}

/// Made as they are written, since there may be millions.
struct Tokens<'a>(Read<'a>);

#[derive(Serialize)]
struct Token<'a> {
    text: &'a str,
    column: u64,
    kind: &'static str,
    clause: Option<&'static str>,
    htm: u64,
    #[serde(flatten)]
    turn: Turn,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Turn {
    Amount { amount: i64 },
    Pair { top: i64, bottom: i64 },
}

impl Serialize for Tokens<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Read { passage, reading } = self.0;
        let (mut place, mut passed) = (Place::START, 0);
        serializer.collect_seq(reading.written_moves(passage.text).map(|written| {
            place = place.after(&passage.text[passed..written.span.start()]);
            passed = written.span.start();
            Token {
                text: written.span.of(passage.text),
                column: place.column,
                kind: written.kind(),
                clause: written.clause,
                htm: htm(written.moves, reading.sequence.puzzle),
                turn: match written.turned {
                    Turned::Amount(amount) => Turn::Amount { amount },
                    Turned::Pair { top, bottom } => Turn::Pair { top, bottom },
                },
            }
        }))
    }
}

//! `extract`: grep for moves.

use std::io::{self, Write};

use anyhow::anyhow;
use serde::Serialize;

use crate::cli::args::{Common, Subcommand};
use crate::cli::input::{Passage, Per};
use crate::cli::output::{Screen, write_on_one_line};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::cli::status::Status;
use crate::extract::{Sifting, Sighted, Sighting, Sought};
use crate::model::{Error, Place};
use crate::notation::excerpt;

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
    const ABOUT: &str = "Find the sequences and links in any text";
    const EXAMPLES: &[&str] =
        &["cubenote extract -f post.html", "cubenote extract -f cstimer.txt | cubenote count"];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let settings = Settings::new(&self.common, Plan::default())?;
        let mut reader = settings.reader();
        let mut sought = Sought::new(reader.options(), settings.puzzle(), self.min)?;
        sought.joins_lines = self.common.per.is_some_and(|per| per != Per::Line);
        let mut has_found = false;
        pipeline::each_record(&settings, screen, |record, passage, file, screen| {
            if let Some(error) = &record.error {
                refuse(error, passage, screen);
                return Ok(());
            }
            let mut sifting = Sifting::new(&sought, passage.text, passage.place(0));
            while let Some(sighted) = sifting.next(&mut reader) {
                match sighted.kind {
                    Sighting::Sequence | Sighting::Link => {
                        has_found = true;
                        self.write(&sighted, passage, file, screen)?;
                    }
                    Sighting::Mistyped => {
                        let words = format!(
                            "`{}` is not taken as a move, so the moves beside it may be only part of a sequence",
                            excerpt(&sighted.text)
                        );
                        screen.note_at(passage.source, sighted.place, &words);
                    }
                    Sighting::TooLong => {
                        let (source, Place { line, column }) = (passage.source, sighted.place);
                        screen.complain(&anyhow!("{source}:{line}:{column}: these moves are over a limit for one sequence"));
                    }
                }
                screen.print_if_full()?;
            }
            Ok(())
        })?;
        screen.earn(if has_found { Status::Yes } else { Status::No });
        Ok(())
    }
}

fn refuse(error: &Error, passage: Passage<'_>, screen: &mut Screen) {
    screen.report(error, passage);
    screen.earn(Status::Trouble);
}

#[derive(Serialize)]
struct FindKeys<'a> {
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    column: u64,
    sequence: &'a str,
}

impl Args {
    fn write(
        &self,
        found: &Sighted,
        passage: Passage<'_>,
        file: Option<&str>,
        screen: &mut Screen,
    ) -> io::Result<()> {
        if self.common.json {
            let (line, column) = (found.place.line, found.place.column);
            serde_json::to_writer(
                &mut *screen,
                &FindKeys { line, file, column, sequence: &found.text },
            )?;
        } else {
            if self.common.echo {
                write_on_one_line(passage.text, true, screen);
                screen.push("\t");
            }
            screen.push(&found.text);
        }
        writeln!(screen)
    }
}

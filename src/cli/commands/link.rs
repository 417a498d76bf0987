//! `link`: a link that plays each sequence.

use std::io;

use crate::cli::args::{Common, Scrambled, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::model::Span;
use crate::{Error, form};

#[derive(clap::Args)]
#[command(mut_arg("scramble", |arg| arg.help("The moves to make before it plays, in quotes")))]
pub struct Args {
    #[command(flatten)]
    scrambled: Scrambled,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "link";
    const ABOUT: &str = "Write a Twizzle link that plays each sequence";
    const EXAMPLES: &[&str] = &[
        r#"cubenote link "R U R' U'""#,
        r#"cubenote link -N sign --scramble "R U F2" --per file -f solve.txt"#,
    ];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let may_be_one_solve = self.scrambled.scramble.is_some()
            && self.common.per.is_none()
            && !self.common.reads_table();
        let companion = self.scrambled.companion();
        let plan = Plan { columns: vec!["link"], needs_state: true, companion, ..Plan::default() };
        let settings = Settings::new(&self.common, plan)?;
        settings.puzzle().map_or(Ok(()), form::require_playable)?;
        pipeline::run(&mut Linker { may_be_one_solve, has_linked: false }, &settings, screen)
    }
}

struct Linker {
    /// `verify` would take all these lines as one solve.
    may_be_one_solve: bool,
    has_linked: bool,
}

struct Address(String);

impl Command for Linker {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        if self.may_be_one_solve && !job.is_trial() && std::mem::replace(&mut self.has_linked, true)
        {
            job.note("links, not steps", Span::default(), || {
                "each line gets a link of its own; if they are one solve, pass --per file"
                    .to_owned()
            });
        }
        let scramble = job.companion.map(|scramble| (scramble.reading, scramble.passage.text));
        form::link_to_text((job.input.reading, job.text()), scramble).map(Address)
    }
}

impl Answer for Address {
    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        job.write_label(screen);
        screen.push(&self.0);
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put_ascii("link", self.0.as_bytes())
    }
}

//! `link`: a link that plays each sequence.

use super::Subcommand;
use crate::cli::args::{Common, Scrambled};
use crate::cli::output::{Keys, Output};
use crate::cli::pipeline::{Answer, Command, Job, Needs, Pipeline, Plan, Reply, Settings};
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

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let may_be_one_solve = self.scrambled.scramble.is_some()
            && self.common.per.is_none()
            && !self.common.reads_table();
        let plan = Plan {
            columns: vec!["link"],
            needs: Needs::Scramble,
            scrambled: self.scrambled,
            ..Plan::default()
        };
        let mut settings = Settings::new(&self.common, plan, out)?;
        settings.options.allows_anchor_at_end = true;
        settings.puzzle.map_or(Ok(()), form::require_playable)?;
        Ok(Some(Pipeline::new(settings, Box::new(Linker { may_be_one_solve, linked: 0 }), out)))
    }
}

#[derive(Clone)]
struct Linker {
    /// `verify` would take all these lines as one solve.
    may_be_one_solve: bool,
    linked: u64,
}

struct Address(String);

impl Command for Linker {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        self.linked += 1;
        if self.may_be_one_solve && self.linked == 2 && job.record.object().is_none() {
            let words = "each line gets a link of its own; if they are one solve, pass --per file";
            reply.note("links, not steps", Span::default(), words);
        }
        let scramble = job.scramble().map(|(record, reading)| (reading, record.text));
        reply.give(&Address(form::link_to_text((job.reading, job.text()), scramble)?))
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(self.clone()))
    }

    fn needs_order(&self) -> bool {
        self.linked < 2
    }

    fn finish(&mut self, _: &mut Output) -> anyhow::Result<()> {
        self.linked = 0;
        Ok(())
    }
}

impl Answer for Address {
    fn write_text(&self, job: &Job<'_>, out: &mut Output) {
        job.write_label(out, " ");
        out.push(&self.0);
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put_ascii("link", self.0.as_bytes())
    }
}

//! `equal`: whether two sequences do the same.

use std::collections::hash_map::{Entry, HashMap};
use std::io;

use anyhow::bail;

use super::up_to::UpToArgs;
use crate::cli::args::{Common, Subcommand, values};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Screen};
use crate::cli::pipeline::{self, Companion, Plan, Settings};
use crate::cli::status::Status;
use crate::state::{Effect, UpTo};
use crate::{Error, Puzzle};

#[derive(clap::Args)]
#[command(
    override_usage = "cubenote equal [OPTIONS] <A> <B>\n       cubenote equal [OPTIONS] <A> -f <PATH>",
    mut_arg("sequence", |arg| {
        arg.value_name("B").help("The other sequence; or give --file, to compare each line with A")
    })
)]
pub struct Args {
    /// One sequence, in quotes
    #[arg(value_name = "A", value_parser = values::text())]
    first: String,
    #[command(flatten)]
    up_to: UpToArgs,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "equal";
    const ABOUT: &str = "Say whether two sequences have the same effect";
    const EXAMPLES: &[&str] = &[
        r#"cubenote equal --up-to rotation "Rw" "L""#,
        r#"cubenote equal --up-to auf "R U R' U R U2 R'" -f algs.txt"#,
    ];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let common = &self.common;
        if common.sequence.len() > 1 || common.sequence.is_empty() && !common.names_input() {
            bail!(
                "equal takes two sequences; quote each, as in: cubenote equal \"R U2\" \"R U U\""
            );
        }
        let mut equal = Equal { up_to: self.up_to.ignored(), first: HashMap::new() };
        let plan = Plan {
            columns: vec!["equal"],
            needs_state: true,
            companion: Some(Companion::Other(self.first)),
            ..Plan::default()
        };
        pipeline::run(&mut equal, &Settings::new(&self.common, plan)?, screen)
    }
}

struct Equal {
    up_to: UpTo,
    /// What the first sequence does to each puzzle so far.
    first: HashMap<Puzzle, Vec<Effect>>,
}

struct Same(bool);

impl Command for Equal {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let (first, state) = job.companion.zip(job.companion_state).expect("the plan has them");
        let first = match self.first.entry(job.puzzle()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(Effect::all(&first.reading.sequence, state, self.up_to)?)
            }
        };
        let own = Effect::all(job.sequence(), &job.state()?, self.up_to)?;
        Ok(Same(first.iter().any(|effect| own.contains(effect))))
    }
}

impl Answer for Same {
    fn status(&self) -> Status {
        self.0.into()
    }

    fn write_text(&self, _: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        screen.push(if self.0 { "equal" } else { "different" });
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("equal", self.0)
    }
}

//! How a command declares itself.

use clap::ArgMatches;

use crate::cli::output::Screen;

/// The arguments of one command, its help, and the way from them to its run.
pub trait Subcommand: clap::Args {
    const NAME: &str;
    /// Another spelling of the name.
    const ALIAS: Option<&str> = None;
    /// One line of at most 85 characters.
    const ABOUT: &str;
    const EXAMPLES: &[&str];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()>;
}

/// A [`Subcommand`] in the list of all of them.
pub struct Entry {
    pub name: &'static str,
    alias: Option<&'static str>,
    pub about: &'static str,
    add_arguments: fn(clap::Command) -> clap::Command,
    pub run: fn(ArgMatches, &mut Screen) -> anyhow::Result<()>,
}

impl Entry {
    pub const fn of<S: Subcommand>() -> Self {
        Self {
            name: S::NAME,
            alias: S::ALIAS,
            about: S::ABOUT,
            add_arguments: |command| {
                let heading = if S::EXAMPLES.len() > 1 { "Examples:" } else { "Example:" };
                let examples = [&[heading], S::EXAMPLES].concat().join("\n  ");
                // The comment on a flattened group of arguments must not become the command's.
                S::augment_args(command).about(S::ABOUT).long_about(None).after_help(examples)
            },
            run: |mut matches, screen| S::from_arg_matches_mut(&mut matches)?.run(screen),
        }
    }

    /// Only the command that is called gets its arguments built, which keeps start-up quick.
    pub fn definition(&self) -> clap::Command {
        clap::Command::new(self.name)
            .about(self.about)
            .visible_aliases(self.alias)
            .defer(self.add_arguments)
    }
}

//! Whether `--puzzle` names a multi-blind event, which the [`Puzzle`](crate::Puzzle) that it is
//! parsed to no longer shows.

use clap::{ArgMatches, Args, FromArgMatches};

pub struct MultiBlind(pub bool);

impl MultiBlind {
    pub fn is_named_by(name: &str) -> bool {
        ["333mbf", "333mbo"].iter().any(|event| event.eq_ignore_ascii_case(name.trim()))
    }
}

/// It has no option of its own.
impl Args for MultiBlind {
    fn augment_args(command: clap::Command) -> clap::Command {
        command
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        command
    }
}

impl FromArgMatches for MultiBlind {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let name = matches.get_raw("puzzle").and_then(|mut names| names.next()?.to_str());
        Ok(Self(name.is_some_and(Self::is_named_by)))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

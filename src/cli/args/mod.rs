//! The commands and options, as clap sees them. `--help`, `man` and `completions` come from here.

mod advice;
mod common;
mod definitions;
mod multi_blind;
mod stage;
mod subcommand;
mod threads;
pub mod values;

use std::ffi::OsString;
use std::fmt::Write;

use clap::builder::Styles;
use clap::{Arg, ArgMatches, ColorChoice, value_parser};
pub use common::{Common, Scrambled, reader_options};
pub use multi_blind::MultiBlind;
pub use stage::StageArg;
pub use subcommand::{Entry, Subcommand};
pub use threads::Threads;
pub use values::Format;

use super::commands::GROUPS;
use super::output::Screen;

const AFTER_HELP: &str = "\
Examples:
  cubenote apply \"R U R' U'\"
  cubenote count -N sign -f algs.txt
  cubenote help COMMAND

Lowercase r is one inner slice, as in the 2010 WCA Regulations. For today's algorithm sheets, \
where it is two layers, pass -N sign.

Exit status: 0 done or yes, 1 no, 2 unreadable notation, bad usage or an I/O failure.";

/// A command with its arguments.
pub struct Call {
    pub color: ColorChoice,
    entry: &'static Entry,
    arguments: ArgMatches,
}

impl Call {
    pub fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        (self.entry.run)(self.arguments, screen)
    }
}

/// Parses the arguments, or prints help or a usage error and exits.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> Call {
    let arguments: Vec<OsString> = arguments.map(values::shield_negative_pair).collect();
    let first = arguments.get(1).and_then(|first| first.to_str());
    // Setting up all the commands would take a tenth of a short call.
    let named = entries().find(|entry| Some(entry.name) == first);
    let needed = entries().filter(|entry| match named {
        Some(named) => named.name == entry.name,
        None => !matches!(first, Some("--version" | "-V")),
    });
    let mut matches =
        definition_of(needed).try_get_matches_from(&arguments).unwrap_or_else(|error| {
            advice::added_to(error, first.filter(|first| !first.starts_with('-'))).exit()
        });
    let color = matches.remove_one("color").unwrap_or_default();
    let (name, arguments) = matches.remove_subcommand().expect("clap requires a command");
    let entry = entries().find(|entry| entry.name == name).expect("clap knows no other command");
    Call { color, entry, arguments }
}

pub fn definition() -> clap::Command {
    definition_of(entries())
}

fn definition_of(commands: impl Iterator<Item = &'static Entry>) -> clap::Command {
    let color = Arg::new("color")
        .long("color")
        .global(true)
        .value_name("WHEN")
        .value_parser(value_parser!(ColorChoice))
        .default_value("auto")
        .help("When to use colour; auto also honours NO_COLOR and CLICOLOR_FORCE")
        .help_heading("Output");
    clap::Command::new("cubenote")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Read, count, normalise and execute twisty-puzzle notation")
        .after_help(AFTER_HELP)
        .help_template(grouped_help())
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(color)
        .subcommands(commands.map(Entry::definition))
}

fn entries() -> impl Iterator<Item = &'static Entry> {
    GROUPS.iter().flat_map(|(_, entries)| *entries)
}

/// clap lists all commands under one heading, so the list is written out here.
fn grouped_help() -> String {
    let styles = Styles::default();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (heading, entries) in GROUPS {
        let _ = writeln!(template, "\n{header}{heading}:{header:#}");
        for Entry { name, about, .. } in *entries {
            let _ = writeln!(template, "  {literal}{name:11}{literal:#}  {about}");
        }
    }
    let _ = write!(template, "\n{header}Options:{header:#}\n{{options}}{{after-help}}");
    template
}

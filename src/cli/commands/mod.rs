//! The commands. Each has a file with its arguments, its help and its answer.

mod analyze;
mod apply;
mod audit;
mod cache;
mod case;
mod check;
mod columns;
mod commutator;
mod count;
mod draw;
mod equal;
mod extract;
mod fmc;
mod insert;
mod link;
mod manual;
mod memo;
mod move_list;
mod names;
mod parse;
mod practice;
mod rewrite;
mod scramble;
mod search;
mod select;
mod solve;
mod stages;
mod statistics;
mod training;
mod uniq;
mod up_to;
mod verify;

use std::fmt::Write;

use clap::builder::Styles;
use clap::{Arg, ArgMatches, ColorChoice, value_parser};

use super::output::Output;
use super::pipeline::Pipeline;

/// Every command, under its heading in `--help`.
const GROUPS: &[(&str, &[Entry])] = &[
    (
        "Read and execute",
        &[
            Entry::of::<parse::Args>(),
            Entry::of::<rewrite::NormalizeArgs>(),
            Entry::of::<count::Args>(),
            Entry::of::<apply::Args>(),
        ],
    ),
    (
        "Rewrite",
        &[
            Entry::of::<rewrite::InvertArgs>(),
            Entry::of::<rewrite::MirrorArgs>(),
            Entry::of::<commutator::Args>(),
        ],
    ),
    (
        "Check and compare",
        &[
            Entry::of::<check::Args>(),
            Entry::of::<verify::Args>(),
            Entry::of::<fmc::Args>(),
            Entry::of::<equal::Args>(),
            Entry::of::<uniq::Args>(),
            Entry::of::<select::Args>(),
        ],
    ),
    (
        "Study",
        &[
            Entry::of::<analyze::Args>(),
            Entry::of::<case::Args>(),
            Entry::of::<stages::Args>(),
            Entry::of::<memo::Args>(),
        ],
    ),
    (
        "Scramble and solve",
        &[Entry::of::<scramble::Args>(), Entry::of::<solve::Args>(), Entry::of::<insert::Args>()],
    ),
    (
        "Share and collect",
        &[Entry::of::<draw::Args>(), Entry::of::<link::Args>(), Entry::of::<extract::Args>()],
    ),
    ("Set up", &[Entry::of::<manual::CompletionsArgs>(), Entry::of::<manual::ManArgs>()]),
];

const AFTER_HELP: &str = "\
Examples:
  cubenote apply \"R U R' U'\"
  cubenote count -N sign -f algs.txt
  cubenote scramble skewb --json | cubenote solve
  cubenote help COMMAND

Lowercase r is one inner slice, as in the 2010 WCA Regulations. For today's algorithm sheets, \
where it is two layers, pass -N sign.

Exit status: 0 done or yes, 1 no, 2 unreadable notation, bad usage or an I/O failure.";

/// The arguments of one command, its help, and the way from them to its run.
trait Subcommand: clap::Args {
    const NAME: &str;
    /// Another spelling of the name.
    const ALIAS: Option<&str> = None;
    /// One line of at most 85 characters.
    const ABOUT: &str;
    const EXAMPLES: &[&str];
    /// Whether a function gives a list even for one sequence, or for none.
    const GIVES_LIST: bool = false;

    /// A command that reads no input does all its work here, and gives no pipeline.
    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>>;
}

/// A [`Subcommand`] in the list of all of them.
pub struct Entry {
    pub name: &'static str,
    alias: Option<&'static str>,
    about: &'static str,
    #[cfg_attr(not(feature = "bindings"), expect(dead_code))]
    pub gives_list: bool,
    add_arguments: fn(clap::Command) -> clap::Command,
    pub set_up: fn(&ArgMatches, &mut Output) -> anyhow::Result<Option<Pipeline>>,
}

impl Entry {
    const fn of<S: Subcommand>() -> Self {
        Self {
            name: S::NAME,
            alias: S::ALIAS,
            about: S::ABOUT,
            gives_list: S::GIVES_LIST,
            add_arguments: |command| described(S::augment_args(command), S::ABOUT, S::EXAMPLES),
            set_up: |matches, out| S::from_arg_matches(matches)?.set_up(out),
        }
    }

    /// Only the command that is called gets its arguments built, which keeps start-up quick.
    fn definition(&self) -> clap::Command {
        clap::Command::new(self.name)
            .about(self.about)
            .visible_aliases(self.alias)
            .defer(self.add_arguments)
    }
}

fn described(command: clap::Command, about: &'static str, examples: &[&str]) -> clap::Command {
    let heading = if examples.len() > 1 { "Examples:" } else { "Example:" };
    // The comment on a flattened group of arguments must not become the command's.
    command.about(about).long_about(None).after_help([&[heading], examples].concat().join("\n  "))
}

pub fn entries() -> impl Iterator<Item = &'static Entry> {
    GROUPS.iter().flat_map(|(_, entries)| *entries)
}

/// Every command and option, as clap sees them. Help, completions and typings come from here.
pub fn definition() -> clap::Command {
    definition_of(None).help_template(grouped_help()).subcommands(entries().map(Entry::definition))
}

/// The same with at most one command, since setting up all would take a tenth of a short call.
pub fn definition_of(command: Option<&Entry>) -> clap::Command {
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
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(color)
        .subcommands(command.map(Entry::definition))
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

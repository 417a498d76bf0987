//! `--define` and `--defines`.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches, value_parser};
use nom::Offset;

use crate::cli::input::{self, Consumer, Cut, Per, Record};
use crate::model::{Error, Puzzle};
use crate::notation::{Options, definition_in};

/// Both options, in the order in which they were given, since a definition may use earlier ones.
pub struct DefinitionArgs(Vec<Given>);

#[derive(Clone)]
enum Given {
    Word { name: String, moves: String },
    File(PathBuf),
}

impl DefinitionArgs {
    pub fn add_to(&self, options: &mut Options, puzzle: Option<Puzzle>) -> anyhow::Result<()> {
        self.0.iter().try_for_each(|given| match given {
            Given::Word { name, moves } => options.define(name, moves, puzzle).context("--define"),
            Given::File(path) => {
                let mut file = File::open(path).with_context(|| path.display().to_string())?;
                input::read(
                    &mut file,
                    &Cut::Text(Per::Line),
                    &mut Definer { path, options, puzzle },
                )
                .map_err(|error| match error.is::<Error>() {
                    true => error,
                    false => error.context(path.display().to_string()),
                })
            }
        })
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter_map(|given| match given {
            Given::File(path) => Some(path.as_path()),
            Given::Word { .. } => None,
        })
    }
}

struct Definer<'a> {
    path: &'a Path,
    options: &'a mut Options,
    puzzle: Option<Puzzle>,
}

impl Consumer for Definer<'_> {
    fn record(&mut self, record: Record<'_>) -> anyhow::Result<()> {
        let located = |error: Error, spanned: &str| {
            let offset = error.span().map_or(0, |span| record.text.offset(spanned) + span.start());
            let place = record.passage("").place(offset);
            let place = format!("{}:{}:{}", self.path.display(), place.line, place.column);
            anyhow::Error::from(error).context(place)
        };
        match record.error.clone().map_or_else(|| definition_in(record.text), Err) {
            Ok(Some((name, moves))) => {
                self.options.define(name, moves, self.puzzle).map_err(|error| located(error, moves))
            }
            Ok(None) => Ok(()),
            Err(error) => Err(located(error, record.text)),
        }
    }

    fn idle(&mut self, _: u64) -> anyhow::Result<()> {
        Ok(())
    }
}

fn word(text: &str) -> Result<Given, &'static str> {
    let (name, moves) = text.split_once('=').ok_or(
        "write a name, = and its moves, as in --define \"sexy=R U R' U'\"; a file goes to --defines",
    )?;
    Ok(Given::Word { name: name.to_owned(), moves: moves.to_owned() })
}

// Deriving these would lose the order between the two options.
impl Args for DefinitionArgs {
    fn augment_args(command: clap::Command) -> clap::Command {
        let option =
            |name| Arg::new(name).long(name).action(ArgAction::Append).help_heading("Notation");
        let define = option("define")
            .value_name("NAME=MOVES")
            .value_parser(word)
            .help("Let a word stand for these moves; repeatable");
        let defines = option("defines")
            .value_name("PATH")
            .value_parser(value_parser!(PathBuf))
            .help("Read such words from this file, one `name: moves` a line; repeatable");
        command.args([define, defines])
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for DefinitionArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let indices = |name| matches.indices_of(name).into_iter().flatten();
        let words = matches.get_many::<Given>("define").into_iter().flatten().cloned();
        let files = matches.get_many("defines").into_iter().flatten().cloned().map(Given::File);
        let mut all: Vec<_> =
            indices("define").zip(words).chain(indices("defines").zip(files)).collect();
        all.sort_by_key(|&(index, _)| index);
        Ok(Self(all.into_iter().map(|(_, given)| given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

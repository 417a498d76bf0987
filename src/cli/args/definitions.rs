//! `--define` and `--defines`.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches, value_parser};
use nom::Offset;

use crate::cli::host::System;
use crate::cli::input::{BadFile, Batch, Cut, Entry, Input, Json, Per};
use crate::model::{Error, Ordered, Place, Puzzle};
use crate::notation::{Options, definition_in};

/// Both options, in the order in which they were given, since a definition may use earlier ones.
#[derive(Default)]
pub struct DefinitionArgs(Vec<Given>);

#[derive(Clone)]
enum Given {
    Word { name: String, moves: String },
    File(PathBuf),
}

impl DefinitionArgs {
    pub fn add_to(
        &self,
        options: &mut Options,
        puzzle: Option<Puzzle>,
        system: &dyn System,
    ) -> anyhow::Result<()> {
        self.0.iter().try_for_each(|given| match given {
            Given::Word { name, moves } => options.define(name, moves, puzzle).context("--define"),
            Given::File(path) => read_file(path, options, puzzle, system),
        })
    }

    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.0
            .iter()
            .filter_map(|given| if let Given::File(path) = given { Some(path) } else { None })
    }
}

fn read_file(
    path: &Path,
    options: &mut Options,
    puzzle: Option<Puzzle>,
    system: &dyn System,
) -> anyhow::Result<()> {
    let name = path.display();
    let unreadable = |BadFile(cause)| anyhow!("{name}: {cause}");
    let (file, _) = system.open(path).with_context(|| name.to_string())?;
    let mut input = Input::new(file, &Cut::Text(Per::Line), Json::AsText).map_err(unreadable)?;
    let (mut batch, mut has_more) = (Batch::default(), true);
    while has_more {
        has_more = input.read(&mut batch).map_err(unreadable)?;
        for entry in &batch.entries {
            let (line, text) = match entry {
                Entry::Text(line, span) => (line, batch.text(*span).as_str()),
                Entry::Unreadable(line, error) => bail!("{name}:{line}:1: {error}"),
                _ => continue,
            };
            let located = |error: Error, spanned: &str| {
                let offset = error.span().map_or(0, |span| text.offset(spanned) + span.start());
                let column = Place::START.after(&text[..offset]).column;
                anyhow::Error::from(error).context(format!("{name}:{line}:{column}"))
            };
            if let Some((word, moves)) =
                definition_in(text).map_err(|error| located(error, text))?
            {
                options.define(word, moves, puzzle).map_err(|error| located(error, moves))?;
            }
        }
    }
    Ok(())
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
        all.order_by_key(|&(index, _)| index);
        Ok(Self(all.into_iter().map(|(_, given)| given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

//! The options that every command with input shares.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::Args;

use super::definitions::DefinitionArgs;
use super::values::{self, NamedPuzzle};
use crate::cli::host::System;
use crate::cli::input::{self, Column, Matrix, Per};
use crate::notation::Options;
use crate::{Notation, Puzzle, State};

const NOTATION_VARIABLE: &str = "CUBENOTE_NOTATION";
/// More would only cost memory.
const MOST_THREADS: usize = 1024;

#[derive(Args, Default)]
pub struct Common {
    /// The moves or a link, in quotes; without them, standard input is read
    #[arg(value_name = "SEQUENCE", value_parser = values::text())]
    pub sequence: Vec<String>,

    /// What r and 3R mean: sign for today's alg sheets [default: wca2010] [env: CUBENOTE_NOTATION]
    #[arg(short = 'N', long, value_parser = values::notation(), ignore_case = true)]
    #[arg(help_heading = "Notation")]
    pub notation: Option<Notation>,
    /// 2x2x2 to 128x128x128, pyraminx, skewb, megaminx, square1, clock, fto, or a WCA event id
    /// [default: detected]
    #[arg(short, long, value_parser = values::named::<NamedPuzzle>, help_heading = "Notation")]
    pub puzzle: Option<NamedPuzzle>,
    /// Take whatever stands before a line's first colon as a name
    #[arg(long, help_heading = "Notation")]
    pub labels: bool,
    /// Take moves in parentheses as made on the inverse scramble
    #[arg(long, help_heading = "Notation")]
    pub niss: bool,
    #[command(flatten)]
    pub definitions: DefinitionArgs,

    /// Read this file; repeatable, and - is standard input
    #[arg(short, long, value_name = "PATH", help_heading = "Input")]
    pub file: Vec<PathBuf>,
    /// What one sequence spans [default: line]
    #[arg(long, value_name = "UNIT", conflicts_with = "column", help_heading = "Input")]
    pub per: Option<Per>,
    /// Read a CSV, TSV or Markdown table, with the sequences in this column; in JSON, the key
    #[arg(short, long, value_name = "NAME|NUMBER", help_heading = "Input")]
    pub column: Option<Column>,
    /// The column or key that names each row's puzzle
    #[arg(long, value_name = "NAME|NUMBER", help_heading = "Input")]
    pub puzzle_column: Option<Column>,
    /// The column or key that gives each row its label
    #[arg(long, value_name = "NAME|NUMBER", conflicts_with = "per", help_heading = "Input")]
    pub label_column: Option<Column>,
    /// Read a grid with a sequence in each cell, labelled COLUMN ROW; with =rows, ROW COLUMN
    #[arg(long, value_name = "FIRST", num_args = 0..=1, require_equals = true, ignore_case = true)]
    #[arg(default_missing_value = "columns", hide_possible_values = true, help_heading = "Input")]
    #[arg(conflicts_with_all = ["column", "per", "puzzle_column", "label_column"])]
    pub matrix: Option<Matrix>,

    /// Write one JSON object for each sequence
    #[arg(long, help_heading = "Output")]
    pub json: bool,
    /// Put the input and a tab before each result
    #[arg(long, help_heading = "Output")]
    pub echo: bool,
    /// Leave out the notes on how ambiguous text was read
    #[arg(short, long, help_heading = "Output")]
    pub quiet: bool,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args, Clone, Copy, Default)]
pub struct Threads {
    /// How many threads to use; the output is the same for any number [default: all cores]
    #[arg(short = 'j', long, value_name = "COUNT", help_heading = "Output")]
    #[arg(value_parser = |count: &str| count.parse::<NonZeroUsize>().or(Err("give a number from 1 up")))]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(self, system: &dyn System) -> usize {
        self.threads.map_or_else(|| system.cores(), usize::from).min(MOST_THREADS)
    }

    /// For work that takes much memory on each thread.
    pub fn at_most(self, most: usize, system: &dyn System) -> Self {
        Self { threads: NonZeroUsize::new(self.count(system).min(most).max(1)) }
    }
}

/// For the notation that `-N` gives, or else the environment.
pub fn reader_options(given: Option<Notation>, system: &dyn System) -> anyhow::Result<Options> {
    let chosen = match (given, system.variable(NOTATION_VARIABLE).filter(|name| !name.is_empty())) {
        (None, Some(name)) => Some(name.parse().context(NOTATION_VARIABLE)?),
        (chosen, _) => chosen,
    };
    let options = Options::new(chosen.unwrap_or(Notation::Wca2010));
    Ok(Options { notation_chosen: chosen.is_some(), ..options })
}

impl Common {
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.puzzle.map(|named| named.puzzle)
    }

    pub fn reader_options(&self, system: &dyn System) -> anyhow::Result<Options> {
        Ok(Options {
            labels: self.labels,
            niss: self.niss,
            ..reader_options(self.notation, system)?
        })
    }

    pub fn reads_table(&self) -> bool {
        self.column.is_some() || self.matrix.is_some()
    }

    /// The state that `--from` gives. Without `--puzzle`, its string shows which puzzle it is.
    pub fn start(&self, from: Option<&str>) -> anyhow::Result<Option<State>> {
        let parse =
            |text| State::parse(text, self.puzzle().unwrap_or_else(|| State::puzzle_of(text)));
        from.map(str::trim).map(parse).transpose().context("--from")
    }

    /// Whether an option says what to read.
    pub fn names_input(&self) -> bool {
        !self.file.is_empty() || self.reads_table()
    }

    /// The one sequence that the arguments make, if there are any.
    pub fn joined_sequence(&self) -> anyhow::Result<Option<String>> {
        if self.sequence.is_empty() {
            return Ok(None);
        }
        if self.matrix.is_some() {
            bail!(
                "--matrix reads a table, from -f FILE or standard input; for ROW COLUMN, write --matrix=rows"
            );
        }
        if !self.file.is_empty() || self.column.is_some() && !input::is_object(&self.sequence[0]) {
            bail!(
                "a sequence cannot be given together with --file or --column; name each file \
                 with its own -f"
            );
        }
        // `R U R' U'` arrives as R, U and `R U`: the shell took the primes for quotes.
        if self.sequence.len() > 1
            && self.sequence.iter().any(|part| part.contains(char::is_whitespace))
        {
            bail!(
                "the arguments make one sequence, and the shell may have eaten primes; quote it \
                 whole, as in \"R U R' U'\", or pipe in several, one a line"
            );
        }
        Ok(Some(self.sequence.join(" ")))
    }
}

#[derive(Args, Clone, Default)]
pub struct Scrambled {
    /// The scramble, in quotes; a record or a link may bring its own
    #[arg(long, value_name = "SEQUENCE", value_parser = values::text())]
    pub scramble: Option<String>,
    /// The column or key that holds each row's scramble
    #[arg(long, value_name = "NAME|NUMBER", conflicts_with_all = ["scramble", "matrix", "per"])]
    pub scramble_column: Option<Column>,
    /// The scramble's notation, if that is not the one of the moves
    #[arg(long, value_name = "NOTATION", value_parser = values::notation(), ignore_case = true)]
    pub scramble_notation: Option<Notation>,
}

impl Scrambled {
    pub fn is_given(&self) -> bool {
        self.scramble.is_some() || self.scramble_column.is_some()
    }
}

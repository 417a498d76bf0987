//! The options of single commands.

use std::num::NonZeroUsize;

use clap::Args;

use super::values::{self, Difference, Format, Stickers};
use super::{Common, Scrambled};
use crate::scramble::Event;
use crate::state::UpTo;
use crate::{Metric, Notation};

#[derive(Args)]
pub struct NormalizeArgs {
    #[command(flatten)]
    pub options: NormalizeOptions,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args, Clone, Copy)]
pub struct NormalizeOptions {
    /// Only expand, respell and reduce amounts
    #[arg(long)]
    pub no_cancel: bool,
    /// Write only what this notation's own text defines
    #[arg(long, value_name = "NOTATION", value_parser = values::notation(), ignore_case = true)]
    pub to: Option<Notation>,
    /// Drop rotations by renaming the later moves
    #[arg(long)]
    pub no_rotations: bool,
    /// Write only U R F D L B, with the centres fixed (2x2x2 and 3x3x3)
    #[arg(long)]
    pub face_turns: bool,
}

#[derive(Args)]
pub struct CountArgs {
    /// The metrics to count in, separated by commas
    #[arg(short, long, value_parser = values::metric(), value_delimiter = ',')]
    #[arg(default_value = "htm", ignore_case = true)]
    pub metric: Vec<Metric>,
    /// Print statistics and a histogram of the first metric instead
    #[arg(long, conflicts_with = "echo")]
    pub summary: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct ApplyArgs {
    /// Start from this state string, not from solved
    #[arg(long, value_name = "STATE", conflicts_with = "puzzle_column")]
    pub from: Option<String>,
    /// Execute the inverse, to show the case that an algorithm solves
    #[arg(long)]
    pub inverse: bool,
    /// A text drawing, the state string, JSON, or a picture [default: net]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// What a net and the JSON faces show; label is for 3x3x3
    #[arg(long, default_value = "color", ignore_case = true)]
    pub stickers: Stickers,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(mut_arg("per", |arg| arg.help("What one sequence spans [default: file]")))]
pub struct VerifyArgs {
    #[command(flatten)]
    pub scrambled: Scrambled,
    /// Add each line's comment and counts
    #[arg(long)]
    pub steps: bool,
    #[command(flatten)]
    pub common: Common,
}

// A judge ignores parentheses, and the puzzle is always a 3x3x3.
#[derive(Args)]
#[command(
    mut_arg("notation", |arg| arg.help("How to read the scramble; in a solution, r is always R")),
    mut_arg("niss", |arg| arg.hide(true)),
    mut_arg("puzzle", |arg| arg.hide(true)),
    mut_arg("puzzle_column", |arg| arg.hide(true))
)]
pub struct FmcArgs {
    #[command(flatten)]
    pub scrambled: Scrambled,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(
    override_usage = "cubenote equal [OPTIONS] <A> <B>\n       cubenote equal [OPTIONS] <A> -f <PATH>",
    mut_arg("sequence", |arg| {
        arg.value_name("B").help("The other sequence; or give --file, to compare each line with A")
    })
)]
pub struct EqualArgs {
    /// One sequence, in quotes
    #[arg(value_name = "A", value_parser = values::text())]
    pub first: String,
    #[command(flatten)]
    pub up_to: UpToArgs,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct UpToArgs {
    /// The differences to ignore: how the puzzle ends up held, and a U turn before and after
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    up_to: Vec<Difference>,
}

impl UpToArgs {
    pub fn ignored(&self) -> UpTo {
        UpTo {
            rotation: self.up_to.contains(&Difference::Rotation),
            auf: self.up_to.contains(&Difference::Auf),
        }
    }
}

#[derive(Args)]
pub struct ScrambleArgs {
    /// A WCA event id such as 333, 444bf, pyram or sq1, or any puzzle name
    #[arg(default_value = "333", value_parser = values::named::<Event>)]
    pub event: Event,
    /// How many scrambles to print
    #[arg(short = 'n', value_name = "COUNT", default_value = "1")]
    pub count: u64,
    /// Gives the same scrambles every time, within one release [default: from the operating system]
    #[arg(long, value_name = "NUMBER")]
    pub seed: Option<u64>,
    /// How many threads to use [default: all cores]
    #[arg(short = 'j', long, value_name = "COUNT")]
    pub threads: Option<NonZeroUsize>,
    /// net and svg draw each scramble too [default: line]
    #[arg(long, ignore_case = true, help_heading = "Output")]
    pub format: Option<Format>,
    /// Write one JSON object for each scramble
    #[arg(long, help_heading = "Output")]
    pub json: bool,
}

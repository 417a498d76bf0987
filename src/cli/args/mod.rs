//! The commands and options, as clap sees them. `--help`, `man` and `completions` come from here.

mod advice;
mod common;
mod options;
mod values;

use std::ffi::OsString;

use clap::{ColorChoice, Parser, Subcommand};
pub use common::{Common, Scrambled};
pub use options::{
    ApplyArgs, CountArgs, EqualArgs, FmcArgs, NormalizeArgs, NormalizeOptions, ScrambleArgs,
    UpToArgs, VerifyArgs,
};
pub use values::{Format, Plane, Stickers};

/// Read, count, normalise and execute twisty-puzzle notation
#[derive(Parser)]
#[command(
    name = "cubenote",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  cubenote apply \"R U R' U'\"
  cubenote count -N sign -f algs.txt

Lowercase r is one inner slice, as in the 2010 WCA Regulations. For today's algorithm sheets, \
where it is two layers, pass -N sign.

Exit status: 0 done or yes, 1 no, 2 unreadable notation, bad usage or an I/O failure."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Subcommands,
    /// When to use colour; auto also honours NO_COLOR
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        help_heading = "Output"
    )]
    pub color: ColorChoice,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Subcommands {
    /// Explain each move: its kind, meaning, Article 12 clause and HTM
    #[command(after_help = examples(&[r#"cubenote parse "Rw2 r' [u]""#]))]
    Parse(Common),
    /// Expand, cancel and sort into the normal form, or convert to another notation
    #[command(visible_alias = "normalise")]
    #[command(after_help = examples(&[
        r#"cubenote normalize "[R, U] U R""#,
        r#"cubenote normalize -N sign --to wca2025 -p 3 "r U M'""#,
    ]))]
    Normalize(NormalizeArgs),
    /// Count moves, in HTM or another metric
    #[command(after_help = examples(&[
        r#"cubenote count -m htm,stm "M2 U M2 U2 M2 U M2""#,
        "cubenote count --summary -c scramble -f solves.csv",
    ]))]
    Count(CountArgs),
    /// Execute the moves and show the state
    #[command(after_help = examples(&[
        r#"cubenote apply "R U R' U'""#,
        "cubenote apply -N sign --inverse --format svg -f pll.txt > cases.svg",
    ]))]
    Apply(ApplyArgs),
    /// Write the sequence that undoes each one
    #[command(after_help = examples(&[r#"cubenote invert "R U R' U R U2 R'""#]))]
    Invert(Common),
    /// Write the mirror image of each sequence
    #[command(after_help = examples(&[r#"cubenote mirror "Sune: R U R' U R U2 R'""#]))]
    Mirror {
        /// M exchanges left and right, E top and bottom, S front and back
        #[arg(long, default_value = "M", ignore_case = true)]
        plane: Plane,
        #[command(flatten)]
        common: Common,
    },
    /// Say whether each sequence is valid
    #[command(after_help = examples(&[r#"cubenote check --strict -N wca2025 -p 4 "Rw2 U x'""#]))]
    Check {
        /// Allow only what the notation's own text defines
        #[arg(long)]
        strict: bool,
        #[command(flatten)]
        common: Common,
    },
    /// Say whether a reconstruction solves its scramble
    #[command(after_help = examples(&[
        r#"cubenote verify -N sign --steps --scramble "R U F2" -f solve.txt"#,
    ]))]
    Verify(VerifyArgs),
    /// Judge a Fewest Moves solution by the WCA Regulations of July 2025
    #[command(after_help = examples(&[
        r#"cubenote fmc --scramble "R U F2" "F2 U' R'""#,
        r#"cubenote fmc --scramble "R U F2" --per file -f solution.txt"#,
    ]))]
    Fmc(FmcArgs),
    /// Say whether two sequences have the same effect
    #[command(after_help = examples(&[
        r#"cubenote equal --up-to rotation "Rw" "L""#,
        r#"cubenote equal --up-to auf "R U R' U R U2 R'" -f algs.txt"#,
    ]))]
    Equal(EqualArgs),
    /// Keep the first sequence of each effect
    #[command(after_help = examples(&[
        "cubenote uniq -N sign --up-to auf,rotation -f zbll.txt",
    ]))]
    Uniq {
        #[command(flatten)]
        up_to: UpToArgs,
        #[command(flatten)]
        common: Common,
    },
    /// Report the order, and the piece cycles of a 2x2x2 or 3x3x3
    #[command(visible_alias = "analyse")]
    #[command(after_help = examples(&[r#"cubenote analyze "[R U R', D]""#]))]
    Analyze(Common),
    /// Generate scrambles for any WCA event, for practice but not for competitions
    #[command(after_help = examples(&[
        "cubenote scramble 333 -n 5 --seed 7",
        "cubenote scramble sq1 -n 12 --format svg > sheet.svg",
    ]))]
    Scramble(ScrambleArgs),
    /// Solve a 2x2x2, 3x3x3, 4x4x4, Pyraminx, Skewb or Square-1
    #[command(after_help = examples(&[
        r#"cubenote solve "R U R' F2""#,
        "cubenote solve --state UFUFRRRRFDFDDBDBLLLLUBUB",
    ]))]
    Solve {
        /// Read state strings instead of sequences
        #[arg(long, conflicts_with = "niss")]
        state: bool,
        #[command(flatten)]
        common: Common,
    },
    /// Print a completion script for a shell
    #[command(after_help = examples(&["source <(cubenote completions bash)"]))]
    Completions {
        /// The shell to complete in
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    #[command(after_help = examples(&["cubenote man | man -l -"]))]
    Man,
}

fn examples(commands: &[&str]) -> String {
    let heading = if commands.len() > 1 { "Examples:" } else { "Example:" };
    [&[heading], commands].concat().join("\n  ")
}

/// Parses the arguments, or prints help or a usage error and exits.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> Cli {
    Cli::try_parse_from(arguments.map(values::shield_negative_pair))
        .unwrap_or_else(|error| advice::added_to(error).exit())
}

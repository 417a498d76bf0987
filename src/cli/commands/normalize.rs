//! `normalize`: the normal form, and conversions.

use super::rewrite::{self, Edit};
use crate::Notation;
use crate::cli::args::{Common, Subcommand, values};
use crate::cli::output::Screen;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: NormalizeOptions,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "normalize";
    const ALIAS: Option<&str> = Some("normalise");
    const ABOUT: &str =
        "Expand, cancel and sort into the normal form, or convert to another notation";
    const EXAMPLES: &[&str] = &[
        r#"cubenote normalize "[R, U] U R""#,
        r#"cubenote normalize -N sign --to wca2025 -p 3 "r U M'""#,
    ];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        rewrite::run(Edit::Normalize(self.options), &self.common, screen)
    }
}

#[derive(clap::Args, Clone, Copy)]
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

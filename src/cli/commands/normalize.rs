//! `normalize`: the normal form, and conversions.

use super::rewrite::{self, Manner};
use crate::Rewrite;
use crate::cli::args::{Common, Subcommand};
use crate::cli::output::Screen;

#[derive(clap::Args)]
pub struct Args {
    /// Only expand, respell and reduce amounts
    #[arg(long)]
    no_cancel: bool,
    #[command(flatten)]
    manner: Manner,
    /// Drop rotations by renaming the later moves
    #[arg(long)]
    no_rotations: bool,
    /// Write only U R F D L B, with the centres fixed (2x2x2 and 3x3x3)
    #[arg(long)]
    face_turns: bool,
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
        let rewrite = if self.no_cancel { Rewrite::respell() } else { Rewrite::normalize() };
        let rewrite = if self.no_rotations { rewrite.without_rotations() } else { rewrite };
        let rewrite = if self.face_turns { rewrite.face_turns() } else { rewrite };
        rewrite::run(rewrite, &self.manner, &self.common, screen)
    }
}

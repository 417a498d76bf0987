//! `case`.

use anyhow::bail;

use crate::cli::args::Subcommand;
use crate::cli::output::Screen;

#[derive(clap::Args)]
pub struct Args {}

impl Subcommand for Args {
    const NAME: &str = "case";
    const ABOUT: &str = "Name the case that each algorithm solves, or audit a sheet";
    const EXAMPLES: &[&str] = &[r#"cubenote case "R U R' U R U2 R'""#];

    fn run(self, _: &mut Screen) -> anyhow::Result<()> {
        bail!("not built yet")
    }
}

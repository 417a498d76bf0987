//! `commutator`.

use anyhow::bail;

use crate::cli::args::Subcommand;
use crate::cli::output::Screen;

#[derive(clap::Args)]
pub struct Args {}

impl Subcommand for Args {
    const NAME: &str = "commutator";
    const ABOUT: &str = "Write each sequence as a commutator";
    const EXAMPLES: &[&str] = &[r#"cubenote commutator "R U R' U'""#];

    fn run(self, _: &mut Screen) -> anyhow::Result<()> {
        bail!("not built yet")
    }
}

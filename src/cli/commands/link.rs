//! `link`.

use anyhow::bail;

use crate::cli::args::Subcommand;
use crate::cli::output::Screen;

#[derive(clap::Args)]
pub struct Args {}

impl Subcommand for Args {
    const NAME: &str = "link";
    const ABOUT: &str = "Write a Twizzle link that plays each sequence";
    const EXAMPLES: &[&str] = &[r#"cubenote link "R U R' U'""#];

    fn run(self, _: &mut Screen) -> anyhow::Result<()> {
        bail!("not built yet")
    }
}

//! `extract`.

use anyhow::bail;

use crate::cli::args::Subcommand;
use crate::cli::output::Screen;

#[derive(clap::Args)]
pub struct Args {}

impl Subcommand for Args {
    const NAME: &str = "extract";
    const ABOUT: &str = "Find the sequences and links in any text";
    const EXAMPLES: &[&str] = &["cubenote extract -f post.html"];

    fn run(self, _: &mut Screen) -> anyhow::Result<()> {
        bail!("not built yet")
    }
}

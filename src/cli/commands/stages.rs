//! `stages`.

use anyhow::bail;

use crate::cli::args::Subcommand;
use crate::cli::output::Screen;

#[derive(clap::Args)]
pub struct Args {}

impl Subcommand for Args {
    const NAME: &str = "stages";
    const ABOUT: &str = "List the stages that --stage takes";
    const EXAMPLES: &[&str] = &["cubenote stages"];

    fn run(self, _: &mut Screen) -> anyhow::Result<()> {
        bail!("not built yet")
    }
}

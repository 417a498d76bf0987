//! `memo`.

use anyhow::bail;

use crate::cli::args::Subcommand;
use crate::cli::output::Screen;

#[derive(clap::Args)]
pub struct Args {}

impl Subcommand for Args {
    const NAME: &str = "memo";
    const ABOUT: &str = "Give the blindfold memo of a scramble, or check a sheet of commutators";
    const EXAMPLES: &[&str] = &[r#"cubenote memo "R U F2""#];

    fn run(self, _: &mut Screen) -> anyhow::Result<()> {
        bail!("not built yet")
    }
}

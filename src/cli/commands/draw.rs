//! `draw`.

use anyhow::bail;

use crate::cli::args::Subcommand;
use crate::cli::output::Screen;

#[derive(clap::Args)]
pub struct Args {}

impl Subcommand for Args {
    const NAME: &str = "draw";
    const ABOUT: &str = "Draw states and cases as SVG, PNG or a printable sheet";
    const EXAMPLES: &[&str] = &[r#"cubenote draw "R U R' U'" -o sexy.svg"#];

    fn run(self, _: &mut Screen) -> anyhow::Result<()> {
        bail!("not built yet")
    }
}

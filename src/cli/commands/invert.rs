//! `invert`: the sequence that undoes each one.

use super::rewrite::{self, Manner};
use crate::Rewrite;
use crate::cli::args::{Common, Subcommand};
use crate::cli::output::Screen;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    manner: Manner,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "invert";
    const ABOUT: &str = "Write the sequence that undoes each one";
    const EXAMPLES: &[&str] = &[r#"cubenote invert "R U R' U R U2 R'""#];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        rewrite::run(Rewrite::invert(), &self.manner, &self.common, screen)
    }
}

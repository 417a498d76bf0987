//! `mirror`: the mirror image of each sequence.

use super::rewrite::{self, Edit};
use crate::cli::args::{Common, Subcommand};
use crate::cli::output::Screen;
use crate::model::Axis;

#[derive(clap::Args)]
pub struct Args {
    /// M exchanges left and right, E top and bottom, S front and back
    #[arg(long, default_value = "M", ignore_case = true)]
    plane: Plane,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "mirror";
    const ABOUT: &str = "Write the mirror image of each sequence";
    const EXAMPLES: &[&str] = &[r#"cubenote mirror "Sune: R U R' U R U2 R'""#];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let axis = match self.plane {
            Plane::M => Axis::X,
            Plane::E => Axis::Y,
            Plane::S => Axis::Z,
        };
        rewrite::run(Edit::Mirror(axis), &self.common, screen)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
#[value(rename_all = "UPPER")]
enum Plane {
    M,
    E,
    S,
}

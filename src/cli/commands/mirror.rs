//! `mirror`: the mirror image of each sequence.

use super::rewrite::{self, Manner};
use crate::cli::args::{Common, Subcommand};
use crate::cli::output::Screen;
use crate::{Plane, Rewrite};

#[derive(clap::Args)]
pub struct Args {
    /// M exchanges left and right, E top and bottom, S front and back
    #[arg(long, default_value = "M", ignore_case = true)]
    plane: PlaneName,
    #[command(flatten)]
    manner: Manner,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "mirror";
    const ABOUT: &str = "Write the mirror image of each sequence";
    const EXAMPLES: &[&str] = &[
        r#"cubenote mirror "Sune: R U R' U R U2 R'""#,
        "cubenote mirror --keep -N sign -f sheet.txt",
    ];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let plane = match self.plane {
            PlaneName::M => Plane::M,
            PlaneName::E => Plane::E,
            PlaneName::S => Plane::S,
        };
        rewrite::run(Rewrite::mirror(plane), &self.manner, &self.common, screen)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
#[value(rename_all = "UPPER")]
enum PlaneName {
    M,
    E,
    S,
}

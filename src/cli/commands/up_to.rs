//! `--up-to`, for the commands that compare.

use crate::state::UpTo;

#[derive(clap::Args)]
pub struct UpToArgs {
    /// The differences to ignore: how the puzzle ends up held, and a U turn before and after
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    up_to: Vec<Difference>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Difference {
    Rotation,
    Auf,
}

impl UpToArgs {
    pub fn ignored(&self) -> UpTo {
        UpTo {
            rotation: self.up_to.contains(&Difference::Rotation),
            auf: self.up_to.contains(&Difference::Auf),
        }
    }
}

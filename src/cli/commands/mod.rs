//! The commands, and the way from each one's arguments to its run.

mod analyze;
mod apply;
mod check;
mod columns;
mod compare;
mod count;
mod fmc;
mod manual;
mod parse;
mod rewrite;
mod scramble;
mod solve;
mod summary;
mod verify;

use anyhow::bail;

use super::args::{CountArgs, EqualArgs, FmcArgs, Plane, Scrambled, Subcommands, VerifyArgs};
use super::input::Per;
use super::output::Console;
use super::pipeline::{self, Companion, Settings};
use crate::model::{Axis, Puzzle};
use rewrite::{Edit, Rewrite};

pub fn run(command: Subcommands, console: &mut Console) -> anyhow::Result<()> {
    match command {
        Subcommands::Parse(common) => pipeline::run(parse::Parse, &Settings::new(common)?, console),
        Subcommands::Normalize(args) => {
            let rewrite = Rewrite::new(Edit::Normalize(args.options));
            pipeline::run(rewrite, &Settings::new(args.common)?, console)
        }
        Subcommands::Invert(common) => {
            pipeline::run(Rewrite::new(Edit::Invert), &Settings::new(common)?, console)
        }
        Subcommands::Mirror { plane, common } => {
            let axis = match plane {
                Plane::M => Axis::X,
                Plane::E => Axis::Y,
                Plane::S => Axis::Z,
            };
            pipeline::run(Rewrite::new(Edit::Mirror(axis)), &Settings::new(common)?, console)
        }
        Subcommands::Count(CountArgs { metric, summary: true, common }) => pipeline::run(
            summary::Summary::new(metric[0], common.json),
            &Settings::new(common)?,
            console,
        ),
        Subcommands::Count(CountArgs { metric, common, .. }) => {
            pipeline::run(count::Count::new(metric), &Settings::new(common)?, console)
        }
        Subcommands::Apply(args) => apply::run(args, console),
        Subcommands::Check { strict, common } => {
            let mut settings = Settings::new(common)?;
            settings.options.strict = strict;
            pipeline::run(check::Check, &settings, console)
        }
        Subcommands::Verify(VerifyArgs { scrambled, steps, common }) => {
            let settings = Settings {
                companion: scramble_of(scrambled),
                per: Per::File,
                ..Settings::new(common)?
            };
            pipeline::run(verify::Verify { steps }, &settings, console)
        }
        Subcommands::Fmc(FmcArgs { scrambled, common }) => {
            if common.niss
                || common.puzzle_column.is_some()
                || common.puzzle.is_some_and(|puzzle| puzzle != Puzzle::Cube(3))
            {
                bail!(
                    "fmc judges a finished 3x3x3 solution; for --niss or another puzzle, use verify"
                );
            }
            let fmc = fmc::Fmc::new(common.per.is_none() && common.column.is_none());
            let settings = Settings {
                companion: scramble_of(scrambled),
                puzzle: Some(Puzzle::Cube(3)),
                ..Settings::new(common)?
            };
            pipeline::run(fmc, &settings, console)
        }
        Subcommands::Equal(EqualArgs { first, up_to, common }) => {
            if common.sequence.len() > 1
                || common.sequence.is_empty() && common.file.is_empty() && common.column.is_none()
            {
                bail!(
                    "equal takes two sequences; quote each, as in: cubenote equal \"R U2\" \"R U \
                     U\""
                );
            }
            let settings =
                Settings { companion: Some(Companion::Other(first)), ..Settings::new(common)? };
            pipeline::run(compare::Equal(up_to.ignored()), &settings, console)
        }
        Subcommands::Uniq { up_to, common } => {
            pipeline::run(compare::Uniq::new(up_to.ignored()), &Settings::new(common)?, console)
        }
        Subcommands::Analyze(common) => {
            pipeline::run(analyze::Analyze, &Settings::new(common)?, console)
        }
        Subcommands::Solve { state, common } => {
            pipeline::run(solve::Solve::new(state), &Settings::new(common)?, console)
        }
        Subcommands::Scramble(args) => scramble::run(&args, console),
        Subcommands::Completions { shell } => {
            manual::completions(shell, console.screen.raw());
            Ok(())
        }
        Subcommands::Man => Ok(manual::man(console.screen.raw())?),
    }
}

fn scramble_of(scrambled: Scrambled) -> Option<Companion> {
    scrambled.scramble.map(Companion::Scramble).or(scrambled.scramble_column.map(Companion::Column))
}

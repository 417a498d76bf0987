//! `analyze`: the order of each sequence, and the pieces that it moves.

use std::io::{self, Write};

use super::up_to::moves_from_solved;
use crate::cli::args::{Common, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Layout, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::puzzles::PieceKind;
use crate::{Analysis, Cycle, Error};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "analyze";
    const ALIAS: Option<&str> = Some("analyse");
    const ABOUT: &str =
        "Report the order, and on cubes up to 5x5x5 the piece cycles and what is left";
    const EXAMPLES: &[&str] = &[r#"cubenote analyze "[R U R', D]""#];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let plan = Plan {
            layout: Layout::Block,
            columns: vec!["order", "stickers_changed", "cycles", "parity"],
            needs_state: true,
            ..Plan::default()
        };
        pipeline::run(&mut Analyze, &Settings::new(&self.common, plan)?, screen)
    }
}

struct Analyze;

impl Command for Analyze {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        moves_from_solved(job.input).analyze().map_err(|error| job.locate(error))
    }
}

impl Answer for Analysis {
    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        if let Some(label) = job.typed_label() {
            writeln!(screen, "{label}")?;
        }
        let order = self.order().map_or_else(
            || "none: repeating it gets blocked".to_owned(),
            |order| order.to_string(),
        );
        write!(screen, "order     {order}\nstickers  {} changed", self.stickers_changed())?;
        if let Some(rotation) = self.rotation_text().filter(|rotation| rotation != "()") {
            write!(
                screen,
                "\nrotation  {rotation}, which counts in the lines above but not below"
            )?;
        }
        if let Some((parity, left)) = self.parity_word().zip(self.left()) {
            write!(
                screen,
                "\nparity    {parity}\nleft      {}",
                if left.is_empty() { "nothing" } else { &left }
            )?;
        }
        let mut previous = None;
        for cycle in self.cycles().unwrap_or_default() {
            let heading = if previous.replace(cycle.kind) == Some(cycle.kind) {
                ""
            } else {
                heading(cycle.kind)
            };
            write!(screen, "\n{heading:10}{}{}", cycle.stickers().join(" > "), twist_words(cycle))?;
        }
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("order", self.order())?;
        keys.put("stickers_changed", self.stickers_changed())?;
        self.cycles().map(|cycles| keys.put("cycles", cycles)).transpose()?;
        self.parity_word().map(|parity| keys.put("parity", parity)).transpose()?;
        self.left().map(|left| keys.put("left", left)).transpose()?;
        self.rotation_text().map_or(Ok(()), |rotation| keys.put("rotation", rotation))
    }
}

fn heading(kind: PieceKind) -> &'static str {
    match kind {
        PieceKind::Corner => "corners",
        PieceKind::Edge => "edges",
        PieceKind::Wing => "wings",
        PieceKind::Centre => "centres",
        PieceKind::Tip | PieceKind::Axial => kind.name(),
    }
}

fn twist_words(cycle: &Cycle) -> &'static str {
    match (cycle.kind, cycle.twist()) {
        (_, 0) => "",
        (PieceKind::Edge, _) => ", flipped",
        (_, 1) => ", twisted clockwise",
        _ => ", twisted anticlockwise",
    }
}

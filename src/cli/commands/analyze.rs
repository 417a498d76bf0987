//! `analyze`: the order of each sequence, and the pieces that it moves.

use super::Subcommand;
use crate::cli::args::{Common, Scrambled};
use crate::cli::output::{Keys, Output};
use crate::cli::pipeline::{Answer, Command, Job, Layout, Needs, Pipeline, Plan, Reply};
use crate::puzzles::PieceKind;
use crate::{Analysis, Cycle, Error};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    scrambled: Scrambled,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "analyze";
    const ALIAS: Option<&str> = Some("analyse");
    const ABOUT: &str =
        "Report the order, and on cubes up to 5x5x5 the piece cycles and what is left";
    const EXAMPLES: &[&str] = &[r#"cubenote analyze "[R U R', D]""#];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let plan = Plan {
            layout: Layout::Block,
            columns: vec!["order", "stickers_changed", "cycles", "parity"],
            needs: Needs::Scramble,
            scrambled: self.scrambled,
            ..Plan::default()
        };
        Pipeline::of(&self.common, plan, Analyze, out)
    }
}

#[derive(Clone)]
struct Analyze;

impl Command for Analyze {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let position = job.position();
        reply.give(&position.moves().analyze().map_err(|error| position.locate(error))?)
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(self.clone()))
    }
}

impl Answer for Analysis {
    fn write_text(&self, job: &Job<'_>, out: &mut Output) {
        job.write_label(out, "\n");
        let order = self.order().map_or_else(
            || "none: repeating it gets blocked".to_owned(),
            |order| order.to_string(),
        );
        write!(out, "order     {order}\nstickers  {} changed", self.stickers_changed());
        if let Some(rotation) = self.rotation_text().filter(|rotation| rotation != "()") {
            write!(out, "\nrotation  {rotation}, which counts in the lines above but not below");
        }
        if let Some((parity, left)) = self.parity_word().zip(self.left()) {
            write!(
                out,
                "\nparity    {parity}\nleft      {}",
                if left.is_empty() { "nothing" } else { &left }
            );
        }
        let mut previous = None;
        for cycle in self.cycles().unwrap_or_default() {
            let heading = if previous.replace(cycle.kind) == Some(cycle.kind) {
                ""
            } else {
                heading(cycle.kind)
            };
            write!(out, "\n{heading:10}{}{}", cycle.stickers().join(" > "), twist_words(cycle));
        }
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put_all(self);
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

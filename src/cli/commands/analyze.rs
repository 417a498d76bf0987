//! `analyze`: the order of each sequence, and the pieces that it moves.

use std::io::{self, Write};

use serde::Serialize;

use crate::cli::args::{Common, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Layout, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::model::Error;
use crate::state::{self, Cycle, Model, Parity, PieceCycles, PieceKind, State};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "analyze";
    const ALIAS: Option<&str> = Some("analyse");
    const ABOUT: &str = "Report the order, and the piece cycles of a 2x2x2 or 3x3x3";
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

struct Report {
    order: Option<u64>,
    stickers_changed: usize,
    pieces: Option<PieceCycles>,
}

#[derive(Serialize)]
struct CycleKey<'a> {
    stickers: &'a [String],
    twist: usize,
}

impl Command for Analyze {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let state = job.state()?;
        let (now, solved) = (state.to_string(), State::solved(state.puzzle()).to_string());
        let unchanged =
            now.bytes().zip(solved.bytes()).filter(|(now, solved)| now == solved).count();
        let pieces = match state.model() {
            Model::Stickers(stickers) => PieceCycles::of(stickers),
            _ => None,
        };
        Ok(Report {
            order: state::order(job.sequence()),
            stickers_changed: now.len() - unchanged,
            pieces,
        })
    }
}

impl Answer for Report {
    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        if let Some(label) = job.typed_label() {
            writeln!(screen, "{label}")?;
        }
        let order = self.order.map_or_else(
            || "none: repeating it gets blocked".to_owned(),
            |order| order.to_string(),
        );
        write!(screen, "order     {order}\nstickers  {} changed", self.stickers_changed)?;
        let Some(pieces) = &self.pieces else { return Ok(()) };
        write!(screen, "\nparity    {}", parity_name(pieces.parity))?;
        for (kind, heading) in [(PieceKind::Corner, "corners"), (PieceKind::Edge, "edges")] {
            for (index, cycle) in
                pieces.cycles.iter().filter(|cycle| cycle.kind == kind).enumerate()
            {
                write!(
                    screen,
                    "\n{:10}{}{}",
                    if index == 0 { heading } else { "" },
                    cycle.stickers.join(" > "),
                    twist_words(cycle)
                )?;
            }
        }
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("order", self.order)?;
        keys.put("stickers_changed", self.stickers_changed)?;
        let Some(pieces) = &self.pieces else { return Ok(()) };
        let cycles = pieces
            .cycles
            .iter()
            .map(|cycle| CycleKey { stickers: &cycle.stickers, twist: cycle.twist });
        keys.put("cycles", cycles.collect::<Vec<_>>())?;
        keys.put("parity", parity_name(pieces.parity))
    }
}

fn parity_name(parity: Parity) -> &'static str {
    match parity {
        Parity::Even => "even",
        Parity::Odd => "odd",
    }
}

fn twist_words(cycle: &Cycle) -> &'static str {
    match (cycle.kind, cycle.twist) {
        (_, 0) => "",
        (PieceKind::Edge, _) => ", flipped",
        (_, 1) => ", twisted clockwise",
        _ => ", twisted anticlockwise",
    }
}

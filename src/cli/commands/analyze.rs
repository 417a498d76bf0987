//! `analyze`: the order of each sequence, and the pieces that it moves.

use std::io::{self, Write};

use serde::Serialize;

use crate::cli::command::{Command, Failure, Job, Read};
use crate::cli::output::{Keys, Layout, Screen};
use crate::state::{self, Cycle, Model, Parity, PieceCycles, PieceKind, State};

pub struct Analyze;

pub struct Report {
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
    type Answer = Report;

    fn columns(&self) -> Vec<&'static str> {
        vec!["order", "stickers_changed", "cycles", "parity"]
    }

    fn layout(&self) -> Layout {
        Layout::Block
    }

    fn needs_state(&self) -> bool {
        true
    }

    fn answer(&mut self, job: Job<'_>) -> Result<Option<Report>, Failure> {
        let state = job.input.state()?;
        let (now, solved) = (state.to_string(), State::solved(state.puzzle()).to_string());
        let unchanged =
            now.bytes().zip(solved.bytes()).filter(|(now, solved)| now == solved).count();
        let pieces = match state.model() {
            Model::Stickers(stickers) => PieceCycles::of(stickers),
            _ => None,
        };
        Ok(Some(Report {
            order: state::order(&job.input.reading.sequence),
            stickers_changed: now.len() - unchanged,
            pieces,
        }))
    }

    fn write_text(
        &self,
        report: &Report,
        Read { passage, reading }: Read<'_>,
        screen: &mut Screen,
    ) -> io::Result<()> {
        if let Some(label) = reading.label {
            writeln!(screen, "{}", label.typed.of(passage.text))?;
        }
        let order = report.order.map_or_else(
            || "none: repeating it gets blocked".to_owned(),
            |order| order.to_string(),
        );
        write!(screen, "order     {order}\nstickers  {} changed", report.stickers_changed)?;
        let Some(pieces) = &report.pieces else { return Ok(()) };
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

    fn write_keys(&self, report: &Report, _: Read<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("order", report.order)?;
        keys.put("stickers_changed", report.stickers_changed)?;
        let Some(pieces) = &report.pieces else { return Ok(()) };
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

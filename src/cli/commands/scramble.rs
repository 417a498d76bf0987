//! `scramble`: generating in parallel, and writing in order.

use std::ops::Range;
use std::sync::Mutex;

use anyhow::{Context, anyhow, bail};
use serde::Serialize;

use super::Subcommand;
use super::training::TrainingArgs;
use crate::cli::args::reader_options;
use crate::cli::args::{Format, Threads, values};
use crate::cli::host::Progress;
use crate::cli::output::Output;
use crate::cli::pipeline::Pipeline;
use crate::cli::pipeline::pool::{self, Cores};
use crate::model::{IgnorePoison, Ordered};
use crate::render::{Net, Sheet, StickerText};
use crate::{Catalogue, Error, Event, Notation, Puzzle, Scramble, Seed, Stage, Trainer};

#[derive(clap::Args)]
pub struct Args {
    /// A WCA event id such as 333, 444bf, pyram or sq1, or any puzzle name [default: 333]
    #[arg(value_parser = event)]
    event: Option<Event>,
    /// The same as EVENT
    #[arg(short, long, value_parser = event, conflicts_with = "event")]
    puzzle: Option<Event>,
    /// How many scrambles to print
    #[arg(short = 'n', value_name = "COUNT", default_value = "1")]
    count: u64,
    /// Gives the same scrambles every time, within one release [default: from the operating system]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// How to spell the scrambles, and to read --moves and --case [default: as the WCA does]
    #[arg(short = 'N', long, value_parser = values::notation(), ignore_case = true)]
    #[arg(help_heading = "Output")]
    notation: Option<Notation>,
    /// net and svg draw each scramble too [default: line]
    #[arg(long, ignore_case = true, help_heading = "Output")]
    format: Option<Format>,
    /// Write one JSON object for each scramble
    #[arg(long, help_heading = "Output")]
    json: bool,
    #[command(flatten)]
    training: TrainingArgs,
}

fn event(name: &str) -> Result<Event, String> {
    values::named(name).map_err(|error| {
        let mut stages = Stage::puzzles().flat_map(Stage::all);
        let is_stage = stages.any(|stage| stage.name().eq_ignore_ascii_case(name));
        if is_stage { format!("this is a stage, not an event; pass --stage {name}") } else { error }
    })
}

impl Subcommand for Args {
    const NAME: &str = "scramble";
    const GIVES_LIST: bool = true;
    const ABOUT: &str =
        "Generate scrambles for any WCA event or for training, but not for competitions";
    const EXAMPLES: &[&str] = &[
        "cubenote scramble 333 -n 5 --seed 7",
        "cubenote scramble sq1 -n 12 --format svg > sheet.svg",
        "cubenote scramble --stage pll --case T,Y -n 5",
        "cubenote scramble --moves R,U",
    ];

    fn set_up(mut self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let format = Format::chosen(self.format, self.json, Format::Line)?;
        let (event, mut notation) = (self.event()?, self.notation.unwrap_or(Notation::Wca2025));
        let (mut trainer, mut names) = (None, None);
        if self.training.asks_for_training() {
            if !event.is_plain() {
                bail!(
                    "{event} has scrambles of its own shape; for training, name {}",
                    event.puzzle()
                );
            }
            let options = reader_options(self.notation, out.console.host.system())?;
            // Such moves may be ones that notations spell differently, and must read back.
            notation = if self.training.moves.is_some() { options.notation } else { notation };
            names = self.training.names(event.puzzle(), self.notation, out)?;
            trainer = self.training.trainer(event.puzzle(), &options, names.as_ref(), out)?;
            if trainer.is_none() {
                return Ok(None);
            }
        }
        if notation == Notation::Karnaukh && event.puzzle() == Puzzle::Square1 {
            out.note_on_run(
                "karnaukh",
                "the scrambles are written in pairs, which karnaukh reads too",
            );
        }
        let each: Vec<&str> =
            trainer.iter().filter(|_| self.training.each).flat_map(Trainer::cases).collect();
        let count = self.count.checked_mul(each.len().max(1) as u64).context("-n is too large")?;
        if format == Format::Svg {
            Sheet::check_size(event.puzzle(), count)?;
        }
        let generator = Generator {
            format,
            event,
            notation,
            trainer: trainer.as_ref(),
            names: names.as_ref(),
            each: (each, self.count),
            seed: self.seed(out)?,
            cores: Cores::new(self.threads),
            for_sheet: Mutex::default(),
        };
        generator.run(count, self.threads, out)?;
        Ok(None)
    }
}

impl Args {
    /// The one that is named, or else that of the stage's puzzle.
    fn event(&self) -> anyhow::Result<Event> {
        let named = self.event.or(self.puzzle);
        let implied =
            self.training.stage.as_ref().map(|stage| stage.puzzle(named.map(Event::puzzle), false));
        let implied = implied.transpose()?.flatten();
        Ok(named.unwrap_or_else(|| implied.unwrap_or(Puzzle::OpenCube).into()))
    }

    fn seed(&self, out: &Output) -> anyhow::Result<Seed> {
        let seed = self.seed.map(Seed::from_number);
        seed.map_or_else(|| out.console.host.seed().map(Seed::from_bytes), Ok)
            .map_err(|error| anyhow!("the system has no randomness to give ({error}); pass --seed"))
    }
}

/// Every thread shares it.
struct Generator<'a> {
    format: Format,
    event: Event,
    notation: Notation,
    trainer: Option<&'a Trainer>,
    names: Option<&'a Catalogue>,
    /// For `--each`, the cases and how many scrambles each gets.
    each: (Vec<&'a str>, u64),
    seed: Seed,
    cores: Cores,
    for_sheet: Mutex<Vec<(u64, Scramble)>>,
}

#[derive(Serialize)]
struct Object<'a> {
    event: String,
    puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    sequence: &'a str,
    state: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<&'a str>,
    written: &'static str,
}

impl Generator<'_> {
    fn run(&self, count: u64, threads: Threads, out: &mut Output) -> Result<(), Error> {
        let (host, mut taken) = (out.console.host.clone(), 0);
        let threads = if count > 1 { (threads.count(host.system()) as u64).min(count) } else { 1 };
        let next = |most: usize| {
            host.show_progress(Progress::Done(taken));
            let first = taken;
            taken += (count - taken).div_ceil(threads).min(most as u64);
            Some(first..taken).filter(|indices| !indices.is_empty())
        };
        host.show_progress(Progress::Items(count));
        pool::run(
            &mut vec![(); threads as usize],
            out,
            next,
            |(), mut indices: Range<u64>, out| {
                indices
                    .try_for_each(|index| self.write(index, out))
                    .unwrap_or_else(|error| out.fail(&error.into()))
            },
        );
        host.show_progress(Progress::Ended);
        if self.format == Format::Svg {
            let mut sheet = Sheet::default();
            let mut scrambles = self.for_sheet.lock().ignore_poison();
            scrambles.order_by_key(|&(index, _)| index);
            for &(index, ref scramble) in scrambles.iter() {
                let number = format!("{}.", index + 1);
                let label = self.case_of(index).map_or(number.as_str(), |case| self.name_of(case));
                sheet.add(scramble.state(), Some(label), &scramble.write(self.notation)?)?;
            }
            // Only a closed console makes it fail.
            let _ = sheet.write_svg(out);
        }
        Ok(())
    }

    fn case_of(&self, index: u64) -> Option<&str> {
        self.each.0.get((index / self.each.1) as usize).copied()
    }

    fn name_of<'a>(&'a self, case: &'a str) -> &'a str {
        self.names.map_or(case, |names| names.name_of(case))
    }

    fn write(&self, index: u64, out: &mut Output) -> Result<(), Error> {
        let scramble = match self.trainer {
            None => self.event.scramble(&self.seed, index),
            Some(trainer) => trainer.scramble_with(
                self.case_of(index),
                &self.seed,
                index,
                &self.cores.take(&out.console),
            )?,
        };
        let (text, state) = (scramble.write(self.notation)?, scramble.state());
        let label = self.case_of(index).map(|case| self.name_of(case));
        let head = label.map_or_else(String::new, |label| format!("{label}: "));
        match self.format {
            Format::Line => writeln!(out, "{head}{text}"),
            Format::Net => {
                writeln!(out, "{}{head}{text}", if index > 0 { "\n" } else { "" });
                Net { stickers: StickerText::Color, coloured: out.is_coloured }
                    .write(state, out.raw());
            }
            Format::Json => out.push_json(&Object {
                event: self.event.to_string(),
                puzzle: state.puzzle().to_string(),
                label,
                sequence: &text,
                state: state.to_string(),
                case: scramble.case().map(|case| self.name_of(case)),
                written: self.notation.name(),
            }),
            Format::Svg => {
                self.for_sheet.lock().ignore_poison().push((index, scramble));
            }
        }
        Ok(())
    }
}

//! `scramble`: generating in parallel, and writing in order.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use rayon::ThreadPoolBuilder;
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use serde::Serialize;

use super::search::{Cores, TrainingArgs};
use crate::cli::args::{self, Format, Subcommand, Threads, values};
use crate::cli::output::{Screen, Work};
use crate::render::{Net, Sheet, StickerText};
use crate::{Error, Event, Notation, Puzzle, Scramble, Seed, Stage, Trainer};

/// Batches grow until one takes this long: then threads are rarely idle, yet output flows.
const BATCH_TIME: Duration = Duration::from_millis(250);
const LARGEST_BATCH: u64 = 256;

#[derive(clap::Args)]
pub struct Args {
    /// A WCA event id such as 333, 444bf, pyram or sq1, or any puzzle name [default: 333]
    #[arg(value_parser = event)]
    event: Option<Event>,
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
    const ABOUT: &str =
        "Generate scrambles for any WCA event or for training, but not for competitions";
    const EXAMPLES: &[&str] = &[
        "cubenote scramble 333 -n 5 --seed 7",
        "cubenote scramble sq1 -n 12 --format svg > sheet.svg",
        "cubenote scramble --stage pll --case T,Y -n 5",
        "cubenote scramble --moves R,U",
    ];

    fn run(mut self, screen: &mut Screen) -> anyhow::Result<()> {
        let format = Format::chosen(self.format, self.json, Format::Line)?;
        let (event, mut notation) = (self.event()?, self.notation.unwrap_or(Notation::Wca2025));
        let mut trainer = None;
        if self.training.asks_for_training() {
            if !event.is_plain() {
                bail!(
                    "{event} has scrambles of its own shape; for training, name {}",
                    event.puzzle()
                );
            }
            let options = args::reader_options(self.notation)?;
            // Such moves may be ones that notations spell differently, and must read back.
            notation = if self.training.moves.is_some() { options.notation } else { notation };
            trainer = self.training.trainer(event.puzzle(), &options, screen)?;
            if trainer.is_none() {
                return Ok(());
            }
        }
        let each: Vec<&str> =
            trainer.iter().filter(|_| self.training.each).flat_map(Trainer::cases).collect();
        let count = self.count.checked_mul(each.len().max(1) as u64).context("-n is too large")?;
        if format == Format::Svg {
            Sheet::check_room(event.puzzle(), count)?;
        }
        let (seed, cores, console) = (self.seed()?, Cores::new(self.threads), screen.console());
        let case_of = |index: u64| each.get((index / self.count) as usize).copied();
        let generate = |index| match &trainer {
            None => Ok(event.scramble(&seed, index)),
            Some(trainer) => {
                trainer.scramble_with(case_of(index), &seed, index, &cores.foreman(&console))
            }
        };
        let mut output = Output { format, event, notation, sheet: Sheet::default() };
        in_batches(count, self.threads, screen, generate, |index, scramble, screen| {
            output.write(index, case_of(index), scramble, screen)
        })?;
        if format == Format::Svg {
            output.sheet.write_svg(screen)?;
        }
        Ok(())
    }
}

impl Args {
    /// The one that is named, or else that of the stage's puzzle.
    fn event(&self) -> anyhow::Result<Event> {
        let named = self.event.map(Event::puzzle);
        let implied = self.training.stage.as_ref().map_or(Ok(None), |stage| stage.puzzle(named))?;
        Ok(self.event.unwrap_or_else(|| implied.unwrap_or(Puzzle::OpenCube).into()))
    }

    fn seed(&self) -> anyhow::Result<Seed> {
        self.seed
            .map_or_else(Seed::from_os, |number| Ok(Seed::from_number(number)))
            .map_err(|error| anyhow!("the system has no randomness to give ({error}); pass --seed"))
    }
}

/// Generates on every thread, and writes in order.
fn in_batches(
    count: u64,
    threads: Threads,
    screen: &mut Screen,
    generate: impl Fn(u64) -> Result<Scramble, Error> + Sync,
    mut write: impl FnMut(u64, &Scramble, &mut Screen) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let threads = (threads.count() as u64).min(count).max(1);
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads as usize)
        .use_current_thread()
        .build()
        .map_err(Threads::refused)?;
    let (console, mut written, mut each_thread) = (screen.console(), 0, 1);
    console.begin(Some(Work::Items(count)));
    while written < count {
        let (indices, begun) =
            (written..count.min(written + threads * each_thread), Instant::now());
        let batch: Vec<_> = pool.install(|| indices.into_par_iter().map(&generate).collect());
        if console.is_closed() {
            break;
        }
        if begun.elapsed() < BATCH_TIME {
            each_thread = LARGEST_BATCH.min(each_thread * 2);
        }
        for scramble in batch {
            write(written, &scramble?, screen)?;
            written += 1;
        }
        screen.pause_at(written)?;
    }
    console.begin(None);
    Ok(())
}

struct Output {
    format: Format,
    event: Event,
    notation: Notation,
    sheet: Sheet,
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
}

impl Output {
    fn write(
        &mut self,
        index: u64,
        label: Option<&str>,
        scramble: &Scramble,
        screen: &mut Screen,
    ) -> anyhow::Result<()> {
        let (text, state) = (scramble.write(self.notation)?, scramble.state());
        let head = label.map_or_else(String::new, |label| format!("{label}: "));
        match self.format {
            Format::Line => writeln!(screen, "{head}{text}")?,
            Format::Net => {
                writeln!(screen, "{}{head}{text}", if index > 0 { "\n" } else { "" })?;
                Net { stickers: StickerText::Color, coloured: screen.coloured }
                    .write(state, screen.raw());
            }
            Format::Json => {
                let object = Object {
                    event: self.event.to_string(),
                    puzzle: state.puzzle().to_string(),
                    label,
                    sequence: &text,
                    state: state.to_string(),
                    case: scramble.case(),
                };
                writeln!(screen, "{}", serde_json::to_string(&object)?)?;
            }
            Format::Svg => {
                let number = format!("{}.", index + 1);
                self.sheet.add(state, Some(label.unwrap_or(&number)), &text)?;
            }
        }
        Ok(())
    }
}

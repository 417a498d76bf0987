//! `scramble`: generating in parallel, and writing in order.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use rayon::ThreadPoolBuilder;
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use serde::Serialize;

use crate::Notation;
use crate::cli::args::{Format, Subcommand, Threads, values};
use crate::cli::output::{Screen, Work};
use crate::notation::Writer;
use crate::render::{Net, Sheet, StickerText};
use crate::scramble::{self, Event, Scramble, Seed};

/// Batches grow until one takes this long: then threads are rarely idle, yet output flows.
const BATCH_TIME: Duration = Duration::from_millis(250);
const LARGEST_BATCH: u64 = 256;

#[derive(clap::Args)]
pub struct Args {
    /// A WCA event id such as 333, 444bf, pyram or sq1, or any puzzle name
    #[arg(default_value = "333", value_parser = values::named::<Event>)]
    event: Event,
    /// How many scrambles to print
    #[arg(short = 'n', value_name = "COUNT", default_value = "1")]
    count: u64,
    /// Gives the same scrambles every time, within one release [default: from the operating system]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// net and svg draw each scramble too [default: line]
    #[arg(long, ignore_case = true, help_heading = "Output")]
    format: Option<Format>,
    /// Write one JSON object for each scramble
    #[arg(long, help_heading = "Output")]
    json: bool,
}

impl Subcommand for Args {
    const NAME: &str = "scramble";
    const ABOUT: &str =
        "Generate scrambles for any WCA event, for practice but not for competitions";
    const EXAMPLES: &[&str] = &[
        "cubenote scramble 333 -n 5 --seed 7",
        "cubenote scramble sq1 -n 12 --format svg > sheet.svg",
    ];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        run(&self, screen)
    }
}

#[derive(Serialize)]
struct Object<'a> {
    event: String,
    puzzle: String,
    sequence: &'a str,
    state: String,
}

fn run(args: &Args, screen: &mut Screen) -> anyhow::Result<()> {
    let format = Format::chosen(args.format, args.json, Format::Line)?;
    let seed = match args.seed {
        Some(number) => Seed::from_number(number),
        None => Seed::from_os().map_err(|error| {
            anyhow!("the system has no randomness to give ({error}); pass --seed")
        })?,
    };
    let threads = (args.threads.count() as u64).min(args.count).max(1);
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads as usize)
        .use_current_thread()
        .build()
        .map_err(Threads::refused)?;
    let mut output = Output { format, event: args.event, sheet: Sheet::default(), written: 0 };
    let mut each_thread = 1;
    screen.console().begin(Some(Work::Items(args.count)));
    while output.written < args.count {
        let indices = output.written..args.count.min(output.written + threads * each_thread);
        let begun = Instant::now();
        let batch: Vec<Scramble> = pool.install(|| {
            indices
                .into_par_iter()
                .map(|index| scramble::generate(args.event, &seed, index))
                .collect()
        });
        if begun.elapsed() < BATCH_TIME {
            each_thread = LARGEST_BATCH.min(each_thread * 2);
        }
        batch.iter().try_for_each(|scramble| output.write(scramble, screen))?;
        screen.pause_at(output.written)?;
    }
    screen.console().begin(None);
    if format == Format::Svg {
        output.sheet.write_svg(screen)?;
    }
    Ok(())
}

struct Output {
    format: Format,
    event: Event,
    sheet: Sheet,
    written: u64,
}

impl Output {
    fn write(
        &mut self,
        Scramble { sequence, state }: &Scramble,
        screen: &mut Screen,
    ) -> anyhow::Result<()> {
        let mut text = Vec::new();
        Writer::Common(Notation::Wca2025).write(sequence, &mut text)?;
        let text = String::from_utf8(text)?;
        self.written += 1;
        match self.format {
            Format::Line => writeln!(screen, "{text}")?,
            Format::Net => {
                writeln!(screen, "{}{text}", if self.written > 1 { "\n" } else { "" })?;
                Net { stickers: StickerText::Color, coloured: screen.coloured }
                    .write(state, screen.raw());
            }
            Format::Json => {
                let object = Object {
                    event: self.event.to_string(),
                    puzzle: sequence.puzzle.to_string(),
                    sequence: &text,
                    state: state.to_string(),
                };
                writeln!(screen, "{}", serde_json::to_string(&object)?)?;
            }
            Format::Svg => self.sheet.add(state, Some(&format!("{}.", self.written)), &text)?,
        }
        Ok(())
    }
}

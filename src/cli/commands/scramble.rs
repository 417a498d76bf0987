//! `scramble`: generating in parallel, and writing in order.

use std::io::Write;
use std::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use rayon::ThreadPoolBuilder;
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use serde::Serialize;

use crate::Notation;
use crate::cli::args::{Format, ScrambleArgs};
use crate::cli::output::{Console, Screen, Work};
use crate::notation::Writer;
use crate::render::{Net, Sheet, StickerText};
use crate::scramble::{self, Event, Scramble, Seed};

/// Batches grow until one takes this long: then threads are rarely idle, yet output flows.
const BATCH_TIME: Duration = Duration::from_millis(250);
const LARGEST_BATCH: u64 = 256;
/// More would only cost memory.
const MOST_THREADS: u64 = 1024;

#[derive(Serialize)]
struct Object<'a> {
    event: String,
    puzzle: String,
    sequence: &'a str,
    state: String,
}

pub fn run(args: &ScrambleArgs, console: &mut Console) -> anyhow::Result<()> {
    let format = Format::chosen(args.format, args.json, Format::Line)?;
    let seed = match args.seed {
        Some(number) => Seed::from_number(number),
        None => Seed::from_os().map_err(|error| {
            anyhow!("the system has no randomness to give ({error}); pass --seed")
        })?,
    };
    let threads =
        args.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let threads = (threads as u64).min(args.count).clamp(1, MOST_THREADS);
    let pool =
        ThreadPoolBuilder::new().num_threads(threads as usize).use_current_thread().build()?;
    let mut output = Output { format, event: args.event, sheet: Sheet::default(), written: 0 };
    let mut each_thread = 1;
    console.begin(Some(Work::Items(args.count)));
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
        batch.iter().try_for_each(|scramble| output.write(scramble, &mut console.screen))?;
        console.pause_at(output.written)?;
    }
    console.begin(None);
    if format == Format::Svg {
        output.sheet.write(&mut console.screen)?;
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

//! `apply`: the state after each sequence.

use std::io;

use anyhow::Context;

use crate::cli::args::{ApplyArgs, Format, Stickers};
use crate::cli::command::{Command, Failure, Job, Read};
use crate::cli::output::{Console, Keys, Layout, Screen};
use crate::cli::pipeline::{self, Settings};
use crate::model::{Error, Puzzle, Sequence};
use crate::notation::Writer;
use crate::render::{CubeFaces, Net, Sheet, StickerText};
use crate::state::{Blocked, State};
use crate::transform;

pub fn run(args: ApplyArgs, console: &mut Console) -> anyhow::Result<()> {
    let format = Format::chosen(args.format, args.common.json, Format::Net)?;
    let mut settings = Settings::new(args.common)?;
    settings.common.json = format == Format::Json;
    let parse =
        |text: &str| State::parse(text, settings.puzzle.unwrap_or_else(|| State::puzzle_of(text)));
    let start = args.from.as_deref().map(str::trim).map(parse).transpose().context("--from")?;
    settings.puzzle = start.as_ref().map(State::puzzle).or(settings.puzzle);
    let stickers = match args.stickers {
        Stickers::Color => StickerText::Color,
        Stickers::Face => StickerText::Face,
        Stickers::Label => StickerText::Label,
    };
    let apply = Apply {
        format,
        stickers,
        inverse: args.inverse,
        state: start
            .clone()
            .unwrap_or_else(|| State::solved(settings.puzzle.unwrap_or(Puzzle::OpenCube))),
        start,
        sequence: Sequence::buffer(),
        text: Vec::new(),
        sheet: Sheet::default(),
    };
    pipeline::run(apply, &settings, console)
}

struct Apply {
    format: Format,
    stickers: StickerText,
    inverse: bool,
    start: Option<State>,
    state: State,
    sequence: Sequence,
    /// The sequence as JSON shows it.
    text: Vec<u8>,
    sheet: Sheet,
}

impl Apply {
    #[inline]
    fn execute(&mut self, input: Read<'_>) -> Result<(), Error> {
        let Sequence { puzzle, moves } = &input.reading.sequence;
        match &self.start {
            Some(start) => self.state = start.clone(),
            None => self.state.reset(*puzzle),
        }
        if !self.inverse {
            return self.state.execute(moves).map_err(|blocked| input.blame(blocked));
        }
        self.sequence.refill(*puzzle, moves);
        transform::invert(&mut self.sequence);
        self.state.execute(&self.sequence.moves).map_err(|Blocked(index)| {
            input.blame(Blocked(moves.len() - 1 - index)).with_hint(
                "run backwards, it cannot start from this state; try it without --inverse",
            )
        })
    }
}

impl Command for Apply {
    type Answer = ();

    fn columns(&self) -> Vec<&'static str> {
        vec!["state", "solved"]
    }

    fn layout(&self) -> Layout {
        match self.format {
            Format::Net => Layout::Block,
            Format::Line | Format::Json => Layout::Line,
            Format::Svg => Layout::Total,
        }
    }

    fn needs_state(&self) -> bool {
        true
    }

    #[inline]
    fn answer(&mut self, Job { input, .. }: Job<'_>) -> Result<Option<()>, Failure> {
        let Read { passage, reading } = input;
        let puzzle = reading.sequence.puzzle;
        if self.stickers == StickerText::Label && puzzle != Puzzle::Cube(3) {
            return Err(Error::unsupported(format!("a {puzzle} has no sticker labels"))
                .with_hint("use --stickers color or face")
                .into());
        }
        self.execute(input)?;
        if self.format == Format::Json {
            self.sequence.refill(puzzle, &reading.sequence.moves);
            transform::reduce(&mut self.sequence);
            self.text.clear();
            Writer::Common(reading.notation).write(&self.sequence, &mut self.text)?;
        } else if self.format == Format::Svg {
            let after_label = &passage.text[reading.label.map_or(0, |label| label.typed.end())..];
            let label =
                reading.label.map(|label| label.typed.of(passage.text).trim_end_matches(':'));
            self.sheet.add(&self.state, label, after_label.trim())?;
        }
        Ok(Some(()))
    }

    #[inline]
    fn write_text(&self, (): &(), _: Read<'_>, screen: &mut Screen) -> io::Result<()> {
        if self.format == Format::Line {
            self.state.with_bytes(|bytes| screen.raw().extend_from_slice(bytes));
        } else {
            Net { stickers: self.stickers, coloured: screen.coloured }
                .write(&self.state, screen.raw());
            screen.raw().pop();
        }
        Ok(())
    }

    fn write_keys(&self, (): &(), input: Read<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put_ascii("sequence", &self.text)?;
        keys.put("htm", input.htm())?;
        self.state.with_bytes(|bytes| keys.put_ascii("state", bytes))?;
        keys.put("solved", self.state.is_solved())?;
        if let Some(faces) = CubeFaces::new(&self.state, self.stickers) {
            keys.put_json("faces", |out| faces.write_json(out));
        }
        Ok(())
    }

    fn finish(&mut self, screen: &mut Screen) -> io::Result<()> {
        if self.format == Format::Svg { self.sheet.write(screen) } else { Ok(()) }
    }
}

//! `apply`: the state after each sequence.

use std::io;

use crate::cli::args::{Common, Format, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Layout, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::model::{Error, Puzzle, Sequence};
use crate::notation::Writer;
use crate::render::{CubeFaces, Net, Sheet, StickerText};
use crate::state::State;
use crate::transform;

#[derive(clap::Args)]
pub struct Args {
    /// Start from this state string, not from solved
    #[arg(long, value_name = "STATE", conflicts_with = "puzzle_column")]
    from: Option<String>,
    /// Execute the inverse, to show the case that an algorithm solves
    #[arg(long)]
    inverse: bool,
    /// A text drawing, the state string, JSON, or a picture [default: net]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// What a net and the JSON faces show; label is for 3x3x3
    #[arg(long, default_value = "color", ignore_case = true)]
    stickers: StickersValue,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "apply";
    const ABOUT: &str = "Execute the moves and show the state";
    const EXAMPLES: &[&str] = &[
        r#"cubenote apply "R U R' U'""#,
        "cubenote apply -N sign --inverse --format svg -f pll.txt > cases.svg",
    ];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let usual = if self.common.matrix.is_some() { Format::Line } else { Format::Net };
        let format = Format::chosen(self.format, self.common.json, usual)?;
        let plan = Plan {
            layout: match format {
                Format::Net => Layout::Block,
                Format::Line | Format::Json => Layout::Line,
                Format::Svg => Layout::Total,
            },
            columns: vec!["state", "solved"],
            needs_state: true,
            start: self.common.start(self.from.as_deref())?,
            json: format == Format::Json,
            ..Plan::default()
        };
        let settings = Settings::new(&self.common, plan)?;
        let mut apply = Apply {
            format,
            stickers: match self.stickers {
                StickersValue::Color => StickerText::Color,
                StickersValue::Face => StickerText::Face,
                StickersValue::Label => StickerText::Label,
            },
            inverse: self.inverse,
            state: State::solved(settings.puzzle().unwrap_or(Puzzle::OpenCube)),
            sequence: Sequence::buffer(),
            text: Vec::new(),
            sheet: Sheet::default(),
        };
        pipeline::run(&mut apply, &settings, screen)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StickersValue {
    #[value(alias = "colour")]
    Color,
    Face,
    Label,
}

struct Apply {
    format: Format,
    stickers: StickerText,
    inverse: bool,
    state: State,
    sequence: Sequence,
    text: Vec<u8>,
    sheet: Sheet,
}

impl Apply {
    /// Does what the format needs beside the state.
    #[inline(never)]
    fn prepare(&mut self, job: &Job<'_>) -> Result<(), Error> {
        if self.format == Format::Json {
            self.sequence.refill(job.puzzle(), &job.sequence().moves);
            transform::reduce(&mut self.sequence);
            self.text.clear();
            Writer::Common(job.notation()).write(&self.sequence, &mut self.text)?;
        } else if self.format == Format::Svg {
            self.sheet.add(&self.state, job.title(), job.unlabelled_text())?;
        }
        Ok(())
    }
}

#[cold]
fn no_labels(puzzle: Puzzle) -> Error {
    Error::unsupported(format!("a {puzzle} has no sticker labels"))
        .with_hint("use --stickers color or face")
}

impl Command for Apply {
    #[inline(always)]
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        if self.stickers == StickerText::Label && job.puzzle() != Puzzle::Cube(3) {
            return Err(no_labels(job.puzzle()));
        }
        if self.inverse {
            job.reset(&mut self.state)?;
            job.input.execute_inverse(&mut self.state, &mut self.sequence)?;
        } else {
            job.execute_into(&mut self.state)?;
        }
        if self.format != Format::Line {
            self.prepare(job)?;
        }
        Ok(&*self)
    }

    fn finish(&mut self, screen: &mut Screen) -> anyhow::Result<()> {
        if self.format == Format::Svg {
            self.sheet.write_svg(screen)?;
        }
        Ok(())
    }
}

impl Answer for &Apply {
    #[inline(always)]
    fn write_text(&self, _: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        if self.format == Format::Line {
            self.state.write(screen.raw());
        } else {
            Net { stickers: self.stickers, coloured: screen.coloured }
                .write(&self.state, screen.raw());
            screen.raw().pop();
        }
        Ok(())
    }

    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put_ascii("sequence", &self.text)?;
        if keys.wants("htm") {
            keys.put("htm", job.htm())?;
        }
        self.state.with_bytes(|bytes| keys.put_ascii("state", bytes))?;
        keys.put("solved", self.state.is_solved())?;
        if let Some(faces) = CubeFaces::new(&self.state, self.stickers) {
            keys.put_json("faces", |out| faces.write_json(out));
        }
        Ok(())
    }
}

//! `apply`: the state after each sequence.

use super::Subcommand;
use crate::cli::args::{Common, Format, Scrambled};
use crate::cli::output::{Keys, Output};
use crate::cli::pipeline::{
    Answer, Command, Gives, Job, Layout, Needs, Pipeline, Plan, Reply, Settings,
};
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
    scrambled: Scrambled,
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

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let usual = if self.common.matrix.is_some() { Format::Line } else { Format::Net };
        let format = Format::chosen(self.format, self.common.json, usual)?;
        let plan = Plan {
            layout: match format {
                Format::Net => Layout::Block,
                Format::Line | Format::Json => Layout::Line,
                Format::Svg => Layout::Total,
            },
            columns: vec!["state", "solved"],
            needs: Needs::State,
            gives: Gives::SameMoves,
            undoes: self.inverse,
            scrambled: self.scrambled,
            from: self.common.start(self.from.as_deref())?,
            json: format == Format::Json,
            ..Plan::default()
        };
        let settings = Settings::new(&self.common, plan, out)?;
        if matches!(format, Format::Line | Format::Svg)
            && !matches!(self.stickers, StickersValue::Color)
        {
            out.note_on_run(
                "stickers",
                "--stickers has no effect here; it is for a net and for JSON",
            );
        }
        let apply = Apply {
            format,
            stickers: match self.stickers {
                StickersValue::Color => StickerText::Color,
                StickersValue::Face => StickerText::Face,
                StickersValue::Label => StickerText::Label,
            },
            state: State::solved(settings.puzzle.unwrap_or(Puzzle::OpenCube)),
            sequence: Sequence::buffer(),
            text: Vec::new(),
            sheet: Sheet::default(),
        };
        Ok(Some(Pipeline::new(settings, Box::new(apply), out)))
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StickersValue {
    #[value(alias = "colour")]
    Color,
    Face,
    Label,
}

#[derive(Clone)]
struct Apply {
    format: Format,
    stickers: StickerText,
    state: State,
    sequence: Sequence,
    text: Vec<u8>,
    sheet: Sheet,
}

impl Apply {
    /// Does what the format needs beside the state.
    #[inline(never)]
    fn prepare(&mut self, job: &Job<'_>) -> Result<(), Error> {
        if self.format == Format::Json && job.position().has_premoves() {
            let attempt = job.reading.attempt().reduced();
            self.text = Writer::Common(job.notation()).attempt(&attempt, false)?.into_bytes();
        } else if self.format == Format::Json {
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

impl Command for Apply {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        self.stickers
            .check(job.puzzle())
            .map_err(|error| error.with_hint("use --stickers color or face"))?;
        job.execute_into(&mut self.state)?;
        if self.format != Format::Line {
            self.prepare(job)?;
        }
        reply.give(self)
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        (self.format != Format::Svg).then(|| Box::new(self.clone()) as _)
    }

    fn finish(&mut self, out: &mut Output) -> anyhow::Result<()> {
        if self.format == Format::Svg {
            // Only a closed console makes it fail.
            let _ = self.sheet.write_svg(out);
        }
        Ok(())
    }
}

impl Answer for Apply {
    #[inline(always)]
    fn write_text(&self, _: &Job<'_>, out: &mut Output) {
        if self.format == Format::Line {
            self.state.write(out.raw());
        } else {
            Net { stickers: self.stickers, coloured: out.is_coloured }
                .write(&self.state, out.raw());
            out.raw().pop();
        }
    }

    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put_ascii("sequence", &self.text);
        if keys.is_json() {
            keys.put_number("htm", job.htm());
        }
        self.state.with_bytes(|bytes| keys.put_ascii("state", bytes));
        keys.put("solved", self.state.is_solved());
        if let Some(faces) = CubeFaces::new(&self.state, self.stickers) {
            keys.put_json("faces", |out| faces.write_json(out.raw()));
        }
    }
}

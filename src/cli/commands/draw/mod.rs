//! `draw`: pictures of states and cases, as a sheet or as a file for each.

mod destination;
mod document;
mod numbered;

use std::io;
use std::path::PathBuf;

use anyhow::{anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::args::{Common, StageArg, Subcommand, Threads};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Layout, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::cli::status::Status;
use crate::model::{Colour, Error, ErrorKind};
use crate::{Picture, PictureOptions, State, View};
use destination::{Destination, FileFormat, Outlet};
use document::{Document, Motif, Style};
use numbered::Numbered;

#[derive(clap::Args)]
pub struct Args {
    /// Show the case that each algorithm solves, such as oll, pll, f2l or cmll
    #[arg(long, value_name = "STAGE", conflicts_with_all = ["from", "inverse"])]
    stage: Option<StageArg>,
    /// Start from this state string, not from solved
    #[arg(long, value_name = "STATE", conflicts_with = "puzzle_column")]
    from: Option<String>,
    /// Execute the inverse of the moves
    #[arg(long)]
    inverse: bool,

    /// Where to look from [default: net; with a stage, top for the last layer and else 3d]
    #[arg(long, ignore_case = true, help_heading = "Picture")]
    view: Option<ViewValue>,
    /// In the top view, show where each piece must go [default: for pll]
    #[arg(long, overrides_with = "no_arrows", help_heading = "Picture")]
    arrows: bool,
    /// Leave the arrows out
    #[arg(long, help_heading = "Picture")]
    no_arrows: bool,
    /// The colour on top of the solved cube [default: white; with a stage, yellow]
    #[arg(long, value_name = "COLOUR", value_parser = colour(), ignore_case = true)]
    #[arg(help_heading = "Picture")]
    top: Option<Colour>,
    /// The colour in front of the solved cube [default: green]
    #[arg(long, value_name = "COLOUR", value_parser = colour(), ignore_case = true)]
    #[arg(help_heading = "Picture")]
    front: Option<Colour>,
    /// The width of each picture, at most 8192
    #[arg(long, value_name = "PIXELS", help_heading = "Picture")]
    size: Option<u64>,
    /// How many pictures a sheet has in a row
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u8).range(1..=100))]
    #[arg(help_heading = "Picture")]
    columns: Option<u8>,
    /// Leave out the labels and the algorithms
    #[arg(long, help_heading = "Picture")]
    no_caption: bool,

    /// html is a page to read or print [default: the extension of the file, else svg]
    #[arg(long, ignore_case = true, help_heading = "Output")]
    format: Option<FileFormat>,
    /// Write this file; {} in its name makes a file for each sequence, by line number
    #[arg(short, long, value_name = "FILE", conflicts_with = "json", help_heading = "Output")]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ViewValue {
    Net,
    Top,
    #[value(name = "3d")]
    Solid,
}

fn colour() -> impl TypedValueParser<Value = Colour> {
    PossibleValuesParser::new(Colour::ALL.map(Colour::name)).try_map(|name| name.parse())
}

impl Subcommand for Args {
    const NAME: &str = "draw";
    const ABOUT: &str = "Draw states and cases as SVG, PNG or a printable sheet";
    const EXAMPLES: &[&str] = &[
        r#"cubenote draw --stage oll "R U R' U R U2 R'" -o sune.png"#,
        "cubenote draw -N sign --stage pll -f pll.txt -o pll.html",
        "cubenote draw --view 3d -f scrambles.txt -o 'scramble-{}.png'",
    ];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let options = self.picture_options();
        options.check()?;
        let format = FileFormat::chosen(self.format, self.output.as_deref())?;
        if self.common.json && format != FileFormat::Svg {
            bail!("--json gives each picture as SVG; leave out --format");
        }
        let implied =
            self.stage.as_ref().map(|stage| stage.puzzle(self.common.puzzle)).transpose()?;
        let plan = Plan {
            layout: if self.common.json { Layout::Line } else { Layout::Total },
            needs_state: true,
            puzzle: implied.flatten(),
            start: self.common.start(self.from.as_deref())?,
            ..Plan::default()
        };
        let settings = Settings::new(&self.common, plan)?;
        if let Some(puzzle) = settings.puzzle() {
            // What this puzzle lacks is said once, rather than for every line.
            Picture::of_state(&State::solved(puzzle), &options)?;
        }
        let style = Style { format, options, columns: self.columns, captions: !self.no_caption };
        let sink = match Destination::chosen(self.output, format, &settings)? {
            _ if self.common.json => Sink::Json,
            Destination::Numbered(names) => Sink::Each(Numbered::new(names, self.threads)),
            Destination::One(outlet) => Sink::One(Box::new(Document::new(&style)), outlet),
        };
        let (stage, inverse) = (self.stage, self.inverse);
        let mut draw = Draw { stage, inverse, style, settings: &settings, sink, failure: None };
        pipeline::run(&mut draw, &settings, screen)
    }
}

impl Args {
    fn picture_options(&self) -> PictureOptions {
        fn with<T>(
            options: PictureOptions,
            choice: Option<T>,
            choose: fn(PictureOptions, T) -> PictureOptions,
        ) -> PictureOptions {
            choice.into_iter().fold(options, choose)
        }
        let view = self.view.map(|view| match view {
            ViewValue::Net => View::Net,
            ViewValue::Top => View::Top,
            ViewValue::Solid => View::Solid,
        });
        let arrows = (self.arrows || self.no_arrows).then_some(self.arrows);
        let width = self.size.map(|size| u32::try_from(size).unwrap_or(u32::MAX));
        let options = with(PictureOptions::new(), view, PictureOptions::view);
        let options = with(options, arrows, PictureOptions::arrows);
        let options = with(options, self.top, PictureOptions::top);
        let options = with(options, self.front, PictureOptions::front);
        with(options, width, PictureOptions::width)
    }
}

struct Draw<'a> {
    stage: Option<StageArg>,
    inverse: bool,
    style: Style,
    settings: &'a Settings,
    sink: Sink,
    /// What ends the run, rather than costing one picture.
    failure: Option<anyhow::Error>,
}

/// Where the pictures go.
enum Sink {
    One(Box<Document>, Outlet),
    Each(Numbered),
    Json,
}

/// A picture as a key of JSON.
struct Inline(String);

impl Command for Draw<'_> {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let motif = match &mut self.stage {
            Some(stage) => Motif::Case(stage.on(job.puzzle())?),
            None if self.inverse => Motif::State(job.inverse_state()?),
            None => Motif::State(job.state()?),
        };
        match &mut self.sink {
            Sink::One(document, _) => match document.add(&motif, job, &self.style) {
                Err(error) if error.kind() == ErrorKind::Limit => self.failure = Some(error.into()),
                added => added?,
            },
            Sink::Each(files) => {
                files.add(job.line(), Document::of(&motif, job, &self.style)?, self.settings)?;
                self.failure = files.write_if_many().err();
            }
            Sink::Json => {
                let mut svg = Vec::new();
                Document::of(&motif, job, &self.style)?
                    .write(&mut svg)
                    .expect("a Vec takes any write");
                return Ok(Some(Inline(String::from_utf8_lossy(&svg).into_owned())));
            }
        }
        if self.failure.is_some() {
            job.console.close();
        }
        Ok(None)
    }

    fn finish(&mut self, screen: &mut Screen) -> anyhow::Result<()> {
        self.failure.take().map_or(Ok(()), Err)?;
        match &mut self.sink {
            Sink::One(document, outlet) if !document.is_empty() => outlet.write(document, screen),
            Sink::Each(files) if !files.is_empty() => files.write(),
            Sink::One(..) | Sink::Each(_) if screen.status() == Status::Yes => {
                Err(anyhow!("the input holds no sequence; the solved puzzle is written ()"))
            }
            Sink::One(..) | Sink::Each(_) | Sink::Json => Ok(()),
        }
    }
}

impl Answer for Inline {
    fn write_text(&self, _: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        screen.push(self.0.trim_end());
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("svg", &self.0)
    }
}

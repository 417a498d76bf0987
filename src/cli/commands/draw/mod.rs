//! `draw`: pictures of states and cases, as a sheet or as a file for each.

mod destination;
mod document;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::bail;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::names::{Catalogues, NamesArg};
use crate::cli::args::{Common, Scrambled, StageArg};
use crate::cli::commands::Subcommand;
use crate::cli::output::{Keys, Output, Status};
use crate::cli::pipeline::{Answer, Command, Job, Layout, Needs, Pipeline, Plan, Reply, Settings};
use crate::model::{Colour, Error, ErrorKind, IgnorePoison};
use crate::{Picture, PictureOptions, State, View};
use destination::{Destination, FileFormat};
use document::{Document, HAS_PNG, Style, Subject};

/// For all threads together. A pixel takes about eight bytes while it is being encoded.
const MOST_PIXELS: u64 = 1 << 27;

#[derive(clap::Args)]
#[command(mut_arg("names", |arg| arg.requires("stage")))]
pub struct Args {
    /// Show the case that each algorithm solves, such as oll, pll, f2l or cmll
    #[arg(long, value_name = "STAGE", conflicts_with_all = ["from", "scramble", "scramble_column"])]
    stage: Option<StageArg>,
    /// Start from this state string, not from solved
    #[arg(long, value_name = "STATE", conflicts_with = "puzzle_column")]
    from: Option<String>,
    /// Execute the inverse of the moves; with a stage, show the case that they set up
    #[arg(long)]
    inverse: bool,
    #[command(flatten)]
    scrambled: Scrambled,
    #[command(flatten)]
    names: NamesArg,

    /// Where to look from [default: net; with a stage, top for the last layer and else 3d]
    #[arg(long, ignore_case = true, help_heading = "Picture")]
    view: Option<ViewValue>,
    /// In the top view, show where each piece must go [default: for stages such as pll]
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

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let options = self.picture_options();
        options.check()?;
        let format = FileFormat::chosen(self.format, self.output.as_deref())?;
        if !HAS_PNG && format == FileFormat::Png {
            bail!("there is no PNG in JavaScript; take the SVG");
        }
        if self.common.json && format != FileFormat::Svg {
            bail!("--json gives each picture as SVG; leave out --format");
        }
        let plan = Plan {
            layout: if self.common.json { Layout::Line } else { Layout::Total },
            needs: if self.stage.is_some() { Needs::Effect } else { Needs::State },
            stage: self.stage.clone(),
            from: self.common.start(self.from.as_deref())?,
            undoes: self.inverse && self.stage.is_none(),
            scrambled: self.scrambled,
            is_slow: true,
            sheet: self.names.names,
            ..Plan::default()
        };
        let mut settings = Settings::new(&self.common, plan, out)?;
        if let Some(puzzle) = settings.puzzle {
            // What this puzzle lacks is said once, rather than for every line.
            Picture::of_state(&State::solved(puzzle), &options)?;
        }
        if let Some(width) = self.size.filter(|_| format == FileFormat::Png) {
            let most = (MOST_PIXELS / (width * width)) as usize;
            settings.threads = settings.threads.at_most(most, out.console.host.system());
        }
        let style = Style { format, options, columns: self.columns, captions: !self.no_caption };
        let destination = Destination::chosen(self.output, format, &settings, out)?;
        let is_one = !settings.is_json && !matches!(destination, Destination::Numbered(_));
        let draw = Draw {
            catalogues: Catalogues::new(self.stage.clone()).with_names(&settings, out)?,
            stage: self.stage,
            inverse: self.inverse,
            document: is_one.then(|| Document::new(&style)),
            style,
            destination,
            files: Arc::default(),
        };
        Ok(Some(Pipeline::new(settings, Box::new(draw), out)))
    }
}

impl Args {
    fn picture_options(&self) -> PictureOptions {
        PictureOptions {
            view: self.view.map(|view| match view {
                ViewValue::Net => View::Net,
                ViewValue::Top => View::Top,
                ViewValue::Solid => View::Solid,
            }),
            arrows: (self.arrows || self.no_arrows).then_some(self.arrows),
            top: self.top,
            front: self.front,
            width: self.size.map(|size| u32::try_from(size).unwrap_or(u32::MAX)),
        }
    }
}

struct Draw {
    stage: Option<StageArg>,
    catalogues: Catalogues,
    inverse: bool,
    style: Style,
    destination: Destination,
    /// The one that holds every picture, unless each has its own.
    document: Option<Document>,
    /// Those that this run has written.
    files: Arc<Mutex<HashSet<PathBuf>>>,
}

/// A picture as a key of JSON.
struct Inline(String);

impl Command for Draw {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let mut label = job.title().map(str::to_owned);
        let subject = match &mut self.stage {
            Some(stage) => {
                Subject::Case(stage.on(job.puzzle())?, job.algorithm(self.inverse, reply.out))
            }
            None => Subject::State(job.state()?),
        };
        if let Subject::Case(_, algorithm) = &subject
            && let Ok(catalogue) = self.catalogues.on(job.puzzle())
            && let Ok(naming) = catalogue.look_up(algorithm, job.name())
        {
            if let Some((solved, labelled)) = naming.case().zip(naming.mislabelled_as()) {
                let words = format!("this is labelled {labelled}, but the picture shows {solved}");
                reply.note("wrong label", job.extent(), &words);
            }
            if job.settings().plan.sheet.is_some() {
                // A label that is only cubenote's name for a case gives way too.
                label = label
                    .as_deref()
                    .map(|label| catalogue.name_of(label))
                    .or(naming.case())
                    .map(str::to_owned);
            }
        }
        let label = label.as_deref();
        if let Some(document) = &mut self.document {
            return document.add(&subject, label, job, &self.style).or_else(|error| {
                match error.kind() {
                    ErrorKind::Limit => {
                        reply.out.fail(&error.into());
                        Ok(())
                    }
                    _ => Err(error),
                }
            });
        }
        let document = Document::of(&subject, label, job, &self.style)?;
        let Destination::Numbered(names) = &self.destination else {
            let mut svg = Vec::new();
            document.write(&mut svg).expect("a Vec takes any write");
            return reply.give(&Inline(String::from_utf8_lossy(&svg).into_owned()));
        };
        let (path, system) = (destination::numbered(names, job), reply.out.console.host.system());
        destination::check(&path, job.settings(), system)?;
        if !self.files.lock().ignore_poison().insert(path.clone()) {
            let (path, line) = (path.display(), job.record.line);
            return Err(Error::unsupported(format!(
                "{path} already holds the picture of another line {line}"
            ))
            .with_hint("files are named by line number; pass one input at a time"));
        }
        // A failure, such as a full disk, would befall the others too.
        destination::save(&path, &document, system).unwrap_or_else(|error| reply.out.fail(&error));
        Ok(())
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        self.document.is_none().then(|| {
            Box::new(Self {
                stage: self.stage.clone(),
                catalogues: self.catalogues.clone(),
                inverse: self.inverse,
                style: self.style.clone(),
                destination: self.destination.clone(),
                document: None,
                files: Arc::clone(&self.files),
            }) as _
        })
    }

    fn finish(&mut self, out: &mut Output) -> anyhow::Result<()> {
        self.files.lock().ignore_poison().clear();
        match (&self.document, &self.destination) {
            (None, Destination::StandardOutput) => {}
            _ if !out.has_input() && out.status() == Status::Yes => {
                bail!("the input holds no sequence; the solved puzzle is written ()")
            }
            (None, _) => {}
            (Some(document), _) if document.is_empty() => {}
            (Some(document), Destination::File(path)) => {
                destination::save(path, document, out.console.host.system())?
            }
            // Only a closed console makes it fail.
            (Some(document), _) => drop(document.write(out)),
        }
        Ok(())
    }
}

impl Answer for Inline {
    fn write_text(&self, _: &Job<'_>, out: &mut Output) {
        out.push(self.0.trim_end());
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put("svg", &self.0)
    }
}

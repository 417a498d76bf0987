//! What one file, or standard output, is to hold.

use std::borrow::Cow;
use std::io::{self, Write};

use super::destination::FileFormat;
use crate::cli::job::Job;
use crate::{Error, Picture, PictureOptions, Sheet, Stage, State};

/// What the options say of every document.
pub struct Style {
    pub format: FileFormat,
    pub options: PictureOptions,
    pub columns: Option<u8>,
    pub captions: bool,
}

/// What to show of a sequence.
pub enum Motif<'a> {
    State(State),
    Case(&'a Stage),
}

pub enum Document {
    Svg(Sheet),
    Html(Sheet),
    Png(Option<Picture>),
}

impl Document {
    pub fn new(style: &Style) -> Self {
        let sheet = Sheet::new(style.options.clone());
        let sheet = if style.captions { sheet } else { sheet.without_captions() };
        let sheet = style.columns.map(usize::from).into_iter().fold(sheet, Sheet::columns);
        match style.format {
            FileFormat::Svg => Self::Svg(sheet),
            FileFormat::Html => Self::Html(sheet),
            FileFormat::Png => Self::Png(None),
        }
    }

    /// The document for one sequence alone.
    pub fn of(motif: &Motif<'_>, job: &Job<'_>, style: &Style) -> Result<Self, Error> {
        let mut document = Self::new(style);
        document.add(motif, job, style).map(|()| document)
    }

    /// One that can hold no more gives a `limit` error.
    pub fn add(&mut self, motif: &Motif<'_>, job: &Job<'_>, style: &Style) -> Result<(), Error> {
        let (label, text) = (job.title(), &*caption(motif, job));
        match (self, motif) {
            (Self::Svg(sheet) | Self::Html(sheet), Motif::State(state)) => {
                sheet.add(state, label, text)
            }
            (Self::Svg(sheet) | Self::Html(sheet), Motif::Case(stage)) => {
                sheet.add_case(stage, job.sequence(), label, text)
            }
            (Self::Png(Some(_)), _) => {
                Err(Error::limit("a PNG holds one picture, but there are several sequences")
                    .with_hint("put {} in the name to get a file for each, as in -o 'case-{}.png'"))
            }
            (Self::Png(picture), motif) => {
                *picture = Some(match motif {
                    Motif::State(state) => Picture::of_state(state, &style.options)?,
                    Motif::Case(stage) => Picture::of_case(stage, job.sequence(), &style.options)?,
                });
                Ok(())
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Svg(sheet) | Self::Html(sheet) => sheet.is_empty(),
            Self::Png(picture) => picture.is_none(),
        }
    }

    /// How many pixels writing it keeps in memory.
    pub fn pixels(&self) -> u64 {
        match self {
            Self::Png(Some(picture)) => u64::from(picture.width()) * u64::from(picture.height()),
            Self::Png(None) | Self::Svg(_) | Self::Html(_) => 0,
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Svg(sheet) => sheet.write_svg(out),
            Self::Html(sheet) => sheet.write_html(out),
            Self::Png(picture) => {
                picture.iter().try_for_each(|picture| out.write_all(&picture.png()))
            }
        }
    }
}

/// The moves as typed; of a link, decoded, and after its set-up if the picture shows that too.
fn caption<'a>(motif: &Motif<'_>, job: &Job<'a>) -> Cow<'a, str> {
    let reading = job.input.reading;
    let typed = |span| reading.text_of(span, job.text()).trim();
    match (motif, reading.link.as_ref().filter(|link| link.set_up.is_some())) {
        (Motif::State(_), Some(link)) => {
            format!("{} // set-up\n{}", typed(link.set_up_span), typed(reading.body)).into()
        }
        _ => typed(reading.body).into(),
    }
}

//! What one file, or standard output, is to hold.

use std::borrow::Cow;
use std::io::{self, Write};

use super::destination::FileFormat;
use crate::cli::pipeline::Job;
use crate::{Error, Picture, PictureOptions, Sequence, Sheet, Stage, State};

/// The rasteriser would be a tenth of what a browser must download.
pub const HAS_PNG: bool = !cfg!(target_family = "wasm");

/// What the options say of every document.
#[derive(Clone)]
pub struct Style {
    pub format: FileFormat,
    pub options: PictureOptions,
    pub columns: Option<u8>,
    pub captions: bool,
}

/// What to show of a sequence.
pub enum Subject<'a> {
    State(State),
    /// With the algorithm that solves it.
    Case(&'a Stage, Cow<'a, Sequence>),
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
    pub fn of(
        subject: &Subject<'_>,
        label: Option<&str>,
        job: &Job<'_>,
        style: &Style,
    ) -> Result<Self, Error> {
        let mut document = Self::new(style);
        document.add(subject, label, job, style).map(|()| document)
    }

    /// One that can hold no more gives a `limit` error.
    pub fn add(
        &mut self,
        subject: &Subject<'_>,
        label: Option<&str>,
        job: &Job<'_>,
        style: &Style,
    ) -> Result<(), Error> {
        let text = &*caption(subject, job);
        match (self, subject) {
            (Self::Svg(sheet) | Self::Html(sheet), Subject::State(state)) => {
                sheet.add(state, label, text)
            }
            (Self::Svg(sheet) | Self::Html(sheet), Subject::Case(stage, algorithm)) => {
                sheet.add_case(stage, algorithm, label, text)
            }
            (Self::Png(Some(_)), _) => {
                Err(Error::limit("a PNG holds one picture, but there are several sequences")
                    .with_hint("put {} in the name to get a file for each, as in -o 'case-{}.png'"))
            }
            (Self::Png(picture), subject) => {
                *picture = Some(match subject {
                    Subject::State(state) => Picture::of_state(state, &style.options)?,
                    Subject::Case(stage, algorithm) => {
                        Picture::of_case(stage, algorithm, &style.options)?
                    }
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

    pub fn write(&self, mut out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Svg(sheet) => sheet.write_svg(&mut out),
            Self::Html(sheet) => sheet.write_html(&mut out),
            Self::Png(picture) => picture.iter().try_for_each(|picture| {
                if HAS_PNG { out.write_all(&picture.png()) } else { Ok(()) }
            }),
        }
    }
}

/// The moves as typed; of a link, decoded, and after its set-up if the picture shows that too.
fn caption<'a>(subject: &Subject<'_>, job: &Job<'a>) -> Cow<'a, str> {
    let reading = job.reading;
    let typed = |span| reading.text_of(span, job.text()).trim();
    let of_link = reading.link.as_ref().filter(|link| link.set_up.is_some());
    let set_up = of_link
        .map(|link| typed(link.set_up_span))
        .or(job.scramble().map(|(it, _)| it.text.trim()));
    match (subject, set_up) {
        (Subject::State(_), Some(set_up)) => {
            format!("{set_up} // set-up\n{}", typed(reading.body)).into()
        }
        _ => typed(reading.body).into(),
    }
}

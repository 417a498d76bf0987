//! Where the picture and the caption of a card go, within its cell of a sheet.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::rounded;
use crate::puzzles::look::Point;
use crate::render::picture::Picture;
use crate::render::sheet::Card;
use crate::render::sheet::caption::{Escaped, wrap};

/// Round the contents of a cell.
pub const PADDING: f64 = 3.0;

pub const FONT_SIZE: f64 = 3.7;
const LINE_HEIGHT: f64 = 4.6;
const BETWEEN_ALGORITHMS: f64 = 1.4;
/// The widest of the usual monospace fonts.
const LETTER_WIDTH: f64 = 0.61 * FONT_SIZE;

/// How a card lies.
#[derive(Clone, Copy)]
pub struct Layout {
    pub width: f64,
    /// The space for the picture.
    pub space: Point,
    /// The most letters in a line; `None` without captions.
    pub letters: Option<usize>,
    /// The caption is on the left of the picture, rather than centred under it.
    pub is_row: bool,
}

/// A line of a caption, with the top of its row.
struct CaptionLine {
    top: f64,
    text: String,
    is_label: bool,
}

impl Layout {
    pub fn stacked(space: Point, inner_width: f64, has_caption: bool) -> Self {
        let letters = has_caption.then_some((inner_width / LETTER_WIDTH) as usize);
        Self { width: inner_width + 2.0 * PADDING, space, letters, is_row: false }
    }

    /// The size at which `picture` just fits its space.
    pub fn fitted(self, picture: &Picture) -> Point {
        let size = picture.bounds().size;
        size * (self.space.x / size.x).min(self.space.y / size.y)
    }

    /// The lines of the caption, and their height.
    fn caption(self, card: &Card) -> (Vec<CaptionLine>, f64) {
        let (mut lines, mut top) = (Vec::new(), 0.0);
        let Some(letters) = self.letters else { return (lines, top) };
        let algorithms =
            card.algorithms.iter().map(|listed| format!("{} {}", listed.adjustment, listed.text));
        let headings = [card.label.clone(), card.family.unwrap_or_default().to_owned()];
        for (index, text) in headings.into_iter().chain(algorithms).enumerate() {
            top += if index > 2 { BETWEEN_ALGORITHMS } else { 0.0 };
            for text in wrap(&text, letters) {
                lines.push(CaptionLine { top, text, is_label: index < 2 });
                top += LINE_HEIGHT;
            }
        }
        (lines, top)
    }

    pub fn height(self, card: &Card) -> f64 {
        let (_, caption) = self.caption(card);
        2.0 * PADDING
            + match self.is_row {
                true => caption.max(self.space.y),
                false if caption > 0.0 => self.fitted(&card.picture).y + PADDING / 2.0 + caption,
                false => self.fitted(&card.picture).y,
            }
    }

    pub fn write(
        self,
        card: &Card,
        top_left: Point,
        height: f64,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (drawn, (lines, caption_height)) = (self.fitted(&card.picture), self.caption(card));
        let (picture, caption) = if self.is_row {
            let centre = Point::new(self.width - PADDING - self.space.x / 2.0, height / 2.0);
            (centre - drawn * 0.5, Point::new(PADDING, (height - caption_height) / 2.0))
        } else {
            let letters = lines.iter().map(|line| line.text.width()).max().unwrap_or(0);
            let left = |width: f64| (self.width - width) / 2.0;
            let below = drawn.y + 1.5 * PADDING;
            (
                Point::new(left(drawn.x), PADDING),
                Point::new(left(letters as f64 * LETTER_WIDTH), below),
            )
        };
        let ([x, y], [width, tall]) = (rounded(top_left + picture), rounded(drawn));
        card.picture
            .write_svg(format_args!(r#"x="{x}" y="{y}" width="{width}" height="{tall}""#), out)?;
        for CaptionLine { top, text, is_label } in lines {
            let is_centred = is_label && !self.is_row;
            let left = if is_centred { self.width / 2.0 } else { caption.x };
            let [x, y] = rounded(top_left + Point::new(left, caption.y + top + FONT_SIZE));
            let weight = if is_label { r#" font-weight="bold""# } else { "" };
            let anchor = if is_centred { r#" text-anchor="middle""# } else { "" };
            writeln!(out, r#"<text x="{x}" y="{y}"{weight}{anchor}>{}</text>"#, Escaped(&text))?;
        }
        Ok(())
    }
}

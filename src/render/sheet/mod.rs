//! States with their captions, laid out in one SVG document. Lengths are in millimetres.

mod caption;
mod svg;
#[cfg(test)]
mod tests;

use std::io;

use super::picture::Picture;
use super::point::Point;
use crate::model::Error;
use crate::state::State;
use caption::Caption;
use svg::{Medium, Svg};

const A4: Point = Point::new(210.0, 297.0);
/// Wider than the strip that a printer cannot reach.
const PAGE_MARGIN: f64 = 12.0;
/// Round a lone picture, and above and below the contents of a row.
const PADDING: f64 = 3.0;
/// The room for the picture of a row. Five rows fill a page, as the scrambles of a round do.
const ROW_PICTURE: Point = Point::new(76.0, 48.0);
const LONE_PICTURE: Point = Point::new(106.0, 80.0);

/// The top of a document states its height, so every entry is held in memory until the end.
const MOST_PICTURES: usize = 100_000;
const MOST_STICKERS: usize = 100_000_000;

/// One picture with its caption, or several as rows on A4 pages.
#[derive(Default)]
pub struct Sheet {
    entries: Vec<Entry>,
    stickers: usize,
}

struct Entry {
    state: State,
    caption: Caption,
}

impl Sheet {
    /// Adds a picture of `state`. The label and the text may hold anything, of any length.
    pub fn add(&mut self, state: &State, label: Option<&str>, text: &str) -> Result<(), Error> {
        let stickers = self.stickers + state.with_bytes(<[u8]>::len);
        if self.entries.len() == MOST_PICTURES || stickers > MOST_STICKERS {
            return Err(Error::limit(format!(
                "one sheet has a limit of {MOST_PICTURES} pictures and {MOST_STICKERS} stickers"
            ))
            .with_hint("split the input over several sheets"));
        }
        self.stickers = stickers;
        self.entries.push(Entry { state: state.clone(), caption: Caption::new(label, text) });
        Ok(())
    }

    /// Writes the document, in many small pieces: `out` should be buffered.
    pub fn write(&self, out: &mut impl io::Write) -> io::Result<()> {
        match self.entries.as_slice() {
            [entry] => entry.write_alone(out),
            _ => self.write_rows(out),
        }
    }

    fn write_rows(&self, out: &mut impl io::Write) -> io::Result<()> {
        let end = self.rows().last().map_or(PAGE_MARGIN, |(top, entry)| top + entry.row_height());
        let mut svg = Svg::begin(out, Point::new(A4.x, end + PAGE_MARGIN), Medium::Paper)?;
        for (top, entry) in self.rows() {
            entry.write_row(&mut svg, top)?;
        }
        svg.end()
    }

    /// Each entry, after the top of its row. A row that a page cannot hold starts the next.
    fn rows(&self) -> impl Iterator<Item = (f64, &Entry)> {
        let (mut page_top, mut used) = (0.0, PAGE_MARGIN);
        self.entries.iter().map(move |entry| {
            if used + entry.row_height() > A4.y - PAGE_MARGIN {
                (page_top, used) = (page_top + A4.y, PAGE_MARGIN);
            }
            let top = page_top + used;
            used += entry.row_height();
            (top, entry)
        })
    }
}

impl Entry {
    /// The picture, with the caption centred under it.
    fn write_alone(&self, out: &mut impl io::Write) -> io::Result<()> {
        let (picture, scale) = self.picture_within(LONE_PICTURE);
        let (drawn, caption) = (picture.size * scale, self.caption.size());
        let width = drawn.x.max(caption.x) + 2.0 * PADDING;
        let caption_top = drawn.y + 2.0 * PADDING;
        let height = caption_top + if caption.y > 0.0 { caption.y + PADDING } else { 0.0 };
        let mut svg = Svg::begin(out, Point::new(width, height), Medium::Screen)?;
        svg.picture(&picture, Point::new((width - drawn.x) / 2.0, PADDING), scale)?;
        svg.caption(&self.caption, Point::new((width - caption.x) / 2.0, caption_top))?;
        svg.end()
    }

    /// A box with the caption on the left and the picture on the right.
    fn write_row(&self, svg: &mut Svg<impl io::Write>, top: f64) -> io::Result<()> {
        let size = Point::new(A4.x - 2.0 * PAGE_MARGIN, self.row_height());
        svg.frame(Point::new(PAGE_MARGIN, top), size)?;
        let middle = top + size.y / 2.0;
        let caption_top = middle - self.caption.size().y / 2.0;
        svg.caption(&self.caption, Point::new(PAGE_MARGIN + PADDING, caption_top))?;
        let (picture, scale) = self.picture_within(ROW_PICTURE);
        let centre = Point::new(A4.x - PAGE_MARGIN - PADDING - ROW_PICTURE.x / 2.0, middle);
        svg.picture(&picture, centre - picture.size * (scale / 2.0), scale)
    }

    fn row_height(&self) -> f64 {
        ROW_PICTURE.y.max(self.caption.size().y) + 2.0 * PADDING
    }

    /// The picture, and the scale at which it just fits `room`.
    fn picture_within(&self, room: Point) -> (Picture, f64) {
        let picture = Picture::of(&self.state);
        let scale = (room.x / picture.size.x).min(room.y / picture.size.y);
        (picture, scale)
    }
}

//! A sheet as SVG, which must place every line of text itself. Lengths are millimetres on a sheet
//! that is not shrunk to fit the paper.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::caption::{Escaped, wrap};
use super::{Card, Sheet};
use crate::puzzles::look::Point;
use crate::render::picture::{NAMESPACE, Picture};

const A4: Point = Point::new(210.0, 297.0);
/// Wider than the strip that a printer cannot reach.
const PAGE_MARGIN: f64 = 12.0;
/// Round the contents of a cell.
const PADDING: f64 = 3.0;

const FONT_SIZE: f64 = 3.7;
const LINE_HEIGHT: f64 = 4.6;
const BETWEEN_ALGORITHMS: f64 = 1.4;
/// The widest of the usual monospace fonts.
const LETTER_WIDTH: f64 = 0.61 * FONT_SIZE;
/// At this width a Megaminx scramble breaks into its seven official rows.
const LONG_LINE: usize = 44;

/// How a card lies.
#[derive(Clone, Copy)]
struct CardShape {
    width: f64,
    /// The room for the picture.
    room: Point,
    /// The most letters in a line; `None` without captions.
    letters: Option<usize>,
    /// The caption is on the left of the picture, rather than centred under it.
    is_row: bool,
}

/// A row as wide as the page. Five fill it, as the scrambles of a round do.
const ROW: CardShape = CardShape {
    width: A4.x - 2.0 * PAGE_MARGIN,
    room: Point::new(76.0, 48.0),
    letters: Some(LONG_LINE),
    is_row: true,
};

/// A line of a caption, with the top of its row.
struct CaptionLine {
    top: f64,
    text: String,
    is_label: bool,
}

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    match &sheet.cards[..] {
        [card] if sheet.is_bare => card.picture.write_svg_document(out),
        [card] => write_alone(card, out),
        _ => Grid::new(sheet).write(out),
    }
}

fn write_alone(card: &Card, out: &mut impl Write) -> io::Result<()> {
    let inner = if card.picture.is_net() { 100.0 } else { 58.0 };
    let cell = CardShape::stacked(Point::new(inner, f64::MAX), inner, true);
    let size = Point::new(cell.width, cell.height(card));
    begin(size, size * (f64::from(card.picture.width()) / size.x), "", out)?;
    cell.write(card, Point::ORIGIN, size.y, out)?;
    writeln!(out, "</svg>")
}

struct Grid<'a> {
    sheet: &'a Sheet,
    cell: CardShape,
    columns: usize,
    margin: f64,
    width: f64,
    /// The height of a page; `None` for a screen.
    page: Option<f64>,
}

impl<'a> Grid<'a> {
    fn new(sheet: &'a Sheet) -> Self {
        let (room, text_width, usual) = match (sheet.has_nets(), sheet.is_bare) {
            (true, false) => (Point::new(84.0, 64.0), 100.0, 1),
            (true, true) => (Point::new(56.0, 44.0), 0.0, 3),
            (false, false) => (Point::new(40.0, 42.0), 59.0, 4),
            (false, true) => (Point::new(25.0, 27.0), 0.0, 6),
        };
        let columns = sheet.columns.unwrap_or(usual);
        let mut cell = CardShape::stacked(room, room.x.max(text_width), !sheet.is_bare);
        if columns == 1 && !sheet.is_bare {
            cell = ROW;
        }
        if sheet.options.width.is_some() {
            let columns = columns.min(sheet.cards.len()).max(1);
            let width = columns as f64 * cell.width + 2.0 * PADDING;
            return Self { sheet, cell, columns, margin: PADDING, width, page: None };
        }
        let zoom = columns as f64 * cell.width / ROW.width;
        let (margin, page) = (PAGE_MARGIN * zoom, A4 * zoom);
        Self { sheet, cell, columns, margin, width: page.x, page: Some(page.y) }
    }

    /// Each row, after its top and its height. One that a page cannot hold starts the next.
    fn rows(&self) -> impl Iterator<Item = (f64, f64, &'a [Card])> {
        let mut top = self.margin;
        self.sheet.cards.chunks(self.columns).map(move |cards| {
            let height = cards.iter().map(|card| self.cell.height(card)).fold(0.0, f64::max);
            if let Some(page) = self.page {
                let used = top % page;
                let is_first = used < self.margin + 1.0;
                if !is_first && used + height > page - self.margin {
                    top += page - used + self.margin;
                }
            }
            top += height;
            (top - height, height, cards)
        })
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let end = self.rows().last().map_or(self.margin, |(top, height, _)| top + height);
        let size = Point::new(self.width, end + self.margin);
        match self.sheet.options.width {
            Some(pixels) => {
                let drawn = self.sheet.cards.iter().map(|card| self.cell.fitted(&card.picture).x);
                let widest = drawn.reduce(f64::max).unwrap_or(self.cell.room.x);
                begin(size, size * (f64::from(pixels) / widest), "", out)?;
            }
            None => {
                begin(size, size * (A4.x / size.x), "mm", out)?;
                // A browser's own margins would move the page ends into the rows.
                writeln!(out, "<style>@page {{ size: A4; margin: 0 }}</style>")?;
            }
        }
        for (top, height, cards) in self.rows() {
            for (column, card) in cards.iter().enumerate() {
                let top_left = Point::new(self.margin + column as f64 * self.cell.width, top);
                let ([x, y], [width, tall]) =
                    (rounded(top_left), rounded(Point::new(self.cell.width, height)));
                write!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{tall}" "#)?;
                writeln!(out, r#"fill="none" stroke="silver" stroke-width="0.2"/>"#)?;
                self.cell.write(card, top_left, height, out)?;
            }
        }
        writeln!(out, "</svg>")
    }
}

impl CardShape {
    fn stacked(room: Point, inner_width: f64, has_caption: bool) -> Self {
        let letters = has_caption.then_some((inner_width / LETTER_WIDTH) as usize);
        Self { width: inner_width + 2.0 * PADDING, room, letters, is_row: false }
    }

    /// The size at which `picture` just fits its room.
    fn fitted(self, picture: &Picture) -> Point {
        let size = picture.bounds().size;
        size * (self.room.x / size.x).min(self.room.y / size.y)
    }

    /// The lines of the caption, and their height.
    fn caption(self, card: &Card) -> (Vec<CaptionLine>, f64) {
        let (mut lines, mut top) = (Vec::new(), 0.0);
        let Some(letters) = self.letters else { return (lines, top) };
        let algorithms =
            card.algorithms.iter().map(|listed| format!("{} {}", listed.adjustment, listed.text));
        for (index, text) in [card.label.clone()].into_iter().chain(algorithms).enumerate() {
            top += if index > 1 { BETWEEN_ALGORITHMS } else { 0.0 };
            for text in wrap(&text, letters) {
                lines.push(CaptionLine { top, text, is_label: index == 0 });
                top += LINE_HEIGHT;
            }
        }
        (lines, top)
    }

    fn height(self, card: &Card) -> f64 {
        let (_, caption) = self.caption(card);
        2.0 * PADDING
            + match self.is_row {
                true => caption.max(self.room.y),
                false if caption > 0.0 => self.fitted(&card.picture).y + PADDING / 2.0 + caption,
                false => self.fitted(&card.picture).y,
            }
    }

    fn write(
        self,
        card: &Card,
        top_left: Point,
        height: f64,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (drawn, (lines, caption_height)) = (self.fitted(&card.picture), self.caption(card));
        let (picture, caption) = if self.is_row {
            let centre = Point::new(self.width - PADDING - self.room.x / 2.0, height / 2.0);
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

/// Begins a document on a white ground, which keeps its text readable in a dark page.
fn begin(size: Point, outer: Point, unit: &str, out: &mut impl Write) -> io::Result<()> {
    let ([width, height], [outer_width, outer_height]) = (rounded(size), rounded(outer));
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(out, r#"<svg {NAMESPACE} width="{outer_width}{unit}" height="{outer_height}{unit}" "#)?;
    writeln!(
        out,
        r#"viewBox="0 0 {width} {height}" font-family="monospace" font-size="{FONT_SIZE}">"#
    )?;
    writeln!(out, r#"<rect width="100%" height="100%" fill="white"/>"#)
}

/// Hundredths are finer than anyone sees, and keep the document short.
fn rounded(point: Point) -> [f64; 2] {
    [point.x, point.y].map(|length| (length * 100.0).round() / 100.0)
}

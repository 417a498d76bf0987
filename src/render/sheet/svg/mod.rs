//! A sheet as SVG, which must place every line of text itself. Lengths are millimetres on a sheet
//! that is not shrunk to fit the paper.

mod layout;

use std::io::{self, Write};

use layout::{FONT_SIZE, Layout, PADDING};

use super::{Card, Sheet};
use crate::puzzles::look::Point;
use crate::render::picture::NAMESPACE;

const A4: Point = Point::new(210.0, 297.0);
/// Wider than the strip that a printer cannot reach.
const PAGE_MARGIN: f64 = 12.0;
/// At this width a Megaminx scramble breaks into its seven official rows.
const LONG_LINE: usize = 44;

/// A row as wide as the page. Five fill it, as the scrambles of a round do.
const ROW: Layout = Layout {
    width: A4.x - 2.0 * PAGE_MARGIN,
    space: Point::new(76.0, 48.0),
    letters: Some(LONG_LINE),
    is_row: true,
};

pub fn write(sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    match &sheet.cards[..] {
        [card] if sheet.is_bare => card.picture.write_svg_document(out),
        [card] => write_alone(card, out),
        _ => Grid::new(sheet).write(out),
    }
}

fn write_alone(card: &Card, out: &mut dyn Write) -> io::Result<()> {
    let inner = if card.picture.is_net() { 100.0 } else { 58.0 };
    let layout = Layout::stacked(Point::new(inner, f64::MAX), inner, true);
    let size = Point::new(layout.width, layout.height(card));
    begin(size, size * (f64::from(card.picture.width()) / size.x), "", out)?;
    layout.write(card, Point::ORIGIN, size.y, out)?;
    writeln!(out, "</svg>")
}

struct Grid<'a> {
    sheet: &'a Sheet,
    layout: Layout,
    columns: usize,
    margin: f64,
    width: f64,
    /// The height of a page; `None` for a screen.
    page: Option<f64>,
}

impl<'a> Grid<'a> {
    fn new(sheet: &'a Sheet) -> Self {
        // The space for a picture, the width of a caption, and how many such cards fill a row of A4.
        let (space, text_width, usual) = match (sheet.has_nets(), sheet.is_bare) {
            (true, false) => (Point::new(84.0, 64.0), 100.0, 1),
            (true, true) => (Point::new(56.0, 44.0), 0.0, 3),
            (false, false) => (Point::new(40.0, 42.0), 59.0, 4),
            (false, true) => (Point::new(25.0, 27.0), 0.0, 6),
        };
        let columns = sheet.columns.unwrap_or(usual);
        let mut layout = Layout::stacked(space, space.x.max(text_width), !sheet.is_bare);
        if columns == 1 && !sheet.is_bare {
            layout = ROW;
        }
        if sheet.options.width.is_some() {
            let columns = columns.min(sheet.cards.len()).max(1);
            let width = columns as f64 * layout.width + 2.0 * PADDING;
            return Self { sheet, layout, columns, margin: PADDING, width, page: None };
        }
        let zoom = columns as f64 * layout.width / ROW.width;
        let (margin, page) = (PAGE_MARGIN * zoom, A4 * zoom);
        Self { sheet, layout, columns, margin, width: page.x, page: Some(page.y) }
    }

    /// Each row, after its top and its height. One that a page cannot hold starts the next.
    fn rows(&self) -> impl Iterator<Item = (f64, f64, &'a [Card])> {
        let mut top = self.margin;
        self.sheet.cards.chunks(self.columns).map(move |cards| {
            let height = cards.iter().map(|card| self.layout.height(card)).fold(0.0, f64::max);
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

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let end = self.rows().last().map_or(self.margin, |(top, height, _)| top + height);
        let size = Point::new(self.width, end + self.margin);
        match self.sheet.options.width {
            Some(pixels) => {
                let drawn = self.sheet.cards.iter().map(|card| self.layout.fitted(&card.picture).x);
                let widest = drawn.reduce(f64::max).unwrap_or(self.layout.space.x);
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
                let top_left = Point::new(self.margin + column as f64 * self.layout.width, top);
                let ([x, y], [width, tall]) =
                    (rounded(top_left), rounded(Point::new(self.layout.width, height)));
                write!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{tall}" "#)?;
                writeln!(out, r#"fill="none" stroke="silver" stroke-width="0.2"/>"#)?;
                self.layout.write(card, top_left, height, out)?;
            }
        }
        writeln!(out, "</svg>")
    }
}

/// Begins a document on a white ground, which keeps its text readable in a dark page.
fn begin(size: Point, outer: Point, unit: &str, out: &mut dyn Write) -> io::Result<()> {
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

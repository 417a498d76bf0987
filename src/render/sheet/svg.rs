//! The SVG markup of pictures and captions.

use std::{fmt, io};

use super::caption::{Caption, FONT_SIZE, LINE_HEIGHT};
use crate::render::picture::{Figure, LINE_WIDTH, Picture, Shape};
use crate::render::point::Point;

const PIXELS_PER_MILLIMETRE: f64 = 4.0;
/// With finer lines, the white stickers of a huge cube would vanish into the paper.
const FINEST_LINE: f64 = 0.025;

/// Where a document will be seen.
#[derive(Clone, Copy)]
pub enum Medium {
    Screen,
    Paper,
}

/// A document that is being written.
pub struct Svg<W> {
    out: W,
}

impl<W: io::Write> Svg<W> {
    pub fn begin(mut out: W, size: Point, medium: Medium) -> io::Result<Self> {
        let (outer, unit, style) = match medium {
            Medium::Screen => (size * PIXELS_PER_MILLIMETRE, "px", ""),
            // A browser's own margins would move the page ends into the rows.
            Medium::Paper => (size, "mm", "<style>@page { size: A4; margin: 0 }</style>\n"),
        };
        let ([width, height], [outer_width, outer_height]) = (rounded(size), rounded(outer));
        writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" "#)?;
        writeln!(out, r#"width="{outer_width}{unit}" height="{outer_height}{unit}">"#)?;
        writeln!(out, r#"{style}<rect width="100%" height="100%" fill="white"/>"#)?;
        Ok(Self { out })
    }

    pub fn end(mut self) -> io::Result<()> {
        writeln!(self.out, "</svg>")
    }

    pub fn frame(&mut self, top_left: Point, size: Point) -> io::Result<()> {
        let ([x, y], [width, height]) = (rounded(top_left), rounded(size));
        write!(self.out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" "#)?;
        writeln!(self.out, r#"fill="none" stroke="gray" stroke-width="0.2"/>"#)
    }

    pub fn picture(&mut self, picture: &Picture, top_left: Point, scale: f64) -> io::Result<()> {
        let [x, y] = rounded(top_left - picture.top_left * scale);
        let line = round(LINE_WIDTH.max(FINEST_LINE / scale));
        write!(self.out, r#"<g transform="translate({x} {y}) scale({scale:.5})" "#)?;
        writeln!(self.out, r#"stroke="black" stroke-width="{line}" stroke-linejoin="round">"#)?;
        picture.shapes.iter().try_for_each(|shape| self.shape(shape))?;
        writeln!(self.out, "</g>")
    }

    fn shape(&mut self, shape: &Shape) -> io::Result<()> {
        match &shape.figure {
            Figure::Polygon(corners) => {
                write!(self.out, r#"<polygon points=""#)?;
                for (index, &corner) in corners.iter().enumerate() {
                    let [x, y] = rounded(corner);
                    write!(self.out, "{}{x},{y}", if index == 0 { "" } else { " " })?;
                }
                write!(self.out, r#"""#)?;
            }
            &Figure::Disc { centre, radius } => {
                let ([x, y], radius) = (rounded(centre), round(radius));
                write!(self.out, r#"<circle cx="{x}" cy="{y}" r="{radius}" stroke="none""#)?;
            }
        }
        writeln!(self.out, r#" fill="{}"/>"#, shape.colour.hex())
    }

    pub fn caption(&mut self, caption: &Caption, top_left: Point) -> io::Result<()> {
        writeln!(self.out, r#"<g font-family="monospace" font-size="{FONT_SIZE}">"#)?;
        let label = caption.label.iter().map(|line| (line, r#" font-weight="bold""#));
        let text = caption.text.iter().map(|line| (line, ""));
        for (index, (line, weight)) in label.chain(text).enumerate() {
            let [x, y] =
                rounded(top_left + Point::new(0.0, FONT_SIZE + index as f64 * LINE_HEIGHT));
            writeln!(self.out, r#"<text x="{x}" y="{y}"{weight}>{}</text>"#, Escaped(line))?;
        }
        writeln!(self.out, "</g>")
    }
}

/// Thousandths are finer than anyone sees, and keep the document short.
fn round(length: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (length * 1000.0).round() / 1000.0 + 0.0
}

fn rounded(point: Point) -> [f64; 2] {
    [point.x, point.y].map(round)
}

/// The content of an element, where quotes need no escape.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            _ => character.fmt(f),
        })
    }
}

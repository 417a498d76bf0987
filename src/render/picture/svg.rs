//! Shapes as SVG.

use std::fmt;
use std::io::{self, Write};

use super::Picture;
use super::shape::{Bounds, Shape};
use crate::puzzles::look::Point;

pub const NAMESPACE: &str = r#"xmlns="http://www.w3.org/2000/svg""#;

/// Lengths are written as whole thousandths: finer than anyone sees, and short.
fn whole(length: f64) -> i64 {
    (length * 1000.0).round() as i64
}

impl Picture {
    /// Writes a document with a transparent ground.
    pub(crate) fn write_svg_document(&self, out: &mut dyn Write) -> io::Result<()> {
        let (width, height) = (self.width(), self.height());
        self.write_svg(format_args!(r#"{NAMESPACE} width="{width}" height="{height}""#), out)
    }

    /// Writes an `svg` element, which `attributes` give its place and size.
    pub(in crate::render) fn write_svg(
        &self,
        attributes: fmt::Arguments<'_>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Bounds { top_left, size } = self.bounds();
        let [x, y, width, height] = [top_left.x, top_left.y, size.x, size.y].map(whole);
        write!(out, r#"<svg {attributes} viewBox="{x} {y} {width} {height}" "#)?;
        writeln!(out, r#"stroke-linejoin="round" stroke-linecap="round">"#)?;
        let is_alike = |one: &Shape, next: &Shape| {
            let is_path = one.corners.len() > 1 && next.corners.len() > 1;
            is_path && one.ink == next.ink && whole(one.margin) == whole(next.margin)
        };
        self.shapes().chunk_by(is_alike).try_for_each(|alike| write_element(alike, out))?;
        writeln!(out, "</svg>")
    }
}

/// A disc, or polygons of one colour and margin. The margin is a stroke of that colour.
fn write_element(shapes: &[Shape], out: &mut dyn Write) -> io::Result<()> {
    let (ink, margin) = (shapes[0].ink, whole(shapes[0].margin));
    if let [Point { x, y }] = shapes[0].corners[..] {
        let (x, y) = (whole(x), whole(y));
        return writeln!(out, r#"<circle fill="{ink}" cx="{x}" cy="{y}" r="{margin}"/>"#);
    }
    write!(out, r#"<path fill="{ink}" stroke="{ink}" stroke-width="{}" d=""#, 2 * margin)?;
    for shape in shapes {
        for (index, corner) in shape.corners.iter().enumerate() {
            let before = if index == 0 { 'M' } else { ' ' };
            write!(out, "{before}{} {}", whole(corner.x), whole(corner.y))?;
        }
        out.write_all(if shape.corners.len() > 2 { b"z" } else { b"" })?;
    }
    writeln!(out, r#""/>"#)
}

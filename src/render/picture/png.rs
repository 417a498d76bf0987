//! Shapes as pixels.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::Picture;
use super::shape::Shape;
use crate::puzzles::look::Point;

impl Picture {
    pub(crate) fn encode_png(&self) -> Vec<u8> {
        let (bounds, width) = (self.bounds(), self.width());
        let height = bounds.height_at(width);
        let mut pixmap = Pixmap::new(width, height).expect("the size is within its limits");
        let scale = f64::from(width) / bounds.size.x;
        for shape in self.shapes() {
            let pixel = |corner: Point| (corner - bounds.top_left) * scale;
            draw(&shape, pixel, (shape.margin * scale) as f32, &mut pixmap);
        }
        encode(pixmap).expect("any pixmap can be encoded into memory")
    }
}

/// `Pixmap::encode_png` would first copy the pixels, and so take twice the memory.
fn encode(pixmap: Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixmap.take_demultiplied())?;
    writer.finish()?;
    Ok(file)
}

fn draw(shape: &Shape, pixel: impl Fn(Point) -> Point, margin: f32, pixmap: &mut Pixmap) {
    let mut paint = Paint::default();
    let [red, green, blue] = shape.ink.channels();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    let corners = shape.corners.iter().map(|&corner| pixel(corner));
    let Some(path) = path(corners.map(|Point { x, y }| (x as f32, y as f32)), margin) else {
        return;
    };
    if shape.corners.len() != 2 {
        pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
    }
    if shape.corners.len() > 1 {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width: 2.0 * margin, line_cap, line_join, ..Stroke::default() };
        pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
    }
}

fn path(mut corners: impl ExactSizeIterator<Item = (f32, f32)>, radius: f32) -> Option<Path> {
    let (count, (x, y)) = (corners.len(), corners.next()?);
    if count == 1 {
        return PathBuilder::from_circle(x, y, radius);
    }
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    corners.for_each(|(x, y)| path.line_to(x, y));
    if count > 2 {
        path.close();
    }
    path.finish()
}

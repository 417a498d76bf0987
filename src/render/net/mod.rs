//! Each puzzle drawn in ASCII. Colour only adds backgrounds, so nothing depends on it.

mod canvas;
mod clock;
mod square1;
mod stickers;
#[cfg(test)]
mod tests;

use super::scheme::StickerText;
use crate::state::{Model, State};
use canvas::Canvas;

/// How to draw states as text.
#[derive(Clone, Copy, Debug)]
pub struct Net {
    /// Square-1 and Clock ignore it.
    pub stickers: StickerText,
    /// Whether to write ANSI colours.
    pub coloured: bool,
}

impl Net {
    /// Appends the drawing of `state`, in whole lines.
    pub fn write(&self, state: &State, out: &mut Vec<u8>) {
        let mut canvas = Canvas::new(self.coloured);
        match state.model() {
            Model::Stickers(stickers) => stickers::draw(stickers, self.stickers, &mut canvas),
            Model::Square1(square1) => square1::draw(square1, &mut canvas),
            Model::Clock(clock) => clock::draw(clock, &mut canvas),
        }
        canvas.write(out);
    }
}

//! The text net of a sticker puzzle, as its definition lays it out.

use super::canvas::Canvas;
use crate::render::cube_faces::CubeFaces;
use crate::render::scheme::{Painted, StickerText};
use crate::state::Stickers;

pub fn draw(stickers: &Stickers, text: StickerText, canvas: &mut Canvas) {
    let (definition, painted) = (stickers.engine().definition, Painted::new(stickers));
    let cube = CubeFaces::from_stickers(stickers, text);
    let text_at = |position| match &cube {
        Some(cube) => cube.text_at(position),
        None => painted.text(position, text),
    };
    let net = definition.look.text_net(text_at(0).len());
    for (name, &(row, column)) in definition.faces.iter().zip(&net.names) {
        canvas.text(row, column, &format!("({name})"));
    }
    for (position, &(row, column)) in net.stickers.iter().enumerate() {
        canvas.patch(row, column, net.width, painted.ink(position), text_at(position));
    }
    for &(position, (row, column)) in &net.fillers {
        canvas.patch(row, column, net.width, painted.ink(position), "");
    }
}

//! A Square-1 as a band: its sides unrolled from the back, round the left, to the back again.
//! Whatever is in one column is in line on the puzzle, whichever shape it has.

use super::canvas::Canvas;
use crate::puzzles::look::Paint;
use crate::render::square1_slots::{self, SLOTS, Slot};
use crate::state::Square1;

const HALF: usize = SLOTS / 2;
const SLOT_WIDTH: usize = 3;
/// The column of the first cut, after the names of the rows.
const MARGIN: usize = 14;
/// From one cut to the next.
const HALF_WIDTH: usize = HALF * SLOT_WIDTH + 1;

/// Whether the slice is clear at the back, at the front, and at the back again.
type Cuts = [bool; 3];

pub fn draw(square1: &Square1, canvas: &mut Canvas) {
    let [top, bottom] = square1_slots::layers(square1);
    canvas.text(0, MARGIN - 2, "back     left      front     right    back");
    draw_layer(canvas, "top", [1, 2, 3], unrolled(top, true));
    draw_colours(canvas, 4, "middle", [true; 3], unrolled(square1_slots::middle(square1), true));
    draw_layer(canvas, "bottom", [7, 6, 5], unrolled(bottom, false));
    let middle = if square1.middle_flipped { "flipped" } else { "square" };
    let slice =
        if square1.can_slice() { "| is the slice" } else { "a corner blocks the slice at x" };
    canvas.text(8, 0, &format!("middle layer {middle}; {slice}"));
}

/// Puts slots in the order of the band, which runs anticlockwise as seen from above.
fn unrolled<T>(mut slots: [T; SLOTS], seen_from_above: bool) -> [T; SLOTS] {
    if seen_from_above {
        slots.reverse();
    }
    slots.rotate_left(HALF);
    slots
}

fn draw_layer(canvas: &mut Canvas, name: &str, rows: [usize; 3], slots: [Slot; SLOTS]) {
    let [pieces, faces, sides] = rows;
    let joined =
        |index: usize| slots[index % SLOTS].piece == slots[(index + SLOTS - 1) % SLOTS].piece;
    let cuts = [0, HALF, SLOTS].map(|index| !joined(index));
    draw_frame(canvas, pieces, &format!("{name} pieces"), cuts);
    for (index, slot) in slots.iter().enumerate() {
        let link = |boundary: usize| if joined(boundary) { '-' } else { ' ' };
        let text = format!("{}{}{}", link(index), slot.piece, link(index + 1));
        canvas.text(pieces, column(index), &text);
    }
    draw_colours(canvas, faces, &format!("{name} face"), cuts, slots.map(|slot| slot.face));
    draw_colours(canvas, sides, &format!("{name} side"), cuts, slots.map(|slot| slot.side));
}

fn draw_colours(canvas: &mut Canvas, row: usize, name: &str, cuts: Cuts, paints: [Paint; SLOTS]) {
    draw_frame(canvas, row, name, cuts);
    for (index, paint) in paints.iter().enumerate() {
        let text = format!(" {}", paint.name);
        canvas.patch(row, column(index), SLOT_WIDTH, paint.ink, &text);
    }
}

fn draw_frame(canvas: &mut Canvas, row: usize, name: &str, cuts: Cuts) {
    canvas.text(row, 0, name);
    for (index, clear) in cuts.into_iter().enumerate() {
        canvas.text(row, MARGIN + index * HALF_WIDTH, if clear { "|" } else { "x" });
    }
}

fn column(index: usize) -> usize {
    MARGIN + index / HALF * HALF_WIDTH + 1 + index % HALF * SLOT_WIDTH
}

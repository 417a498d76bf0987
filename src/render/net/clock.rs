//! A Clock as two tables of hours.

use super::canvas::Canvas;
use crate::render::scheme::ClockSide;
use crate::state::Clock;

const DIAL_WIDTH: usize = 4;
const SIDE_SPACING: usize = 4 * DIAL_WIDTH;

pub fn draw(clock: &Clock, canvas: &mut Canvas) {
    let headings = [(0, "front"), (SIDE_SPACING, "back")];
    for (side, (left, heading)) in ClockSide::both(clock).iter().zip(headings) {
        canvas.text(0, left + DIAL_WIDTH, heading);
        for (index, &hour) in side.hours.iter().enumerate() {
            let text = format!("{:>3}", if hour == 0 { 12 } else { hour });
            canvas.patch(
                1 + index / 3,
                left + index % 3 * DIAL_WIDTH,
                DIAL_WIDTH,
                side.body,
                &text,
            );
        }
    }
}

//! Rubik's Clock: eighteen dials.

use std::array;

use crate::model::{Axis, Error, Move, Part, Pins};

const HOURS: &[u8; 12] = b"0123456789ab";

/// For each single pin, in the order of [`Pins`]: the four dials around it, the corner
/// first, and the dial on the back of that corner.
const AROUND_PIN: [([usize; 4], usize); 4] =
    [([2, 1, 4, 5], 9), ([8, 4, 5, 7], 15), ([6, 3, 4, 7], 17), ([0, 1, 3, 4], 11)];

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Hours, 0 to 11: the nine dials in front row by row, then the nine behind.
    pub dials: [u8; 18],
    /// Whether the side that began behind is in front. Only drawings show it.
    pub turned_over: bool,
    /// How far it has then been turned clockwise in its own plane, from 0 to 3.
    quarter_turns: i32,
}

impl Clock {
    pub const SOLVED: Self = Self { dials: [0; 18], turned_over: false, quarter_turns: 0 };

    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let hour = |character: char| {
            let hour = HOURS.iter().position(|&hour| char::from(hour) == character);
            hour.map(|hour| hour as u8).ok_or_else(|| {
                Error::state(format!("{character:?} is not an hour; use 0 to 9, a and b"))
            })
        };
        let hours = text.chars().map(hour).collect::<Result<Vec<u8>, Error>>()?;
        let dials: [u8; 18] = hours.try_into().map_err(|_| {
            Error::state(format!("wrong length: a clock has 18 dials, not {}", text.len()))
        })?;
        for ([front, ..], back) in AROUND_PIN {
            if !(dials[front] + dials[back]).is_multiple_of(12) {
                return Err(Error::state(format!(
                    "corner dials {front} and {back} (from 0) are back to back, \
                     so their hours must add up to 12"
                )));
            }
        }
        Ok(Self { dials, ..Self::SOLVED })
    }

    pub(super) fn string(&self) -> [u8; 18] {
        self.dials.map(|hour| HOURS[usize::from(hour)])
    }

    pub(super) fn execute(&mut self, moves: &[Move]) {
        for turn in moves {
            match turn.part {
                Part::Wheel(pins) => self.turn_wheel(pins, turn.amount.rem_euclid(12) as u8),
                Part::Rotation(Axis::Z) => self.spin(turn.amount),
                Part::Rotation(axis) if turn.amount % 4 != 0 => {
                    self.turn_over();
                    self.spin(if axis == Axis::X { 2 } else { 0 });
                }
                _ => {}
            }
        }
    }

    pub(super) fn turn_over(&mut self) {
        self.dials.rotate_left(9);
        self.turned_over = !self.turned_over;
        self.quarter_turns = (-self.quarter_turns).rem_euclid(4);
    }

    /// `z`: the dials change places and keep their hours.
    fn spin(&mut self, quarter_turns: i32) {
        /// The dial that a clockwise quarter turn brings to each place of the side in front.
        const SOURCES: [usize; 9] = [6, 3, 0, 7, 4, 1, 8, 5, 2];
        for _ in 0..quarter_turns.rem_euclid(4) {
            let before = self.dials;
            for (place, source) in SOURCES.into_iter().enumerate() {
                self.dials[place] = before[source];
                self.dials[9 + source] = before[9 + place];
            }
        }
        self.quarter_turns = (self.quarter_turns + quarter_turns).rem_euclid(4);
    }

    /// This clock with twelve o'clock at the top again.
    pub(super) fn upright(mut self) -> Self {
        self.spin(-self.quarter_turns);
        self
    }

    /// This clock after whatever took a solved one to `effect`.
    pub(super) fn followed_by(mut self, effect: &Self) -> Self {
        if effect.turned_over {
            self.turn_over();
        }
        self.spin(effect.quarter_turns);
        self.dials = array::from_fn(|dial| (self.dials[dial] + effect.dials[dial]) % 12);
        self
    }

    fn turn_wheel(&mut self, pins: Pins, hours: u8) {
        let before = self.dials;
        for ((front, back), _) in AROUND_PIN.into_iter().zip(pins.raised()).filter(|(_, up)| *up) {
            for dial in front {
                self.dials[dial] = (before[dial] + hours) % 12;
            }
            self.dials[back] = (before[back] + 12 - hours) % 12;
        }
    }
}

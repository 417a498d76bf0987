//! A move as it is written, before any notation has given it a meaning.

use std::io::Write;

use crate::model::{Axis, Face, MinxBlock, MinxFace, Pins};

/// Indexed by [`Face`].
pub const FACE_LETTERS: &str = "URFDLB";
/// Indexed by [`Axis`].
pub const MIDDLE_LETTERS: &str = "EMS";
/// Indexed by [`Axis`].
pub const ROTATION_LETTERS: &str = "yxz";
/// Indexed by [`MinxFace`].
pub const MINX_NAMES: [&str; 12] =
    ["U", "F", "R", "BR", "BL", "L", "FR", "DR", "B", "DL", "FL", "D"];
/// Indexed by [`Pins`].
pub const PIN_NAMES: [&str; 9] = ["UR", "DR", "DL", "UL", "U", "R", "D", "L", "ALL"];
/// The faces whose letters name a Pyraminx's or Skewb's vertices, indexed by `Vertex`.
pub const VERTEX_LETTERS: [Face; 4] = [Face::U, Face::L, Face::R, Face::B];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub name: Name,
    pub amount: Amount,
}

/// Numbers are as written, except that they stop growing at the type's maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// `R`, `3Rw`, `2-3r`; also the moves of Pyraminx and Skewb.
    Letter {
        prefix: Prefix,
        face: Face,
        case: Case,
    },
    /// `M` or `m`.
    Middle {
        axis: Axis,
        lowercase: bool,
    },
    /// `x`.
    Rotation(Axis),
    /// `[r]`.
    Bracketed(Face),
    MinxFace(MinxFace),
    /// `R++` has 2 steps, `D-` has -1.
    MinxBlock {
        block: MinxBlock,
        steps: i32,
    },
    Pair {
        top: i64,
        bottom: i64,
        parenthesised: bool,
    },
    Slice,
    Wheel {
        pins: Pins,
        hours: i64,
    },
    Pin(Pins),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    None,
    Layer(u32),
    Range(u32, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// `R`.
    Upper,
    /// `Rw`.
    Wide,
    /// `r`.
    Lower,
}

/// The number and the primes after a move or a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub number: Option<u32>,
    pub prime: Prime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prime {
    None,
    /// `'`, after any number.
    Straight,
    /// Another character, or one that comes before the number.
    Informal,
    Doubled,
}

impl Amount {
    pub const NONE: Self = Self { number: None, prime: Prime::None };

    pub fn of(amount: i32) -> Self {
        let number = Some(amount.unsigned_abs()).filter(|&number| number != 1);
        Self { number, prime: if amount < 0 { Prime::Straight } else { Prime::None } }
    }

    pub fn signed(self) -> i64 {
        i64::from(self.number.unwrap_or(1)) * if self.prime == Prime::None { 1 } else { -1 }
    }
}

impl Spelling {
    /// Whether the move ends in a bracket of its own, which a repeat may follow.
    pub fn ends_in_bracket(self) -> bool {
        matches!(self.name, Name::Bracketed(_) | Name::Pair { parenthesised: true, .. })
    }

    pub fn write(self, out: &mut Vec<u8>) {
        let letter = |letters: &str, index: usize, lowercase: bool| {
            let letter = letters.as_bytes()[index];
            if lowercase { letter.to_ascii_lowercase() } else { letter }
        };
        match self.name {
            Name::Letter { prefix, face, case } => {
                match prefix {
                    Prefix::None => {}
                    Prefix::Layer(layer) => write_number(layer.into(), out),
                    Prefix::Range(first, last) => {
                        write_number(first.into(), out);
                        out.push(b'-');
                        write_number(last.into(), out);
                    }
                }
                out.push(letter(FACE_LETTERS, face as usize, case == Case::Lower));
                out.extend((case == Case::Wide).then_some(b'w'));
            }
            Name::Middle { axis, lowercase } => {
                out.push(letter(MIDDLE_LETTERS, axis as usize, lowercase))
            }
            Name::Rotation(axis) => out.push(letter(ROTATION_LETTERS, axis as usize, false)),
            Name::Bracketed(face) => out.extend([b'[', letter(FACE_LETTERS, face as usize, true)]),
            Name::MinxFace(face) => out.extend(MINX_NAMES[face as usize].bytes()),
            Name::MinxBlock { block, steps } => {
                out.push(if block == MinxBlock::R { b'R' } else { b'D' });
                out.extend((0..steps.abs()).map(|_| sign(steps.into())));
            }
            Name::Pair { top, bottom, .. } => {
                out.push(b'(');
                write_number(top, out);
                out.push(b',');
                write_number(bottom, out);
                out.push(b')');
            }
            Name::Slice => out.push(b'/'),
            Name::Wheel { pins, hours } => {
                out.extend(PIN_NAMES[pins as usize].bytes());
                write_number(hours.abs(), out);
                out.push(sign(hours));
            }
            Name::Pin(pins) => out.extend(PIN_NAMES[pins as usize].bytes()),
        }
        if let Some(number) = self.amount.number {
            write_number(number.into(), out);
        }
        out.extend((self.amount.prime != Prime::None).then_some(b'\''));
        out.extend(matches!(self.name, Name::Bracketed(_)).then_some(b']'));
    }

    pub fn text(self) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

fn sign(number: i64) -> u8 {
    if number < 0 { b'-' } else { b'+' }
}

fn write_number(number: i64, out: &mut Vec<u8>) {
    match u8::try_from(number) {
        Ok(digit @ 0..=9) => out.push(b'0' + digit),
        _ => write!(out, "{number}").expect("a Vec takes every write"),
    }
}

//! A move as it is written, before any notation has given it a meaning.

use std::io::Write;

use super::Notation;
use super::conventions::Core;
use super::fault::Cause;
use crate::model::{Axis, Face, Pins, Puzzle, limits};
use crate::puzzles::Word;

/// Indexed by [`Face`].
pub const FACE_LETTERS: &str = "URFDLB";
/// Indexed by [`Axis`].
pub const MIDDLE_LETTERS: &str = "EMS";
/// Indexed by [`Axis`].
pub const ROTATION_LETTERS: &str = "yxz";
/// Indexed by [`Pins`].
pub const PIN_NAMES: [&str; 15] =
    ["UR", "DR", "DL", "UL", "U", "R", "D", "L", "ALL", "ur", "dr", "dl", "ul", "/", "\\"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub name: Name,
    pub amount: Amount,
}

/// Numbers are as written, except that they stop growing at the type's maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// `R`, `3Rw`, `2-3r`.
    Letter {
        prefix: Prefix,
        face: Face,
        case: Lettercase,
    },
    /// `M` or `m`.
    Middle {
        axis: Axis,
        lowercase: bool,
    },
    /// `x`.
    Rotation(Axis),
    /// `X`.
    CapitalRotation(Axis),
    /// `[r]`, or in a link `Rv`.
    Bracketed(Face),
    /// A word of a puzzle's own alphabet: `BR`, `R++`, `oU`.
    Word(&'static Word),
    /// `{U,R}`, with the index of each face.
    Braces([u8; 2]),
    Karnaukh(Pairs),
    Pair {
        top: i64,
        bottom: i64,
        parenthesised: bool,
    },
    Slice,
    Wheel {
        pins: Pins,
        hours: Hours,
    },
    /// `R(1,-2)`, or with the signs last `R(1+,2-)`.
    Wheels {
        pins: Pins,
        hours: [Hours; 2],
        signs_last: bool,
    },
    Pin(Pins),
}

/// How far a Clock's wheel turns. Scrambles have had both `0+` and `0-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hours {
    pub number: u32,
    pub backwards: bool,
}

impl Hours {
    pub fn of(hours: i64) -> Self {
        Self { number: hours.unsigned_abs() as u32, backwards: hours < 0 }
    }

    pub fn signed(self) -> i64 {
        i64::from(self.number) * if self.backwards { -1 } else { 1 }
    }

    fn write(self, out: &mut Vec<u8>) {
        write_number(self.number.into(), out);
        out.push(if self.backwards { b'-' } else { b'+' });
    }
}

/// The one to four Square-1 pairs of a Karnaukh word, with a slice between each two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairs {
    pairs: [(i8, i8); 4],
    count: u8,
}

impl Pairs {
    pub fn new(pairs: impl IntoIterator<Item = (i8, i8)>) -> Self {
        let mut all = Self { pairs: [(0, 0); 4], count: 0 };
        for (place, pair) in all.pairs.iter_mut().zip(pairs) {
            (*place, all.count) = (pair, all.count + 1);
        }
        all
    }

    pub fn as_slice(&self) -> &[(i8, i8)] {
        &self.pairs[..self.count.into()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    None,
    Layer(u32),
    Range(u32, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettercase {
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

    pub fn checked(self) -> Result<i32, Cause> {
        if self.prime == Prime::Doubled {
            Err(Cause::TwoPrimes)
        } else {
            within_limit(self.signed())
        }
    }

    /// As it is written after a move or a bracket.
    pub fn text(self) -> String {
        let number = self.number.map(|number| number.to_string()).unwrap_or_default();
        if self.prime == Prime::None { number } else { number + "'" }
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
                out.push(letter(FACE_LETTERS, face as usize, case == Lettercase::Lower));
                out.extend((case == Lettercase::Wide).then_some(b'w'));
            }
            Name::Middle { axis, lowercase } => {
                out.push(letter(MIDDLE_LETTERS, axis as usize, lowercase))
            }
            Name::Rotation(axis) => out.push(letter(ROTATION_LETTERS, axis as usize, false)),
            Name::Bracketed(face) => out.extend([b'[', letter(FACE_LETTERS, face as usize, true)]),
            Name::CapitalRotation(axis) => {
                out.push(letter(ROTATION_LETTERS, axis as usize, false).to_ascii_uppercase())
            }
            Name::Word(word) => out.extend(word.text.bytes()),
            Name::Pair { top, bottom, .. } => write_pair(top, bottom, out),
            Name::Slice => out.push(b'/'),
            Name::Wheel { pins, hours } => {
                out.extend(PIN_NAMES[pins as usize].bytes());
                hours.write(out);
            }
            // These are only read: what is written is the moves that they stand for.
            Name::Braces(_) | Name::Karnaukh(_) | Name::Wheels { .. } => {}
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

    /// Whether this changes what the moves after it mean, and so cannot be repeated, inverted or
    /// edited in place.
    pub fn regrips(self) -> bool {
        matches!(self.name, Name::Braces(_) | Name::Karnaukh(_))
    }

    /// Whether text before a colon is judged as if this were no move. Names such as `Y` and `S`
    /// are older than these moves, and must stay names.
    pub fn yields_to_names(self, puzzle: Puzzle) -> bool {
        match self.name {
            Name::Word(word) => word.yields_to_names,
            Name::CapitalRotation(_) | Name::Karnaukh(_) | Name::Wheels { .. } => true,
            Name::Wheel { pins, .. } => Pins::UNOFFICIAL.contains(&pins),
            Name::Rotation(axis) => puzzle == Puzzle::Clock && axis != Axis::Y,
            _ => false,
        }
    }

    /// The clause of the 2010 Article 12 that defines it, unless `notation` gives it another meaning.
    pub fn clause(self, puzzle: Puzzle, notation: Notation) -> Option<&'static str> {
        let cube = puzzle.is_cube();
        let read_as_2010 = matches!(notation, Notation::Wca2010 | Notation::Classic);
        let clauses: &[&str] = match self.name {
            Name::Letter { prefix, case, .. } if cube => match (prefix, case) {
                (Prefix::None, Lettercase::Upper) => &FACE,
                (Prefix::None, Lettercase::Wide) => &WIDE,
                (Prefix::None, Lettercase::Lower) if read_as_2010 => &INNER,
                (Prefix::Layer(2), Lettercase::Upper) if read_as_2010 => &TWO_LAYERS,
                (Prefix::Layer(3), Lettercase::Upper) if read_as_2010 => &THREE_LAYERS,
                _ => &[],
            },
            Name::Middle { lowercase: false, .. }
                if notation.conventions().middle == Core::Middle =>
            {
                &MIDDLE
            }
            Name::Rotation(_) | Name::Bracketed(_) if cube => &ROTATION,
            Name::Word(word) => word.clauses,
            Name::Pair { parenthesised: true, .. } => &["12c1"],
            _ => &[],
        };
        of_amount(clauses, self.amount.signed()).filter(|_| self.amount.number != Some(1))
    }
}

fn write_pair(top: i64, bottom: i64, out: &mut Vec<u8>) {
    out.push(b'(');
    write_number(top, out);
    out.push(b',');
    write_number(bottom, out);
    out.push(b')');
}

fn write_number(number: i64, out: &mut Vec<u8>) {
    match u8::try_from(number) {
        Ok(digit @ 0..=9) => out.push(b'0' + digit),
        _ => write!(out, "{number}").expect("a Vec takes every write"),
    }
}

/// Clauses come in fours: clockwise, anticlockwise, and the half turn each way.
const FACE: [&str; 4] = ["12a1", "12a2", "12a3", "12a4"];
const WIDE: [&str; 4] = ["12a5", "12a6", "12a7", "12a8"];
const INNER: [&str; 4] = ["12a9", "12a10", "12a11", "12a12"];
const MIDDLE: [&str; 4] = ["12a13", "12a14", "12a15", "12a16"];
const ROTATION: [&str; 4] = ["12b1", "12b2", "12b3", "12b4"];
const TWO_LAYERS: [&str; 4] = ["12f1", "12f2", "12f3", "12f4"];
const THREE_LAYERS: [&str; 4] = ["12f5", "12f6", "12f7", "12f8"];

fn of_amount(clauses: &[&'static str], amount: i64) -> Option<&'static str> {
    clauses
        .iter()
        .zip([1, -1, 2, -2])
        .find_map(|(&clause, defined)| (defined == amount).then_some(clause))
}

pub fn within_limit(amount: i64) -> Result<i32, Cause> {
    if amount.abs() > i64::from(limits::AMOUNT) {
        Err(Cause::AmountLimit)
    } else {
        Ok(amount as i32)
    }
}

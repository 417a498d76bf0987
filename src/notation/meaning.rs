//! What a spelling means on a given puzzle, in a given notation.

use super::fault::Cause;
use super::readings::{Core, Reach};
use super::spelling::{Amount, Case, Name, Prefix, Prime, Spelling, VERTEX_LETTERS};
use super::{Notation, Note};
use crate::model::{Axis, Face, Move, Part, Puzzle, Vertex, limits};

impl Amount {
    pub fn checked(self) -> Result<i32, Cause> {
        if self.prime == Prime::Doubled {
            Err(Cause::TwoPrimes)
        } else {
            within_limit(self.signed())
        }
    }
}

fn within_limit(amount: i64) -> Result<i32, Cause> {
    if amount.abs() > i64::from(limits::AMOUNT) {
        Err(Cause::AmountLimit)
    } else {
        Ok(amount as i32)
    }
}

impl Spelling {
    pub fn meaning(self, puzzle: Puzzle, notation: Notation) -> Result<Move, Cause> {
        let amount = self.amount.checked()?;
        let part = match self.name {
            Name::Bracketed(face) => return Ok(Move::rotation(face, amount)),
            Name::Pair { top, bottom, .. } => {
                return Ok(Move::pair(within_limit(top)?, within_limit(bottom)?));
            }
            Name::Wheel { pins, hours } => {
                return Ok(Move::new(Part::Wheel(pins), within_limit(hours)?));
            }
            Name::Pin(pins) => return Ok(Move::new(Part::Pin(pins), 0)),
            Name::MinxBlock { .. } if self.amount != Amount::NONE => {
                return Err(Cause::BlockWithAmount);
            }
            Name::MinxBlock { block, steps } => {
                return Ok(Move::new(Part::MinxBlock(block), steps));
            }
            Name::MinxFace(face) => Part::MinxFace(face),
            Name::Slice => Part::Slice,
            Name::Rotation(axis) => match puzzle {
                Puzzle::Pyraminx | Puzzle::Megaminx | Puzzle::Clock if axis != Axis::Y => {
                    return Err(Cause::NotOnPuzzle);
                }
                Puzzle::Clock if amount.abs() != 2 => return Err(Cause::NotOnPuzzle),
                _ => Part::Rotation(axis),
            },
            Name::Letter { prefix, face, case } if puzzle.is_cube() => {
                layers(prefix, face, case, notation)?
            }
            Name::Letter { prefix: Prefix::None, face, case } => {
                vertex(face, case, puzzle).ok_or(Cause::NotOnPuzzle)?
            }
            Name::Middle { axis, lowercase } if puzzle.is_cube() => {
                let core = if lowercase {
                    notation.readings().lowercase_middle
                } else {
                    Some(Core::Middle)
                };
                match core.ok_or(Cause::NotInNotation(self.name))? {
                    Core::Middle => Part::Middle(axis),
                    Core::AllInner => Part::AllInner(axis),
                }
            }
            Name::Letter { .. } | Name::Middle { .. } => return Err(Cause::NotOnPuzzle),
        };
        puzzle.check_layers(part).map_err(Cause::Worded)?;
        Ok(Move::new(part, amount))
    }

    /// The note to give if this spelling was read without a notation having been chosen.
    pub fn depends_on_notation(self, puzzle: Puzzle) -> Option<Note> {
        match self.name {
            _ if !puzzle.is_cube() => None,
            Name::Letter { prefix: Prefix::None | Prefix::Layer(_), case: Case::Lower, .. } => {
                Some(Note::LowercaseLetter)
            }
            Name::Letter { prefix: Prefix::Layer(_), case: Case::Upper, .. } => {
                Some(Note::NumberedLetter)
            }
            Name::Middle { lowercase: true, .. } => Some(Note::LowercaseMiddle),
            _ => None,
        }
    }
}

fn layers(prefix: Prefix, face: Face, case: Case, notation: Notation) -> Result<Part, Cause> {
    let readings = notation.readings();
    let (reach, layer) = match (prefix, case) {
        (Prefix::Range(..), Case::Upper) => return Err(Cause::RangeWithoutW),
        (Prefix::Range(first, last), _) => return range(face, first, last),
        (Prefix::None, Case::Upper) => (Some(Reach::Block), 1),
        (Prefix::None, Case::Wide) => (Some(Reach::Block), 2),
        (Prefix::None, Case::Lower) => (readings.lowercase, 2),
        (Prefix::Layer(layer), Case::Upper) => (readings.numbered, layer),
        (Prefix::Layer(layer), Case::Wide) => (Some(Reach::Block), layer),
        (Prefix::Layer(layer), Case::Lower) => (readings.lowercase, layer),
    };
    match reach.ok_or(Cause::NotInNotation(Name::Letter { prefix, face, case }))? {
        Reach::Alone => range(face, layer, layer),
        Reach::Block => range(face, 1, layer),
    }
}

fn range(face: Face, first: u32, last: u32) -> Result<Part, Cause> {
    if first.max(last) > u32::from(limits::LAYERS) {
        Err(Cause::LayerLimit)
    } else if first == 0 || first > last {
        Err(Cause::NoSuchLayers)
    } else {
        Ok(Part::Layers { face, first: first as u8, last: last as u8 })
    }
}

fn vertex(letter: Face, case: Case, puzzle: Puzzle) -> Option<Part> {
    let vertex = Vertex::ALL[VERTEX_LETTERS.iter().position(|&known| known == letter)?];
    match (puzzle, case) {
        (Puzzle::Pyraminx | Puzzle::Skewb, Case::Upper) => Some(Part::Vertex(vertex)),
        (Puzzle::Pyraminx, Case::Lower) => Some(Part::Tip(vertex)),
        _ => None,
    }
}

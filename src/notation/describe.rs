//! Each move as it was written, with what it means in words.

use super::Reading;
use super::grammar::moves;
use super::spelling::{MINX_NAMES, Name, PIN_NAMES, Spelling};
use crate::model::{Face, Move, Part, Puzzle, Span};

/// A move as written. A Square-1 pair with its slice implied is one of these, but two moves.
pub struct WrittenMove<'a> {
    pub span: Span,
    pub moves: &'a [Move],
    /// Its clause in the 2010 Article 12.
    pub clause: Option<&'static str>,
    pub turned: Turned,
    puzzle: Puzzle,
    name: Name,
}

/// How far a move turns, in the numbers that were written.
#[derive(Clone, Copy, Debug)]
pub enum Turned {
    Amount(i64),
    Pair { top: i64, bottom: i64 },
}

impl Reading {
    /// The moves of `text`, which this was read from, before any expansion.
    pub fn written_moves<'a>(
        &'a self,
        text: &'a str,
    ) -> impl Iterator<Item = WrittenMove<'a>> + Clone {
        let puzzle = self.sequence.puzzle;
        self.written(text).filter_map(move |(span, moves)| {
            let (_, spelling) = moves::spelling(puzzle, span.of(text)).ok()?;
            let turned = match spelling {
                Spelling { name: Name::Pair { top, bottom, .. }, .. } => {
                    Turned::Pair { top, bottom }
                }
                Spelling { name: Name::Bracketed(_), amount } => Turned::Amount(amount.signed()),
                _ => Turned::Amount(moves[0].amount.into()),
            };
            Some(WrittenMove {
                span,
                moves,
                clause: spelling.clause(puzzle, self.notation),
                turned,
                puzzle,
                name: spelling.name,
            })
        })
    }
}

impl WrittenMove<'_> {
    pub fn kind(&self) -> &'static str {
        match self.moves[0].part {
            Part::Layers { first: 1, last: 1, .. } | Part::Vertex(_) | Part::MinxFace(_) => "face",
            Part::Layers { first: 1, .. } => "wide",
            Part::Layers { .. } => "inner",
            Part::Middle(_) | Part::AllInner(_) => "middle",
            Part::Rotation(_) => "rotation",
            Part::Tip(_) => "tip",
            Part::MinxBlock(_) => "block",
            Part::Pair { .. } => "pair",
            Part::Slice => "slice",
            Part::Wheel(_) => "wheel",
            Part::Pin(_) => "pin",
        }
    }

    pub fn meaning(&self) -> String {
        let Move { part, amount } = self.moves[0];
        let degrees = |amount: i64| match amount.abs() * i64::from(360 / part.order(self.puzzle)) {
            0 => "not turned".to_owned(),
            angle => format!("{angle}° {}", if amount > 0 { "clockwise" } else { "anticlockwise" }),
        };
        if let Turned::Pair { top, bottom } = self.turned {
            let slice = if self.moves.len() > 1 { ", then the slice" } else { "" };
            return format!("top {}, bottom {}{slice}", degrees(top), degrees(bottom));
        }
        if let (Name::Bracketed(face), Turned::Amount(amount)) = (self.name, self.turned) {
            return format!("whole puzzle, from the {}, {}", side(face), degrees(amount));
        }
        let vertex = |vertex| ["top", "left", "right", "back"][vertex as usize];
        let what = match part {
            Part::Layers { face, first: 1, last: 1 } => format!("{} face", side(face)),
            Part::Layers { face, first, last } if first == last => {
                format!("layer {first} alone from the {}", side(face))
            }
            Part::Layers { face, first, last } => {
                format!("layers {first}-{last} from the {}", side(face))
            }
            Part::Middle(axis) => format!("middle, from the {}", side(axis.middle_face())),
            Part::AllInner(axis) => {
                format!("all inner layers, from the {}", side(axis.middle_face()))
            }
            Part::Rotation(axis) => format!("whole puzzle, from the {}", side(axis.face())),
            Part::Vertex(at) if self.puzzle == Puzzle::Skewb => {
                format!("half at the {} corner", vertex(at))
            }
            Part::Vertex(at) => format!("two layers at the {}", vertex(at)),
            Part::Tip(at) => format!("{} tip", vertex(at)),
            Part::MinxFace(face) => format!("{} face", MINX_NAMES[face as usize]),
            Part::MinxBlock(block) => {
                format!("all but the {} face", MINX_NAMES[block.poles()[0] as usize])
            }
            Part::Wheel(pins) => format!("dials at {}", PIN_NAMES[pins as usize]),
            Part::Pin(pins) => return format!("{} pin left up", PIN_NAMES[pins as usize]),
            Part::Pair { .. } | Part::Slice => return "right half, 180°".to_owned(),
        };
        format!("{what}, {}", degrees(amount.into()))
    }
}

fn side(face: Face) -> &'static str {
    ["top", "right", "front", "bottom", "left", "back"][face as usize]
}

//! Each move as it was written, with what it means in words.

use std::ops::Range;

use super::spelling::{Amount, Name, PIN_NAMES, Spelling};
use super::token::{Token, TokenKind};
use super::{Dialect, Notation, Writer};
use crate::metric;
use crate::model::{Face, GripKind, Move, Part, Puzzle, Sequence, Span};
use crate::puzzles::Definition;

/// A move as it is written. It may stand for several, or for none.
#[derive(Clone, Copy, Debug)]
pub struct WrittenMove<'a> {
    span: Span,
    text: &'a str,
    seconds: Option<f64>,
    moves: &'a [Move],
    clause: Option<&'static str>,
    pub(crate) turned: Turned,
    puzzle: Puzzle,
    /// A defined word has none.
    name: Option<Name>,
}

/// How far a move turns, in the numbers that were written.
#[derive(Clone, Copy, Debug)]
pub enum Turned {
    Amount(i64),
    Pair { top: i64, bottom: i64 },
}

impl<'a> WrittenMove<'a> {
    pub(super) fn new(dialect: Dialect, word: Token<'a>, seconds: Option<f64>) -> Self {
        let (Token { span, text, moves, .. }, puzzle) = (word, dialect.puzzle);
        let spelling = dialect.spelling(text).ok().map(|(_, spelling)| spelling);
        let spelling: Option<Spelling> = spelling.filter(|_| word.kind == TokenKind::Move);
        let name = spelling.map(|spelling| spelling.name);
        let written = Turned::Amount(spelling.map_or(Amount::NONE, |it| it.amount).signed());
        let turned = match (name, moves) {
            (Some(Name::Pair { top, bottom, .. }), _) => Turned::Pair { top, bottom },
            (Some(Name::Karnaukh(pairs)), _) if pairs.as_slice().len() == 1 => {
                let (top, bottom) = pairs.as_slice()[0];
                Turned::Pair { top: top.into(), bottom: bottom.into() }
            }
            (Some(Name::Bracketed(_) | Name::Braces(_)), _) => written,
            (Some(Name::Wheels { .. }), [turn, ..]) | (_, [turn]) => {
                Turned::Amount(turn.amount.into())
            }
            _ => written,
        };
        let clause = spelling.and_then(|spelling| spelling.clause(puzzle, dialect.notation));
        Self { span, text, seconds, moves, clause, turned, puzzle, name }
    }

    /// Its text. Within a link, this is decoded.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The bytes that it takes in the text that was read.
    pub fn range(&self) -> Range<usize> {
        self.span.range()
    }

    /// The time that is written after it.
    pub fn seconds(&self) -> Option<f64> {
        self.seconds
    }

    /// The clause of the 2010 Article 12 that defines it, such as `12a1`.
    pub fn clause(&self) -> Option<&'static str> {
        self.clause
    }

    /// What it counts in the half turn metric.
    pub fn htm(&self) -> u64 {
        metric::htm(self.moves, self.puzzle)
    }

    /// A word such as `face`, `wide`, `middle` or `rotation`, as in the command line's JSON.
    pub fn kind(&self) -> &'static str {
        let Some(name) = self.name else { return "defined" };
        let part = match (name, self.moves) {
            (Name::Braces(_), _) => return "rotation",
            (Name::Pair { .. } | Name::Karnaukh(_), _) => return "pair",
            (Name::Wheels { .. }, _) => return "wheel",
            (_, [turn]) => turn.part,
            _ => return "shorthand",
        };
        match part {
            Part::Layers { first: 1, last: 1, .. } => "face",
            Part::Layers { first: 1, .. } => "wide",
            Part::Layers { .. } => "inner",
            Part::Middle(_) | Part::AllInner(_) => "middle",
            Part::Rotation(_) => "rotation",
            Part::Grip(grip) => match grip.kind {
                GripKind::Face => "face",
                GripKind::Tip => "tip",
                GripKind::Wide => "wide",
                GripKind::Inner => "inner",
                GripKind::Block => "block",
                GripKind::Rotation => "rotation",
            },
            Part::Pair { .. } => "pair",
            Part::Slice => "slice",
            Part::Wheel(_) => "wheel",
            Part::Pin(_) => "pin",
        }
    }

    /// What it turns and how far, in words that may change between releases.
    pub fn meaning(&self) -> String {
        let Some(name) = self.name else { return self.written_out() };
        match (name, self.turned, self.moves) {
            (Name::Pair { .. }, Turned::Pair { top, bottom }, _) => {
                let slice = if self.moves.len() > 1 { ", then the slice" } else { "" };
                format!("top {}, bottom {}{slice}", degrees(top, 12), degrees(bottom, 12))
            }
            (Name::Bracketed(face), Turned::Amount(amount), _) => {
                format!("whole puzzle, from the {}, {}", side(face), degrees(amount, 4))
            }
            (Name::Braces(_) | Name::Karnaukh(_), ..) => self.written_out(),
            (_, _, &[turn]) => describe(turn, self.puzzle),
            _ => self.written_out(),
        }
    }

    fn written_out(&self) -> String {
        const MOST: usize = 8;
        let shown = Sequence::new(self.puzzle, self.moves.iter().take(MOST).copied().collect());
        let mut text = Vec::new();
        // Only a cube's moves can lack a spelling.
        let _ = Writer::Common(Notation::Sign).write(&shown, &mut text);
        let more = if self.moves.len() > MOST { " …" } else { "" };
        format!("stands for {}{more}", String::from_utf8_lossy(&text))
    }
}

fn describe(Move { part, amount }: Move, puzzle: Puzzle) -> String {
    let what = match part {
        Part::Layers { face, first: 1, last: 1 } => format!("{} face", side(face)),
        Part::Layers { face, first, last } if first == last => {
            format!("layer {first} alone from the {}", side(face))
        }
        Part::Layers { face, first, last } => {
            format!("layers {first}-{last} from the {}", side(face))
        }
        Part::Middle(axis) => format!("middle, from the {}", side(axis.middle_face())),
        Part::AllInner(axis) => format!("all inner layers, from the {}", side(axis.middle_face())),
        Part::Rotation(axis) => format!("whole puzzle, from the {}", side(axis.face())),
        Part::Grip(grip) => Definition::gripped(puzzle)
            .map(|it| it.grip_turn(grip).description.clone())
            .unwrap_or_default(),
        Part::Wheel(pins) => format!("dials at {}", PIN_NAMES[pins as usize]),
        Part::Pin(pins) => return format!("{} pin left up", PIN_NAMES[pins as usize]),
        Part::Pair { .. } | Part::Slice => return "right half, 180°".to_owned(),
    };
    format!("{what}, {}", degrees(amount.into(), part.order()))
}

fn degrees(amount: i64, order: i32) -> String {
    match amount.abs() * i64::from(360 / order) {
        0 => "not turned".to_owned(),
        angle => format!("{angle}° {}", if amount > 0 { "clockwise" } else { "anticlockwise" }),
    }
}

fn side(face: Face) -> &'static str {
    ["top", "right", "front", "bottom", "left", "back"][face as usize]
}

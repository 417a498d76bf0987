//! Why a text is refused.
//!
//! A fault is a cheap value that is worded only if it is reported: telling a name from a
//! set-up, and detecting the puzzle, both try a reading and expect it to fail.

mod links;
mod strangers;
mod wording;

pub use links::LinkCause;

use super::spelling::Name;
use crate::model::{Error, Puzzle, Span};

#[derive(Debug)]
pub struct Fault {
    pub cause: Cause,
    pub span: Span,
}

#[derive(Debug)]
pub enum Cause {
    Unexpected,
    Word,
    TwoPrimes,
    BlockWithAmount,
    RangeWithoutW,
    NoSuchLayers,
    Unclosed,
    UnclosedComment,
    Unopened,
    Mismatched,
    EmptyOperand,
    BareSemicolon,
    NestedInverse,
    MovedRegrip,
    MistypedSetUp,
    ContestedNumber,
    ContestedName,
    ContestedRepeat,
    TwoCommas,
    Alternatives,
    InsertionMark,
    DoubleSlash,
    TimeUnit,
    NameOrSetUp,
    NameOrComment,
    NotOnPuzzle,
    NotInNotation(Name),
    AmountLimit,
    LayerLimit,
    DepthLimit,
    MoveLimit,
    BracketLimit,
    MarkLimit,
    Link(LinkCause),
    /// The moves of a defined word do not read here. They do on `puzzle`.
    InDefinition {
        error: Error,
        puzzle: Puzzle,
    },
    Worded(Error),
}

impl Cause {
    pub fn at(self, span: Span) -> Fault {
        Fault { cause: self, span }
    }
}

/// Enough of a text to recognise it by.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut excerpt = String::new();
    for (index, character) in text.chars().enumerate().take(LONGEST + 1) {
        match character {
            _ if index == LONGEST => excerpt.push('…'),
            _ if character.is_control() => excerpt += &format!("\\u{:04x}", u32::from(character)),
            _ => excerpt.push(character),
        }
    }
    excerpt
}

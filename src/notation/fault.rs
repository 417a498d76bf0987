//! Why a text is refused, and the words for it.
//!
//! A fault is a cheap value that is worded only if it is reported: telling a name from a
//! set-up, and detecting the puzzle, both try a reading and expect it to fail.

use super::Notation;
use super::dialect::Dialect;
use super::hints::{known_mistake, not_on_puzzle, unexpected};
use super::spelling::{Amount, Lettercase, Name, Prefix, Spelling};
use super::token::MOST_MARKS;
use crate::model::{Choice, Error, Puzzle, Span, limits};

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

impl Fault {
    /// `revealed_by` is the token that the puzzle was detected by, if it was.
    pub fn worded(self, text: &str, dialect: Dialect, revealed_by: Option<&str>) -> Error {
        let may_be_name = starts_like_name(text, self.span);
        self.word(text, dialect, revealed_by, may_be_name)
    }

    /// For the moves of a link or a definition, which are no name and no row of a table.
    pub fn worded_as_moves(self, text: &str, dialect: Dialect) -> Error {
        self.word(text, dialect, None, false)
    }

    fn word(
        self,
        text: &str,
        dialect: Dialect,
        revealed_by: Option<&str>,
        may_be_name: bool,
    ) -> Error {
        if let Cause::Unexpected | Cause::Word | Cause::NotOnPuzzle = self.cause
            && let Some(error) = known_mistake(text, self.span, dialect)
        {
            return error.at(self.span);
        }
        let Dialect { puzzle, notation, .. } = dialect;
        let found = &excerpt(self.span.of(text));
        let syntax = |message: String, hint: &str| Error::syntax(message).with_hint(hint);
        let ambiguous = |message: String, hint: &str| Error::ambiguous(message).with_hint(hint);
        let detected = |error: Error| match (revealed_by, error.hint()) {
            (Some(token), Some(hint)) => {
                let hint = format!("`{}` makes this a {puzzle} sequence; {hint}", excerpt(token));
                error.with_hint(hint)
            }
            _ => error,
        };
        let error = match self.cause {
            Cause::Unexpected if may_be_name => {
                let error = unexpected(found, dialect);
                let hint = format!("{}; end a name with `:`", error.hint().unwrap_or_default());
                detected(error.with_hint(hint)).suggest("for a table", Choice::Column)
            }
            Cause::Unexpected => detected(unexpected(found, dialect)),
            Cause::Word if may_be_name => syntax(
                format!("`{found}` is a word, not a move"),
                "end a name with `:`, or put spaces between moves",
            )
            .suggest("for a table", Choice::Column),
            Cause::Word => syntax(
                format!("`{found}` is a word, not a move"),
                "put spaces between moves, `//` before a comment, or `:` after a name",
            )
            .suggest("if it stands for moves", Choice::Define),
            Cause::TwoPrimes => {
                syntax(format!("`{found}` has two primes"), "write one prime, or 2 for a half turn")
            }
            Cause::BlockWithAmount => syntax(
                format!("`{found}`: a move with + or - takes no number and no prime"),
                "the opposite of R++ is R--; repeat it as (R++)2",
            ),
            Cause::RangeWithoutW => {
                syntax(format!("`{found}`: a range of layers needs a w"), "write it like 2-3Rw")
            }
            Cause::NoSuchLayers => syntax(
                format!("`{found}` names no layers"),
                "layers are numbered from 1, and a range runs inwards, like 2-3Rw",
            ),
            Cause::Unclosed => {
                syntax(format!("this `{found}` is never closed"), "add the closing bracket")
                    .suggest("if it is on a later line", Choice::SpanLines)
            }
            Cause::UnclosedComment => {
                syntax("this `/*` is never closed".into(), "end the comment with */")
                    .suggest("if it ends on a later line", Choice::SpanLines)
            }
            Cause::Unopened => syntax(
                format!("this `{found}` closes nothing"),
                "remove it, or add the opening bracket",
            ),
            Cause::Mismatched => syntax(
                format!("this `{found}` closes a bracket of the other kind"),
                "close ( with ) and [ with ]",
            ),
            Cause::EmptyOperand => syntax(
                format!("`{found}` needs moves on both sides"),
                "remove it, or write [A, B] for a commutator and [A: B] for a set-up",
            ),
            Cause::BareSemicolon => {
                syntax("`;` marks a set-up only inside square brackets".into(), "write [A; B]")
                    .suggest("for a table", Choice::Column)
            }
            Cause::NestedInverse => syntax(
                "moves on the inverse scramble cannot be inside other brackets or a commutator"
                    .into(),
                "move them outside; where ( ) hold such moves, group with [ ] instead",
            ),
            Cause::MistypedSetUp => syntax(
                format!("`{found}` starts like a set-up, but does not read as moves"),
                "mend the set-up",
            )
            .suggest("if it is a name", Choice::Labels),
            Cause::MovedRegrip => Error::unsupported(format!(
                "`{found}` changes what the moves after it mean, so it cannot be in a commutator, \
                 a set-up, or a group that is repeated or inverted"
            ))
            .with_hint("write the moves out"),
            Cause::TimeUnit => ambiguous(
                format!("`{found}` could be a time in another unit, or a time and moves"),
                "a time is in ms or s, as in R@80 and R@1.5s; put a space before a move",
            ),
            Cause::ContestedNumber => ambiguous(
                format!("`{found}` could be an amount, or the layer number of the next move"),
                "put a space before it or after it",
            ),
            Cause::ContestedName => ambiguous(
                format!("`{found}` can be split into Megaminx faces in more than one way"),
                "put spaces between the moves; the lower faces are FR DR B DL FL",
            ),
            Cause::ContestedRepeat => ambiguous(
                format!("`{found}` could be a repeat or a rotation"),
                "put a space before a rotation, and write a repeat as (A)2'",
            ),
            Cause::TwoCommas => ambiguous(
                "a second comma: a commutator has only one".into(),
                "separate moves with spaces, and nest commutators as [A, [B, C]]",
            ),
            Cause::Alternatives => ambiguous(
                "this `/` looks like a list of alternatives".into(),
                "put each on a line of its own; a/B is a commutator only if a is one turn and B \
                 starts on another axis",
            ),
            Cause::InsertionMark => ambiguous(
                "this `#` could start a comment or mark an insertion".into(),
                "start a comment with //, or remove the mark",
            ),
            Cause::DoubleSlash => ambiguous(
                "this `//` could start a comment or be two slices".into(),
                "write two slices as `/ /`, and start a comment with #",
            ),
            Cause::NameOrSetUp => ambiguous(
                format!("`{found}` could be a name or a set-up"),
                &format!("if it is a set-up, write [{found}: ...]"),
            )
            .suggest("if it is a name", Choice::Labels),
            Cause::NameOrComment => ambiguous(
                format!("`{found}` could be a name, or moves and a comment"),
                "start a comment with //",
            )
            .suggest("if it is a name", Choice::Labels),
            Cause::NotOnPuzzle => detected(not_on_puzzle(found, dialect)),
            Cause::NotInNotation(name) => not_in_notation(found, name, notation),
            Cause::AmountLimit => Error::limit(format!(
                "`{found}` is over the limit of {} for an amount",
                limits::AMOUNT
            )),
            Cause::LayerLimit => {
                Error::limit(format!("`{found}` is over the limit of {} layers", limits::LAYERS))
            }
            Cause::DepthLimit => {
                Error::limit(format!("this nests deeper than the limit of {}", limits::DEPTH))
            }
            Cause::MoveLimit => Error::limit(format!(
                "the sequence expands past the limit of {} moves",
                limits::MOVES
            )),
            Cause::BracketLimit => Error::limit(format!(
                "the sequence is over the limit of {} repeats and commutators",
                limits::MOVES
            )),
            Cause::MarkLimit => Error::limit(format!(
                "the sequence is over the limit of {MOST_MARKS} brackets, comments and other marks"
            )),
            Cause::Link(cause) => cause.worded(found, puzzle),
            Cause::InDefinition { error, .. } => {
                let message = format!("in the definition of `{found}`: {}", error.message());
                error.reworded(message)
            }
            Cause::Worded(error) => error,
        };
        error.at(self.span)
    }
}

/// Whether `text` has nothing but letters up to the end of `span`.
fn starts_like_name(text: &str, span: Span) -> bool {
    text[..span.end()].trim_start().chars().all(char::is_alphabetic)
}

fn not_in_notation(found: &str, name: Name, notation: Notation) -> Error {
    let spell = |name| Spelling { name, amount: Amount::NONE }.text();
    let wide = |prefix, face| spell(Name::Letter { prefix, face, case: Lettercase::Wide });
    let instead = match name {
        Name::Letter { prefix: prefix @ Prefix::Layer(layer), face, .. } => {
            format!(
                "{} for {layer} layers or {} for one",
                wide(prefix, face),
                wide(Prefix::Range(layer, layer), face)
            )
        }
        Name::Letter { prefix, face, .. } => format!(
            "{} for 2 layers or {} for one",
            wide(prefix, face),
            wide(Prefix::Range(2, 2), face)
        ),
        _ => "M, E or S for the middle layer".to_owned(),
    };
    Error::unsupported(format!("`{found}` is not defined in {notation}"))
        .with_hint(format!("write {instead}"))
        .suggest("for today's algorithm sheets", Choice::Notation(Notation::Sign.name()))
        .suggest("for the 2010 Regulations", Choice::Notation(Notation::Wca2010.name()))
}

/// Why a link is refused.
#[derive(Clone, Copy, Debug)]
pub enum LinkCause {
    UnknownSite,
    NoMoves,
    AmongMoves,
    Followed,
    Broken,
    TwoValues,
    UnknownPuzzle,
    NoPuzzle,
    OtherPuzzle(Puzzle),
    AnchoredAtEnd,
    ForeignMove,
}

impl LinkCause {
    pub fn at(self, span: Span) -> Fault {
        Cause::Link(self).at(span)
    }

    pub fn worded(self, found: &str, given: Puzzle) -> Error {
        let (error, hint) = match self {
            Self::UnknownSite => (
                Error::unsupported(format!("`{found}` is not a link to a sequence")),
                "links to alpha.twizzle.net/edit/, alg.cubing.net and cubedb.net are read",
            ),
            Self::NoMoves => (
                Error::unsupported("this link holds no moves"),
                "open it, and copy the address that has alg= in it",
            ),
            Self::AmongMoves => (
                Error::syntax("a link must be the whole sequence"),
                "put `:` after a name before it, or `//` before it to make it a comment",
            ),
            Self::Followed => (
                Error::syntax(format!(
                    "`{found}` follows a link, which must be the whole sequence"
                )),
                "write a space in a link as %20, and `//` before a comment",
            ),
            Self::Broken => (
                Error::syntax(format!("`{found}` in this link does not decode")),
                "copy the link again from the address bar",
            ),
            Self::TwoValues => (
                Error::ambiguous(format!("`{found}` contradicts an earlier value in this link")),
                "remove one of the two",
            ),
            Self::UnknownPuzzle => (
                Error::unsupported(format!("this link is for an unknown puzzle, `{found}`")),
                "the puzzles are cubes, Pyraminx, Skewb, Megaminx, Square-1, Clock and FTO",
            ),
            Self::NoPuzzle => (
                Error::ambiguous(format!(
                    "this link names no puzzle, so it may not be for a {given}"
                )),
                "a link is always in sign, so read it in that notation",
            ),
            Self::OtherPuzzle(named) => (
                Error::unsupported(format!("this link is for a {named}, not a {given}")),
                "a link brings its own puzzle, so name no other",
            ),
            Self::ForeignMove => (
                Error::unsupported(format!("`{found}` is not read in a link for a {given}")),
                "a link's moves mean what they mean to cubing.js; for cubenote's own, paste the moves without the link",
            ),
            Self::AnchoredAtEnd => (
                Error::unsupported("this link's set-up is the state after its moves, not before"),
                "remove this setting from the link, or remove its set-up",
            ),
        };
        error.with_hint(hint)
    }
}

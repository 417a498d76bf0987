//! Why a text is refused, and the words for it.
//!
//! A fault is a cheap value that is worded only if it is reported: telling a name from a
//! set-up, and detecting the puzzle, both try a reading and expect it to fail.

use super::Notation;
use super::grammar::moves::is_prime;
use super::spelling::{Amount, Case, Name, Prefix, Spelling};
use crate::model::{Error, Puzzle, Span, limits};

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
    Unopened,
    Mismatched,
    EmptyOperand,
    BareSemicolon,
    NestedInverse,
    MistypedSetUp,
    ContestedNumber,
    ContestedName,
    ContestedRepeat,
    TwoCommas,
    Alternatives,
    InsertionMark,
    DoubleSlash,
    NameOrSetUp,
    NameOrComment,
    NotOnPuzzle,
    NotInNotation(Name),
    AmountLimit,
    LayerLimit,
    DepthLimit,
    MoveLimit,
    BracketLimit,
    Worded(Error),
}

impl Cause {
    pub fn at(self, span: Span) -> Fault {
        Fault { cause: self, span }
    }
}

impl Fault {
    /// `revealed_by` is the token that the puzzle was detected by, if it was.
    pub fn worded(
        self,
        text: &str,
        puzzle: Puzzle,
        notation: Notation,
        revealed_by: Option<&str>,
    ) -> Error {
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
            Cause::Unexpected if starts_like_name(text, self.span) => {
                let error = unexpected(found, puzzle);
                let hint = format!(
                    "{}; end a name with `:`, or read a table with --column",
                    error.hint().unwrap_or_default()
                );
                detected(error.with_hint(hint))
            }
            Cause::Unexpected => detected(unexpected(found, puzzle)),
            Cause::Word => syntax(
                format!("`{found}` is a word, not a move"),
                if starts_like_name(text, self.span) {
                    "end a name with `:`, read a table with --column HEADING, or put spaces between moves"
                } else {
                    "put spaces between moves, `//` before a comment, or `:` after a name"
                },
            ),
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
            Cause::Unclosed => syntax(
                format!("this `{found}` is never closed"),
                "add the closing bracket; if it is on a later line, use --per paragraph or --per \
                 file",
            ),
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
            Cause::BareSemicolon => syntax(
                "`;` marks a set-up only inside square brackets".into(),
                "write [A; B]; for a table, name the column with --column",
            ),
            Cause::NestedInverse => syntax(
                "moves on the inverse scramble cannot be inside other brackets or a commutator"
                    .into(),
                "move them outside; under --niss, group with [ ] instead of ( )",
            ),
            Cause::MistypedSetUp => syntax(
                format!("`{found}` starts like a set-up, but does not read as moves"),
                "mend the set-up, or pass --labels if it is a name",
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
                &format!(
                    "pass --labels if it is a name, or write [{found}: ...] if it is a set-up"
                ),
            ),
            Cause::NameOrComment => ambiguous(
                format!("`{found}` could be a name, or moves and a comment"),
                "pass --labels if it is a name, or start the comment with //",
            ),
            Cause::NotOnPuzzle => detected(not_on_puzzle(found, puzzle)),
            Cause::NotInNotation(name) => {
                Error::unsupported(format!("`{found}` is not defined in {notation}"))
                    .with_hint(unambiguous_spellings(name))
            }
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
            Cause::Worded(error) => error,
        };
        error.at(self.span)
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

/// Whether `text` has nothing but letters up to the end of `span`.
fn starts_like_name(text: &str, span: Span) -> bool {
    text[..span.end()].trim_start().chars().all(char::is_alphabetic)
}

fn unexpected(found: &str, puzzle: Puzzle) -> Error {
    let first = found.chars().next().unwrap_or_default();
    if puzzle == Puzzle::Skewb && first.is_ascii_alphabetic() {
        return not_on_puzzle(found, puzzle);
    }
    let hint = match first {
        _ if found == "\\u0000" => {
            "for NUL-separated input use --per nul; save UTF-16 with a byte order mark"
        }
        _ if matches!(puzzle, Puzzle::Square1 | Puzzle::Clock) => alphabet(puzzle),
        _ if first.is_ascii_alphabetic() && !puzzle.is_cube() => alphabet(puzzle),
        '0'..='9' => {
            "an amount touches its move or bracket, as in R2 and (R U)3; put a time or a count \
             after //, or a name before a colon"
        }
        '–' | '—' | '−' => "type each minus sign as a plain -",
        '"' | '″' | '”' => {
            "write a half turn as R2; for a table, name the column with --column"
        }
        _ if is_prime(first) => "a prime follows its move without a space",
        'X' | 'Y' | 'Z' => "rotations are lowercase",
        'w' | 'W' => "a wide move is an uppercase face and a lowercase w, as in Rw",
        '+' | '-' if puzzle.is_cube() => {
            "signs belong to Megaminx (R++) and Clock (UR3+) moves, in capitals; a range such as \
             2-3Rw needs a space before it"
        }
        '*' | '×' => "only brackets can be repeated, as in (R U)*3",
        _ => alphabet(puzzle),
    };
    Error::syntax(format!("`{found}` is not a move")).with_hint(hint)
}

fn not_on_puzzle(found: &str, puzzle: Puzzle) -> Error {
    let message = match puzzle {
        Puzzle::Skewb => {
            format!("`{found}` belongs to another Skewb notation, in which U L R B differ too")
        }
        _ => format!("`{found}` is not a {puzzle} move"),
    };
    Error::unsupported(message).with_hint(alphabet(puzzle))
}

fn alphabet(puzzle: Puzzle) -> &'static str {
    super::dialect::Dialect::lenient(puzzle).summary()
}

fn unambiguous_spellings(name: Name) -> String {
    let spell = |name| Spelling { name, amount: Amount::NONE }.text();
    let wide = |prefix, face| spell(Name::Letter { prefix, face, case: Case::Wide });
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
    format!("write {instead}, or pass -N sign or -N wca2010")
}

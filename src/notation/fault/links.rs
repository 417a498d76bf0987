//! Why a link is refused, and the words for it.

use super::{Cause, Fault};
use crate::model::{Error, Puzzle, Span};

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
            Self::AnchoredAtEnd => (
                Error::unsupported("this link's set-up is the state after its moves, not before"),
                "remove this setting from the link, or remove its set-up",
            ),
        };
        error.with_hint(hint)
    }
}

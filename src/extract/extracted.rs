//! What the library gives for each sequence or link that it finds.

use super::{Found, FoundKind};

/// A sequence or a link that [`ReadOptions::extract`](crate::ReadOptions::extract) has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Extracted {
    line: usize,
    column: usize,
    sequence: String,
    #[cfg_attr(feature = "serde", serde(skip))]
    may_be_cut_short: bool,
}

impl Extracted {
    /// The sequences and links among `finds`, each marked if a mistyped move is beside it.
    pub(crate) fn among(finds: impl Iterator<Item = Found>) -> impl Iterator<Item = Self> {
        let (mut finds, mut last_typo) = (finds.peekable(), None);
        std::iter::from_fn(move || {
            loop {
                let Found { kind, text, place, extent } = finds.next()?;
                match kind {
                    FoundKind::Mistyped => last_typo = Some(extent),
                    FoundKind::TooLong => {}
                    FoundKind::Sequence | FoundKind::Link => {
                        let next_typo =
                            finds.peek().filter(|next| next.kind == FoundKind::Mistyped);
                        let typos = [last_typo.as_ref(), next_typo.map(|next| &next.extent)];
                        let is_beside = |typo: &std::ops::Range<usize>| {
                            typo.start <= extent.end && extent.start <= typo.end
                        };
                        return Some(Self {
                            line: place.line as usize,
                            column: place.column as usize,
                            sequence: text,
                            may_be_cut_short: typos.into_iter().flatten().any(is_beside),
                        });
                    }
                }
            }
        })
    }

    /// The moves or the link as typed, without any markup.
    pub fn text(&self) -> &str {
        &self.sequence
    }

    /// The line where it begins, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column where it begins, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// Whether it begins or ends at what looks like a mistyped move, and so may be only a part.
    pub fn may_be_cut_short(&self) -> bool {
        self.may_be_cut_short
    }
}

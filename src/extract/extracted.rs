//! What the library gives for each sequence or link that it finds.

use super::{Sighted, Sighting};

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
    /// The sequences and links among `sightings`, each marked if a mistyped move is beside it.
    pub(crate) fn among(sightings: impl Iterator<Item = Sighted>) -> impl Iterator<Item = Self> {
        let (mut sightings, mut last_slip) = (sightings.peekable(), None);
        std::iter::from_fn(move || {
            loop {
                let Sighted { kind, text, place, extent } = sightings.next()?;
                match kind {
                    Sighting::Mistyped => last_slip = Some(extent),
                    Sighting::TooLong => {}
                    Sighting::Sequence | Sighting::Link => {
                        let next_slip =
                            sightings.peek().filter(|next| next.kind == Sighting::Mistyped);
                        let slips = [last_slip.as_ref(), next_slip.map(|next| &next.extent)];
                        let is_beside = |slip: &std::ops::Range<usize>| {
                            slip.start <= extent.end && extent.start <= slip.end
                        };
                        return Some(Self {
                            line: place.line as usize,
                            column: place.column as usize,
                            sequence: text,
                            may_be_cut_short: slips.into_iter().flatten().any(is_beside),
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

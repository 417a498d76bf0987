//! A memo, and its text.

use std::fmt::{self, Write};

/// What a blindfold solver memorises. [`MemoScheme`](super::MemoScheme) makes one.
///
/// It is displayed as the corners, a tab, and the edges.
///
/// ```
/// use cubenote::{MemoScheme, Notation, Sequence};
///
/// let algorithm = Sequence::parse("[R U R', D]", Notation::Sign)?;
/// let memo = MemoScheme::new().solved_by(&algorithm)?;
/// assert_eq!(memo.to_string(), "PL\t-");
/// assert_eq!(memo.corners().targets()[0].sticker(), "RDF");
/// assert_eq!(memo.stickers(), "RDF FDL");
/// assert!(!memo.has_parity());
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memo {
    pub(super) corners: Targets,
    pub(super) edges: Option<Targets>,
}

/// The corners or the edges of a [`Memo`].
///
/// They are displayed in pairs, with the turned pieces in parentheses: `XG DB T (M)`. With
/// nothing to do, that is `-`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Targets {
    pub(super) targets: Vec<Target>,
    pub(super) twisted: Vec<Target>,
}

/// The place of a sticker, as a [`Memo`] names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub(super) letter: char,
    pub(super) sticker: &'static str,
}

impl Memo {
    /// The corners.
    pub fn corners(&self) -> &Targets {
        &self.corners
    }

    /// The edges, which a 2x2x2 lacks.
    pub fn edges(&self) -> Option<&Targets> {
        self.edges.as_ref()
    }

    /// Whether the number of corner targets is odd.
    pub fn has_parity(&self) -> bool {
        self.corners.targets.len() % 2 == 1
    }

    /// Whether it is one cycle of three pieces, none of them the buffer.
    pub(crate) fn is_cycle_beside_buffer(&self) -> bool {
        let mut kinds =
            [&self.corners].into_iter().chain(&self.edges).filter(|kind| !kind.is_empty());
        match (kinds.next().map(|only| (&only.targets[..], &only.twisted[..])), kinds.next()) {
            (Some(([first, _, _, last], [])), None) => {
                first.sticker.chars().all(|face| last.sticker.contains(face))
            }
            _ => false,
        }
    }

    /// The corners and then the edges, with stickers for letters: `RDF FDL UB UL (FL BR)`.
    pub fn stickers(&self) -> String {
        let names = |targets: &[Target]| {
            targets.iter().map(|target| target.sticker).collect::<Vec<_>>().join(" ")
        };
        let mut words = Vec::new();
        for Targets { targets, twisted } in [&self.corners].into_iter().chain(&self.edges) {
            words.extend((!targets.is_empty()).then(|| names(targets)));
            words.extend((!twisted.is_empty()).then(|| format!("({})", names(twisted))));
        }
        if words.is_empty() { "-".to_owned() } else { words.join(" ") }
    }
}

impl Targets {
    /// The stickers to swap with the buffer, in order.
    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    /// The pieces that are in place but turned, each by where its U or D sticker lies (else its
    /// F or B sticker). The buffer is not among them.
    pub fn twisted(&self) -> &[Target] {
        &self.twisted
    }

    pub(super) fn is_empty(&self) -> bool {
        self.targets.is_empty() && self.twisted.is_empty()
    }
}

impl Target {
    /// Its letter in the scheme.
    pub fn letter(self) -> char {
        self.letter
    }

    /// The face that it is on, and then the other faces of its piece: `RDF`.
    pub fn sticker(self) -> &'static str {
        self.sticker
    }
}

impl fmt::Display for Memo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}", self.corners, self.edges.as_ref().unwrap_or(&Targets::default()))
    }
}

impl fmt::Display for Targets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_char('-');
        }
        for (at, target) in self.targets.iter().enumerate() {
            write!(f, "{}{}", if at > 0 && at % 2 == 0 { " " } else { "" }, target.letter)?;
        }
        let opening = if self.targets.is_empty() { "(" } else { " (" };
        for (at, twisted) in self.twisted.iter().enumerate() {
            write!(f, "{}{}", if at == 0 { opening } else { " " }, twisted.letter)?;
        }
        f.write_str(if self.twisted.is_empty() { "" } else { ")" })
    }
}

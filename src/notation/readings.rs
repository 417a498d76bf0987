//! The three notations, and the one table that says where they differ.

use std::fmt;
use std::str::FromStr;

use crate::model::{Error, Move};

/// Which meaning to give the spellings that differ between notations.
///
/// | text | `Wca2010` | `Wca2025` | `Sign` |
/// |---|---|---|---|
/// | `r`, `3r` | layer 2 alone; layer 3 alone | refused | layers 1-2; layers 1-3 |
/// | `2R`, `3R` | layers 1-2; layers 1-3 | refused | layer 2 alone; layer 3 alone |
/// | `m e s` | as `M E S` | refused | all inner layers |
/// | Square-1 text without `/` | a slice after each pair | no slice | no slice |
///
/// There is deliberately no default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Article 12 of the 2010 WCA Regulations.
    Wca2010,
    /// Article 12 of the 2025 WCA Regulations.
    Wca2025,
    /// The SiGN spelling of today's algorithm sheets.
    Sign,
}

/// How much of a cube a spelling with a layer number takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// That layer alone.
    Alone,
    /// Every layer from the face to that one.
    Block,
}

/// What `m`, `e` and `s` take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Core {
    Middle,
    AllInner,
}

/// One column of the table. `None` means that the spelling is refused.
pub struct Readings {
    /// `r`, `3r`.
    pub lowercase: Option<Reach>,
    /// `2R`, `3R`.
    pub numbered: Option<Reach>,
    /// `m`, `e`, `s`.
    pub lowercase_middle: Option<Core>,
    /// Whether each pair ends with a slice in Square-1 text that has no `/`.
    pub implies_slices: bool,
}

impl Notation {
    pub(crate) const ALL: [Self; 3] = [Self::Wca2010, Self::Wca2025, Self::Sign];

    pub(super) const fn readings(self) -> Readings {
        match self {
            Self::Wca2010 => Readings {
                lowercase: Some(Reach::Alone),
                numbered: Some(Reach::Block),
                lowercase_middle: Some(Core::Middle),
                implies_slices: true,
            },
            Self::Wca2025 => Readings {
                lowercase: None,
                numbered: None,
                lowercase_middle: None,
                implies_slices: false,
            },
            Self::Sign => Readings {
                lowercase: Some(Reach::Block),
                numbered: Some(Reach::Alone),
                lowercase_middle: Some(Core::AllInner),
                implies_slices: false,
            },
        }
    }

    /// Whether Square-1 text with just these moves is read with a slice after each pair.
    pub(crate) fn implies_slices(self, moves: &[Move]) -> bool {
        self.readings().implies_slices && !moves.is_empty() && !moves.contains(&Move::SLICE)
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Wca2010 => "wca2010",
            Self::Wca2025 => "wca2025",
            Self::Sign => "sign",
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found =
            Self::ALL.into_iter().find(|notation| notation.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::unsupported("unknown notation; use wca2010, wca2025 or sign"))
    }
}

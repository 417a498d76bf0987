//! The notations, and the one table that says where they differ.

use std::fmt;
use std::str::FromStr;

use crate::model::{Error, Move, Puzzle, Sequence};
use crate::puzzles::Lettering;

/// Which meaning to give the spellings that differ between notations.
///
/// | text | `Wca2010` | `Wca2025` | `Sign` |
/// |---|---|---|---|
/// | `r`, `3r` | layer 2 alone; layer 3 alone | refused | layers 1-2; layers 1-3 |
/// | `2R`, `3R` | layers 1-2; layers 1-3 | refused | layer 2 alone; layer 3 alone |
/// | `m e s` | as `M E S` | refused | all inner layers |
/// | Square-1 text without `/` | a slice after each pair | no slice | no slice |
///
/// The others are one of these with the habits of one community. There is deliberately no default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Article 12 of the 2010 WCA Regulations.
    Wca2010,
    /// Article 12 of the 2025 WCA Regulations.
    Wca2025,
    /// The SiGN spelling of today's algorithm sheets.
    Sign,
    /// Big-cube blindfold sheets: `r` is the second layer alone, `M` all inner layers and `m` the
    /// middle one. `3R` and `3r` are refused.
    Bld,
    /// A Skewb, with `F R B L` about its upper corners and `f r b l` about the lower ones.
    Rubikskewb,
    /// A Square-1, in words such as `10 U' M`, with a slice between each two.
    Karnaukh,
    /// Older big-cube guides: `Wca2010`, with `Rr` for `Rw` and `MR` for the inner layer `r`.
    ///
    /// ```
    /// use cubenote::{Notation, Sequence};
    ///
    /// let parity = Sequence::parse("MR2 Uu2", Notation::Classic)?;
    /// assert_eq!(parity.write(Notation::Sign)?, "2R2 Uw2");
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    Classic,
}

/// How much of a cube a spelling with a layer number takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// That layer alone.
    Alone,
    /// Every layer from the face to that one.
    Block,
}

/// What `M` or `m` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Core {
    Middle,
    AllInner,
}

/// Where a Square-1's text leaves its slices out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slices {
    Written,
    /// After each pair, in a text that has no `/`.
    AfterPairs,
    /// Between two words with only spaces between them.
    BetweenWords,
}

/// One row of the table. `None` means that the spelling is refused.
pub struct Conventions {
    /// `r`.
    pub lowercase: Option<Reach>,
    /// `3r`.
    pub numbered_lowercase: Option<Reach>,
    /// `2R`.
    pub second: Option<Reach>,
    /// `3R`, and so on.
    pub numbered: Option<Reach>,
    /// `M`, `E`, `S`.
    pub middle: Core,
    /// `m`, `e`, `s`.
    pub lowercase_middle: Option<Core>,
    /// `Rr` and `MR` are one move each.
    pub has_two_letter_layers: bool,
    pub slices: Slices,
    pub lettering: Lettering,
    pub implied_puzzle: Option<Puzzle>,
}

impl Conventions {
    /// How far a face letter reaches with the number `layer` before it, or else with none.
    pub fn reach(&self, layer: Option<u32>, is_lowercase: bool) -> Option<Reach> {
        match (layer, is_lowercase) {
            (None, false) => Some(Reach::Block),
            (None, true) => self.lowercase,
            (Some(..=2), false) => self.second,
            (Some(_), false) => self.numbered,
            (Some(_), true) => self.numbered_lowercase,
        }
    }
}

impl Notation {
    pub(crate) const ALL: [Self; 7] = [
        Self::Wca2010,
        Self::Wca2025,
        Self::Sign,
        Self::Bld,
        Self::Rubikskewb,
        Self::Karnaukh,
        Self::Classic,
    ];

    /// Those with a text of their own, which a sequence can be checked against or converted to.
    pub(crate) const TARGETS: [Self; 3] = [Self::Wca2010, Self::Wca2025, Self::Sign];

    pub(super) const fn conventions(self) -> Conventions {
        const SIGN: Conventions = Conventions {
            lowercase: Some(Reach::Block),
            numbered_lowercase: Some(Reach::Block),
            second: Some(Reach::Alone),
            numbered: Some(Reach::Alone),
            middle: Core::Middle,
            lowercase_middle: Some(Core::AllInner),
            has_two_letter_layers: false,
            slices: Slices::Written,
            lettering: Lettering::Official,
            implied_puzzle: None,
        };
        const WCA2010: Conventions = Conventions {
            lowercase: Some(Reach::Alone),
            numbered_lowercase: Some(Reach::Alone),
            second: Some(Reach::Block),
            numbered: Some(Reach::Block),
            lowercase_middle: Some(Core::Middle),
            slices: Slices::AfterPairs,
            ..SIGN
        };
        match self {
            Self::Sign => SIGN,
            Self::Wca2010 => WCA2010,
            Self::Classic => Conventions { has_two_letter_layers: true, ..WCA2010 },
            Self::Wca2025 => Conventions {
                lowercase: None,
                numbered_lowercase: None,
                second: None,
                numbered: None,
                lowercase_middle: None,
                ..SIGN
            },
            Self::Bld => Conventions {
                lowercase: Some(Reach::Alone),
                numbered_lowercase: None,
                numbered: None,
                middle: Core::AllInner,
                lowercase_middle: Some(Core::Middle),
                ..SIGN
            },
            Self::Rubikskewb => Conventions {
                lettering: Lettering::Rubikskewb,
                implied_puzzle: Some(Puzzle::Skewb),
                ..SIGN
            },
            Self::Karnaukh => Conventions {
                slices: Slices::BetweenWords,
                implied_puzzle: Some(Puzzle::Square1),
                ..SIGN
            },
        }
    }

    /// The one puzzle that this notation is for.
    pub(crate) const fn implied_puzzle(self) -> Option<Puzzle> {
        self.conventions().implied_puzzle
    }

    /// Whether Square-1 text with just these moves is read with a slice after each pair.
    pub(crate) fn implies_slices(self, moves: &[Move]) -> bool {
        self.conventions().slices == Slices::AfterPairs
            && !moves.is_empty()
            && !moves.contains(&Move::SLICE)
    }

    /// Moves that read back in this notation from any state that they can start from. A lone pair
    /// of a Square-1 needs two slices for that, and once it is solved no corner blocks them.
    pub(crate) fn as_solution(self, mut solution: Sequence) -> Sequence {
        if solution.puzzle == Puzzle::Square1 && self.implies_slices(&solution.moves) {
            solution.moves.extend([Move::SLICE; 2]);
        }
        solution
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Wca2010 => "wca2010",
            Self::Wca2025 => "wca2025",
            Self::Sign => "sign",
            Self::Bld => "bld",
            Self::Rubikskewb => "rubikskewb",
            Self::Karnaukh => "karnaukh",
            Self::Classic => "classic",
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
        found.ok_or_else(|| {
            Error::unsupported(
                "unknown notation; use wca2010, wca2025, sign, bld, rubikskewb, karnaukh or classic",
            )
        })
    }
}

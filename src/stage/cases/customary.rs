//! The names that cubers give to families, and to the OLL and PLL cases of a 3x3x3. Those follow no
//! rule, so each is tied to its case by a well-known algorithm, in SiGN.

use crate::model::Puzzle;
use crate::stage::model::{Arrangement, PuzzleModel};

/// That of no twisted corner, and then those of OLL 21 to 27.
pub const FAMILIES: [&str; 8] = ["O", "H", "Pi", "U", "T", "L", "AS", "S"];
/// For each family, the clockwise twists of the top corners in clockwise order.
const TWISTS: [[usize; 4]; 8] = [
    [0, 0, 0, 0],
    [1, 2, 1, 2],
    [1, 1, 2, 2],
    [0, 0, 2, 1],
    [0, 0, 1, 2],
    [0, 1, 0, 2],
    [0, 1, 1, 1],
    [0, 2, 2, 2],
];

/// The family of a state of a 2x2x2 or 3x3x3.
pub fn family(model: &PuzzleModel, state: &Arrangement) -> Option<&'static str> {
    let is_top = |&at: &usize| model.engine.face_at(state[at as u8].into()) == 0;
    let twist = |name| model.piece(name).stickers.iter().position(is_top).unwrap_or(0);
    let twice = [twist("UFR"), twist("UFL"), twist("UBL"), twist("UBR")].repeat(2);
    Some(FAMILIES[TWISTS.iter().position(|known| twice.windows(4).any(|four| four == known))?])
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Customary {
    Oll,
    Pll,
}

impl Customary {
    pub fn of(puzzle: Puzzle, stage: &str) -> Option<Self> {
        match stage {
            "oll" if puzzle == Puzzle::Cube(3) => Some(Self::Oll),
            "pll" if puzzle == Puzzle::Cube(3) => Some(Self::Pll),
            _ => None,
        }
    }

    /// Each name with its algorithm, in the customary order.
    pub fn names(self) -> Vec<(String, &'static str)> {
        match self {
            Self::Oll => (1..).map(|number| format!("OLL {number}")).zip(OLL).collect(),
            Self::Pll => PLL.map(|(letters, moves)| (format!("{letters} perm"), moves)).into(),
        }
    }

    /// Which of [`Self::names`] a label means, however it is spelt: `y-perm`, `PLL Y`, `oll #07`.
    pub fn index(self, label: &str) -> Option<usize> {
        match self {
            Self::Oll => {
                let digits = without_prefix(trimmed(label), "oll");
                let number: usize = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
                number.checked_sub(1).filter(|&index| index < OLL.len())
            }
            Self::Pll => {
                let letters = ["pll", "permutation", "perm"]
                    .into_iter()
                    .fold(without_prefix(trimmed(label), "pll"), without_suffix);
                PLL.iter().position(|(name, _)| name.eq_ignore_ascii_case(letters))
            }
        }
    }
}

/// `label` without what a sheet adds to tell its lines apart: `OLL 26 (Antisune)`, `Ua perm 2`.
/// What is left must have the word of a full name, since a bare letter or number could be anything.
pub fn without_remark(label: &str) -> Option<&str> {
    let stem = match ["(", "[", " - "].iter().filter_map(|mark| label.find(mark)).min() {
        Some(remark) => &label[..remark],
        None => label.trim_end().trim_end_matches(|digit: char| digit.is_ascii_digit()),
    };
    let lowercase = stem.to_ascii_lowercase();
    ["oll", "pll", "perm"].iter().any(|word| lowercase.contains(word)).then_some(stem)
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|sign: char| sign.is_whitespace() || matches!(sign, '-' | '_' | '#'))
}

fn without_prefix<'a>(text: &'a str, word: &str) -> &'a str {
    let parts = text.split_at_checked(word.len());
    parts
        .filter(|(head, _)| head.eq_ignore_ascii_case(word))
        .map_or(text, |(_, rest)| trimmed(rest))
}

fn without_suffix<'a>(text: &'a str, word: &str) -> &'a str {
    let parts = text.split_at_checked(text.len().saturating_sub(word.len()));
    parts
        .filter(|(_, tail)| tail.eq_ignore_ascii_case(word))
        .map_or(text, |(rest, _)| trimmed(rest))
}

const OLL: [&str; 57] = [
    "R U2 R2 F R F' U2 R' F R F'",
    "F R U R' U' F' f R U R' U' f'",
    "f R U R' U' f' U' F R U R' U' F'",
    "f R U R' U' f' U F R U R' U' F'",
    "r' U2 R U R' U r",
    "r U2 R' U' R U' r'",
    "r U R' U R U2 r'",
    "r' U' R U' R' U2 r",
    "R U R' U' R' F R2 U R' U' F'",
    "R U R' U R' F R F' R U2 R'",
    "r U R' U R' F R F' R U2 r'",
    "F R U R' U' F' U F R U R' U' F'",
    "F U R U' R2 F' R U R U' R'",
    "R' F R U R' F' R F U' F'",
    "r' U' r R' U' R U r' U r",
    "r U r' R U R' U' r U' r'",
    "R U R' U R' F R F' U2 R' F R F'",
    "r U R' U R U2 r2 U' R U' R' U2 r",
    "M U R U R' U' M' R' F R F'",
    "r U R' U' M2 U R U' R' U' M'",
    "R U2 R' U' R U R' U' R U' R'",
    "R U2 R2 U' R2 U' R2 U2 R",
    "R2 D R' U2 R D' R' U2 R'",
    "r U R' U' r' F R F'",
    "F' r U R' U' r' F R",
    "R U2 R' U' R U' R'",
    "R U R' U R U2 R'",
    "r U R' U' M U R U' R'",
    "R U R' U' R U' R' F' U' F R U R'",
    "F R' F R2 U' R' U' R U R' F2",
    "R' U' F U R U' R' F' R",
    "S R U R' U' R' F R f'",
    "R U R' U' R' F R F'",
    "R U R2 U' R' F R U R U' F'",
    "R U2 R2 F R F' R U2 R'",
    "L' U' L U' L' U L U L F' L' F",
    "F R U' R' U' R U R' F'",
    "R U R' U R U' R' U' R' F R F'",
    "L F' L' U' L U F U' L'",
    "R' F R U R' U' F' U R",
    "R U R' U R U2 R' F R U R' U' F'",
    "R' U' R U' R' U2 R F R U R' U' F'",
    "f' L' U' L U f",
    "f R U R' U' f'",
    "F R U R' U' F'",
    "R' U' R' F R F' U R",
    "F' L' U' L U L' U' L U F",
    "F R U R' U' R U R' U' F'",
    "r U' r2 U r2 U r2 U' r",
    "r' U r2 U' r2 U' r2 U r'",
    "f R U R' U' R U R' U' f'",
    "R U R' U R U' B U' B' R'",
    "r' U' R U' R' U R U' R' U2 r",
    "r U R' U R U' R' U R U2 r'",
    "R U2 R2 U' R U' R' U2 F R F'",
    "r U r' U R U' R' U R U' R' r U' r'",
    "R U R' U' M' U R U' r'",
];

const PLL: [(&str, &str); 21] = [
    ("Aa", "x R' U R' D2 R U' R' D2 R2"),
    ("Ab", "x R2 D2 R U R' D2 R U' R"),
    ("E", "x' R U' R' D R U R' D' R U R' D R U' R' D'"),
    ("F", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"),
    ("Ga", "R2 U R' U R' U' R U' R2 U' D R' U R D'"),
    ("Gb", "R' U' R U D' R2 U R' U R U' R U' R2 D"),
    ("Gc", "R2 U' R U' R U R' U R2 U D' R U' R' D"),
    ("Gd", "R U R' U' D R2 U' R U' R' U R' U R2 D'"),
    ("H", "M2 U M2 U2 M2 U M2"),
    ("Ja", "R' U L' U2 R U' R' U2 R L"),
    ("Jb", "R U R' F' R U R' U' R' F R2 U' R'"),
    ("Na", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"),
    ("Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R"),
    ("Ra", "R U' R' U' R U R D R' U' R D' R' U2 R'"),
    ("Rb", "R' U2 R U2 R' F R U R' U' R' F' R2"),
    ("T", "R U R' U' R' F R2 U' R' U' R U R' F'"),
    ("Ua", "M2 U M U2 M' U M2"),
    ("Ub", "M2 U' M U2 M' U' M2"),
    ("V", "R' U R' U' y R' F' R2 U' R' U R' F R F"),
    ("Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'"),
    ("Z", "M' U M2 U M2 U M' U2 M2"),
];

//! Each sticker puzzle as a definition: its faces, its solid, its grips and their words, the laws
//! of its pieces, and its look. Everything else about it is derived from that.

mod alphabet;
pub mod cube;
pub mod fto;
mod geometry;
pub mod look;
pub mod megaminx;
pub mod pyraminx;
pub mod skewb;
mod vector;

use std::sync::OnceLock;

pub use alphabet::{Alphabet, Amounts, Braces, Lettering, Shift, Word};
pub use geometry::{Geometry, PieceKind, Sticker, Turn, TurnAxis};
use look::Look;
pub use vector::Vector;

use crate::model::{Family, Grip, GripKind, Part, Puzzle};

pub struct Definition {
    /// The name of each face, in the order of the state string.
    pub faces: &'static [&'static str],
    /// The letter of each face in that string.
    pub letters: &'static [u8],
    /// The faces in the order in which they name a piece. Twists are measured from its sticker
    /// on the earliest one.
    pub ranking: Vec<usize>,
    pub geometry: Geometry,
    pub look: Box<dyn Look>,
    /// In the order of their indexes. A cube has layers instead.
    pub grips: Vec<GripTurn>,
    /// A cube's letters differ between notations, so they are not here.
    pub alphabet: Alphabet,
    /// What a U turn turns.
    pub top: Part,
    /// What must hold of a state, once it is upright, for moves to reach it. Stickers must also
    /// stay among the places that turns can take them to.
    pub laws: Vec<Law>,
}

/// What a grip does.
pub struct GripTurn {
    pub grip: Grip,
    pub step: Turn,
    /// In words: `two layers at the top`.
    pub description: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Law {
    /// These pieces cannot move relative to each other.
    Core(PieceKind),
    /// Their twists add up to whole turns.
    WholeTwists(PieceKind),
    EvenOrder(PieceKind),
    SameParity(PieceKind, PieceKind),
    /// Each stays on the piece under it.
    Attached(PieceKind),
    /// Their twists are tied to their places. There are so few ways that all can be listed.
    Listed(PieceKind),
}

impl Definition {
    /// `None` for a puzzle without stickers. An open cube is taken as 3x3x3.
    pub fn of(puzzle: Puzzle) -> Option<&'static Self> {
        static DEFINITIONS: [OnceLock<Option<Box<Definition>>>; Puzzle::COUNT] =
            [const { OnceLock::new() }; Puzzle::COUNT];
        let define = || {
            Some(Box::new(match puzzle {
                Puzzle::OpenCube => cube::definition(3),
                Puzzle::Cube(size) => cube::definition(size.into()),
                Puzzle::Pyraminx => pyraminx::definition(),
                Puzzle::Skewb => skewb::definition(),
                Puzzle::Megaminx => megaminx::definition(),
                Puzzle::Fto => fto::definition(),
                Puzzle::Square1 | Puzzle::Clock => return None,
            }))
        };
        DEFINITIONS[puzzle.index()].get_or_init(define).as_deref()
    }

    /// That of a puzzle whose moves are grips. It spares reading from building a big cube.
    pub fn gripped(puzzle: Puzzle) -> Option<&'static Self> {
        Self::of(Some(puzzle).filter(|puzzle| puzzle.family() == Family::Gripped)?)
    }

    pub fn grip_turn(&self, grip: Grip) -> &GripTurn {
        &self.grips[grip.index()]
    }

    /// Whether WCA letters can spell `grip`.
    pub fn has_official_letter(&self, grip: Grip) -> bool {
        let spells =
            |word: &Word| matches!(word.moves[..], [turn] if turn.part == Part::Grip(grip));
        self.alphabet.words.iter().any(|word| word.is_in(Lettering::Official) && spells(word))
    }

    /// The faces and tips that WCA letters can spell: the turns that a solver makes.
    pub fn turns(&self) -> impl Iterator<Item = Grip> {
        self.grips.iter().map(|grip_turn| grip_turn.grip).filter(|&grip| {
            matches!(grip.kind, GripKind::Face | GripKind::Tip) && self.has_official_letter(grip)
        })
    }
}

impl GripTurn {
    fn new(grip: Grip, step: Turn, description: impl Into<String>) -> Self {
        Self { grip, step, description: description.into() }
    }
}

/// `N` grips of one kind, with indexes from `first`.
const fn grips<const N: usize>(first: usize, kind: GripKind, order: u8) -> [Grip; N] {
    let (mut grips, mut at) = ([Grip::new(first, kind, order); N], 0);
    while at < N {
        grips[at] = Grip::new(first + at, kind, order);
        at += 1;
    }
    grips
}

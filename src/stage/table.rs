//! The named stages, as data.

use crate::model::{Axis, Face, Move, Part, Puzzle};
use crate::puzzles::PieceKind;
use Term::{FirstLayers, GoalOf, HalfTurns, OneColour, OrientedEdges, Pieces, Solved};

/// One condition of a goal.
#[derive(Clone, Copy)]
pub enum Term {
    /// The goal of another row, with its start.
    GoalOf(&'static str),
    /// These pieces are solved.
    Pieces(&'static str),
    /// Every piece of a kind is solved.
    Every(PieceKind),
    /// All but the corners and edges of the last layer are solved.
    FirstLayers,
    /// The stickers of these faces are on these faces.
    OneColour(&'static str),
    /// Only quarter turns of F and B flip an edge.
    OrientedEdges,
    /// Half turns can solve the cube, whose centres are in place.
    HalfTurns,
    Solved,
}

/// A row of the table.
pub struct Declaration {
    pub name: &'static str,
    pub start: &'static [Term],
    /// What it adds to the start.
    pub goal: &'static [Term],
    pub start_words: &'static str,
    pub goal_words: &'static str,
    pub cases: CaseRule,
    /// The moves to search with, where they are not the puzzle's usual ones.
    pub moves: Option<&'static [Move]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CaseRule {
    /// As for a stage without a name: only if its start leaves little unsolved.
    IfFew,
    /// It is known to have cases.
    Always,
    /// Those of another row.
    Of(&'static str),
}

const fn row(name: &'static str, goal: &'static [Term], goal_words: &'static str) -> Declaration {
    Declaration {
        name,
        start: &[],
        goal,
        start_words: "",
        goal_words,
        cases: CaseRule::IfFew,
        moves: None,
    }
}

impl Declaration {
    const fn from(self, start: &'static [Term], start_words: &'static str) -> Self {
        Self { start, start_words, ..self }
    }

    /// Like [`Self::from`], for a stage that has cases.
    const fn cases_from(self, start: &'static [Term], start_words: &'static str) -> Self {
        self.from(start, start_words).cases(CaseRule::Always)
    }

    const fn cases(self, cases: CaseRule) -> Self {
        Self { cases, ..self }
    }

    const fn moves(self, moves: &'static [Move]) -> Self {
        Self { moves: Some(moves), ..self }
    }
}

const CENTRES: Term = Term::Every(PieceKind::Centre);
const CORNERS: Term = Term::Every(PieceKind::Corner);
const EDGES: Term = Term::Every(PieceKind::Edge);
const F2L: &[Term] = &[GoalOf("f2l")];
const EOLL: &[Term] = &[GoalOf("eoll")];
const OLL: &[Term] = &[GoalOf("oll")];
const THREE_PAIRS: &[Term] = &[GoalOf("cross"), Pieces("FL DFL BL DBL BR DBR")];

const U: Move = Move::face(Face::U, 1);
const M: Move = Move::new(Part::Middle(Axis::X), 1);
const SECOND_BLOCK_MOVES: &[Move] =
    &[Move::face(Face::R, 1), Move::new(Part::outer(Face::R, 2), 1), M, U];
const DOMINO_MOVES: &[Move] = &[
    U,
    Move::face(Face::D, 1),
    Move::face(Face::R, 2),
    Move::face(Face::L, 2),
    Move::face(Face::F, 2),
    Move::face(Face::B, 2),
];

const SOLVED: Declaration = row("solved", &[Solved], "every piece");

const CUBE_3: &[Declaration] = &[
    row("cross", &[CENTRES, Pieces("DF DR DB DL")], "the centres and the D edges"),
    row("xcross", &[GoalOf("cross"), Pieces("FR DFR")], "the cross and the FR pair"),
    row("f2l", &[FirstLayers], "the first two layers")
        .from(&[GoalOf("cross")], "cross")
        .cases(CaseRule::Of("ls")),
    row("ls", F2L, "the last slot").cases_from(THREE_PAIRS, "f2l but FR DFR"),
    row("zbls", EOLL, "the last slot, and every edge oriented")
        .cases_from(THREE_PAIRS, "f2l but FR DFR"),
    row("eoll", &[OrientedEdges], "every edge oriented").cases_from(F2L, "f2l"),
    row("oll", &[OneColour("U")], "the U face in one colour").cases_from(F2L, "f2l"),
    row("ocll", OLL, "the U face in one colour").cases_from(EOLL, "eoll"),
    row("pll", &[Solved], "every piece").cases_from(OLL, "oll"),
    row("coll", &[CORNERS], "the corners").cases_from(EOLL, "eoll"),
    row("ollcp", &[GoalOf("oll"), CORNERS], "the U face in one colour, and the corners")
        .cases_from(F2L, "f2l"),
    row("zbll", &[Solved], "every piece").cases_from(EOLL, "eoll"),
    row("ll", &[Solved], "every piece").cases_from(F2L, "f2l"),
    row("fb", &[Pieces("L DL FL BL DFL DBL")], "Roux's block on L"),
    row("sb", &[Pieces("R DR FR BR DFR DBR")], "Roux's block on R")
        .from(&[GoalOf("fb")], "fb")
        .moves(SECOND_BLOCK_MOVES),
    row("cmll", &[CORNERS], "the corners").cases_from(&[GoalOf("sb")], "sb"),
    row("lse", &[Solved], "every piece").from(&[GoalOf("cmll")], "cmll").moves(&[M, U]),
    row("eo", &[CENTRES, OrientedEdges], "the centres, and every edge oriented"),
    row("block", &[Pieces("D B L DBL DL DB BL")], "the 2x2x2 block at DBL"),
    row("dr", &[GoalOf("eo"), OneColour("U D")], "eo, and every U and D sticker on U or D"),
    row("htr", &[HalfTurns], "solvable by half turns")
        .from(&[GoalOf("dr")], "dr")
        .moves(DOMINO_MOVES),
    row("corners", &[CORNERS], "the corners"),
    row("edges", &[EDGES], "the edges"),
    SOLVED,
];

const CUBE_2: &[Declaration] = &[
    row("face", &[OneColour("D")], "the D face in one colour"),
    row("layer", &[Pieces("DFR DFL DBL DBR")], "the D corners"),
    row("oll", &[OneColour("U")], "the U face in one colour").cases_from(&[GoalOf("face")], "face"),
    row("cll", &[Solved], "every piece").cases_from(&[GoalOf("layer")], "layer"),
    row("eg", &[Solved], "every piece").cases_from(&[GoalOf("face")], "face"),
    SOLVED,
];

const MEGAMINX: &[Declaration] = &[
    row("f2l", &[FirstLayers], "all but the last layer"),
    row("oll", &[OneColour("U")], "the U face in one colour").cases_from(F2L, "f2l"),
    row("pll", &[Solved], "every piece").cases_from(OLL, "oll"),
    row("ll", &[Solved], "every piece").from(F2L, "f2l"),
    SOLVED,
];

/// A puzzle that has stages other than `solved`.
pub struct Repertoire {
    pub puzzle: Puzzle,
    pub rows: &'static [Declaration],
    /// The stages to try, in order, for an algorithm of unknown stage.
    pub usual: &'static [&'static str],
    /// The pieces of the last slot.
    pub last_slot: &'static str,
    /// Pieces that cubers speak of together: the cross, and each pair with its edge first.
    pub cross: &'static str,
    pub pairs: &'static [&'static str],
}

pub const REPERTOIRES: &[Repertoire] = &[
    Repertoire {
        puzzle: Puzzle::Cube(3),
        rows: CUBE_3,
        usual: &["pll", "oll", "ls"],
        last_slot: "FR DFR",
        cross: "DF DR DB DL",
        pairs: &["FR DFR", "FL DFL", "BL DBL", "BR DBR"],
    },
    Repertoire {
        puzzle: Puzzle::Cube(2),
        rows: CUBE_2,
        usual: &["cll", "eg"],
        last_slot: "DFR",
        cross: "",
        pairs: &[],
    },
    Repertoire {
        puzzle: Puzzle::Megaminx,
        rows: MEGAMINX,
        usual: &["pll", "oll"],
        last_slot: "F-R F-R-FR",
        cross: "",
        pairs: &[],
    },
];

pub fn repertoire(puzzle: Puzzle) -> Option<&'static Repertoire> {
    REPERTOIRES.iter().find(|table| table.puzzle == puzzle)
}

pub fn rows(puzzle: Puzzle) -> &'static [Declaration] {
    repertoire(puzzle).map_or(&[SOLVED], |table| table.rows)
}

/// The place of a name among the [`rows`].
pub fn find(puzzle: Puzzle, name: &str) -> Option<usize> {
    rows(puzzle).iter().position(|row| row.name == name)
}

//! The named stages, as data.

use crate::model::{Axis, Face, Move, Part, Puzzle};
use crate::puzzles::{PieceKind, pyraminx};
use Offset::{After, Exchanged, Twisted};
use Term::{
    AllBut, FirstLayersBut, GoalOf, HalfTurns, InLayers, InPlace, OneColour, OrientedEdges,
    OrientedTopEdges, PairedBut, Pieces, Solved, Square,
};

/// One condition of a goal.
#[derive(Clone, Copy)]
pub enum Term {
    /// The goal of another row, with its start.
    GoalOf(&'static str),
    /// These pieces are solved.
    Pieces(&'static str),
    /// Every piece of a kind is solved.
    Every(PieceKind),
    /// All is solved but the corners and edges of the last layer, and these pieces.
    FirstLayersBut(&'static str),
    /// The stickers of these faces are on these faces.
    OneColour(&'static str),
    /// Only quarter turns of F and B flip an edge.
    OrientedEdges,
    /// Half turns can solve the cube, whose centres are in place.
    HalfTurns,
    /// The edges of the last layer have their U stickers on U.
    OrientedTopEdges,
    /// Every piece of a kind is in its place, with any twist.
    InPlace(PieceKind),
    /// Every wing but these shows the colours of the piece beside it.
    PairedBut(&'static str),
    /// All is solved but the corners of the last layer, and the centres on these faces that touch
    /// those corners.
    AllBut(&'static str),
    /// Both layers of a Square-1 are square, and aligned as when it is solved.
    Square,
    /// A Square-1's pieces of a kind are in their layers.
    InLayers(PieceKind),
    Solved,
}

/// What is done to a state that meets the terms of a start, to make one that meets the start.
#[derive(Clone, Copy)]
pub enum Offset {
    /// These moves, in SiGN.
    After(&'static str),
    /// Two pieces change places, and neither is twisted.
    Exchanged(&'static str, &'static str),
    /// A piece is twisted by so many of its sides.
    Twisted(&'static str, usize),
}

/// The moves before and after an algorithm that do not change its case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Free {
    /// Turns of the last layer, if the puzzle has one that turns; `y` before, and any rotation
    /// after. On a Square-1, any pair before, and a pair of multiples of 3 after.
    Usual,
    /// Also any rotation before.
    Hold,
    /// Also the exchange of a Square-1's layers after.
    Exchange,
}

/// A row of the table.
pub struct Row {
    pub name: &'static str,
    pub start: &'static [Term],
    /// If there are any, one of them is made on the start. They are no part of the goal.
    pub offsets: &'static [Offset],
    /// What it adds to the start.
    pub goal: &'static [Term],
    pub start_words: &'static str,
    pub goal_words: &'static str,
    pub cases: CaseRule,
    pub free: Free,
    /// Whether its cases are grouped by the twist of their corners.
    pub has_families: bool,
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

const fn row(name: &'static str, goal: &'static [Term], goal_words: &'static str) -> Row {
    Row {
        name,
        start: &[],
        goal,
        start_words: "",
        goal_words,
        cases: CaseRule::IfFew,
        offsets: &[],
        free: Free::Usual,
        has_families: false,
        moves: None,
    }
}

impl Row {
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

    const fn offset(self, offsets: &'static [Offset]) -> Self {
        Self { offsets, ..self }
    }

    const fn free(self, free: Free) -> Self {
        Self { free, ..self }
    }

    const fn families(self) -> Self {
        Self { has_families: true, ..self }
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
const LAYER: &[Term] = &[GoalOf("layer")];
const FACE: &[Term] = &[GoalOf("face")];
const PAIR_OUT: &[Offset] = &[After("R U R' U'")];
const CORNER_TWISTED: &[Offset] = &[After("(R U R' U')2"), After("(U R U' R')2")];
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

const PYRAMINX_LAYERS: &[Move] = &{
    let [u, l, r, b] = pyraminx::LAYERS;
    [Move::grip(u, 1), Move::grip(l, 1), Move::grip(r, 1), Move::grip(b, 1)]
};

const fn solving(name: &'static str) -> Row {
    row(name, &[Solved], "every piece")
}

const fn orienting(name: &'static str) -> Row {
    row(name, &[OneColour("U")], "the U face in one colour")
}

const SOLVED: Row = solving("solved");

const CUBE_3: &[Row] = &[
    row("cross", &[CENTRES, Pieces("DF DR DB DL")], "the centres and the D edges"),
    row("xcross", &[GoalOf("cross"), Pieces("FR DFR")], "the cross and the FR pair"),
    row("f2l", &[FirstLayersBut("")], "the first two layers")
        .from(&[GoalOf("cross")], "cross")
        .cases(CaseRule::Of("ls")),
    row("ls", F2L, "the last slot").cases_from(THREE_PAIRS, "f2l but FR DFR"),
    row("zbls", EOLL, "the last slot, and every edge oriented")
        .cases_from(THREE_PAIRS, "f2l but FR DFR"),
    row("eoll", &[OrientedEdges], "every edge oriented").cases_from(F2L, "f2l"),
    orienting("oll").cases_from(F2L, "f2l"),
    row("ocll", OLL, "the U face in one colour").cases_from(EOLL, "eoll").families(),
    solving("pll").cases_from(OLL, "oll"),
    row("coll", &[CORNERS], "the corners").cases_from(EOLL, "eoll").families(),
    row("ollcp", &[GoalOf("oll"), CORNERS], "the U face in one colour, and the corners")
        .cases_from(F2L, "f2l"),
    solving("zbll").cases_from(EOLL, "eoll").families(),
    solving("ll").cases_from(F2L, "f2l"),
    orienting("wv").cases_from(EOLL, "eoll after R U R' U'").offset(PAIR_OUT),
    orienting("sv").cases_from(EOLL, "eoll after R U' R'").offset(&[After("R U' R'")]),
    orienting("vls").cases_from(F2L, "f2l after R U R' U'").offset(PAIR_OUT),
    solving("epll").cases_from(&[GoalOf("oll"), CORNERS], "oll+corners"),
    solving("cpll").cases_from(&[GoalOf("oll"), EDGES], "oll+edges"),
    solving("ell").cases_from(&[GoalOf("f2l"), CORNERS], "f2l+corners"),
    solving("2gll")
        .cases_from(&[GoalOf("eoll"), InPlace(PieceKind::Corner)], "eoll, corners in place")
        .families(),
    row("fb", &[Pieces("L DL FL BL DFL DBL")], "Roux's block on L"),
    row("sb", &[Pieces("R DR FR BR DFR DBR")], "Roux's block on R")
        .from(&[GoalOf("fb")], "fb")
        .moves(SECOND_BLOCK_MOVES),
    row("cmll", &[CORNERS], "the corners").cases_from(&[GoalOf("sb")], "sb").families(),
    solving("lse").from(&[GoalOf("cmll")], "cmll").moves(&[M, U]),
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

const CUBE_2: &[Row] = &[
    row("face", &[OneColour("D")], "the D face in one colour"),
    row("layer", &[Pieces("DFR DFL DBL DBR")], "the D corners"),
    orienting("oll").cases_from(FACE, "face").families(),
    solving("cll").cases_from(LAYER, "layer").families(),
    solving("eg").cases_from(FACE, "face").families(),
    solving("pbl").cases_from(&[GoalOf("oll")], "the U and D faces").free(Free::Hold),
    solving("eg1")
        .cases_from(LAYER, "layer, two neighbours swapped")
        .offset(&[After("R2 U' B2 U2 R2 U' R2")])
        .families(),
    solving("eg2")
        .cases_from(LAYER, "layer, a diagonal swapped")
        .offset(&[After("R2 F2 R2")])
        .families(),
    solving("tcll").cases_from(LAYER, "layer, one corner twisted").offset(CORNER_TWISTED),
    solving("teg").cases_from(FACE, "face, one corner twisted").offset(CORNER_TWISTED),
    solving("ls").cases_from(&[Pieces("DFL DBL DBR")], "layer but DFR"),
    SOLVED,
];

const CUBE_4: &[Row] = &[
    row("oll", &[OneColour("U")], "the U face in one colour, the wings in pairs")
        .cases_from(&[FirstLayersBut(""), PairedBut("")], "all but U, the wings in pairs"),
    solving("pll").cases_from(OLL, "oll"),
    SOLVED,
];

const CUBE_5: &[Row] = &[
    row("l2e", &[PairedBut("")], "the centres, and every edge paired")
        .cases_from(&[CENTRES, PairedBut("FL FR")], "centres, edges paired but two")
        .free(Free::Hold),
    SOLVED,
];

const MEGAMINX: &[Row] = &[
    row("f2l", &[FirstLayersBut("")], "all but the last layer"),
    orienting("oll").cases_from(F2L, "f2l"),
    solving("pll").cases_from(OLL, "oll"),
    solving("ll").from(F2L, "f2l"),
    row("eo", &[OrientedTopEdges], "the U edges oriented").cases_from(F2L, "f2l"),
    orienting("co").cases_from(&[GoalOf("eo")], "eo"),
    solving("cp").cases_from(&[GoalOf("oll"), EDGES], "oll, the edges solved"),
    orienting("wv").cases_from(&[GoalOf("eo")], "eo after R U R' U'").offset(PAIR_OUT),
    row("zbls", &[GoalOf("eo")], "the last slot, and the U edges oriented")
        .cases_from(&[FirstLayersBut("F-R F-R-FR")], "f2l but F-R F-R-FR"),
    SOLVED,
];

const fn pyraminx_row(name: &'static str) -> Row {
    row(name, &[EDGES, Term::Every(PieceKind::Axial)], "all but the tips").moves(PYRAMINX_LAYERS)
}

// A name of three faces is an axial piece.
const PYRAMINX: &[Row] = &[
    pyraminx_row("l4e").cases_from(&[Pieces("DFL DFR DRL DL DR")], "the D layer but DF"),
    pyraminx_row("ll").cases_from(&[Pieces("DFL DFR DRL DL DR DF")], "the D layer"),
    SOLVED,
];

const SKEWB: &[Row] = &[
    row("layer", &[Pieces("D DFR DFL DBL DBR")], "the D centre and the D corners"),
    solving("l2l").cases_from(LAYER, "layer").free(Free::Hold),
    solving("eg2")
        .cases_from(LAYER, "layer, a diagonal swapped")
        .offset(&[Exchanged("DFL", "DBR")]),
    solving("tcll")
        .cases_from(LAYER, "layer, one corner twisted")
        .offset(&[Twisted("DFR", 1), Twisted("DFR", 2)]),
    solving("l6c").cases_from(&[CORNERS], "the corners").free(Free::Hold),
    SOLVED,
];

const BOTH_LAYERS: &str = "all but the middle layer";

const SQUARE_1: &[Row] = &[
    row("cs", &[Square], "both layers square and aligned").cases(CaseRule::Always),
    row("co", &[InLayers(PieceKind::Corner)], "the corners in their layers")
        .cases_from(&[GoalOf("cs")], "cs"),
    row("eo", &[InLayers(PieceKind::Edge)], "every piece in its layer")
        .cases_from(&[GoalOf("co")], "co"),
    row("cp", &[CORNERS], "the corners").cases_from(&[GoalOf("eo")], "eo"),
    row("ep", &[EDGES], BOTH_LAYERS).cases_from(&[GoalOf("cp")], "cp"),
    row("obl", &[GoalOf("eo")], "every piece in its layer")
        .cases_from(&[GoalOf("cs")], "cs")
        .free(Free::Exchange),
    row("pbl", &[CORNERS, EDGES], BOTH_LAYERS).cases_from(&[GoalOf("eo")], "eo"),
    SOLVED,
];

const FTO_FIRST_LAYERS: &[Term] = &[AllBut("R L B")];

const FTO: &[Row] = &[
    solving("l3t").cases_from(&[AllBut("U F BR BL")], "all but the three U triples"),
    solving("l3c").cases_from(&[AllBut("")], "all but the U corners"),
    solving("ll").cases_from(FTO_FIRST_LAYERS, "the U edges and all below U"),
    row("l6x", &[AllBut("")], "all but the U corners")
        .cases_from(FTO_FIRST_LAYERS, "the U edges and all below U"),
    SOLVED,
];

/// A puzzle that has stages other than `solved`.
pub struct PuzzleStages {
    pub puzzle: Puzzle,
    pub rows: &'static [Row],
    /// The stages to try, in order, for an algorithm of unknown stage.
    pub usual: &'static [&'static str],
    /// The pieces of the last slot. Without one, a stage that a user writes has no cases.
    pub last_slot: &'static str,
    /// Pieces that cubers speak of together: the cross, and each pair with its edge first.
    pub cross: &'static str,
    pub pairs: &'static [&'static str],
}

const fn stages(
    puzzle: Puzzle,
    rows: &'static [Row],
    usual: &'static [&'static str],
) -> PuzzleStages {
    PuzzleStages { puzzle, rows, usual, last_slot: "", cross: "", pairs: &[] }
}

/// A name means the stage of the first puzzle that has it.
pub const PUZZLES: &[PuzzleStages] = &[
    PuzzleStages {
        last_slot: "FR DFR",
        cross: "DF DR DB DL",
        pairs: &["FR DFR", "FL DFL", "BL DBL", "BR DBR"],
        ..stages(Puzzle::Cube(3), CUBE_3, &["pll", "oll", "ls"])
    },
    PuzzleStages { last_slot: "DFR", ..stages(Puzzle::Cube(2), CUBE_2, &["cll", "eg"]) },
    stages(Puzzle::Cube(4), CUBE_4, &["pll", "oll"]),
    stages(Puzzle::Cube(5), CUBE_5, &["l2e"]),
    PuzzleStages { last_slot: "F-R F-R-FR", ..stages(Puzzle::Megaminx, MEGAMINX, &["pll", "oll"]) },
    stages(Puzzle::Pyraminx, PYRAMINX, &["ll", "l4e"]),
    stages(Puzzle::Skewb, SKEWB, &["l2l"]),
    stages(Puzzle::Square1, SQUARE_1, &["pbl", "obl", "cs"]),
    stages(Puzzle::Fto, FTO, &["l3c", "l3t", "ll"]),
];

pub fn of(puzzle: Puzzle) -> Option<&'static PuzzleStages> {
    PUZZLES.iter().find(|table| table.puzzle == puzzle)
}

pub fn rows(puzzle: Puzzle) -> &'static [Row] {
    of(puzzle).map_or(&[SOLVED], |table| table.rows)
}

/// The place of a name among the [`rows`].
pub fn find(puzzle: Puzzle, name: &str) -> Option<usize> {
    rows(puzzle).iter().position(|row| row.name == name)
}

/// The same conditions without any [`GoalOf`].
pub fn expanded(puzzle: Puzzle, terms: &[Term]) -> Vec<Term> {
    let expand = |&term: &Term| {
        let GoalOf(name) = term else { return vec![term] };
        let row = &rows(puzzle)[find(puzzle, name).expect("the table names its own rows")];
        expanded(puzzle, &[row.start, row.goal].concat())
    };
    terms.iter().flat_map(expand).collect()
}

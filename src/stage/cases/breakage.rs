//! What an algorithm that solves no case breaks, in a cuber's words.

use std::fmt;

use super::stickers::{Alignment, StickerCases};
use crate::model::Puzzle;
use crate::puzzles::PieceKind;
use crate::stage::goal::Goal;
use crate::stage::model::{Arrangement, PieceSet, PuzzleModel};
use crate::stage::table::PuzzleStages;

/// More pieces of one kind than this are counted, not named.
const MOST_NAMED: usize = 4;

/// The pieces that cubers speak of together.
pub struct PieceSets {
    model: &'static PuzzleModel,
    /// Empty unless the start has the whole cross.
    cross: PieceSet,
    pairs: Vec<(&'static str, PieceSet)>,
    /// The pieces of the last layer that the start only orients.
    oriented: PieceSet,
    /// The fixed centres that the start solves, as positions.
    fixed: Vec<u8>,
    /// If the stage has offsets, the pieces that they move and those of the last layer.
    offset: PieceSet,
    start_words: &'static str,
}

impl PieceSets {
    pub fn new(
        model: &'static PuzzleModel,
        stages: &PuzzleStages,
        start: &Goal,
        offsets: &[Arrangement],
        start_words: &'static str,
    ) -> Self {
        let (solved, cross) = (model.set(&|piece| start.solves(piece)), model.set_of(stages.cross));
        let pair =
            |&names: &&'static str| (names.split(' ').next().unwrap_or(names), model.set_of(names));
        let fixed = if model.has_fixed_centres() {
            model.of_kind(PieceKind::Centre) & !model.twins
        } else {
            0
        };
        let oriented =
            model.set(&|piece| start.look(&piece.stickers, 0) != start.look(&piece.stickers, 1));
        let offset = model.set(&|piece| {
            let at = piece.stickers[0] as u8;
            offsets.iter().any(|offset| offset[at] != at)
        });
        Self {
            model,
            cross: if solved & cross == cross { cross } else { 0 },
            pairs: stages.pairs.iter().map(pair).collect(),
            oriented: model.top & oriented & !solved,
            fixed: start.watched().iter().copied().filter(|&at| model.is_in(fixed, at)).collect(),
            offset: if offset == 0 { 0 } else { offset | model.top },
            start_words,
        }
    }
}

/// Why an algorithm solves no case. It displays as what follows "it".
#[derive(Clone, Copy)]
pub enum Breakage<'a> {
    Words(&'static str),
    /// It keeps all that the stage leaves alone, but is for another start than this.
    OtherStart(&'static str),
    Pieces(BrokenPieces<'a>),
}

/// The pieces that an algorithm does not keep, named as the puzzle is held when it begins.
#[derive(Clone, Copy)]
pub struct BrokenPieces<'a> {
    sets: &'a PieceSets,
    pieces: PieceSet,
    /// The wings that lack the colours beside them.
    unpaired: PieceSet,
}

impl StickerCases {
    /// Of all the ways to read the algorithm that solves `state`, takes the one that breaks least.
    pub(super) fn breakage(&self, state: &Arrangement) -> Breakage<'_> {
        let (model, sets, start) = (self.model, &self.sets, &self.start);
        let damage = |&(pieces, unpaired): &(PieceSet, PieceSet)| {
            ((pieces & !sets.oriented).count_ones(), (pieces | unpaired).count_ones())
        };
        let mut least = (PieceSet::MAX, 0);
        for opening in &self.openings {
            let keeps_centres = |recolouring: &&Arrangement| {
                sets.fixed.iter().all(|&at| recolouring[state[opening.undone[at]]] == at)
            };
            let add = |set: PieceSet, at: u8| set | 1 << model.piece_at(opening.undone[at]);
            for recolouring in model.recolourings.iter().filter(keeps_centres) {
                for closing in self.closing_turns() {
                    let home = |at| Alignment { closing, recolouring, opening }.home(state, at);
                    let is_wrong = |&at: &u8| {
                        start.class(home(at)) != start.class(at) && !model.is_in(sets.offset, at)
                    };
                    let pieces = start.watched().iter().copied().filter(is_wrong).fold(0, add);
                    least = std::cmp::min_by_key(
                        least,
                        (pieces, start.unpaired(home).fold(0, add)),
                        damage,
                    );
                }
            }
        }
        match least {
            (0, 0) => Breakage::OtherStart(sets.start_words),
            (pieces, unpaired) => Breakage::Pieces(BrokenPieces { sets, pieces, unpaired }),
        }
    }
}

impl fmt::Display for BrokenPieces<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let PieceSets { model, cross, ref pairs, oriented, .. } = *self.sets;
        let (moved, corners) = (self.pieces & !oriented, model.of_kind(PieceKind::Corner));
        let edges = model.of_kind(PieceKind::Edge) | model.of_kind(PieceKind::Wing);
        let paired = pairs.iter().fold(0, |paired, (_, pair)| paired | pair);
        let loose = moved & !cross & !paired;
        let centre = if model.engine.puzzle == Puzzle::Fto { "triangle" } else { "centre" };
        // While the first layers are broken, the last one says nothing.
        let parts: &[(&str, PieceSet, &str)] = if moved == 0 {
            &[
                ("twists ", corners & self.pieces, "corner"),
                ("flips ", edges & self.pieces & !self.unpaired, "edge"),
                ("unpairs ", self.unpaired, "edge"),
            ]
        } else {
            f.write_str("moves ")?;
            &[
                ("", moved & cross, "cross"),
                ("", moved & paired, "pair"),
                ("", loose & corners, "corner"),
                ("", loose & edges, "edge"),
                ("", loose & model.of_kind(PieceKind::Axial), "axial piece"),
                ("", loose & model.of_kind(PieceKind::Centre), centre),
            ]
        };
        let parts = parts.iter().filter(|part| part.1 != 0);
        let length = parts.clone().count();
        for (index, &(verb, set, noun)) in parts.enumerate() {
            f.write_str(separator(index, length))?;
            f.write_str(verb)?;
            match noun {
                "cross" => f.write_str("the cross")?,
                "pair" => {
                    let broken = pairs.iter().filter(|(_, pair)| pair & self.pieces != 0);
                    write_named(&broken.map(|&(name, _)| name).collect::<Vec<_>>(), noun, f)?;
                }
                _ if set & model.twins != 0 => write_counted(set.count_ones() as usize, noun, f)?,
                _ => write_named(&model.names(set), noun, f)?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Breakage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) => f.write_str(words),
            Self::OtherStart(start) => write!(f, "does not start from {start}"),
            Self::Pieces(pieces) => pieces.fmt(f),
        }
    }
}

impl fmt::Debug for Breakage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Breakage({self})")
    }
}

/// `the FR pair`, `the FR and FL pairs`.
fn write_named(names: &[&str], noun: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if names.len() > MOST_NAMED {
        return write_counted(names.len(), noun, f);
    }
    f.write_str("the ")?;
    for (index, name) in names.iter().enumerate() {
        f.write_str(separator(index, names.len()))?;
        f.write_str(name)?;
    }
    write!(f, " {noun}{}", if names.len() > 1 { "s" } else { "" })
}

fn write_counted(count: usize, noun: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "{count} {noun}{}", if count > 1 { "s" } else { "" })
}

/// What comes before an item of a list such as `a, b and c`.
fn separator(index: usize, length: usize) -> &'static str {
    match index {
        0 => "",
        _ if index + 1 == length => " and ",
        _ => ", ",
    }
}

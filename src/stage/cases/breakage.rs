//! What an algorithm that solves no case breaks, in a cuber's words.

use std::fmt;

use super::recognise::Alignment;
use super::stickers::StickerCases;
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
        let (solved, cross) =
            (model.set(|_, piece| start.solves(piece)), model.set_of(stages.cross));
        let pair =
            |&names: &&'static str| (names.split(' ').next().unwrap_or(names), model.set_of(names));
        let fixed = model.set(|kind, _| kind == PieceKind::Centre && model.has_fixed_centres())
            & !model.twins;
        let oriented =
            model.set(|_, piece| start.look(&piece.stickers, 0) != start.look(&piece.stickers, 1));
        let offset = model.set(|_, piece| {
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

/// One thing that is broken.
#[derive(Clone, Copy)]
enum Damage {
    Cross,
    Pairs,
    Pieces(PieceSet, &'static str),
}

impl BrokenPieces<'_> {
    fn write_damage(&self, damage: Damage, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let PieceSets { model, pairs, .. } = self.sets;
        match damage {
            Damage::Cross => f.write_str("the cross"),
            Damage::Pairs => {
                let broken = pairs.iter().filter(|(_, pair)| pair & self.pieces != 0);
                write_named(broken.map(|&(name, _)| name), "pair", f)
            }
            Damage::Pieces(set, noun) if set & model.twins != 0 => {
                write!(
                    f,
                    "{} {noun}{}",
                    set.count_ones(),
                    if set.count_ones() > 1 { "s" } else { "" }
                )
            }
            Damage::Pieces(set, noun) => {
                // The wings of an edge share its name.
                let mut names: Vec<&str> = Vec::new();
                for piece in model.members(set) {
                    names.extend((!names.contains(&&*piece.name)).then_some(&*piece.name));
                }
                match names.len() {
                    count if count > MOST_NAMED => write!(f, "{count} {noun}s"),
                    _ => write_named(names.iter().copied(), noun, f),
                }
            }
        }
    }
}

impl fmt::Display for BrokenPieces<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let PieceSets { model, cross, ref pairs, oriented, .. } = *self.sets;
        let [corners, edges, wings, axials, centres] = [
            PieceKind::Corner,
            PieceKind::Edge,
            PieceKind::Wing,
            PieceKind::Axial,
            PieceKind::Centre,
        ]
        .map(|wanted| model.set(|kind, _| kind == wanted));
        let (moved, edges) = (self.pieces & !oriented, edges | wings);
        // While the first layers are broken, the last one says nothing.
        if moved == 0 {
            let turned = [
                ("twists", corners & self.pieces, "corner"),
                ("flips", edges & self.pieces & !self.unpaired, "edge"),
                ("unpairs", self.unpaired, "edge"),
            ];
            return write_list(
                turned.into_iter().filter(|(_, set, _)| *set != 0),
                f,
                |(verb, set, noun), f| {
                    write!(f, "{verb} ")?;
                    self.write_damage(Damage::Pieces(set, noun), f)
                },
            );
        }
        let paired = pairs.iter().fold(0, |paired, (_, pair)| paired | pair);
        let loose = |kind: PieceSet, noun| {
            (kind & !cross & !paired, Damage::Pieces(moved & kind & !cross & !paired, noun))
        };
        let damages = [
            (cross, Damage::Cross),
            (paired, Damage::Pairs),
            loose(corners, "corner"),
            loose(edges, "edge"),
            loose(axials, "axial piece"),
            loose(centres, if model.engine.puzzle == Puzzle::Fto { "triangle" } else { "centre" }),
        ];
        f.write_str("moves ")?;
        let damages = damages.into_iter().filter(|(set, _)| set & moved != 0);
        write_list(damages, f, |(_, damage), f| self.write_damage(damage, f))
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
fn write_named<'a>(
    names: impl Iterator<Item = &'a str> + Clone,
    noun: &str,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let plural = if names.clone().nth(1).is_some() { "s" } else { "" };
    f.write_str("the ")?;
    write_list(names, f, |name, f| f.write_str(name))?;
    [" ", noun, plural].into_iter().try_for_each(|part| f.write_str(part))
}

/// `a`, `a and b`, `a, b and c`.
fn write_list<T>(
    items: impl Iterator<Item = T>,
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(T, &mut fmt::Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    let mut items = items.enumerate().peekable();
    while let Some((index, item)) = items.next() {
        if index > 0 {
            f.write_str(if items.peek().is_some() { ", " } else { " and " })?;
        }
        write(item, f)?;
    }
    Ok(())
}

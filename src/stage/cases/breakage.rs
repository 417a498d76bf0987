//! What an algorithm that solves no case breaks, in a cuber's words.

use std::fmt;

use super::Cases;
use super::recognise::Alignment;
use crate::puzzles::PieceKind;
use crate::stage::anatomy::{Anatomy, Arrangement};
use crate::stage::goal::Goal;
use crate::stage::table::Repertoire;

/// More pieces of one kind than this are counted, not named.
const MOST_NAMED: u32 = 4;

/// Sets of pieces, as a bit for each of the anatomy's.
pub struct PieceSets {
    anatomy: &'static Anatomy,
    centres: u64,
    edges: u64,
    corners: u64,
    /// Empty unless the start has the whole cross.
    cross: u64,
    pairs: Vec<(&'static str, u64)>,
    /// The pieces of the last layer that the start only orients.
    oriented: u64,
    /// The centres that the start solves, as positions.
    fixed: Vec<u8>,
}

impl PieceSets {
    pub fn new(anatomy: &'static Anatomy, repertoire: &Repertoire, start: &Goal) -> Self {
        let set = |is_in: &dyn Fn(PieceKind, _) -> bool| -> u64 {
            let pieces = anatomy.pieces.iter().enumerate();
            pieces.map(|(index, &(kind, piece))| u64::from(is_in(kind, piece)) << index).sum()
        };
        let [centres, edges, corners] = [PieceKind::Centre, PieceKind::Edge, PieceKind::Corner]
            .map(|wanted| set(&|kind, _| kind == wanted));
        let (solved, cross) =
            (set(&|_, piece| start.solves(piece)), anatomy.set_of(repertoire.cross));
        let pair = |&names: &&'static str| {
            (names.split(' ').next().unwrap_or(names), anatomy.set_of(names))
        };
        let is_centre = |&at: &u8| centres >> anatomy.piece_at(at) & 1 == 1;
        Self {
            anatomy,
            centres,
            edges,
            corners,
            cross: if solved & cross == cross { cross } else { 0 },
            pairs: repertoire.pairs.iter().map(pair).collect(),
            oriented: set(&|_, piece| Anatomy::is_on_top(piece)) & !solved,
            fixed: start.watched().iter().copied().filter(is_centre).collect(),
        }
    }
}

/// The pieces that an algorithm does not keep, named as the puzzle is held when it begins.
#[derive(Clone, Copy)]
pub struct Breakage<'a> {
    sets: &'a PieceSets,
    pieces: u64,
}

impl Cases {
    /// Of all the ways to read the algorithm that solves `state`, takes the one that breaks least.
    pub(in crate::stage) fn breakage(&self, state: &Arrangement) -> Breakage<'_> {
        let (anatomy, sets) = (self.anatomy, &self.sets);
        let damage = |pieces: u64| ((pieces & !sets.oriented).count_ones(), pieces.count_ones());
        let mut least = u64::MAX;
        for opening in &self.openings {
            let keeps_centres = |paint: &&Arrangement| {
                sets.fixed.iter().all(|&at| paint[state[opening.undone[at]]] == at)
            };
            for paint in anatomy.paints.iter().filter(keeps_centres) {
                for closing in self.closing_turns() {
                    let alignment = Alignment { closing, paint, opening };
                    let pieces = self.start.watched().iter().fold(0, |pieces, &at| {
                        let is_wrong =
                            self.start.class(alignment.home(state, at)) != self.start.class(at);
                        pieces | u64::from(is_wrong) << anatomy.piece_at(opening.undone[at])
                    });
                    least = std::cmp::min_by_key(least, pieces, |&pieces| damage(pieces));
                }
            }
        }
        Breakage { sets, pieces: least }
    }
}

/// One thing that is broken.
#[derive(Clone, Copy)]
enum Damage {
    Cross,
    Pairs,
    Pieces(u64, &'static str),
}

impl Breakage<'_> {
    fn write_damage(&self, damage: Damage, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let PieceSets { anatomy, pairs, .. } = self.sets;
        match damage {
            Damage::Cross => f.write_str("the cross"),
            Damage::Pairs => {
                let broken = pairs.iter().filter(|(_, pair)| pair & self.pieces != 0);
                write_named(broken.map(|&(name, _)| name), "pair", f)
            }
            Damage::Pieces(set, noun) if set.count_ones() > MOST_NAMED => {
                write!(f, "{} {noun}s", set.count_ones())
            }
            Damage::Pieces(set, noun) => {
                let broken =
                    anatomy.pieces.iter().enumerate().filter(|(index, _)| set >> index & 1 == 1);
                write_named(broken.map(|(_, (_, piece))| piece.name.as_str()), noun, f)
            }
        }
    }
}

impl fmt::Display for Breakage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let PieceSets { centres, edges, corners, cross, ref pairs, oriented, .. } = *self.sets;
        let moved = self.pieces & !oriented;
        // While the first layers are broken, the last one says nothing.
        if moved == 0 {
            let turned = [("twists", corners, "corner"), ("flips", edges, "edge")];
            let turned = turned.into_iter().filter(|(_, kind, _)| kind & self.pieces != 0);
            return write_list(turned, f, |(verb, kind, noun), f| {
                write!(f, "{verb} ")?;
                self.write_damage(Damage::Pieces(kind & self.pieces, noun), f)
            });
        }
        let paired = pairs.iter().fold(0, |paired, (_, pair)| paired | pair);
        let loose = |kind: u64, noun| {
            (kind & !cross & !paired, Damage::Pieces(moved & kind & !cross & !paired, noun))
        };
        let damages = [
            (cross, Damage::Cross),
            (paired, Damage::Pairs),
            loose(corners, "corner"),
            loose(edges, "edge"),
            loose(centres, "centre"),
        ];
        f.write_str("moves ")?;
        let damages = damages.into_iter().filter(|(set, _)| set & moved != 0);
        write_list(damages, f, |(_, damage), f| self.write_damage(damage, f))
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

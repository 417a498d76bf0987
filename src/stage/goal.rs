//! Which pieces must be solved or oriented.

use std::sync::OnceLock;

use super::anatomy::{Anatomy, Arrangement};
use crate::model::{Face, Move, Puzzle};
use crate::puzzles::PieceKind;
use crate::state::{Engine, Hold, Piece, Stickers};

/// A class for each sticker. A state meets the goal if every position shows its own class.
///
/// Stickers of one class may take each other's places, and those of class 0 do not matter.
#[derive(Clone)]
pub struct Goal {
    engine: &'static Engine,
    classes: Vec<u8>,
    half_turns: bool,
    /// `None` where pieces look alike. The only goal there is `solved`, whose classes are colours.
    probe: Option<Probe>,
}

/// What makes a goal quick to try in every colour.
#[derive(Clone)]
struct Probe {
    anatomy: &'static Anatomy,
    /// The positions whose class is not 0.
    watched: Vec<u8>,
    /// The position that says most about the colours, off the top layer if that is as good.
    anchor: u8,
    /// For each sticker, the paints that give it the anchor's class.
    paints: Vec<Vec<usize>>,
}

impl PartialEq for Goal {
    fn eq(&self, other: &Self) -> bool {
        (self.engine.puzzle, &self.classes, self.half_turns)
            == (other.engine.puzzle, &other.classes, other.half_turns)
    }
}

impl Eq for Goal {}

impl Goal {
    /// The puzzle must have stickers.
    pub fn solved(puzzle: Puzzle) -> Self {
        let engine = Engine::of(puzzle);
        let Some(anatomy) = Anatomy::of(puzzle) else {
            let classes = (0..engine.solved.len()).map(|at| engine.face_at(at) as u8 + 1).collect();
            return Self { engine, classes, half_turns: false, probe: None };
        };
        Self::new(anatomy, &[anatomy.positions().map(|at| at + 1).collect()], false)
    }

    /// The goal that asks for all of `conditions`, each of which has a class for each sticker.
    pub(super) fn new(anatomy: &'static Anatomy, conditions: &[Vec<u8>], half_turns: bool) -> Self {
        let kind = |at: u8| anatomy.pieces[anatomy.piece_at(at)].0;
        let asked = |at: u8| conditions.iter().map(move |classes| classes[usize::from(at)]);
        // A class is numbered after its first position, so that equal goals have equal classes.
        let class = |at: u8| {
            let is_alike = |&other: &u8| kind(other) == kind(at) && asked(other).eq(asked(at));
            let first = || (0..at).find(is_alike).unwrap_or(at);
            if asked(at).all(|class| class == 0) { 0 } else { first() + 1 }
        };
        let mut classes: Vec<u8> = anatomy.positions().map(class).collect();
        let sizes = class_sizes(&classes);
        for (_, piece) in &anatomy.pieces {
            if piece.stickers.iter().any(|&at| classes[at] != 0 && sizes[at] == 1) {
                piece.stickers.iter().for_each(|&at| classes[at] = at as u8 + 1);
            }
        }
        let probe = Some(Probe::new(anatomy, &classes));
        Self { engine: anatomy.engine, classes, half_turns, probe }
    }

    pub fn engine(&self) -> &'static Engine {
        self.engine
    }

    /// In the order of the state string.
    pub fn classes(&self) -> &[u8] {
        &self.classes
    }

    /// Whether the corners must also be in one of the 96 orders that half turns reach.
    pub fn needs_half_turns(&self) -> bool {
        self.half_turns
    }

    /// Whether it asks for every piece.
    pub fn is_solved(&self) -> bool {
        self.probe.is_none() || (1..).zip(&self.classes).all(|(own, &class)| own == class)
    }

    /// The class of the sticker at each position, padded for [`Engine::execute`].
    pub fn marks(&self, state: &Stickers) -> Vec<u8> {
        let mut marks: Vec<u8> = if self.probe.is_some() {
            state.sticker_homes().into_iter().map(|home| self.classes[home]).collect()
        } else {
            state.letters().iter().map(|&letter| self.engine.face_of(letter) as u8 + 1).collect()
        };
        marks.resize(self.engine.padded_length(), 0);
        marks
    }

    /// Whether `state` meets the goal as it is held, and in the standard colours.
    pub fn is_met_as_held(&self, state: &Stickers) -> bool {
        if self.is_solved() {
            return state.letters() == self.engine.solved;
        }
        let state = Arrangement::of(state);
        self.holds(|at| state[at])
    }

    /// Whether `state` meets the goal, held any way and in any colours.
    pub fn is_met(&self, state: &Stickers) -> bool {
        let Some(probe) = self.probe.as_ref().filter(|_| !self.is_solved()) else {
            return state.is_solved();
        };
        let state = Arrangement::of(state);
        let mut rotations = probe.anatomy.rotations.iter();
        rotations.any(|rotation| self.paints(|at| state[rotation[at]]).next().is_some())
    }

    /// Each hold for which the repainted `state` meets the goal as it is held.
    pub fn colourings(&self, state: &Stickers) -> Vec<&'static Hold> {
        let holds = self.engine.holds();
        if self.probe.is_none() {
            return holds
                .iter()
                .filter(|hold| self.is_met_as_held(&state.repainted(hold)))
                .collect();
        }
        let state = Arrangement::of(state);
        self.paints(|at| state[at]).map(|paint| &holds[paint]).collect()
    }

    /// [`Self::is_met_as_held`] for the state that has the sticker `home(at)` at each position.
    pub(super) fn holds(&self, home: impl Fn(u8) -> u8) -> bool {
        self.probe().watched.iter().all(|&at| self.class(home(at)) == self.class(at))
            && (!self.half_turns || half_turn_orders().contains(&corner_order(self.engine, home)))
    }

    /// The paints in which that state meets the goal.
    pub(super) fn paints(&self, home: impl Fn(u8) -> u8) -> impl Iterator<Item = usize> {
        let paints = &self.probe().anatomy.paints;
        let likely = self.likely_paints(&home).iter().copied();
        likely.filter(move |&paint| self.holds(|at| paints[paint][home(at)]))
    }

    /// A few paints, among which are all those in which that state meets the goal.
    pub(super) fn likely_paints(&self, home: impl Fn(u8) -> u8) -> &[usize] {
        let probe = self.probe();
        &probe.paints[usize::from(home(probe.anchor))]
    }

    /// The positions that matter.
    pub(super) fn watched(&self) -> &[u8] {
        &self.probe().watched
    }

    pub(super) fn class(&self, sticker: u8) -> u8 {
        self.classes[usize::from(sticker)]
    }

    /// The classes of a piece, clockwise from its sticker `side`.
    pub(super) fn look(&self, piece: &Piece, side: usize) -> Vec<u8> {
        let stickers = piece.stickers.iter().cycle().skip(side).take(piece.stickers.len());
        stickers.map(|&at| self.classes[at]).collect()
    }

    /// Whether this piece must be in its own place, and not twisted.
    pub(super) fn solves(&self, piece: &Piece) -> bool {
        let class = self.classes[piece.stickers[0]];
        class != 0 && self.classes.iter().filter(|&&other| other == class).count() == 1
    }

    fn probe(&self) -> &Probe {
        self.probe.as_ref().expect("only a puzzle with an anatomy has arrangements")
    }
}

impl Probe {
    fn new(anatomy: &'static Anatomy, classes: &[u8]) -> Self {
        let class = |at: u8| classes[usize::from(at)];
        let watched: Vec<u8> = anatomy.positions().filter(|&at| class(at) != 0).collect();
        let sizes = class_sizes(classes);
        let vagueness = |&at: &u8| {
            let (kind, piece) = anatomy.pieces[anatomy.piece_at(at)];
            (kind == PieceKind::Centre, sizes[usize::from(at)], Anatomy::is_on_top(piece))
        };
        let anchor = watched.iter().copied().min_by_key(vagueness).unwrap_or(0);
        let paints = anatomy.positions().map(|sticker| {
            let fits = |&paint: &usize| class(anatomy.paints[paint][sticker]) == class(anchor);
            (0..anatomy.paints.len()).filter(fits).collect()
        });
        Self { anatomy, watched, anchor, paints: paints.collect() }
    }
}

/// For each sticker, how many are in its class.
fn class_sizes(classes: &[u8]) -> Vec<usize> {
    classes.iter().map(|class| classes.iter().filter(|&other| other == class).count()).collect()
}

/// The sticker on U or D of each corner's place.
fn corner_order(engine: &Engine, home: impl Fn(u8) -> u8) -> u64 {
    let firsts = engine.pieces(PieceKind::Corner).map(|corner| home(corner.stickers[0] as u8));
    firsts.fold(0, |order, sticker| order << 8 | u64::from(sticker))
}

fn half_turn_orders() -> &'static [u64] {
    static ORDERS: OnceLock<Vec<u64>> = OnceLock::new();
    ORDERS.get_or_init(|| {
        let engine = Engine::of(Puzzle::Cube(3));
        let (mut orders, mut unexplored) = (Vec::new(), vec![Arrangement::SOLVED]);
        while let Some(state) = unexplored.pop() {
            let order = corner_order(engine, |at| state[at]);
            if !orders.contains(&order) {
                orders.push(order);
                unexplored
                    .extend(Face::ALL.map(|face| state.after(engine, &[Move::face(face, 2)])));
            }
        }
        orders
    })
}

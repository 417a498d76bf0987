//! Which pieces must be solved or oriented.

use std::sync::OnceLock;

use super::model::{Arrangement, PuzzleModel};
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
    extra: Extra,
    /// `None` on a puzzle without a model. The only goal there is `solved`, whose classes are colours.
    lookup: Option<Lookup>,
}

/// What no classes can say.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Extra {
    pub half_turns: bool,
    /// A position on a wing, and the one beside it that must show the same colour. They are sorted.
    pub pairs: Vec<[u8; 2]>,
}

/// What makes a goal quick to try in every colour.
#[derive(Clone)]
struct Lookup {
    model: &'static PuzzleModel,
    /// The positions whose class is not 0.
    watched: Vec<u8>,
    /// The class that each sticker counts as. A twin counts as those that look like it, even if its
    /// own place does not matter.
    counts_as: Vec<u8>,
    is_solved: bool,
    /// The position that says most about the colours, off the top layer if that is as good.
    anchor: u8,
    /// For each sticker, the recolourings that give it the anchor's class.
    recolourings: Vec<Vec<usize>>,
}

impl PartialEq for Goal {
    fn eq(&self, other: &Self) -> bool {
        (self.engine.puzzle, &self.classes, &self.extra)
            == (other.engine.puzzle, &other.classes, &other.extra)
    }
}

impl Eq for Goal {}

impl Goal {
    /// The puzzle must have stickers.
    pub fn solved(puzzle: Puzzle) -> Self {
        let engine = Engine::of(puzzle);
        let Some(model) = PuzzleModel::of(puzzle) else {
            let classes = (0..engine.solved.len()).map(|at| engine.face_at(at) as u8 + 1).collect();
            return Self { engine, classes, extra: Extra::default(), lookup: None };
        };
        Self::new(
            model,
            &[model.positions().map(|at| model.first_alike(at) + 1).collect()],
            Extra::default(),
        )
    }

    /// The goal that asks for all of `conditions`, each of which has a class for each sticker.
    pub(super) fn new(model: &'static PuzzleModel, conditions: &[Vec<u8>], extra: Extra) -> Self {
        let kind = |at: u8| model.pieces[model.piece_at(at)].0;
        let asked = |at: u8| conditions.iter().map(move |classes| classes[usize::from(at)]);
        // A class is numbered after its first position, so that equal goals have equal classes.
        let class = |at: u8| {
            let is_alike = |&other: &u8| kind(other) == kind(at) && asked(other).eq(asked(at));
            let first = || (0..at).find(is_alike).unwrap_or(at);
            if asked(at).all(|class| class == 0) { 0 } else { first() + 1 }
        };
        let mut classes: Vec<u8> = model.positions().map(class).collect();
        let sizes = class_sizes(&classes);
        for (_, piece) in &model.pieces {
            if piece.stickers.iter().any(|&at| classes[at] != 0 && sizes[at] == 1) {
                piece.stickers.iter().for_each(|&at| classes[at] = at as u8 + 1);
            }
        }
        let lookup = Some(Lookup::new(model, &classes));
        Self { engine: model.engine, classes, extra, lookup }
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
        self.extra.half_turns
    }

    /// The positions that must show the same colour, of which the first is on a wing.
    pub fn pairs(&self) -> &[[u8; 2]] {
        &self.extra.pairs
    }

    /// Whether it asks for every piece.
    pub fn is_solved(&self) -> bool {
        self.lookup.as_ref().is_none_or(|lookup| lookup.is_solved)
    }

    /// The class of the sticker at each position, padded for [`Engine::execute`].
    pub fn marks(&self, state: &Stickers) -> Vec<u8> {
        let mut marks: Vec<u8> = if self.lookup.is_some() {
            let state = Arrangement::of(state);
            self.lookup().model.positions().map(|at| self.class(state[at])).collect()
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
        let Some(lookup) = self.lookup.as_ref().filter(|_| !self.is_solved()) else {
            return state.is_solved();
        };
        let state = Arrangement::of(state);
        let mut rotations = lookup.model.rotations.iter();
        rotations.any(|rotation| self.recolourings(|at| state[rotation[at]]).next().is_some())
    }

    /// Each hold for which the repainted `state` meets the goal as it is held.
    pub fn colourings(&self, state: &Stickers) -> Vec<&'static Hold> {
        let holds = self.engine.holds();
        if self.lookup.is_none() {
            return holds
                .iter()
                .filter(|hold| self.is_met_as_held(&state.repainted(hold)))
                .collect();
        }
        let state = Arrangement::of(state);
        self.recolourings(|at| state[at]).map(|recolouring| &holds[recolouring]).collect()
    }

    /// [`Self::is_met_as_held`] for the state that has the sticker `home(at)` at each position.
    pub(super) fn holds(&self, home: impl Fn(u8) -> u8) -> bool {
        self.lookup().watched.iter().all(|&at| self.class(home(at)) == self.class(at))
            && self.unpaired(&home).next().is_none()
            && (!self.extra.half_turns
                || half_turn_orders().contains(&corner_order(self.engine, home)))
    }

    /// The positions on wings that lack, in that state, the colour beside them.
    pub(super) fn unpaired(&self, home: impl Fn(u8) -> u8) -> impl Iterator<Item = u8> {
        let colour = move |at: u8| self.engine.solved[usize::from(home(at))];
        self.pairs()
            .iter()
            .filter(move |&&[at, beside]| colour(at) != colour(beside))
            .map(|pair| pair[0])
    }

    /// The recolourings in which that state meets the goal.
    pub(super) fn recolourings(&self, home: impl Fn(u8) -> u8) -> impl Iterator<Item = usize> {
        let recolourings = &self.lookup().model.recolourings;
        let likely = self.likely_recolourings(&home).iter().copied();
        likely.filter(move |&recolouring| self.holds(|at| recolourings[recolouring][home(at)]))
    }

    /// A few recolourings, among which are all those in which that state meets the goal.
    pub(super) fn likely_recolourings(&self, home: impl Fn(u8) -> u8) -> &[usize] {
        let lookup = self.lookup();
        &lookup.recolourings[usize::from(home(lookup.anchor))]
    }

    /// The positions that matter.
    pub(super) fn watched(&self) -> &[u8] {
        &self.lookup().watched
    }

    pub(super) fn class(&self, sticker: u8) -> u8 {
        self.lookup().counts_as[usize::from(sticker)]
    }

    /// The classes of the stickers of a place, clockwise from its sticker `side`.
    pub(super) fn look(&self, stickers: &[usize], side: usize) -> Vec<u8> {
        stickers
            .iter()
            .cycle()
            .skip(side)
            .take(stickers.len())
            .map(|&at| self.classes[at])
            .collect()
    }

    /// Whether this piece, or one that looks the same, must be in its place, and not twisted.
    pub(super) fn solves(&self, piece: &Piece) -> bool {
        let (model, at) = (self.lookup().model, piece.stickers[0] as u8);
        let class = self.classes[usize::from(at)];
        let is_alone = || self.classes.iter().filter(|&&other| other == class).count() == 1;
        class != 0 && (model.is_in(model.twins, at) || is_alone())
    }

    fn lookup(&self) -> &Lookup {
        self.lookup.as_ref().expect("only a puzzle with a model has arrangements")
    }
}

impl Lookup {
    fn new(model: &'static PuzzleModel, classes: &[u8]) -> Self {
        let watched: Vec<u8> =
            model.positions().filter(|&at| classes[usize::from(at)] != 0).collect();
        let mut of_alike = vec![0; classes.len()];
        for &at in &watched {
            of_alike[usize::from(model.first_alike(at))] = classes[usize::from(at)];
        }
        let counts_as: Vec<u8> =
            model.positions().map(|at| of_alike[usize::from(model.first_alike(at))]).collect();
        let class = |at: u8| counts_as[usize::from(at)];
        let is_solved =
            model.positions().all(|at| classes[usize::from(at)] == model.first_alike(at) + 1);
        let sizes = class_sizes(classes);
        let ambiguity = |&at: &u8| {
            let (kind, _) = model.pieces[model.piece_at(at)];
            (kind == PieceKind::Centre, sizes[usize::from(at)], model.is_in(model.top, at))
        };
        let anchor = watched.iter().copied().min_by_key(ambiguity).unwrap_or(0);
        let recolourings = model.positions().map(|sticker| {
            let fits = |&recolouring: &usize| {
                class(model.recolourings[recolouring][sticker]) == class(anchor)
            };
            (0..model.recolourings.len()).filter(fits).collect()
        });
        let recolourings = recolourings.collect();
        Self { model, watched, counts_as, is_solved, anchor, recolourings }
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

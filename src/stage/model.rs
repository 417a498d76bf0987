//! States in which every sticker is known by its home, and the turns that stages are blind to.

use std::ops::Index;
use std::sync::OnceLock;

use super::table::{self, Free};
use crate::model::{Move, Puzzle};
use crate::puzzles::{Law, PieceKind};
use crate::state::{Engine, Piece, State, Stickers};

/// For each position, the home of the sticker that is there.
///
/// `a.then(b)` makes the moves of `b` on the state `a`. With a rotation as `a`, it repaints `b`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrangement([u8; 256]);

impl Arrangement {
    pub const SOLVED: Self = {
        let (mut homes, mut at) = ([0; 256], 0);
        while at < homes.len() {
            homes[at] = at as u8;
            at += 1;
        }
        Self(homes)
    };

    /// Of pieces that look alike, one may stand in several places.
    pub fn of(stickers: &Stickers) -> Self {
        let (engine, mut arrangement) = (stickers.engine(), Self::SOLVED);
        for (at, home) in stickers.sticker_homes().into_iter().enumerate() {
            arrangement.0[at] = home as u8;
        }
        for orbit in engine.orbits().iter().filter(|orbit| orbit.has_twins) {
            for (place, piece) in
                orbit.pieces.iter().zip(stickers.placed(orbit).unwrap_or_default())
            {
                arrangement.put(place, &orbit.pieces[piece.home], 0);
            }
        }
        arrangement
    }

    /// The state that `moves` solve.
    pub fn solved_by(engine: &Engine, moves: &[Move]) -> Self {
        Self::SOLVED.after(engine, moves).inverse(engine)
    }

    pub fn inverse(&self, engine: &Engine) -> Self {
        let mut inverse = Self::SOLVED;
        for (at, &home) in self.0[..engine.solved.len()].iter().enumerate() {
            inverse.0[usize::from(home)] = at as u8;
        }
        inverse
    }

    pub fn execute(&mut self, engine: &Engine, moves: &[Move]) {
        engine.execute(&mut self.0[..engine.padded_length()], moves);
    }

    pub fn after(mut self, engine: &Engine, moves: &[Move]) -> Self {
        self.execute(engine, moves);
        self
    }

    pub fn then(&self, next: &Self) -> Self {
        let mut both = *next;
        both.0.iter_mut().for_each(|at| *at = self[*at]);
        both
    }

    /// Puts the piece `home` in `place`, with its sticker `side` on the first one of the place.
    pub fn put(&mut self, place: &Piece, home: &Piece, side: usize) {
        let stickers = home.stickers.iter().cycle().skip(side);
        place.stickers.iter().zip(stickers).for_each(|(&at, &sticker)| self.0[at] = sticker as u8);
    }

    /// Whether moves can lead to a state with these colours.
    pub fn is_reachable(&self, engine: &Engine) -> bool {
        State::parse(&String::from_utf8_lossy(self.stickers(engine).letters()), engine.puzzle)
            .is_ok()
    }

    pub fn stickers(&self, engine: &Engine) -> Stickers {
        let homes = self.0[..engine.solved.len()].iter();
        let letters: Vec<u8> = homes.map(|&home| engine.solved[usize::from(home)]).collect();
        Stickers::from_letters(engine.puzzle, &letters)
    }
}

impl Index<u8> for Arrangement {
    type Output = u8;

    fn index(&self, position: u8) -> &u8 {
        &self.0[usize::from(position)]
    }
}

/// A bit for each of a model's pieces.
pub type PieceSet = u128;

/// The pieces and rotations of a puzzle that has stages.
pub struct PuzzleModel {
    pub engine: &'static Engine,
    pub pieces: Vec<(PieceKind, &'static Piece)>,
    /// For each position, its place in `pieces`.
    piece_at: [u8; 256],
    /// For each sticker, the first that looks just the same: itself, unless its piece has twins.
    first_alike: Arrangement,
    /// The pieces that look like another.
    pub twins: PieceSet,
    /// The pieces of the last layer.
    pub top: PieceSet,
    /// What each of the engine's holds does.
    pub rotations: Vec<Arrangement>,
    /// Their inverses: `recolourings[h].then(state)` is the state recoloured for hold `h`.
    pub recolourings: Vec<Arrangement>,
    /// The holds that keep the top on top. On a cube: none, `y`, `y2`, `y'`.
    pub spins: Vec<usize>,
    /// The turns of the last layer, as in [`top_turns`]. A Skewb has only the first, which is none.
    pub top_moves: Vec<Option<Move>>,
    /// What each of them does.
    pub top_turns: Vec<Arrangement>,
}

/// The U turns from the best to the worst: none, `U`, `U'`, `U2`.
pub fn top_turns(engine: &Engine) -> impl Iterator<Item = Option<Move>> + Clone + use<> {
    let top = engine.definition.top;
    let amounts = [0, 1, -1, 2, -2].into_iter().take(top.order() as usize);
    amounts.map(move |amount| (amount != 0).then(|| Move::new(top, amount)))
}

impl PuzzleModel {
    pub fn of(puzzle: Puzzle) -> Option<&'static Self> {
        static MODELS: [OnceLock<Option<Box<PuzzleModel>>>; Puzzle::COUNT] =
            [const { OnceLock::new() }; Puzzle::COUNT];
        MODELS[puzzle.sized().index()].get_or_init(|| Self::new(puzzle).map(Box::new)).as_deref()
    }

    fn new(puzzle: Puzzle) -> Option<Self> {
        table::of(puzzle.sized()).filter(|_| puzzle.has_stickers())?;
        let engine = Engine::of(puzzle);
        let (mut pieces, mut piece_at) = (Vec::new(), [0; 256]);
        let (mut first_alike, mut twins) = (Arrangement::SOLVED, 0);
        for orbit in engine.orbits() {
            for piece in &orbit.pieces {
                piece.stickers.iter().for_each(|&at| piece_at[at] = pieces.len() as u8);
                let first = orbit.pieces.iter().find(|other| other.faces == piece.faces);
                first_alike.put(piece, first.unwrap_or(piece), 0);
                twins |= PieceSet::from(orbit.has_twins) << pieces.len();
                pieces.push((orbit.kind, piece));
            }
        }
        let (holds, effect) =
            (engine.holds(), |moves: &_| Arrangement::SOLVED.after(engine, moves));
        let rotations: Vec<_> = holds.iter().map(|hold| effect(&hold.moves[..])).collect();
        // A Skewb's U turns a corner.
        let count = if puzzle == Puzzle::Skewb { 1 } else { usize::MAX };
        let top_moves: Vec<_> = top_turns(engine).take(count).collect();
        let top_turns: Vec<_> = top_moves.iter().map(|turn| effect(turn.as_slice())).collect();
        let keeps_top = |&hold: &usize| match top_turns.get(1) {
            Some(turn) => rotations[hold].then(turn) == turn.then(&rotations[hold]),
            None => holds[hold].faces[0] == 0,
        };
        let spins: Vec<usize> = (0..holds.len()).filter(keeps_top).collect();
        let has_top_face = spins.iter().all(|&spin| holds[spin].faces[0] == 0);
        let mut model = Self {
            engine,
            pieces,
            piece_at,
            first_alike,
            twins,
            top: 0,
            rotations,
            recolourings: holds
                .iter()
                .map(|hold| Arrangement::solved_by(engine, &hold.moves))
                .collect(),
            spins,
            top_moves,
            top_turns,
        };
        model.top = model.set(&|piece| {
            let at = piece.stickers[0] as u8;
            has_top_face && piece.faces.contains(&0)
                || model.top_turns.iter().any(|turn| turn[at] != at)
        });
        Some(model)
    }

    pub fn positions(&self) -> std::ops::Range<u8> {
        0..self.engine.solved.len() as u8
    }

    /// The place in [`Self::pieces`] of the piece that has this position.
    pub fn piece_at(&self, position: u8) -> usize {
        self.piece_at[usize::from(position)].into()
    }

    /// Whether the piece that has this position is in `set`.
    pub fn is_in(&self, set: PieceSet, position: u8) -> bool {
        set >> self.piece_at(position) & 1 == 1
    }

    pub fn first_alike(&self, sticker: u8) -> u8 {
        self.first_alike[sticker]
    }

    /// The holds that may come before an algorithm, beginning with the spins.
    pub fn free_holds(&self, free: Free) -> Vec<usize> {
        let others = (0..self.rotations.len())
            .filter(|hold| free == Free::Hold && !self.spins.contains(hold));
        self.spins.iter().copied().chain(others).collect()
    }

    /// For each sticker, the first position that turns can take it to. On a cube, all are given as one.
    pub fn sticker_orbits(&self) -> Vec<u32> {
        let grips =
            self.engine.definition.grips.iter().map(|grip_turn| Move::grip(grip_turn.grip, 1));
        let turns: Vec<_> = grips
            .filter(|turn| !turn.part.is_rotation())
            .map(|turn| self.engine.sources(&[turn]))
            .collect();
        let mut firsts: Vec<u32> =
            self.positions().map(|at| if turns.is_empty() { 0 } else { at.into() }).collect();
        loop {
            let least = |at: usize| {
                turns.iter().map(|sources| firsts[sources[at] as usize]).fold(firsts[at], u32::min)
            };
            let next: Vec<u32> = (0..firsts.len()).map(least).collect();
            if next == std::mem::replace(&mut firsts, next.clone()) {
                return firsts;
            }
        }
    }

    pub fn has_fixed_centres(&self) -> bool {
        self.engine.definition.laws.contains(&Law::Core(PieceKind::Centre))
    }

    pub fn of_kind(&self, wanted: PieceKind) -> PieceSet {
        let pieces = self.pieces.iter().enumerate();
        pieces.map(|(index, &(kind, _))| PieceSet::from(kind == wanted) << index).sum()
    }

    pub fn set(&self, is_in: &dyn Fn(&Piece) -> bool) -> PieceSet {
        let pieces = self.pieces.iter().enumerate();
        pieces.map(|(index, (_, piece))| PieceSet::from(is_in(piece)) << index).sum()
    }

    pub fn members(&self, set: PieceSet) -> impl Iterator<Item = &'static Piece> + Clone {
        let pieces = self.pieces.iter().enumerate();
        pieces.filter(move |(index, _)| set >> index & 1 == 1).map(|(_, &(_, piece))| piece)
    }

    /// Each name once: the wings of an edge share theirs.
    pub fn names(&self, set: PieceSet) -> Vec<&'static str> {
        let mut names = Vec::new();
        for piece in self.members(set) {
            if !names.contains(&&*piece.name) {
                names.push(&*piece.name);
            }
        }
        names
    }

    /// The pieces with these faces, in any order: `DFR`, `RDF`, or with longer names `F-R-FR`.
    /// A tip has no name.
    pub fn named(&self, name: &str) -> Option<PieceSet> {
        let names = self.engine.definition.faces;
        let face = |name: &str| names.iter().position(|&face| face == name);
        let is_short = names.iter().all(|name| name.len() == 1);
        let faces: Vec<Option<usize>> = if is_short {
            name.split_inclusive(|_| true).map(face).collect()
        } else {
            name.split('-').map(face).collect()
        };
        let set = !self.of_kind(PieceKind::Tip)
            & self.set(&|piece| {
                piece.faces.len() == faces.len()
                    && piece.faces.iter().all(|face| faces.contains(&Some(*face)))
            });
        (set != 0).then_some(set)
    }

    /// The pieces with these names, which are our own.
    pub fn set_of(&self, names: &str) -> PieceSet {
        let pieces = |name| self.named(name).expect("the table names pieces of its puzzle");
        names.split_whitespace().map(pieces).sum()
    }

    /// The piece with this name, which is our own.
    pub fn piece(&self, name: &str) -> &'static Piece {
        self.pieces[self.set_of(name).trailing_zeros() as usize].1
    }

    /// The sticker beside one of a wing: on the middle piece of its edge, or else the other wing.
    pub fn partner(&self, sticker: u8) -> u8 {
        let (_, wing) = self.pieces[self.piece_at(sticker)];
        let face = |at: u8| self.engine.face_at(at.into());
        let piece = |at: u8| self.pieces[self.piece_at(at)];
        let beside = self.positions().filter(|&at| {
            at != sticker && face(at) == face(sticker) && piece(at).1.name == wing.name
        });
        beside.min_by_key(|&at| piece(at).0 == PieceKind::Wing).unwrap_or(sticker)
    }
}

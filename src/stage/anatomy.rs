//! States in which every sticker is known by its home, and the turns that stages are blind to.

use std::ops::Index;
use std::sync::OnceLock;

use crate::model::{Move, Puzzle};
use crate::puzzles::{Definition, PieceKind};
use crate::state::{Engine, Piece, Stickers};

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

    pub fn of(stickers: &Stickers) -> Self {
        let mut arrangement = Self::SOLVED;
        for (at, home) in stickers.sticker_homes().into_iter().enumerate() {
            arrangement.0[at] = home as u8;
        }
        arrangement
    }

    /// The state that `moves` solve.
    pub fn solved_by(engine: &Engine, moves: &[Move]) -> Self {
        let mut effect = Self::SOLVED;
        effect.execute(engine, moves);
        let mut inverse = Self::SOLVED;
        for (at, &home) in effect.0[..engine.solved.len()].iter().enumerate() {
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
        Self(next.0.map(|at| self[at]))
    }

    /// Puts the piece `home` in `place`, with its sticker `side` on the first one of the place.
    pub fn put(&mut self, place: &Piece, home: &Piece, side: usize) {
        let stickers = home.stickers.iter().cycle().skip(side);
        place.stickers.iter().zip(stickers).for_each(|(&at, &sticker)| self.0[at] = sticker as u8);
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

/// A puzzle in which every piece has a name and a look of its own, so that a goal can pick it.
pub struct Anatomy {
    pub engine: &'static Engine,
    /// At most 64, so that a set of them is one word.
    pub pieces: Vec<(PieceKind, &'static Piece)>,
    /// For each position, its place in `pieces`.
    piece_at: [u8; 256],
    /// What each of the engine's holds does.
    pub rotations: Vec<Arrangement>,
    /// Their inverses: `paints[h].then(state)` is the state repainted for hold `h`.
    pub paints: Vec<Arrangement>,
    /// The holds that keep the top on top. On a cube: none, `y`, `y2`, `y'`.
    pub spins: Vec<usize>,
    /// What each of [`top_turns`] does.
    pub top_turns: Vec<Arrangement>,
}

/// The U turns from the best to the worst: none, `U`, `U'`, `U2`.
pub fn top_turns(engine: &Engine) -> impl Iterator<Item = Option<Move>> + Clone + use<> {
    let top = engine.definition.top;
    let amounts = [0, 1, -1, 2, -2].into_iter().take(top.order() as usize);
    amounts.map(move |amount| (amount != 0).then(|| Move::new(top, amount)))
}

impl Anatomy {
    pub fn of(puzzle: Puzzle) -> Option<&'static Self> {
        static ANATOMIES: [OnceLock<Option<Box<Anatomy>>>; Puzzle::COUNT] =
            [const { OnceLock::new() }; Puzzle::COUNT];
        ANATOMIES[puzzle.sized().index()].get_or_init(|| Self::new(puzzle).map(Box::new)).as_deref()
    }

    fn new(puzzle: Puzzle) -> Option<Self> {
        Definition::of(puzzle).filter(|definition| definition.geometry.stickers.len() < 256)?;
        let engine = Engine::of(puzzle);
        let pieces: Vec<_> = (engine.orbits().iter())
            .flat_map(|orbit| orbit.pieces.iter().map(|piece| (orbit.kind, piece)))
            .collect();
        let mut names: Vec<&str> = pieces.iter().map(|(_, piece)| piece.name.as_str()).collect();
        names.sort_unstable();
        if names.len() > 64 || names.windows(2).any(|pair| pair[0] == pair[1]) {
            return None;
        }
        let mut piece_at = [0; 256];
        for (index, (_, piece)) in pieces.iter().enumerate() {
            piece.stickers.iter().for_each(|&at| piece_at[at] = index as u8);
        }
        let (holds, effect) =
            (engine.holds(), |moves: &_| Arrangement::SOLVED.after(engine, moves));
        Some(Self {
            engine,
            pieces,
            piece_at,
            rotations: holds.iter().map(|hold| effect(&hold.moves[..])).collect(),
            paints: holds.iter().map(|hold| Arrangement::solved_by(engine, &hold.moves)).collect(),
            spins: (0..holds.len()).filter(|&hold| holds[hold].faces[0] == 0).collect(),
            top_turns: top_turns(engine).map(|turn| effect(turn.as_slice())).collect(),
        })
    }

    pub fn positions(&self) -> std::ops::Range<u8> {
        0..self.engine.solved.len() as u8
    }

    /// The place in [`Self::pieces`] of the piece that has this position.
    pub fn piece_at(&self, position: u8) -> usize {
        self.piece_at[usize::from(position)].into()
    }

    pub fn has_centres(&self) -> bool {
        self.engine.orbit(PieceKind::Centre).is_some()
    }

    /// Whether the piece has a sticker on the top face.
    pub fn is_on_top(piece: &Piece) -> bool {
        piece.faces.contains(&0)
    }

    /// The piece with these faces, in any order: `DFR`, `RDF`, or with longer names `F-R-FR`.
    pub fn piece_named(&self, name: &str) -> Option<usize> {
        let names = self.engine.definition.faces;
        let face = |name: &str| names.iter().position(|&face| face == name);
        let faces: Vec<usize> = if names.iter().all(|name| name.len() == 1) {
            name.split_inclusive(|_| true).map(face).collect::<Option<_>>()?
        } else {
            name.split('-').map(face).collect::<Option<_>>()?
        };
        self.pieces.iter().position(|(_, piece)| {
            piece.faces.len() == faces.len() && piece.faces.iter().all(|face| faces.contains(face))
        })
    }

    /// A bit for each of these pieces, whose names are our own.
    pub fn set_of(&self, names: &str) -> u64 {
        let piece = |name| self.piece_named(name).expect("the table names pieces of its puzzle");
        names.split_whitespace().map(|name| 1 << piece(name)).sum()
    }
}

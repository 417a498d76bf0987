//! One of the two coordinates of a small puzzle, with its tables.

use crate::model::{Move, Puzzle};
use crate::solver::numbering::Numbering;
use crate::solver::pieces::PackedOrbit;
use crate::solver::tables::{DistanceTable, MoveTable};
use crate::state::{PieceKind, Stickers};

/// No small puzzle has more than eight pieces of a kind.
type Few = PackedOrbit<8>;

/// What a coordinate records about its pieces.
#[derive(Clone, Copy)]
pub enum Tracks {
    Places,
    Twists,
    Both,
}

impl Tracks {
    fn keep(self, pieces: Few) -> Few {
        match self {
            Self::Places => PackedOrbit { twists: [0; 8], ..pieces },
            Self::Twists => PackedOrbit { homes: [0; 8], ..pieces },
            Self::Both => pieces,
        }
    }
}

pub struct Aspect {
    kind: PieceKind,
    tracks: Tracks,
    patterns: Numbering<Few>,
    pub moves: MoveTable,
    pub distances: DistanceTable,
}

impl Aspect {
    pub fn new(puzzle: Puzzle, turns: &[Move], kind: PieceKind, tracks: Tracks) -> Self {
        let effect_of = |moves: &[Move]| Few::effect_of(moves, puzzle, kind);
        let effects: Vec<Few> = turns.chunks(1).map(effect_of).collect();
        let (patterns, moves) = Numbering::explore(tracks.keep(effect_of(&[])), |pattern| {
            effects.iter().map(move |effect| tracks.keep(pattern.then(effect)))
        });
        let distances = DistanceTable::build(moves.values(), [0], |value| moves.row(value));
        Self { kind, tracks, patterns, moves, distances }
    }

    pub fn read(&self, stickers: &Stickers) -> usize {
        self.patterns.number(&self.tracks.keep(PackedOrbit::read(stickers, self.kind)))
    }
}

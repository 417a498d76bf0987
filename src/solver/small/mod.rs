//! The 2x2x2, the Pyraminx without its tips, and the Skewb: one solver, told what the puzzle is.
//!
//! Each has a few million states, which two independent coordinates describe in full. One
//! phase solves it, so the first solution found is a shortest one.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::model::{Face, Move, Part, Puzzle};
use crate::puzzles::pyraminx::TIPS;
use crate::puzzles::{pyraminx, skewb};
use crate::solver::ida::each;
use crate::solver::ida::{Budget, MoveSet, Phase, Search};
use crate::solver::pieces::PackedOrbit;
use crate::solver::random_state::{RandomStateSolver, after, stickers_of};
use crate::solver::tables::{DistanceTable, MoveTable, Numbering};
use crate::solver::{Random, inverse};
use crate::state::{Piece, PieceKind, State, Stickers};

/// No state of any of the three needs more moves, and each has a solution of just this many.
const DIAMETER: usize = 11;

pub static CUBE_2: LazyLock<SmallPuzzle> = LazyLock::new(|| {
    SmallPuzzle::new(
        Puzzle::Cube(2),
        &[Face::U, Face::R, Face::F].map(|face| Part::outer(face, 1)),
        [(PieceKind::Corner, Records::Places), (PieceKind::Corner, Records::Twists)],
    )
});

pub static PYRAMINX: LazyLock<SmallPuzzle> = LazyLock::new(|| {
    SmallPuzzle::new(
        Puzzle::Pyraminx,
        &pyraminx::LAYERS.map(Part::Grip),
        [(PieceKind::Edge, Records::Both), (PieceKind::Axial, Records::Twists)],
    )
});

pub static SKEWB: LazyLock<SmallPuzzle> = LazyLock::new(|| {
    SmallPuzzle::new(
        Puzzle::Skewb,
        &skewb::HALVES.map(Part::Grip),
        [(PieceKind::Corner, Records::Both), (PieceKind::Centre, Records::Places)],
    )
});

/// A state, as its two coordinates.
pub type Position = [usize; 2];

pub struct SmallPuzzle {
    pub puzzle: Puzzle,
    turns: Vec<Move>,
    coordinates: [Coordinate; 2],
}

impl SmallPuzzle {
    fn new(puzzle: Puzzle, parts: &[Part], coordinates: [(PieceKind, Records); 2]) -> Self {
        let turns: Vec<Move> = parts
            .iter()
            .flat_map(|&part| (1..part.order()).map(move |amount| Move::new(part, amount)))
            .filter_map(|turn| turn.reduced())
            .collect();
        let coordinates =
            coordinates.map(|(kind, records)| Coordinate::new(puzzle, &turns, kind, records));
        Self { puzzle, turns, coordinates }
    }

    /// Reads a state, however it is held.
    pub fn read(&self, stickers: &Stickers) -> Position {
        self.coordinates.each_ref().map(|coordinate| coordinate.read(stickers))
    }

    /// Each state with the same chance.
    pub fn random(&self, random: &mut Random) -> Position {
        self.coordinates.each_ref().map(|coordinate| random.below(coordinate.moves.values()))
    }

    /// A shortest solution.
    pub fn solve(&self, stickers: &Stickers) -> Vec<Move> {
        self.solve_within(self.read(stickers), DIAMETER).expect("no state is beyond the diameter")
    }

    /// A shortest solution, if there is one of at most `max_length` moves.
    pub fn solve_within(&self, position: Position, max_length: usize) -> Option<Vec<Move>> {
        self.search(position, 0..=max_length, self.move_numbers())
    }

    /// A solution of exactly 11 moves, so that its length says nothing about the state.
    pub fn solve_padded(&self, position: Position, random: &mut Random) -> Vec<Move> {
        // Most states have dozens. In a fixed order, the first would nearly always start alike.
        let mut order = self.move_numbers();
        random.shuffle(&mut order);
        self.search(position, DIAMETER..=DIAMETER, order).expect("every state has one")
    }

    fn move_numbers(&self) -> Vec<usize> {
        (0..self.turns.len()).collect()
    }

    fn search(
        &self,
        start: Position,
        lengths: RangeInclusive<usize>,
        order: Vec<usize>,
    ) -> Option<Vec<Move>> {
        let moves = MoveSet::new(self.puzzle, order.iter().map(|&turn| self.turns[turn]));
        let phase = &WholePuzzle { coordinates: &self.coordinates, moves, order };
        let path = Search { phase, start, lengths, budget: &Budget::unlimited() }.first()?;
        Some(phase.moves.spell(&path))
    }
}

struct WholePuzzle<'a> {
    coordinates: &'a [Coordinate; 2],
    moves: MoveSet,
    /// The number that each of `moves` has in the tables.
    order: Vec<usize>,
}

impl Phase for WholePuzzle<'_> {
    type Position = Position;

    fn choices(&self, _: Position, previous: Option<usize>) -> u64 {
        self.moves.after(previous)
    }

    fn after(&self, position: Position, turn: usize) -> Position {
        each(|at| self.coordinates[at].moves.after(position[at], self.order[turn]))
    }

    fn may_finish(&self, position: Position, moves: usize) -> bool {
        let [one, other] = each(|at| self.coordinates[at].distances.get(position[at]));
        one.max(other) <= moves
    }
}

/// No small puzzle has more than eight pieces of a kind.
type SmallOrbit = PackedOrbit<8>;

/// What a coordinate records about its pieces.
#[derive(Clone, Copy)]
enum Records {
    Places,
    Twists,
    Both,
}

impl Records {
    fn keep(self, pieces: SmallOrbit) -> SmallOrbit {
        match self {
            Self::Places => PackedOrbit { twists: [0; 8], ..pieces },
            Self::Twists => PackedOrbit { homes: [0; 8], ..pieces },
            Self::Both => pieces,
        }
    }
}

struct Coordinate {
    kind: PieceKind,
    records: Records,
    patterns: Numbering<SmallOrbit>,
    pub moves: MoveTable,
    pub distances: DistanceTable,
}

impl Coordinate {
    pub fn new(puzzle: Puzzle, turns: &[Move], kind: PieceKind, records: Records) -> Self {
        let effect_of = |moves: &[Move]| SmallOrbit::effect_of(moves, puzzle, kind);
        let effects: Vec<SmallOrbit> = turns.chunks(1).map(effect_of).collect();
        let (patterns, moves) = Numbering::explore(records.keep(effect_of(&[])), |pattern| {
            effects.iter().map(move |effect| records.keep(pattern.then(effect)))
        });
        let distances = DistanceTable::of(&moves, 0);
        Self { kind, records, patterns, moves, distances }
    }

    pub fn read(&self, stickers: &Stickers) -> usize {
        self.patterns.number(&self.records.keep(PackedOrbit::read(stickers, self.kind)))
    }
}

pub struct Small {
    solver: &'static LazyLock<SmallPuzzle>,
    /// No scramble may be solved in fewer moves.
    min_distance: usize,
}

impl Small {
    pub const CUBE_2: Self = Self { solver: &CUBE_2, min_distance: 4 };
    pub const PYRAMINX: Self = Self { solver: &PYRAMINX, min_distance: 6 };
    pub const SKEWB: Self = Self { solver: &SKEWB, min_distance: 7 };

    fn has_tips(&self) -> bool {
        self.puzzle() == Puzzle::Pyraminx
    }

    fn solve_tips(&self, state: &State) -> Vec<Move> {
        if self.has_tips() { tip_turns(stickers_of(state)) } else { Vec::new() }
    }
}

impl RandomStateSolver for Small {
    /// The position, and the turns that twist the tips.
    type Drawn = (Position, Vec<Move>);

    fn puzzle(&self) -> Puzzle {
        self.solver.puzzle
    }

    fn read(&self, state: &State) -> Self::Drawn {
        let twists = self.solve_tips(state).into_iter().map(Move::inverse);
        (self.solver.read(stickers_of(state)), twists.collect())
    }

    fn solution(&self, state: &State) -> Vec<Move> {
        [self.solver.solve(stickers_of(state)), self.solve_tips(state)].concat()
    }

    fn draw(&self, random: &mut Random) -> Self::Drawn {
        let tips = TIPS.into_iter().filter(|_| self.has_tips());
        let tips = tips.map(|tip| Move::grip(tip, random.pick(&[0, 1, -1])));
        let tips = tips.filter(|turn| turn.amount != 0).collect();
        (self.solver.random(random), tips)
    }

    fn is_too_easy(&self, (position, tips): &Self::Drawn) -> bool {
        self.solver.solve_within(*position, self.min_distance - 1 - tips.len()).is_some()
    }

    fn reach(&self, (position, tips): &Self::Drawn, random: &mut Random) -> Vec<Move> {
        let mut moves = inverse(&self.solver.solve_padded(*position, random), self.puzzle());
        moves.extend(tips);
        moves
    }
}

/// The turns that line each tip up with its axial piece, in the order `u l r b`. Each
/// needs one turn or none, whatever the rest does.
fn tip_turns(stickers: &Stickers) -> Vec<Move> {
    let turns = TIPS.into_iter().flat_map(|tip| [1, -1].map(|way| Move::grip(tip, way)));
    let before = lined_up(stickers);
    turns.filter(|&turn| lined_up(&after(stickers, &[turn])) > before).collect()
}

/// How many tips match their axial piece. Both kinds list their stickers in the same order.
fn lined_up(stickers: &Stickers) -> usize {
    let colour = |piece: &Piece| stickers.letters()[piece.stickers[0]];
    let [tips, axials] =
        [PieceKind::Tip, PieceKind::Axial].map(|kind| stickers.engine().pieces(kind).map(colour));
    tips.zip(axials).filter(|(tip, axial)| tip == axial).count()
}

//! The turns that a search may make.

use super::keys::Seen;
use super::normal_forms::NormalForms;
use crate::model::{Error, Face, Move, Ordered, Part, Puzzle, Sequence};
use crate::puzzles::Definition;
use crate::state::{Engine, Permutation};
use crate::transform::Rank;

/// With more parts than the largest cube's scrambles turn, the tables of what may follow what
/// would be too large.
const MOST_PARTS: usize = 400;

/// Some moves with all their powers, numbered in the order of the normal form.
pub struct TurnSet {
    pub puzzle: Puzzle,
    pub moves: Vec<Move>,
    pub permutations: Vec<Permutation>,
}

impl TurnSet {
    /// It will take at most `memory` bytes.
    pub fn new(puzzle: Puzzle, generators: &[Move], memory: u64) -> Result<Self, Error> {
        let engine = Engine::of(puzzle);
        let mut moves: Vec<Move> = generators.iter().flat_map(|turn| turn.powers()).collect();
        moves.order_by_key(|turn| (Rank::of(turn.part), turn.amount.abs(), -turn.amount));
        moves.dedup();
        if moves.is_empty() {
            return Err(Error::unsupported("these moves turn nothing"));
        }
        if moves.chunk_by(|one, other| one.part == other.part).count() > MOST_PARTS {
            return Err(Error::limit(format!("the limit is {MOST_PARTS} different moves")));
        }
        if (2 * moves.len() * engine.solved.len() * size_of::<u32>()) as u64 > memory {
            return Err(too_little_memory(puzzle));
        }
        // `M` and `2L` are one turn on a 3x3x3.
        let (mut seen, mut permutations) = (Seen::default(), Vec::new());
        moves.retain(|&turn| {
            let effect = Permutation::from_sources(engine.sources(&[turn]));
            let is_new = seen.is_new(&effect);
            permutations.extend(is_new.then_some(effect));
            is_new
        });
        Ok(Self { puzzle, moves, permutations })
    }

    pub fn engine(&self) -> &'static Engine {
        Engine::of(self.puzzle)
    }

    pub fn bytes(&self) -> u64 {
        (self.moves.len() * self.engine().solved.len() * size_of::<u32>()) as u64
    }

    /// The sequences of these turns that are in normal form, and do not begin with `free_part`.
    pub fn normal_forms(&self, free_part: Option<Part>) -> NormalForms {
        let mut parts: Vec<Part> = self.moves.iter().map(|turn| turn.part).collect();
        parts.dedup();
        let number = |part: Part| parts.iter().position(|&known| known == part);
        let numbers: Vec<usize> = self.moves.iter().filter_map(|turn| number(turn.part)).collect();
        let commute =
            |one: usize, other: usize| parts[one].commutes_with(parts[other], self.puzzle);
        NormalForms::new(&numbers, &commute, free_part.and_then(number))
    }

    pub fn spell(&self, turns: &[u16]) -> Vec<Move> {
        turns.iter().map(|&turn| self.moves[usize::from(turn)]).collect()
    }
}

/// No turn, and then each turn of `part`, the shortest first.
pub fn free_turns(part: Option<Part>) -> Vec<Option<Move>> {
    let mut turns = vec![None];
    if let Some(part) = part {
        turns.extend(Move::new(part, 1).powers().map(Some));
    }
    turns.order_by_key(|turn| turn.map(|turn| (turn.amount.abs(), -turn.amount)));
    turns
}

/// The turns of a sticker puzzle's official scrambles, or a Megaminx's faces.
pub fn usual(puzzle: Puzzle) -> Vec<Move> {
    let Some(size) = puzzle.layers() else {
        let grips = Definition::of(puzzle).into_iter().flat_map(Definition::turns);
        return grips.map(|grip| Move::grip(grip, 1)).collect();
    };
    let blocks =
        Face::ALL.into_iter().flat_map(|face| (1..=size / 2).map(move |depth| (face, depth)));
    // Turning one half of an even cube is turning the other, but for how it is held.
    let blocks = blocks.filter(|&(face, depth)| 2 * depth < size || face.direction() > 0);
    blocks.map(|(face, depth)| Move::new(Part::outer(face, depth), 1)).collect()
}

/// The moves of `sequence`, if `puzzle` has them.
pub fn on(puzzle: Puzzle, sequence: &Sequence) -> Result<&[Move], Error> {
    sequence.check_fits(puzzle)?;
    Ok(&sequence.moves)
}

/// Refuses a puzzle that has no search.
pub fn check_searchable(puzzle: Puzzle) -> Result<(), Error> {
    if puzzle == Puzzle::Square1 { Ok(()) } else { check_has_stickers(puzzle) }
}

/// Refuses a puzzle that has no stickers to follow.
pub fn check_has_stickers(puzzle: Puzzle) -> Result<(), Error> {
    if puzzle.has_stickers() {
        return Ok(());
    }
    let by_stage = if puzzle == Puzzle::Square1 { "" } else { "by stage or " };
    Err(Error::unsupported(format!("there is no search {by_stage}by moves on a {puzzle}")))
}

pub fn too_little_memory(puzzle: Puzzle) -> Error {
    Error::limit(format!("the memory allowed is too little for these moves on a {puzzle}"))
}

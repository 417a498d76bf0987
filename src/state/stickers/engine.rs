//! All that follows from one sticker puzzle's definition, each table built when it is first needed.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::cycles::Cycles;
use super::gathers::Gathers;
use super::holds::{self, Hold};
use super::orbits::{self, Orbit, Piece};
use super::renaming::Renaming;
use super::repeats;
use super::shuffles::Shuffles;
use super::validate::Reachable;
use crate::model::{Move, Part, Puzzle};
use crate::puzzles::{Definition, PieceKind, Turn};
use crate::simd;

/// A call for one short sequence is over sooner than the shuffles could be built.
pub(super) const MOVES_BEFORE_SHUFFLES: usize = 256;

/// The state that moves are made on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    AsItIs,
    Solved,
}

pub struct Engine {
    pub puzzle: Puzzle,
    pub definition: &'static Definition,
    /// The solved state string.
    pub solved: Vec<u8>,
    /// The same, padded to whole rows of a shuffle.
    pub(super) padded: Vec<u8>,
    /// The face of each letter.
    faces: [u8; 256],
    cycles: Vec<OnceLock<Cycles>>,
    shuffles: OnceLock<Shuffles>,
    /// Those that have been made without the shuffles.
    moves_made: AtomicUsize,
    gathers: OnceLock<Gathers>,
    holds: OnceLock<Vec<Hold>>,
    orbits: OnceLock<Vec<Orbit>>,
    renaming: OnceLock<Renaming>,
    pub(super) reachable: OnceLock<Reachable>,
}

impl Engine {
    /// The puzzle must have stickers. An open cube is taken as 3x3x3.
    pub fn of(puzzle: Puzzle) -> &'static Self {
        static ENGINES: [OnceLock<Box<Engine>>; Puzzle::COUNT] =
            [const { OnceLock::new() }; Puzzle::COUNT];
        let puzzle = puzzle.sized();
        ENGINES[puzzle.index()].get_or_init(|| {
            let definition = Definition::of(puzzle).expect("the puzzle has stickers");
            let Definition { letters, geometry, .. } = definition;
            let mut faces = [0; 256];
            letters.iter().zip(0..).for_each(|(&letter, face)| faces[usize::from(letter)] = face);
            let solved: Vec<u8> = geometry.stickers.iter().map(|it| letters[it.face]).collect();
            let mut padded = solved.clone();
            padded.resize(solved.len().next_multiple_of(simd::WIDTH), 0);
            Box::new(Self {
                puzzle,
                definition,
                solved,
                padded,
                faces,
                cycles: geometry.axes.iter().map(|_| OnceLock::new()).collect(),
                shuffles: OnceLock::new(),
                moves_made: AtomicUsize::new(0),
                gathers: OnceLock::new(),
                holds: OnceLock::new(),
                orbits: OnceLock::new(),
                renaming: OnceLock::new(),
                reachable: OnceLock::new(),
            })
        })
    }

    /// The face that a letter of the state string stands for.
    pub fn face_of(&self, letter: u8) -> usize {
        self.faces[usize::from(letter)].into()
    }

    /// The face that a position lies on.
    pub fn face_at(&self, position: usize) -> usize {
        self.face_of(self.solved[position])
    }

    /// How many bytes [`Self::execute`] takes: one for each sticker, and padding.
    pub fn padded_length(&self) -> usize {
        self.padded.len()
    }

    /// Executes `moves` in the quickest way for this puzzle and processor. The bytes may be
    /// colours or any other marks.
    pub fn execute(&self, stickers: &mut [u8], moves: &[Move]) {
        self.execute_from(Start::AsItIs, stickers, moves);
    }

    #[inline(always)]
    pub(super) fn execute_from(&self, start: Start, stickers: &mut [u8], moves: &[Move]) {
        match (self.shuffles.get(), stickers.try_into()) {
            (Some(shuffles), Ok(row)) => shuffles.execute(row, start, moves),
            _ => self.execute_without_shuffles(start, stickers, moves),
        }
    }

    #[inline(never)]
    fn execute_without_shuffles(&self, start: Start, stickers: &mut [u8], moves: &[Move]) {
        if start == Start::Solved {
            stickers.copy_from_slice(&self.padded);
        }
        if let Ok(row) = <&mut [u8; simd::WIDTH]>::try_from(&mut *stickers) {
            let made = self.moves_made.fetch_add(moves.len(), Ordering::Relaxed) + moves.len();
            return match made < MOVES_BEFORE_SHUFFLES {
                true => self.permute(row, moves),
                false => self.shuffles.get_or_init(|| Shuffles::new(self)).execute(
                    row,
                    Start::AsItIs,
                    moves,
                ),
            };
        }
        if stickers.len() > simd::MOST_ROWS * simd::WIDTH || !simd::gathers_quickly() {
            return self.permute(stickers, moves);
        }
        let turns = moves.iter().map(|&turn| self.layers_of(turn));
        let gathers = self.gathers.get_or_init(|| Gathers::new(&self.definition.geometry));
        let execute = |sources: &mut [usize], turn| self.turn(sources, turn);
        let (rows, _) = stickers.as_chunks_mut();
        match rows.len() {
            2 => gathers.execute::<2>(rows, turns, execute),
            3 => gathers.execute::<3>(rows, turns, execute),
            4 => gathers.execute::<4>(rows, turns, execute),
            _ => gathers.execute::<{ simd::MOST_ROWS }>(rows, turns, execute),
        }
    }

    /// Executes `moves` on anything that has an item for each sticker.
    pub fn permute<T: Copy>(&self, stickers: &mut [T], moves: &[Move]) {
        if repeats::are_worth_finding(self.solved.len(), moves.len()) {
            rearrange(stickers, &repeats::sources(self, moves));
        } else {
            moves.iter().for_each(|&turn| self.turn(stickers, self.layers_of(turn)));
        }
    }

    /// For each position, the position whose sticker `moves` bring there.
    pub fn sources(&self, moves: &[Move]) -> Vec<u32> {
        let mut sources: Vec<u32> = (0..self.solved.len() as u32).collect();
        self.permute(&mut sources, moves);
        sources
    }

    fn turn<T: Copy>(&self, stickers: &mut [T], turn: Turn) {
        let geometry = &self.definition.geometry;
        let build = || Cycles::new(geometry, &geometry.axes[turn.turn_axis]);
        self.cycles[turn.turn_axis].get_or_init(build).turn(stickers, turn);
    }

    // A call would pass the result through memory, and cost more than a gather does.
    #[inline(always)]
    fn layers_of(&self, Move { part, amount }: Move) -> Turn {
        if let Part::Grip(grip) = part {
            let step = self.definition.grip_turn(grip).step;
            // With a constant order there is no division.
            let steps =
                |order: usize| amount.rem_euclid(order as i32) as usize * step.steps % order;
            let steps = match grip.order() {
                3 => steps(3),
                5 => steps(5),
                order => steps(order as usize),
            };
            return Turn { steps, ..step };
        }
        let size = self.puzzle.layers().unwrap_or_default();
        let block = part.block(size).expect("a sequence holds the moves of its puzzle");
        let direction = block.face.direction();
        let front =
            std::hint::select_unpredictable(direction > 0, block, block.seen_from_behind(size));
        Turn {
            turn_axis: block.face.axis() as usize,
            first: usize::from(front.first - 1),
            last: usize::from(front.last - 1),
            steps: (amount * direction).rem_euclid(4) as usize,
        }
    }

    /// Every way to hold the puzzle, beginning with the one that needs no rotation.
    pub fn holds(&self) -> &[Hold] {
        self.holds.get_or_init(|| holds::find(self))
    }

    /// The pieces, sorted into those that can take each other's places.
    pub fn orbits(&self) -> &[Orbit] {
        self.orbits.get_or_init(|| orbits::find(self))
    }

    /// The first orbit of a kind. Only the wings and centres of big cubes have several.
    pub fn orbit(&self, kind: PieceKind) -> Option<&Orbit> {
        self.orbits().iter().find(|orbit| orbit.kind == kind)
    }

    /// The pieces of one kind, orbit by orbit.
    pub fn pieces(&self, kind: PieceKind) -> impl Iterator<Item = &Piece> {
        let orbits = self.orbits().iter().filter(move |orbit| orbit.kind == kind);
        orbits.flat_map(|orbit| &orbit.pieces)
    }

    /// What commutes, and what each grip becomes in a mirror or in another hold.
    pub fn renaming(&self) -> &Renaming {
        self.renaming.get_or_init(|| Renaming::new(self))
    }
}

/// Gives each position what was at its source.
pub fn rearrange<T: Copy>(stickers: &mut [T], sources: &[u32]) {
    let before = stickers.to_vec();
    stickers.iter_mut().zip(sources).for_each(|(sticker, &at)| *sticker = before[at as usize]);
}

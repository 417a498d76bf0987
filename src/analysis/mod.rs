//! What a sequence does to the pieces, and whether two sequences do the same.

mod comparison;
mod cycles;
mod distinct;

use std::sync::OnceLock;

pub use comparison::{Comparison, Fingerprint};
pub use cycles::Cycle;
use cycles::Tracer;
pub use distinct::{Distinct, Novelty};

use crate::model::{Ordered, Puzzle, Sequence};
use crate::notation::Notation;
use crate::puzzles::PieceKind;
use crate::state::{self, Model, State, Stickers};

/// On a bigger cube, a lowercase letter would not say which inner layer is meant.
const LARGEST_TRACED: usize = 5;

/// What a sequence does to a solved puzzle. [`Sequence::analyze`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    order: Option<u64>,
    stickers_changed: usize,
    cycles: Option<Vec<Cycle>>,
    /// Whether cubers count what is left, as they do on a 2x2x2 and a 3x3x3.
    is_small: bool,
    /// A 2x2x2 is traced as it is held, so it can be solved and still have cycles.
    is_solved: bool,
    rotation: Option<Sequence>,
}

impl Analysis {
    /// `state` is the solved puzzle after `sequence`.
    pub(crate) fn new(sequence: &Sequence, state: &State) -> Self {
        let puzzle = state.puzzle();
        let unchanged = |now: &[u8], solved: &[u8]| {
            now.iter().zip(solved).filter(|(now, solved)| now == solved).count()
        };
        let mut analysis = Self {
            order: state::order(sequence),
            stickers_changed: State::solved(puzzle)
                .with_bytes(|solved| state.with_bytes(|now| now.len() - unchanged(now, solved))),
            cycles: None,
            is_small: matches!(puzzle.size(), Some(2 | 3)),
            is_solved: state.is_solved(),
            rotation: None,
        };
        if let (Model::Stickers(stickers), Some(size @ ..=LARGEST_TRACED)) =
            (state.model(), puzzle.size())
        {
            analysis.trace(sequence, stickers, size);
        }
        analysis
    }

    /// An odd cube is traced relative to its centres, and an even one as it is held.
    fn trace(&mut self, sequence: &Sequence, stickers: &Stickers, size: usize) {
        static TRACERS: [OnceLock<Tracer>; LARGEST_TRACED + 1] =
            [const { OnceLock::new() }; LARGEST_TRACED + 1];
        let engine = stickers.engine();
        let mut sources = engine.sources(&sequence.moves);
        if let Some(back) = stickers.way_upright().filter(|_| size % 2 == 1) {
            engine.permute(&mut sources, &back.moves);
            let undoes = |faces: &[usize]| {
                back.faces.iter().enumerate().all(|(place, &face)| faces[face] == place)
            };
            let there =
                engine.holds().iter().find(|hold| undoes(&hold.faces)).filter(|_| self.is_small);
            self.rotation = there.map(|hold| Sequence::new(Puzzle::Cube(3), hold.moves.clone()));
        }
        self.cycles = Some(TRACERS[size].get_or_init(|| Tracer::new(engine)).trace(&sources));
    }

    /// The fewest repetitions that give the solved state string; `None` if a Square-1 gets
    /// blocked first. A puzzle that is solved but held differently does not count.
    pub fn order(&self) -> Option<u64> {
        self.order
    }

    /// How many characters of the state string differ from the solved one.
    pub fn stickers_changed(&self) -> usize {
        self.stickers_changed
    }

    /// On cubes up to 5x5x5, the cycles of the corners, edges, wings and centres. Pieces that look
    /// alike are told apart. An odd cube is traced relative to its centres, an even one as it is held.
    pub fn cycles(&self) -> Option<&[Cycle]> {
        self.cycles.as_deref()
    }

    /// The lengths of the cycles of one kind, on a 2x2x2 or 3x3x3.
    fn lengths(&self, kind: PieceKind) -> Option<impl Iterator<Item = usize>> {
        let cycles = self.cycles().filter(|_| self.is_small)?.iter();
        Some(cycles.filter(move |cycle| cycle.kind == kind).map(|cycle| cycle.stickers().len()))
    }

    /// On a 2x2x2 or 3x3x3, whether the corners are in an odd permutation.
    pub fn has_parity(&self) -> Option<bool> {
        Some(self.lengths(PieceKind::Corner)?.filter(|length| length % 2 == 0).count() % 2 == 1)
    }

    /// On a 2x2x2 or 3x3x3, what is left to solve, as Fewest Moves solvers write it: the edge
    /// cycles and the corner cycles, longest first, and then the flips and twists: `5e3c1f2t`.
    pub fn left(&self) -> Option<String> {
        let (mut cycles, mut turned) = (String::new(), String::new());
        for (kind, letter, in_place) in [(PieceKind::Edge, 'e', 'f'), (PieceKind::Corner, 'c', 't')]
        {
            let (mut moving, still): (Vec<_>, Vec<_>) =
                self.lengths(kind)?.partition(|&length| length > 1);
            moving.order_by(Ord::cmp);
            cycles.extend(moving.iter().rev().map(|length| format!("{length}{letter}")));
            turned.extend((!still.is_empty()).then(|| format!("{}{in_place}", still.len())));
        }
        Some(if self.is_solved { String::new() } else { cycles + &turned })
    }

    /// On a 3x3x3, how the centres end up: one of `x x2 x' z z'` and then a `y` turn, either left out.
    pub fn rotation(&self) -> Option<&Sequence> {
        self.rotation.as_ref()
    }

    /// Every notation spells rotations alike.
    pub(crate) fn rotation_text(&self) -> Option<String> {
        self.rotation()?.write(Notation::Sign).ok()
    }

    pub(crate) fn parity_word(&self) -> Option<&'static str> {
        Some(if self.has_parity()? { "odd" } else { "even" })
    }
}

//! The Face-Turning Octahedron, in three phases. Each uses only the turns that keep what is done.
//!
//! Faces that share an edge are of different kinds: R L B D are *odd*, and U F BL BR *even*. An odd
//! face is *built* when its three triangles and three edges are on it, the edges in the right
//! cyclic order. A *triple* is a corner with the two even triangles next to it, in its colours.
//!
//! | phase | turns | goal |
//! |---|---|---|
//! | 1 | all | D is built |
//! | 2 | U R L B D | R, L and B are built, and every corner is in a triple |
//! | 3 | R L B D | solved: these turns move triples whole, so what is left is a Pyraminx |

mod coordinates;
mod octahedron;
#[cfg(test)]
mod tests;
mod triples;

use std::sync::LazyLock;

use coordinates::CoordinatePair;
use octahedron::{EVEN, ODD, Octahedron};
use triples::{TriplesPhase, TriplesTables};

use crate::model::{Move, Puzzle};
use crate::puzzles::fto::FtoFace;
use crate::solver::phases::{ANY_LENGTH, Candidate, PhasedPuzzle, advance};
use crate::solver::pieces::paint_pieces;
use crate::solver::random_state::{RandomStateSolver, after, is_nearly_solved, stickers_of};
use crate::solver::rank::orientation;
use crate::solver::{Random, inverse};
use crate::state::{Engine, Hold, Parity, Piece, PieceKind, State, Stickers};

/// No solution is longer. Few come near it: the mean is about 28.
pub const MAX_LENGTH: usize = 33;

/// How many solutions phase 1 passes on. More of them give shorter solutions, slowly.
const OPENINGS: usize = 500;

/// A puzzle that gets through phase 2 in this many turns was only lightly scrambled. It has so many
/// short openings that they would crowd out the one that undoes the scramble.
const EASY_LENGTH: usize = 12;
const EASY_OPENINGS: usize = 2000;

struct Phases {
    first_face: CoordinatePair,
    triples: TriplesTables,
    ending: CoordinatePair,
}

static PHASES: LazyLock<Phases> = LazyLock::new(|| Phases {
    first_face: CoordinatePair::first_face(),
    triples: TriplesTables::new(),
    ending: CoordinatePair::ending(),
});

/// Face turns that solve a valid FTO, which may end up held any way.
fn solve(stickers: &Stickers) -> Vec<Move> {
    let paints = stickers.engine().holds();
    let starts = Starts::new(paints.iter().map(|paint| stickers.repainted(paint)));
    starts.solve_if_easy().unwrap_or_else(|| starts.solve())
}

/// Face turns that lead to just the solved string, from a state that face turns can reach.
pub fn solve_exactly(stickers: &Stickers) -> Vec<Move> {
    Starts::new([stickers.clone()]).solve()
}

/// One state as many problems: any face may play the part of D.
struct Starts {
    /// How the puzzle is held for each candidate.
    holds: Vec<&'static Hold>,
    candidates: Vec<Candidate<Octahedron>>,
}

impl Starts {
    /// Takes the state in each colouring that it may be solved in.
    fn new(colourings: impl IntoIterator<Item = Stickers>) -> Self {
        let mut starts = Vec::new();
        for stickers in colourings {
            let holds = stickers.engine().holds();
            let below = |face: FtoFace| {
                holds.iter().find(|hold| hold.faces[FtoFace::D as usize] == face as usize)
            };
            starts.extend(FtoFace::ALL.into_iter().filter_map(below).filter_map(|hold| {
                Some((hold, Octahedron::of(&after(&stickers, &hold.moves).repainted(hold))?))
            }));
        }
        let (holds, puzzles): (_, Vec<_>) = starts.into_iter().unzip();
        Self { holds, candidates: Candidate::starts(puzzles) }
    }

    fn solve(&self) -> Vec<Move> {
        let Phases { first_face, triples, .. } = &*PHASES;
        // More effort gives shorter solutions, though hardly any state needs a second try.
        let attempt = |effort: usize| {
            let openings = advance(first_face, &self.candidates, effort * OPENINGS, ANY_LENGTH);
            self.finish(&advance(&TriplesPhase::quick(triples), &openings, effort, ANY_LENGTH))
        };
        let mut attempts = (0..).map(|round| attempt(4_usize.pow(round)));
        attempts.find(|moves| moves.len() <= MAX_LENGTH).expect("the attempts never run out")
    }

    fn solve_if_easy(&self) -> Option<Vec<Move>> {
        let Phases { first_face, triples, .. } = &*PHASES;
        let openings = advance(first_face, &self.candidates, EASY_OPENINGS, EASY_LENGTH);
        let tripled =
            |wanted, longest| advance(&TriplesPhase::thorough(triples), &openings, wanted, longest);
        let first = tripled(1, EASY_LENGTH).pop()?;
        // A slightly longer way through phase 2 may leave much less for phase 3.
        let (so_far, total) = (first.turns.len(), self.finish(&[first]).len());
        Some(self.finish(&tripled(OPENINGS, total.min(so_far + 3))))
    }

    /// The shortest solution that begins with one of these, in the turns of the real puzzle.
    fn finish(&self, tripled: &[Candidate<Octahedron>]) -> Vec<Move> {
        let best = &advance(&PHASES.ending, tripled, 1, ANY_LENGTH)[0];
        let real = |face: FtoFace| FtoFace::ALL[self.holds[best.origin].faces[face as usize]];
        let turns = Octahedron::turns().spell(&best.turns);
        turns.into_iter().map(|turn| real(octahedron::face_of(turn)).turned(turn.amount)).collect()
    }
}

const CORNERS: usize = 6;

pub struct Fto;

impl RandomStateSolver for Fto {
    type Drawn = Stickers;

    fn puzzle(&self) -> Puzzle {
        Puzzle::Fto
    }

    fn read(&self, state: &State) -> Stickers {
        stickers_of(state).clone()
    }

    fn solution(&self, state: &State) -> Vec<Move> {
        solve(stickers_of(state))
    }

    /// Each string that face turns can reach. Corners and edges are each in an even order, an even
    /// number of corners are turned by half, and triangles stay on faces of their own kind.
    fn draw(&self, random: &mut Random) -> Stickers {
        let engine = Engine::of(Puzzle::Fto);
        let mut letters = engine.solved.clone();
        let halves = orientation::<CORNERS>(random.below(1 << (CORNERS - 1)), 2);
        for (kind, twists) in
            [(PieceKind::Corner, &halves.map(|half| 2 * half)[..]), (PieceKind::Edge, &[0; 12])]
        {
            let places: Vec<&Piece> = engine.pieces(kind).collect();
            let pieces = even_order(places.len(), random).into_iter().map(|home| places[home]);
            paint_pieces(&mut letters, engine, &places, pieces.zip(twists.iter().copied()));
        }
        for faces in [ODD, EVEN] {
            let is_on_them =
                |piece: &&Piece| faces.iter().any(|&face| face as usize == piece.faces[0]);
            let places: Vec<&Piece> = engine.pieces(PieceKind::Centre).filter(is_on_them).collect();
            let mut pieces = places.clone();
            random.shuffle(&mut pieces);
            paint_pieces(&mut letters, engine, &places, pieces.into_iter().map(|piece| (piece, 0)));
        }
        Stickers::from_letters(Puzzle::Fto, &letters)
    }

    fn is_too_easy(&self, drawn: &Stickers) -> bool {
        is_nearly_solved(drawn, Octahedron::turns().moves())
    }

    fn reach(&self, drawn: &Stickers, _: &mut Random) -> Vec<Move> {
        inverse(&solve_exactly(drawn), Puzzle::Fto)
    }
}

/// Each even order of `0..length` with the same chance.
fn even_order(length: usize, random: &mut Random) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    random.shuffle(&mut order);
    if Parity::of(order.iter().copied()) == Parity::Odd {
        order.swap(0, 1);
    }
    order
}

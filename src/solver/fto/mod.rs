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

mod coordinate;
mod octahedron;
mod paired;
mod recipe;
#[cfg(test)]
mod tests;
mod triples;

use std::sync::LazyLock;

use octahedron::Octahedron;
use paired::Paired;
pub use recipe::Fto;
use triples::{Triples, Tripling};

use super::recipe::after;
use super::relay::{ANY_LENGTH, Baton, Candidate, advance};
use crate::model::Move;
use crate::puzzles::fto::FtoFace;
use crate::state::{Hold, Stickers};

/// No solution is longer. Few come near it: the mean is about 28.
pub const MAX_LENGTH: usize = 33;

/// How many solutions phase 1 passes on. More of them give shorter solutions, slowly.
const OPENINGS: usize = 500;

/// A puzzle that gets through phase 2 in this many turns was only lightly scrambled. It has so many
/// short openings that they would crowd out the one that undoes the scramble.
const EASY_LENGTH: usize = 12;
const EASY_OPENINGS: usize = 2000;

struct Phases {
    first_face: Paired,
    triples: Triples,
    ending: Paired,
}

static PHASES: LazyLock<Phases> = LazyLock::new(|| Phases {
    first_face: Paired::first_face(),
    triples: Triples::new(),
    ending: Paired::ending(),
});

/// Face turns that solve a valid FTO, which may end up held any way.
fn solve(stickers: &Stickers) -> Vec<Move> {
    let paints = stickers.engine().holds();
    let starts = Starts::new(paints.iter().map(|paint| stickers.repainted(paint)));
    starts.solve_if_easy().unwrap_or_else(|| starts.solve())
}

/// Face turns that lead to just the solved string, from a state that face turns can reach.
fn solve_exactly(stickers: &Stickers) -> Vec<Move> {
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
            self.finish(&advance(&Tripling::hasty(triples), &openings, effort, ANY_LENGTH))
        };
        let mut attempts = (0..).map(|round| attempt(4_usize.pow(round)));
        attempts.find(|moves| moves.len() <= MAX_LENGTH).expect("the attempts never run out")
    }

    fn solve_if_easy(&self) -> Option<Vec<Move>> {
        let Phases { first_face, triples, .. } = &*PHASES;
        let openings = advance(first_face, &self.candidates, EASY_OPENINGS, EASY_LENGTH);
        let tripled =
            |wanted, longest| advance(&Tripling::thorough(triples), &openings, wanted, longest);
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

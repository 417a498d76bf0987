//! The 4x4x4, by reduction: once the centres are solved and the two wings of every edge are
//! paired, face turns see a 3x3x3.
//!
//! The reduction has three phases, after the method of Charles Tsai and Chen Shuang. Each uses
//! fewer turns than the one before, namely those that keep what is already done.
//!
//! | phase | goal | turns given up afterwards |
//! |---|---|---|
//! | 1 | the centres of two opposite colours are on R and L | `Uw`, `Fw` (half turns stay) |
//! | 2 | all centres are on their axes; no OLL parity; wings separated | `R`, `L`, `Rw` (likewise) |
//! | 3 | centres solved; wings paired; no PLL parity | all wide turns |
//!
//! The turns of phase 3 divide the 24 wing places into twelve *high* and twelve *low* ones, one
//! of each on every edge. Wings are *separated* when no two partners are both high or both low,
//! without which those turns could never pair them.
//!
//! A reduced cube may still be a 3x3x3 that cannot exist, with one edge flipped (*OLL parity*)
//! or two pieces swapped (*PLL parity*). Each is one more bit in the coordinates of the last
//! phase that can change it, so neither needs an algorithm of its own.

mod coordinates;
mod cube;
mod near_goal;
mod pairing;
mod phase1;
mod phase2;
mod phase3;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use cube::{CENTRES, Cube, Layout, PUZZLE, SIZE, WINGS, is_wide};
use phase1::Phase1;
use phase2::Phase2;
use phase3::Phase3;

use crate::model::{Face, Move, Part, Puzzle};
use crate::solver::cube3::{self, Cubies, TWISTS};
use crate::solver::ida::Budget;
use crate::solver::phases::{ANY_LENGTH, Candidate, advance};
use crate::solver::pieces::paint_pieces;
use crate::solver::random_state::{RandomStateSolver, after, is_nearly_solved, stickers_of};
use crate::solver::rank::orientation;
use crate::solver::{Random, inverse};
use crate::state::{Engine, Piece, PieceKind, State, Stickers};

/// The nodes spent on the 3x3x3 of each further reduction: enough to notice an easy one.
const ALTERNATIVE_NODES: u64 = 1000;

/// Face turns, `Uw`, `Rw` and `Fw` that solve a valid 4x4x4, which may end up held any way.
fn solve(stickers: &Stickers) -> Vec<Move> {
    respell(&solve_upright(stickers))
}

/// A solution with rotations, which ends with every colour on its own face.
fn solve_upright(stickers: &Stickers) -> Vec<Move> {
    let mut ways = reductions(stickers).into_iter().map(|moves| held_upright(stickers, moves));
    let (moves, cube) = ways.next().expect("every valid cube has a reduction");
    let mut best = [moves, cube3::solve(&cube)].concat();
    for (moves, cube) in ways {
        let longest = turn_count(&best).checked_sub(turn_count(&moves) + 1);
        let budget = Budget::nodes(ALTERNATIVE_NODES);
        if let Some(ending) =
            longest.and_then(|longest| cube3::solve_within(&cube, longest, &budget))
        {
            best = [moves, ending].concat();
        }
    }
    best
}

/// Adds to a reduction the rotation that brings its centres home, and gives the 3x3x3 it leaves.
fn held_upright(stickers: &Stickers, mut reduction: Vec<Move>) -> (Vec<Move>, Cubies) {
    let mut cube = as_3x3x3(&after(stickers, &reduction));
    let upright = cube.way_upright().expect("a reduced cube has the centres of a real one");
    reduction.extend(&upright.moves);
    cube.execute(&upright.moves);
    (reduction, Cubies::read(&cube))
}

fn turn_count(moves: &[Move]) -> usize {
    moves.iter().filter(|turn| !turn.part.is_rotation()).count()
}

/// A reduced cube without the second of its two inner rows and columns.
fn as_3x3x3(reduced: &Stickers) -> Stickers {
    const KEPT: [usize; 3] = [0, 1, SIZE - 1];
    let kept = |face: &[u8]| KEPT.map(|row| KEPT.map(|column| face[row * SIZE + column]));
    let letters: Vec<u8> = reduced.faces().flat_map(kept).flatten().collect();
    Stickers::from_letters(Puzzle::Cube(3), &letters)
}

const CORNERS: usize = 8;

/// It has no centres to hold it by, so states are compared upright.
pub struct Cube4;

impl RandomStateSolver for Cube4 {
    type Drawn = Stickers;

    fn puzzle(&self) -> Puzzle {
        PUZZLE
    }

    fn read(&self, state: &State) -> Stickers {
        upright(stickers_of(state).clone())
    }

    fn solution(&self, state: &State) -> Vec<Move> {
        solve(stickers_of(state))
    }

    fn draw(&self, random: &mut Random) -> Stickers {
        upright(random_state(random))
    }

    fn is_too_easy(&self, drawn: &Stickers) -> bool {
        is_nearly_solved(drawn, Layout::get().turns.moves())
    }

    /// The cube may end up held another way.
    fn reach(&self, drawn: &Stickers, _: &mut Random) -> Vec<Move> {
        // Respelling before inverting would give the state with its colours exchanged, in a way
        // that depends on the solution and so need not be fair.
        respell(&inverse(&solve_upright(drawn), PUZZLE))
    }
}

fn upright(mut stickers: Stickers) -> Stickers {
    stickers.hold_upright();
    stickers
}

/// Each state with the same chance. On a 4x4x4 the pieces may be in any order, and the only
/// law is that the twists of the corners add up to whole turns.
fn random_state(random: &mut Random) -> Stickers {
    let engine = Engine::of(PUZZLE);
    let mut letters = engine.solved.clone();
    let mut shuffle = |kind, twists: &[u8], random: &mut Random| {
        let places: Vec<&Piece> = engine.pieces(kind).collect();
        let mut pieces = places.clone();
        random.shuffle(&mut pieces);
        paint_pieces(&mut letters, engine, &places, pieces.into_iter().zip(twists.iter().copied()));
    };
    shuffle(PieceKind::Corner, &orientation::<CORNERS>(random.below(TWISTS), 3), random);
    shuffle(PieceKind::Wing, &[0; WINGS], random);
    shuffle(PieceKind::Centre, &[0; CENTRES], random);
    Stickers::from_letters(PUZZLE, &letters)
}

/// The phases treat the axis of R and L specially, and these give each axis that role.
const HOLDS: [&[Move]; 3] = [&[], &[Move::rotation(Face::U, 1)], &[Move::rotation(Face::F, 1)]];

/// How many solutions each phase passes on. More of them give shorter reductions, slowly.
const USUAL: [usize; 3] = [1000, 40, 1];

/// A cube that gets through phase 2 in this many turns was only lightly scrambled.
const EASY_LENGTH: usize = 8;
/// Such a cube has so many short beginnings that they crowd out the one that undoes the
/// scramble. It gets a second search, which keeps more of them but stops at [`EASY_LENGTH`] turns.
const THOROUGH: [usize; 3] = [20_000, 400, 100];

/// One or more ways to make the cube a solvable 3x3x3. Each may start with a rotation.
fn reductions(stickers: &Stickers) -> Vec<Vec<Move>> {
    static PHASES: OnceLock<(Phase1, Phase2, Phase3)> = OnceLock::new();
    let (phase1, phase2, phase3) =
        PHASES.get_or_init(|| (Phase1::new(), Phase2::new(), Phase3::new()));

    let starts = Candidate::starts(HOLDS.map(|hold| Cube::of(&after(stickers, hold))));
    let separate = |wanted: [usize; 3], longest| {
        advance(phase2, &advance(phase1, &starts, wanted[0], longest), wanted[1], longest)
    };
    let separated = separate(USUAL, ANY_LENGTH);
    let mut found = advance(phase3, &separated, USUAL[2], ANY_LENGTH);
    if separated[0].turns.len() <= EASY_LENGTH {
        found.extend(advance(phase3, &separate(THOROUGH, EASY_LENGTH), THOROUGH[2], EASY_LENGTH));
    }
    let spell = |turns| without_closing_face_turns(&Layout::get().turns.spell(turns));
    found
        .iter()
        .map(|reduction| [HOLDS[reduction.origin], &spell(&reduction.turns)].concat())
        .collect()
}

/// Leaves out the face turns that could be made after the last wide turn. They do nothing for
/// the reduction, and might merge with the first turns of the 3x3x3.
fn without_closing_face_turns(moves: &[Move]) -> Vec<Move> {
    let Some(last) = moves.iter().rposition(|&turn| is_wide(turn)) else { return Vec::new() };
    let is_across = |turn: &Move| turn.part.axis() != moves[last].part.axis();
    let kept = moves[..last].iter().rposition(is_across).map_or(0, |at| at + 1);
    [&moves[..kept], &[moves[last]]].concat()
}

/// Writes moves as official scrambles do: no rotations, and only `Uw`, `Rw` and `Fw` wide. They do
/// the same, apart from how the cube ends up held.
fn respell(moves: &[Move]) -> Vec<Move> {
    // For each face as `moves` name it, where it is on a cube that was never rotated.
    let mut faces = Face::ALL;
    let mut respelled = Vec::with_capacity(moves.len());
    for &turn in moves {
        match turn.part {
            Part::Rotation(axis) => faces = rotated(faces, axis.face(), turn.amount),
            Part::Layers { face, last, .. } => {
                let mut turned = faces[face as usize];
                // `Lw` is `Rw` and a rotation that follows L.
                if is_wide(turn) && turned.direction() < 0 {
                    turned = turned.opposite();
                    faces = rotated(faces, face, turn.amount);
                }
                respelled.extend(Move::new(Part::outer(turned, last), turn.amount).reduced());
            }
            part => unreachable!("no solution turns {part:?}"),
        }
    }
    respelled
}

fn rotated(faces: [Face; 6], following: Face, amount: i32) -> [Face; 6] {
    let back = -amount * following.direction();
    Face::ALL.map(|face| faces[face.rotated(following.axis(), back) as usize])
}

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

mod chart;
mod coordinates;
mod cube;
mod fields;
mod horizon;
mod pairing;
mod phase1;
mod phase2;
mod phase3;
mod recipe;
mod reduction;
mod respell;
#[cfg(test)]
mod tests;

use chart::SIZE;
pub use recipe::Cube4;
use reduction::reductions;
use respell::respell;

use super::cube3::{self, Cubies};
use super::ida::Budget;
use super::recipe::after;
use crate::model::{Move, Puzzle};
use crate::state::Stickers;

/// The nodes spent on the 3x3x3 of each further reduction: enough to notice an easy one.
const RIVAL_NODES: u64 = 1000;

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
        let room = turn_count(&best).checked_sub(turn_count(&moves) + 1);
        let budget = Budget::nodes(RIVAL_NODES);
        if let Some(ending) = room.and_then(|room| cube3::solve_within(&cube, room, &budget)) {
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

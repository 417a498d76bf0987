//! The coordinate that says how far the wings are from being paired.
//!
//! A *pairing* tells, for each high place, on which edge the partner of its wing lies. It
//! ignores which wings those are, and has 12!/2 values.

use super::cube::Cube;
use super::horizon::Horizon;
use super::chart::{EDGES, Chart, PUZZLE, SIZE, Sources, TURNS};
use super::fields::FieldMoves;
use crate::model::{Axis, Face, Move};
use crate::solver::search::bits;
use crate::state::Stickers;

/// The bits of each edge's field in a pairing.
const WIDTH: usize = 4;
const BYTES: usize = EDGES * WIDTH / 8;

/// The rotations and reflections that keep the axis of R and L. They take the turns of phase 3
/// to turns of phase 3, so they keep distances, and the table needs one pairing in sixteen.
const SYMMETRIES: usize = 16;

/// This reaches 1.3 million of the 15 million pairings that differ by more than a symmetry.
const DEPTH: usize = 9;

pub struct Pairings {
    moves: FieldMoves<BYTES, TURNS>,
    symmetries: FieldMoves<BYTES, SYMMETRIES>,
    near: Horizon,
}

impl Pairings {
    pub fn new(turns: u64) -> Self {
        let moves = shuffles(&Chart::get().sources);
        let symmetries = shuffles(&symmetries());
        let near = Horizon::build(Self::of(&Cube::solved()), DEPTH, |pairing| {
            let (moves, symmetries) = (&moves, &symmetries);
            bits(turns).map(move |turn| representative(symmetries, moves.after(pairing, turn)))
        });
        Self { moves, symmetries, near }
    }

    /// The pairing of a cube that is through phase 2.
    pub fn of(cube: &Cube) -> u64 {
        let mut partners = [0; EDGES];
        for (place, edge) in cube.low_edges().into_iter().enumerate() {
            partners[edge] = place;
        }
        let high = cube.high_edges().into_iter().enumerate();
        high.map(|(place, edge)| field(place, partners[edge])).sum()
    }

    pub fn after(&self, pairing: u64, turn: usize) -> u64 {
        self.moves.after(pairing, turn)
    }

    pub fn may_finish(&self, pairing: u64, moves: usize) -> bool {
        self.near.may_finish(|| representative(&self.symmetries, pairing), moves)
    }
}

fn field(high_edge: usize, low_edge: usize) -> u64 {
    (low_edge as u64) << (WIDTH * high_edge)
}

/// The one pairing that stands for all those that are symmetric to it.
fn representative(symmetries: &FieldMoves<BYTES, SYMMETRIES>, pairing: u64) -> u64 {
    symmetries.after_each(pairing).into_iter().fold(u64::MAX, u64::min)
}

/// What these rearrangements of the wings do to a pairing.
fn shuffles<const COUNT: usize>(sources: &[Sources]) -> FieldMoves<BYTES, COUNT> {
    FieldMoves::build(WIDTH, |shuffle, high_edge, low_edge| {
        let target = |from| sources[shuffle].wings.iter().position(|&at| usize::from(at) == from);
        match (target(2 * high_edge), target(2 * low_edge + 1)) {
            (Some(high), Some(low)) if high % 2 == 0 => field(high / 2, low / 2),
            // Half of the symmetries exchange the high places with the low ones.
            (Some(low), Some(high)) => field(high / 2, low / 2),
            // Four bits have more values than there are edges.
            _ => 0,
        }
    })
}

fn symmetries() -> Vec<Sources> {
    let (places, solved) = (&Chart::get().places, Stickers::solved(PUZZLE));
    let rotations = (0..4).flat_map(|x| [0, 2].map(|y| [(Face::R, x), (Face::U, y)]));
    rotations
        .map(|rotation| solved.sources(&rotation.map(|(face, n)| Move::rotation(face, n))))
        .flat_map(|rotated| [rotated.iter().map(|&at| mirrored(at)).collect(), rotated])
        .map(|stickers| places.sources(&stickers))
        .collect()
}

/// A sticker's image in the mirror between L and R, which reverses every row of the net.
fn mirrored(sticker: u32) -> u32 {
    let at = sticker as usize;
    let (face, row, column) = (Face::ALL[at / (SIZE * SIZE)], at / SIZE % SIZE, at % SIZE);
    let face = if face.axis() == Axis::X { face.opposite() } else { face };
    ((face as usize * SIZE + row) * SIZE + (SIZE - 1 - column)) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_search_that_uses_no_symmetry() {
        const PLAIN_DEPTH: usize = 6;
        let turns = Chart::get().phase_turns[2];
        let pairings = Pairings::new(turns);

        let (mut seen, mut too_hopeful) = (std::collections::HashSet::new(), 0);
        let mut frontier = vec![Pairings::of(&Cube::solved())];
        for distance in 0..=PLAIN_DEPTH {
            frontier.retain(|&pairing| seen.insert(pairing));
            for &pairing in &frontier {
                assert!(pairings.may_finish(pairing, distance));
                too_hopeful +=
                    usize::from(distance > 0 && pairings.may_finish(pairing, distance - 1));
            }
            let steps = frontier.iter().flat_map(|&from| bits(turns).map(move |turn| (from, turn)));
            frontier = steps.map(|(from, turn)| pairings.after(from, turn)).collect();
        }
        assert!(too_hopeful < seen.len() / 20, "{too_hopeful} of {}", seen.len());
    }
}

//! The coordinate that says how far the wings are from being paired.
//!
//! A *pairing* tells, for each high place, on which edge the partner of its wing lies. It
//! ignores which wings those are, and has 12!/2 values.

use std::array;

use super::coordinates::FieldMoves;
use super::cube::{Cube, EDGES, Layout, PUZZLE, SIZE, Sources, TURNS};
use super::near_goal::NearGoal;
use crate::model::{Axis, Face, Move};
use crate::solver::{Random, Seed, bits};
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
    fingerprints: Fingerprints,
    near: NearGoal,
}

impl Pairings {
    pub fn new(turns: u64) -> Self {
        let sources = &Layout::get().sources;
        let moves = FieldMoves::build(WIDTH, |turn, high, low| {
            moved(&sources[turn], high, low).map_or(0, |(high, low)| field(high, low))
        });
        let fingerprints = Fingerprints::new();
        let near = NearGoal::build(
            Self::of(&Cube::solved()),
            DEPTH,
            |pairing| fingerprints.of(pairing),
            |pairing| {
                let moves = &moves;
                bits(turns).map(move |turn| moves.after(pairing, turn))
            },
        );
        Self { moves, fingerprints, near }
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

    #[inline(always)] // Part of the innermost loop of IDA*.
    pub fn after(&self, pairing: u64, turn: usize) -> u64 {
        self.moves.after(pairing, turn)
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    pub fn may_finish(&self, pairing: u64, moves: usize) -> bool {
        self.near.may_finish(pairing, || self.fingerprints.of(pairing), moves)
    }
}

fn field(high_edge: usize, low_edge: usize) -> u64 {
    (low_edge as u64) << (WIDTH * high_edge)
}

/// Where a rearrangement of the wings takes a pair of partners, as their high and low edge.
fn moved(sources: &Sources, high_edge: usize, low_edge: usize) -> Option<(usize, usize)> {
    // Four bits have more values than there are edges, and those have no target.
    let target = |from| sources.wings.iter().position(|&at| usize::from(at) == from);
    let (high, low) = (target(2 * high_edge)?, target(2 * low_edge + 1)?);
    // Half of the symmetries exchange the high places with the low ones.
    Some(if high % 2 == 0 { (high / 2, low / 2) } else { (low / 2, high / 2) })
}

/// A number that all the symmetric images of a pairing share, and hardly any other pairing has.
/// It is several times as quick to find as the least of the images.
///
/// Each pair of partners has a random code, and an image has all its codes combined. This table
/// has what each value of each byte of a pairing gives to each image.
struct Fingerprints(Vec<[Codes; 256]>);

/// One line of the processor's cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Codes([u32; SYMMETRIES]);

impl Fingerprints {
    fn new() -> Self {
        let (symmetries, mut random) = (symmetries(), Random::new(&Seed::from_number(0), 0));
        let codes =
            [[(); EDGES]; EDGES].map(|row| row.map(|()| random.below(u32::MAX as usize) as u32));
        let code = |symmetry: usize, high, low| {
            moved(&symmetries[symmetry], high, low).map_or(0, |(high, low)| codes[high][low])
        };
        let share = |byte: usize, value: usize| {
            let [first, second] = [value % (1 << WIDTH), value >> WIDTH];
            Codes(array::from_fn(|at| code(at, 2 * byte, first) ^ code(at, 2 * byte + 1, second)))
        };
        Self((0..BYTES).map(|byte| array::from_fn(|value| share(byte, value))).collect())
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn of(&self, pairing: u64) -> u32 {
        let mut images = [0; SYMMETRIES];
        for (shares, byte) in self.0[..BYTES].iter().zip(pairing.to_le_bytes()) {
            images
                .iter_mut()
                .zip(shares[usize::from(byte)].0)
                .for_each(|(image, code)| *image ^= code);
        }
        images.into_iter().fold(0, u32::wrapping_add)
    }
}

fn symmetries() -> Vec<Sources> {
    let (places, solved) = (&Layout::get().places, Stickers::solved(PUZZLE));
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
        let turns = Layout::get().phase_turns[2];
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

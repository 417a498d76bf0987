//! The aspects of a 3x3x3 that the two phases track, each as a number that is 0 when solved.

use super::cubies::{Cubies, FLIPS, TWISTS};
use crate::solver::rank::{
    binomial, combination, combination_rank, factorial, orientation, orientation_rank, permutation,
    permutation_rank,
};
use crate::solver::tables::MoveTable;
use crate::state::Parity;

pub struct Coordinate {
    values: usize,
    pub read: fn(&Cubies) -> usize,
    /// Changes a solved cube so that it has this value.
    write: fn(&mut Cubies, usize),
}

impl Coordinate {
    pub fn move_table(&self, effects: &[Cubies]) -> MoveTable {
        MoveTable::build(self.values, |value| {
            let mut cube = Cubies::solved();
            (self.write)(&mut cube, value);
            effects.iter().map(move |effect| (self.read)(&cube.then(effect)))
        })
    }
}

pub const TWIST: Coordinate = Coordinate {
    values: TWISTS,
    read: |cube| orientation_rank(&cube.corners.twists, 3),
    write: |cube, value| cube.corners.twists = orientation(value, 3),
};

pub const FLIP: Coordinate = Coordinate {
    values: FLIPS,
    read: |cube| orientation_rank(&cube.edges.twists, 2),
    write: |cube, value| cube.edges.twists = orientation(value, 2),
};

/// Which four positions hold the edges of the E slice.
pub const SLICE: Coordinate = Coordinate {
    values: binomial(12, 4),
    read: |cube| places_of_last_four(&cube.edges.homes),
    write: |cube, value| place_last_four(&mut cube.edges.homes, value),
};

/// The order of eight pieces. Its move table is big, so it is built from those pieces alone.
pub struct Order(fn(&Cubies) -> [u8; 8]);

impl Order {
    pub fn read(&self, cube: &Cubies) -> usize {
        permutation_rank(&self.0(cube))
    }

    pub fn move_table(&self, effects: &[Cubies]) -> MoveTable {
        MoveTable::of_orders(&effects.iter().map(self.0).collect::<Vec<_>>())
    }
}

pub const CORNERS: Order = Order(|cube| cube.corners.homes);

/// The order of the U and D edges, once they are all in those layers.
pub const EDGES: Order = Order(|cube| std::array::from_fn(|at| cube.edges.homes[at]));

/// The order of the E slice's edges, once they are all in it.
pub const SLICE_EDGES: Coordinate = Coordinate {
    values: factorial(4),
    read: |cube| permutation_rank(&cube.edges.homes[8..]),
    write: |cube, value| {
        cube.edges.homes[8..].copy_from_slice(&permutation::<4>(value).map(|edge| edge + 8));
    },
};

/// Which four positions hold the corners of D, and whether the E slice is in an odd order.
/// That one bit makes a table twice as big and the search twice as fast.
pub const CORNER_LAYERS: Coordinate = Coordinate {
    values: 2 * binomial(8, 4),
    read: |cube| 2 * places_of_last_four(&cube.corners.homes) + slice_parity(cube),
    write: |cube, value| {
        place_last_four(&mut cube.corners.homes, value / 2);
        cube.edges.homes.swap(8, 8 + value % 2);
    },
};

/// The same for the edges of D, once the U and D edges are all in those layers.
pub const EDGE_LAYERS: Coordinate = Coordinate {
    values: CORNER_LAYERS.values,
    read: |cube| 2 * places_of_last_four(&cube.edges.homes[..8]) + slice_parity(cube),
    write: |cube, value| {
        place_last_four(&mut cube.edges.homes[..8], value / 2);
        cube.edges.homes.swap(8, 8 + value % 2);
    },
};

fn slice_parity(cube: &Cubies) -> usize {
    let homes = cube.edges.homes[8..].iter().map(|&home| usize::from(home) - 8);
    usize::from(Parity::of(homes) == Parity::Odd)
}

/// Positions are counted from the end, so that solved is 0.
fn places_of_last_four(homes: &[u8]) -> usize {
    let is_marked = |home: u8| usize::from(home) + 4 >= homes.len();
    combination_rank(homes.iter().fold(0, |places, &home| places << 1 | u32::from(is_marked(home))))
}

fn place_last_four(homes: &mut [u8], value: usize) {
    let (places, marked) = (combination(value, 4), homes.len() as u8 - 1);
    for (place, home) in homes.iter_mut().rev().enumerate() {
        *home = if places >> place & 1 == 1 { marked } else { 0 };
    }
}

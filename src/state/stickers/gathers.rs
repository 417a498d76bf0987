//! On a puzzle of a few hundred stickers, some processors move them all faster than they
//! could pick out those that turn.

use std::sync::OnceLock;

use crate::puzzles::{Geometry, Turn};
use crate::simd::{self, Gather, WIDTH};

/// No axis has a higher order.
const STEPS: usize = 5;

/// A permutation for each turn, built when it is first needed.
pub struct Gathers {
    layers: usize,
    permutations: Vec<OnceLock<Box<[Gather]>>>,
}

impl Gathers {
    pub fn new(geometry: &Geometry) -> Self {
        let layers =
            geometry.axes.iter().map(|turn_axis| turn_axis.cuts.len() + 1).max().unwrap_or(1);
        let turns = geometry.axes.len() * layers * layers * STEPS;
        Self { layers, permutations: (0..turns).map(|_| OnceLock::new()).collect() }
    }

    /// `execute` is the slow way to the same result.
    pub fn execute<const ROWS: usize>(
        &self,
        stickers: &mut [[u8; WIDTH]],
        turns: impl Iterator<Item = Turn>,
        execute: impl Fn(&mut [usize], Turn),
    ) {
        let build = |turn| {
            let mut sources: Vec<usize> = (0..ROWS * WIDTH).collect();
            execute(&mut sources, turn);
            sources.as_chunks().0.iter().map(Gather::new).collect()
        };
        let permutation = |turn: Turn| {
            let layers = (turn.turn_axis * self.layers + turn.first) * self.layers + turn.last;
            &**self.permutations[layers * STEPS + turn.steps].get_or_init(|| build(turn))
        };
        let rows = stickers.try_into().expect("the caller has counted the rows");
        simd::gather::<ROWS>(rows, turns.map(permutation));
    }
}

//! Every shape of a Square-1, and the steps between them.
//!
//! The search counts only slices, and turning the layers is free. So shapes that differ only
//! by such turns share a number, and one of them is the *standard* one.

use std::collections::HashMap;

use super::slots::{Cubeshape, openings};
use crate::model::Move;
use crate::state::Square1;

/// The number of the shape that the solved puzzle has.
pub const SQUARE: usize = 0;

/// One move of the search, from a standard shape to a standard shape.
#[derive(Clone, Copy)]
pub struct Slicing {
    /// A pair, the slice, and a pair.
    pub moves: [Move; 3],
    /// The number of the shape that it leads to.
    pub target: usize,
    /// The steps worth taking next, one bit for each.
    pub followers: u64,
}

#[derive(Default)]
pub struct Cubeshapes {
    /// For every shape that can be sliced: its number, and the pair that makes it standard.
    numbers: HashMap<Cubeshape, (usize, Move)>,
    /// For each number, the pairs that let it be sliced, each with an example of the result.
    openings: Vec<Vec<(Move, Square1)>>,
    /// For each number, a step for each of its openings.
    pub steps: Vec<Vec<Slicing>>,
}

impl Cubeshapes {
    pub fn explore() -> Self {
        let mut shapes = Self::default();
        shapes.add(Square1::SOLVED);
        while let Some(openings) = shapes.openings.get(shapes.steps.len()).cloned() {
            let steps = openings.into_iter().map(|(pair, turned)| shapes.step(pair, turned));
            let steps = steps.collect();
            shapes.steps.push(steps);
        }
        shapes
    }

    /// The number of any state's shape, and the pairs that make it standard.
    pub fn find(&self, puzzle: Square1) -> (usize, [Move; 2]) {
        let (first, turned) = openings(puzzle).next().expect("any state has room for a slice");
        let (number, second) = self.numbers[&Cubeshape::of(&turned)];
        (number, [first, second])
    }

    /// The steps worth taking from a shape: those that turn the top by less than half.
    ///
    /// The others add `(6,6)` to one of these, and that gives the same result but with the
    /// top and bottom exchanged, which the solver can put right at no cost.
    pub fn choices(&self, number: usize) -> u64 {
        (1 << (self.openings[number].len() / 2)) - 1
    }

    fn step(&mut self, pair: Move, turned: Square1) -> Slicing {
        let sliced = turned.after(&[Move::SLICE]).expect("an opening allows a slice");
        let shape = Cubeshape::of(&sliced);
        if !self.numbers.contains_key(&shape) {
            self.add(sliced);
        }
        let (target, to_standard) = self.numbers[&shape];
        // Slicing again in the same place would undo this step.
        let (top, bottom) = to_standard.twelfths().unwrap_or_default();
        let back = [Move::pair(-top, -bottom), Move::pair(6 - top, 6 - bottom)];
        let onwards = self.openings[target].iter().enumerate();
        let onwards: u64 =
            onwards.map(|(at, (pair, _))| u64::from(!back.contains(pair)) << at).sum();
        let followers = onwards & self.choices(target);
        Slicing { moves: [pair, Move::SLICE, to_standard], target, followers }
    }

    /// Gives the next number to the shape of `standard`, however its layers are turned.
    fn add(&mut self, standard: Square1) {
        let openings: Vec<_> = openings(standard).collect();
        for (pair, turned) in &openings {
            self.numbers
                .entry(Cubeshape::of(turned))
                .or_insert((self.openings.len(), pair.inverse()));
        }
        self.openings.push(openings);
    }
}

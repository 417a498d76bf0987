//! Phase 1: untwist the corners, unflip the edges and gather the E slice. What is left can be
//! solved with `U D R2 L2 F2 B2`, like a domino.

use super::coordinates::{FLIP, SLICE, TWIST};
use super::cubies::{Cubies, face_turns};
use super::pruning::PruningTable;
use super::symmetry::{Renumbering, Symmetry};
use crate::model::{Axis, Face, Move, Puzzle};
use crate::solver::ida::{MoveSet, Phase};
use crate::solver::symmetry::Classes;
use crate::solver::tables::MoveTable;

/// Few positions in any of the tables are further away than this.
const FARTHEST: u8 = 8;

#[derive(Clone, Copy)]
pub struct Orientations {
    twist: usize,
    flip: usize,
    slice: usize,
    /// The twist and flip of the cube as seen after `y`. Other edges count as flipped then,
    /// so the same table gives a second bound.
    rotated: (usize, usize),
}

pub struct Phase1 {
    pub moves: MoveSet,
    pub effects: Vec<Cubies>,
    rotation: Cubies,
    /// The number that each move has after `y`.
    rotated_turns: Vec<usize>,
    unrotate: Renumbering,
    twist: MoveTable,
    flip: MoveTable,
    slice: MoveTable,
    twist_flip: PruningTable<8>,
    twist_slice: PruningTable<8>,
    flip_slice: PruningTable<8>,
}

impl Phase1 {
    pub fn new() -> Self {
        let moves = MoveSet::new(Puzzle::Cube(3), face_turns());
        let effects = Cubies::effect_of_each(moves.moves());
        let [twist, flip, slice] = [TWIST, FLIP, SLICE].map(|it| it.move_table(&effects));
        // `y` is no symmetry of the flip, but `y2` is.
        let symmetries = Symmetry::upright(2, moves.moves());
        let rotated_turns = Symmetry::rotation(Axis::Y, 1).renumber(moves.moves());
        let [twist_rows, flip_rows] = [&twist, &flip].map(|it| Classes::new(it, &symmetries));
        Self {
            rotation: Cubies::effect_of(&[Move::rotation(Face::U, 1)]),
            unrotate: Renumbering::undoing(rotated_turns.iter().copied()),
            rotated_turns,
            twist_flip: PruningTable::build(&twist_rows, &flip, &symmetries, FARTHEST),
            twist_slice: PruningTable::build(&twist_rows, &slice, &symmetries, FARTHEST),
            flip_slice: PruningTable::build(&flip_rows, &slice, &symmetries, FARTHEST),
            moves,
            effects,
            twist,
            flip,
            slice,
        }
    }

    pub fn position(&self, cube: &Cubies) -> Orientations {
        let [twist, flip, slice] = [TWIST, FLIP, SLICE].map(|it| (it.read)(cube));
        let rotated = cube.seen_after(&self.rotation);
        Orientations {
            twist,
            flip,
            slice,
            rotated: ((TWIST.read)(&rotated), (FLIP.read)(&rotated)),
        }
    }
}

impl Phase for Phase1 {
    type Position = Orientations;

    fn choices(&self, _: Orientations, previous: Option<usize>) -> u64 {
        self.moves.after(previous)
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn after(
        &self,
        Orientations { twist, flip, slice, rotated }: Orientations,
        turn: usize,
    ) -> Orientations {
        let rotated_turn = self.rotated_turns[turn];
        Orientations {
            twist: self.twist.after(twist, turn),
            flip: self.flip.after(flip, turn),
            slice: self.slice.after(slice, turn),
            rotated: (
                self.twist.after(rotated.0, rotated_turn),
                self.flip.after(rotated.1, rotated_turn),
            ),
        }
    }

    fn may_finish(
        &self,
        Orientations { twist, flip, slice, rotated }: Orientations,
        moves: usize,
    ) -> bool {
        self.twist_flip.distance(twist, flip) <= moves
            && self.twist_flip.distance(rotated.0, rotated.1) <= moves
            && self.twist_slice.distance(twist, slice) <= moves
            && self.flip_slice.distance(flip, slice) <= moves
    }

    fn promising(&self, position: Orientations, choices: u64, length: usize) -> u64 {
        let Orientations { twist, flip, slice, rotated } = position;
        // From the goal, fewer than five moves that come back to it do nothing that phase 2
        // cannot do. So no solution ends in a domino move, either.
        if (twist, flip, slice) == (0, 0, 0) && length < 5 {
            return 0;
        }
        choices
            & self.twist_flip.first_moves(twist, flip, length)
            & self.unrotate.apply(self.twist_flip.first_moves(rotated.0, rotated.1, length))
            & self.twist_slice.first_moves(twist, slice, length)
            & self.flip_slice.first_moves(flip, slice, length)
    }
}

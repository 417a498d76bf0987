//! Phase 1: untwist the corners, unflip the edges and gather the E slice. What is left can be
//! solved with `U D R2 L2 F2 B2`, like a domino.

use super::coordinates::{FLIP, SLICE, TWIST};
use super::cubies::{Cubies, face_turns};
use super::guide::Guide;
use super::symmetry::{Renumbering, Symmetry};
use crate::model::{Axis, Face, Move, Puzzle};
use crate::solver::classes::Classes;
use crate::solver::ida::Phase;
use crate::solver::move_set::MoveSet;
use crate::solver::tables::MoveTable;

/// Few positions in any of the tables are further away than this.
const FARTHEST: u8 = 8;

#[derive(Clone, Copy)]
pub struct Orientations {
    twist: usize,
    flip: usize,
    slice: usize,
    /// The twist and flip of the cube as seen after `y`. Other edges count as flipped then,
    /// so the same table gives a second opinion.
    spun: (usize, usize),
}

pub struct Reduce {
    pub moves: MoveSet,
    pub effects: Vec<Cubies>,
    spin: Cubies,
    /// The number that each move has after `y`.
    spun_turns: Vec<usize>,
    unspin: Renumbering,
    twist: MoveTable,
    flip: MoveTable,
    slice: MoveTable,
    twist_flip: Guide<8>,
    twist_slice: Guide<8>,
    flip_slice: Guide<8>,
}

impl Reduce {
    pub fn new() -> Self {
        let moves = MoveSet::new(Puzzle::Cube(3), face_turns());
        let effects = Cubies::effect_of_each(moves.moves());
        let [twist, flip, slice] = [TWIST, FLIP, SLICE].map(|it| it.move_table(&effects));
        // `y` is no symmetry of the flip, but `y2` is.
        let symmetries = Symmetry::upright(2, moves.moves());
        let spun_turns = Symmetry::rotation(Axis::Y, 1).renumber(moves.moves());
        let [twist_rows, flip_rows] = [&twist, &flip].map(|it| Classes::new(it, &symmetries));
        Self {
            spin: Cubies::effect_of(&[Move::rotation(Face::U, 1)]),
            unspin: Renumbering::undoing(spun_turns.iter().copied()),
            spun_turns,
            twist_flip: Guide::build(&twist_rows, &flip, &symmetries, FARTHEST),
            twist_slice: Guide::build(&twist_rows, &slice, &symmetries, FARTHEST),
            flip_slice: Guide::build(&flip_rows, &slice, &symmetries, FARTHEST),
            moves,
            effects,
            twist,
            flip,
            slice,
        }
    }

    pub fn position(&self, cube: &Cubies) -> Orientations {
        let [twist, flip, slice] = [TWIST, FLIP, SLICE].map(|it| (it.read)(cube));
        let spun = cube.seen_after(&self.spin);
        Orientations { twist, flip, slice, spun: ((TWIST.read)(&spun), (FLIP.read)(&spun)) }
    }
}

impl Phase for Reduce {
    type Position = Orientations;

    fn choices(&self, _: Orientations, previous: Option<usize>) -> u64 {
        self.moves.after(previous)
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn after(
        &self,
        Orientations { twist, flip, slice, spun }: Orientations,
        turn: usize,
    ) -> Orientations {
        let spun_turn = self.spun_turns[turn];
        Orientations {
            twist: self.twist.after(twist, turn),
            flip: self.flip.after(flip, turn),
            slice: self.slice.after(slice, turn),
            spun: (self.twist.after(spun.0, spun_turn), self.flip.after(spun.1, spun_turn)),
        }
    }

    fn may_finish(
        &self,
        Orientations { twist, flip, slice, spun }: Orientations,
        moves: usize,
    ) -> bool {
        self.twist_flip.distance(twist, flip) <= moves
            && self.twist_flip.distance(spun.0, spun.1) <= moves
            && self.twist_slice.distance(twist, slice) <= moves
            && self.flip_slice.distance(flip, slice) <= moves
    }

    fn promising(&self, position: Orientations, choices: u64, length: usize) -> u64 {
        let Orientations { twist, flip, slice, spun } = position;
        // From the goal, fewer than five moves that come back to it do nothing that phase 2
        // cannot do. So no solution ends in a domino move, either.
        if (twist, flip, slice) == (0, 0, 0) && length < 5 {
            return 0;
        }
        choices
            & self.twist_flip.openings(twist, flip, length)
            & self.unspin.apply(self.twist_flip.openings(spun.0, spun.1, length))
            & self.twist_slice.openings(twist, slice, length)
            & self.flip_slice.openings(flip, slice, length)
    }
}

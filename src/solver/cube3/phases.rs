//! Kociemba's two phases. The first brings the cube to where `U D R2 L2 F2 B2` can solve it,
//! as if it were a domino of three layers, and the second solves it with those moves.

use super::coordinates::{CORNER_LAYERS, CORNERS, FLIP, LAYER_EDGES, SLICE, SLICE_EDGES, TWIST};
use super::cubies::Cubies;
use super::symmetry::{SymmetricTable, Symmetries, Symmetry};
use crate::model::{Axis, Face, Move};
use crate::solver::move_set::MoveSet;
use crate::solver::search::Phase;
use crate::solver::tables::MoveTable;

pub fn face_turns() -> impl Iterator<Item = Move> {
    Face::ALL.into_iter().flat_map(|face| [1, 2, -1].map(|amount| Move::face(face, amount)))
}

pub fn is_domino_move(turn: Move) -> bool {
    turn.amount == 2 || turn.part.axis() == Some(Axis::Y)
}

fn effects(moves: &MoveSet) -> Vec<Cubies> {
    moves.moves().iter().map(|&turn| Cubies::effect_of(&[turn])).collect()
}

/// The symmetries that keep the U-D axis, and turn about it by multiples of `quarter_turns`.
fn upright_symmetries<const N: usize>(quarter_turns: i32, moves: &MoveSet) -> Symmetries<N> {
    let (spin, upend) =
        (Symmetry::rotation(Axis::Y, quarter_turns), Symmetry::rotation(Axis::X, 2));
    Symmetries::generate([spin, upend, Symmetry::MIRROR], moves.moves())
}

/// Phase 1: untwist the corners, unflip the edges, and gather the E slice.
pub struct Reduce {
    pub moves: MoveSet,
    pub effects: Vec<Cubies>,
    twist: MoveTable,
    flip: MoveTable,
    slice: MoveTable,
    twist_flip: SymmetricTable<8>,
    twist_slice: SymmetricTable<8>,
    flip_slice: SymmetricTable<8>,
}

impl Reduce {
    pub fn new() -> Self {
        let moves = MoveSet::new(face_turns());
        let effects = effects(&moves);
        let [twist, flip, slice] = [TWIST, FLIP, SLICE].map(|it| it.move_table(&effects));
        // A quarter turn about U would change which edges count as flipped.
        let symmetries = upright_symmetries(2, &moves);
        Self {
            twist_flip: SymmetricTable::build(&twist, &flip, &symmetries),
            twist_slice: SymmetricTable::build(&twist, &slice, &symmetries),
            flip_slice: SymmetricTable::build(&flip, &slice, &symmetries),
            moves,
            effects,
            twist,
            flip,
            slice,
        }
    }

    pub fn position(cube: &Cubies) -> [usize; 3] {
        [TWIST, FLIP, SLICE].map(|coordinate| (coordinate.read)(cube))
    }
}

impl Phase for Reduce {
    type Position = [usize; 3];

    #[inline]
    fn choices(&self, _: [usize; 3], previous: Option<usize>) -> u64 {
        self.moves.after(previous)
    }

    #[inline]
    fn after(&self, [twist, flip, slice]: [usize; 3], turn: usize) -> [usize; 3] {
        [self.twist.after(twist, turn), self.flip.after(flip, turn), self.slice.after(slice, turn)]
    }

    #[inline]
    fn may_finish(&self, [twist, flip, slice]: [usize; 3], moves: usize) -> bool {
        let with_slice = self.twist_slice.get(twist, slice).max(self.flip_slice.get(flip, slice));
        let distance = with_slice.max(self.twist_flip.get(twist, flip));
        // Leaving the goal and coming back takes five moves, unless phase 2 can do the same.
        // This also keeps a solution from ending in a domino move.
        (distance <= moves) & ((distance > 0) | !(1..5).contains(&moves))
    }
}

/// The tables of phase 2: put every piece home.
pub struct Domino {
    pub moves: MoveSet,
    corners: MoveTable,
    corner_layers: MoveTable,
    edges: MoveTable,
    slice: MoveTable,
    corners_slice: SymmetricTable<16>,
    edges_slice: SymmetricTable<16>,
    edges_corner_layers: SymmetricTable<16>,
}

impl Domino {
    pub fn new() -> Self {
        let moves = MoveSet::new(face_turns().filter(|&turn| is_domino_move(turn)));
        let effects = effects(&moves);
        let [corners, corner_layers, edges, slice] =
            [CORNERS, CORNER_LAYERS, LAYER_EDGES, SLICE_EDGES].map(|it| it.move_table(&effects));
        let symmetries = upright_symmetries(1, &moves);
        Self {
            corners_slice: SymmetricTable::build(&corners, &slice, &symmetries),
            edges_slice: SymmetricTable::build(&edges, &slice, &symmetries),
            edges_corner_layers: SymmetricTable::build(&edges, &corner_layers, &symmetries),
            moves,
            corners,
            corner_layers,
            edges,
            slice,
        }
    }

    pub fn position(cube: &Cubies) -> [usize; 4] {
        [CORNERS, CORNER_LAYERS, LAYER_EDGES, SLICE_EDGES].map(|it| (it.read)(cube))
    }

    /// Phase 2 after a phase 1 that ended with `last`.
    pub fn following(&self, last: Option<Move>) -> Finish<'_> {
        // Of its axis, only the other face's half turn is left, and it is listed in one order.
        let half_turn = last.map(|last| Move::new(last.part, 2));
        let previous = self.moves.moves().iter().position(|&turn| Some(turn) == half_turn);
        Finish { domino: self, previous }
    }
}

/// Phase 2, starting with a move that does not merge with the end of phase 1.
pub struct Finish<'a> {
    domino: &'a Domino,
    previous: Option<usize>,
}

impl Phase for Finish<'_> {
    type Position = [usize; 4];

    #[inline]
    fn choices(&self, _: [usize; 4], previous: Option<usize>) -> u64 {
        self.domino.moves.after(previous.or(self.previous))
    }

    #[inline]
    fn after(&self, [corners, layers, edges, slice]: [usize; 4], turn: usize) -> [usize; 4] {
        let tables = self.domino;
        [
            tables.corners.after(corners, turn),
            tables.corner_layers.after(layers, turn),
            tables.edges.after(edges, turn),
            tables.slice.after(slice, turn),
        ]
    }

    #[inline]
    fn may_finish(&self, [corners, layers, edges, slice]: [usize; 4], moves: usize) -> bool {
        let tables = self.domino;
        (tables.corners_slice.get(corners, slice) <= moves)
            & (tables.edges_slice.get(edges, slice) <= moves)
            & (tables.edges_corner_layers.get(edges, layers) <= moves)
    }
}

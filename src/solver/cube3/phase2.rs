//! Phase 2: put every piece home with `U D R2 L2 F2 B2`, which keep what phase 1 achieved.

use super::coordinates::{CORNER_LAYERS, CORNERS, EDGE_LAYERS, EDGES, SLICE_EDGES};
use super::cubies::{Cubies, face_turns};
use super::pruning::PruningTable;
use super::symmetry::Symmetry;
use crate::model::{Axis, Move, Puzzle};
use crate::solver::ida::{MoveSet, Phase};
use crate::solver::symmetry::Classes;
use crate::solver::tables::MoveTable;

/// Knowing of greater distances would hardly speed up a phase 2 of at most 12 moves.
const FARTHEST: u8 = 11;

pub fn is_domino_move(turn: Move) -> bool {
    turn.amount == 2 || turn.part.axis() == Some(Axis::Y)
}

#[derive(Clone, Copy)]
pub struct Orders {
    corners: usize,
    edges: usize,
    slice: usize,
    corner_layers: usize,
    edge_layers: usize,
    /// The last move, so that the first one does not merge with the end of phase 1.
    previous: Option<usize>,
}

pub struct Phase2 {
    pub moves: MoveSet,
    corners: MoveTable,
    edges: MoveTable,
    slice: MoveTable,
    corner_layers: MoveTable,
    edge_layers: MoveTable,
    corners_slice: PruningTable<16>,
    corners_edge_layers: PruningTable<16>,
    edges_corner_layers: PruningTable<16>,
}

impl Phase2 {
    pub fn new() -> Self {
        let moves =
            MoveSet::new(Puzzle::Cube(3), face_turns().filter(|&turn| is_domino_move(turn)));
        let effects = Cubies::effect_of_each(moves.moves());
        let [corners, edges] = [CORNERS, EDGES].map(|it| it.move_table(&effects));
        let [slice, corner_layers, edge_layers] =
            [SLICE_EDGES, CORNER_LAYERS, EDGE_LAYERS].map(|it| it.move_table(&effects));
        let symmetries = Symmetry::upright(1, moves.moves());
        let [corner_rows, edge_rows] = [&corners, &edges].map(|it| Classes::new(it, &symmetries));
        Self {
            corners_slice: PruningTable::build(&corner_rows, &slice, &symmetries, FARTHEST),
            corners_edge_layers: PruningTable::build(
                &corner_rows,
                &edge_layers,
                &symmetries,
                FARTHEST,
            ),
            edges_corner_layers: PruningTable::build(
                &edge_rows,
                &corner_layers,
                &symmetries,
                FARTHEST,
            ),
            moves,
            corners,
            edges,
            slice,
            corner_layers,
            edge_layers,
        }
    }

    /// For a cube that a phase 1 ending with `last` has reduced.
    pub fn position(&self, cube: &Cubies, last: Option<Move>) -> Orders {
        let same_face = |turn: &Move| last.is_some_and(|last| last.part == turn.part);
        Orders {
            corners: CORNERS.read(cube),
            edges: EDGES.read(cube),
            slice: (SLICE_EDGES.read)(cube),
            corner_layers: (CORNER_LAYERS.read)(cube),
            edge_layers: (EDGE_LAYERS.read)(cube),
            previous: self.moves.moves().iter().position(same_face),
        }
    }
}

impl Phase for Phase2 {
    type Position = Orders;

    fn choices(&self, position: Orders, _: Option<usize>) -> u64 {
        self.moves.after(position.previous)
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    fn after(&self, position: Orders, turn: usize) -> Orders {
        Orders {
            corners: self.corners.after(position.corners, turn),
            edges: self.edges.after(position.edges, turn),
            slice: self.slice.after(position.slice, turn),
            corner_layers: self.corner_layers.after(position.corner_layers, turn),
            edge_layers: self.edge_layers.after(position.edge_layers, turn),
            previous: Some(turn),
        }
    }

    fn may_finish(&self, position: Orders, moves: usize) -> bool {
        let Orders { corners, edges, slice, corner_layers, edge_layers, .. } = position;
        self.corners_slice.distance(corners, slice) <= moves
            && self.corners_edge_layers.distance(corners, edge_layers) <= moves
            && self.edges_corner_layers.distance(edges, corner_layers) <= moves
    }

    fn promising(&self, position: Orders, choices: u64, length: usize) -> u64 {
        let Orders { corners, edges, slice, corner_layers, edge_layers, .. } = position;
        choices
            & self.corners_slice.first_moves(corners, slice, length)
            & self.corners_edge_layers.first_moves(corners, edge_layers, length)
            & self.edges_corner_layers.first_moves(edges, corner_layers, length)
    }
}

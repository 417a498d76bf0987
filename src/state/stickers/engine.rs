//! The permutations of one sticker puzzle, each table built when it is first needed.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use super::gathers::Gathers;
use super::geometry::{Geometry, PieceKind, Spindle, Turn};
use super::shuffles::Shuffles;
use crate::model::{Move, Puzzle, limits};
use crate::simd;

pub struct Engine {
    pub puzzle: Puzzle,
    pub geometry: Geometry,
    /// The solved state string.
    pub solved: Vec<u8>,
    cycles: Vec<OnceLock<Cycles>>,
    shuffles: OnceLock<Shuffles>,
    gathers: OnceLock<Gathers>,
    holds: OnceLock<Vec<Hold>>,
    pieces: OnceLock<Vec<Piece>>,
}

/// The sticker cycles of one step about a spindle, sorted by layer, so that any block of
/// layers is one slice and a move costs only the stickers that it moves.
struct Cycles {
    order: usize,
    stickers: Vec<u32>,
    layer_starts: Vec<usize>,
}

/// One way to hold the puzzle.
pub struct Hold {
    /// The rotations that lead to it.
    pub turns: Vec<Turn>,
    /// The stickers that those rotations bring to each anchor.
    pub anchor_sources: Vec<Vec<usize>>,
}

pub struct Piece {
    pub kind: PieceKind,
    /// Clockwise on a corner. The two of a wing are in an order that no move can change.
    pub stickers: Vec<usize>,
}

impl Engine {
    pub fn of(puzzle: Puzzle) -> &'static Self {
        const CUBES: usize = limits::LAYERS as usize + 1;
        static ENGINES: [OnceLock<Box<Engine>>; CUBES + 3] = [const { OnceLock::new() }; CUBES + 3];
        let slot = match puzzle {
            Puzzle::Cube(size) => usize::from(size),
            Puzzle::Pyraminx => CUBES,
            Puzzle::Skewb => CUBES + 1,
            _ => CUBES + 2,
        };
        ENGINES[slot].get_or_init(|| {
            let geometry = Geometry::of(puzzle);
            Box::new(Self {
                puzzle,
                solved: geometry
                    .stickers
                    .iter()
                    .map(|sticker| geometry.letters[sticker.face])
                    .collect(),
                cycles: geometry.spindles.iter().map(|_| OnceLock::new()).collect(),
                shuffles: OnceLock::new(),
                gathers: OnceLock::new(),
                holds: OnceLock::new(),
                pieces: OnceLock::new(),
                geometry,
            })
        })
    }

    /// Moves whatever is in `stickers`: colours, or the numbers of positions.
    #[inline]
    pub fn turn<T: Copy>(&self, stickers: &mut [T], turn: Turn) {
        let spindle = &self.geometry.spindles[turn.spindle];
        let cycles = self.cycles[turn.spindle].get_or_init(|| Cycles::new(&self.geometry, spindle));
        let moving =
            &cycles.stickers[cycles.layer_starts[turn.first]..cycles.layer_starts[turn.last + 1]];
        match cycles.order {
            3 => advance::<T, 3>(stickers, moving, turn.steps),
            4 => advance::<T, 4>(stickers, moving, turn.steps),
            _ => advance::<T, 5>(stickers, moving, turn.steps),
        }
    }

    /// Executes `moves` in the quickest way for this puzzle and processor. `stickers` is padded to
    /// whole rows.
    #[inline]
    pub fn execute(&self, stickers: &mut [u8], moves: &[Move]) {
        let Ok(row) = stickers.try_into() else { return self.execute_on_rows(stickers, moves) };
        let execute = |stickers: &mut [u8], turn| self.turn(stickers, Turn::new(self.puzzle, turn));
        let shuffles = self.shuffles.get_or_init(|| Shuffles::new(self.puzzle, execute));
        shuffles.execute(row, moves, self.puzzle);
    }

    fn execute_on_rows(&self, stickers: &mut [u8], moves: &[Move]) {
        let turns = moves.iter().map(|&turn| Turn::new(self.puzzle, turn));
        if stickers.len() > simd::MOST_ROWS * simd::WIDTH || !simd::gathers_quickly() {
            return turns.for_each(|turn| self.turn(stickers, turn));
        }
        let gathers = self.gathers.get_or_init(|| Gathers::new(&self.geometry));
        let execute = |sources: &mut [usize], turn| self.turn(sources, turn);
        let (rows, _) = stickers.as_chunks_mut();
        match rows.len() {
            2 => gathers.execute::<2>(rows, turns, execute),
            3 => gathers.execute::<3>(rows, turns, execute),
            4 => gathers.execute::<4>(rows, turns, execute),
            _ => gathers.execute::<{ simd::MOST_ROWS }>(rows, turns, execute),
        }
    }

    /// Every way to hold the puzzle, beginning with the one that needs no rotation.
    pub fn holds(&self) -> &[Hold] {
        self.holds.get_or_init(|| {
            let spindles = self.geometry.spindles.iter().enumerate();
            let rotations = spindles.map(|(spindle, Spindle { cuts, .. })| Turn {
                spindle,
                first: 0,
                last: cuts.len(),
                steps: 1,
            });
            let rotations: Vec<Turn> = rotations.collect();
            let hold = |turns: Vec<Turn>| {
                let mut sources: Vec<usize> = (0..self.solved.len()).collect();
                turns.iter().for_each(|&turn| self.turn(&mut sources, turn));
                let anchors = self.geometry.anchors.iter();
                let anchor_sources =
                    anchors.map(|anchor| anchor.iter().map(|&at| sources[at]).collect()).collect();
                Hold { turns, anchor_sources }
            };
            let mut holds = vec![hold(Vec::new())];
            let mut seen = HashSet::from([holds[0].anchor_sources.clone()]);
            let mut next = 0;
            while next < holds.len() {
                for &rotation in &rotations {
                    let found = hold([&holds[next].turns[..], &[rotation]].concat());
                    if seen.insert(found.anchor_sources.clone()) {
                        holds.push(found);
                    }
                }
                next += 1;
            }
            holds
        })
    }

    /// The pieces of one kind, in the order of their first stickers.
    pub fn pieces(&self, kind: PieceKind) -> impl Iterator<Item = &Piece> {
        self.pieces
            .get_or_init(|| find_pieces(&self.geometry))
            .iter()
            .filter(move |piece| piece.kind == kind)
    }
}

#[inline]
fn advance<T: Copy, const ORDER: usize>(stickers: &mut [T], cycles: &[u32], steps: usize) {
    // With the steps a constant, the loop is nothing but loads and stores.
    match steps {
        0 => {}
        1 => advance_by::<T, ORDER, 1>(stickers, cycles),
        2 => advance_by::<T, ORDER, 2>(stickers, cycles),
        3 => advance_by::<T, ORDER, 3>(stickers, cycles),
        _ => advance_by::<T, ORDER, 4>(stickers, cycles),
    }
}

#[inline]
fn advance_by<T: Copy, const ORDER: usize, const STEPS: usize>(stickers: &mut [T], cycles: &[u32]) {
    for &cycle in cycles.as_chunks::<ORDER>().0 {
        let mut moving = [stickers[0]; ORDER];
        for at in 0..ORDER {
            moving[(at + STEPS) % ORDER] = stickers[cycle[at] as usize];
        }
        for at in 0..ORDER {
            stickers[cycle[at] as usize] = moving[at];
        }
    }
}

impl Cycles {
    fn new(geometry: &Geometry, spindle: &Spindle) -> Self {
        let points: Vec<_> = geometry
            .stickers
            .iter()
            .map(|sticker| sticker.piece + geometry.normals[sticker.face] * 0.1)
            .collect();
        let index: HashMap<_, usize> =
            points.iter().map(|point| point.rounded()).zip(0..).collect();
        let step = spindle.direction.turning(spindle.order);
        let mut layers = vec![Vec::new(); spindle.cuts.len() + 1];
        let mut seen = vec![false; points.len()];
        for (start, sticker) in geometry.stickers.iter().enumerate() {
            let height = sticker.piece.dot(spindle.direction);
            let layer = &mut layers[spindle.cuts.partition_point(|&cut| cut > height)];
            let mut at = start;
            while !std::mem::replace(&mut seen[at], true) {
                let next = index[&step(points[at]).rounded()];
                if next != at {
                    layer.push(at as u32);
                }
                at = next;
            }
        }
        let mut layer_starts = vec![0];
        for layer in &layers {
            layer_starts.push(layer_starts[layer_starts.len() - 1] + layer.len());
        }
        Self { order: spindle.order, stickers: layers.concat(), layer_starts }
    }
}

fn find_pieces(geometry: &Geometry) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut index = HashMap::new();
    for (at, sticker) in geometry.stickers.iter().enumerate() {
        let piece = *index.entry(sticker.piece.rounded()).or_insert(pieces.len());
        if piece == pieces.len() {
            pieces.push(Piece { kind: sticker.kind, stickers: Vec::new() });
        }
        pieces[piece].stickers.push(at);
    }
    for Piece { stickers, .. } in pieces.iter_mut().filter(|piece| piece.stickers.len() > 1) {
        let [first, second] = [0, 1].map(|side| &geometry.stickers[stickers[side]]);
        let handedness =
            geometry.normals[first.face].cross(geometry.normals[second.face]).dot(first.piece);
        if handedness > 0.01 {
            let last = stickers.len() - 1;
            stickers.swap(last - 1, last);
        }
    }
    pieces
}

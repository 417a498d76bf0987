//! One step about an axis, as cycles of stickers.

use std::collections::HashMap;

use crate::puzzles::{Geometry, Turn, TurnAxis, Vector};

/// They are sorted by layer, so that any block of layers is one slice and a move costs only the
/// stickers that it moves.
pub struct Cycles {
    order: usize,
    stickers: Vec<u32>,
    layer_starts: Vec<usize>,
}

/// For each sticker, the one that lies where `motion` takes it.
pub fn destinations(geometry: &Geometry, motion: &dyn Fn(Vector) -> Vector) -> Vec<usize> {
    let points = geometry.points();
    let index: HashMap<_, usize> = points.iter().map(|point| point.rounded()).zip(0..).collect();
    points.iter().map(|&point| index[&motion(point).rounded()]).collect()
}

impl Cycles {
    pub fn new(geometry: &Geometry, turn_axis: &TurnAxis) -> Self {
        let next = destinations(geometry, &turn_axis.direction.turning(turn_axis.order));
        let mut layers = vec![Vec::new(); turn_axis.cuts.len() + 1];
        let mut seen = vec![false; next.len()];
        for (start, sticker) in geometry.stickers.iter().enumerate() {
            let height = sticker.piece.dot(turn_axis.direction);
            let layer = &mut layers[turn_axis.cuts.partition_point(|&cut| cut > height)];
            let mut at = start;
            while !std::mem::replace(&mut seen[at], true) && next[at] != at {
                layer.push(at as u32);
                at = next[at];
            }
        }
        let mut layer_starts = vec![0];
        for layer in &layers {
            layer_starts.push(layer_starts[layer_starts.len() - 1] + layer.len());
        }
        Self { order: turn_axis.order, stickers: layers.concat(), layer_starts }
    }

    /// Moves whatever is in `stickers`: colours, or the numbers of positions.
    pub fn turn<T: Copy>(&self, stickers: &mut [T], turn: Turn) {
        let moving =
            &self.stickers[self.layer_starts[turn.first]..self.layer_starts[turn.last + 1]];
        match self.order {
            3 => advance::<T, 3>(stickers, moving, turn.steps),
            4 => advance::<T, 4>(stickers, moving, turn.steps),
            _ => advance::<T, 5>(stickers, moving, turn.steps),
        }
    }
}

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

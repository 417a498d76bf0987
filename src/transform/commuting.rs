//! Which moves commute, and in which order they are written when they do.

use crate::model::{Axis, MinxBlock, MinxFace, Part, Puzzle, Vertex};

/// On most puzzles moves commute exactly when they are of one family: on a cube, of one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family(u8);

impl Family {
    #[inline]
    pub fn of(part: Part) -> Self {
        let Part::Layers { face, .. } = part else { return Self::of_rarer(part) };
        Self(face.axis() as u8)
    }

    #[cold]
    fn of_rarer(part: Part) -> Self {
        const OTHERS: u8 = Axis::ALL.len() as u8;
        Self(match part {
            Part::Vertex(corner) => OTHERS + corner as u8,
            Part::Pair { .. } | Part::Wheel(_) => OTHERS,
            _ => part.axis().map_or(OTHERS + 1, |axis| axis as u8),
        })
    }
}

/// The order within a [`Family`]. Parts of equal rank merge.
#[inline]
pub fn rank(part: Part) -> u32 {
    let Part::Layers { face, first, last } = part else { return rarer_rank(part) };
    u32::from_be_bytes([0, u8::from(face.direction() < 0), first, last])
}

#[cold]
fn rarer_rank(part: Part) -> u32 {
    match part {
        Part::Wheel(pins) => pins as u32,
        Part::Middle(_) => 1 << 24,
        Part::AllInner(_) => 2 << 24,
        _ => 3 << 24,
    }
}

/// A Pyraminx or Megaminx, where a move may commute with two that do not commute with each other.
pub struct Graph {
    pub puzzle: Puzzle,
    /// For each part, by [`Graph::node`], the other parts that it does not commute with.
    blockers: [u16; Self::NODES],
}

impl Graph {
    pub const NODES: usize = 15;

    pub fn of(puzzle: Puzzle) -> Self {
        let y = [Part::Rotation(Axis::Y)];
        let parts: [&[Part]; 3] = match puzzle {
            Puzzle::Pyraminx => [&Vertex::ALL.map(Part::Vertex), &Vertex::ALL.map(Part::Tip), &y],
            _ => [
                &MinxFace::ALL.map(Part::MinxFace),
                &[MinxBlock::R, MinxBlock::D].map(Part::MinxBlock),
                &y,
            ],
        };
        let mut blockers = [0; Self::NODES];
        for &one in parts.into_iter().flatten() {
            for &other in parts.into_iter().flatten() {
                let blocks = one != other && !commute(one, other) && !commute(other, one);
                blockers[Self::node(one)] |= u16::from(blocks) << Self::node(other);
            }
        }
        Self { puzzle, blockers }
    }

    /// Numbers the parts in the order in which they are written.
    pub fn node(part: Part) -> usize {
        match part {
            Part::Vertex(vertex) => vertex as usize,
            Part::Tip(vertex) => Vertex::ALL.len() + vertex as usize,
            Part::MinxFace(face) => face as usize,
            Part::MinxBlock(block) => MinxFace::ALL.len() + block as usize,
            _ => Self::NODES - 1,
        }
    }

    pub fn blockers(&self, node: usize) -> impl Iterator<Item = usize> {
        (0..Self::NODES).filter(move |other| self.blockers[node] >> other & 1 == 1)
    }
}

/// Each pair is listed one way round only.
fn commute(one: Part, other: Part) -> bool {
    match (one, other) {
        (Part::Tip(_), Part::Tip(_) | Part::Vertex(_)) => true,
        (Part::Rotation(_), Part::Tip(vertex) | Part::Vertex(vertex)) => vertex == Vertex::U,
        (Part::MinxFace(one), Part::MinxFace(other)) => !one.neighbours().contains(&other),
        (Part::MinxBlock(block), Part::MinxFace(face)) => block.poles().contains(&face),
        (Part::Rotation(_), Part::MinxFace(face)) => MinxBlock::D.poles().contains(&face),
        (Part::Rotation(_), Part::MinxBlock(block)) => block == MinxBlock::D,
        _ => false,
    }
}

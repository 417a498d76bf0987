//! Which moves commute, and in which order they are written when they do.

use crate::model::{Axis, Face, MinxBlock, MinxFace, Part, Puzzle, Vertex};

/// A part's family, and then its place within it. Parts of equal rank merge.
///
/// On most puzzles moves commute exactly when they are of one family: on a cube, of one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u32);

impl Rank {
    /// Of no part's family.
    pub const NONE: Self = Self(u32::MAX);

    #[inline]
    pub fn of(part: Part) -> Self {
        const OF_FACE: [u32; 6] = {
            let (mut ranks, mut at) = ([0; 6], 0);
            while at < ranks.len() {
                let face = Face::ALL[at];
                ranks[at] = Rank::new(face.axis() as u8, (face.direction() < 0) as u8).0;
                at += 1;
            }
            ranks
        };
        let Part::Layers { face, first, last } = part else { return Self::of_rarer(part) };
        Self(OF_FACE[face as usize] | u32::from(u16::from_be_bytes([first, last])))
    }

    #[cold]
    fn of_rarer(part: Part) -> Self {
        const OTHERS: u8 = Axis::ALL.len() as u8;
        match part {
            Part::Middle(axis) => Self::new(axis as u8, 2),
            Part::AllInner(axis) => Self::new(axis as u8, 3),
            Part::Rotation(axis) => Self::new(axis as u8, 4),
            Part::Vertex(corner) => Self::new(OTHERS + corner as u8, 0),
            Part::Wheel(pins) => Self::new(OTHERS, pins as u8),
            Part::Pair { .. } => Self::new(OTHERS, 0),
            _ => Self::new(OTHERS + 1, 0),
        }
    }

    /// The two lowest bytes are left for a cube's layers.
    const fn new(family: u8, place: u8) -> Self {
        Self(u32::from_be_bytes([family, place, 0, 0]))
    }

    #[inline]
    pub fn commutes_with(self, other: Self) -> bool {
        self.agrees_with(other, true)
    }

    /// Whether the two are equal or, if `family_is_enough`, of one family. It takes no branch.
    #[inline]
    pub fn agrees_with(self, other: Self, family_is_enough: bool) -> bool {
        self.0 ^ other.0 < 1 << (24 * u32::from(family_is_enough))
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

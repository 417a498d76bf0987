//! Which moves commute, and in which order they are written when they do.
//!
//! Parts fall into a few families: on a cube, one for each axis. The parts of a family
//! commute with each other, and two families either commute as a whole or not at all.

use crate::model::{Axis, MinxBlock, MinxFace, Part, Pins, Puzzle, Vertex};

pub const FAMILIES: usize = 16;

const FIRST_TIP: usize = 4;
const FIRST_MINX_BLOCK: usize = 12;
/// Only a Skewb has the other two rotations, which come just before this one.
const Y_ROTATION: usize = 14;

pub struct Commuting {
    pub puzzle: Puzzle,
    /// For each family, the families that it does not commute with, one bit each.
    blockers: [u16; FAMILIES],
    /// Whether a move can pass one of another family, as on Pyraminx and Megaminx.
    pub families_mix: bool,
}

impl Commuting {
    pub fn on(puzzle: Puzzle) -> Self {
        let y = [Part::Rotation(Axis::Y)];
        let (vertices, rotations) = (Vertex::ALL.map(Part::Vertex), Axis::ALL.map(Part::Rotation));
        let one_of_each_family: &[&[Part]] = match puzzle {
            Puzzle::OpenCube | Puzzle::Cube(_) => &[&rotations],
            Puzzle::Skewb => &[&vertices, &rotations],
            Puzzle::Pyraminx => &[&vertices, &Vertex::ALL.map(Part::Tip), &y],
            Puzzle::Megaminx => &[
                &MinxFace::ALL.map(Part::MinxFace),
                &[MinxBlock::R, MinxBlock::D].map(Part::MinxBlock),
                &y,
            ],
            Puzzle::Square1 => &[&[Part::Pair { top: 0, bottom: 0 }, Part::Slice]],
            Puzzle::Clock => &[&[Part::Wheel(Pins::All)], &y],
        };
        let parts = || one_of_each_family.iter().copied().flatten().copied();
        let mut rules = Self { puzzle, blockers: [0; FAMILIES], families_mix: false };
        for (one, other) in parts().flat_map(|one| parts().map(move |other| (one, other))) {
            if commute(one, other, puzzle) || commute(other, one, puzzle) {
                rules.families_mix = true;
            } else if one != other {
                rules.blockers[rules.family(one)] |= 1 << rules.family(other);
            }
        }
        rules
    }

    /// Families are numbered in the order in which they are written.
    #[inline]
    pub fn family(&self, part: Part) -> usize {
        match part {
            Part::Layers { face, .. } => face.axis() as usize,
            Part::Middle(axis) | Part::AllInner(axis) => axis as usize,
            Part::Rotation(axis) if self.puzzle.is_cube() => axis as usize,
            Part::Rotation(axis) => Y_ROTATION - axis as usize,
            Part::Vertex(vertex) => vertex as usize,
            Part::Tip(vertex) => FIRST_TIP + vertex as usize,
            Part::MinxFace(face) => face as usize,
            Part::MinxBlock(block) => FIRST_MINX_BLOCK + block as usize,
            Part::Pair { .. } | Part::Wheel(_) | Part::Pin(_) => 0,
            Part::Slice => 1,
        }
    }

    /// The families that `family` does not commute with.
    #[inline]
    pub fn blockers(&self, family: usize) -> impl Iterator<Item = usize> + use<> {
        let mut bits = self.blockers[family];
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize % FAMILIES);
            bits &= bits.wrapping_sub(1);
            lowest
        })
    }
}

/// Tells the parts of a family apart: parts that merge have the same number. The usual
/// parts have small ones.
#[inline]
pub fn member(part: Part) -> usize {
    match part {
        Part::Layers { face, first, last } => {
            let (first, last) = (usize::from(first), usize::from(last));
            1 + 2 * (last * (last - 1) / 2 + first) + usize::from(face.direction() < 0)
        }
        Part::Middle(_) => 1,
        Part::AllInner(_) => 2,
        Part::Wheel(pins) => pins as usize,
        _ => 0,
    }
}

/// The order within a family.
#[inline]
pub fn rank(part: Part) -> (u8, u8, u8) {
    match part {
        Part::Layers { face, first, last } => (u8::from(face.direction() < 0), first, last),
        Part::Middle(_) => (2, 0, 0),
        Part::AllInner(_) => (3, 0, 0),
        Part::Wheel(pins) => (0, pins as u8, 0),
        _ => (4, 0, 0),
    }
}

/// For parts of different families. Each pair is listed one way round only.
fn commute(one: Part, other: Part, puzzle: Puzzle) -> bool {
    match (one, other) {
        (Part::Tip(_), Part::Tip(_) | Part::Vertex(_)) => true,
        (Part::Rotation(_), Part::Tip(vertex) | Part::Vertex(vertex)) => {
            puzzle == Puzzle::Pyraminx && vertex == Vertex::U
        }
        (Part::MinxFace(one), Part::MinxFace(other)) => !one.neighbours().contains(&other),
        (Part::MinxBlock(block), Part::MinxFace(face)) => block.poles().contains(&face),
        (Part::Rotation(_), Part::MinxFace(face)) => MinxBlock::D.poles().contains(&face),
        (Part::Rotation(_), Part::MinxBlock(block)) => block == MinxBlock::D,
        _ => false,
    }
}

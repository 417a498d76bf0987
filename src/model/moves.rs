//! One move: a part of the puzzle, and how far it turns.

use super::{Axis, Face, Grip, Part, Puzzle};

/// A move, free of any spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub part: Part,
    /// Steps clockwise, as written: `R3` keeps its 3, because quarter-turn metrics count it.
    pub amount: i32,
}

impl Move {
    pub const SLICE: Self = Self::new(Part::Slice, 1);

    pub const fn new(part: Part, amount: i32) -> Self {
        Self { part, amount }
    }

    /// A turn of one face of a cube.
    pub const fn face(face: Face, amount: i32) -> Self {
        Self::new(Part::outer(face, 1), amount)
    }

    /// A turn of a sticker puzzle that is no cube.
    pub const fn grip(grip: Grip, amount: i32) -> Self {
        Self::new(Part::Grip(grip), amount)
    }

    /// A rotation that follows `face`.
    pub const fn rotation(face: Face, amount: i32) -> Self {
        Self::new(Part::Rotation(face.axis()), amount * face.direction())
    }

    /// Turning a Clock over.
    pub const TURN_OVER: Self = Self::new(Part::Rotation(Axis::Y), 2);

    /// A Square-1 `(top,bottom)`. Only `(0,0)` has amount 0: `(12,0)` counts, as `R4` does.
    pub fn pair(top: i32, bottom: i32) -> Self {
        let amount = i32::from(top != 0 || bottom != 0);
        let (top, bottom) = (shortest(top, 12) as i8, shortest(bottom, 12) as i8);
        Self::new(Part::Pair { top, bottom }, amount)
    }

    /// The twelfths by which a Square-1 pair turns the top and the bottom.
    pub fn twelfths(self) -> Option<(i32, i32)> {
        let Part::Pair { top, bottom } = self.part else { return None };
        let turned = |twelfths: i8| shortest(i32::from(twelfths) * self.amount, 12);
        Some((turned(top), turned(bottom)))
    }

    /// The axis and amount of a cube's or Clock's rotation, or of a block of all of a cube's layers.
    pub fn as_rotation(self, puzzle: Puzzle) -> Option<(Axis, i32)> {
        match self.part {
            _ if self.part.cuts(puzzle) > 0 => None,
            Part::Layers { face, .. } => Some((face.axis(), self.amount * face.direction())),
            part => part.axis().map(|axis| (axis, self.amount)),
        }
    }

    pub fn inverse(self) -> Self {
        Self::new(self.part, -self.amount)
    }

    /// The same move the shortest way round (clockwise on a tie); `None` if it turns nothing.
    pub fn reduced(self) -> Option<Self> {
        // Most moves are these, and a constant order saves a division.
        let Part::Layers { .. } = self.part else { return self.reduced_by_its_order() };
        Some(Self::new(self.part, shortest(self.amount, 4))).filter(|turn| turn.amount != 0)
    }

    #[cold]
    fn reduced_by_its_order(self) -> Option<Self> {
        let reduced = match self.twelfths() {
            Some((top, bottom)) => Self::pair(top, bottom),
            None => Self::new(self.part, shortest(self.amount, self.part.order())),
        };
        (reduced.amount != 0).then_some(reduced)
    }

    /// Every reduced move that repeating this one gives.
    pub fn powers(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.reduced(), move |power| power.merged(self.reduced()?))
    }

    /// This reduced move followed by another of the same part, as one reduced move.
    pub fn merged(self, next: Self) -> Option<Self> {
        match (self.twelfths(), next.twelfths()) {
            (Some(one), Some(other)) => Self::pair(one.0 + other.0, one.1 + other.1),
            _ => Self::new(self.part, self.amount + next.amount),
        }
        .reduced()
    }
}

fn shortest(amount: i32, order: i32) -> i32 {
    let longest_backwards = (order - 1) / 2;
    (amount + longest_backwards).rem_euclid(order) - longest_backwards
}

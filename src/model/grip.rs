//! What a hand can turn on a sticker puzzle that is no cube.

/// One row of a puzzle's definition, with the facts that counting and reducing need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grip {
    index: u8,
    pub kind: GripKind,
    order: u8,
}

/// How much of the puzzle a grip takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GripKind {
    /// A face, two layers of a Pyraminx, or half a Skewb.
    Face,
    Tip,
    /// A face with the layer under it.
    Wide,
    /// The layer under a face.
    Inner,
    /// Everything but one face, as in a Megaminx scramble.
    Block,
    Rotation,
}

impl Grip {
    /// `index` is its place in the definition, which is also the order in which moves that
    /// commute are written. After `order` steps it is back where it began.
    pub const fn new(index: usize, kind: GripKind, order: u8) -> Self {
        Self { index: index as u8, kind, order }
    }

    pub const fn index(self) -> usize {
        self.index as usize
    }

    pub const fn order(self) -> i32 {
        self.order as i32
    }
}

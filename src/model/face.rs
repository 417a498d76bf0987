//! The faces and axes of a cube.

/// An axis of a cube, in the order of its faces U, R and F.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    Y,
    X,
    Z,
}

impl Axis {
    pub const ALL: [Self; 3] = [Self::Y, Self::X, Self::Z];

    /// The face that the rotation about this axis follows: R for `x`.
    pub const fn face(self) -> Face {
        Face::ALL[self as usize]
    }

    /// The face that the middle layer on this axis follows: L for `M`, D for `E`, F for `S`.
    pub const fn middle_face(self) -> Face {
        match self {
            Self::X => Face::L,
            Self::Y => Face::D,
            Self::Z => Face::F,
        }
    }
}

/// A face of a cube, in the order of the state string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    U,
    R,
    F,
    D,
    L,
    B,
}

impl Face {
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    pub const fn axis(self) -> Axis {
        Axis::ALL[(self as u8 % 3) as usize]
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    /// 1 for U, R and F, which turn like the rotation about their axis; otherwise -1.
    pub const fn direction(self) -> i32 {
        if (self as usize) < 3 { 1 } else { -1 }
    }

    /// Where this face is after the cube has been rotated about `axis`.
    pub fn rotated(self, axis: Axis, quarter_turns: i32) -> Self {
        let ring = match axis {
            Axis::X => [Self::F, Self::U, Self::B, Self::D],
            Axis::Y => [Self::F, Self::L, Self::B, Self::R],
            Axis::Z => [Self::U, Self::R, Self::D, Self::L],
        };
        let at = ring.iter().position(|&face| face == self);
        at.map_or(self, |at| ring[(at + quarter_turns.rem_euclid(4) as usize) % 4])
    }
}

/// How a cube of any size is held: for each place, the face that rotations have brought there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Orientation([Face; 6]);

impl Orientation {
    pub const UPRIGHT: Self = Self(Face::ALL);

    pub fn rotated(self, axis: Axis, quarter_turns: i32) -> Self {
        Self(Face::ALL.map(|place| self.face_at(place.rotated(axis, -quarter_turns))))
    }

    pub fn face_at(self, place: Face) -> Face {
        self.0[place as usize]
    }
}

//! The colours by which people say how a cube is held.

use std::fmt;
use std::str::FromStr;

use super::{Error, Face};

/// One of the six colours of a standard cube.
///
/// ```
/// use cubenote::Colour;
///
/// assert_eq!("Yellow".parse(), Ok(Colour::Yellow));
/// assert_eq!(Colour::Yellow.to_string(), "yellow");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Colour {
    /// On top when a cube is held for scrambling.
    White,
    /// On the right.
    Red,
    /// In front.
    Green,
    /// Opposite white.
    Yellow,
    /// Opposite red.
    Orange,
    /// Opposite green.
    Blue,
}

impl Colour {
    /// In the order of the faces.
    pub(crate) const ALL: [Self; 6] =
        [Self::White, Self::Red, Self::Green, Self::Yellow, Self::Orange, Self::Blue];

    pub(crate) fn name(self) -> &'static str {
        ["white", "red", "green", "yellow", "orange", "blue"][self as usize]
    }

    /// The face that has this colour when a solved cube is held for scrambling.
    pub(crate) fn face(self) -> Face {
        Face::ALL[self as usize]
    }

    /// The colour of each face, in the order of the faces, on a solved cube that is held so.
    pub(crate) fn held(top: Self, front: Self) -> Result<[Self; 6], Error> {
        let (up, near) = (top.face(), front.face());
        if up.axis() == near.axis() {
            return Err(Error::unsupported(format!(
                "a cube cannot have {top} on top and {front} in front"
            )));
        }
        let right = near.rotated(up.axis(), -up.direction());
        let faces = [up, right, near, up.opposite(), right.opposite(), near.opposite()];
        Ok(faces.map(|face| Self::ALL[face as usize]))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Colour {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let named = |colour: &Self| colour.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            Error::unsupported("unknown colour")
                .with_hint("use white, yellow, green, blue, red or orange")
        })
    }
}

//! The puzzles, and their names.

use std::fmt;
use std::str::FromStr;

use super::{Error, Part, limits};

/// A WCA puzzle, or a bigger cube.
///
/// It parses from every name that `--puzzle` takes.
///
/// ```
/// use cubenote::Puzzle;
///
/// assert_eq!("444bf".parse(), Puzzle::cube(4));
/// assert_eq!("sq1".parse(), Ok(Puzzle::Square1));
/// assert_eq!(Puzzle::cube(4)?.to_string(), "4x4x4");
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Puzzle {
    /// A cube whose size was not given. Where a state is needed, it is taken as 3x3x3.
    OpenCube,
    /// A cube with this many layers. [`Puzzle::cube`] makes one.
    #[non_exhaustive]
    Cube(u8),
    /// The tetrahedron.
    Pyraminx,
    /// The cube that turns about its corners.
    Skewb,
    /// The dodecahedron.
    Megaminx,
    /// The cube that changes shape.
    Square1,
    /// The eighteen dials.
    Clock,
}

impl Puzzle {
    /// The cube with `size` layers.
    ///
    /// # Errors
    ///
    /// If `size` is not within 2 to 128.
    pub fn cube(size: usize) -> Result<Self, Error> {
        match u8::try_from(size) {
            Ok(0 | 1) => Err(Error::unsupported("a cube has at least 2 layers")),
            Ok(size @ ..=limits::LAYERS) => Ok(Self::Cube(size)),
            _ => Err(Error::limit(format!("the limit is {} layers", limits::LAYERS))),
        }
    }

    /// The number of layers, for a cube of known size.
    pub fn size(self) -> Option<usize> {
        self.layers().map(usize::from)
    }

    #[inline]
    pub(crate) fn layers(self) -> Option<u8> {
        match self {
            Self::Cube(size) => Some(size),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn is_cube(self) -> bool {
        matches!(self, Self::OpenCube | Self::Cube(_))
    }

    /// The puzzle to use where a state is needed.
    #[inline]
    pub(crate) fn sized(self) -> Self {
        if self == Self::OpenCube { Self::Cube(3) } else { self }
    }

    /// Checks that a cube has the layers of `part`.
    pub(crate) fn check_layers(self, part: Part) -> Result<(), Error> {
        match (self, part) {
            (Self::Cube(size), Part::Layers { last, .. }) if last > size => {
                Err(Error::unsupported(format!("a {self} has no layer {last}")).with_hint(
                    "if the sequence is for a bigger cube, give that size with --puzzle",
                ))
            }
            (
                Self::Cube(2),
                Part::Layers { first: 2, .. } | Part::Middle(_) | Part::AllInner(_),
            ) => Err(Error::unsupported("a 2x2x2 has no inner layer")
                .with_hint("give a bigger size with --puzzle; for r as a wide move, pass -N sign")),
            _ => Ok(()),
        }
    }

    /// Checks that a move of an open cube can be taken as one of a 3x3x3. A layer number
    /// above 2 nearly always means that a bigger cube was meant.
    pub(crate) fn check_default_size(part: Part) -> Result<(), Error> {
        match part {
            Part::Layers { last: last @ 3.., .. } => {
                Err(Error::needs_size(&format!("layer {last}")))
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cube(size) => return write!(f, "{size}x{size}x{size}"),
            Self::OpenCube => "cube",
            Self::Pyraminx => "pyraminx",
            Self::Skewb => "skewb",
            Self::Megaminx => "megaminx",
            Self::Square1 => "square1",
            Self::Clock => "clock",
        })
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.trim().to_lowercase().as_str() {
            "cube" => Ok(Self::OpenCube),
            "pyraminx" | "pyram" | "pyra" => Ok(Self::Pyraminx),
            "skewb" => Ok(Self::Skewb),
            "megaminx" | "minx" | "mega" => Ok(Self::Megaminx),
            "square1" | "square-1" | "sq1" => Ok(Self::Square1),
            "clock" => Ok(Self::Clock),
            "333oh" | "333bf" | "333fm" | "333ft" | "333mbf" | "333mbo" => Ok(Self::Cube(3)),
            "444bf" => Ok(Self::Cube(4)),
            "555bf" => Ok(Self::Cube(5)),
            other => Self::cube(cube_size(other).ok_or_else(|| {
                Error::unsupported("unknown puzzle").with_hint(
                    "use 2x2x2 to 128x128x128, pyraminx, skewb, megaminx, square1, clock \
                     or a WCA event id such as 333oh",
                )
            })?),
        }
    }
}

/// Reads `4`, `4x4`, `4x4x4` and `444`. Of the triples, `111` is the cube of 111 layers.
fn cube_size(name: &str) -> Option<usize> {
    let sides: Vec<&str> = name.split(['x', '×']).collect();
    let side = sides[0];
    let is_number = !side.is_empty() && side.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number || sides.len() > 3 || sides.iter().any(|&other| other != side) {
        return None;
    }
    match *name.as_bytes() {
        [digit @ b'2'..=b'9', second, third] if digit == second && digit == third => {
            Some(usize::from(digit - b'0'))
        }
        _ => Some(side.parse().unwrap_or(usize::MAX)),
    }
}

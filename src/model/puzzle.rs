//! The puzzles, and their names.

use std::fmt;
use std::str::FromStr;

use super::{Choice, Error, Part, limits};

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
    /// The Face-Turning Octahedron.
    Fto,
}

/// Puzzles whose moves are of one kind. Code that differs by puzzle asks for this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Moves are layers, and make sense even without a size.
    Cube,
    /// Moves are the grips of a definition.
    Gripped,
    Square1,
    Clock,
}

impl Puzzle {
    /// Every puzzle that is no cube, with its names. The first is the one that is written.
    pub(crate) const NAMED: [(Self, &[&str]); 6] = [
        (Self::Pyraminx, &["pyraminx", "pyram", "pyra"]),
        (Self::Skewb, &["skewb"]),
        (Self::Megaminx, &["megaminx", "minx", "mega"]),
        (Self::Square1, &["square1", "square-1", "sq1"]),
        (Self::Clock, &["clock"]),
        (Self::Fto, &["fto"]),
    ];

    /// How many different puzzles there are, at most.
    pub(crate) const COUNT: usize = limits::LAYERS as usize + 1 + Self::NAMED.len();

    /// A number below [`Self::COUNT`], for tables that are built once for each puzzle.
    pub(crate) fn index(self) -> usize {
        match Self::NAMED.iter().position(|&(named, _)| named == self) {
            Some(at) => Self::COUNT - 1 - at,
            None => self.size().unwrap_or(0),
        }
    }

    pub(crate) fn family(self) -> Family {
        match self {
            Self::OpenCube | Self::Cube(_) => Family::Cube,
            Self::Pyraminx | Self::Skewb | Self::Megaminx | Self::Fto => Family::Gripped,
            Self::Square1 => Family::Square1,
            Self::Clock => Family::Clock,
        }
    }

    /// The puzzle that is both this and `other`, if there is one. A cube of open size is any cube.
    pub(crate) fn agreed_with(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::OpenCube, cube) | (cube, Self::OpenCube) if cube.is_cube() => Some(cube),
            _ => (self == other).then_some(self),
        }
    }

    pub(crate) fn has_stickers(self) -> bool {
        matches!(self.family(), Family::Cube | Family::Gripped)
    }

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

    pub(crate) fn layers(self) -> Option<u8> {
        if let Self::Cube(size) = self { Some(size) } else { None }
    }

    pub(crate) fn is_cube(self) -> bool {
        matches!(self, Self::OpenCube | Self::Cube(_))
    }

    /// The puzzle to use where a state is needed.
    pub(crate) fn sized(self) -> Self {
        if self == Self::OpenCube { Self::Cube(3) } else { self }
    }

    /// Checks that a cube has the layers of `part`.
    pub(crate) fn check_layers(self, part: Part) -> Result<(), Error> {
        match (self, part) {
            (Self::Cube(size), Part::Layers { last, .. }) if last > size => {
                Err(Error::unsupported(format!("a {self} has no layer {last}"))
                    .suggest("if the sequence is for a bigger cube", Choice::Size))
            }
            (
                Self::Cube(2),
                Part::Layers { first: 2, .. } | Part::Middle(_) | Part::AllInner(_),
            ) => Err(Error::unsupported("a 2x2x2 has no inner layer")
                .suggest("for a bigger cube", Choice::Size)
                .suggest("for r as a wide move", Choice::Notation("sign"))),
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
        match (self.size(), Self::NAMED.iter().find(|(named, _)| named == self)) {
            (Some(size), _) => write!(f, "{size}x{size}x{size}"),
            (None, Some((_, names))) => f.write_str(names[0]),
            (None, None) => f.write_str("cube"),
        }
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let name = name.trim().to_lowercase();
        if let Some(&(puzzle, _)) = Self::NAMED.iter().find(|(_, names)| names.contains(&&*name)) {
            return Ok(puzzle);
        }
        match name.as_str() {
            "cube" => Ok(Self::OpenCube),
            "333oh" | "333bf" | "333fm" | "333ft" | "333mbf" | "333mbo" => Ok(Self::Cube(3)),
            "444bf" => Ok(Self::Cube(4)),
            "555bf" => Ok(Self::Cube(5)),
            other => Self::cube(cube_size(other).ok_or_else(|| {
                let others = Self::NAMED.map(|(_, names)| names[0]).join(", ");
                Error::unsupported("unknown puzzle").with_hint(format!(
                    "use 2x2x2 to 128x128x128, {others} or a WCA event id such as 333oh or 333bf"
                ))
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

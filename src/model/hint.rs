//! The likely fix for an error. The library says which choice would help, and what for; only the
//! command line knows which of its options makes that choice.

/// Something that the user can choose about how a text is read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The size of the cube.
    Size,
    Puzzle(super::Puzzle),
    AnyPuzzle,
    /// The notation of this name.
    Notation(&'static str),
    /// Whatever stands before the first colon is a name.
    Labels,
    /// The text is a row of a table.
    Column,
    /// A sequence spans several lines.
    SpanLines,
    /// Sequences end with NUL.
    PerNul,
    /// A word stands for moves.
    Define,
    /// The notation of this name is the one to convert to.
    Target(&'static str),
    OtherTarget,
    DropRotations,
    KeepRotations,
    /// A mirror exchanges left and right.
    UsualPlane,
    /// States are written as strings.
    StateStrings,
}

/// One clause of a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// When it helps, as in "if it is a name". It may be empty.
    pub purpose: String,
    pub choice: Choice,
}

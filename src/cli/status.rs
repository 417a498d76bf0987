//! The exit status.

/// A run ends with the highest status that any part of it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Done, or the answer is yes.
    Yes = 0,
    No = 1,
    /// Unreadable notation, bad usage, or a failure of input or output.
    Trouble = 2,
}

impl From<bool> for Status {
    fn from(answer: bool) -> Self {
        if answer { Self::Yes } else { Self::No }
    }
}

//! The places where the reader chose one of two common readings.

use crate::model::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// `r` was read as one inner layer, because no notation was chosen.
    LowercaseLetter,
    /// `3R` was read as three layers, because no notation was chosen.
    NumberedLetter,
    /// `m` was read as `M`, because no notation was chosen.
    LowercaseMiddle,
    /// A slice was added to each Square-1 pair, because no notation was chosen.
    ImpliedSlice,
    /// A comma outside square brackets was read as a commutator.
    BareComma,
    /// `)x2` was read as a repeat.
    RepeatNotRotation,
    /// `x3` was read as a rotation.
    RotationNotRepeat,
    /// A closing `(2f)` was read as a move count.
    CountNotMove,
    /// A closing `(3)` that touches a bracket was read as a move count.
    CountNotRepeat,
    /// `Rr` was read as two moves.
    TwoMovesNotWide,
    /// `Ub` or `by` was read as two moves.
    TwoMovesNotWord,
    /// `UB:` was read as a set-up.
    SetUpNotName,
    /// A line named `Scramble:` was read as part of a longer sequence.
    ScrambleInSolution,
    /// A tab within a line of spaced moves was read as a space.
    SpaceNotColumn,
    /// What looks like a state string was read as moves.
    MovesNotState,
    /// The sequence looks like one row of a Megaminx scramble.
    MegaminxRow,
    /// What looks like a big cube's sequence was executed on a 3x3x3.
    DefaultSize,
    /// Parentheses were read as a group in a solution that fails.
    GroupNotInverse,
    /// `r` was read as `R` in a Fewest Moves solution.
    FaceNotWide,
    /// Lines that may be the steps of one Fewest Moves solution were judged one by one.
    SolutionsNotSteps,
}

/// The first place of each kind of note in one sequence.
#[derive(Debug, Default)]
pub struct Notes(Vec<(Note, Span)>);

impl Notes {
    pub fn add(&mut self, note: Note, span: Span) {
        if self.0.iter().all(|&(known, _)| known != note) {
            self.0.push((note, span));
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn as_slice(&self) -> &[(Note, Span)] {
        &self.0
    }
}

//! Transforms, commutators, memos, links and extraction.

pub use crate::blindfold::{LabelMatch, Memo, MemoScheme, Target, Targets};
use crate::form::Rewriter;
pub use crate::form::{Form, Plane, Rewrite};
use crate::{Error, Notation, Sequence};

impl Rewrite {
    /// The new moves.
    ///
    /// ```
    /// use cubenote::{Metric, Notation, Rewrite, Sequence};
    ///
    /// let slices = Sequence::parse("M2 U M2", Notation::Sign)?;
    /// let faces = Rewrite::normalize().face_turns().apply(&slices)?;
    /// assert_eq!(faces.write(Notation::Sign)?, "R2 L2 D R2 L2");
    /// assert_eq!(faces.count(Metric::Stm)?, 5);
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the puzzle lacks this mirror or cannot do with these turns, and if a conversion needs
    /// the size of an open cube.
    pub fn apply(self, sequence: &Sequence) -> Result<Sequence, Error> {
        let mut rewriter = Rewriter::new(self);
        rewriter.apply(sequence.puzzle, &sequence.moves, Notation::Sign)?;
        Ok(rewriter.sequence)
    }

    /// The new moves as text. `notation` is the one that the sequence was read in, and the text
    /// reads back in it, unless it is converted [`to`](Self::to) another.
    ///
    /// ```
    /// use cubenote::{Notation, Rewrite, Sequence};
    ///
    /// let old = Sequence::parse("r2 U2 3R", Notation::Wca2010)?;
    /// let convert = Rewrite::respell().to(Notation::Sign);
    /// assert_eq!(convert.write(&old, Notation::Wca2010)?, "2R2 U2 3r");
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Self::apply`], and if the target has no spelling for a move.
    pub fn write(self, sequence: &Sequence, notation: Notation) -> Result<String, Error> {
        let mut rewriter = Rewriter::new(self);
        rewriter.write(sequence.puzzle, &sequence.moves, notation, notation)?;
        Ok(String::from_utf8_lossy(&rewriter.text).into_owned())
    }
}

//! Normalising, inverting and mirroring, and the rules for converting to another notation.

use crate::model::{Axis, Error, Move, Puzzle, Sequence};
use crate::notation::{Notation, Writer};
use crate::state::State;
use crate::transform::{self, Normalizer};

/// A mirror, named after the middle layer that lies in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Plane {
    /// It exchanges left and right. Puzzles other than cubes have only this one.
    M,
    /// It exchanges top and bottom.
    E,
    /// It exchanges front and back.
    S,
}

impl Plane {
    pub(crate) fn axis(self) -> Axis {
        match self {
            Self::M => Axis::X,
            Self::E => Axis::Y,
            Self::S => Axis::Z,
        }
    }
}

/// A way to rewrite sequences, with its options: all that `normalize`, `invert` and `mirror` do.
///
/// ```
/// use cubenote::{Notation, Plane, Rewrite, Sequence};
///
/// let moves = Sequence::parse("y r U U r'", Notation::Sign)?;
/// let plain = Rewrite::normalize().without_rotations();
/// assert_eq!(plain.write(&moves, Notation::Sign)?, "Bw U2 Bw'");
/// let left = Rewrite::mirror(Plane::M).to(Notation::Sign);
/// assert_eq!(left.write(&moves, Notation::Sign)?, "y' l' U' U' l");
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rewrite {
    pub(super) edit: Edit,
    pub(super) turns: Turns,
    pub(super) to: Option<Notation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Normalize,
    Respell,
    Invert,
    Mirror(Plane),
}

/// Which turns may be left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turns {
    Any,
    NoRotations,
    Faces,
}

impl Rewrite {
    const fn new(edit: Edit) -> Self {
        Self { edit, turns: Turns::Any, to: None }
    }

    /// Gives the normal form: equal turns merged, and commuting moves in a fixed order.
    pub const fn normalize() -> Self {
        Self::new(Edit::Normalize)
    }

    /// Reduces the amounts, but cancels and sorts nothing.
    pub const fn respell() -> Self {
        Self::new(Edit::Respell)
    }

    /// Gives the sequence that undoes each one.
    pub const fn invert() -> Self {
        Self::new(Edit::Invert)
    }

    /// Gives the mirror image.
    pub const fn mirror(plane: Plane) -> Self {
        Self::new(Edit::Mirror(plane))
    }

    /// Also drops the rotations, by renaming the moves after them.
    #[must_use]
    pub fn without_rotations(self) -> Self {
        Self { turns: self.turns.max(Turns::NoRotations), ..self }
    }

    /// Also leaves only `U R F D L B`, with the centres fixed. It is for a 2x2x2 or 3x3x3.
    #[must_use]
    pub fn face_turns(self) -> Self {
        Self { turns: Turns::Faces, ..self }
    }

    /// Also converts to the moves and spellings that this notation's own text defines.
    #[must_use]
    pub fn to(self, notation: Notation) -> Self {
        Self { to: Some(notation), ..self }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn needs_size(self) -> bool {
        self.turns == Turns::Faces
    }

    /// Writes a scramble in the target notation. It also gives the rotations that this has dropped,
    /// which belong before the moves that follow.
    pub(crate) fn convert_scramble(
        self,
        scramble: &Sequence,
        read_as: Notation,
    ) -> Result<(String, Sequence), Error> {
        let mut rewriter = Rewriter::new(Self { to: self.to, ..Self::respell() });
        rewriter.write(scramble.puzzle, &scramble.moves, read_as, read_as)?;
        let dropped = match read_as {
            Notation::Rubikskewb => transform::dropped_rotations(scramble),
            _ => Sequence::buffer(),
        };
        Ok((String::from_utf8_lossy(&rewriter.text).into_owned(), dropped))
    }

    pub(super) fn writer(self, notation: Notation) -> Writer {
        self.to.map_or(Writer::Common(notation), Writer::Strict)
    }

    /// Leaves only the turns that are wanted, of moves that were read as `notation`.
    pub(super) fn restrict(self, sequence: &mut Sequence, notation: Notation) -> Result<(), Error> {
        match self.turns {
            // Half of its turns have no letter of the WCA's, unless the puzzle is held differently.
            Turns::Any if self.to.is_none() || notation != Notation::Rubikskewb => Ok(()),
            Turns::Any | Turns::NoRotations => transform::drop_rotations(sequence),
            Turns::Faces => {
                sequence.puzzle = sequence.sized_puzzle()?;
                transform::to_face_turns(sequence)
            }
        }
    }

    /// Replaces the moves that the target notation lacks.
    pub(super) fn convert(self, sequence: &mut Sequence) -> Result<(), Error> {
        if self.to == Some(Notation::Wca2010) {
            transform::to_middle_layers(sequence);
        } else if self.to == Some(Notation::Wca2025) {
            transform::to_outer_blocks(sequence)?;
        }
        Ok(())
    }
}

/// Rewrites one sequence after another in the same buffers.
pub struct Rewriter {
    rewrite: Rewrite,
    normalizer: Normalizer,
    pub sequence: Sequence,
    pub text: Vec<u8>,
}

impl Rewriter {
    pub fn new(rewrite: Rewrite) -> Self {
        let (normalizer, sequence) = (Normalizer::default(), Sequence::buffer());
        Self { rewrite, normalizer, sequence, text: Vec::new() }
    }

    /// Leaves the result in [`Self::sequence`].
    pub fn apply(
        &mut self,
        puzzle: Puzzle,
        moves: &[Move],
        read_as: Notation,
    ) -> Result<(), Error> {
        if let Some(to) = self.rewrite.to.filter(|to| !Notation::TARGETS.contains(to)) {
            return Err(Error::unsupported(format!("nothing can be converted to {to}")));
        }
        self.sequence.refill(puzzle, moves);
        match self.rewrite.edit {
            Edit::Invert => transform::invert(&mut self.sequence),
            Edit::Mirror(plane) => transform::mirror(&mut self.sequence, plane.axis())?,
            Edit::Normalize | Edit::Respell => {}
        }
        self.rewrite.restrict(&mut self.sequence, read_as)?;
        if self.rewrite.to == Some(Notation::Wca2025) {
            // First, so that slices which cancel need no size.
            self.tidy();
        }
        self.rewrite.convert(&mut self.sequence)?;
        self.tidy();
        Ok(())
    }

    /// Leaves the result in [`Self::text`] too: in the target notation, or else in `notation`.
    pub fn write(
        &mut self,
        puzzle: Puzzle,
        moves: &[Move],
        read_as: Notation,
        notation: Notation,
    ) -> Result<(), Error> {
        self.apply(puzzle, moves, read_as)?;
        self.text.clear();
        self.rewrite.writer(notation).write(&self.sequence, &mut self.text)?;
        if self.rewrite.to == Some(Notation::Wca2010) && puzzle == Puzzle::Square1 {
            self.check_last_slice()?;
        }
        Ok(())
    }

    fn tidy(&mut self) {
        if self.rewrite.edit == Edit::Normalize {
            self.normalizer.normalize(&mut self.sequence);
        } else {
            transform::reduce(&mut self.sequence);
        }
    }

    /// In 2010 every pair ends with a slice, so a sequence must end where one is possible.
    fn check_last_slice(&self) -> Result<(), Error> {
        let mut state = State::solved(Puzzle::Square1);
        if state.execute(&self.sequence.moves).is_ok() && state.execute(&[Move::SLICE]).is_err() {
            return Err(Error::unsupported(
                "12c1 ends every pair with a slice, which a corner blocks after the last one",
            ));
        }
        Ok(())
    }
}

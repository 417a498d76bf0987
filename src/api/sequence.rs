//! Reading, counting, rewriting and executing a sequence: the main job.

use crate::model::{Axis, Error, Puzzle, Sequence};
use crate::notation::{Options, Reader, Writer};
use crate::{Metric, Notation, State, metric, transform};

impl Sequence {
    /// Reads `text`, detecting the puzzle: Square-1, Megaminx or Clock by a token that only
    /// that puzzle has, and otherwise a cube of open size.
    ///
    /// Brackets, commutators, comments and labels are read as on the command line.
    ///
    /// # Errors
    ///
    /// If the text is not notation, is ambiguous, or is beyond a limit.
    ///
    /// ```
    /// use cubenote::{ErrorKind, Notation, Sequence};
    ///
    /// let error = Sequence::parse("R U\nR Q", Notation::Sign).unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::Syntax);
    /// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
    /// ```
    pub fn parse(text: &str, notation: Notation) -> Result<Self, Error> {
        Self::read(text, notation, None)
    }

    /// Reads `text` as moves for `puzzle`.
    ///
    /// # Errors
    ///
    /// As for [`Sequence::parse`], and if the puzzle lacks one of the moves.
    ///
    /// ```
    /// use cubenote::{Notation, Puzzle, Sequence};
    ///
    /// let tips = Sequence::parse_for("u U u", Notation::Wca2025, Puzzle::Pyraminx)?;
    /// assert_eq!(tips.normalize().write(Notation::Wca2025)?, "U u'");
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn parse_for(text: &str, notation: Notation, puzzle: Puzzle) -> Result<Self, Error> {
        Self::read(text, notation, Some(puzzle))
    }

    fn read(text: &str, notation: Notation, puzzle: Option<Puzzle>) -> Result<Self, Error> {
        let mut reader = Reader::new(Options::new(notation));
        reader.read(text, puzzle).map_err(|error| error.located_in(text))?;
        Ok(reader.reading.sequence)
    }

    /// Counts the moves as they are, with nothing cancelled.
    ///
    /// # Errors
    ///
    /// If the metric is for another puzzle.
    pub fn count(&self, metric: Metric) -> Result<u64, Error> {
        metric.count(&self.moves, self.puzzle)
    }

    /// The moves that count when lining the puzzle up is free: without the U turns and `y`
    /// rotations at the start, and without the rotations and the turns of the layer that began on
    /// top at the end. A Square-1 loses its first pair, and a last pair of multiples of 3.
    ///
    /// # Errors
    ///
    /// For a Clock.
    ///
    /// ```
    /// use cubenote::{Metric, Notation, Sequence};
    ///
    /// let sune = Sequence::parse("y U2 R U R' U R U2 R' U", Notation::Sign)?.without_auf()?;
    /// assert_eq!(sune.write(Notation::Sign)?, "R U R' U R U2 R'");
    /// let behind = Sequence::parse("B U B' U B U2 B'", Notation::Sign)?;
    /// assert!(sune.count(Metric::Effort)? < behind.count(Metric::Effort)?);
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn without_auf(&self) -> Result<Self, Error> {
        Ok(Self::new(self.puzzle, metric::without_auf(&self.moves, self.puzzle)?.to_vec()))
    }

    /// The normal form: equal turns merged, amounts reduced, and commuting moves in a fixed order.
    ///
    /// ```
    /// use cubenote::{Notation, Sequence};
    ///
    /// let sequence = Sequence::parse("L R L [U, D] F3", Notation::Sign)?;
    /// assert_eq!(sequence.normalize().write(Notation::Sign)?, "R L2 F'");
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    #[must_use]
    pub fn normalize(&self) -> Self {
        let mut normal = self.clone();
        transform::normalize(&mut normal);
        normal
    }

    /// The sequence that undoes this one.
    #[must_use]
    pub fn invert(&self) -> Self {
        let mut inverse = self.clone();
        transform::invert(&mut inverse);
        inverse
    }

    /// The sequence with left and right exchanged.
    ///
    /// # Errors
    ///
    /// For Square-1, Clock, and the `+` and `-` moves of a Megaminx.
    ///
    /// ```
    /// use cubenote::{Notation, Sequence};
    ///
    /// let sune = Sequence::parse("R U R' U R U2 R'", Notation::Sign)?;
    /// assert_eq!(sune.mirror()?.write(Notation::Sign)?, "L' U' L U' L' U2 L");
    /// assert_eq!(sune.invert().write(Notation::Sign)?, "R U2 R' U' R U' R'");
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn mirror(&self) -> Result<Self, Error> {
        let mut mirrored = self.clone();
        transform::mirror(&mut mirrored, Axis::X)?;
        Ok(mirrored)
    }

    /// Text that reads back with the same meaning in `notation`, on this sequence's puzzle.
    ///
    /// Amounts are reduced, and moves that turn nothing are left out. Where a spelling exists
    /// that every notation reads alike, that one is used. The empty sequence is `()`.
    ///
    /// # Errors
    ///
    /// For SiGN's `m`, `e` or `s` on a cube of open size, which no other notation can spell.
    pub fn write(&self, notation: Notation) -> Result<String, Error> {
        let mut reduced = self.clone();
        transform::reduce(&mut reduced);
        Writer::Common(notation).text(&reduced)
    }
}

impl State {
    /// Executes `sequence`. One for a cube of open size fits any cube that has its layers.
    ///
    /// # Errors
    ///
    /// If the sequence is for another puzzle, needs a layer that this cube lacks, or slices
    /// through a Square-1 corner. The state is then unchanged.
    pub fn apply(&mut self, sequence: &Sequence) -> Result<(), Error> {
        sequence.check_fits(self.puzzle())?;
        Ok(self.execute(&sequence.moves)?)
    }
}

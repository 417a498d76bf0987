//! Whether two sequences do the same.

use crate::model::{Error, Family, Puzzle, Sequence};
use crate::stage::{Solves, Stage};
use crate::state::{Effect, Engine, State, UpTo};

/// What must be the same for two sequences to count as equal.
///
/// ```
/// use cubenote::{Comparison, Notation, Puzzle, Sequence, Stage};
///
/// let sune = Sequence::parse("R U R' U R U2 R'", Notation::Sign)?;
/// let other = Sequence::parse("R' U2 R U R' U R", Notation::Sign)?;
/// assert!(!Comparison::by_state().up_to_auf().equal(&sune, &other)?);
///
/// let oll = Stage::parse("oll", Puzzle::cube(3)?)?;
/// assert!(Comparison::by_case(&oll)?.equal(&sune, &other)?);
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Comparison {
    up_to: UpTo,
    /// With a stage, nothing else counts.
    stage: Option<Stage>,
}

/// All that a [`Comparison`] sees of one sequence. Keep it to compare that sequence with many.
#[derive(Clone, Debug)]
pub struct Fingerprint(pub(super) Vec<Effect>);

impl Comparison {
    /// Sequences are equal if they take a solved puzzle to the same state string.
    pub fn by_state() -> Self {
        Self { up_to: UpTo::default(), stage: None }
    }

    /// Like [`Self::by_state`], but it tells apart pieces that look alike, such as the centres of
    /// a big cube.
    pub fn by_pieces() -> Self {
        Self::by_state().with_pieces()
    }

    /// Sequences are equal if they solve the same case of `stage`, or both leave it done. One
    /// that solves no case equals nothing. U turns and rotations never count.
    ///
    /// # Errors
    ///
    /// If the stage has no cases.
    pub fn by_case(stage: &Stage) -> Result<Self, Error> {
        stage.cases()?;
        Ok(Self { stage: Some(stage.clone()), ..Self::by_state() })
    }

    /// Also ignores how the puzzle ends up held.
    #[must_use]
    pub fn up_to_rotation(mut self) -> Self {
        self.up_to.rotation = true;
        self
    }

    /// Also ignores a U turn before and after.
    ///
    /// Together with [`Self::up_to_rotation`], the closing turn may be made as the puzzle is held
    /// or once it is upright. So among sequences that move the centres, two that equal a third
    /// need not equal each other.
    #[must_use]
    pub fn up_to_auf(mut self) -> Self {
        self.up_to.auf = true;
        self
    }

    fn with_pieces(mut self) -> Self {
        self.up_to.by_pieces = true;
        self
    }

    pub(crate) fn is_by_case(&self) -> bool {
        self.stage.is_some()
    }

    /// This comparison by pieces, if on `puzzle` that could give another answer.
    pub(crate) fn finer(&self, puzzle: Puzzle) -> Option<Self> {
        let has_twins = || match puzzle.family() {
            Family::Cube => puzzle.size() > Some(3),
            Family::Gripped => Engine::of(puzzle).orbits().iter().any(|orbit| orbit.has_twins),
            Family::Square1 | Family::Clock => false,
        };
        (!self.is_by_case() && !self.up_to.by_pieces && has_twins())
            .then(|| self.clone().with_pieces())
    }

    /// Whether the two are equal. One for a cube of open size takes the size of the other.
    ///
    /// # Errors
    ///
    /// If they are for different puzzles, or not for that of the stage; if they
    /// [need a size](crate#cubes-of-open-size); if one blocks a Square-1; or if U turns are
    /// ignored on a Square-1 or Clock.
    pub fn equal(&self, one: &Sequence, other: &Sequence) -> Result<bool, Error> {
        let puzzle = if one.puzzle == Puzzle::OpenCube { other.puzzle } else { one.puzzle };
        if puzzle == Puzzle::OpenCube {
            return Ok(self.fingerprint(one)?.matches(&self.fingerprint(other)?));
        }
        Ok(self.fingerprint_on(puzzle, one)?.matches(&self.fingerprint_on(puzzle, other)?))
    }

    /// Executes `sequence`.
    pub(crate) fn fingerprint(&self, sequence: &Sequence) -> Result<Fingerprint, Error> {
        self.fingerprint_on(sequence.sized_puzzle()?, sequence)
    }

    fn fingerprint_on(&self, puzzle: Puzzle, sequence: &Sequence) -> Result<Fingerprint, Error> {
        let Some(stage) = &self.stage else {
            let mut state = State::solved(puzzle);
            state.apply(sequence)?;
            return Effect::all(&sequence.moves, state, self.up_to).map(Fingerprint);
        };
        let number = match stage.cases()?.solved_by(sequence)? {
            Solves::Case(case) => Some(case.number()),
            Solves::Skip => Some(0),
            Solves::Nothing(_) => None,
        };
        Ok(Fingerprint(
            number.map(|number| Effect::numbered(stage.puzzle(), number)).into_iter().collect(),
        ))
    }
}

impl Fingerprint {
    /// Whether the sequences are equal. Both fingerprints must come from one comparison.
    pub fn matches(&self, other: &Self) -> bool {
        self.0.iter().any(|effect| other.0.contains(effect))
    }

    /// The same, in eight bytes that two different ones could by chance share.
    pub(super) fn shortened(self) -> Self {
        Self(self.0.iter().map(Effect::hashed).collect())
    }
}

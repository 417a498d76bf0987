//! Stages and cases, checking and splitting a solve, comparing, and analysis.

use crate::analysis::Analysis;
use crate::stage::{Method, SolveStep};
use crate::{Annotated, Error, Sequence, State, stage};

impl Sequence {
    /// What this does to a solved puzzle: its order, its piece cycles, and what is left.
    ///
    /// # Errors
    ///
    /// If it blocks a Square-1, or [needs a size](crate#cubes-of-open-size).
    ///
    /// ```
    /// use cubenote::{Notation, Sequence};
    ///
    /// let analysis = Sequence::parse("[R U R', D]", Notation::Sign)?.analyze()?;
    /// assert_eq!((analysis.order(), analysis.left().as_deref()), (Some(3), Some("3c")));
    /// assert_eq!(analysis.cycles().unwrap()[0].stickers(), ["UFR", "RDF", "FDL"]);
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn analyze(&self) -> Result<Analysis, Error> {
        let mut state = State::solved(self.sized_puzzle()?);
        state.apply(self)?;
        Ok(Analysis::new(self, &state))
    }
}

impl Annotated {
    /// A step for each line that holds moves, with its comment and its counts.
    ///
    /// ```
    /// use cubenote::{Notation, ReadOptions};
    ///
    /// let solve = ReadOptions::new(Notation::Sign).read("F2 // cross\ny M2 U // the rest")?;
    /// let last = solve.steps_by_line().last().unwrap();
    /// assert_eq!((last.comment(), last.htm(), last.etm()), (Some("the rest"), 3, 3));
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn steps_by_line(&self) -> impl Iterator<Item = SolveStep<'_>> {
        stage::steps_by_line(&self.reading, self.text())
    }

    /// The steps of `method` that these moves finish, starting from `scrambled`. Each ends with
    /// the first move that meets its goal, whatever the lines and comments say. The set-up of a
    /// link is not made again.
    ///
    /// # Errors
    ///
    /// If the state or the moves are not those of a 3x3x3.
    ///
    /// ```
    /// use cubenote::{Method, Notation, ReadOptions};
    ///
    /// let options = ReadOptions::new(Notation::Sign);
    /// let scrambled = options.read("R U2 R' U' R U' R' F2")?.state()?;
    /// let solve = options.read("F2@400 R U R' U R U2 R'@1.8s")?;
    /// let oll = &solve.steps_by_method(Method::Cfop, &scrambled)?[5];
    /// assert_eq!((oll.stage(), oll.case()), (Some("oll"), Some("OLL 27")));
    /// assert_eq!((oll.seconds(), oll.tps()), (Some(1.4), Some(5.0)));
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn steps_by_method(
        &self,
        method: Method,
        scrambled: &State,
    ) -> Result<Vec<SolveStep<'static>>, Error> {
        stage::steps_by_method(
            method,
            scrambled,
            (&self.reading, self.text()),
            self.reading.notation,
        )
    }
}

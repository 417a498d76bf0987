//! Stages and cases, checking and splitting a solve, comparing, and analysis.

pub use crate::analysis::{Analysis, Comparison, Cycle, Distinct, Fingerprint};
pub use crate::stage::{Audit, Auf, Catalogue, Finding, Method, Mixture, Naming, SolveStep, Stage};
use crate::{Error, Sequence, State};

impl Sequence {
    /// What this does to a solved puzzle: its order, its piece cycles, and what is left.
    ///
    /// # Errors
    ///
    /// If it blocks a Square-1, or is for a cube of open size and needs more than three layers.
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
        let mut state = State::solved(self.puzzle());
        state.apply(self)?;
        Ok(Analysis::new(self, &state))
    }
}

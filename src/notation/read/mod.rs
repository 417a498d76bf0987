//! Reading one sequence: labels, the puzzle, tokens, meanings, and the expansion.

mod detect;
mod doubts;
mod expansion;
mod fewest_moves;
mod label;
mod options;
mod parser;
mod reading;
mod structure;

pub use options::Options;
pub use reading::Reading;

use super::Note;
use super::fault::Fault;
use super::grammar::plain::Lexicons;
use crate::model::{Error, Puzzle, limits};
use label::{Labeller, Trial};
use options::Pass;
use parser::Parser;

/// Reads one sequence after another into the same buffers.
pub struct Reader {
    pub options: Options,
    /// What the last call made of its text. After an error only its puzzle means anything.
    pub reading: Reading,
    lexicons: Lexicons,
    trial: Trial,
}

impl Reader {
    pub fn new(options: Options) -> Self {
        let reading = Reading::new(options.notation);
        Self { options, reading, lexicons: Lexicons::default(), trial: Trial::default() }
    }

    /// Reads `text` as a sequence for `puzzle`, or for the puzzle that its tokens reveal.
    #[inline]
    pub fn read(&mut self, text: &str, puzzle: Option<Puzzle>) -> Result<(), Error> {
        if text.len() > limits::BYTES {
            return Err(Error::too_long());
        }
        let pass = Pass::first(puzzle.or(self.options.notation.implied_puzzle()));
        match self.parse(text, pass) {
            Ok(()) if pass.puzzle.is_cube() => {}
            parsed => self.read_again(text, pass, parsed)?,
        }
        self.reading.expand();
        if self.options.needs_size {
            self.reading.settle_size(text);
        }
        Ok(())
    }

    /// No other puzzle's own tokens read as cube moves, so the puzzle needs detecting only after
    /// a fault. And only a whole Square-1 text shows whether its slices are implied.
    #[inline(never)]
    fn read_again(
        &mut self,
        text: &str,
        mut pass: Pass,
        mut parsed: Result<(), Fault>,
    ) -> Result<(), Error> {
        let mut revealed_by = None;
        if parsed.is_err() && !pass.puzzle_given {
            let has_moves = !self.reading.written.moves.is_empty();
            if let Some((detected, token)) =
                detect::puzzle(&text[self.reading.line_body..], has_moves)
            {
                (pass.puzzle, revealed_by) = (detected, Some(token));
                parsed = self.parse(text, pass);
            }
        }
        let Options { notation, notation_chosen, .. } = self.options;
        if parsed.is_ok()
            && let Some(context) = (super::dialect::Dialect { puzzle: pass.puzzle, notation })
                .revised(self.reading.context, &self.reading.written.moves)
        {
            parsed = self.parse(text, Pass { context, ..pass });
            if !notation_chosen && context.implies_slices {
                self.reading
                    .notes
                    .add(Note::ImpliedSlice, self.reading.extent().unwrap_or_default());
            }
        }
        parsed.map_err(|fault| fault.worded(text, pass.puzzle, notation, revealed_by))
    }

    #[inline(always)]
    fn parse(&mut self, text: &str, pass: Pass) -> Result<(), Fault> {
        let (names_only, trial) = (self.options.labels, &mut self.trial);
        Parser::new(text, pass, self.options, &mut self.lexicons, &mut self.reading)
            .parse(|start| Labeller { text, pass, names_only, trial }.head(start))
    }
}

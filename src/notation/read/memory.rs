//! Reading a text on one puzzle, with the help of what earlier texts have taught.

use super::Reading;
use super::label::{Labeller, Trial};
use super::lexicon::Lexicons;
use super::options::Pass;
use crate::notation::dialect::Context;
use crate::notation::fault::Fault;
use crate::notation::{Note, Text};

/// What is kept from one text to the next, which makes reading faster and changes no result.
#[derive(Default)]
pub struct Memory {
    lexicons: Lexicons,
    pub trial: Trial,
}

impl Memory {
    /// Reads a text whose lines may have labels, on the puzzle of `pass`.
    pub fn read(
        &mut self,
        text: &str,
        pass: &Pass<'_>,
        reading: &mut Reading,
    ) -> Result<(), Fault> {
        self.read_in_place(&text.into(), pass, reading)
    }

    #[inline(always)]
    pub fn read_in_place(
        &mut self,
        text: &Text<'_>,
        pass: &Pass<'_>,
        reading: &mut Reading,
    ) -> Result<(), Fault> {
        let context = self.analyse(text, pass, reading)?;
        if !pass.puzzle().is_cube()
            && let Some(context) = pass.dialect.revised(context, &reading.tokens.moves)
        {
            self.revise(text, &Pass { context, ..*pass }, reading)?;
        }
        reading.find_body(text);
        Ok(())
    }

    /// Only the whole text has shown how its words are meant.
    #[cold]
    fn revise(&mut self, text: &str, pass: &Pass<'_>, reading: &mut Reading) -> Result<(), Fault> {
        self.analyse(&text.into(), pass, reading)?;
        if pass.context.implies_slices && !pass.options.notation_chosen {
            reading.notes.add(Note::ImpliedSlice, reading.extent().unwrap_or_default());
        }
        Ok(())
    }

    #[inline(always)]
    fn analyse(
        &mut self,
        text: &Text<'_>,
        pass: &Pass<'_>,
        reading: &mut Reading,
    ) -> Result<Context, Fault> {
        let mut labeller = Labeller { text: text.as_str(), pass, trial: &mut self.trial };
        reading.analyse(text, pass, &mut self.lexicons, |known| labeller.head(known))
    }
}

//! Reading and executing the scramble, or the other sequence, that goes with each of the input.

use super::Companion;
use super::intake::Misread;
use crate::State;
use crate::cli::input::Passage;
use crate::cli::job::Input;
use crate::model::{Error, Puzzle};
use crate::notation::{Options, Reader};

/// One that is an argument is executed once for each puzzle.
pub struct CompanionReader<'s> {
    reader: Reader,
    pub argument: Option<Passage<'s>>,
    pub is_scramble: bool,
    /// The puzzle that was asked for when the argument was read into `reader`.
    read_for: Option<Option<Puzzle>>,
    states: Vec<State>,
}

impl<'s> CompanionReader<'s> {
    pub fn new(companion: &'s Companion, options: &Options) -> Self {
        let (argument, is_scramble) = match companion {
            Companion::Scramble(text) => (Some(Passage::whole(text, "--scramble")), true),
            Companion::Column(_) => (None, true),
            Companion::Other(text) => (Some(Passage::whole(text, "<first argument>")), false),
        };
        let reader = Reader::new(Options { niss: options.niss && !is_scramble, ..options.clone() });
        Self { reader, argument, is_scramble, read_for: None, states: Vec::new() }
    }

    /// The text that goes with `input`. A row whose cell for it is empty has none.
    pub fn passage<'a>(&self, input: Passage<'a>) -> Option<Passage<'a>>
    where
        's: 'a,
    {
        self.argument.or_else(|| {
            let cell = input.sibling(input.cell?.0.columns.scramble?);
            (!cell.text.trim().is_empty()).then_some(cell)
        })
    }

    /// What the last call of [`Self::read`] made of `passage`.
    pub fn input<'a>(&'a self, passage: &'a Passage<'a>) -> Input<'a> {
        Input { passage, reading: &self.reader.reading }
    }

    pub fn read<'a>(
        &mut self,
        passage: Passage<'a>,
        puzzle: Option<Puzzle>,
    ) -> Result<(), Misread<'a>> {
        if self.read_for != Some(puzzle) {
            self.read_for = None;
            let misread = |error| Misread { error, elsewhere: Some(passage) };
            self.reader.read(passage.text, puzzle).map_err(misread)?;
            if self.reader.reading.blank {
                let error = Error::syntax("there are no moves here");
                return Err(misread(error.with_hint("the empty sequence is written ()")));
            }
            self.read_for = self.argument.map(|_| puzzle);
        }
        Ok(())
    }

    pub fn puzzle(&self) -> Puzzle {
        self.reader.reading.sequence.puzzle
    }

    /// Its puzzle, if a link names that or a token reveals it.
    pub fn certain_puzzle(&self) -> Option<Puzzle> {
        Some(self.puzzle()).filter(|own| !own.is_cube() || self.reader.reading.link.is_some())
    }

    pub fn execute<'a>(&mut self, passage: Passage<'a>) -> Result<(), Misread<'a>> {
        if self.argument.is_none() {
            self.states.clear();
        }
        if self.state(self.puzzle()).is_none() {
            let (input, mut state) = (self.input(&passage), State::solved(self.puzzle()));
            let executed = input.set_up(&mut state).and_then(|()| input.execute(&mut state));
            executed.map_err(|error| Misread { error, elsewhere: Some(passage) })?;
            self.states.push(state);
        }
        Ok(())
    }

    pub fn state(&self, puzzle: Puzzle) -> Option<&State> {
        self.states.iter().find(|state| state.puzzle() == puzzle)
    }
}

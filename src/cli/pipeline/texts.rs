//! The texts of a record, and the readers for them.

use std::mem;

use crate::model::{Error, Puzzle, Sequence};
use crate::notation::{Notation, Options, Reader};
use crate::position::Position;
use crate::state::State;

/// Which of the texts of a record, or of the arguments beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Text,
    /// The text too, but no command may take the error for an answer.
    Whole,
    Scramble,
    Other,
    Puzzle,
    From,
}

pub struct Misread(pub Error, pub Field);

impl From<Error> for Misread {
    fn from(error: Error) -> Self {
        Self(error, Field::Text)
    }
}

pub fn no_moves(field: Field) -> Misread {
    let error = Error::syntax("there are no moves here");
    Misread(error.with_hint("the empty sequence is written ()"), field)
}

/// A reader for each notation that a record has named, and one for the run's.
pub struct Readers {
    pub current: Reader,
    pub named: Option<Notation>,
    spare: Vec<(Option<Notation>, Reader)>,
    options: Options,
}

/// The scramble, or the sequence to compare with.
pub struct SecondText {
    pub field: Field,
    pub is_present: bool,
    pub readers: Readers,
    /// A link's set-up, and then its moves.
    pub moves: Sequence,
    /// The puzzle that was asked for when an argument was read.
    read_for: Option<Option<Puzzle>>,
    /// After its moves. An argument is executed once for each puzzle.
    states: Vec<State>,
}

impl Readers {
    pub fn new(options: Options) -> Self {
        Self { current: Reader::new(options.clone()), named: None, spare: Vec::new(), options }
    }

    /// Makes the current one that for a notation, or else for the run's.
    pub fn choose(&mut self, named: Option<Notation>) -> &mut Reader {
        if named != self.named {
            let known = self.spare.iter().position(|(notation, _)| *notation == named);
            let chosen = known.map(|index| self.spare.swap_remove(index).1).unwrap_or_else(|| {
                let notation = named.unwrap_or(self.options.notation);
                Reader::new(Options { notation, notation_chosen: true, ..self.options.clone() })
            });
            self.spare.push((
                mem::replace(&mut self.named, named),
                mem::replace(&mut self.current, chosen),
            ));
        }
        self.current.options.labels = self.options.labels;
        &mut self.current
    }
}

impl SecondText {
    pub fn new(field: Field, options: Options) -> Self {
        let (readers, moves) = (Readers::new(options), Sequence::buffer());
        Self { field, is_present: false, readers, moves, read_for: None, states: Vec::new() }
    }

    pub fn read(
        &mut self,
        text: &str,
        puzzle: Option<Puzzle>,
        is_argument: bool,
    ) -> Result<(), Misread> {
        if is_argument && self.read_for == Some(puzzle) {
            return Ok(());
        }
        self.read_for = None;
        let reader = &mut self.readers.current;
        reader.forget_earlier_texts();
        reader.read(text, puzzle).map_err(|error| Misread(error, self.field))?;
        if reader.reading.blank {
            return Err(no_moves(self.field));
        }
        let moves = Position::of(&reader.reading, text).moves();
        self.moves.refill(moves.puzzle, &moves.moves);
        self.read_for = is_argument.then_some(puzzle);
        Ok(())
    }

    pub fn execute(&mut self, text: &str, from: Option<&State>) -> Result<(), Misread> {
        if self.read_for.is_none() || from.is_some() {
            self.states.clear();
        }
        if self.state().is_none() {
            let position = Position { from, ..Position::of(&self.readers.current.reading, text) };
            let state = position.state().map_err(|error| Misread(error, self.field))?;
            self.states.extend(from.is_none().then_some(state));
        }
        Ok(())
    }

    /// The solved puzzle after its moves, if they have been executed.
    pub fn state(&self) -> Option<&State> {
        self.states.iter().find(|state| state.puzzle() == self.moves.puzzle)
    }
}

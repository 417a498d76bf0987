//! Reading one sequence: labels, the puzzle, tokens, meanings, and the expansion.

mod detect;
mod expansion;
mod fewest_moves;
mod label;
mod parser;
mod reading;
mod structure;

pub use label::Label;
pub use reading::Reading;

use super::fault::Fault;
use super::grammar::plain::Lexicon;
use super::{Notation, Note};
use crate::model::{Error, Puzzle, limits};
use parser::{Parser, Pass};

/// How to read. These stay the same for a whole run.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub notation: Notation,
    /// Whether the user chose the notation. If not, readings that depend on it get a note.
    pub notation_chosen: bool,
    /// Whatever stands before a line's first colon is a name.
    pub labels: bool,
    /// Parentheses hold moves on the inverse scramble.
    pub niss: bool,
    /// Only what the notation's own text defines is read.
    pub strict: bool,
}

impl Options {
    pub const fn new(notation: Notation) -> Self {
        Self { notation, notation_chosen: true, labels: false, niss: false, strict: false }
    }
}

/// Reads one sequence after another into the same buffers.
pub struct Reader {
    pub options: Options,
    /// What the last call made of its text. After an error only its puzzle means anything.
    pub reading: Reading,
    lexicon: Lexicon,
    /// For trying whether the text before a colon reads as moves.
    trial: Reading,
}

impl Reader {
    pub fn new(options: Options) -> Self {
        let reading = || Reading::new(options.notation);
        Self { options, reading: reading(), lexicon: Lexicon::default(), trial: reading() }
    }

    /// Reads `text` as a sequence for `puzzle`, or for the puzzle that its tokens reveal.
    #[inline]
    pub fn read(&mut self, text: &str, puzzle: Option<Puzzle>) -> Result<(), Error> {
        if text.len() > limits::BYTES {
            return Err(Error::too_long());
        }
        let puzzle_given = puzzle.is_some();
        let mut pass =
            Pass { puzzle: puzzle.unwrap_or(Puzzle::OpenCube), puzzle_given, imply_slices: false };
        let mut parsed = self.parse(text, pass);
        // No other puzzle's own tokens read as cube moves, so cubes pay nothing for detection.
        if parsed.is_err() && !puzzle_given {
            let has_moves = !self.reading.written.moves.is_empty();
            if let Some(detected) = detect::puzzle(&text[self.reading.line_body..], has_moves) {
                pass.puzzle = detected;
                parsed = self.parse(text, pass);
            }
        }
        if parsed.is_ok()
            && pass.puzzle == Puzzle::Square1
            && self.options.notation.implies_slices(&self.reading.written.moves)
        {
            parsed = self.parse(text, Pass { imply_slices: true, ..pass });
            if !self.options.notation_chosen {
                self.reading
                    .notes
                    .add(Note::ImpliedSlice, self.reading.extent().unwrap_or_default());
            }
        }
        parsed.map_err(|fault| fault.worded(text, pass.puzzle, self.options.notation))?;
        self.reading.expand();
        Ok(())
    }

    #[inline]
    fn parse(&mut self, text: &str, pass: Pass) -> Result<(), Fault> {
        Parser::new(text, pass, self.options, &mut self.lexicon, &mut self.reading)
            .parse(Some(&mut self.trial))
    }
}

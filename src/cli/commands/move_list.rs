//! The value of `--moves`.

use crate::cli::input::Record;
use crate::cli::output::{Output, Status};
use crate::model::{Error, Puzzle, Sequence, Span};
use crate::notation::Reader;

/// Single moves between commas or spaces, perhaps in the angle brackets of a group: `<R,U>`.
#[derive(Clone)]
pub struct MoveList(String);

impl From<String> for MoveList {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl MoveList {
    /// Reads the list once, with its notes. `None` if it has reported an error.
    pub fn checked(
        &self,
        mut reader: Reader,
        puzzle: Option<Puzzle>,
        out: &mut Output,
    ) -> Option<Sequence> {
        let record = Record::whole(&self.0, "--moves");
        let read = self.read(&mut reader, puzzle);
        match &read {
            Ok(_) => out.note_all(&record, &reader.reading),
            Err(error) => {
                out.report(error, &record);
                out.earn(Status::Trouble);
            }
        }
        read.ok()
    }

    /// For the puzzle of one line. An error has no place, since the list is not in that line.
    pub fn on(&self, mut reader: Reader, puzzle: Puzzle) -> Result<Sequence, Error> {
        let moved =
            |error: Error| Error::new(error.kind(), format!("in --moves, {}", error.message()));
        self.read(&mut reader, Some(puzzle)).map_err(moved)
    }

    fn read(&self, reader: &mut Reader, puzzle: Option<Puzzle>) -> Result<Sequence, Error> {
        let text = self.0.replace([',', '<', '>'], " ");
        reader.read(&text, puzzle)?;
        let moves = &reader.reading.sequence;
        let has_other_signs = text.contains(|sign: char| "()[]{}:/#".contains(sign));
        if has_other_signs
            || moves.moves.is_empty()
            || moves.moves.len() != text.split_whitespace().count()
        {
            let error = Error::syntax("this is not a list of single moves");
            return Err(error
                .with_hint("put commas between them, as in R,U,F2")
                .at(Span::new(0, text.len())));
        }
        if moves.moves.iter().all(|turn| turn.reduced().is_none()) {
            return Err(Error::unsupported("these moves turn nothing").at(Span::new(0, text.len())));
        }
        Ok(moves.clone())
    }
}

//! `normalize`, `invert` and `mirror`: a sequence in, a sequence out.

use std::io;

use crate::cli::args::NormalizeOptions;
use crate::cli::command::{Command, Failure, Job, Read};
use crate::cli::output::{Keys, Screen};
use crate::model::{Axis, Error, Move, Puzzle, Sequence};
use crate::notation::Writer;
use crate::transform::{self, Normalizer};
use crate::{Notation, State};

#[derive(Clone, Copy)]
pub enum Edit {
    Normalize(NormalizeOptions),
    Invert,
    Mirror(Axis),
}

pub struct Rewrite {
    edit: Edit,
    normalizer: Normalizer,
    sequence: Sequence,
    text: Vec<u8>,
}

impl Rewrite {
    pub fn new(edit: Edit) -> Self {
        Self {
            edit,
            normalizer: Normalizer::default(),
            sequence: Sequence::buffer(),
            text: Vec::new(),
        }
    }

    #[inline]
    fn rewrite(&mut self, puzzle: Puzzle, moves: &[Move], notation: Notation) -> Result<(), Error> {
        let sequence = &mut self.sequence;
        sequence.refill(puzzle, moves);
        let mut writer = Writer::Common(notation);
        match self.edit {
            Edit::Invert => transform::invert(sequence),
            Edit::Mirror(axis) => transform::mirror(sequence, axis)?,
            Edit::Normalize(options) => {
                if options.face_turns {
                    transform::to_face_turns(sequence)?;
                } else if options.no_rotations {
                    transform::drop_rotations(sequence)?;
                }
                if options.to == Some(Notation::Wca2010) {
                    transform::to_middle_layers(sequence);
                } else if options.to == Some(Notation::Wca2025) {
                    // First, so that slices which cancel need no size.
                    self.tidy();
                    transform::to_outer_blocks(&mut self.sequence)?;
                }
                writer = options.to.map_or(writer, Writer::Strict);
            }
        }
        self.tidy();
        self.text.clear();
        writer.write(&self.sequence, &mut self.text)?;
        if writer == Writer::Strict(Notation::Wca2010) && puzzle == Puzzle::Square1 {
            self.check_last_slice()?;
        }
        Ok(())
    }

    #[inline]
    fn tidy(&mut self) {
        match self.edit {
            Edit::Normalize(NormalizeOptions { no_cancel: false, .. }) => {
                self.normalizer.normalize(&mut self.sequence)
            }
            _ => transform::reduce(&mut self.sequence),
        }
    }

    /// In 2010 every pair ends with a slice, so a sequence must end where one is possible.
    fn check_last_slice(&self) -> Result<(), Error> {
        let mut state = State::solved(Puzzle::Square1);
        if state.execute(&self.sequence.moves).is_ok() && state.execute(&[Move::SLICE]).is_err() {
            return Err(Error::unsupported(
                "12c1 ends every pair with a slice, which a corner blocks after the last one",
            )
            .with_hint("use --to wca2025, which writes its slices"));
        }
        Ok(())
    }
}

impl Command for Rewrite {
    type Answer = ();

    fn columns(&self) -> Vec<&'static str> {
        vec!["sequence"]
    }

    fn needs_state(&self) -> bool {
        matches!(self.edit, Edit::Normalize(NormalizeOptions { face_turns: true, .. }))
    }

    #[inline]
    fn answer(&mut self, job: Job<'_>) -> Result<Option<()>, Failure> {
        let reading = job.input.reading;
        let puzzle = reading.sequence.puzzle;
        let Err(error) = self.rewrite(puzzle, &reading.sequence.moves, reading.notation) else {
            return Ok(Some(()));
        };
        // Transforms know no places. The culprit is the first move that fails alone, and alike.
        let culprit = reading.written(job.input.passage.text).find(|(_, moves)| {
            self.rewrite(puzzle, moves, reading.notation).as_ref() == Err(&error)
        });
        Err(error.at(culprit.map(|(span, _)| span).or(reading.extent()).unwrap_or_default()).into())
    }

    #[inline]
    fn write_text(&self, (): &(), input: Read<'_>, screen: &mut Screen) -> io::Result<()> {
        input.write_label(screen);
        screen.raw().extend_from_slice(&self.text);
        Ok(())
    }

    fn write_keys(&self, (): &(), _: Read<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put_ascii("sequence", &self.text)
    }
}

//! `normalize`, `invert` and `mirror`: a sequence in, a sequence out.

use std::io;

use super::normalize::NormalizeOptions;
use crate::cli::args::Common;
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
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

pub fn run(edit: Edit, common: &Common, screen: &mut Screen) -> anyhow::Result<()> {
    let needs_state = matches!(edit, Edit::Normalize(NormalizeOptions { face_turns: true, .. }));
    let plan = Plan { columns: vec!["sequence"], needs_state, ..Plan::default() };
    let mut rewrite = Rewrite {
        edit,
        normalizer: Normalizer::default(),
        sequence: Sequence::buffer(),
        text: Vec::new(),
    };
    pipeline::run(&mut rewrite, &Settings::new(common, plan)?, screen)
}

struct Rewrite {
    edit: Edit,
    normalizer: Normalizer,
    sequence: Sequence,
    text: Vec<u8>,
}

impl Rewrite {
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
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let (reading, puzzle, notation) = (job.input.reading, job.puzzle(), job.notation());
        let Err(error) = self.rewrite(puzzle, &job.sequence().moves, notation) else {
            return Ok(Rewritten(&self.text));
        };
        // Transforms know no places. The culprit is the first move that fails alone, and alike.
        let culprit = reading
            .written(job.text())
            .find(|(_, moves)| self.rewrite(puzzle, moves, notation).as_ref() == Err(&error));
        Err(error.at(culprit.map(|(span, _)| span).or(reading.extent()).unwrap_or_default()))
    }
}

struct Rewritten<'a>(&'a [u8]);

impl Answer for Rewritten<'_> {
    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        job.write_label(screen);
        screen.raw().extend_from_slice(self.0);
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put_ascii("sequence", self.0)
    }
}

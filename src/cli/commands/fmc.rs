//! `fmc`: a Fewest Moves solution's score, by the WCA Regulations of July 2025.

use std::io::{self, Write};

use crate::cli::command::{Command, Failure, Job, Read, Unreadable};
use crate::cli::output::{Keys, Screen};
use crate::cli::status::Status;
use crate::model::Span;
use crate::notation::{Note, Reader, Reading};
use crate::{Error, Puzzle};

/// Rotations included.
const MOST_MOVES: usize = 80;

pub struct Fmc {
    /// Whether the input is cut into lines only because nothing else was asked for.
    lines_by_default: bool,
    judged: u64,
    has_scored: bool,
}

pub enum Judgement {
    Score(u64),
    Dnf(String),
}

impl Fmc {
    pub fn new(lines_by_default: bool) -> Self {
        Self { lines_by_default, judged: 0, has_scored: false }
    }
}

impl Command for Fmc {
    type Answer = Judgement;

    fn columns(&self) -> Vec<&'static str> {
        vec!["score", "reason"]
    }

    fn read(&mut self, reader: &mut Reader, text: &str, _: Option<Puzzle>) -> Result<(), Error> {
        reader.read_fewest_moves(text)
    }

    fn answer(&mut self, job: Job<'_>) -> Result<Option<Judgement>, Failure> {
        let judgement = match job.input.reading.sequence.moves.len() {
            length if length > MOST_MOVES => Judgement::Dnf(format!(
                "{length} moves with rotations, but at most {MOST_MOVES} are allowed (E2d)"
            )),
            _ if job.solves_scramble()? => Judgement::Score(job.input.htm()),
            _ => Judgement::Dnf("it does not solve the scramble".to_owned()),
        };
        self.judged += 1;
        self.has_scored |= matches!(judgement, Judgement::Score(_));
        Ok(Some(judgement))
    }

    fn note(&self, _: &Judgement, _: &Reading) -> Option<(Note, Span)> {
        (self.lines_by_default && self.judged > 1 && !self.has_scored)
            .then(|| (Note::SolutionsNotSteps, Span::default()))
    }

    fn answer_unreadable(&self, error: &Error) -> Option<Unreadable<Judgement>> {
        Some(Unreadable { answer: Judgement::Dnf(error.message().to_owned()), explains: true })
    }

    fn status(judgement: &Judgement) -> Status {
        matches!(judgement, Judgement::Score(_)).into()
    }

    fn write_text(
        &self,
        judgement: &Judgement,
        _: Read<'_>,
        screen: &mut Screen,
    ) -> io::Result<()> {
        match judgement {
            Judgement::Score(score) => write!(screen, "{score}"),
            Judgement::Dnf(reason) => write!(screen, "DNF\t{reason}"),
        }
    }

    fn write_keys(
        &self,
        judgement: &Judgement,
        _: Read<'_>,
        keys: &mut Keys<'_>,
    ) -> io::Result<()> {
        let (score, reason) = match judgement {
            Judgement::Score(score) => (Some(score), None),
            Judgement::Dnf(reason) => (None, Some(reason)),
        };
        keys.put("score", score)?;
        keys.put("reason", reason)
    }
}

//! The results of `solve`.

use std::io;

use crate::cli::command::Answer;
use crate::cli::job::Job;
use crate::cli::output::{Keys, Screen};
use crate::cli::status::Status;
use crate::{Error, Notation, Sequence, Solution, metric};

/// One solution, as text.
pub struct Spelt {
    text: Vec<u8>,
    htm: u64,
}

impl Spelt {
    pub fn new(text: Vec<u8>, sequence: &Sequence) -> Self {
        Self { text, htm: metric::htm(&sequence.moves, sequence.puzzle) }
    }
}

impl Answer for Spelt {
    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        job.write_label(screen);
        screen.raw().extend_from_slice(&self.text);
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put_ascii("sequence", &self.text)?;
        keys.put("htm", self.htm)
    }
}

/// What a search found for one line.
pub struct Finds {
    /// The shortest first.
    solutions: Vec<Spelt>,
    length: Option<usize>,
    lists_all: bool,
    status: Status,
}

impl Finds {
    pub fn new(found: &[Solution], lists_all: bool, notation: Notation) -> Result<Self, Error> {
        let spell = |solution: &Solution| {
            Ok(Spelt::new(solution.write(notation)?.into_bytes(), &solution.to_sequence()))
        };
        let solutions = found.iter().map(spell).collect::<Result<_, Error>>()?;
        let status = if found.is_empty() { Status::No } else { Status::Yes };
        Ok(Self { solutions, length: found.first().map(Solution::length), lists_all, status })
    }

    /// For when the output is closed. Nobody will see it, but the failure to write it ends the run.
    pub fn abandoned() -> Self {
        Self { solutions: Vec::new(), length: None, lists_all: false, status: Status::Yes }
    }
}

impl Answer for Finds {
    fn status(&self) -> Status {
        self.status
    }

    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        if self.solutions.is_empty() {
            screen.push("none");
        }
        for (index, solution) in self.solutions.iter().enumerate() {
            screen.raw().extend((index > 0).then_some(b'\n'));
            solution.write_text(job, screen)?;
        }
        Ok(())
    }

    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        match self.solutions.first() {
            Some(first) => first.write_keys(job, keys)?,
            None => ["sequence", "htm"].into_iter().try_for_each(|key| keys.put(key, ()))?,
        }
        keys.put("length", self.length)?;
        let texts = self.solutions.iter().map(|solution| String::from_utf8_lossy(&solution.text));
        match keys {
            _ if !self.lists_all => Ok(()),
            Keys::Json(_) => keys.put("solutions", texts.collect::<Vec<_>>()),
            Keys::Cells { .. } => keys.put("solutions", texts.collect::<Vec<_>>().join(" | ")),
        }
    }
}

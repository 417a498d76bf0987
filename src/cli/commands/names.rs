//! `--names`, and the catalogue of cases for each puzzle of a run.

use std::path::PathBuf;

use anyhow::{Context, bail};

use crate::cli::args::StageArg;
use crate::cli::output::Output;
use crate::cli::pipeline::{Command, Job, Pipeline, Reply, Settings};
use crate::{Catalogue, Error, Puzzle};

#[derive(clap::Args, Clone, Default)]
pub struct NamesArg {
    /// Name the cases by the labels of this sheet
    #[arg(long, value_name = "PATH")]
    pub names: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Catalogues {
    stage: Option<StageArg>,
    known: Vec<(Puzzle, Catalogue)>,
}

impl Catalogues {
    /// Without a stage, those of each puzzle's usual stages.
    pub fn new(stage: Option<StageArg>) -> Self {
        Self { stage, known: Vec::new() }
    }

    /// Learns the names of the plan's sheet, if it has one.
    pub fn with_names(self, settings: &Settings, out: &mut Output) -> anyhow::Result<Self> {
        let Some(path) = &settings.plan.sheet else { return Ok(self) };
        if settings.shares_standard_input(path) {
            bail!(
                "standard input cannot hold both the names and the algorithms; give one as a file"
            );
        } else if path.as_os_str() != "-" {
            out.console.host.system().entry(path).with_context(|| path.display().to_string())?;
        }
        let learner = Box::new(Learner { catalogues: self, has_learnt: false });
        let mut pipeline = Pipeline::new(settings.for_sheet(path), learner, out);
        pipeline.run(None, out)?;
        out.forget_input();
        match pipeline.into_command::<Learner>().filter(|learner| learner.has_learnt) {
            Some(learner) => Ok(learner.catalogues),
            None => bail!(
                "{}: no line there has a name and solves a case; write each as `name: moves`",
                path.display()
            ),
        }
    }

    pub fn on(&mut self, puzzle: Puzzle) -> Result<&mut Catalogue, Error> {
        let puzzle = puzzle.sized();
        let index = self.known.iter().take_while(|known| known.0 != puzzle).count();
        if index == self.known.len() {
            let catalogue = match &mut self.stage {
                Some(stage) => Catalogue::of(stage.on(puzzle)?),
                None => Catalogue::usual(puzzle),
            };
            self.known.push((puzzle, catalogue?));
        }
        Ok(&mut self.known[index].1)
    }
}

struct Learner {
    catalogues: Catalogues,
    has_learnt: bool,
}

impl Command for Learner {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let Some(name) = job.name() else { return Ok(()) };
        if self.catalogues.on(job.puzzle())?.learn(name, job.sequence())? {
            self.has_learnt = true;
        } else {
            let words =
                "this solves no case, so its name is not used; --summary finds all such lines";
            reply.note("name without a case", job.extent(), words);
        }
        Ok(())
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        None
    }
}

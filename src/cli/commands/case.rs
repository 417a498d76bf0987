//! `case`: the name of the case that each algorithm solves.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::audit::Auditor;
use crate::cli::args::{Common, StageArg, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::job::Job;
use crate::cli::output::{Keys, Layout, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::cli::status::Status;
use crate::{Catalogue, Error, Naming, Puzzle};

#[derive(clap::Args)]
pub struct Args {
    /// The stage whose cases are meant; see `cubenote stages` [default: pll, else oll, else ls]
    #[arg(long, value_name = "STAGE")]
    stage: Option<StageArg>,
    /// Name the cases by the labels of this sheet
    #[arg(long, value_name = "PATH")]
    names: Option<PathBuf>,
    /// Audit the sheet instead: missing cases, broken algorithms, and wrong or mixed labels
    #[arg(long, requires = "stage", conflicts_with = "echo")]
    summary: bool,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "case";
    const ABOUT: &str = "Name the case that each algorithm solves, or audit a sheet";
    const EXAMPLES: &[&str] = &[
        r#"cubenote case "R U R' U R U2 R'""#,
        "cubenote case -N sign --stage pll --summary -f pll.txt",
    ];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let common = &self.common;
        let plan = Plan {
            layout: if self.summary { Layout::Total } else { Layout::Line },
            columns: vec!["case", "reason", "mislabelled"],
            needs_state: true,
            puzzle: self
                .stage
                .as_ref()
                .map_or(Ok(None), |stage| stage.puzzle_with_cases(common.puzzle))?,
            ..Plan::default()
        };
        let settings = Settings::new(common, plan)?;
        let mut catalogues = Catalogues { stage: self.stage, known: Vec::new() };
        // A puzzle without cases is refused once, and not on every line.
        settings.puzzle().map(|puzzle| catalogues.on(puzzle)).transpose()?;
        if let Some(path) = &self.names {
            check_sheet(path, common)?;
            let mut learner = Learner { catalogues: &mut catalogues, has_learnt: false };
            pipeline::run(&mut learner, &settings.for_sheet(path), screen)?;
            if !learner.has_learnt {
                bail!(
                    "{}: no line there has a name and solves a case; write each as `name: moves`",
                    path.display()
                );
            }
        }
        if self.summary {
            return pipeline::run(&mut Auditor::new(catalogues, &settings), &settings, screen);
        }
        pipeline::run(&mut catalogues, &settings, screen)
    }
}

fn check_sheet(path: &Path, common: &Common) -> anyhow::Result<()> {
    let standard_input = Path::new("-");
    if path != standard_input {
        std::fs::metadata(path).with_context(|| path.display().to_string())?;
    } else if common.sequence.is_empty()
        && (common.file.is_empty() || common.file.iter().any(|file| file == path))
    {
        bail!("standard input cannot hold both the names and the algorithms; give one as a file");
    }
    Ok(())
}

/// The catalogue for each puzzle so far.
pub struct Catalogues {
    stage: Option<StageArg>,
    known: Vec<(Puzzle, Catalogue)>,
}

impl Catalogues {
    pub fn on(&mut self, puzzle: Puzzle) -> Result<&mut Catalogue, Error> {
        let puzzle = puzzle.sized();
        let index =
            self.known.iter().position(|&(known, _)| known == puzzle).unwrap_or(self.known.len());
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

impl Command for Catalogues {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        const TOPIC: &str = "label of another stage";
        let catalogue = &*self.on(job.puzzle())?;
        let naming = catalogue.look_up(job.sequence(), job.name())?;
        let label = job.name().filter(|_| job.wants_note(TOPIC));
        if let Some(stage) = label.and_then(|label| catalogue.other_stage_of(label, &naming)) {
            job.note(TOPIC, job.input.reading.extent().unwrap_or_default(), || {
                format!("the label names a case of {stage}, and this solves another stage; to check it, pass --stage {stage}")
            });
        }
        Ok(naming)
    }
}

/// Reads the sheet of `--names`.
struct Learner<'a> {
    catalogues: &'a mut Catalogues,
    has_learnt: bool,
}

impl Command for Learner<'_> {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let Some(name) = job.name() else { return Ok(()) };
        if self.catalogues.on(job.puzzle())?.learn(name, job.sequence())? {
            self.has_learnt = true;
        } else {
            job.note("name without a case", job.input.reading.extent().unwrap_or_default(), || {
                "this solves no case, so its name is not used; --summary finds all such lines"
                    .to_owned()
            });
        }
        Ok(())
    }
}

impl Answer for Naming<'_> {
    fn status(&self) -> Status {
        (self.case().is_some() && self.mislabelled_as().is_none()).into()
    }

    fn write_text(&self, _: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        if let Some(reason) = self.breakage() {
            return write!(screen, "none\t{reason}");
        }
        write_name(self.case().unwrap_or_default(), screen);
        if let Some(other) = self.mislabelled_as() {
            screen.push("\tlabelled ");
            write_name(other, screen);
        }
        Ok(())
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("stage", self.stage())?;
        keys.put("case", self.case())?;
        keys.put("reason", self.reason())?;
        keys.put("mislabelled", self.mislabelled_as().is_some())
    }
}

/// A name from a table's cell may hold a tab or a line break, and a result may not.
fn write_name(name: &str, screen: &mut Screen) {
    if name.bytes().any(|byte| byte.is_ascii_control()) {
        screen.push(&name.replace(['\t', '\n', '\r'], " "));
    } else {
        screen.push(name);
    }
}

//! The options of `scramble` that ask for training.

use anyhow::bail;

use super::move_list::MoveList;
use super::names::{Catalogues, NamesArg};
use crate::cli::args::{Common, StageArg};
use crate::cli::input::Record;
use crate::cli::output::Output;
use crate::cli::pipeline::{Needs, Plan, Settings};
use crate::notation::{Options, Reader};
use crate::search::turns::check_has_stickers;
use crate::stage::{Case, Cases, Solves};
use crate::{Catalogue, ErrorKind, Notation, Puzzle, Trainer};

#[derive(clap::Args)]
#[command(next_help_heading = "Training", mut_arg("names", |arg| arg.requires("stage")))]
pub struct TrainingArgs {
    /// Scramble only what this stage solves, such as pll or f2l; see `cubenote stages`
    #[arg(long, value_name = "STAGE")]
    pub stage: Option<StageArg>,
    /// Only these cases: names or families, as in T,Y, or an algorithm that solves one; repeatable
    #[arg(long, value_name = "CASES", requires = "stage")]
    case: Vec<String>,
    /// One scramble for every case, labelled with its name; with -n, so many for each
    #[arg(long, requires = "stage")]
    pub each: bool,
    /// Use only these moves and their powers, as in R,U
    #[arg(long, value_name = "LIST")]
    pub moves: Option<MoveList>,
    #[command(flatten)]
    names: NamesArg,
}

impl TrainingArgs {
    pub fn asks_for_training(&self) -> bool {
        self.stage.is_some() || self.moves.is_some()
    }

    /// The cases under the names of `--names`, if that is given.
    pub fn names(
        &self,
        puzzle: Puzzle,
        notation: Option<Notation>,
        out: &mut Output,
    ) -> anyhow::Result<Option<Catalogue>> {
        let Some(sheet) = self.names.names.clone() else { return Ok(None) };
        // `scramble` has no --labels, and here a line without a name is of no use.
        let common =
            Common { notation, labels: true, sequence: vec![String::new()], ..Common::default() };
        let plan = Plan {
            needs: Needs::Effect,
            puzzle: Some(puzzle),
            sheet: Some(sheet),
            ..Plan::default()
        };
        let settings = Settings::new(&common, plan, out)?;
        Ok(Some(
            Catalogues::new(self.stage.clone()).with_names(&settings, out)?.on(puzzle)?.clone(),
        ))
    }

    /// `None` if it has reported an error.
    pub fn trainer(
        &mut self,
        puzzle: Puzzle,
        options: &Options,
        learnt: Option<&Catalogue>,
        out: &mut Output,
    ) -> anyhow::Result<Option<Trainer>> {
        self.moves.as_ref().map(|_| check_has_stickers(puzzle)).transpose()?;
        let reader = || Reader::new(options.clone());
        let moves =
            match self.moves.as_ref().map(|moves| moves.checked(reader(), Some(puzzle), out)) {
                Some(None) => return Ok(None),
                moves => moves.flatten(),
            };
        let stage = self.stage.as_mut().map(|stage| stage.on(puzzle)).transpose()?;
        let trainer = match (stage, &moves) {
            (Some(stage), _) if self.each || !self.case.is_empty() => {
                let cases = stage.cases()?;
                let mut names = Vec::new();
                for text in &self.case {
                    names.extend(named(text, cases, learnt, puzzle, reader(), out)?);
                }
                Trainer::for_cases(stage, &names, moves.as_ref()).inspect(|trainer| {
                    let (reached, all) = (trainer.cases().count(), cases.all().len());
                    if names.is_empty() && reached < all {
                        out.note_on_run(
                            "cases reached",
                            &format!("these moves reach {reached} of the {all} cases"),
                        );
                    }
                })
            }
            (Some(stage), _) => Trainer::for_stage(stage, moves.as_ref()),
            (None, Some(moves)) => Trainer::for_moves(puzzle, moves),
            (None, None) => return Ok(None),
        };
        let trainer = trainer.map_err(|error| match error.kind() {
            ErrorKind::Limit => error.with_hint("list fewer --moves, or leave them out"),
            _ => error,
        });
        Ok(Some(trainer?))
    }
}

/// The cases and families that one `--case` means: a list of names, or else an algorithm.
fn named<'a>(
    text: &'a str,
    cases: &'a Cases,
    learnt: Option<&'a Catalogue>,
    puzzle: Puzzle,
    mut reader: Reader,
    out: &mut Output,
) -> anyhow::Result<Vec<&'a str>> {
    let stage = cases.stage();
    let (mut names, mut unknown) = (Vec::new(), None);
    for name in text.split(',').map(str::trim) {
        match learnt.map(|learnt| learnt.cases_called(stage, name)).unwrap_or_default() {
            own if !own.is_empty() => names.extend(own),
            _ if cases.called(name).is_empty() => unknown = unknown.or(Some(name)),
            _ => names.push(name),
        }
    }
    let Some(unknown) = unknown else { return Ok(names) };
    let example = cases.all().first().map_or("", Case::name);
    let advice = format!("give names such as {example:?}, or an algorithm; --each lists the names");
    if reader.read(text, Some(puzzle)).is_err() || reader.reading.blank {
        bail!("--case {unknown:?} is no case of {stage}; {advice}");
    }
    out.note_all(&Record::whole(text, "--case"), &reader.reading);
    match cases.solved_by(&reader.reading.sequence)? {
        Solves::Case(case) => Ok(vec![case.name()]),
        Solves::Skip => {
            bail!("--case {text:?} is no name, and as moves it leaves {stage} done; {advice}")
        }
        Solves::Nothing(breakage) => bail!(
            "--case {text:?} is no name, and as moves it solves no case of {stage}: it {breakage}"
        ),
    }
}

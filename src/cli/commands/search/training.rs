//! The options of `scramble` that ask for training.

use anyhow::bail;

use super::MoveList;
use crate::cli::args::StageArg;
use crate::cli::input::Passage;
use crate::cli::job::Input;
use crate::cli::output::Screen;
use crate::notation::{Options, Reader};
use crate::search::turns::check_searchable;
use crate::stage::{Case, Cases, Solves};
use crate::{ErrorKind, Puzzle, Trainer};

#[derive(clap::Args)]
#[command(next_help_heading = "Training")]
pub struct TrainingArgs {
    /// Scramble only what this stage solves, such as pll or f2l; `stages` lists the names
    #[arg(long, value_name = "STAGE")]
    pub stage: Option<StageArg>,
    /// Only these cases: names, as in T,Y, or an algorithm that solves one; repeatable
    #[arg(long, value_name = "CASES", requires = "stage")]
    case: Vec<String>,
    /// One scramble for every case, labelled with its name; with -n, so many for each
    #[arg(long, requires = "stage")]
    pub each: bool,
    /// Use only these moves and their powers, as in R,U
    #[arg(long, value_name = "LIST")]
    pub moves: Option<MoveList>,
}

impl TrainingArgs {
    pub fn asks_for_training(&self) -> bool {
        self.stage.is_some() || self.moves.is_some()
    }

    /// `None` if it has reported an error.
    pub fn trainer(
        &mut self,
        puzzle: Puzzle,
        options: &Options,
        screen: &mut Screen,
    ) -> anyhow::Result<Option<Trainer>> {
        check_searchable(puzzle)?;
        let reader = || Reader::new(options.clone());
        let moves =
            match self.moves.as_ref().map(|moves| moves.checked(reader(), Some(puzzle), screen)) {
                Some(None) => return Ok(None),
                moves => moves.flatten(),
            };
        let stage = self.stage.as_mut().map(|stage| stage.on(puzzle)).transpose()?;
        let trainer = match (stage, &moves) {
            (Some(stage), _) if self.each || !self.case.is_empty() => {
                let cases = stage.cases()?;
                let mut names = Vec::new();
                for text in &self.case {
                    names.extend(
                        named(text, cases, puzzle, reader(), screen)?.into_iter().map(Case::name),
                    );
                }
                Trainer::for_cases(stage, &names, moves.as_ref()).inspect(|trainer| {
                    let (reached, all) = (trainer.cases().count(), cases.all().len());
                    if names.is_empty() && reached < all {
                        screen.note(
                            "cases reached",
                            None,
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

/// The cases that one `--case` means: a list of names, or else an algorithm.
fn named<'a>(
    text: &str,
    cases: &'a Cases,
    puzzle: Puzzle,
    mut reader: Reader,
    screen: &mut Screen,
) -> anyhow::Result<Vec<&'a Case>> {
    let unknown = match text.split(',').map(|name| cases.named(name.trim()).ok_or(name)).collect() {
        Ok(named) => return Ok(named),
        Err(name) => name.trim(),
    };
    let (stage, example) = (cases.stage(), cases.all().first().map_or("", Case::name));
    let advice = format!("give names such as {example:?}, or an algorithm; --each lists the names");
    if reader.read(text, Some(puzzle)).is_err() || reader.reading.blank {
        bail!("--case {unknown:?} is no case of {stage}; {advice}");
    }
    screen.note_all(Input { passage: &Passage::whole(text, "--case"), reading: &reader.reading });
    match cases.solved_by(&reader.reading.sequence)? {
        Solves::Case(case) => Ok(vec![case]),
        Solves::Skip => {
            bail!("--case {text:?} is no name, and as moves it leaves {stage} done; {advice}")
        }
        Solves::Nothing(breakage) => bail!(
            "--case {text:?} is no name, and as moves it solves no case of {stage}: it {breakage}"
        ),
    }
}

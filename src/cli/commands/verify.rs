//! `verify`: whether a reconstruction solves its scramble.

use std::io::{self, Write};

use anyhow::bail;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::{Serialize, Serializer};

use super::columns::write_aligned;
use super::up_to::advise;
use crate::cli::args::{Common, Scrambled, StageArg, Subcommand};
use crate::cli::command::{Answer, Command};
use crate::cli::input::Per;
use crate::cli::job::{Input, Job};
use crate::cli::output::{Keys, Layout, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::cli::status::Status;
use crate::{Error, Method, SolveStep, Stage, stage};

#[derive(clap::Args)]
#[command(mut_arg("per", |arg| arg.help("What one sequence spans [default: file]")))]
pub struct Args {
    #[command(flatten)]
    scrambled: Scrambled,
    /// Ask only for the goal of this stage: cross, f2l, eo+DF+DB; see `cubenote stages`
    #[arg(long, value_name = "STAGE")]
    stage: Option<StageArg>,
    /// Allow a U turn before and after, and print the two
    #[arg(long, value_name = "DIFFERENCE", ignore_case = true)]
    up_to: Option<Allowance>,
    /// Add each line's comment and counts
    #[arg(long)]
    steps: bool,
    /// Add the steps of this method, cut where the cube meets each goal, with cases and times
    #[arg(long, value_parser = method(), ignore_case = true, conflicts_with = "up_to")]
    method: Option<Method>,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Allowance {
    Auf,
}

fn method() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(Method::ALL.map(Method::name)).try_map(|name| name.parse())
}

impl Subcommand for Args {
    const NAME: &str = "verify";
    const ABOUT: &str = "Say whether a solution solves its scramble, and split it into steps";
    const EXAMPLES: &[&str] = &[
        r#"cubenote verify -N sign --method cfop --scramble "R U F2" -f solve.txt"#,
        r#"cubenote verify --stage cross --scramble "R U F2" "F2 U' R'""#,
    ];

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let (has_steps, frees_auf) = (self.steps || self.method.is_some(), self.up_to.is_some());
        let columns = [
            ("solved", true),
            ("htm", true),
            ("before", frees_auf),
            ("after", frees_auf),
            ("steps", has_steps),
        ];
        let for_method = self.method.map(|_| Method::PUZZLE);
        if let Some((own, given)) = for_method.zip(self.common.puzzle)
            && given.sized() != own
        {
            bail!("--method is for a {own}, not a {given}; --steps splits any solve by its lines");
        }
        let for_stage = self
            .stage
            .as_ref()
            .map_or(Ok(None), |stage| stage.puzzle(for_method.or(self.common.puzzle)))?;
        let plan = Plan {
            layout: if has_steps { Layout::Block } else { Layout::Line },
            columns: columns
                .into_iter()
                .filter_map(|(key, is_wanted)| is_wanted.then_some(key))
                .collect(),
            needs_state: true,
            per: Some(Per::File),
            puzzle: for_method.or(for_stage),
            companion: self.scrambled.companion(),
            needs_scramble: true,
            keeps_whole: true,
            ..Plan::default()
        };
        let mut verify =
            Verify { stage: self.stage, frees_auf, by_lines: self.steps, method: self.method };
        pipeline::run(&mut verify, &Settings::new(&self.common, plan)?, screen)
    }
}

struct Verify {
    stage: Option<StageArg>,
    frees_auf: bool,
    by_lines: bool,
    method: Option<Method>,
}

struct Verification<'a> {
    solved: bool,
    /// The U turns before and after, if they are free and there are any that solve.
    auf: Option<Option<[String; 2]>>,
    steps: Option<Steps<'a>>,
}

enum Steps<'a> {
    Lines(Input<'a>),
    Method(Vec<SolveStep<'static>>),
}

impl Command for Verify {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let state = job.state()?;
        let stage = self.stage.as_mut().map(|stage| stage.on(state.puzzle())).transpose()?;
        let auf = self.frees_auf.then(|| {
            free_turns(&stage.cloned().unwrap_or_else(|| Stage::solved(state.puzzle())), job)
        });
        let auf = auf.transpose()?;
        let solved = match (&auf, stage) {
            (Some(turns), _) => turns.is_some(),
            (None, Some(stage)) => stage.is_met(&state),
            (None, None) => state.is_solved(),
        };
        let Input { passage, reading } = job.input;
        if let Some(parenthesis) = (!solved).then(|| reading.parenthesis()).flatten() {
            job.note("group, not inverse", parenthesis, || {
                "parentheses are read as a group; for moves on the inverse scramble, pass --niss"
                    .to_owned()
            });
        }
        let steps = match self.method {
            Some(method) => {
                let solve = (reading, passage.text);
                Some(Steps::Method(stage::steps_by_method(
                    method,
                    &job.start()?,
                    solve,
                    job.notation(),
                )?))
            }
            None => self.by_lines.then_some(Steps::Lines(job.input)),
        };
        Ok(Verification { solved, auf, steps })
    }
}

fn free_turns(stage: &Stage, job: &Job<'_>) -> Result<Option<[String; 2]>, Error> {
    let Some(auf) = stage.verify_up_to_auf(&job.start()?, job.sequence()).map_err(advise)? else {
        return Ok(None);
    };
    Ok(Some([auf.before().write(job.notation())?, auf.after().write(job.notation())?]))
}

impl Answer for Verification<'_> {
    fn status(&self) -> Status {
        self.solved.into()
    }

    fn write_text(&self, job: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        match &self.steps {
            Some(Steps::Lines(input)) => {
                write_steps(stage::steps_by_line(input.reading, input.passage.text), screen)?
            }
            Some(Steps::Method(steps)) => write_steps(steps.iter().cloned(), screen)?,
            None => {}
        }
        match &self.auf {
            Some(Some([before, after])) => {
                write!(screen, "solved\t{}\t{before}\t{after}", job.htm())
            }
            _ if self.solved => write!(screen, "solved\t{}", job.htm()),
            _ => write!(screen, "unsolved"),
        }
    }

    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("solved", self.solved)?;
        keys.put("htm", job.htm())?;
        if let Some(turns) = &self.auf {
            keys.put("before", turns.as_ref().map(|[before, _]| before))?;
            keys.put("after", turns.as_ref().map(|[_, after]| after))?;
        }
        self.steps.as_ref().map_or(Ok(()), |steps| keys.put("steps", steps))
    }
}

/// A column that no step fills is left out.
fn write_steps<'a>(
    steps: impl Iterator<Item = SolveStep<'a>> + Clone,
    screen: &mut Screen,
) -> io::Result<()> {
    let is_timed = steps.clone().any(|step| step.seconds().is_some());
    let [time, tps] = if is_timed { ["  time", "  tps"] } else { ["", ""] };
    let heading = ["htm", "stm", "etm", time, tps, "", "", ""].map(str::to_owned);
    let rows = steps.map(|step| {
        [
            format!("{:3}", step.htm()),
            format!("{:3}", step.stm()),
            format!("{:3}", step.etm()),
            step.seconds().map(|seconds| format!("{seconds:6.2}")).unwrap_or_default(),
            step.tps().map(|tps| format!("{tps:5.1}")).unwrap_or_default(),
            step.text().to_owned(),
            step.stage().or(step.comment()).unwrap_or_default().to_owned(),
            step.case().unwrap_or_default().to_owned(),
        ]
    });
    write_aligned([heading].into_iter().chain(rows), screen)?;
    writeln!(screen)
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Lines(input) => {
                serializer.collect_seq(stage::steps_by_line(input.reading, input.passage.text))
            }
            Self::Method(steps) => steps.serialize(serializer),
        }
    }
}

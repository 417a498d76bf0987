//! `verify`: whether a reconstruction solves its scramble.

use std::any::Any;
use std::mem;

use anyhow::bail;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::{Serialize, Serializer};

use super::Subcommand;
use super::columns::write_aligned;
use super::names::{Catalogues, NamesArg};
use super::practice::Report;
use super::up_to::advise;
use crate::cli::args::{Common, Scrambled, StageArg, values};
use crate::cli::input::Per;
use crate::cli::output::{Keys, Output, Status};
use crate::cli::pipeline::{Answer, Command, Job, Layout, Needs, Pipeline, Plan, Reply, Settings};
use crate::{Catalogue, Error, Method, Notation, Puzzle, SolveStep, Stage, stage};

#[derive(clap::Args)]
#[command(
    mut_arg("per", |arg| arg.help("What one sequence spans [default: file; with --summary, line]")),
    mut_arg("names", |arg| arg.requires("method"))
)]
pub struct Args {
    #[command(flatten)]
    scrambled: Scrambled,
    /// Ask only for the goal of this stage: cross, f2l, eo+DF+DB; see `cubenote stages`
    #[arg(long, value_name = "STAGE")]
    stage: Option<StageArg>,
    /// Allow a U turn before and after, and print the two
    #[arg(long, value_name = "FREE", ignore_case = true)]
    up_to: Option<values::Free>,
    /// Add each line's comment and counts
    #[arg(long)]
    steps: bool,
    /// Add the steps of this method, cut where the cube meets each goal, with cases and times
    #[arg(long, value_parser = method(), ignore_case = true, conflicts_with = "up_to")]
    method: Option<Method>,
    /// Report on all the solves instead: the time of each step, and the cases to practise
    #[arg(long, requires = "method", conflicts_with_all = ["echo", "steps", "stage"])]
    summary: bool,
    #[command(flatten)]
    names: NamesArg,
    #[command(flatten)]
    common: Common,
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
        "cubenote verify --method cfop --summary -f cstimer_export.txt",
    ];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let (has_steps, frees_auf) = (self.steps || self.method.is_some(), self.up_to.is_some());
        let mut columns = vec!["solved", "htm"];
        if frees_auf {
            columns.extend(["before", "after"]);
        }
        if has_steps {
            columns.push("steps");
        }
        let for_method = self.method.map(|_| Method::PUZZLE);
        if let Some((own, given)) = for_method.zip(self.common.puzzle())
            && given.sized() != own
        {
            bail!("--method is for a {own}, not a {given}; --steps splits any solve by its lines");
        }
        let is_many = self.summary && self.scrambled.scramble.is_none();
        let plan = Plan {
            layout: match has_steps {
                _ if self.summary => Layout::Total,
                true => Layout::Block,
                false => Layout::Line,
            },
            columns,
            needs: Needs::State,
            per: Some(if is_many { Per::Line } else { Per::File }),
            puzzle: for_method,
            stage: self.stage.clone(),
            scrambled: self.scrambled,
            is_solution: true,
            gives_verdict: true,
            sheet: self.names.names,
            ..Plan::default()
        };
        let settings = Settings::new(&self.common, plan, out)?;
        let mut names = None;
        if let Some(method) = self.method.filter(|_| settings.plan.sheet.is_some()) {
            let catalogues =
                Catalogues::new(method.stage_with_cases().map(str::parse).transpose()?);
            names = Some(catalogues.with_names(&settings, out)?.on(Method::PUZZLE)?.clone());
        }
        let (report, json) = (self.summary.then(Report::default), settings.is_json);
        let (stage, by_lines, method) = (self.stage, self.steps, self.method);
        let verify = Verify { stage, frees_auf, by_lines, method, names, report, json };
        Ok(Some(Pipeline::new(settings, Box::new(verify), out)))
    }
}

struct Verify {
    stage: Option<StageArg>,
    frees_auf: bool,
    by_lines: bool,
    method: Option<Method>,
    names: Option<Catalogue>,
    report: Option<Report>,
    json: bool,
}

struct Verification<'a> {
    solved: bool,
    /// The U turns before and after, if they are free and there are any that solve.
    auf: Option<Option<[String; 2]>>,
    steps: Option<Steps<'a>>,
}

enum Steps<'a> {
    Lines(&'a Job<'a>),
    Method(Vec<SolveStep<'a>>),
}

impl Command for Verify {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let stage = self.stage.as_mut().map(|stage| stage.on(job.puzzle())).transpose()?;
        let stage = stage.cloned().unwrap_or_else(|| Stage::solved(job.puzzle()));

        let auf = self.frees_auf.then(|| free_turns(&stage, job)).transpose()?;
        let solved =
            auf.as_ref().map_or_else(|| job.position().reaches(&stage), |auf| Ok(auf.is_some()))?;
        if !solved {
            reply.note_parentheses();
        }
        let steps = match self.method {
            Some(method) => {
                let (start, solve) = (job.position().scrambled()?, (job.reading, job.text()));
                let mut steps = stage::steps_by_method(method, &start, solve, job.notation())?;
                if let Some(names) = &self.names {
                    steps.iter_mut().for_each(|step| step.name_case_by(names));
                }
                match &mut self.report {
                    Some(report) if solved => report.add_solved(&steps),
                    Some(report) => {
                        report.unsolved += 1;
                        let words = "solves that end unsolved are left out, as this one is";
                        reply.note("unsolved", job.extent(), words);
                    }
                    None => {}
                }
                Some(Steps::Method(steps))
            }
            None => self.by_lines.then_some(Steps::Lines(job)),
        };
        reply.give(&Verification { solved, auf, steps })
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        let (stage, names) = (self.stage.clone(), self.names.clone());
        Some(Box::new(Self {
            stage,
            names,
            report: self.report.as_ref().map(|_| Report::default()),
            ..*self
        }))
    }

    fn merge(&mut self, other: Box<dyn Any>) {
        let other = other.downcast::<Self>().ok().and_then(|other| other.report);
        if let Some((own, other)) = self.report.as_mut().zip(other) {
            own.merge(&other);
        }
    }

    fn finish(&mut self, out: &mut Output) -> anyhow::Result<()> {
        if let Some(report) = &mut self.report {
            mem::take(report).write(self.json, self.names.as_ref(), out);
        }
        Ok(())
    }
}

fn free_turns(stage: &Stage, job: &Job<'_>) -> Result<Option<[String; 2]>, Error> {
    let position = job.position();
    let Some(auf) =
        stage.verify_up_to_auf(&position.start()?, &position.normal()).map_err(advise)?
    else {
        return Ok(None);
    };
    // A lone pair goes beside the solution's slices, and needs none of its own.
    let notation = if job.puzzle() == Puzzle::Square1 { Notation::Wca2025 } else { job.notation() };
    Ok(Some([auf.before().write(notation)?, auf.after().write(notation)?]))
}

impl Answer for Verification<'_> {
    fn status(&self) -> Status {
        self.solved.into()
    }

    fn write_text(&self, job: &Job<'_>, out: &mut Output) {
        match &self.steps {
            Some(Steps::Lines(_)) => {
                write_steps(stage::steps_by_line(job.reading, job.text()), out)
            }
            Some(Steps::Method(steps)) => write_steps(steps.iter().cloned(), out),
            None => {}
        }
        match &self.auf {
            Some(Some([before, after])) => {
                write!(out, "solved\t{}\t{before}\t{after}", job.htm())
            }
            _ if self.solved => write!(out, "solved\t{}", job.htm()),
            _ => write!(out, "unsolved"),
        }
    }

    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put("solved", self.solved);
        keys.put("htm", job.htm());
        if let Some(turns) = &self.auf {
            keys.put("before", turns.as_ref().map(|[before, _]| before));
            keys.put("after", turns.as_ref().map(|[_, after]| after));
        }
        self.steps.iter().for_each(|steps| keys.put("steps", steps));
    }
}

/// A column that no step fills is left out.
fn write_steps<'a>(steps: impl Iterator<Item = SolveStep<'a>> + Clone, out: &mut Output) {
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
    write_aligned([heading].into_iter().chain(rows), out);
    writeln!(out)
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Lines(job) => {
                serializer.collect_seq(stage::steps_by_line(job.reading, job.text()))
            }
            Self::Method(steps) => steps.serialize(serializer),
        }
    }
}

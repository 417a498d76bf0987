//! `case`: the name of the case that each algorithm solves.

use super::Subcommand;
use super::audit::Auditor;
use super::names::{Catalogues, NamesArg};
use crate::cli::args::{Common, StageArg};
use crate::cli::output::{Keys, Output, Status};
use crate::cli::pipeline::{Answer, Command, Job, Layout, Needs, Pipeline, Plan, Reply, Settings};
use crate::stage::Solves;
use crate::{Error, Naming};

#[derive(clap::Args)]
pub struct Args {
    /// The stage whose cases are meant; see `cubenote stages` [default: the puzzle's usual ones]
    #[arg(long, value_name = "STAGE")]
    stage: Option<StageArg>,
    #[command(flatten)]
    names: NamesArg,
    /// Name the case that each scramble sets up, rather than the one that it solves
    #[arg(long)]
    inverse: bool,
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

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let plan = Plan {
            layout: if self.summary { Layout::Total } else { Layout::Line },
            columns: vec!["case", "reason", "mislabelled"],
            needs: Needs::Effect,
            stage: self.stage.clone(),
            needs_cases: true,
            gives_verdict: self.summary,
            sheet: self.names.names,
            ..Plan::default()
        };
        let settings = Settings::new(&self.common, plan, out)?;
        let mut catalogues = Catalogues::new(self.stage);
        // A puzzle without cases is refused once, and not on every line.
        settings.puzzle.map(|puzzle| catalogues.on(puzzle)).transpose()?;
        let (catalogues, inverse) = (catalogues.with_names(&settings, out)?, self.inverse);
        let command: Box<dyn Command> = match self.summary {
            true => Box::new(Auditor::new(catalogues, inverse, settings.is_json)),
            false => Box::new(NameCase { catalogues, inverse }),
        };
        Ok(Some(Pipeline::new(settings, command, out)))
    }
}

#[derive(Clone)]
struct NameCase {
    catalogues: Catalogues,
    inverse: bool,
}

impl Command for NameCase {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        const TOPIC: &str = "label of another stage";
        let catalogue = &*self.catalogues.on(job.puzzle())?;
        let naming = catalogue.look_up(&job.algorithm(self.inverse, reply.out), job.name())?;
        let label = job.name().filter(|_| reply.out.wants_note(TOPIC));
        if let Some(stage) = label.and_then(|label| catalogue.other_stage_of(label, &naming)) {
            let words = format!(
                "the label names a case of {stage}, and this solves another stage; to check it, pass \
                 --stage {stage}"
            );
            reply.note(TOPIC, job.extent(), &words);
        }
        reply.give(&naming)
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(self.clone()))
    }
}

impl Answer for Naming<'_> {
    fn status(&self) -> Status {
        (self.case().is_some() && self.mislabelled_as().is_none()).into()
    }

    fn write_text(&self, _: &Job<'_>, out: &mut Output) {
        if let Solves::Nothing(reason) = self.solves {
            return write!(out, "none\t{reason}");
        }
        out.push_name(self.case().unwrap_or_default());
        if let Some(other) = self.mislabelled_as() {
            out.push("\tlabelled ");
            out.push_name(other);
        }
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put_all(self);
    }
}

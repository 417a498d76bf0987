//! `insert`: the insertions that finish a Fewest Moves skeleton.

use super::Subcommand;
use super::solve::put_solutions;
use crate::cli::args::{Common, Scrambled};
use crate::cli::output::{Keys, Output, Status};
use crate::cli::pipeline::{Answer, Command, Gives, Job, Layout, Needs, Pipeline, Plan, Reply};
use crate::{Error, ErrorKind, Finish};

#[derive(clap::Args)]
pub struct Args {
    /// Print a write-up, with the skeleton and each insertion, that `fmc --steps` reads back
    #[arg(long)]
    steps: bool,
    /// Print every shortest solution that is found
    #[arg(long)]
    all: bool,
    /// Print `none` if the solution has more moves than this
    #[arg(long, value_name = "MOVES")]
    max: Option<usize>,
    #[command(flatten)]
    scrambled: Scrambled,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "insert";
    const ABOUT: &str = "Finish a Fewest Moves skeleton with insertions";
    const EXAMPLES: &[&str] = &[
        r#"cubenote insert --scramble "B [D, R U R'] F L" "L' F' B'""#,
        r#"cubenote insert --steps --niss --scramble "B [D, R U R'] F L" "L' (B F)""#,
    ];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let Self { steps, all, max, scrambled, common } = self;
        let plan = Plan {
            layout: if steps { Layout::Block } else { Layout::Line },
            columns: ["sequence", "htm"].into_iter().chain(all.then_some("solutions")).collect(),
            needs: Needs::Scramble,
            gives: Gives::SameMoves,
            scrambled,
            is_solution: true,
            is_slow: true,
            is_search: true,
            ..Plan::default()
        };
        let lines_by_default = common.per.is_none() && !common.reads_table();
        Pipeline::of(&common, plan, Insert { steps, all, max, lines_by_default }, out)
    }
}

#[derive(Clone, Copy)]
struct Insert {
    steps: bool,
    all: bool,
    max: Option<usize>,
    lines_by_default: bool,
}

impl Command for Insert {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let position = job.position();
        let scramble = position.set_up().expect("the plan asks for a scramble");
        if !job.sequence().is_empty() {
            reply.note_parentheses();
        }
        let may_be_step =
            self.lines_by_default && job.record.line > 1 && job.record.object().is_none();
        let mut finishes = match Finish::find_for(scramble, &position.work(), self.all) {
            Err(error) if may_be_step && error.kind() == ErrorKind::Limit => {
                return Err(
                    error.with_hint("each line is a skeleton; to join them, pass --per file")
                );
            }
            finishes => finishes?,
        };
        finishes.retain(|finish| self.max.is_none_or(|max| finish.solution().len() <= max));
        let solutions = finishes.iter().map(|finish| finish.solution().write(job.notation()));
        let solutions = solutions.collect::<Result<_, Error>>()?;
        reply.give(&Found { options: *self, finishes, solutions })
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(*self))
    }
}

struct Found {
    options: Insert,
    finishes: Vec<Finish>,
    solutions: Vec<String>,
}

impl Answer for Found {
    fn status(&self) -> Status {
        (!self.finishes.is_empty()).into()
    }

    fn write_text(&self, job: &Job<'_>, out: &mut Output) {
        if self.finishes.is_empty() {
            out.push("none");
        }
        for (index, (finish, solution)) in self.finishes.iter().zip(&self.solutions).enumerate() {
            if self.options.steps {
                out.push(if index > 0 { "\n\n" } else { "" });
                out.push(&finish.write_up());
            } else {
                out.push(if index > 0 { "\n" } else { "" });
                job.write_label(out, " ");
                out.push(solution);
            }
        }
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        match self.finishes.first() {
            Some(first) => keys.put_all(first),
            None => ["sequence", "htm", "skeleton", "insertions"]
                .into_iter()
                .for_each(|key| keys.put(key, ())),
        }
        if self.options.all {
            put_solutions(&self.solutions, keys);
        }
    }
}

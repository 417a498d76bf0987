//! `memo`: blindfold targets, and the check of a sheet against its labels.

use std::any::Any;
use std::mem;

use anyhow::Context;

use super::Subcommand;
use crate::cli::args::{Common, values};
use crate::cli::input::Matrix;
use crate::cli::output::{Keys, Output, Status};
use crate::cli::pipeline::{Answer, Command, Job, Needs, Pipeline, Plan, Reply, Settings};
use crate::{Colour, Error, LabelMatch, Memo, MemoScheme, Puzzle};

#[derive(clap::Args)]
pub struct Args {
    /// The corner sticker and the edge sticker to start from
    #[arg(long, value_name = "CORNER,EDGE", default_value = "UFR,UF")]
    buffers: String,
    /// 24 letters in the order of Speffz, or 48 with the corners' first [default: A to X]
    #[arg(long)]
    letters: Option<String>,
    /// The centre that you hold on top: white, yellow, green, blue, red or orange
    #[arg(long, value_name = "COLOUR", default_value = "white")]
    #[arg(value_parser = values::named::<Colour>)]
    top: Colour,
    /// The centre that you hold in front
    #[arg(long, value_name = "COLOUR", default_value = "green")]
    #[arg(value_parser = values::named::<Colour>)]
    front: Colour,
    /// Give the memo that each algorithm solves
    #[arg(long)]
    inverse: bool,
    /// Say whether each algorithm solves the two targets in its label
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "memo";
    const ABOUT: &str = "Give the blindfold memo of a scramble, or check a sheet of commutators";
    const EXAMPLES: &[&str] = &[
        r#"cubenote memo --buffers UBL,DF "R U F2""#,
        "cubenote memo -N sign --check --matrix -f corners.csv",
    ];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let scheme = self.scheme()?;
        let columns = if self.check { vec!["ok", "solves"] } else { vec!["corners", "edges"] };
        let plan = Plan {
            columns,
            needs: if self.check || self.inverse { Needs::Effect } else { Needs::State },
            labels: self.check,
            gives_verdict: self.check,
            ..Plan::default()
        };
        let settings = Settings::new(&self.common, plan, out)?;
        if let Some(puzzle) = settings.puzzle.map(Puzzle::sized) {
            MemoScheme::require_small_cube(puzzle)?;
        }
        let command: Box<dyn Command> = match self.check {
            true => {
                Box::new(SheetCheck { scheme, matrix: self.common.matrix, tally: Tally::default() })
            }
            false => Box::new(Memorise { scheme, inverse: self.inverse }),
        };
        Ok(Some(Pipeline::new(settings, command, out)))
    }
}

impl Args {
    fn scheme(&self) -> anyhow::Result<MemoScheme> {
        let scheme = MemoScheme::new().buffers(&self.buffers).context("--buffers")?;
        let scheme = scheme.held(self.top, self.front).map_err(|error| {
            error.with_hint("give both --top and --front; they are white and green unless you do")
        })?;
        match &self.letters {
            Some(letters) => scheme.letters(letters).context("--letters"),
            None => Ok(scheme),
        }
    }
}

#[derive(Clone)]
struct Memorise {
    scheme: MemoScheme,
    inverse: bool,
}

impl Command for Memorise {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        reply.give(&match self.inverse {
            true => self.scheme.solved_by(job.sequence())?,
            false => self.scheme.memo(&job.state()?)?,
        })
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(self.clone()))
    }
}

impl Answer for Memo {
    fn write_text(&self, _: &Job<'_>, out: &mut Output) {
        write!(out, "{self}")
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        if keys.is_json() {
            return keys.put_all(self);
        }
        // A table's cells are for reading, so they get the text.
        keys.put("corners", self.corners().to_string());
        keys.put("edges", self.edges().map(ToString::to_string));
    }
}

struct SheetCheck {
    scheme: MemoScheme,
    matrix: Option<Matrix>,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    checked: u64,
    wrong: u64,
    /// Of the wrong ones.
    reversed: u64,
    /// Of the wrong ones, those that leave the buffer alone.
    beside_buffer: u64,
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.checked += other.checked;
        self.wrong += other.wrong;
        self.reversed += other.reversed;
        self.beside_buffer += other.beside_buffer;
    }
}

impl Command for SheetCheck {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let label = job.label().ok_or_else(|| {
            Error::syntax("there is no label to check this against").with_hint(
                "write the two targets first, as in `PL: [R U R', D]`; read a grid with --matrix, \
                 or a table with --column and --label-column",
            )
        })?;
        let memo = self.scheme.solved_by(job.sequence())?;
        let found = self.scheme.check(&memo, label)?;
        self.tally.add(Tally {
            checked: 1,
            wrong: u64::from(found != LabelMatch::Right),
            reversed: u64::from(found == LabelMatch::Reversed),
            beside_buffer: u64::from(memo.is_cycle_beside_buffer()),
        });
        reply.give(&Checked { memo, is_ok: found == LabelMatch::Right })
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(Self {
            scheme: self.scheme.clone(),
            matrix: self.matrix,
            tally: Tally::default(),
        }))
    }

    fn merge(&mut self, other: Box<dyn Any>) {
        other.downcast::<Self>().into_iter().for_each(|other| self.tally.add(other.tally));
    }

    fn finish(&mut self, out: &mut Output) -> anyhow::Result<()> {
        let Tally { checked, wrong, reversed, beside_buffer } = mem::take(&mut self.tally);
        if 2 * beside_buffer > checked {
            let words = format!(
                "algorithms that do not move the buffer: {beside_buffer} of {checked}; if the \
                 sheet is for another buffer, name it with --buffers"
            );
            out.note_on_run("another buffer", &words);
        }
        if let Some(matrix) = self.matrix.filter(|_| 2 * reversed > wrong) {
            let (first, option) = match matrix {
                Matrix::Columns => ("row", "--matrix=rows"),
                Matrix::Rows => ("column", "--matrix alone"),
            };
            let words = format!(
                "wrong cells that are just reversed: {reversed} of {wrong}; if a cell's {first} \
                 names its first target, pass {option}"
            );
            out.note_on_run("reversed cells", &words);
        }
        Ok(())
    }
}

struct Checked {
    memo: Memo,
    is_ok: bool,
}

impl Answer for Checked {
    fn status(&self) -> Status {
        if self.is_ok { Status::Yes } else { Status::No }
    }

    fn write_text(&self, _: &Job<'_>, out: &mut Output) {
        match self.is_ok {
            true => write!(out, "ok"),
            false => write!(out, "wrong\t{}", self.memo.stickers()),
        }
    }

    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put("ok", self.is_ok);
        keys.put("solves", self.memo.stickers());
        self.memo.write_keys(job, keys)
    }
}

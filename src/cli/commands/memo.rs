//! `memo`: blindfold targets, and the check of a sheet against its labels.

use std::io::{self, Write};

use anyhow::Context;

use crate::cli::args::{Common, Subcommand, values};
use crate::cli::command::{Answer, Command};
use crate::cli::input::Matrix;
use crate::cli::job::Job;
use crate::cli::output::{Keys, Screen};
use crate::cli::pipeline::{self, Plan, Settings};
use crate::cli::status::Status;
use crate::{Colour, Error, LabelMatch, Memo, MemoScheme, Puzzle};

#[derive(clap::Args)]
pub struct Args {
    /// The corner sticker and the edge sticker to start from
    #[arg(long, value_name = "CORNER,EDGE", default_value = "UFR,UF")]
    buffers: String,
    /// 24 letters in the order of Speffz, or 48 with the corners' first [default: A to X]
    #[arg(long)]
    letters: Option<String>,
    /// The centre that you hold on top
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

    fn run(self, screen: &mut Screen) -> anyhow::Result<()> {
        let scheme = self.scheme()?;
        let columns = if self.check { vec!["ok", "solves"] } else { vec!["corners", "edges"] };
        let plan = Plan { columns, needs_state: true, labels: self.check, ..Plan::default() };
        let settings = Settings::new(&self.common, plan)?;
        if let Some(puzzle) = settings.puzzle().map(Puzzle::sized) {
            MemoScheme::require_small_cube(puzzle)?;
        }
        if self.check {
            let mut check = SheetCheck {
                scheme,
                matrix: settings.matrix(),
                checked: 0,
                wrong: 0,
                reversed: 0,
                beside_buffer: 0,
            };
            pipeline::run(&mut check, &settings, screen)
        } else {
            pipeline::run(&mut Memorise { scheme, inverse: self.inverse }, &settings, screen)
        }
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

struct Memorise {
    scheme: MemoScheme,
    inverse: bool,
}

impl Command for Memorise {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        match self.inverse {
            true => self.scheme.solved_by(job.sequence()),
            false => self.scheme.memo(&job.state()?),
        }
    }
}

impl Answer for Memo {
    fn write_text(&self, _: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        write!(screen, "{self}")
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        // A table's cells are for reading, so they get the text.
        if matches!(keys, Keys::Json(_)) {
            keys.put("corners", self.corners())?;
            keys.put("edges", self.edges())?;
        } else {
            keys.put("corners", self.corners().to_string())?;
            keys.put("edges", self.edges().map(ToString::to_string))?;
        }
        keys.put("parity", self.has_parity())
    }
}

struct SheetCheck {
    scheme: MemoScheme,
    matrix: Option<Matrix>,
    checked: u64,
    wrong: u64,
    /// Of the wrong ones.
    reversed: u64,
    /// Of the wrong ones, those that leave the buffer alone.
    beside_buffer: u64,
}

impl Command for SheetCheck {
    fn answer(&mut self, job: &Job<'_>) -> Result<impl Answer, Error> {
        let label = job.label().ok_or_else(|| {
            Error::syntax("there is no label to check this against").with_hint(
                "write the two targets first, as in `PL: [R U R', D]`; read a grid with --matrix, \
                 or a table with --column and --label-column",
            )
        })?;
        let memo = self.scheme.solved_by(job.sequence())?;
        let found = self.scheme.check(&memo, label)?;
        if !job.is_trial() {
            self.checked += 1;
            self.wrong += u64::from(found != LabelMatch::Right);
            self.reversed += u64::from(found == LabelMatch::Reversed);
            self.beside_buffer += u64::from(memo.is_cycle_beside_buffer());
        }
        Ok(Checked { memo, is_ok: found == LabelMatch::Right })
    }

    fn finish(&mut self, screen: &mut Screen) -> anyhow::Result<()> {
        let Self { checked, wrong, reversed, beside_buffer, .. } = *self;
        if 2 * beside_buffer > checked {
            let words = format!(
                "algorithms that do not move the buffer: {beside_buffer} of {checked}; if the \
                 sheet is for another buffer, name it with --buffers"
            );
            screen.note("another buffer", None, &words);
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
            screen.note("reversed cells", None, &words);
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

    fn write_text(&self, _: &Job<'_>, screen: &mut Screen) -> io::Result<()> {
        match self.is_ok {
            true => write!(screen, "ok"),
            false => write!(screen, "wrong\t{}", self.memo.stickers()),
        }
    }

    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("ok", self.is_ok)?;
        keys.put("solves", self.memo.stickers())?;
        self.memo.write_keys(job, keys)
    }
}

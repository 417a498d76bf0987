//! The shared options, turned once into what the pipeline needs.

use anyhow::bail;

use crate::Puzzle;
use crate::cli::args::Common;
use crate::cli::input::{Column, Columns, Per, Shape};
use crate::cli::output::Style;
use crate::notation::Options;

/// The arguments of a run, checked and with their defaults.
pub struct Settings {
    pub options: Options,
    pub puzzle: Option<Puzzle>,
    pub companion: Option<Companion>,
    pub common: Common,
    /// What one sequence spans unless `--per` says otherwise.
    pub per: Per,
}

/// The second sequence that `verify`, `fmc` and `equal` need.
pub enum Companion {
    Scramble(String),
    /// The sequence to compare with, which is read just like the input.
    Other(String),
    /// Each row has its own scramble.
    Column(Column),
}

impl Settings {
    pub fn new(common: Common) -> anyhow::Result<Self> {
        Ok(Self {
            options: common.reader_options()?,
            puzzle: common.puzzle,
            companion: None,
            per: Per::Line,
            common,
        })
    }

    pub fn shape(&self) -> Shape {
        let Some(sequence) = self.common.column.clone() else {
            return Shape::Text(self.common.per.unwrap_or(self.per));
        };
        let scramble = match &self.companion {
            Some(Companion::Column(column)) => Some(column.clone()),
            _ => None,
        };
        Shape::Table(Columns { sequence, puzzle: self.common.puzzle_column.clone(), scramble })
    }

    pub fn style(&self, shape: &Shape) -> anyhow::Result<Style> {
        Ok(match shape {
            _ if self.common.json => Style::Json,
            Shape::Table(_) if self.common.echo => {
                bail!("a table comes back whole, so --echo has nothing to add")
            }
            Shape::Table(_) => Style::Table,
            Shape::Text(per) => {
                Style::Text { echo: self.common.echo, keeps_blanks: *per == Per::Line }
            }
        })
    }
}

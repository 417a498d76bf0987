//! Naming a column of a table.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Name(String),
    /// From 0, though users count from 1.
    Index(usize),
}

impl FromStr for Column {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse::<usize>() {
            Ok(0) => Err("columns are numbered from 1"),
            Ok(number) => Ok(Self::Index(number - 1)),
            Err(_) if text.trim().is_empty() => Err("give a column's name or its number"),
            Err(_) => Ok(Self::Name(text.to_owned())),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "named `{name}`"),
            Self::Index(index) => write!(f, "{}", index + 1),
        }
    }
}

impl Column {
    /// What it means for JSON.
    pub fn key(&self) -> String {
        match self {
            Self::Name(name) => name.clone(),
            Self::Index(_) => self.to_string(),
        }
    }

    /// Where this column is under `header`. Letter case and outer spaces do not matter.
    pub fn position<'a>(&self, header: impl IntoIterator<Item = &'a str>) -> Option<usize> {
        let plain = |name: &str| {
            name.trim_matches(|outer: char| outer.is_whitespace() || outer == '\u{feff}')
                .to_lowercase()
        };
        match self {
            Self::Index(index) => Some(*index),
            Self::Name(name) => header.into_iter().position(|cell| plain(cell) == plain(name)),
        }
    }
}

/// Which way round the cells of a matrix are labelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Matrix {
    Columns,
    Rows,
}

/// The columns that a run reads.
#[derive(Clone, Copy, Debug)]
pub struct Columns<T> {
    pub sequence: T,
    pub puzzle: Option<T>,
    pub scramble: Option<T>,
    pub label: Option<T>,
    /// Every column from `sequence` on holds sequences.
    pub matrix: Option<Matrix>,
}

impl<T> Columns<T> {
    pub fn only(sequence: T) -> Self {
        Self { sequence, puzzle: None, scramble: None, label: None, matrix: None }
    }

    pub fn try_map<U, E>(&self, find: impl Fn(&T) -> Result<U, E>) -> Result<Columns<U>, E> {
        Ok(Columns {
            sequence: find(&self.sequence)?,
            puzzle: self.puzzle.as_ref().map(&find).transpose()?,
            scramble: self.scramble.as_ref().map(&find).transpose()?,
            label: self.label.as_ref().map(&find).transpose()?,
            matrix: self.matrix,
        })
    }
}

impl Columns<Column> {
    pub fn matrix(matrix: Matrix) -> Self {
        Self { matrix: Some(matrix), ..Self::only(Column::Index(1)) }
    }
}

impl Columns<usize> {
    pub fn holds_moves(&self, index: usize) -> bool {
        let is_in_matrix = self.matrix.is_some() && index > self.sequence;
        index == self.sequence || Some(index) == self.scramble || is_in_matrix
    }
}

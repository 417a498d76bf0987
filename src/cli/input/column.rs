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

/// The columns that a run reads.
#[derive(Clone, Copy, Debug)]
pub struct Columns<T> {
    pub sequence: T,
    pub puzzle: Option<T>,
    pub scramble: Option<T>,
}

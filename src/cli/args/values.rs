//! The values that options take.

use std::ffi::OsString;
use std::str::FromStr;

use anyhow::bail;
use clap::ValueEnum;
use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::cli::input::decode;
use crate::cli::output::advice;
use crate::{Error, Metric, Notation, Puzzle};

/// No real argument can hold this.
const SHIELD: char = '\0';

/// Keeps clap from taking a sequence such as `-3,0 / 1,1` for a cluster of options.
pub fn shield_negative_pair(argument: OsString) -> OsString {
    match argument.as_encoded_bytes() {
        [b'-', b'0'..=b'9', rest @ ..] if rest.contains(&b',') => {
            [SHIELD.to_string().into(), argument].into_iter().collect()
        }
        _ => argument,
    }
}

/// A sequence, decoded as a line of a file would be.
pub fn text() -> impl TypedValueParser<Value = String> {
    OsStringValueParser::new()
        .map(|argument| decode(argument.as_encoded_bytes()).trim_start_matches(SHIELD).to_owned())
}

/// A puzzle, and whether its name is that of a multi-blind event.
#[derive(Clone, Copy)]
pub struct NamedPuzzle {
    pub puzzle: Puzzle,
    pub is_multi_blind: bool,
}

impl FromStr for NamedPuzzle {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let is_multi_blind =
            ["333mbf", "333mbo"].iter().any(|it| it.eq_ignore_ascii_case(name.trim()));
        Ok(Self { puzzle: name.parse()?, is_multi_blind })
    }
}

/// Parses with the library, keeping the hint that its errors do not display.
pub fn named<T: FromStr<Err = Error>>(name: &str) -> Result<T, String> {
    name.parse().map_err(|error: Error| {
        advice::hint(&error, &[])
            .map_or_else(|| error.to_string(), |hint| format!("{error}; {hint}"))
    })
}

pub fn notation() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::ALL.map(Notation::name)).try_map(|name| name.parse())
}

pub fn metric() -> impl TypedValueParser<Value = Metric> {
    let value = |metric: Metric| {
        PossibleValue::new(metric.name()).aliases((metric == Metric::Htm).then_some("obtm"))
    };
    PossibleValuesParser::new(Metric::ALL.map(value)).try_map(|name| name.parse())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Net,
    Line,
    Json,
    Svg,
}

impl Format {
    /// Settles `--format` and `--json`, which say the same thing in two ways.
    pub fn chosen(format: Option<Self>, json: bool, default: Self) -> anyhow::Result<Self> {
        match (format, json) {
            (None | Some(Self::Json), true) => Ok(Self::Json),
            (Some(_), true) => bail!("--json is --format json; give only one format"),
            (format, false) => Ok(format.unwrap_or(default)),
        }
    }
}

/// The value of `--up-to`, where it has only one.
#[derive(Clone, Copy, ValueEnum)]
pub enum Free {
    Auf,
}

//! The values that options take.

use std::ffi::OsString;
use std::path::Path;
use std::str::FromStr;

use anyhow::bail;
use clap::ValueEnum;
use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::cli::input::decode;
use crate::cli::output::hints;
use crate::{Error, Metric, Notation, Sequence};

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
    OsStringValueParser::new().try_map(|argument| {
        let text = decode(argument.as_encoded_bytes(), &mut String::new())
            .trim_start_matches(SHIELD)
            .to_owned();
        if is_file_name(&text) {
            return Err("this names a file; read its sequences with -f FILE, or pass its text as \"$(cat FILE)\"");
        }
        Ok(text)
    })
}

/// A file that happens to be called `R` must not change what `R` means.
fn is_file_name(text: &str) -> bool {
    Path::new(text).is_file() && Sequence::parse(text, Notation::Sign).is_err()
}

/// Parses with the library, keeping the hint that its errors do not display.
pub fn named<T: FromStr<Err = Error>>(name: &str) -> Result<T, String> {
    name.parse().map_err(|error: Error| {
        hints::wording(&error, &[])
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

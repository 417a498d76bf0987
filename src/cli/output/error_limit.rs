//! On a terminal, a file that is not one sequence a line gets advice and a count, in place of an
//! error for every line.

use crate::cli::input::{Origin, Record, markdown};

/// The errors that are shown before any is left out.
const ALWAYS_SHOWN: u64 = 5;

/// What an unreadable line looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Json,
    Html,
    MarkdownRow,
    Row,
    Cell,
    Record,
    Prose,
}

impl Likeness {
    pub fn of(record: &Record<'_>) -> Self {
        let text = record.text.trim();
        let is_delimited =
            |(at, sign): (usize, &str)| sign == "\t" || !text[at + 1..].starts_with(' ');
        match text {
            _ if matches!(record.origin, Origin::Cell(..)) => Self::Cell,
            _ if record.object().is_some() => Self::Record,
            _ if markdown::is_row(text) => Self::MarkdownRow,
            _ if text.starts_with(['{', '[', '"']) && text.contains("\":") => Self::Json,
            _ if text.starts_with('<') && text.contains('>') => Self::Html,
            _ if text.starts_with('[') => Self::Prose,
            _ if text.match_indices([',', ';', '\t']).any(is_delimited) => Self::Row,
            _ => Self::Prose,
        }
    }

    /// How many such lines it takes to be sure.
    fn evidence(self) -> u64 {
        match self {
            Self::Json | Self::Html | Self::MarkdownRow => 1,
            Self::Row => 3,
            Self::Cell | Self::Record | Self::Prose => 20,
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Json => {
                "this looks like JSON; for one record a line, pipe it through jq -c '.[]', or else \
                 through `cubenote extract`"
            }
            Self::Html => "this looks like a web page; pipe it through `cubenote extract`",
            Self::MarkdownRow => {
                "this looks like Markdown; name the table's column with --column, or pipe the \
                 page through `cubenote extract`"
            }
            Self::Row => {
                "this looks like a table; name the column of sequences with --column, or read a \
                 grid of them with --matrix"
            }
            Self::Cell => "many cells cannot be read; check --column, --puzzle and --notation",
            Self::Record => "many records cannot be read; check their keys, and --column",
            Self::Prose => {
                "many lines cannot be read; check --puzzle and --notation, or pick the sequences \
                 out of other text with `cubenote extract`"
            }
        }
    }
}

/// What to do with one error.
#[derive(Debug, PartialEq, Eq)]
pub enum Treatment {
    Show,
    ShowWith(&'static str),
    Count,
}

#[derive(Default)]
pub struct ErrorLimit {
    errors: u64,
    alike: Vec<(Likeness, u64)>,
    advice: Option<&'static str>,
    left_out: u64,
}

impl ErrorLimit {
    pub fn treat(&mut self, likeness: Likeness, line: u64) -> Treatment {
        self.errors += 1;
        if self.advice.is_some() {
            self.left_out += u64::from(self.errors > ALWAYS_SHOWN);
            return if self.left_out > 0 { Treatment::Count } else { Treatment::Show };
        }
        let index =
            self.alike.iter().position(|&(known, _)| known == likeness).unwrap_or_else(|| {
                self.alike.push((likeness, 0));
                self.alike.len() - 1
            });
        self.alike[index].1 += 1;
        // The slips in a long sheet are all worth seeing.
        let is_much_of_the_file = self.errors * 3 > line;
        self.advice = (is_much_of_the_file && self.alike[index].1 >= likeness.evidence())
            .then(|| likeness.advice());
        self.advice.map_or(Treatment::Show, Treatment::ShowWith)
    }

    /// The line that ends a run in which errors were left out, and the advice once more.
    pub fn summary(&self) -> Option<(String, &'static str)> {
        let (count, advice) = (self.left_out, self.advice.filter(|_| self.left_out > 0)?);
        let errors = if count == 1 { "error is" } else { "errors are" };
        Some((format!("{count} more {errors} not shown; to get them all, add 2> FILE"), advice))
    }
}

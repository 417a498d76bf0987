//! `case --summary`: what a sheet covers, and what to mend in it.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::columns::write_aligned;
use super::names::Catalogues;
use crate::cli::output::Output;
use crate::cli::pipeline::{Command, Job, Reply};
use crate::model::Ordered;
use crate::stage::{Audit, Finding, Mixture};
use crate::{Error, Puzzle};

/// All 57 OLLs are listed, but not the thousands of cases that a short sheet of `ll` lacks.
const MOST_NAMES: usize = 60;
/// For the lines to mend and the labels, which wait for the end of the input.
const MOST_BYTES: usize = 50_000_000;
const LINE_WIDTH: usize = 88;

pub struct Auditor {
    catalogues: Catalogues,
    inverse: bool,
    /// For the puzzle of the first line.
    audit: Option<(Puzzle, Audit<SheetLine>)>,
    source: Arc<str>,
    json: bool,
}

#[derive(Clone)]
struct SheetLine {
    source: Arc<str>,
    line: u64,
}

#[derive(Serialize)]
struct Totals<'a> {
    sequences: u64,
    cases: usize,
    of: usize,
    missing: Vec<&'a str>,
    none: Vec<u64>,
    mislabelled: Vec<u64>,
    mixed: Vec<&'a str>,
    twice: Vec<&'a str>,
}

impl Auditor {
    pub fn new(catalogues: Catalogues, inverse: bool, json: bool) -> Self {
        Self { catalogues, inverse, audit: None, source: "".into(), json }
    }
}

impl Command for Auditor {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let catalogue = self.catalogues.on(job.puzzle())?;
        let (puzzle, audit) =
            self.audit.get_or_insert_with(|| (job.puzzle(), Audit::new(catalogue)));
        if *puzzle != job.puzzle() {
            let message =
                format!("this is for a {}, but the sheet began with a {puzzle}", job.puzzle());
            return Err(
                Error::unsupported(message).with_hint("audit each puzzle's lines by themselves")
            );
        }
        if *self.source != *job.record.source {
            self.source = job.record.source.into();
        }
        let place = SheetLine { source: Arc::clone(&self.source), line: job.record.line };
        audit.add(place, job.name(), &catalogue.look_up(&job.algorithm(self.inverse), job.name())?);
        if audit.bytes() > MOST_BYTES {
            let message = format!(
                "too many lines to mend, or labels: after {} lines they fill the audit's limit",
                audit.sequences()
            );
            reply.out.fail(
                &Error::limit(message).with_hint("leave out --summary to name each line").into(),
            );
            self.audit = None;
        }
        Ok(())
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        None
    }

    fn finish(&mut self, out: &mut Output) -> anyhow::Result<()> {
        let Some((_, audit)) = self.audit.take() else { return Ok(()) };
        out.earn(audit.is_clean().into());
        let lines = |findings: &[Finding<SheetLine>]| {
            findings.iter().map(|found| found.place().line).collect()
        };
        let missing: Vec<&str> = audit.missing().collect();
        let totals = Totals {
            sequences: audit.sequences(),
            cases: audit.covered(),
            of: audit.covered() + missing.len(),
            missing,
            none: lines(audit.broken()),
            mislabelled: lines(audit.mislabelled()),
            twice: audit.twice().collect(),
            mixed: audit.mixed().iter().map(Mixture::label).collect(),
        };
        if self.json {
            out.push_json(&totals);
        } else {
            write_report(&audit, &totals, out);
        }
        Ok(())
    }
}

fn write_report(audit: &Audit<SheetLine>, totals: &Totals<'_>, out: &mut Output) {
    writeln!(out, "sequences  {}\ncases      {} of {}", totals.sequences, totals.cases, totals.of);
    let families = audit.missing_by_family();
    if families.is_empty() {
        write_names("missing", "", &totals.missing, MOST_NAMES, out);
    }
    for (index, (family, count, missing)) in families.iter().enumerate() {
        let heading = if index == 0 { "missing" } else { "" };
        if missing.len() == *count && *count > MOST_NAMES / families.len().max(4) {
            writeln!(out, "{heading:11}{family}: all {count}");
        } else {
            write_names(heading, &format!("{family}: "), missing, MOST_NAMES / families.len(), out);
        }
    }
    write_names("twice", "", &totals.twice, MOST_NAMES, out);
    if audit.unchecked() > 0 {
        writeln!(
            out,
            "unchecked  {} with no known name for a label; see --labels, --label-column and --names",
            audit.unchecked()
        );
    }
    let findings = [
        ("These solve no case. Mend their moves:", audit.broken()),
        (
            "These are labelled as another case. Mend their labels or their moves:",
            audit.mislabelled(),
        ),
        ("These do nothing for this stage:", audit.skips()),
    ];
    for (heading, findings) in findings {
        let row = |found: &Finding<SheetLine>| {
            [
                found.place().to_string(),
                found.label().unwrap_or_default().to_owned(),
                found.description().to_owned(),
            ]
        };
        write_section(heading, findings.iter().map(row), out);
    }
    let mixed = audit.mixed();
    let rows: Vec<_> = mixed.iter().flat_map(mixture_rows).collect();
    write_section("These labels hold several cases. Move the odd lines out:", rows.into_iter(), out)
}

fn write_names(heading: &str, lead: &str, names: &[&str], most: usize, out: &mut Output) {
    let more = names.len().saturating_sub(most);
    let rest = (more > 0).then(|| format!("and {more} more, which --json lists"));
    let names = names.iter().copied().take(most).chain(rest.as_deref());
    let mut lines: Vec<String> = Vec::new();
    for name in names {
        match lines.last_mut() {
            Some(line) if line.len() + name.len() < LINE_WIDTH - 12 => line.extend([", ", name]),
            _ => lines.push(name.to_owned()),
        }
    }
    if !lines.is_empty() {
        writeln!(out, "{heading:11}{lead}{}", lines.join(",\n           "))
    }
}

/// A row for each of the label's cases, the rarest first.
fn mixture_rows(mixture: &Mixture<'_, SheetLine>) -> Vec<[String; 3]> {
    let mut cases: Vec<_> = mixture.cases().collect();
    cases.order_by_key(|&(_, count, _)| count);
    let row = |(name, count, lines): (&str, u64, &[SheetLine])| {
        let mut others: Vec<String> =
            lines[1..].iter().map(|other| other.line.to_string()).collect();
        let unlisted = count - lines.len() as u64;
        others.extend((unlisted > 0).then(|| format!("{unlisted} more")));
        let words = match others.len() {
            0 => format!("solves {name}"),
            1 => format!("solves {name}, as does line {}", others[0]),
            _ => format!("solves {name}, as do lines {}", others.join(", ")),
        };
        [lines[0].to_string(), mixture.label().to_owned(), words]
    };
    cases.into_iter().map(row).collect()
}

fn write_section(heading: &str, rows: impl Iterator<Item = [String; 3]> + Clone, out: &mut Output) {
    if rows.clone().next().is_none() {
        return;
    }
    writeln!(out, "\n{heading}");
    write_aligned(rows.map(|row| row.map(|cell| cell.replace(['\t', '\n', '\r'], " "))), out);
    writeln!(out)
}

/// As in an error, so that an editor can jump there.
impl fmt::Display for SheetLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:", self.source, self.line)
    }
}

//! `case --summary`: what a sheet covers, and what to mend in it.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;

use super::columns::write_aligned;
use super::names::Catalogues;
use crate::cli::output::Output;
use crate::cli::pipeline::{Command, Job, Reply};
use crate::model::Ordered;
use crate::stage::{FAMILIES, Solves};
use crate::{Catalogue, Error, Naming, Puzzle};

/// All 57 OLLs are listed, but not the thousands of cases that a short sheet of `ll` lacks.
const MOST_NAMES: usize = 60;
/// For the lines to mend and the labels, which wait for the end of the input.
const MOST_BYTES: usize = 50_000_000;
/// Of one label and case. Enough to find the odd ones out, while a long sheet takes no more memory
/// than a short one.
const LINES_KEPT: usize = 8;
const LINE_WIDTH: usize = 88;

pub struct Auditor {
    /// Each is of one stage.
    catalogues: Catalogues,
    inverse: bool,
    /// For the puzzle of the first line.
    audit: Option<(Puzzle, Audit)>,
    source: Arc<str>,
    json: bool,
}

#[derive(Default)]
struct Audit {
    sequences: u64,
    /// How many lines that work have no label, or one that is not the name of any case.
    unchecked: u64,
    /// In the order of their numbers.
    cases: Vec<Coverage>,
    /// About how much memory the findings and the labels take.
    bytes: usize,
    broken: Vec<Finding>,
    mislabelled: Vec<Finding>,
    skips: Vec<Finding>,
    /// Each label's place in `label_lines`.
    labels: HashMap<String, usize>,
    label_lines: Vec<Vec<LabelLines>>,
}

/// What the sheet has for one case.
struct Coverage {
    name: String,
    family: Option<&'static str>,
    is_found: bool,
    /// How many labels hold it.
    labels: usize,
}

#[derive(Clone)]
struct SheetLine {
    source: Arc<str>,
    line: u64,
}

/// A line to look at, and what it does.
struct Finding {
    place: SheetLine,
    label: String,
    words: String,
}

/// The lines of one label that solve one case.
struct LabelLines {
    /// Its place in `cases`.
    case: usize,
    first: Vec<SheetLine>,
    count: u64,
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
        audit.add(
            place,
            job.name(),
            &catalogue.look_up(&job.algorithm(self.inverse, reply.out), job.name())?,
        );
        if audit.bytes > MOST_BYTES {
            let message = format!(
                "too many lines to mend, or labels: after {} lines they fill the audit's limit",
                audit.sequences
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
        let lines = |findings: &[Finding]| findings.iter().map(|found| found.place.line).collect();
        let missing = audit.names(&|case| !case.is_found);
        let totals = Totals {
            sequences: audit.sequences,
            cases: audit.cases.len() - missing.len(),
            of: audit.cases.len(),
            missing,
            none: lines(&audit.broken),
            mislabelled: lines(&audit.mislabelled),
            twice: audit.names(&|case| case.labels > 1),
            mixed: audit.mixed(),
        };
        let faults = totals.none.len() + totals.mislabelled.len() + totals.mixed.len();
        out.earn((faults == 0).into());
        if self.json {
            out.push_json(&totals);
        } else {
            audit.write(&totals, out);
        }
        Ok(())
    }
}

impl Audit {
    fn new(catalogue: &Catalogue) -> Self {
        let coverage = |(name, family): (&str, _)| Coverage {
            name: name.to_owned(),
            family,
            is_found: false,
            labels: 0,
        };
        Self { cases: catalogue.cases_with_families().map(coverage).collect(), ..Self::default() }
    }

    fn add(&mut self, place: SheetLine, label: Option<&str>, naming: &Naming<'_>) {
        self.sequences += 1;
        let mut finding = |words: String| {
            let label = label.unwrap_or_default().to_owned();
            self.bytes += size_of::<Finding>() + words.len() + label.len();
            Finding { place: place.clone(), label, words }
        };
        if let Solves::Nothing(breakage) = naming.solves {
            return self.broken.push(finding(breakage.to_string()));
        }
        self.unchecked += u64::from(!naming.is_label_checked);
        let case = naming.solves.case().map(|case| case.number() - 1);
        let words = || match case {
            Some(case) => format!("solves {}", self.cases[case].name),
            None => "is a skip".to_owned(),
        };
        if naming.mislabelled_as().is_some() {
            self.mislabelled.push(finding(words()));
        }
        let Some(case) = case else { return self.skips.push(finding(words())) };
        self.cases[case].is_found = true;
        let Some(label) = label else { return };
        let index = self.labels.get(label).copied().unwrap_or_else(|| {
            self.labels.insert(label.to_owned(), self.label_lines.len());
            self.label_lines.push(Vec::new());
            self.label_lines.len() - 1
        });
        let label_lines = &mut self.label_lines[index];
        if let Some(lines) = label_lines.iter_mut().find(|lines| lines.case == case) {
            lines.count += 1;
            if lines.first.len() < LINES_KEPT {
                lines.first.push(place);
            }
        } else {
            label_lines.push(LabelLines { case, first: vec![place], count: 1 });
            self.cases[case].labels += 1;
            self.bytes +=
                size_of::<LabelLines>() + LINES_KEPT * size_of::<SheetLine>() + label.len();
        }
    }

    fn names(&self, is_wanted: &dyn Fn(&Coverage) -> bool) -> Vec<&str> {
        self.cases.iter().filter(|case| is_wanted(case)).map(|case| case.name.as_str()).collect()
    }

    /// The labels that hold several cases, in the order of the sheet.
    fn mixed(&self) -> Vec<&str> {
        let mut labels = vec![None; self.label_lines.len()];
        for (label, &index) in &self.labels {
            labels[index] = (self.label_lines[index].len() > 1).then_some(label.as_str());
        }
        labels.into_iter().flatten().collect()
    }

    fn write(&self, totals: &Totals<'_>, out: &mut Output) {
        let Totals { sequences, cases, of, .. } = totals;
        writeln!(out, "sequences  {sequences}\ncases      {cases} of {of}");
        let missing = |family| self.names(&|case| case.family == Some(family) && !case.is_found);
        let mut families = FAMILIES.to_vec();
        families.retain(|family| !missing(family).is_empty());
        if families.is_empty() {
            write_names("missing", "", &totals.missing, MOST_NAMES, out);
        }
        for &family in &families {
            let heading = if family == families[0] { "missing" } else { "" };
            let (missing, count) =
                (missing(family), self.names(&|case| case.family == Some(family)).len());
            if missing.len() == count && count > MOST_NAMES / families.len().max(4) {
                writeln!(out, "{heading:11}{family}: all {count}");
            } else {
                let most = MOST_NAMES / families.len();
                write_names(heading, &format!("{family}: "), &missing, most, out);
            }
        }
        write_names("twice", "", &totals.twice, MOST_NAMES, out);
        if self.unchecked > 0 {
            writeln!(
                out,
                "unchecked  {} with no known name for a label; see --labels, --label-column and --names",
                self.unchecked
            );
        }
        write_findings("These solve no case. Mend their moves:", &self.broken, out);
        let heading = "These are labelled as another case. Mend their labels or their moves:";
        write_findings(heading, &self.mislabelled, out);
        write_findings("These do nothing for this stage:", &self.skips, out);
        let heading = "These labels hold several cases. Move the odd lines out:";
        write_findings(heading, &self.cases_of_labels(&totals.mixed), out);
    }

    /// A finding for each case of each label, the rarest first.
    fn cases_of_labels(&self, labels: &[&str]) -> Vec<Finding> {
        let mut findings = Vec::new();
        for &label in labels {
            let mut cases: Vec<_> = self.label_lines[self.labels[label]].iter().collect();
            cases.order_by_key(|lines| lines.count);
            for LabelLines { case, first, count } in cases {
                let mut words = format!("solves {}", self.cases[*case].name);
                let mut lead = if *count == 2 { ", as does line " } else { ", as do lines " };
                for other in &first[1..] {
                    words += &format!("{lead}{}", other.line);
                    lead = ", ";
                }
                if *count > first.len() as u64 {
                    words += &format!(", {} more", count - first.len() as u64);
                }
                findings.push(Finding { place: first[0].clone(), label: label.to_owned(), words });
            }
        }
        findings
    }
}

fn write_names(heading: &str, lead: &str, names: &[&str], most: usize, out: &mut Output) {
    let more = names.len().saturating_sub(most);
    let rest = (more > 0).then(|| format!("and {more} more, which --json lists"));
    let mut lines: Vec<String> = Vec::new();
    for name in names.iter().copied().take(most).chain(rest.as_deref()) {
        match lines.last_mut() {
            Some(line) if line.len() + name.len() < LINE_WIDTH - 12 => line.extend([", ", name]),
            _ => lines.push(name.to_owned()),
        }
    }
    if !lines.is_empty() {
        writeln!(out, "{heading:11}{lead}{}", lines.join(",\n           "))
    }
}

fn write_findings(heading: &str, findings: &[Finding], out: &mut Output) {
    if findings.is_empty() {
        return;
    }
    let cell = |text: &str| text.replace(['\t', '\n', '\r'], " ");
    // The place is written as in an error, so that an editor can jump there.
    let row = |Finding { place, label, words }: &Finding| {
        [cell(&format!("{}:{}:", place.source, place.line)), cell(label), cell(words)]
    };
    writeln!(out, "\n{heading}");
    write_aligned(findings.iter().map(row), out);
    writeln!(out)
}

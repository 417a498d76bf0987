//! What a sheet of algorithms covers, and what is wrong with it.

use std::collections::HashMap;

use super::cases::FAMILIES;
use super::catalogue::{Catalogue, Naming};
use crate::model::Ordered;

/// The audit of a sheet, built line by line. `P` is how the caller tells where a line is.
#[derive(Clone, Debug)]
pub struct Audit<P> {
    sequences: u64,
    unchecked: u64,
    /// Where the cases of each stage begin in `cases`.
    stages: Vec<(String, usize)>,
    cases: Vec<Coverage>,
    /// About how many bytes its lines have taken.
    bytes: usize,
    broken: Vec<Finding<P>>,
    mislabelled: Vec<Finding<P>>,
    skips: Vec<Finding<P>>,
    /// Each label's place in `label_lines`.
    labels: HashMap<String, usize>,
    label_lines: Vec<Vec<LabelLines<P>>>,
}

/// What the sheet has for one case.
#[derive(Clone, Debug)]
struct Coverage {
    name: String,
    family: Option<&'static str>,
    is_found: bool,
    /// How many labels hold it.
    labels: usize,
}

/// A line to look at.
#[derive(Clone, Debug)]
pub struct Finding<P> {
    place: P,
    label: Option<String>,
    words: String,
}

/// The lines of one label that solve one case.
#[derive(Clone, Debug)]
struct LabelLines<P> {
    /// Its place in `cases`.
    case: usize,
    first: Vec<P>,
    count: u64,
}

/// Enough to find the odd ones out, while a long sheet takes no more memory than a short one.
const LINES_KEPT: usize = 8;

impl<P: Clone> Audit<P> {
    /// The audit of an empty sheet.
    pub fn new(catalogue: &Catalogue) -> Self {
        let (mut stages, mut cases) = (Vec::<(String, usize)>::new(), Vec::new());
        for (stage, name, family) in catalogue.cases_by_stage() {
            if stages.last().is_none_or(|(last, _)| last != stage) {
                stages.push((stage.to_owned(), cases.len()));
            }
            cases.push(Coverage { name: name.to_owned(), family, is_found: false, labels: 0 });
        }
        Self {
            sequences: 0,
            unchecked: 0,
            bytes: 0,
            stages,
            cases,
            broken: Vec::new(),
            mislabelled: Vec::new(),
            skips: Vec::new(),
            labels: HashMap::new(),
            label_lines: Vec::new(),
        }
    }

    /// Adds a line, with what the audit's catalogue says of it.
    pub fn add(&mut self, place: P, label: Option<&str>, naming: &Naming<'_>) {
        self.sequences += 1;
        let mut finding = |words: String| {
            self.bytes += size_of::<Finding<P>>() + words.len() + label.map_or(0, str::len);
            Finding { place: place.clone(), label: label.map(str::to_owned), words }
        };
        if let Some(reason) = naming.reason() {
            return self.broken.push(finding(reason));
        }
        self.unchecked += u64::from(!naming.is_label_checked);
        let words = || match naming.solves.case().and(naming.case()) {
            Some(name) => format!("solves {name}"),
            None => "is a skip".to_owned(),
        };
        if naming.mislabelled_as().is_some() {
            self.mislabelled.push(finding(words()));
        }
        let Some(case) = naming.solves.case() else { return self.skips.push(finding(words())) };
        let first = self.stages.iter().find(|(stage, _)| Some(stage.as_str()) == naming.stage());
        let case = first.map(|(_, first)| first + case.number() - 1);
        if let Some(case) = case.filter(|&case| case < self.cases.len()) {
            self.cases[case].is_found = true;
            label.into_iter().for_each(|label| self.add_label(label, case, place.clone()));
        }
    }

    fn add_label(&mut self, label: &str, case: usize, place: P) {
        let index = self.labels.get(label).copied().unwrap_or_else(|| {
            self.labels.insert(label.to_owned(), self.label_lines.len());
            self.label_lines.push(Vec::new());
            self.label_lines.len() - 1
        });
        let label_lines = &mut self.label_lines[index];
        match label_lines.iter_mut().find(|lines| lines.case == case) {
            Some(lines) => {
                lines.count += 1;
                lines.first.extend((lines.first.len() < LINES_KEPT).then_some(place));
            }
            None => {
                label_lines.push(LabelLines { case, first: vec![place], count: 1 });
                self.cases[case].labels += 1;
                self.bytes +=
                    size_of::<LabelLines<P>>() + LINES_KEPT * size_of::<P>() + label.len();
            }
        }
    }

    /// How many lines were added.
    pub fn sequences(&self) -> u64 {
        self.sequences
    }

    /// How many lines that work have no label, or one that is not the name of any case.
    pub fn unchecked(&self) -> u64 {
        self.unchecked
    }

    /// How many cases the sheet has an algorithm for.
    pub fn covered(&self) -> usize {
        self.cases.len() - self.missing().count()
    }

    /// The names of the other cases.
    pub fn missing(&self) -> impl Iterator<Item = &str> {
        self.cases.iter().filter(|case| !case.is_found).map(|case| case.name.as_str())
    }

    /// Each family that lacks cases: its name, how many cases it has, and those that are missing.
    pub(crate) fn missing_by_family(&self) -> Vec<(&'static str, usize, Vec<&str>)> {
        let of_family = |family| {
            let members = self.cases.iter().filter(|case| case.family == Some(family));
            let missing = members.clone().filter(|case| !case.is_found);
            (family, members.count(), missing.map(|case| case.name.as_str()).collect::<Vec<_>>())
        };
        FAMILIES.into_iter().map(of_family).filter(|(.., missing)| !missing.is_empty()).collect()
    }

    /// The names of the cases that have several labels. That is no fault.
    pub(crate) fn twice(&self) -> impl Iterator<Item = &str> {
        self.cases.iter().filter(|case| case.labels > 1).map(|case| case.name.as_str())
    }

    /// About how much memory the lines that it keeps take.
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// The lines that solve no case, each with what it breaks.
    pub fn broken(&self) -> &[Finding<P>] {
        &self.broken
    }

    /// The lines whose label is the name of another case, each with the case that it solves.
    pub fn mislabelled(&self) -> &[Finding<P>] {
        &self.mislabelled
    }

    /// The lines that leave the stage as it is. They are no fault, but solve nothing.
    pub fn skips(&self) -> &[Finding<P>] {
        &self.skips
    }

    /// The labels that hold several cases, in the order of the sheet.
    pub fn mixed(&self) -> Vec<Mixture<'_, P>> {
        let mut mixed: Vec<_> =
            self.labels.iter().filter(|&(_, &index)| self.label_lines[index].len() > 1).collect();
        mixed.order_by_key(|&(_, index)| index);
        let mixture = |(label, &index): (_, &usize)| Mixture { audit: self, label, index };
        mixed.into_iter().map(|(label, index)| mixture((label.as_str(), index))).collect()
    }

    /// Whether no line is broken or mislabelled, and no label is mixed. Cases may be missing.
    pub fn is_clean(&self) -> bool {
        self.broken.is_empty()
            && self.mislabelled.is_empty()
            && self.label_lines.iter().all(|label_lines| label_lines.len() == 1)
    }
}

impl<P> Finding<P> {
    /// Where the line is.
    pub fn place(&self) -> &P {
        &self.place
    }

    /// The line's label.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// What the line does: `moves the FR pair`, `solves T perm`, `is a skip`.
    pub fn description(&self) -> &str {
        &self.words
    }
}

/// A label that holds several cases.
#[derive(Clone, Debug)]
pub struct Mixture<'a, P> {
    audit: &'a Audit<P>,
    label: &'a str,
    index: usize,
}

impl<'a, P> Mixture<'a, P> {
    /// The label.
    pub fn label(&self) -> &'a str {
        self.label
    }

    /// The name of each case, how many of the label's lines solve it, and the first few of them.
    pub fn cases(&self) -> impl Iterator<Item = (&'a str, u64, &'a [P])> + use<'a, P> {
        let audit = self.audit;
        audit.label_lines[self.index].iter().map(move |LabelLines { case, first, count }| {
            (audit.cases[*case].name.as_str(), *count, first.as_slice())
        })
    }
}

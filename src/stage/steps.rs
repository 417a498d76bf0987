//! The steps of a solve: as its lines have them, or as a method cuts them.

use std::borrow::Cow;

use super::Catalogue;
use super::method::{Cut, Method};
use crate::metric::{self, Metric};
use crate::model::{Error, Move, Puzzle, Sequence, Span};
use crate::notation::{Notation, Reading};
use crate::state::State;
use crate::transform;

/// Part of a solve, with its move counts.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct SolveStep<'a> {
    text: Cow<'a, str>,
    comment: Option<&'a str>,
    htm: u32,
    stm: u32,
    etm: u32,
    #[cfg_attr(feature = "serde", serde(flatten))]
    split: Option<MethodFacts<'a>>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
struct MethodFacts<'a> {
    stage: &'static str,
    case: Option<&'a str>,
    seconds: Option<f64>,
    tps: Option<f64>,
    recognition: Option<f64>,
    turns: u32,
}

impl<'a> SolveStep<'a> {
    /// Calls its case what `catalogue` does.
    pub(crate) fn name_case_by(&mut self, catalogue: &'a Catalogue) {
        if let Some(case) = self.split.as_mut().and_then(|split| split.case.as_mut()) {
            *case = catalogue.name_of(case);
        }
    }

    /// Its moves: a line as it was typed, or the moves that a method gives the step.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A line's comment.
    pub fn comment(&self) -> Option<&str> {
        self.comment
    }

    /// Its length in the half turn metric.
    pub fn htm(&self) -> u64 {
        self.htm.into()
    }

    /// Its length in the slice turn metric.
    pub fn stm(&self) -> u64 {
        self.stm.into()
    }

    /// Its length in the execution turn metric.
    pub fn etm(&self) -> u64 {
        self.etm.into()
    }

    /// What the method calls it: `cross`, `pair 1`, `cmll`.
    pub fn stage(&self) -> Option<&str> {
        Some(self.split.as_ref()?.stage)
    }

    /// For `oll`, `pll` and `cmll`, the name of the case where the step begins, or `skip`.
    pub fn case(&self) -> Option<&str> {
        self.split.as_ref()?.case
    }

    /// For a method's step in a timed solve: from the last time before it, or else from 0, to
    /// its own last.
    pub fn seconds(&self) -> Option<f64> {
        self.split.as_ref()?.seconds
    }

    /// Its turns a second, in the slice turn metric.
    pub fn tps(&self) -> Option<f64> {
        self.split.as_ref()?.tps
    }

    /// The part of its [`seconds`](Self::seconds) up to its first move that is neither a rotation
    /// nor a turn of the last layer. `None` for the first step, and without such a move or its time.
    pub fn recognition(&self) -> Option<f64> {
        self.split.as_ref()?.recognition
    }

    /// For a method's step, the STM of its normal form, so that a smart cube's `U U` is 1.
    pub fn turns(&self) -> Option<u64> {
        Some(self.split.as_ref()?.turns.into())
    }
}

fn counts(moves: &[Move], puzzle: Puzzle) -> [u32; 3] {
    let count = |metric: Metric| metric.count(moves, puzzle).unwrap_or_default() as u32;
    [count(Metric::Htm), count(Metric::Stm), count(Metric::Etm)]
}

/// A step for each line that holds moves. Each expanded move counts for the line on which it was
/// written. Only the counts are kept, since a text may have millions of lines.
pub fn steps_by_line<'a>(
    reading: &'a Reading,
    text: &'a str,
) -> impl Iterator<Item = SolveStep<'a>> + Clone {
    let lines = reading.lines();
    let mut totals = vec![[0; 3]; lines.len()];
    for (&turn, origin) in reading.sequence.moves.iter().zip(reading.origins(text)) {
        let line = lines.partition_point(|line| line.text.end() <= origin.start());
        let own = counts(&[turn], reading.sequence.puzzle);
        totals[line].iter_mut().zip(own).for_each(|(total, count)| *total += count);
    }
    let trimmed = move |span: Span| reading.text_of(span, text).trim();
    lines.into_iter().zip(totals).map(move |(line, [htm, stm, etm])| SolveStep {
        text: trimmed(line.text).into(),
        comment: line.comment.map(trimmed),
        htm,
        stm,
        etm,
        split: None,
    })
}

/// The steps of `method` that the solve finishes, with their moves written in `notation`.
pub fn steps_by_method(
    method: Method,
    scrambled: &State,
    (reading, text): (&Reading, &str),
    notation: Notation,
) -> Result<Vec<SolveStep<'static>>, Error> {
    let (solution, times) = (&reading.sequence, reading.seconds(text));
    let step = |Cut { name, moves, case, top }| {
        let mut own = Sequence::new(Method::PUZZLE, solution.moves[moves.clone()].to_vec());
        let [htm, stm, etm] = counts(&own.moves, own.puzzle);
        let text = own.write(notation)?.into();
        let recognition = top.and_then(|top| {
            let first =
                moves.start + metric::adjustments(own.moves.iter().copied(), top, own.puzzle);
            times[..moves.end].get(first).copied().flatten()?;
            duration(&times, moves.start..first + 1)
        });
        transform::normalize(&mut own);
        let [_, turns, _] = counts(&own.moves, own.puzzle);
        let seconds = duration(&times, moves);
        let tps = seconds
            .filter(|&seconds| seconds > 0.0)
            .map(|seconds| rounded(f64::from(stm) / seconds, 100.0));
        let split = Some(MethodFacts { stage: name, case, seconds, tps, recognition, turns });
        Ok(SolveStep { text, comment: None, htm, stm, etm, split })
    };
    method.cut(scrambled, solution)?.into_iter().map(step).collect()
}

/// `None` if none of these moves has a time, or the times run backwards.
fn duration(times: &[Option<f64>], moves: std::ops::Range<usize>) -> Option<f64> {
    let last = |times: &[Option<f64>]| times.iter().rev().find_map(|&time| time);
    if moves.is_empty() {
        return last(times).map(|_| 0.0);
    }
    let seconds = last(&times[moves.clone()])? - last(&times[..moves.start]).unwrap_or(0.0);
    // Rounded, so that 3.6 - 2.6 is 1.
    (seconds >= 0.0).then(|| rounded(seconds, 1e6))
}

fn rounded(value: f64, parts: f64) -> f64 {
    (value * parts).round() / parts
}

//! Several sequences in one text, and one sequence of several lines on one line.

use super::label::{Labeller, Trial};
use super::options::Pass;
use super::remarks::Remarks;
use super::{Reader, link};
use crate::model::{Puzzle, Span};
use crate::notation::grammar::ignored::{self, Ignored, is_space};
use crate::notation::grammar::moves::{ascii_twin, is_prime};

/// See [`Reader::parts`].
pub fn split(reader: &mut Reader, text: &str, at_line_breaks: bool) -> Vec<Span> {
    let pass = &Pass::first(&reader.options, Some(Puzzle::Cube(3)));
    let remarks = Remarks { pass, line_has_moves: true };
    let (mut parts, mut start, mut offset) = (Vec::new(), 0, 0);
    let (mut starts_part, mut word_start) = (true, 0);
    while let Some(character) = text[offset..].chars().next() {
        if std::mem::take(&mut starts_part) {
            offset = after_label(text, offset, pass, &mut reader.parser.trial);
            word_start = offset;
            continue;
        }
        let input = &text[offset..];
        let (rest, separates) = match ignored::ignored(input) {
            _ if character == '|' => (&input[1..], true),
            Ok((rest, Ignored::LineEnd)) => {
                starts_part = true;
                (rest, at_line_breaks || character == '\\')
            }
            Ok((rest, Ignored::Space)) => {
                word_start = text.len() - rest.len();
                (rest, false)
            }
            Ok((rest, _)) if !link::starts_address(&text[word_start..]) => (rest, false),
            _ => {
                let comment = remarks.dash_comment(text, offset);
                (comment.unwrap_or(&input[character.len_utf8()..]), false)
            }
        };
        let next = text.len() - rest.len();
        if separates {
            parts.push(Span::new(start, offset));
            (start, starts_part) = (next, true);
        }
        offset = next;
    }
    parts.push(Span::new(start, text.len()));
    parts
}

/// Where the label of the scramble at `start` ends. A name may have a `|` in it, but not after
/// moves.
fn after_label(text: &str, start: usize, pass: &Pass<'_>, trial: &mut Trial) -> usize {
    /// Looking further for each of many scrambles would take too long.
    const LONGEST_LABEL: usize = 300;
    let end = (start + LONGEST_LABEL).min(text.len());
    let end = (start..=end).rfind(|&end| text.is_char_boundary(end)).unwrap_or(start);
    let mut labeller = Labeller { text: &text[..end], pass, trial };
    let Some(label) = labeller.label(start) else { return start };
    let name = label.name.of(text);
    if name.contains('|') && labeller.starts_with_move(name.trim_start_matches(['(', '['])) {
        return start;
    }
    label.typed.end()
}

/// What to write for each line break of `text`, so that on one line it reads as it did: a space,
/// or a typed `\n` if a break may end or begin something.
pub fn line_joint(text: &str) -> &'static str {
    let has_letters = text.contains(char::is_alphabetic);
    let is_sensitive = |line: &str| {
        let line = line.trim_matches(is_space);
        // Comments, counts, names, list numbers, set-ups and commutators all end with their line.
        line.contains(['#', ':', ',', '(', ')', '.'])
            || line.contains("//")
            || has_letters && line.contains('/')
            || line.split(is_space).any(|word| ignored::is_dash(word) || word == "•")
            || line.chars().any(|it| ascii_twin(it) != it && !is_prime(it))
            // `[r]` is one word, and a repeat follows its bracket, only within a line.
            || line.ends_with('[')
            || line.starts_with([']', '*', '×'])
    };
    if text.split(['\n', '\r']).any(is_sensitive) { "\\n" } else { " " }
}

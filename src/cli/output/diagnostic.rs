//! The piece of a text to show above a caret.

use unicode_width::UnicodeWidthStr;

use super::screen::escaped;
use crate::model::Span;

/// Characters shown before a fault, of it, and after it. A line may be megabytes long.
const BEFORE: usize = 50;
const WITHIN: usize = 20;
const AFTER: usize = 25;

/// The line around `span`, safe for a terminal; and the columns before the span and under it.
pub fn excerpt(text: &str, span: Span) -> (String, usize, usize) {
    let in_line = |character: &char| !matches!(character, '\n' | '\r');
    let mut before: Vec<char> =
        text[..span.start()].chars().rev().take_while(in_line).take(BEFORE + 1).collect();
    abridge(&mut before, BEFORE);
    before.reverse();
    let mut onwards: Vec<char> =
        text[span.start()..].chars().take_while(in_line).take(WITHIN + AFTER + 1).collect();
    abridge(&mut onwards, WITHIN + AFTER);
    let (within, after) =
        onwards.split_at(span.of(text).chars().take(WITHIN).count().min(onwards.len()));
    let [before, within, after] = [&before, within, after].map(|part| {
        let part: String =
            part.iter().map(|&character| if character == '\t' { ' ' } else { character }).collect();
        escaped(&part, &[]).into_owned()
    });
    (format!("{before}{within}{after}"), before.width(), within.width().max(1))
}

fn abridge(characters: &mut [char], most: usize) {
    if let Some(one_too_many) = characters.get_mut(most) {
        *one_too_many = '…';
    }
}

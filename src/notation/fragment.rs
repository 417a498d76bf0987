//! How far a piece of notation reaches, for looking through text that is mostly something else.
//! Each answer takes no longer than its piece is.

use super::dialect::{Context, Dialect};
use super::grammar::{self, ignored};
use super::known_link;

impl Dialect {
    /// The length of the move at the start of `input`, if this dialect has a meaning for it.
    pub fn move_length(self, input: &str) -> Option<usize> {
        let (rest, mut spelling) = self.spelling(input).ok()?;
        // The moves of `S2499999` would take long to list.
        spelling.amount.number = spelling.amount.number.map(|number| number.min(2));
        self.meaning(spelling, &mut Context::default(), &mut Vec::new()).ok()?;
        Some(input.len() - rest.len())
    }
}

/// The length of the repeat at the start of `input`, which follows a closing bracket.
pub fn repeat_length(input: &str) -> usize {
    grammar::repeat(input).map_or(0, |(rest, _)| input.len() - rest.len())
}

/// The length of the time at the start of `input`, which follows a move.
pub fn time_length(input: &str) -> usize {
    ignored::time(input).map_or(0, |(rest, _)| input.len() - rest.len())
}

pub fn starts_known_link(input: &str) -> bool {
    const LONGEST_SITE: usize = 64;
    (0..=LONGEST_SITE.min(input.len()))
        .rev()
        .find_map(|end| input.get(..end))
        .and_then(known_link)
        .is_some()
}

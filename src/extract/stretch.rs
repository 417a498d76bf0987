//! From a run of moves and punctuation to the stretches in it that read as notation.

use std::collections::VecDeque;
use std::ops::Range;

use super::trimming::{cut_at_stray_punctuation, without_doubtful_ends};
use super::words::{Scrap, ScrapKind, is_sure, moves_of};
use crate::model::{ErrorKind, Puzzle};
use crate::notation::{Reader, is_prime};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    Sequence,
    Link,
    /// A word beside moves that may have been meant as one.
    Mistyped,
    /// A stretch that is over one of the reader's limits.
    TooLong,
}

pub type Sightings = VecDeque<(Sighting, Range<usize>)>;

pub struct Stretches<'a> {
    pub text: &'a str,
    pub reader: &'a mut Reader,
    pub puzzle: Option<Puzzle>,
    pub min_moves: u64,
    pub found: &'a mut Sightings,
}

fn has_pairs(scraps: &[Scrap]) -> bool {
    scraps.iter().filter_map(moves_of).any(|moves| moves.puzzle == Puzzle::Square1)
}

impl Stretches<'_> {
    /// `is_alone` says that the run is all of a line, a cell or a string.
    pub fn find_in(&mut self, run: &mut [Scrap], is_alone: bool) {
        if has_pairs(run) {
            let slashes = run.iter_mut().filter(|scrap| scrap.kind == ScrapKind::Slash);
            slashes.for_each(|slash| slash.kind = ScrapKind::sure_move(Puzzle::Square1));
        } else if is_alone && self.take_bare_commutator(run) {
            return;
        }
        let unclosed = cut_at_stray_punctuation(run);
        let before = self.found.len();
        for piece in run.split(|scrap| scrap.kind == ScrapKind::Prose) {
            if !self.take(piece) {
                // Such as a list in square brackets.
                for plain in piece.split(|scrap| moves_of(scrap).is_none()) {
                    self.take(plain);
                }
            }
        }
        if self.found.len() > before {
            self.found.extend(unclosed.map(|at| (Sighting::Mistyped, run[at].range.clone())));
        }
    }

    /// Blindfold sheets leave out the brackets, as in `U: R U R', D`. Unlike two alternatives,
    /// such a commutator has a side of one or two moves.
    fn take_bare_commutator(&mut self, run: &[Scrap]) -> bool {
        let [first, .., last] = run else { return false };
        let after_set_up = run.rsplit(|scrap| scrap.kind == ScrapKind::Colon).next().unwrap_or(run);
        let mut sides =
            after_set_up.split(|scrap| matches!(scrap.kind, ScrapKind::Comma | ScrapKind::Slash));
        let (Some(a), Some(b), None) = (sides.next(), sides.next(), sides.next()) else {
            return false;
        };
        let range = first.range.start..last.range.end;
        let text = &self.text[range.clone()];
        let is_found = is_sure(first)
            && a.len().min(b.len()) <= 2
            && text.contains(|sign| is_prime(sign) || sign == '2')
            && self.reader.measure(text, self.puzzle).is_ok_and(|length| length >= self.min_moves)
            && self.reader.reading.label.is_none();
        self.found.extend(is_found.then_some((Sighting::Sequence, range)));
        is_found
    }

    /// `false` if `piece` does not read.
    fn take(&mut self, piece: &[Scrap]) -> bool {
        let Some(kept) = without_doubtful_ends(piece, self.text) else { return true };
        let stretch = &piece[kept.clone()];
        if !self.is_convincing(stretch) {
            return true;
        }
        let range =
            self.without_closing_quote(stretch[0].range.start..stretch[kept.len() - 1].range.end);
        match self.reader.measure(&self.text[range.clone()], self.puzzle) {
            Ok(length) if length < self.min_moves => {}
            Ok(_) => {
                let doubtful = |at: usize| {
                    let scrap = piece.get(at).filter(|scrap| moves_of(scrap).is_some())?;
                    Some((Sighting::Mistyped, scrap.range.clone()))
                };
                self.found.extend(kept.start.checked_sub(1).and_then(doubtful));
                self.found
                    .extend(self.factor_before(range.start).map(|it| (Sighting::Mistyped, it)));
                self.found.push_back((Sighting::Sequence, range));
                self.found.extend(doubtful(kept.end));
            }
            Err(error) if error.kind() == ErrorKind::Limit => {
                self.found.push_back((Sighting::TooLong, range));
            }
            Err(_) if stretch.iter().any(|scrap| moves_of(scrap).is_none()) => return false,
            Err(error) if stretch.len() as u64 >= self.min_moves => {
                let fault = error.span().unwrap_or_default();
                self.found.push_back((
                    Sighting::Mistyped,
                    range.start + fault.start()..range.start + fault.end(),
                ));
            }
            Err(_) => {}
        }
        true
    }

    /// Code and mathematics have their `[x, y]` and their `(1,2) (3,4)`.
    fn is_convincing(&self, stretch: &[Scrap]) -> bool {
        let words = || {
            stretch
                .iter()
                .filter(|scrap| is_sure(scrap))
                .map(|scrap| &self.text[scrap.range.clone()])
        };
        if !has_pairs(stretch) {
            let is_bare = |word: &str| word.len() == 1 && word.starts_with(char::is_lowercase);
            let has_brackets = stretch.iter().any(|scrap| matches!(scrap.kind, ScrapKind::Open(_)));
            let is_axis = |word: &str| word.len() == 1 && "xyzXYZ".contains(word);
            return !(words().all(is_axis) || has_brackets && words().all(is_bare));
        }
        let pairs = || words().filter(|&word| word != "/");
        let is_old_scramble = pairs().all(|pair| pair.starts_with('('))
            && pairs().any(|pair| pair.contains('-'))
            && stretch.iter().all(is_sure);
        pairs().next().is_some()
            && (self.puzzle.is_some() || words().any(|word| word == "/") || is_old_scramble)
    }

    /// The `3` or `3x` before a group, which is not read as its repeat.
    fn factor_before(&self, start: usize) -> Option<Range<usize>> {
        let before = &self.text[..start];
        let number = before.strip_suffix(['x', '*', '×']).unwrap_or(before);
        let rest = number.strip_suffix(|digit| matches!(digit, '2'..='9'))?;
        (self.text[start..].starts_with('(') && !rest.ends_with(char::is_alphanumeric))
            .then_some(rest.len()..start)
    }

    /// In `'R U F D'`, the last sign is no prime.
    fn without_closing_quote(&self, range: Range<usize>) -> Range<usize> {
        let is_quoted = self.text[..range.start].ends_with(['\'', '‘'])
            && !self.text[range.end..].starts_with(is_prime);
        let stretch = &self.text[range.clone()];
        let unquoted = stretch.strip_suffix(['\'', '’']).filter(|_| is_quoted).unwrap_or(stretch);
        range.start..range.start + unquoted.len()
    }
}

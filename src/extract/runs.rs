//! From a run of moves and punctuation to the stretches in it that read as notation.

use std::collections::VecDeque;
use std::ops::Range;

use super::prose::is_two_letter_face;
use super::words::{Word, WordKind, is_certain, moves_of};
use crate::model::{ErrorKind, Puzzle};
use crate::notation::{Bracket, Reader, is_prime};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoundKind {
    Sequence,
    Link,
    /// A word beside moves that may have been meant as one.
    Mistyped,
    /// A stretch that is over one of the reader's limits.
    TooLong,
}

pub type FoundRanges = VecDeque<(FoundKind, Range<usize>)>;

pub struct RunReader<'a> {
    pub text: &'a str,
    pub reader: &'a mut Reader,
    pub puzzle: Option<Puzzle>,
    pub min_moves: u64,
    pub found: &'a mut FoundRanges,
}

fn has_pairs(words: &[Word]) -> bool {
    words.iter().filter_map(moves_of).any(|moves| moves.puzzle == Puzzle::Square1)
}

impl RunReader<'_> {
    /// `is_alone` says that the run is all of a line, a cell or a string.
    pub fn find_in(&mut self, run: &mut [Word], is_alone: bool) {
        if has_pairs(run) {
            let slashes = run.iter_mut().filter(|word| word.kind == WordKind::Slash);
            slashes.for_each(|slash| slash.kind = WordKind::certain_move(Puzzle::Square1));
        } else if is_alone && self.take_bare_commutator(run) {
            return;
        }
        let unclosed = cut_at_stray_punctuation(run);
        let before = self.found.len();
        for piece in run.split(|word| word.kind == WordKind::Prose) {
            if !self.take(piece) {
                // Such as a list in square brackets.
                for plain in piece.split(|word| moves_of(word).is_none()) {
                    self.take(plain);
                }
            }
        }
        if self.found.len() > before {
            self.found.extend(unclosed.map(|at| (FoundKind::Mistyped, run[at].range.clone())));
        }
    }

    /// Blindfold sheets leave out the brackets, as in `U: R U R', D`. Unlike two alternatives,
    /// such a commutator has a side of one or two moves.
    fn take_bare_commutator(&mut self, run: &[Word]) -> bool {
        let [first, .., last] = run else { return false };
        let after_set_up = run.rsplit(|word| word.kind == WordKind::Colon).next().unwrap_or(run);
        let mut sides =
            after_set_up.split(|word| matches!(word.kind, WordKind::Comma | WordKind::Slash));
        let (Some(a), Some(b), None) = (sides.next(), sides.next(), sides.next()) else {
            return false;
        };
        let range = first.range.start..last.range.end;
        let text = &self.text[range.clone()];
        let is_found = is_certain(first)
            && a.len().min(b.len()) <= 2
            && text.contains(|sign| is_prime(sign) || sign == '2')
            && self.reader.measure(text, self.puzzle).is_ok_and(|length| length >= self.min_moves)
            && self.reader.reading.label.is_none();
        self.found.extend(is_found.then_some((FoundKind::Sequence, range)));
        is_found
    }

    /// `false` if `piece` does not read.
    fn take(&mut self, piece: &[Word]) -> bool {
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
                    let word = piece.get(at).filter(|word| moves_of(word).is_some())?;
                    Some((FoundKind::Mistyped, word.range.clone()))
                };
                self.found.extend(kept.start.checked_sub(1).and_then(doubtful));
                self.found
                    .extend(self.factor_before(range.start).map(|it| (FoundKind::Mistyped, it)));
                self.found.push_back((FoundKind::Sequence, range));
                self.found.extend(doubtful(kept.end));
            }
            Err(error) if error.kind() == ErrorKind::Limit => {
                self.found.push_back((FoundKind::TooLong, range));
            }
            Err(_) if stretch.iter().any(|word| moves_of(word).is_none()) => return false,
            Err(error) if stretch.len() as u64 >= self.min_moves => {
                let fault = error.span().unwrap_or_default();
                self.found.push_back((
                    FoundKind::Mistyped,
                    range.start + fault.start()..range.start + fault.end(),
                ));
            }
            Err(_) => {}
        }
        true
    }

    /// Code and mathematics have their `[x, y]` and their `(1,2) (3,4)`.
    fn is_convincing(&self, stretch: &[Word]) -> bool {
        let moves = || {
            stretch
                .iter()
                .filter(|word| is_certain(word))
                .map(|word| &self.text[word.range.clone()])
        };
        if !has_pairs(stretch) {
            let is_bare = |word: &str| word.len() == 1 && word.starts_with(char::is_lowercase);
            let has_brackets = stretch.iter().any(|word| matches!(word.kind, WordKind::Open(_)));
            let is_axis = |word: &str| word.chars().all(|letter| "xyzXYZ".contains(letter));
            return !(moves().all(is_axis) || has_brackets && moves().all(is_bare));
        }
        let pairs = || moves().filter(|&word| word != "/");
        let is_old_scramble = pairs().all(|pair| pair.starts_with('('))
            && pairs().any(|pair| pair.contains('-'))
            && stretch.iter().all(is_certain);
        pairs().next().is_some()
            && (self.puzzle.is_some() || moves().any(|word| word == "/") || is_old_scramble)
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

/// Makes prose of each bracket without a partner, and each comma or colon that is a sentence's.
/// Gives the first bracket that began a commutator and was left open.
fn cut_at_stray_punctuation(run: &mut [Word]) -> Option<usize> {
    // The open brackets, each followed by the operators in it.
    let (mut pending, mut unclosed) = (Vec::<usize>::new(), None);
    for at in 0..=run.len() {
        let is_operator = |&at: &usize| run[at].kind.is_operator();
        let in_square = pending.last().is_some_and(|last| {
            is_operator(last) || run[*last].kind == WordKind::Open(Bracket::Square)
        });
        let fits = match run.get(at).map_or(WordKind::Prose, |word| word.kind) {
            WordKind::Moves(_) | WordKind::LineBreak => true,
            // One that touches a move ends a sentence.
            WordKind::Pause => at > 0 && run[at - 1].range.end < run[at].range.start,
            WordKind::Open(_) => {
                pending.push(at);
                true
            }
            WordKind::Comma | WordKind::Colon | WordKind::Slash if in_square => {
                pending.push(at);
                true
            }
            WordKind::Colon => {
                pending.is_empty()
                    && run
                        .get(at + 1)
                        .is_some_and(|next| next.kind == WordKind::Open(Bracket::Square))
            }
            WordKind::Close(bracket)
                if !pending.is_empty() && in_square == (bracket == Bracket::Square) =>
            {
                let opener = pending.iter().rposition(|at| !is_operator(at));
                pending.truncate(opener.unwrap_or(0));
                true
            }
            WordKind::Comma
            | WordKind::Slash
            | WordKind::Close(_)
            | WordKind::Link
            | WordKind::Prose => false,
        };
        if !fits {
            unclosed = unclosed
                .or(pending.iter().position(is_operator).map(|operator| pending[operator - 1]));
            for stray in pending.drain(..).chain((at < run.len()).then_some(at)) {
                run[stray].kind = WordKind::Prose;
            }
        }
    }
    unclosed
}

/// From the first certain move to the last, with the brackets that they are in. The doubtful words
/// beyond those are kept where that is the style, as in `RU R'U' RU R'` or on a Clock or an FTO.
fn without_doubtful_ends(piece: &[Word], text: &str) -> Option<Range<usize>> {
    let certain = extent(piece, |at| is_certain(&piece[at]))?;
    let moves = || piece[certain.clone()].iter().filter_map(moves_of);
    let unusual = moves().filter(|moves| moves.is_glued || !moves.is_certain).count();
    let is_style =
        2 * unusual >= moves().count() || moves().any(|moves| moves.puzzle == Puzzle::Clock);
    let is_face = |word: &Word| is_two_letter_face(&text[word.range.clone()]);
    let has_faces = piece[certain.clone()].iter().any(is_face);
    let touches_bracket = |at: usize| {
        piece.get(at + 1).is_some_and(|next| {
            matches!(next.kind, WordKind::Open(_)) && next.range.start == piece[at].range.end
        })
    };
    extent(piece, |at| {
        moves_of(&piece[at]).is_some_and(|moves| {
            moves.is_certain || is_style || has_faces && is_face(&piece[at]) || touches_bracket(at)
        })
    })
}

/// From the first word that is `wanted` to the last, widened until no bracket is cut.
fn extent(piece: &[Word], wanted: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    let (first, last) = ((0..piece.len()).position(&wanted)?, (0..piece.len()).rposition(&wanted)?);
    let (mut start, mut depth) = (0, 0_usize);
    for (at, word) in piece.iter().enumerate() {
        if depth == 0 && at <= first {
            start = at;
        }
        match word.kind {
            WordKind::Open(_) => depth += 1,
            WordKind::Close(_) => depth -= 1,
            _ => {}
        }
        if depth == 0 && at >= last {
            return Some(start..at + 1);
        }
    }
    None
}

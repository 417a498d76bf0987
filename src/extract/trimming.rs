//! Cutting off what is the prose's: its punctuation, and doubtful words at the ends of a stretch.

use std::ops::Range;

use super::english::is_two_letter_face;
use super::words::{Scrap, ScrapKind, is_sure, moves_of};
use crate::model::Puzzle;
use crate::notation::Bracket;

/// Makes prose of each bracket without a partner, and each comma or colon that is a sentence's.
/// Gives the first bracket that began a commutator and was left open.
pub fn cut_at_stray_punctuation(run: &mut [Scrap]) -> Option<usize> {
    // The open brackets, each followed by the operators in it.
    let (mut pending, mut unclosed) = (Vec::<usize>::new(), None);
    for at in 0..=run.len() {
        let is_operator = |&at: &usize| run[at].kind.is_operator();
        let in_square = pending.last().is_some_and(|last| {
            is_operator(last) || run[*last].kind == ScrapKind::Open(Bracket::Square)
        });
        let fits = match run.get(at).map_or(ScrapKind::Prose, |scrap| scrap.kind) {
            ScrapKind::Moves(_) | ScrapKind::LineBreak => true,
            // One that touches a move ends a sentence.
            ScrapKind::Pause => at > 0 && run[at - 1].range.end < run[at].range.start,
            ScrapKind::Open(_) => {
                pending.push(at);
                true
            }
            ScrapKind::Comma | ScrapKind::Colon | ScrapKind::Slash if in_square => {
                pending.push(at);
                true
            }
            ScrapKind::Colon => {
                pending.is_empty()
                    && run
                        .get(at + 1)
                        .is_some_and(|next| next.kind == ScrapKind::Open(Bracket::Square))
            }
            ScrapKind::Close(bracket)
                if !pending.is_empty() && in_square == (bracket == Bracket::Square) =>
            {
                let opener = pending.iter().rposition(|at| !is_operator(at));
                pending.truncate(opener.unwrap_or(0));
                true
            }
            ScrapKind::Comma
            | ScrapKind::Slash
            | ScrapKind::Close(_)
            | ScrapKind::Link
            | ScrapKind::Prose => false,
        };
        if !fits {
            unclosed = unclosed
                .or(pending.iter().position(is_operator).map(|operator| pending[operator - 1]));
            for stray in pending.drain(..).chain((at < run.len()).then_some(at)) {
                run[stray].kind = ScrapKind::Prose;
            }
        }
    }
    unclosed
}

/// From the first sure move to the last, with the brackets that they are in. The doubtful words
/// beyond those are kept where that is the style, as in `RU R'U' RU R'` or on a Clock or an FTO.
pub fn without_doubtful_ends(piece: &[Scrap], text: &str) -> Option<Range<usize>> {
    let sure = extent(piece, |at| is_sure(&piece[at]))?;
    let words = || piece[sure.clone()].iter().filter_map(moves_of);
    let unusual = words().filter(|moves| moves.is_glued || !moves.is_sure).count();
    let is_style =
        2 * unusual >= words().count() || words().any(|moves| moves.puzzle == Puzzle::Clock);
    let is_face = |scrap: &Scrap| is_two_letter_face(&text[scrap.range.clone()]);
    let has_faces = piece[sure.clone()].iter().any(is_face);
    let touches_bracket = |at: usize| {
        piece.get(at + 1).is_some_and(|next| {
            matches!(next.kind, ScrapKind::Open(_)) && next.range.start == piece[at].range.end
        })
    };
    extent(piece, |at| {
        moves_of(&piece[at]).is_some_and(|moves| {
            moves.is_sure || is_style || has_faces && is_face(&piece[at]) || touches_bracket(at)
        })
    })
}

/// From the first scrap that is `wanted` to the last, widened until no bracket is cut.
fn extent(piece: &[Scrap], wanted: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    let (first, last) = ((0..piece.len()).position(&wanted)?, (0..piece.len()).rposition(&wanted)?);
    let (mut start, mut depth) = (0, 0_usize);
    for (at, scrap) in piece.iter().enumerate() {
        if depth == 0 && at <= first {
            start = at;
        }
        match scrap.kind {
            ScrapKind::Open(_) => depth += 1,
            ScrapKind::Close(_) => depth -= 1,
            _ => {}
        }
        if depth == 0 && at >= last {
            return Some(start..at + 1);
        }
    }
    None
}

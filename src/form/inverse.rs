//! The inverse of a text, with its brackets.

use super::outline::{Element, closing, lines, operators, padded, terms};
use crate::model::Error;
use crate::notation::{Bracket, Operator, TokenKind};

/// The elements in the order of the inverse. Those whose moves must be inverted are marked so.
///
/// The lines change places, and each takes its comment along. So do their labels and headings,
/// unless only the first line has any: then they name the whole.
pub fn inverse<'a>(elements: &[Element<'a>]) -> Result<Vec<Element<'a>>, Error> {
    if let Some(open) =
        elements.iter().find(|element| element.is(TokenKind::Open(Bracket::Inverse)))
    {
        return Err(Error::unsupported(
            "moves on the inverse scramble cannot be inverted in place",
        )
        .at(open.span));
    }
    let (mut steps, mut head, mut at) = (Vec::new(), 0, 0);
    for line in lines(elements) {
        let [before, core, after] = padded(line);
        let ended = after.last().is_some_and(|last| last.is(TokenKind::LineEnd));
        let (tail, end) = after.split_at(after.len() - usize::from(ended));
        if !core.is_empty() {
            steps.push(MovingLine { head: &elements[head..at + before.len()], core, tail, end });
            head = at + line.len();
        }
        at += line.len();
    }
    let is_words =
        |element: &Element<'_>| element.kind.is_some_and(|kind| kind != TokenKind::LineEnd);
    let heads_move = steps.iter().skip(1).any(|line| line.head.iter().any(is_words));
    let mut out = Vec::with_capacity(elements.len());
    for (place, line) in steps.iter().zip(steps.iter().rev()) {
        out.extend(if heads_move { line.head } else { place.head });
        invert(line.core, &mut out);
        out.extend(line.tail.iter().chain(place.end));
    }
    out.extend(&elements[head..]);
    Ok(out)
}

/// A line with moves.
struct MovingLine<'e, 'a> {
    /// All since the last such line.
    head: &'e [Element<'a>],
    core: &'e [Element<'a>],
    tail: &'e [Element<'a>],
    end: &'e [Element<'a>],
}

fn invert<'a>(elements: &[Element<'a>], out: &mut Vec<Element<'a>>) {
    // A set-up stays as it is.
    let set_ups = operators(elements).filter(|&(_, operator)| operator == Operator::Conjugate);
    let (set_up, rest) = elements.split_at(set_ups.last().map_or(0, |(colon, _)| colon + 1));
    out.extend(set_up);
    match operators(rest).next() {
        Some((comma, Operator::Commutator)) => {
            let ([before, a, to_comma], [from_comma, b, after]) =
                (padded(&rest[..comma]), padded(&rest[comma + 1..]));
            out.extend(
                [before, b, to_comma, &rest[comma..=comma], from_comma, a, after]
                    .into_iter()
                    .flatten(),
            );
        }
        // The inverse of `a/B` is `a'/B`.
        Some((slash, _)) => {
            reverse(&rest[..slash], out);
            out.extend(&rest[slash..]);
        }
        None => reverse(rest, out),
    }
}

fn reverse<'a>(elements: &[Element<'a>], out: &mut Vec<Element<'a>>) {
    let terms = terms(elements);
    let (Some(first), Some(last)) = (terms.first(), terms.last()) else {
        return out.extend(elements);
    };
    out.extend(&elements[..first.start]);
    for (at, range) in terms.iter().enumerate().rev() {
        let term = &elements[range.clone()];
        if term[0].has_moves() {
            out.push(Element { times: -term[0].times, ..term[0] });
            out.extend(&term[1..]);
        } else {
            let close = closing(term);
            out.push(term[0]);
            invert(&term[1..close], out);
            out.extend(&term[close..]);
        }
        out.extend(
            terms[..at].last().map_or(&[][..], |earlier| &elements[earlier.end..range.start]),
        );
    }
    out.extend(&elements[last.end..]);
}

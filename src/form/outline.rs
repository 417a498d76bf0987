//! A text as a list of elements that can be put in another order: its tokens, and the spaces
//! between them. The reader has checked how the brackets nest.

use std::ops::Range;

use crate::model::{Error, Move, Puzzle, Sequence, Span};
use crate::notation::{Bracket, Operator, Reading, TokenKind};
use crate::transform;

/// Each takes some tens of bytes, and nobody reads the brackets of a longer text.
const MOST_ELEMENTS: usize = 5_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Element<'a> {
    /// `None` for spaces.
    pub kind: Option<TokenKind>,
    pub text: &'a str,
    pub span: Span,
    pub moves: &'a [Move],
    /// How often its moves are to be made: -1 for their inverse.
    pub times: i32,
    /// For an opening bracket, how many elements on its closing one is.
    pub to_closing: u32,
}

impl Element<'_> {
    pub const SPACE: Self =
        Self { kind: None, text: " ", span: Span::new(0, 0), moves: &[], times: 1, to_closing: 0 };

    const fn sign(kind: TokenKind, text: &'static str) -> Self {
        Self { kind: Some(kind), text, ..Self::SPACE }
    }

    pub fn has_moves(&self) -> bool {
        matches!(self.kind, Some(TokenKind::Move | TokenKind::Defined))
    }

    /// Makes `sequence` its moves, made as often as it says.
    pub fn fill(&self, sequence: &mut Sequence, puzzle: Puzzle) {
        sequence.refill(puzzle, self.moves);
        if self.times < 0 {
            transform::invert(sequence);
        }
        // Only the one turn of `a/B` is ever made twice.
        sequence.moves.iter_mut().for_each(|turn| turn.amount *= self.times.abs());
    }

    pub fn is(&self, kind: TokenKind) -> bool {
        self.kind == Some(kind)
    }

    pub fn repeat(&self) -> Option<i32> {
        if let Some(TokenKind::Repeat(times)) = self.kind { Some(times) } else { None }
    }
}

/// Which text the spaces and signs of an informal text have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signs {
    AsTyped,
    Regular,
}

/// Of a link, these are the elements of its moves.
pub fn elements<'a>(
    reading: &'a Reading,
    text: &'a str,
    signs: Signs,
) -> Result<Vec<Element<'a>>, Error> {
    let as_typed = reading.is_informal() && signs == Signs::AsTyped;
    let source = if as_typed { text } else { reading.scanned(text) };
    let (mut elements, mut at) = (Vec::new(), 0);
    let spaces = |text: &'a str| (!text.is_empty()).then_some(Element { text, ..Element::SPACE });
    for token in reading.tokens(text) {
        if elements.len() >= MOST_ELEMENTS {
            return Err(Error::limit(format!(
                "the form of a text is kept for up to {MOST_ELEMENTS} moves, signs and spaces"
            ))
            .at(token.span));
        }
        let (kind, span) = (Some(token.kind), token.span);
        let mut element =
            Element { kind, text: token.text, span, moves: token.moves, ..Element::SPACE };
        if as_typed && !element.has_moves() || reading.is_informal() && element.is(TokenKind::Label)
        {
            element.text = span.of(text);
        }
        let place = if as_typed { span.of(text) } else { token.text };
        let start = nom::Offset::offset(source, place);
        elements.extend(spaces(&source[at..start]).into_iter().chain([element]));
        at = start + place.len();
    }
    elements.extend(spaces(&source[at..]));
    pair_brackets(&mut elements);
    Ok(elements)
}

/// Tells each opening bracket how far it is to its closing one.
pub fn pair_brackets(elements: &mut [Element<'_>]) {
    let mut open = Vec::new();
    for at in 0..elements.len() {
        match elements[at].kind {
            Some(TokenKind::Open(_)) => open.push(at),
            Some(TokenKind::Close(_)) => {
                let start = open.pop().expect("the reader has checked the brackets");
                elements[start].to_closing = (at - start) as u32;
            }
            _ => {}
        }
    }
}

/// The elements that no bracket among `elements` encloses, the brackets themselves included.
pub fn outermost<'e, 'a>(
    elements: &'e [Element<'a>],
) -> impl Iterator<Item = (usize, &'e Element<'a>)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (at, element) = (next, elements.get(next)?);
        next += element.to_closing.max(1) as usize;
        Some((at, element))
    })
}

/// The outermost operators.
pub fn operators(elements: &[Element<'_>]) -> impl Iterator<Item = (usize, Operator)> {
    outermost(elements).filter_map(|(at, element)| match element.kind {
        Some(TokenKind::Operator(operator)) => Some((at, operator)),
        _ => None,
    })
}

/// Each outermost move or group, with its repeat and its time.
pub fn terms(elements: &[Element<'_>]) -> Vec<Range<usize>> {
    let mut terms: Vec<Range<usize>> = Vec::new();
    for (at, element) in outermost(elements) {
        match (element.kind, terms.last_mut()) {
            (Some(TokenKind::Move | TokenKind::Defined | TokenKind::Open(_)), _) => {
                terms.push(at..at + 1)
            }
            (Some(TokenKind::Close(_) | TokenKind::Repeat(_)), Some(term)) => term.end = at + 1,
            (Some(TokenKind::Time), Some(term))
                if elements[term.end..at].iter().all(|gap| gap.kind.is_none()) =>
            {
                term.end = at + 1;
            }
            _ => {}
        }
    }
    terms
}

/// What stands before the first term, from there to the end of the last, and what is left.
pub fn padded<'e, 'a>(elements: &'e [Element<'a>]) -> [&'e [Element<'a>]; 3] {
    let terms = terms(elements);
    let end = terms.last().map_or(elements.len(), |last| last.end);
    let start = terms.first().map_or(end, |first| first.start);
    [&elements[..start], &elements[start..end], &elements[end..]]
}

/// The index of the bracket that closes the one that `term` begins with.
pub fn closing(term: &[Element<'_>]) -> usize {
    term[0].to_closing as usize
}

/// The lines, each with the break that ends it. Within brackets a break ends no line.
pub fn lines<'e, 'a>(elements: &'e [Element<'a>]) -> impl Iterator<Item = &'e [Element<'a>]> {
    let breaks = outermost(elements).filter(|(_, element)| element.is(TokenKind::LineEnd));
    let mut start = 0;
    let ends = breaks.map(|(at, _)| at + 1).chain([elements.len()]);
    ends.map(move |end| &elements[std::mem::replace(&mut start, end)..end])
}

/// The same with nothing left implicit: each comma and colon has square brackets of its own,
/// square brackets without one count as round, and `a/B` is `a [B: a2] a`.
pub fn explicit<'a>(elements: &[Element<'a>]) -> Vec<Element<'a>> {
    let mut out = Vec::with_capacity(elements.len());
    lines(elements).for_each(|line| bracket(line, false, &mut out));
    pair_brackets(&mut out);
    out
}

const OPEN: Element<'_> = Element::sign(TokenKind::Open(Bracket::Square), "[");
const CLOSE: Element<'_> = Element::sign(TokenKind::Close(Bracket::Square), "]");
const COLON: Element<'_> = Element::sign(TokenKind::Operator(Operator::Conjugate), ":");

/// The operator that is applied last.
fn main_operator(elements: &[Element<'_>]) -> Option<(usize, Operator)> {
    operators(elements).min_by_key(|&(_, operator)| operator != Operator::Conjugate)
}

fn bracket<'a>(elements: &[Element<'a>], has_brackets: bool, out: &mut Vec<Element<'a>>) {
    let [before, core, after] = padded(elements);
    out.extend(before);
    match main_operator(core) {
        Some((at, Operator::Slash)) => {
            let turn =
                core.iter().find(|element| element.has_moves()).copied().unwrap_or(Element::SPACE);
            out.extend(&core[..at]);
            out.extend([Element::SPACE, OPEN]);
            bracket(&core[at + 1..], false, out);
            let twice = Element { times: 2 * turn.times, ..turn };
            out.extend([COLON, Element::SPACE, twice, CLOSE, Element::SPACE, turn]);
        }
        Some((at, Operator::Conjugate | Operator::Commutator)) => {
            out.extend((!has_brackets).then_some(OPEN));
            bracket(&core[..at], false, out);
            out.push(core[at]);
            bracket(&core[at + 1..], false, out);
            out.extend((!has_brackets).then_some(CLOSE));
        }
        None => bracket_groups(core, out),
    }
    out.extend(after);
}

fn bracket_groups<'a>(mut elements: &[Element<'a>], out: &mut Vec<Element<'a>>) {
    while let [first, rest @ ..] = elements {
        let Some(TokenKind::Open(typed)) = first.kind else {
            out.push(*first);
            elements = rest;
            continue;
        };
        let close = closing(elements);
        let inside = &elements[1..close];
        let has_operator =
            main_operator(inside).is_some_and(|(_, operator)| operator != Operator::Slash);
        let kind = if typed == Bracket::Square && !has_operator { Bracket::Round } else { typed };
        out.push(Element { kind: Some(TokenKind::Open(kind)), ..*first });
        bracket(inside, kind == Bracket::Square, out);
        out.push(Element { kind: Some(TokenKind::Close(kind)), ..elements[close] });
        elements = &elements[close + 1..];
    }
}

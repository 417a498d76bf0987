//! Rewriting the moves of a text, and nothing else about it.

use super::inverse::inverse;
use super::outline::{self, Element, Signs};
use super::rewrite::{Edit, Rewrite, Rewriter, Turns};
use crate::model::{Error, Move, Puzzle, Sequence, limits};
use crate::notation::{Amount, Notation, Options, Reader, Reading, TokenKind, TypedMove, Writer};
use crate::transform;

/// Rewrites one text after another.
pub struct Keeper {
    rewrite: Rewrite,
    /// It gives the moves that the new text must have.
    plain: Rewriter,
    /// It reads as the new text will be read.
    reader: Reader,
    /// The notation for the new text, unless the rewrite has a target.
    notation: Notation,
    /// With `niss`, parentheses do not group.
    brackets: [char; 2],
}

impl Keeper {
    pub fn new(rewrite: Rewrite, options: &Options) -> Self {
        let edit = if rewrite.edit == Edit::Normalize { Edit::Respell } else { rewrite.edit };
        let rewrite = Rewrite { edit, ..rewrite };
        let notation = rewrite.writer(options.notation).notation();
        Self {
            rewrite,
            plain: Rewriter::new(rewrite),
            reader: Reader::new(Options { notation, strict: false, ..options.clone() }),
            notation: options.notation,
            brackets: if options.niss { ['[', ']'] } else { ['(', ')'] },
        }
    }

    /// As [`Reader::without_options`], for the text that was kept last.
    pub fn without_options(&self, kept: &str) -> Result<String, Error> {
        self.reader.without_options(kept)
    }

    /// `reading` is what was read from `text`. The result is read back before it is given, so it
    /// never has other moves than the plain rewrite has.
    pub fn keep(&mut self, reading: &Reading, text: &str) -> Result<String, Error> {
        let Sequence { puzzle, moves } = &reading.sequence;
        self.plain.write(*puzzle, moves, reading.notation, self.notation)?;
        let puzzle = self.plain.sequence.puzzle;
        let whole = reading.extent().unwrap_or_default();
        self.reader
            .read(&String::from_utf8_lossy(&self.plain.text), Some(puzzle))
            .map_err(|error| error.at(whole))?;
        let expected = self.reader.reading.sequence.normalize();

        // An informal text may read only with its moves in their old order, as `R - F D` does.
        let informal = reading.is_informal().then_some((Signs::AsTyped, false));
        for (signs, is_explicit) in
            informal.into_iter().chain([(Signs::Regular, false), (Signs::Regular, true)])
        {
            let mut elements = outline::elements(reading, text, signs)?;
            if self.rewrite.edit == Edit::Invert {
                elements = inverse(&elements)?;
            }
            if is_explicit {
                elements = spaced(&outline::explicit(&elements));
            }
            let mut kept = self.write(&elements, reading)?;
            if reading.link.is_some() {
                // The link was on one line, and so are its moves.
                let label = reading.label.map(|label| [label.typed.of(text), " "].concat());
                kept = label.unwrap_or_default()
                    + &kept.trim().replace("\r\n", "\n").replace(['\n', '\r'], "\\n");
            }
            if self.reader.read(&kept, Some(puzzle)).is_ok()
                && self.reader.reading.sequence.normalize() == expected
            {
                return Ok(kept);
            }
        }
        let error = Error::unsupported(match self.rewrite.turns {
            Turns::Any => "in this form, the new moves would not read back as they are meant",
            Turns::NoRotations | Turns::Faces => {
                "the rotations cannot be taken out of these brackets"
            }
        });
        Err(error.at(whole))
    }

    fn write(&self, elements: &[Element<'_>], reading: &Reading) -> Result<String, Error> {
        let (writer, puzzle) = (self.rewrite.writer(self.notation), self.plain.sequence.puzzle);
        let (changed, counts) = self.changed(elements, reading)?;
        let (mut changed, mut counts) = (&changed.moves[..], counts.into_iter());
        // The writer puts two slices before a pair, so that none is implied after it.
        let mut needs_slices = writer == Writer::Common(writer.notation())
            && puzzle == Puzzle::Square1
            && writer.notation().implies_slices(&self.plain.sequence.moves);
        let mut all_are_gone = changed.is_empty();
        let (mut out, mut rest) = (String::new(), elements);
        while let Some(element) = rest.split_off_first() {
            if !element.has_moves() {
                out += element.text;
                continue;
            }
            let moves = changed.split_off(..counts.next().unwrap_or(0)).unwrap_or_default();
            let repeat = rest.first().and_then(Element::repeat);
            let keeps_word = writer == Writer::Common(reading.notation)
                && self.rewrite.turns == Turns::Any
                && matches!(self.rewrite.edit, Edit::Invert | Edit::Respell);
            if element.is(TokenKind::Defined) && keeps_word {
                out += element.text;
                if element.times != 1 {
                    out += &Amount::of(element.times * repeat.unwrap_or(1)).text();
                    rest = &rest[usize::from(repeat.is_some())..];
                }
                continue;
            }
            let typed = TypedMove::new(reading.dialect(), element.text, element.moves)
                .filter(|_| element.is(TokenKind::Move));
            if typed.as_ref().is_some_and(TypedMove::is_braces) {
                return Err(Error::unsupported(
                    "braces rename the moves after them, so they cannot be kept",
                )
                .at(element.span));
            }
            let alike = typed
                .filter(|_| !std::mem::take(&mut needs_slices))
                .and_then(|typed| typed.like(moves, writer, self.rewrite.edit == Edit::Respell));
            let new = alike
                .map_or_else(|| spelled(puzzle, moves, writer), Ok)
                .map_err(|error| error.at(element.span))?;
            let is_group = element.is(TokenKind::Defined) && new.contains(' ');
            if is_group || repeat.is_some() && (new.contains(' ') || !new.ends_with([')', ']'])) {
                out.push(self.brackets[0]);
                out += &new;
                out.push(self.brackets[1]);
            } else if std::mem::take(&mut all_are_gone) {
                out += "()";
            } else if new.is_empty() {
                close_gap(&mut out, &mut rest);
            } else {
                out += &new;
            }
            if out.len() > limits::BYTES {
                return Err(Error::too_long());
            }
        }
        Ok(out)
    }

    /// The new moves, and how many of them each element with moves gets.
    fn changed(
        &self,
        elements: &[Element<'_>],
        reading: &Reading,
    ) -> Result<(Sequence, Vec<usize>), Error> {
        let puzzle = self.plain.sequence.puzzle;
        let (mut all, mut one, mut counts) =
            (Sequence::new(puzzle, Vec::new()), Sequence::buffer(), Vec::new());
        for element in elements.iter().filter(|element| element.has_moves()) {
            element.fill(&mut one, puzzle);
            if let Edit::Mirror(plane) = self.rewrite.edit {
                transform::mirror(&mut one, plane.axis())
                    .map_err(|error| error.at(element.span))?;
            }
            all.moves.extend(&one.moves);
            // Earlier rotations change which moves it becomes, but not how many.
            self.rewrite.restrict(&mut one, reading.notation)?;
            self.rewrite.convert(&mut one).map_err(|error| error.at(element.span))?;
            counts.push(one.moves.len());
        }
        self.rewrite.restrict(&mut all, reading.notation)?;
        self.rewrite.convert(&mut all)?;
        if self.rewrite.to == Some(Notation::Wca2010) {
            join_slices_to_pairs(&all.moves, &mut counts);
        }
        Ok((all, counts))
    }
}

/// A half turn keeps its direction if the writer can give it one.
fn spelled(puzzle: Puzzle, moves: &[Move], writer: Writer) -> Result<String, Error> {
    let write = |sequence: &Sequence| {
        if sequence.moves.is_empty() { Ok(String::new()) } else { writer.text(sequence) }
    };
    let mut sequence = Sequence::new(puzzle, moves.to_vec());
    if (puzzle.is_cube() || puzzle.has_stickers() && matches!(writer, Writer::Common(_)))
        && let Ok(text) = write(&sequence)
    {
        return Ok(text);
    }
    transform::reduce(&mut sequence);
    write(&sequence)
}

/// In 2010 a pair and the slice after it are written as one.
fn join_slices_to_pairs(moves: &[Move], counts: &mut [usize]) {
    let mut end = 0;
    for at in 0..counts.len() {
        end += counts[at];
        let ends_in_pair = counts[at] > 0 && moves[end - 1].twelfths().is_some();
        if ends_in_pair
            && moves.get(end) == Some(&Move::SLICE)
            && counts.get(at + 1).is_some_and(|&next| next > 0)
        {
            (counts[at], counts[at + 1], end) = (counts[at] + 1, counts[at + 1] - 1, end + 1);
        }
    }
}

/// Where a move has gone, one of the spaces around it goes too.
fn close_gap(out: &mut String, rest: &mut &[Element<'_>]) {
    match rest.first() {
        Some(next) if next.kind.is_none() => *rest = &rest[1..],
        Some(next) if next.has_moves() => {}
        _ => out.truncate(out.trim_end_matches(' ').len()),
    }
}

/// With a space before each move that touches what came before, but for an opening bracket.
fn spaced<'a>(elements: &[Element<'a>]) -> Vec<Element<'a>> {
    let mut out: Vec<Element<'a>> = Vec::with_capacity(elements.len());
    for &element in elements {
        let touches = |last: &Element<'_>| {
            !matches!(last.kind, None | Some(TokenKind::Open(_) | TokenKind::LineEnd))
        };
        if element.has_moves() && out.last().is_some_and(touches) {
            out.push(Element::SPACE);
        }
        out.push(element);
    }
    out
}

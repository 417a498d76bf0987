//! A whole text as cubing.js reads it. Its grammar wants a space between any two things, square
//! brackets around each comma and colon, and `//` for the only kind of comment.

use super::moves::write_moves;
use crate::form::outline::{self, Element, Signs, closing};
use crate::model::{Error, Puzzle, Sequence, Span, limits};
use crate::notation::{Amount, Bracket, Notation, Operator, Options, Reader, Reading, TokenKind};

/// `reading` is what was read from `text`. Labels, counts and the other kinds of comment become
/// comments at the ends of their lines, and times are left out.
pub fn playable(reading: &Reading, text: &str, puzzle: Puzzle) -> Result<String, Error> {
    let elements = outline::elements(reading, text, Signs::Regular)?;
    if puzzle == Puzzle::Clock && turns_over_on_inverse(&elements) {
        return write_moves(puzzle, &reading.sequence.moves, false);
    }
    let mut elements = outline::explicit(&elements);
    elements.retain(|element| element.kind.is_some());
    // A label that is the only one names the sequence, and is no part of it.
    let is_label = |element: &Element<'_>| element.is(TokenKind::Label);
    if reading.label.is_some()
        && reading.link.is_none()
        && elements.iter().filter(|element| is_label(element)).count() == 1
    {
        elements.retain(|element| !is_label(element));
    }
    outline::pair_brackets(&mut elements);
    let mut playable =
        Playable { puzzle, out: String::new(), remarks: Vec::new(), moves: Sequence::buffer() };
    playable.write(&elements)?;
    playable.end_line();
    Ok(playable.out.trim_matches('\n').to_owned())
}

/// It would play that as `y2'`, which it lacks.
fn turns_over_on_inverse(elements: &[Element<'_>]) -> bool {
    elements.iter().any(|element| element.is(TokenKind::Open(Bracket::Inverse)))
        && elements.iter().flat_map(|element| element.moves).any(|turn| turn.part.is_rotation())
}

struct Playable<'a> {
    puzzle: Puzzle,
    out: String,
    /// For the comment that will end this line.
    remarks: Vec<&'a str>,
    moves: Sequence,
}

impl<'a> Playable<'a> {
    fn write(&mut self, mut elements: &[Element<'a>]) -> Result<(), Error> {
        while let [element, rest @ ..] = elements {
            let whole = std::mem::replace(&mut elements, rest);
            match element.kind {
                Some(TokenKind::Move | TokenKind::Defined) => {
                    self.turn(element, rest.first().and_then(Element::repeat))
                        .map_err(|error| error.at(element.span))?;
                }
                Some(TokenKind::Open(bracket)) => {
                    let close = closing(whole);
                    elements = &whole[close + 1..];
                    self.group(
                        bracket,
                        &whole[1..close],
                        elements.first().and_then(Element::repeat),
                    )?;
                }
                Some(TokenKind::Operator(Operator::Commutator)) => self.out.push(','),
                Some(TokenKind::Operator(_)) => self.out.push(':'),
                Some(TokenKind::Pause) => self.word("."),
                Some(TokenKind::LineEnd) => {
                    self.end_line();
                    // One token may be several line breaks.
                    let breaks = element.text.replace("\r\n", "\n").replace("\\n", "\n");
                    self.out.extend(breaks.matches(['\n', '\r']).map(|_| '\n'));
                }
                Some(TokenKind::Label) => {
                    self.remarks.push(element.text.trim_end_matches([':', '：']))
                }
                Some(TokenKind::Count) => self.remarks.push(element.text),
                Some(TokenKind::Comment(comment)) => self
                    .remarks
                    .push(comment.words(Span::new(0, element.text.len())).of(element.text)),
                Some(
                    TokenKind::Close(_)
                    | TokenKind::Repeat(_)
                    | TokenKind::Time
                    | TokenKind::Timing,
                )
                | None => {}
            }
            if self.out.len() > limits::BYTES {
                return Err(Error::too_long());
            }
        }
        Ok(())
    }

    fn turn(&mut self, element: &Element<'_>, repeat: Option<i32>) -> Result<(), Error> {
        element.fill(&mut self.moves, self.puzzle);
        let lowercase = element.is(TokenKind::Move) && !element.text.contains(char::is_uppercase);
        let moves = write_moves(self.puzzle, &self.moves.moves, lowercase)?;
        match repeat {
            Some(times) => {
                let start = self.out.len();
                self.word(&format!("({moves}){}", Amount::of(times).text()));
                self.expand_if_it_turns_back_over(start, times < 0)?;
            }
            None if moves.contains(' ') && self.puzzle != Puzzle::Square1 => {
                self.word(&format!("({moves})"))
            }
            // It could be all of one side of a commutator.
            None if moves.is_empty() => self.word("()"),
            None => self.word(&moves),
        }
        Ok(())
    }

    fn group(
        &mut self,
        bracket: Bracket,
        inside: &[Element<'a>],
        repeat: Option<i32>,
    ) -> Result<(), Error> {
        let amount = Amount::of(repeat.unwrap_or(1)).text();
        let (open, close) = match (bracket, repeat) {
            (Bracket::Round, _) => ("(", format!("){amount}")),
            (Bracket::Square, _) => ("[", format!("]{amount}")),
            (Bracket::Inverse, None) => ("^(", ")".to_owned()),
            (Bracket::Inverse, Some(_)) => ("^((", format!("){amount})")),
        };
        let start = self.out.len();
        self.word(open);
        self.write(inside)?;
        self.out += &close;
        let inverts =
            bracket == Bracket::Square || bracket == Bracket::Round && repeat.unwrap_or(1) < 0;
        self.expand_if_it_turns_back_over(start, inverts)
    }

    /// A Clock has no `y2'` there, so the group from `start` on cannot be played if it `inverts` a
    /// `y2`. One with a comment in it is left alone, since its state is still right.
    fn expand_if_it_turns_back_over(&mut self, start: usize, inverts: bool) -> Result<(), Error> {
        let group = &self.out[start..];
        if self.puzzle == Puzzle::Clock
            && inverts
            && group.contains(['x', 'y'])
            && !group.contains('\n')
        {
            let mut reader = Reader::new(Options::new(Notation::Sign));
            reader.read(group, Some(Puzzle::Clock)).map_err(|_| Error::too_long())?;
            let moves = write_moves(Puzzle::Clock, &reader.reading.sequence.moves, false)?;
            self.out.truncate(start);
            self.word(&format!("({moves})"));
        }
        Ok(())
    }

    fn word(&mut self, word: &str) {
        if !self.out.is_empty() && !self.out.ends_with(['(', '[', '\n']) {
            self.out.push(' ');
        }
        self.out += word;
    }

    fn end_line(&mut self) {
        if !self.remarks.is_empty() {
            self.word("//");
        }
        for remark in self.remarks.drain(..) {
            // What was safe within `/* */` would now end the comment.
            let words = remark.replace("\\n", " ").replace(['\n', '\r'], " ");
            self.out.push(' ');
            self.out += words.trim();
        }
    }
}

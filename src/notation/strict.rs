//! What each notation's own text defines, and nothing else.

use super::Notation;
use super::dialect::Dialect;
use super::fault::{Cause, Fault, excerpt};
use super::grammar::{self, Repeat};
use super::spelling::{Lettercase, Name, Prefix, Prime, Spelling};
use super::token::{Bracket, Comment, Operator, Token, TokenKind, TokenList};
use crate::model::{Axis, Error, Family, Pins, Puzzle, Span, limits};
use crate::puzzles::{Alphabet, Definition};

/// The clause that a text breaks, and what that clause allows.
#[derive(Clone, Copy, Debug)]
pub struct Rule(&'static str);

const SIGN_SPACES: Rule = Rule("moves are separated by spaces");
const SIGN_AMOUNTS: Rule = Rule("an amount is a number, then a straight prime");
const SIGN_STRUCTURE: Rule =
    Rule("the only brackets are (A), [A, B] and [A: B], with their repeats");

impl Rule {
    pub fn has_no_spelling(self, notation: Notation) -> Error {
        Error::unsupported(format!("{notation} has no spelling for this move: {}", self.0))
    }

    fn broken_by(self, found: &str, notation: Notation) -> Error {
        Error::unsupported(format!("`{}` is not strict {notation}: {}", excerpt(found), self.0))
    }
}

/// A bracket that is still open.
struct OpenBracket {
    bracket: Bracket,
    start: usize,
    operators: usize,
}

/// Holds each token of `text` to the rules of its notation.
pub fn check(text: &str, tokens: &TokenList, dialect: Dialect) -> Result<(), Fault> {
    let Dialect { puzzle, notation, .. } = dialect;
    let hold = |span: Span, rule: Result<(), Rule>| {
        rule.map_err(|rule| Cause::Worded(rule.broken_by(span.of(text), notation)).at(span))
    };
    // The repeat at `start`, which must be followed by a space even if it is empty.
    let repeat = |start: usize| {
        let Ok((rest, repeat)) = grammar::repeat(&text[start..]) else { return Ok(()) };
        let end = text.len() - rest.len();
        hold(Span::new(start.min(end - 1), end), check_repeat(repeat, rest, puzzle, notation))
    };
    let mut open: Vec<OpenBracket> = Vec::new();
    for token in tokens.iter(text, &tokens.moves) {
        let (span, next) = (token.span, &text[token.span.end()..]);
        let enclosing = open.last().map(|opened| opened.bracket);
        hold(span, check_token(token, next, enclosing, puzzle, notation))?;
        match token.kind {
            TokenKind::Move => {
                let Ok((_, spelling)) = dialect.spelling(token.text) else { continue };
                hold(span, check_word(spelling, token.text, next, puzzle, notation))?;
                if spelling.ends_in_bracket() {
                    repeat(span.end())?;
                }
            }
            // Deeper than this the text is refused anyway.
            TokenKind::Open(_) if open.len() > limits::DEPTH => break,
            TokenKind::Open(bracket) => {
                open.push(OpenBracket { bracket, start: span.start(), operators: 0 });
            }
            TokenKind::Operator(_) => open.last_mut().into_iter().for_each(|it| it.operators += 1),
            TokenKind::Close(closing) => {
                let matches = |opened: &OpenBracket| {
                    (opened.bracket == Bracket::Square) == (closing == Bracket::Square)
                };
                let Some(opened) = open.pop().filter(matches) else { break };
                let rule = check_brackets(opened.bracket, opened.operators);
                hold(Span::new(opened.start, span.end()), rule)?;
                repeat(span.end())?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn require(holds: bool, rule: Rule) -> Result<(), Rule> {
    if holds { Ok(()) } else { Err(rule) }
}

/// The rule for everything that is not a move.
fn moves_only(puzzle: Puzzle) -> Rule {
    Rule(match puzzle.family() {
        Family::Cube => "12a has only moves, with spaces between them",
        Family::Gripped => alphabet(puzzle).map_or("", |alphabet| alphabet.rule_of_layout),
        Family::Square1 => "12c has only moves",
        Family::Clock => "12g has only moves, with spaces between them",
    })
}

fn alphabet(puzzle: Puzzle) -> Option<&'static Alphabet> {
    Definition::gripped(puzzle).map(|definition| &definition.alphabet)
}

/// Checks one move, written as `text`. `next` is the text after it.
fn check_word(
    found: Spelling,
    text: &str,
    next: &str,
    puzzle: Puzzle,
    notation: Notation,
) -> Result<(), Rule> {
    let rule = |in_sign| if notation == Notation::Sign { in_sign } else { moves_only(puzzle) };
    spelling(found, puzzle, notation)?;
    // Such as `R02`. Only a pair may have spaces and signs of its own.
    require(text == found.text() || puzzle == Puzzle::Square1, rule(SIGN_AMOUNTS))?;
    require(!is_glued(next) || puzzle == Puzzle::Square1, rule(SIGN_SPACES))
}

/// Checks that such a token may stand here. `next` is the text after it; `enclosing` the
/// innermost open bracket.
fn check_token(
    token: Token<'_>,
    next: &str,
    enclosing: Option<Bracket>,
    puzzle: Puzzle,
    notation: Notation,
) -> Result<(), Rule> {
    let sign = notation == Notation::Sign;
    let rule = |in_sign| if sign { in_sign } else { moves_only(puzzle) };
    match token.kind {
        TokenKind::Move | TokenKind::Label | TokenKind::LineEnd => Ok(()),
        TokenKind::Close(_) | TokenKind::Repeat(_) => Ok(()),
        // `()` is how the empty sequence is written.
        TokenKind::Open(_) if token.text == "(" => {
            require(sign || next.starts_with(')'), moves_only(puzzle))
        }
        TokenKind::Open(Bracket::Square) | TokenKind::Comment(Comment::Slashes) => {
            require(sign, moves_only(puzzle))
        }
        TokenKind::Operator(Operator::Commutator | Operator::Conjugate) if token.text != ";" => {
            require(enclosing == Some(Bracket::Square), rule(SIGN_STRUCTURE))
        }
        TokenKind::Open(_) | TokenKind::Operator(_) => Err(rule(SIGN_STRUCTURE)),
        TokenKind::Defined => Err(Rule("a word that you define is not part of it")),
        TokenKind::Comment(_)
        | TokenKind::Time
        | TokenKind::Count
        | TokenKind::Pause
        | TokenKind::Timing => Err(rule(Rule("only // comments may stand beside the moves"))),
    }
}

/// Checks a closed pair of brackets, given how many operators stand directly in it.
fn check_brackets(bracket: Bracket, operators: usize) -> Result<(), Rule> {
    require(bracket != Bracket::Square || operators == 1, SIGN_STRUCTURE)
}

/// Checks the repeat after a bracket. `next` is the text after it.
fn check_repeat(
    repeat: Repeat,
    next: &str,
    puzzle: Puzzle,
    notation: Notation,
) -> Result<(), Rule> {
    if notation != Notation::Sign {
        return require(
            repeat.amount.number.is_none() && repeat.amount.prime == Prime::None,
            moves_only(puzzle),
        );
    }
    require(repeat.sign.is_none() && repeat.amount.prime != Prime::Informal, SIGN_AMOUNTS)?;
    require(!is_glued(next), SIGN_SPACES)
}

fn is_glued(next: &str) -> bool {
    next.starts_with(|next: char| next.is_ascii_alphanumeric() || "([".contains(next))
}

pub fn spelling(spelling: Spelling, puzzle: Puzzle, notation: Notation) -> Result<(), Rule> {
    let formal = spelling.amount.prime != Prime::Informal;
    match notation {
        Notation::Sign | Notation::Bld | Notation::Rubikskewb | Notation::Karnaukh => {
            require(formal, SIGN_AMOUNTS)?;
            let foreign = matches!(
                spelling.name,
                Name::Bracketed(_)
                    | Name::CapitalRotation(_)
                    | Name::Pair { parenthesised: false, .. }
            );
            require(!foreign, Rule("rotations are x y z, and pairs have parentheses"))?;
            let is_shorthand = match spelling.name {
                Name::Word(word) => word.moves.len() != 1,
                name => matches!(name, Name::Braces(_) | Name::Karnaukh(_) | Name::Wheels { .. }),
            };
            require(!is_shorthand, Rule("each move is written out"))
        }
        Notation::Wca2010 | Notation::Classic => {
            require(formal && spelling.clause(puzzle, notation).is_some(), rule_of_2010(puzzle))
        }
        Notation::Wca2025 => {
            let (holds, rule) = defined_in_2025(spelling, puzzle);
            require(formal && holds, Rule(rule))
        }
    }
}

fn rule_of_2010(puzzle: Puzzle) -> Rule {
    let rule = match puzzle.family() {
        Family::Cube => Some(
            "12a, 12b and 12f have R, Rw, r, M, x, [r], 2R and 3R, each plain or with ', 2 or 2'",
        ),
        Family::Gripped => alphabet(puzzle).and_then(|alphabet| alphabet.rule_of_2010),
        Family::Square1 => Some("12c1 has only (x,y), which ends with a slice"),
        Family::Clock => None,
    };
    Rule(rule.unwrap_or("Article 12 of 2010 has no notation for this puzzle"))
}

fn defined_in_2025(Spelling { name, amount }: Spelling, puzzle: Puzzle) -> (bool, &'static str) {
    let one_step = amount.number.is_none();
    let half_turn = amount.number == Some(2) && amount.prime == Prime::None;
    match (puzzle.family(), name) {
        (Family::Square1, Name::Pair { top, bottom, parenthesised }) => (
            parenthesised
                && (top, bottom) != (0, 0)
                && [top, bottom].iter().all(|turn| (-5..=6).contains(turn)),
            "12c2 has (x,y), both within -5..6 and not both 0",
        ),
        (Family::Square1, _) => (true, "12c3 has /"),
        (Family::Gripped, _) => (
            matches!(name, Name::Word(word) if word.is_official) && one_step,
            alphabet(puzzle).map_or("", |alphabet| alphabet.rule_of_2025),
        ),
        (Family::Clock, Name::Rotation(axis)) => (axis == Axis::Y && half_turn, "12g4 has y2"),
        (Family::Clock, _) => (
            matches!(name, Name::Wheel { pins, .. } if Pins::ALL.contains(&pins)),
            "12g2 and 12g3 have one of the pin names UR DR DL UL U R D L ALL, with a number and + or -",
        ),
        (Family::Cube, Name::Letter { prefix: Prefix::None, case: Lettercase::Upper, .. }) => {
            (one_step || half_turn, "12a1 has each face plain, with ' or with 2")
        }
        (Family::Cube, Name::Rotation(_) | Name::CapitalRotation(_) | Name::Bracketed(_)) => (
            matches!(name, Name::Rotation(_)) && (one_step || half_turn),
            "12a4 has x y z, each plain, with ' or with 2",
        ),
        (Family::Cube, _) => {
            let layers = match name {
                Name::Letter { prefix: Prefix::None, case: Lettercase::Wide, .. } => 2,
                Name::Letter { prefix: Prefix::Layer(layers), case: Lettercase::Wide, .. } => {
                    layers as usize
                }
                _ => 0,
            };
            (
                (2..puzzle.size().unwrap_or(usize::MAX)).contains(&layers)
                    && (one_step || half_turn),
                "12a2 has only outer blocks, Rw and nRw with 1 < n < N, each plain, with ' or \
                 with 2",
            )
        }
    }
}

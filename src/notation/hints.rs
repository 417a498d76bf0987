//! Errors for text that is no move, with a hint at what it may be instead.

use super::Notation;
use super::dialect::Dialect;
use super::fault::excerpt;
use super::grammar::clock;
use super::grammar::ignored::words_of_line;
use super::grammar::moves::is_prime;
use super::spelling::Name;
use crate::model::{Choice, Error, Family, Pins, Puzzle, Span};

/// Cyrillic and Greek letters that pass for those of moves.
const LOOK_ALIKES: &str =
    "\u{412}\u{415}\u{41c}\u{405}\u{425}\u{435}\u{445}\u{443}\u{392}\u{395}\u{39c}";

pub const TWO_WHEELS: &str = "if this is a csTimer scramble without y2, which is not read, choose \
    its WCA scramble; in a solution, write the raised pin's wheel first and the signs first, as in U(1,-2)";

/// Something that people do write, and that is known not to be read.
pub fn known_mistake(text: &str, span: Span, dialect: Dialect) -> Option<Error> {
    /// The words around a fault that are looked at.
    const NEARBY: usize = 40;
    let (found, after) = (excerpt(span.of(text)), &text[span.end()..]);
    let first = span.of(text).chars().next()?;
    let word_start = text[..span.start()].trim_end_matches(|last: char| !last.is_whitespace());
    let words = words_of_line(&text[word_start.len()..]).take(NEARBY);
    let is_signs = |word: &str| word.len() > 1 && word.chars().all(|sign| "+-−".contains(sign));
    let sets_wheel = |word: &str| {
        let hours = word.trim_start_matches('(').strip_prefix(['u', 'd']);
        hours.and_then(|hours| hours.strip_prefix('=')).is_some_and(|hours| {
            hours.trim_start_matches('-').starts_with(|digit: char| digit.is_ascii_digit())
        })
    };
    let word = words.clone().next().unwrap_or_default();
    let undefined = |message: String, hint: &str| {
        let error = Error::syntax(message).with_hint(hint);
        Some(error.suggest("if it stands for moves", Choice::Define))
    };
    let (message, hint) = match first {
        _ if text.trim_start().starts_with("{\"") => (
            "this is JSON, not a sequence".to_owned(),
            "pick the sequences out of it with extract, or with jq -r",
        ),
        '"' if is_quoted(text.trim()) => {
            let error = Error::syntax(format!("`{found}` is not a move"))
                .with_hint("leave out the quotes around the moves, as jq -r does");
            return Some(error.suggest("for a table", Choice::Column));
        }
        _ if LOOK_ALIKES.contains(first) => {
            let code = u32::from(first);
            let message =
                format!("`{first}` is U+{code:04X}, which only looks like a Latin letter");
            return undefined(message, "type the move again");
        }
        '\u{400}'..='\u{4ff}' => {
            let hint = "moves have Latin letters; put `:` after a name, and `//` before a comment";
            return undefined(format!("`{found}` is a Cyrillic letter, not a move"), hint);
        }
        '-' if has_dash_for_prime(word, text, dialect) => (
            format!("`{}` is not a move", excerpt(word)),
            "if - stands for a prime, as it does within some links, write R' for R-",
        ),
        _ if has_either_hand_first(word) => {
            (format!("`{}` is not read", excerpt(word)), TWO_WHEELS)
        }
        '0'..='9' if is_bracketed_number(text, span) => (
            format!("`[{found}]` is not a move"),
            "it is a time only if every move has one; if it marks an insertion, put the inserted moves in its place",
        ),
        '⁰' | '¹' | '²' | '³' | '⁴'..='⁹' => (
            format!("`{found}` is a superscript, which is not read"),
            "it means a half turn to some and two layers to others; write R2 or Rw",
        ),
        _ if words.clone().any(sets_wheel) => (
            "this is an old Clock scramble, as in `UUdd u=2; d=-5`, which is not read".to_owned(),
            "write it in today's notation, as in U2+ y2 U5-",
        ),
        _ if is_signs(word) => (
            "this is a Megaminx scramble of signs alone, which is not read".to_owned(),
            "write each move with its letter, as in R++ D-- U",
        ),
        '_' | '%' if looks_encoded(word) => (
            format!("`{found}` is not a move"),
            "this looks like a piece of a link; give the whole link, with its site",
        ),
        '&' | '<' if looks_like_html(after) => (
            format!("`{found}` is not a move"),
            "this looks like HTML; pick the sequences out of it with extract",
        ),
        '^' | '*' if !after.trim_start().starts_with(|next: char| next.is_ascii_digit()) => (
            format!("`{found}` is not a move"),
            "if it is an insertion mark, put the inserted moves in its place",
        ),
        '^' => {
            (format!("`{found}` is not a move"), "write a repeat as (R U)3, and a half turn as R2")
        }
        _ => return None,
    };
    Some(Error::syntax(message).with_hint(hint))
}

/// Whether `word` is such as `U-` or `R2-`, with no sign in `text` that a cube's moves would lack.
fn has_dash_for_prime(word: &str, text: &str, dialect: Dialect) -> bool {
    let turn = word.trim_matches(['(', ')', '[', ']', ',']).strip_suffix('-').unwrap_or_default();
    matches!(Dialect::lenient(Puzzle::OpenCube).spelling(turn), Ok(("", _)))
        && dialect.puzzle != Puzzle::Square1
        && !(text.contains('+') || text.contains("--"))
}

/// Whether `word` is a Clock's `U(1+,2-)`, which would be refused on a Clock too.
fn has_either_hand_first(word: &str) -> bool {
    use Pins::{All, D, U};
    matches!(clock::name(word), Ok((_, Name::Wheels { pins: U | D | All, signs_last: true, .. })))
}

/// Whether `text` is one string, and not the quoted cells of a table.
fn is_quoted(text: &str) -> bool {
    text.strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .is_some_and(|it| !it.contains('"'))
}

fn is_bracketed_number(text: &str, number: Span) -> bool {
    text[..number.start()].ends_with('[') && text[number.end()..].starts_with(']')
}

/// Whether this follows the `&` of an entity or the `<` of a tag.
fn looks_like_html(after: &str) -> bool {
    let rest =
        after.trim_start_matches(|next: char| next.is_ascii_alphanumeric() || "#/".contains(next));
    after.len() > rest.len() + 1 && rest.starts_with([';', '>'])
}

/// `R_U_R-` or `R%27`.
fn looks_encoded(word: &str) -> bool {
    let is_move = |piece: &str| piece.len() <= "3Rw2-".len();
    word.contains("%2") || word.contains('_') && word.split('_').all(is_move)
}

pub fn unexpected(found: &str, dialect: Dialect) -> Error {
    let (puzzle, first) = (dialect.puzzle, found.chars().next().unwrap_or_default());
    if puzzle == Puzzle::Skewb && first.is_ascii_alphabetic() {
        return not_on_puzzle(found, dialect);
    }
    let error = Error::syntax(format!("`{found}` is not a move"));
    let hint = match first {
        _ if found == "\\u0000" => {
            return (error.with_hint("save UTF-16 with a byte order mark"))
                .suggest("for NUL-separated input", Choice::PerNul);
        }
        _ if dialect.has_slices_between_words() && first.is_ascii_alphabetic() => {
            return error.with_hint(dialect.summary()).suggest("for another name", Choice::Define);
        }
        _ if matches!(puzzle.family(), Family::Square1 | Family::Clock) => dialect.summary(),
        _ if first.is_ascii_alphabetic() && !puzzle.is_cube() => dialect.summary(),
        '0'..='9' => {
            "an amount touches its move or bracket, as in R2 and (R U)3; put a time or a count \
             after //, or a name before a colon"
        }
        '–' | '—' | '−' => "type each minus sign as a plain -",
        '"' | '″' | '”' => {
            return error
                .with_hint("write a half turn as R2")
                .suggest("for a table", Choice::Column);
        }
        _ if is_prime(first) => "a prime follows its move without a space",
        'w' | 'W' => "a wide move is an uppercase face and a lowercase w, as in Rw",
        '-' if puzzle.is_cube() => {
            "a dash starts a comment only between spaces, and not before a move or a number; start \
             it with // instead; a range such as 2-3Rw needs a space before it"
        }
        '+' if puzzle.is_cube() => {
            "signs belong to Megaminx (R++) and Clock (UR3+) moves, in capitals"
        }
        '*' | '×' => "only brackets can be repeated, as in (R U)*3",
        '|' => "put each sequence on a line of its own; only multi-blind scrambles are joined by |",
        _ => dialect.summary(),
    };
    error.with_hint(hint)
}

pub fn not_on_puzzle(found: &str, dialect: Dialect) -> Error {
    let message = match dialect.puzzle {
        Puzzle::Skewb if found.starts_with(['S', 'H', 's', 'h']) => {
            return Error::unsupported(format!("`{found}` is not a Skewb move"))
                .with_hint(dialect.summary())
                .suggest("for a sledgehammer or a hedgeslammer", Choice::Define);
        }
        Puzzle::Skewb if dialect.notation != Notation::Rubikskewb => {
            format!("`{found}` belongs to another Skewb notation, in which U L R B differ too")
        }
        Puzzle::Skewb => format!("`{found}` is not a {} move", dialect.notation),
        puzzle => format!("`{found}` is not a {puzzle} move"),
    };
    Error::unsupported(message).with_hint(dialect.summary())
}

//! Undoing HTML, Markdown, BBCode and JSON escapes, in one pass that never looks far ahead.

use super::entity::entity;
use super::prose::is_joining;
use crate::notation::ascii_twin;

/// What markup becomes if it parts two texts, as a table cell's end does.
const BOUNDARY: char = '\t';

/// HTML that styles words without parting them.
const INLINE_TAGS: [&str; 17] = [
    "b", "big", "code", "del", "em", "font", "i", "ins", "kbd", "mark", "s", "small", "span",
    "strong", "sup", "u", "wbr",
];
const INLINE_BBCODE: [&str; 7] = ["b", "color", "font", "i", "s", "size", "u"];

/// A text without its markup.
pub struct PlainText {
    pub text: String,
    /// An offset into `text` and the same one into the source, after each piece of markup.
    shifts: Vec<(usize, usize)>,
}

/// Markup of some length, and the character that it stands for.
type Markup = (usize, Option<char>);

impl PlainText {
    /// With `joins_lines`, the source's own line breaks become spaces.
    pub fn of(source: &str, joins_lines: bool) -> Self {
        let mut stripper = Stripper {
            out: Self { text: String::with_capacity(source.len()), shifts: Vec::new() },
            has_bbcode: source.contains("[/"),
            in_code: false,
            in_query: false,
        };
        let mut at = 0;
        while let Some(character) = source[at..].chars().next() {
            let rest = &source[at..];
            let (length, meant) = match character {
                '\r' | '\n' => {
                    stripper.in_code = false;
                    let length = if rest.starts_with("\r\n") { 2 } else { 1 };
                    (length, Some(if joins_lines { ' ' } else { '\n' }))
                }
                _ => stripper.markup(rest).unwrap_or((character.len_utf8(), Some(character))),
            };
            at += length;
            stripper.in_query = match meant {
                Some('?') => source[at..].starts_with(|next: char| next.is_ascii_lowercase()),
                Some(meant) => stripper.in_query && !meant.is_whitespace() && meant != '"',
                None => stripper.in_query,
            };
            let out = &mut stripper.out;
            out.text.extend(meant);
            if length != meant.map_or(0, char::len_utf8) {
                out.shifts.push((out.text.len(), at));
            }
        }
        stripper.out
    }

    /// Where the character at `offset` was in the source.
    pub fn source_offset(&self, offset: usize) -> usize {
        let earlier = self.shifts.partition_point(|&(own, _)| own <= offset);
        self.shifts[..earlier].last().map_or(offset, |&(own, source)| source + offset - own)
    }
}

struct Stripper {
    out: PlainText,
    /// Without a closing tag somewhere, `[b]` is a rotation.
    has_bbcode: bool,
    /// After a backtick that opens code.
    in_code: bool,
    /// After the `?` of a link, where `_` and `*` are no emphasis.
    in_query: bool,
}

impl Stripper {
    fn markup(&mut self, rest: &str) -> Option<Markup> {
        match rest.as_bytes()[0] {
            b'\\' => escape(rest),
            b'&' => self.entity(rest),
            b'<' => tag(rest),
            b'[' if self.has_bbcode => bbcode(rest),
            b'`' => self.backticks(rest),
            b'*' | b'_' | b'~' if !self.in_query => self.emphasis(rest),
            // Full-width commas, colons and stops are those of sentences.
            0xef if !rest.starts_with(['，', '：', '；', '．', '？', '＇']) => {
                let first = rest.chars().next()?;
                Some((first.len_utf8(), Some(ascii_twin(first))))
            }
            _ => None,
        }
    }

    fn entity(&self, rest: &str) -> Option<Markup> {
        let (length, meant) =
            entity(rest).filter(|&(length, _)| !self.in_query || rest[..length].ends_with(';'))?;
        // Pages that were escaped twice have `&amp;#39;`. In a link that is the link's own.
        if meant == '&' && !self.in_query {
            let name: String = ['&'].into_iter().chain(rest[length..].chars().take(8)).collect();
            if let Some((more, meant)) =
                entity(&name).filter(|&(more, _)| name[..more].ends_with(';'))
            {
                return Some((length + more - 1, Some(plain(meant))));
            }
        }
        Some((length, Some(plain(meant))))
    }

    fn backticks(&mut self, rest: &str) -> Option<Markup> {
        let length = run_length(rest);
        // Some keyboards make this the easiest prime.
        if !self.in_code && length == 1 && self.out.text.ends_with(is_joining) {
            return None;
        }
        self.in_code = !self.in_code;
        Some((length, self.in_query.then_some(BOUNDARY)))
    }

    fn emphasis(&self, rest: &str) -> Option<Markup> {
        let (length, before) = (run_length(rest), self.out.text.as_str());
        let after = &rest[length..];
        let is_repeat = rest.starts_with('*')
            && before.strip_suffix(' ').unwrap_or(before).ends_with([')', ']'])
            && after
                .strip_prefix(' ')
                .unwrap_or(after)
                .starts_with(|next: char| next.is_ascii_digit());
        let is_in_word = before.ends_with(is_joining) && after.starts_with(is_joining);
        let stands_alone = before.ends_with(' ') && after.starts_with(' ');
        match length {
            1 if is_repeat || is_in_word => None,
            _ => Some((length, stands_alone.then_some(BOUNDARY))),
        }
    }
}

/// How often the first byte is repeated.
fn run_length(rest: &str) -> usize {
    rest.bytes().take_while(|&byte| byte == rest.as_bytes()[0]).count()
}

/// A backslash of JSON or Markdown.
fn escape(rest: &str) -> Option<Markup> {
    match rest.as_bytes()[1..] {
        [b'r', b'\\', b'n', ..] => Some((4, Some('\n'))),
        [b'\\', b'n', ..] => Some((3, Some('\n'))),
        [b'n' | b'r', ..] => Some((2, Some('\n'))),
        [b't', ..] => Some((2, Some(BOUNDARY))),
        [b'u', ..] => {
            let code = u32::from_str_radix(rest.get(2..6)?, 16).ok()?;
            Some((6, Some(char::from_u32(code).map_or(BOUNDARY, plain))))
        }
        // A move of a Clock.
        [b'(', b'0'..=b'9' | b'-', ..] => None,
        [sign, ..] if sign.is_ascii_punctuation() => Some((2, Some(sign.into()))),
        _ => None,
    }
}

/// A character that was written as an entity or an escape.
fn plain(character: char) -> char {
    match character {
        '\r' => '\n',
        '\t' | '\n' => character,
        '“' | '”' => '"',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// Of any other tag only the name goes, since its attributes may hold a link or moves.
fn tag(rest: &str) -> Option<Markup> {
    let inside = rest[1..].trim_start_matches(['\\', '/']);
    let name = &inside[..inside.bytes().take_while(u8::is_ascii_alphanumeric).count()];
    let attributes = &inside[name.len()..];
    let end =
        attributes.find(['<', '>', '\n']).filter(|&end| attributes[end..].starts_with('>'))?;
    let (to_attributes, attributes) = (rest.len() - attributes.len(), &attributes[..end]);
    if !name.starts_with(|first: char| first.is_ascii_alphabetic())
        || !(attributes.is_empty() || attributes == "/" || attributes.starts_with(' '))
    {
        return None;
    }
    let holds_moves = ["alg", "scramble"]
        .iter()
        .any(|word| attributes.match_indices('=').any(|(at, _)| attributes[..at].ends_with(word)));
    if name.eq_ignore_ascii_case("br") {
        Some((to_attributes + end + 1, Some('\n')))
    } else if is_among(name, &INLINE_TAGS) && !holds_moves {
        Some((to_attributes + end + 1, None))
    } else {
        // `<R U R' U'>` is no tag, and keeps its first move.
        (attributes.is_empty() || attributes.contains('='))
            .then_some((to_attributes, Some(BOUNDARY)))
    }
}

fn bbcode(rest: &str) -> Option<Markup> {
    const LONGEST: usize = 48;
    let end = rest.bytes().take(LONGEST).position(|byte| byte == b']')?;
    let name = rest[1..end].trim_start_matches('/').split('=').next()?;
    if is_among(name, &INLINE_BBCODE) {
        Some((end + 1, None))
    } else {
        (rest[1..].starts_with('/') && name.starts_with(char::is_alphabetic))
            .then_some((end + 1, Some(BOUNDARY)))
    }
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

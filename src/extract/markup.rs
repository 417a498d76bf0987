//! Undoing HTML, Markdown, BBCode and JSON escapes, in one pass that never looks far ahead.

use super::prose::is_joining;

/// What markup becomes if it parts two texts, as a table cell's end does.
const BOUNDARY: char = '\t';

/// HTML that styles words without parting them.
const INLINE_TAGS: [&str; 17] = [
    "b", "big", "code", "del", "em", "font", "i", "ins", "kbd", "mark", "s", "small", "span",
    "strong", "sup", "u", "wbr",
];
const INLINE_BBCODE: [&str; 7] = ["b", "color", "font", "i", "s", "size", "u"];

const ENTITIES: [(&str, char); 24] = [
    ("amp", '&'),
    ("apos", '\''),
    ("rsquo", '’'),
    ("lsquo", '‘'),
    ("prime", '′'),
    ("acute", '´'),
    ("quot", '"'),
    ("ldquo", '"'),
    ("rdquo", '"'),
    ("lt", '<'),
    ("gt", '>'),
    ("nbsp", ' '),
    ("ensp", ' '),
    ("emsp", ' '),
    ("thinsp", ' '),
    ("lbrack", '['),
    ("rbrack", ']'),
    ("lpar", '('),
    ("rpar", ')'),
    ("comma", ','),
    ("colon", ':'),
    ("sol", '/'),
    ("plus", '+'),
    ("minus", '−'),
];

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
            b'&' => entity(rest),
            b'<' => tag(rest),
            b'[' if self.has_bbcode => bbcode(rest),
            b'`' => self.backticks(rest),
            b'*' | b'_' | b'~' if !self.in_query => self.emphasis(rest),
            _ => None,
        }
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
        [b'u', ..] => Some((6, Some(numbered(rest.get(2..6)?, 16)?))),
        // A move of a Clock.
        [b'(', b'0'..=b'9' | b'-', ..] => None,
        [sign, ..] if sign.is_ascii_punctuation() => Some((2, Some(sign.into()))),
        _ => None,
    }
}

fn entity(rest: &str) -> Option<Markup> {
    const LONGEST: usize = 10;
    let end = rest.bytes().take(LONGEST).position(|byte| byte == b';')?;
    let name = &rest[1..end];
    let meant = match name.as_bytes() {
        [b'#', b'x' | b'X', ..] => numbered(&name[2..], 16)?,
        [b'#', ..] => numbered(&name[1..], 10)?,
        _ if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
            return None;
        }
        _ => {
            ENTITIES.iter().find(|(known, _)| *known == name).map_or(BOUNDARY, |&(_, meant)| meant)
        }
    };
    Some((end + 1, Some(meant)))
}

fn numbered(digits: &str, radix: u32) -> Option<char> {
    Some(match char::from_u32(u32::from_str_radix(digits, radix).ok()?) {
        Some('\u{a0}') => ' ',
        Some('\r') => '\n',
        other => other.unwrap_or(BOUNDARY),
    })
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

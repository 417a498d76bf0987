//! A line of JSON Lines: which of its keys say what, and where each was typed.

use std::fmt;

use nom::Offset;
use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::model::{Error, ErrorKind, Span};
use crate::notation::{Notation, excerpt, starts_known_link};

/// As deep as serde_json and most other programs read.
const MOST_DEPTH: usize = 127;
/// An input shows what it is within so many bytes.
pub const MOST_TO_DECIDE: usize = 64 << 10;

/// What an input is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Records,
    /// JSON with an object on several lines.
    Indented,
    /// A list of objects.
    List,
    /// csTimer's.
    Export,
    /// A ZIP file, such as an .xlsx.
    Workbook,
}

/// Judges an input by its `start`, after any spaces. `None` if that is too short to say.
pub fn kind_of(start: &[u8], has_more: bool) -> Option<Kind> {
    let may_wait = has_more && start.len() < MOST_TO_DECIDE;
    let Some(inside) = start.strip_prefix(b"{") else {
        return match start {
            [b'P', b'K', 3, 4, ..] => Some(Kind::Workbook),
            [b'[', rest @ ..] if rest.trim_ascii_start().starts_with(b"{") => {
                let first = kind_of(rest.trim_ascii_start(), has_more)?;
                Some(if first == Kind::Text { first } else { Kind::List })
            }
            _ => Some(Kind::Text),
        };
    };
    let key = match inside.trim_ascii_start() {
        [] if may_wait => return None,
        [b'"', key @ ..] => key,
        _ => return Some(Kind::Text),
    };
    if may_wait && memchr::memchr2(b'\n', b'\r', key).is_none() {
        return None;
    }
    let after_session = key.strip_prefix(b"session").and_then(|rest| {
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        rest[digits..]
            .strip_prefix(b"\"")
            .filter(|_| digits > 0)?
            .trim_ascii_start()
            .strip_prefix(b":")
    });
    let has_sessions = || memchr::memmem::find(key, b"\"sessionData\"").is_some();
    if after_session.is_some_and(|value| value.trim_ascii_start().starts_with(b"["))
        || key.starts_with(b"properties\"") && has_sessions()
    {
        return Some(Kind::Export);
    }
    let is_indented = inside[..inside.len() - key.len()].contains(&b'\n');
    Some(if is_indented { Kind::Indented } else { Kind::Records })
}

/// Whether a text that comes by itself is a record.
pub fn is_object(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with('"'))
}

#[cfg(feature = "bindings")]
pub fn is_export(text: &str) -> bool {
    kind_of(text.trim_start().as_bytes(), false) == Some(Kind::Export)
}

/// The keys that a run reads.
#[derive(Clone)]
pub struct WantedKeys {
    /// The first of these that a record has is its text.
    pub text: Vec<String>,
    pub reads_solutions: bool,
    /// The keys that options name in place of the usual ones.
    pub puzzle: Option<String>,
    pub label: Option<String>,
    pub scramble: Option<String>,
}

/// A string of an object.
#[derive(Clone, Copy)]
pub struct Value {
    /// With its quotes.
    typed: Span,
    content: Span,
}

/// The record that was last read.
#[derive(Default)]
pub struct Object {
    /// The line as it was typed, and after it the content of each string that holds an escape.
    text: String,
    typed_length: usize,
    /// Each key, and its value as it was typed.
    members: Vec<(Value, Span)>,
    /// A bit for the length of each key, so that most keys are found missing at once.
    key_lengths: u64,
    has_escapes: bool,
    /// Its text, or its solutions.
    pub texts: Vec<Value>,
    pub stands_for_solutions: bool,
    /// Whether its text is its scramble, or has come from the command `scramble`.
    pub is_scramble: bool,
    pub puzzle: Option<Value>,
    pub label: Option<Value>,
    pub scramble: Option<Value>,
    pub from: Option<Value>,
    pub is_undone: bool,
    /// That of the text, if the record says.
    pub notation: Option<Notation>,
    pub scramble_notation: Option<Notation>,
}

impl Object {
    pub fn typed(&self) -> &str {
        &self.text[..self.typed_length]
    }

    pub fn content(&self, value: &Value) -> &str {
        value.content.of(&self.text)
    }

    /// The line up to the byte at `offset` in the content of `value`.
    pub fn before(&self, value: &Value, offset: usize) -> &str {
        let mut end = value.typed.start() + 1;
        for character in self.content(value)[..offset].chars() {
            end += match self.text.as_bytes()[end..] {
                [b'\\', b'u', ..] => 6 * character.len_utf16(),
                [b'\\', ..] => 2,
                _ => character.len_utf8(),
            };
        }
        &self.text[..end]
    }

    /// Each key's name, and it and its value as they were typed.
    pub fn members(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        let member = |(key, value): &(Value, Span)| {
            (self.content(key), key.typed.of(&self.text), value.of(&self.text))
        };
        self.members.iter().map(member)
    }

    /// A key's value as it was typed, which may be `null`.
    pub fn get(&self, key: &str) -> Option<&str> {
        Some(self.find(key)?.of(&self.text))
    }

    /// Whether its label was a list number where it came from, as in `26. R U`.
    pub fn is_numbered(&self) -> bool {
        let Some(label) = self.label.as_ref().map(|label| self.content(label)) else {
            return false;
        };
        let is_numbered = |input: &str| {
            let rest = input.trim_start_matches(['"', ' ']).strip_prefix(label);
            rest.is_some_and(|rest| rest.starts_with(['.', ')']))
        };
        // After two commands, only the row still has the first input.
        let in_row = || self.get("row")?.split_once("\"input\":").map(|(_, input)| input);
        label.bytes().all(|byte| byte.is_ascii_digit())
            && (self.texts.iter().map(|text| self.content(text)).any(is_numbered)
                || self.get("input").into_iter().chain(in_row()).any(is_numbered))
    }

    /// The place of an error is in `line`.
    pub fn read(&mut self, line: &str, wanted: &WantedKeys) -> Result<(), Error> {
        self.text.replace_range(.., line);
        self.typed_length = line.len();
        (self.key_lengths, self.has_escapes) =
            (0, memchr::memchr(b'\\', line.as_bytes()).is_some());
        self.members.clear();
        self.texts.clear();
        (self.label, self.stands_for_solutions) = (None, false);
        self.read_members(line).inspect_err(|_| self.members.clear())?;
        self.label = self.string(wanted.label.as_deref().unwrap_or("label"))?;
        if let Some(error) = self.filled("error") {
            return Err(passed_on(error.of(line)).at(error));
        }
        let key = self.read_texts(wanted)?;
        let scramble = wanted.scramble.as_deref().unwrap_or("scramble");
        self.is_scramble = key == scramble || key == "sequence" && self.find("event").is_some();
        self.scramble = if key == scramble { None } else { self.string(scramble)? };
        self.puzzle = self.string(wanted.puzzle.as_deref().unwrap_or("puzzle"))?;
        self.from = self.string("from")?;
        self.is_undone = match self.filled("inverse").map(|span| (span.of(line), span)) {
            None | Some(("false", _)) => false,
            Some(("true", _)) => true,
            Some((_, span)) => {
                return Err(Error::syntax("`inverse` must be true or false").at(span));
            }
        };
        let (of_input, written) =
            (self.named_notation("notation")?, self.named_notation("written")?);
        // A link is in SiGN, whatever the run was in that wrote the other texts.
        let is_link = || {
            self.get("input").is_some_and(|input| input.split(['"', ' ']).any(starts_known_link))
        };
        self.scramble_notation = written.or_else(|| of_input.filter(|_| !is_link()));
        self.notation = if key == "input" { of_input } else { self.scramble_notation };
        Ok(())
    }

    fn read_members(&mut self, line: &str) -> Result<(), Error> {
        let mut json = serde_json::Deserializer::from_str(line);
        let read = json.deserialize_map(Members { line, members: &mut self.members });
        read.and_then(|()| json.end()).map_err(|error| not_json(&error, line))?;
        for index in 0..self.members.len() {
            let (key, value) = self.members[index];
            self.members[index].0 = self.value(key.typed)?;
            self.key_lengths |= 1 << (self.members[index].0.content.range().len() % 64);
            if value.range().len() >= 2 * MOST_DEPTH && is_too_deep(value.of(line)) {
                let message =
                    format!("the record is over the limit of {MOST_DEPTH} levels of nesting");
                return Err(Error::limit(message).at(value));
            }
        }
        Ok(())
    }

    /// Gives the key that they were found under.
    fn read_texts<'w>(&mut self, wanted: &'w WantedKeys) -> Result<&'w str, Error> {
        let key = wanted.text.iter().find(|key| self.find(key).is_some());
        let solutions = self.filled("solutions").filter(|_| wanted.reads_solutions);
        if let Some(span) = solutions.filter(|_| key.is_none_or(|key| key != "solution")) {
            let list = span.of(&self.text);
            let items = serde_json::from_str::<Vec<&RawValue>>(list).ok();
            let items = items.filter(|items| items.iter().all(|item| item.get().starts_with('"')));
            let items = items
                .ok_or_else(|| Error::syntax("`solutions` must be a list of strings").at(span))?;
            for typed in items.iter().map(|item| span_in(&self.text, item)).collect::<Vec<_>>() {
                let value = self.value(typed)?;
                self.texts.push(value);
            }
            self.stands_for_solutions = !self.texts.is_empty();
            if self.stands_for_solutions {
                return Ok("solutions");
            }
        }
        let Some(key) = key else {
            let keys = wanted.text.join("`, `");
            return Err(Error::syntax(format!("this record has no text under `{keys}`"))
                .with_hint("name the key that holds it, as in -c alg"));
        };
        let text = self.string(key)?.ok_or_else(|| {
            let message = format!("this record has no text: its `{}` is null", excerpt(key));
            Error::syntax(message).at(self.find(key).unwrap_or_default())
        })?;
        self.texts.push(text);
        Ok(key)
    }

    /// Of two alike, the last counts, as in jq.
    #[inline]
    fn find(&self, key: &str) -> Option<Span> {
        let is_it = |name: &Value| {
            name.content.range().len() == key.len()
                && self.text.as_bytes()[name.content.range()] == *key.as_bytes()
        };
        let members =
            if self.key_lengths >> (key.len() % 64) & 1 == 1 { &self.members[..] } else { &[] };
        members.iter().rfind(|(name, _)| is_it(name)).map(|&(_, value)| value)
    }

    #[inline]
    fn filled(&self, key: &str) -> Option<Span> {
        self.find(key).filter(|value| self.text.as_bytes()[value.start()] != b'n')
    }

    #[inline]
    fn string(&mut self, key: &str) -> Result<Option<Value>, Error> {
        let Some(typed) = self.filled(key) else { return Ok(None) };
        if self.text.as_bytes()[typed.start()] != b'"' {
            return Err(Error::syntax(format!("`{}` must be a string", excerpt(key))).at(typed));
        }
        self.value(typed).map(Some)
    }

    fn named_notation(&mut self, key: &str) -> Result<Option<Notation>, Error> {
        let Some(value) = self.string(key)? else { return Ok(None) };
        self.content(&value).parse().map(Some).map_err(|error: Error| error.at(value.typed))
    }

    #[inline]
    fn value(&mut self, typed: Span) -> Result<Value, Error> {
        if !self.has_escapes || !typed.of(&self.text).contains('\\') {
            return Ok(Value { typed, content: Span::new(typed.start() + 1, typed.end() - 1) });
        }
        self.unescaped(typed)
    }

    fn unescaped(&mut self, typed: Span) -> Result<Value, Error> {
        let content: String = serde_json::from_str(typed.of(&self.text))
            .map_err(|_| Error::syntax("this string holds half a character").at(typed))?;
        self.text.push_str(&content);
        Ok(Value { typed, content: Span::new(self.text.len() - content.len(), self.text.len()) })
    }
}

struct Members<'a> {
    line: &'a str,
    members: &'a mut Vec<(Value, Span)>,
}

impl<'de> Visitor<'de> for Members<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((key, value)) = map.next_entry()? {
            let typed = span_in(self.line, key);
            self.members.push((Value { typed, content: typed }, span_in(self.line, value)));
        }
        Ok(())
    }
}

fn span_in(text: &str, value: &RawValue) -> Span {
    let start = text.offset(value.get());
    Span::new(start, start + value.get().len())
}

fn is_too_deep(value: &str) -> bool {
    if !value.starts_with(['[', '{']) {
        return false;
    }
    let (mut depth, mut is_in_string, mut is_escaped) = (1, false, false);
    value.bytes().any(|byte| {
        match byte {
            b'"' if !is_escaped => is_in_string = !is_in_string,
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth -= 1,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
        depth > MOST_DEPTH
    })
}

#[cold]
fn not_json(error: &serde_json::Error, line: &str) -> Error {
    let words = error.to_string();
    let cause = match words.rsplit_once(" at line ") {
        _ if error.is_data() => "it is no object",
        _ if error.is_eof() => "it ends too soon",
        Some((cause, _)) => cause,
        None => &words,
    };
    let at = (0..error.column()).rfind(|&at| line.is_char_boundary(at)).unwrap_or(0);
    Error::syntax(format!("this line is not a JSON record: {cause}")).at(Span::new(at, at))
}

/// The error that an earlier command has left in a record.
#[cold]
fn passed_on(error: &str) -> Error {
    use ErrorKind::{Ambiguous, Blocked, Limit, State, Syntax, Unsupported};
    let error: serde_json::Value = serde_json::from_str(error).unwrap_or_default();
    let mut kinds = [Ambiguous, Unsupported, Blocked, State, Limit].into_iter();
    let kind = kinds.find(|kind| error["kind"] == kind.to_string()).unwrap_or(Syntax);
    let message = "this record holds an error";
    Error::new(
        kind,
        match error["message"].as_str().or(error.as_str()) {
            Some(cause) if cause.starts_with(message) => cause.to_owned(),
            Some(cause) => format!("{message}: {cause}"),
            None => message.to_owned(),
        },
    )
}

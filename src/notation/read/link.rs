//! Links to the sites that show a sequence: which they are, what they hold, and reading that.

use nom::Offset;

use super::Reader;
use super::decoded::Decoded;
use super::options::{Options, Pass};
use super::reading::Link;
use super::remarks::Remarks;
use crate::model::{Error, Puzzle, Sequence, Span};
use crate::notation::fault::{Fault, LinkCause};
use crate::notation::grammar::ignored::{self, Ignored, is_space, words_of_line};
use crate::notation::token::{Stored, TokenKind};
use crate::notation::{Dialect, Notation, Note};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Website {
    Twizzle,
    AlgCubing,
    CubeDb,
}

/// `text` without `prefix`, which it has in any letter case.
fn without<'t>(prefix: &str, text: &'t str) -> Option<&'t str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

fn without_scheme(text: &str) -> Option<&str> {
    without("https://", text).or_else(|| without("http://", text))
}

/// The site of the address that `text` starts with, and what follows its host.
fn site(text: &str) -> Option<(Website, &str)> {
    const LONGEST_HOST: usize = 253;
    let text = without_scheme(text).unwrap_or(text);
    let text = without("www.", text).unwrap_or(text);
    let in_host = |byte: &u8| byte.is_ascii_alphanumeric() || b".-".contains(byte);
    let (host, rest) = text.split_at(text.bytes().take(LONGEST_HOST).take_while(in_host).count());
    if !rest.starts_with(['/', '?']) {
        return None;
    }
    let is = |name: &str| host.eq_ignore_ascii_case(name);
    let is_under = |domain: &str| {
        let tail = host.len().checked_sub(domain.len());
        tail.is_some_and(|tail| host[tail..].eq_ignore_ascii_case(domain))
    };
    let site = match () {
        () if is("twizzle.net") || is_under(".twizzle.net") => Website::Twizzle,
        () if is("alg.cubing.net") => Website::AlgCubing,
        () if is("cubedb.net") => Website::CubeDb,
        () => return None,
    };
    Some((site, rest))
}

/// Whether `text` starts with an address, of a known site or not.
pub fn starts_address(text: &str) -> bool {
    without_scheme(text).is_some() || without("www.", text).is_some() || site(text).is_some()
}

/// Whether the colon at `offset` is that of `http://` or `https://`.
pub fn is_colon_of_scheme(line: &str, offset: usize) -> bool {
    let starts_scheme = |length: usize| {
        offset.checked_sub(length).and_then(|start| without_scheme(line.get(start..)?)).is_some()
    };
    line[offset..].starts_with("://")
        && (starts_scheme("http".len()) || starts_scheme("https".len()))
}

/// The address that `text` starts with. It ends at a space.
pub fn address(text: &str) -> &str {
    words_of_line(text).next().unwrap_or_default()
}

/// Whether `text` starts with a link to a site that is known.
pub fn starts_known_link(text: &str) -> bool {
    site(text).is_some()
}

/// What a link holds.
struct Contents {
    pub moves: Decoded,
    pub set_up: Option<Decoded>,
    pub puzzle: Option<(Puzzle, Span)>,
    /// What says that the set-up is the state after the moves.
    pub anchor_at_end: Option<Span>,
}

/// Decodes the address at `span`.
fn contents(text: &str, span: Span) -> Result<Contents, Fault> {
    let (site, rest) = site(span.of(text)).ok_or(LinkCause::UnknownSite.at(span))?;
    let (rest, fragment) = rest.split_once('#').unwrap_or((rest, ""));
    if rest.ends_with('&') && !fragment.is_empty() {
        // The `&#45;` of a link that has been decoded once: whatever follows would be lost.
        let sign = text.offset(fragment);
        return Err(LinkCause::Broken.at(Span::new(sign - "&#".len(), sign)));
    }
    let (path, query) = rest.split_once('?').ok_or(LinkCause::NoMoves.at(span))?;
    if site == Website::Twizzle && !matches!(path, "/edit" | "/edit/" | "/edit/index.html") {
        return Err(LinkCause::UnknownSite.at(span));
    }
    let query = Query { text, query };
    let moves_of = |key| query.value(key)?.map(|value| query.moves(value, site)).transpose();
    let (set_up, puzzles, anchor): (_, &[_], (_, &[_])) = match site {
        Website::Twizzle => ("setup-alg", &["puzzle"], ("setup-anchor", &["end"])),
        Website::AlgCubing => {
            ("setup", &["puzzle"], ("type", &["alg", "reconstruction-end-with-setup"]))
        }
        Website::CubeDb => ("scramble", &["puzzle", "rank"], ("type", &["alg"])),
    };
    let (moves, set_up) = (moves_of("alg")?, moves_of(set_up)?);
    if moves.is_none() && set_up.is_none() {
        return Err(LinkCause::NoMoves.at(span));
    }
    let anchored = query.value(anchor.0)?.filter(|value| anchor.1.contains(value));
    Ok(Contents {
        moves: moves.unwrap_or_else(|| Decoded::empty(span.end())),
        set_up,
        puzzle: query.puzzle(puzzles)?,
        anchor_at_end: anchored.map(|value| query.span(value)),
    })
}

#[derive(Clone, Copy)]
struct Query<'t> {
    text: &'t str,
    /// The part of `text` after the `?`.
    query: &'t str,
}

impl<'t> Query<'t> {
    fn span(self, part: &str) -> Span {
        Span::new(self.text.offset(part), self.text.offset(part) + part.len())
    }

    /// The value of `key`, as typed.
    fn value(self, key: &str) -> Result<Option<&'t str>, Fault> {
        // A link that was copied from a page's source has `&amp;` for each `&`.
        let pairs = self.query.split('&').map(|pair| pair.strip_prefix("amp;").unwrap_or(pair));
        // Twizzle had these names first.
        let older = key.starts_with("setup-").then_some("experimental-");
        let pairs =
            pairs.map(|pair| older.and_then(|older| pair.strip_prefix(older)).unwrap_or(pair));
        let mut values = pairs.filter_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
        let first = values.next();
        match values.find(|&other| Some(other) != first) {
            Some(other) => Err(LinkCause::TwoValues.at(self.span(other))),
            None => Ok(first),
        }
    }

    fn puzzle(self, keys: &[&str]) -> Result<Option<(Puzzle, Span)>, Fault> {
        if let Some(description) = self.value("puzzle-description")? {
            return Err(LinkCause::UnknownPuzzle.at(self.span(description)));
        }
        let mut named = None;
        for key in keys {
            let Some(value) = self.value(key)?.filter(|value| !value.is_empty()) else { continue };
            let span = self.span(value);
            let name = self.decode(self.bytes(value), value)?.text;
            let puzzle = name.parse().map_err(|_| LinkCause::UnknownPuzzle.at(span))?;
            if named.is_some_and(|(other, _)| other != Puzzle::sized(puzzle)) {
                return Err(LinkCause::TwoValues.at(span));
            }
            named = Some((Puzzle::sized(puzzle), span));
        }
        Ok(named)
    }

    fn moves(self, value: &'t str, site: Website) -> Result<Decoded, Fault> {
        const ENTITIES: [(&[u8], u8); 3] = [(b"#45;", b'-'), (b"#2b;", b'+'), (b"#95;", b'_')];
        let mut bytes = self.bytes(value);
        if site == Website::Twizzle {
            return self.decode(bytes, value);
        }
        let unescaped = std::iter::from_fn(move || {
            let (byte, place) = bytes.next()?;
            let follows = |(name, _): &(&[u8], u8)| {
                bytes.clone().map(|(byte, _)| byte).take(name.len()).eq(name.iter().copied())
            };
            let meant = match byte {
                b'_' => b' ',
                b'-' => b'\'',
                b'&' => ENTITIES.into_iter().find(follows).map_or(byte, |(name, meant)| {
                    bytes.nth(name.len() - 1);
                    meant
                }),
                _ => byte,
            };
            Some((meant, place))
        });
        self.decode(unescaped, value)
    }

    /// The bytes of `value` after percent-decoding, each with the place where it was typed.
    fn bytes(self, value: &'t str) -> impl Iterator<Item = (u8, usize)> + Clone {
        let (mut rest, end) = (value.as_bytes(), self.span(value).end());
        let digit = |byte: u8| char::from(byte).to_digit(16);
        std::iter::from_fn(move || {
            let place = end - rest.len();
            let escaped = match *rest {
                [b'%', high, low, ..] => digit(high).zip(digit(low)),
                _ => None,
            };
            let (byte, length) = match (*rest.first()?, escaped) {
                (_, Some((high, low))) => ((high * 16 + low) as u8, 3),
                (b'+', _) => (b' ', 1),
                (byte, _) => (byte, 1),
            };
            rest = &rest[length..];
            Some((byte, place))
        })
    }

    fn decode(
        self,
        bytes: impl Iterator<Item = (u8, usize)>,
        value: &str,
    ) -> Result<Decoded, Fault> {
        Decoded::new(bytes, self.span(value).end()).map_err(|span| LinkCause::Broken.at(span))
    }
}

/// The address that is the first word from `offset` on.
pub fn address_at(text: &str, offset: usize) -> Option<Span> {
    let line = text[offset..].trim_start_matches(is_space);
    let start = text.offset(line);
    starts_address(line).then(|| Span::new(start, start + address(line).len()))
}

/// A link that has been taken apart, with its set-up read.
pub struct OpenedLink {
    pub link: Link,
    pub moves: Decoded,
    pub puzzle: Puzzle,
    /// Those on the set-up, placed as typed.
    pub notes: Vec<(Note, Span)>,
}

/// The tokens before `address` have been read.
pub fn read(
    reader: &mut Reader,
    text: &str,
    address: Span,
    puzzle: Option<Puzzle>,
) -> Result<(), Error> {
    let is_head = |(stored, _): &(Stored, Span)| {
        use TokenKind::{Comment, Label, LineEnd, Timing};
        matches!(stored, Stored::Mark(Label | Comment(_) | LineEnd | Timing))
    };
    let before = reader.reading.tokens.stored.iter();
    let is_first = before.take_while(|(_, span)| span.end() <= address.start()).all(is_head);
    let label = reader.reading.tokens.label;
    let OpenedLink { link, moves, puzzle, notes } = open(reader, text, address, is_first, puzzle)?;
    let options = Options { notation: Notation::Sign, ..reader.options.clone() };
    reader.read_decoded(&moves, &options, Dialect::of_link(puzzle))?;
    reader.reading.trace_back(moves);
    notes.into_iter().for_each(|(note, span)| reader.reading.notes.add(note, span));
    (reader.reading.label, reader.reading.link, reader.reading.blank) = (label, Some(link), false);
    Ok(())
}

/// `is_first` says that no moves come before `address`.
pub fn open(
    reader: &mut Reader,
    text: &str,
    address: Span,
    is_first: bool,
    given: Option<Puzzle>,
) -> Result<OpenedLink, Error> {
    let pass = Pass::first(&reader.options, given);
    let dialect = pass.dialect;
    let worded = |fault: Fault| fault.worded(text, dialect, None);
    let contents = contents(text, address).map_err(worded)?;
    if !is_first {
        return Err(worded(LinkCause::AmongMoves.at(address)));
    }
    refuse_more_than_comments(text, address.end(), &pass).map_err(worded)?;
    let puzzle = match (contents.puzzle, given) {
        (Some((named, _)), Some(Puzzle::OpenCube)) if named.is_cube() => named,
        (Some((named, span)), Some(given)) if named != given => {
            return Err(worded(LinkCause::OtherPuzzle(named).at(span)));
        }
        // Alone, the link would be a 3x3x3's, and the notation is not for the link.
        (None, Some(_)) if given == reader.options.notation.implied_puzzle() => {
            return Err(worded(LinkCause::NoPuzzle.at(address)));
        }
        (named, given) => named.map(|(named, _)| named).or(given).unwrap_or(Puzzle::OpenCube),
    }
    .sized();
    let options =
        Options { definitions: reader.options.definitions.clone(), ..Options::new(Notation::Sign) };
    let mut link = Link {
        set_up: None,
        set_up_span: contents.set_up.as_ref().map_or(address, Decoded::whole),
        is_anchored_at_end: contents.anchor_at_end.is_some(),
    };
    let mut notes = Vec::new();
    if let Some(set_up) = &contents.set_up {
        reader.read_decoded(set_up, &options, Dialect::of_link(puzzle))?;
        let found = reader.reading.notes.as_slice().iter();
        notes.extend(found.map(|&(note, span)| (note, set_up.typed(span))));
        reader.reading.expand();
        let moves = std::mem::take(&mut reader.reading.sequence.moves);
        link.set_up = (!reader.reading.blank).then(|| Sequence::new(puzzle, moves));
    }
    match contents.anchor_at_end {
        Some(anchor)
            if link.set_up.is_some()
                && reader.options.needs_size
                && !reader.options.allows_anchor_at_end =>
        {
            Err(worded(LinkCause::AnchoredAtEnd.at(anchor)))
        }
        _ => Ok(OpenedLink { link, moves: contents.moves, puzzle, notes }),
    }
}

fn refuse_more_than_comments(text: &str, mut offset: usize, pass: &Pass<'_>) -> Result<(), Fault> {
    let remarks = Remarks { pass, line_has_moves: true };
    while offset < text.len() {
        let input = &text[offset..];
        let rest = match ignored::ignored(input) {
            Ok((rest, Ignored::Space | Ignored::LineEnd | Ignored::Comment(_))) => Some(rest),
            _ => {
                remarks.dash_comment(text, offset).or_else(|| Some(remarks.closing_count(input)?.0))
            }
        };
        let word = || Span::new(offset, offset + address(input).len());
        offset = text.len() - rest.ok_or_else(|| LinkCause::Followed.at(word()))?.len();
    }
    Ok(())
}

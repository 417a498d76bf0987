//! What a mark stands for: `* = [R U R', D]`, `* = w` or `[] = R2`.

use super::Fault;
use super::line::{Kind, Mark, Token, is_prime, without_counts};
use super::work::{Item, MOST_ITEMS, inverted};

const DEEPEST: usize = 32;

#[derive(Clone, Copy)]
pub enum Target<'a> {
    Mark(Mark<'a>),
    /// The moves in square brackets.
    Stretch,
}

pub struct Definition<'t, 'a> {
    pub target: Target<'a>,
    /// With the mark.
    pub tokens: &'t [Token<'a>],
    pub body: &'t [Token<'a>],
}

/// The definitions that a line is made of, if it begins with one. One without `=` or `:` needs a
/// mark that `is_waiting`.
pub fn definitions<'t, 'a>(
    mut tokens: &'t [Token<'a>],
    is_waiting: &dyn Fn(Mark<'_>) -> bool,
) -> Vec<Definition<'t, 'a>> {
    let head = |tokens: &[Token<'a>]| {
        let is_sign = |at: usize, signs: &str| {
            tokens
                .get(at)
                .is_some_and(|it| matches!(it.kind, Kind::Sign(sign) if signs.contains(sign)))
        };
        match tokens.first()?.kind {
            Kind::Mark(mark) if is_sign(1, "=:") => Some((Target::Mark(mark), 2)),
            Kind::Mark(mark) if is_waiting(mark) => Some((Target::Mark(mark), 1)),
            Kind::Sign('[') if is_sign(1, "]") && is_sign(2, "=:") => Some((Target::Stretch, 3)),
            _ => None,
        }
    };
    let mut all = Vec::new();
    while let Some((target, length)) = head(tokens) {
        let mut depth = 0_isize;
        let end = (length..tokens.len()).find(|&at| {
            depth += isize::from(matches!(tokens[at].kind, Kind::Sign('(' | '[' | '{')));
            depth -= isize::from(matches!(tokens[at].kind, Kind::Sign(')' | ']' | '}')));
            depth == 0 && tokens[at].kind == Kind::Sign(',') && head(&tokens[at + 1..]).is_some()
        });
        let own = without_counts(&tokens[..end.unwrap_or(tokens.len())]);
        all.push(Definition { target, tokens: own, body: &own[length..] });
        tokens = end.map_or(&[], |end| &tokens[end + 1..]);
    }
    all
}

impl<'a> Definition<'_, 'a> {
    pub fn is_wide(&self) -> bool {
        matches!(
            (self.target, self.body),
            (Target::Mark(_), [Token { kind: Kind::Word, text: "w", .. }])
        )
    }

    /// Its moves and marks, with commutators, conjugates and repeats written out.
    pub fn items(&self, line: usize) -> Result<Vec<Item<'a>>, Fault> {
        let mut parser = Parser { rest: self.body, line };
        let items = parser.group(0)?;
        if parser.rest.is_empty() { Ok(items) } else { Err(Fault::unpaired("brackets")) }
    }
}

struct Parser<'t, 'a> {
    rest: &'t [Token<'a>],
    line: usize,
}

impl<'a> Parser<'_, 'a> {
    fn eat(&mut self, sign: char) -> bool {
        self.rest.first().is_some_and(|token| token.kind == Kind::Sign(sign))
            && self.rest.split_off_first().is_some()
    }

    /// `A`, `A, B` or `S: A`.
    fn group(&mut self, depth: usize) -> Result<Vec<Item<'a>>, Fault> {
        if depth > DEEPEST {
            return Err(Fault::Limit);
        }
        let first = self.run(depth)?;
        let parts = if self.eat(',') {
            let second = self.run(depth)?;
            if self.eat(',') {
                return Err(Fault::dnf("a commutator has only one comma"));
            }
            let undone = [inverted(&first), inverted(&second)].concat();
            [first, second, undone]
        } else if self.eat(':') {
            let undone = inverted(&first);
            [first, self.group(depth + 1)?, undone]
        } else {
            return Ok(first);
        };
        Ok(parts.concat())
    }

    fn run(&mut self, depth: usize) -> Result<Vec<Item<'a>>, Fault> {
        let mut items = Vec::new();
        while let Some(token) = self.rest.first() {
            if matches!(token.kind, Kind::Sign(')' | ']' | '}' | ',' | ':')) {
                break;
            }
            self.rest = &self.rest[1..];
            match &token.kind {
                Kind::Moves(moves) => items.extend(moves.iter().copied().map(Item::Move)),
                &Kind::Mark(mark) => items.push(Item::Mark(mark, self.line)),
                Kind::Sign('(') => items.extend(self.bracketed(')', depth)?),
                Kind::Sign('[') => items.extend(self.bracketed(']', depth)?),
                Kind::Sign('{') => items.extend(self.bracketed('}', depth)?),
                Kind::Sign(_) | Kind::Count | Kind::Word => return Err(Fault::words(token)),
            }
            if items.len() > MOST_ITEMS {
                return Err(Fault::Limit);
            }
        }
        Ok(items)
    }

    /// With any `2` or `'` that touches the closing bracket.
    fn bracketed(&mut self, close: char, depth: usize) -> Result<Vec<Item<'a>>, Fault> {
        let items = self.group(depth + 1)?;
        let end = self.rest.first().map(Token::end);
        if !self.eat(close) {
            return Err(Fault::unpaired("brackets"));
        }
        let Some(token @ Token { kind: Kind::Word, text: word, start }) = self.rest.first() else {
            return Ok(items);
        };
        let number = word.trim_end_matches(is_prime);
        let times = if number.is_empty() { Some(1) } else { number.parse::<u8>().ok() };
        let times = times.filter(|_| Some(*start) == end).ok_or_else(|| Fault::words(token))?;
        self.rest = &self.rest[1..];
        let items = if number == *word { items } else { inverted(&items) };
        Ok(items.repeat(times.into()))
    }
}

//! The tokens of a text, which are kept for whatever needs its structure.

use super::accelerator::RunPieces;
use crate::model::{Move, Span, limits};

/// How many tokens of one text may be anything but moves: a pair of brackets for each move.
pub const MOST_MARKS: usize = 2 * limits::MOVES as usize;

/// What a piece of the text is. Only spaces stand between two tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A word of the notation. It mostly stands for one move, but may stand for none or many.
    Move,
    /// A word that the user has defined.
    Defined,
    Open(Bracket),
    Close(Bracket),
    /// What follows a closing bracket or a defined word. A negative number inverts.
    Repeat(i32),
    Operator(Operator),
    /// A list number, a name or both, with their punctuation.
    Label,
    Comment(Comment),
    /// When a move was made: `@152` or `/*152*/`.
    Time,
    /// `(12 HTM)` at the end of a line, with any remark after it.
    Count,
    Pause,
    /// One line break or several.
    LineEnd,
    /// The result or the date on a line of csTimer's Time List.
    Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    /// Opens moves on the inverse scramble.
    Inverse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Conjugate,
    Commutator,
    /// `a/B`.
    Slash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comment {
    /// From `//` to the end of the line.
    Slashes,
    /// From `#` to the end of the line.
    Hash,
    /// From a `-` between spaces to the end of the line.
    Dash,
    /// From `/*` to `*/`.
    Block,
    /// In square brackets, before the first Karnaukh word.
    Tag,
}

impl Comment {
    /// The comment at `span`, without its marks.
    pub fn words(self, span: Span) -> Span {
        let (before, after) = match self {
            Self::Hash | Self::Dash => (1, 0),
            Self::Slashes => (2, 0),
            Self::Block => (2, 2),
            Self::Tag => (1, 1),
        };
        Span::new(span.start() + before, span.end() - after)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub span: Span,
    /// Within a link, this is decoded.
    pub text: &'a str,
    /// What a word stands for, before any repeat.
    pub moves: &'a [Move],
}

/// What stands before the moves of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    /// All of it, with its punctuation: `3) Sune:`.
    pub typed: Span,
    /// The name, or else the list number: `Sune`.
    pub name: Span,
}

/// A token as it is stored. Most of a text is runs, whose words are rarely asked for.
#[derive(Clone, Copy, Debug)]
pub enum Stored {
    /// This many words of one move each, with spaces and times between them.
    Run(u32),
    /// A word, and the number of its moves.
    Move(u32),
    Defined(u32),
    /// Anything that stands for no moves.
    Mark(TokenKind),
}

impl Stored {
    /// How many moves it stands for.
    pub fn moves(self) -> u32 {
        match self {
            Self::Run(moves) | Self::Move(moves) | Self::Defined(moves) => moves,
            Self::Mark(_) => 0,
        }
    }
}

/// The tokens so far that stand for no moves.
#[derive(Default)]
pub struct MarkCounts {
    pub all: usize,
    pub open_brackets: usize,
    pub had_brackets: bool,
}

impl MarkCounts {
    /// Counts an opening bracket, and gives its token.
    pub fn open(&mut self, bracket: Bracket, niss: bool) -> TokenKind {
        (self.open_brackets, self.had_brackets) = (self.open_brackets + 1, true);
        TokenKind::Open(if bracket == Bracket::Round && niss { Bracket::Inverse } else { bracket })
    }

    pub fn close(&mut self, bracket: Bracket) -> TokenKind {
        self.open_brackets = self.open_brackets.saturating_sub(1);
        TokenKind::Close(bracket)
    }
}

/// The tokens of one text, and the moves of its words.
#[derive(Clone, Debug, Default)]
pub struct TokenList {
    pub stored: Vec<(Stored, Span)>,
    pub moves: Vec<Move>,
    /// The label that comes before all moves.
    pub label: Option<Label>,
    /// Whether the words of a run may touch.
    pub cuts_at_capitals: bool,
    /// Whether any word renames the faces for those after it.
    pub has_regrips: bool,
}

impl TokenList {
    pub fn clear(&mut self) {
        self.stored.clear();
        self.moves.clear();
        (self.label, self.has_regrips) = (None, false);
    }

    /// The words and the times of the run at `span`.
    pub fn pieces_of<'a>(&self, span: Span, text: &'a str) -> RunPieces<'a> {
        RunPieces::new(text, span, self.cuts_at_capitals)
    }

    /// Every token, with each word of a run by itself. `moves` are those of the words.
    pub fn iter<'a>(
        &'a self,
        text: &'a str,
        mut moves: &'a [Move],
    ) -> impl Iterator<Item = Token<'a>> + Clone {
        let (mut stored, mut run) = (self.stored.iter(), RunPieces::default());
        std::iter::from_fn(move || {
            let (kind, span, count) = match run.next() {
                Some((kind, span)) => (kind, span, u32::from(kind == TokenKind::Move)),
                None => match *stored.next()? {
                    (Stored::Run(_), span) => {
                        run = self.pieces_of(span, text);
                        (TokenKind::Move, run.next()?.1, 1)
                    }
                    (Stored::Move(count), span) => (TokenKind::Move, span, count),
                    (Stored::Defined(count), span) => (TokenKind::Defined, span, count),
                    (Stored::Mark(kind), span) => (kind, span, 0),
                },
            };
            let moves = moves.split_off(..count as usize)?;
            Some(Token { kind, span, text: span.of(text), moves })
        })
    }

    /// From the first word to the last.
    pub fn extent(&self) -> Option<Span> {
        let mut words = self.stored.iter().filter(|(stored, _)| !matches!(stored, Stored::Mark(_)));
        let (_, first) = words.next()?;
        let last = words.next_back().map_or(first, |(_, span)| span);
        Some(Span::new(first.start(), last.end()))
    }

    /// Where the line that holds `offset` begins, after its label if it has one.
    pub fn line_body(&self, offset: usize) -> usize {
        let begins_body = |&&(stored, span): &&(Stored, Span)| {
            span.end() <= offset
                && matches!(
                    stored,
                    Stored::Mark(TokenKind::Label | TokenKind::LineEnd | TokenKind::Timing)
                )
        };
        self.stored.iter().rfind(begins_body).map_or(0, |(_, span)| span.end())
    }
}

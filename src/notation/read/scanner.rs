//! Cutting a text into tokens by the grammar, and finding the moves that each word stands for.

use super::definitions::DefinedWord;
use super::doubts;
use super::label::Head;
use super::options::Pass;
use super::remarks::Remarks;
use crate::model::{Axis, Move, Puzzle, Span, limits};
use crate::notation::Note;
use crate::notation::accelerator::Shortcuts;
use crate::notation::dialect::Context;
use crate::notation::fault::{Cause, Fault, LinkCause};
use crate::notation::grammar::ignored::{self, Ignored, is_space};
use crate::notation::grammar::{self, Times, karnaukh, moves};
use crate::notation::notes::Notes;
use crate::notation::spelling::{Amount, Name, Prime, Spelling};
use crate::notation::token::{Comment, MOST_MARKS, MarkCounts, Stored, TokenKind, TokenList};

enum Taken {
    Ignored,
    LineEnd,
    Nothing,
}

pub struct Scanner<'a> {
    text: &'a str,
    /// How much of `text` has been read.
    offset: usize,
    pass: &'a Pass<'a>,
    /// That of the next word.
    pub context: Context,
    tokens: &'a mut TokenList,
    notes: &'a mut Notes,
    shortcuts: Shortcuts<'a>,
    pub has_labels: bool,
    marks: MarkCounts,
    /// How many moves came before this line.
    moves_before_line: usize,
    /// The date that ends this line of a Time List.
    date: Option<Span>,
    /// Whether the line may have a tab, or words that touch, which are worth a closer look.
    is_irregular: bool,
}

impl<'a> Scanner<'a> {
    /// The accelerator has taken the moves up to `end`.
    #[inline(always)]
    pub fn new(
        text: &'a str,
        pass: &'a Pass<'a>,
        (shortcuts, end): (Shortcuts<'a>, usize),
        tokens: &'a mut TokenList,
        notes: &'a mut Notes,
    ) -> Self {
        Self {
            text,
            offset: end,
            pass,
            context: pass.context,
            shortcuts,
            tokens,
            notes,
            has_labels: false,
            marks: MarkCounts::default(),
            moves_before_line: 0,
            date: None,
            is_irregular: false,
        }
    }

    /// Reads up to the end or the first fault. `head` tells how a line begins, given the known
    /// moves that it starts with, if it does.
    #[inline(always)]
    pub fn scan(&mut self, mut head: impl FnMut(Span) -> Result<Head, Fault>) -> Result<(), Fault> {
        let has_colon = self.shortcuts.may_have_bare_colon();
        let (mut start, mut first_token) = (0, 0);
        if self.offset > 0 {
            let run = Stored::Run(self.tokens.moves.len() as u32);
            self.tokens.stored.push((run, Span::new(0, self.offset)));
        }
        loop {
            let first = self.text.as_bytes().get(start).copied().unwrap_or_default();
            let may_have_label =
                has_colon || !matches!(first, b'A'..=b'Z' | b'a'..=b'z' | b'(' | b'[');
            if may_have_label && self.marks.open_brackets == 0 {
                let head = head(Span::new(start, self.offset));
                if !matches!(head, Ok(Head { label: None, .. })) {
                    self.tokens.stored.truncate(first_token);
                    self.tokens.moves.truncate(self.moves_before_line);
                }
                self.begin_with(head?)?;
            }
            self.rest_of_line()?;
            if self.is_irregular || self.shortcuts.may_touch() {
                let stored = &self.tokens.stored[first_token..];
                doubts::note_on_spacing(self.text, stored, self.pass, self.notes);
            }
            if self.offset == self.text.len() {
                return Ok(());
            }
            (start, first_token) = (self.offset, self.tokens.stored.len());
            self.moves_before_line = self.tokens.moves.len();
        }
    }

    fn begin_with(&mut self, head: Head) -> Result<(), Fault> {
        if let Some(set_up) = head.doubtful_set_up {
            self.notes.add(Note::SetUpNotName, set_up);
        }
        let Some(label) = head.label else { return Ok(()) };
        if self.tokens.label.is_none() && self.tokens.moves.is_empty() && !self.marks.had_brackets {
            self.tokens.label = Some(label);
        }
        if doubts::names_scramble_of_what_follows(self.text, label.name) {
            self.notes.add(Note::ScrambleInSolution, label.name);
        }
        self.notes.add_if(
            doubts::names_premoves(label.name.of(self.text)),
            Note::PremovesInOrder,
            label.name,
        );
        self.has_labels = true;
        self.mark(TokenKind::Label, label.typed)?;
        self.date = head.date;
        head.result.map_or(Ok(()), |result| self.mark(TokenKind::Timing, result))
    }

    #[inline(always)]
    fn rest_of_line(&mut self) -> Result<(), Fault> {
        loop {
            // Resolving the tokens finds which of the words it is.
            if self.tokens.moves.len() as u64 > limits::MOVES {
                return Err(Cause::MoveLimit.at(Span::new(self.offset, self.offset)));
            }
            let Some(&next) = self.text.as_bytes().get(self.offset) else { return Ok(()) };
            if next == b' ' {
                self.offset += 1;
                continue;
            }
            let (start, syntax) =
                (self.offset, (self.pass.puzzle().is_cube(), self.pass.options.niss));
            self.offset = self.shortcuts.take_tokens(start, syntax, self.tokens, &mut self.marks);
            if self.offset > start {
                continue;
            } else if next.is_ascii_alphanumeric() {
                self.word_or_punctuation()?;
            } else if let Ok(sign) = grammar::closing_bracket_or_operator(self.input()) {
                self.punctuation(sign)?;
            } else {
                match self.take_ignored()? {
                    Taken::LineEnd => return Ok(()),
                    Taken::Ignored => {}
                    Taken::Nothing => self.word_or_punctuation()?,
                }
            }
        }
    }

    /// The end of the text that is still to be read.
    fn input(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// From here up to where `rest` begins.
    fn up_to(&self, rest: &str) -> Span {
        Span::new(self.offset, self.text.len() - rest.len())
    }

    fn line_has_moves(&self) -> bool {
        self.tokens.moves.len() > self.moves_before_line
    }

    /// Keeps a token that stands for no moves, and goes on after it.
    fn mark(&mut self, kind: TokenKind, span: Span) -> Result<(), Fault> {
        self.count_mark(span)?;
        self.tokens.stored.push((Stored::Mark(kind), span));
        self.offset = span.end();
        Ok(())
    }

    fn count_mark(&mut self, span: Span) -> Result<(), Fault> {
        self.marks.all += 1;
        if self.marks.all > MOST_MARKS { Err(Cause::MarkLimit.at(span)) } else { Ok(()) }
    }

    #[cold]
    fn unexpected(&self) -> Fault {
        let input = self.input();
        let has_names = self.pass.dialect.has_slices_between_words();
        let is_name = has_names && input.starts_with(|first: char| first.is_ascii_alphabetic());
        let is_in_it = if is_name { u8::is_ascii_alphanumeric } else { u8::is_ascii_digit };
        let run = input.bytes().take_while(is_in_it).count();
        let length = run.max(input.chars().next().map_or(0, char::len_utf8));
        Cause::Unexpected.at(self.up_to(&input[length..]))
    }

    fn word_or_punctuation(&mut self) -> Result<(), Fault> {
        let (input, pass) = (self.input(), self.pass);
        if let Some(definition) = pass.definition_at(self.text, self.offset) {
            return self.defined_word(definition);
        }
        let spelled = self.spelling();
        let spelled_to = spelled.map_or(self.offset, |(span, _)| span.end());
        match (grammar::prose(input), spelled) {
            (Ok((rest, _)), _) if self.up_to(rest).end() > spelled_to => {
                Err(Cause::Word.at(self.up_to(rest)))
            }
            (_, Some((span, spelling))) => self.word(spelling, span),
            (_, None) => match grammar::opening_bracket_or_slash(input) {
                Ok(sign) => self.punctuation(sign),
                Err(_) => Err(self.unexpected()),
            },
        }
    }

    /// The spelling that stands here. It does not reach into a defined word.
    fn spelling(&self) -> Option<(Span, Spelling)> {
        let (start, pass) = (self.offset, self.pass);
        let up_to = |end: usize| {
            let input = &self.text[start..end];
            let (rest, spelling) = match pass.may_be_name {
                true => pass.dialect.unyielding_spelling(input).ok()?,
                false => pass.dialect.spelling(input).ok()?,
            };
            Some((Span::new(start, end - rest.len()), spelling))
        };
        let (span, spelling) = up_to(self.text.len())?;
        pass.first_definition_in(self.text, span).map_or(Some((span, spelling)), up_to)
    }

    fn word(&mut self, spelling: Spelling, span: Span) -> Result<(), Fault> {
        let (text, dialect, before) = (self.text, self.pass.dialect, self.tokens.moves.len());
        let meaning = dialect.meaning(spelling, &mut self.context, &mut self.tokens.moves);
        // Strict notation has its own words for a move that is refused.
        self.keep_word(Stored::Move, before, span)?;
        meaning.map_err(|cause| cause.at(span))?;
        // A run of letters is looked at once, from its start.
        if dialect.is_link
            && !(dialect.puzzle.is_cube()
                && text[..span.start()]
                    .ends_with(|last: char| last.is_ascii_alphabetic() && last != 'n'))
            && let Some(length) =
                dialect.foreign_name(spelling, &text[span.start()..], span.range().len())
        {
            return Err(LinkCause::ForeignMove.at(Span::new(span.start(), span.start() + length)));
        }
        doubts::refuse_contested_number(text, span, dialect.puzzle)?;
        self.refuse_layers_of_big_cube(before, span)?;
        if let Some(length) = dialect.contested_name(spelling, self.input()) {
            return Err(Cause::ContestedName.at(Span::new(span.start(), span.end() + length)));
        }
        self.tokens.has_regrips |= spelling.regrips();
        self.is_irregular |= self.input().starts_with(|next: char| next.is_ascii_alphabetic());

        let note = dialect.note_on(spelling, self.context, self.pass.options.notation_chosen);
        if let Some(note) = note {
            self.notes.add(note, span);
        }
        self.notes.add_if(dialect.may_mean_half_turn(spelling), Note::LayerNotAmount, span);
        if let Some((note, span)) = doubts::note_on_two_letters(text, span, spelling, dialect) {
            self.notes.add(note, span);
        }
        match spelling {
            Spelling {
                name: Name::Rotation(Axis::X) | Name::CapitalRotation(Axis::X),
                amount: Amount { number: Some(3..), prime: Prime::None },
            } => self.notes.add_if(before > 0, Note::RotationNotRepeat, span),
            _ if spelling.ends_in_bracket() => self.repeat()?,
            // Known words are taken for moves before a colon too.
            _ if dialect.is_plain(spelling) && !spelling.yields_to_names(dialect.puzzle) => {
                self.learn(span, before, note)
            }
            _ => {}
        }
        Ok(())
    }

    fn learn(&mut self, span: Span, before: usize, note: Option<Note>) {
        let word = span.of(self.text);
        // As part of a longer run of letters it was a move, but alone it would not be.
        let defined = self.pass.first_definition_in(word, Span::new(0, word.len()));
        if let (&[meaning], None) = (&self.tokens.moves[before..], defined) {
            self.shortcuts.learn(word, meaning, note);
        }
    }

    fn defined_word(&mut self, definition: DefinedWord<'_>) -> Result<(), Fault> {
        let (before, name) = (self.tokens.moves.len(), self.offset);
        let mut span = Span::new(name, name + definition.name().len());
        let meaning =
            definition.meaning(self.pass, self.context).map_err(|cause| cause.at(span))?;
        if (before + meaning.moves.len()) as u64 > limits::MOVES {
            return Err(Cause::MoveLimit.at(span));
        }
        if meaning.has_notes {
            self.notes.add(Note::DoubtInDefinition, span);
        }
        self.offset = span.end();
        let repeat = self.times()?;
        // With `DR` for `FR`, `DR2` is one move and not two.
        let one_move = match (meaning.moves.as_slice(), repeat) {
            (&[turn], Some((times, amount))) if !self.pass.dialect.has_slices() => {
                span = Span::new(name, amount.end());
                let amount = turn.amount.checked_mul(times);
                let amount = amount.filter(|amount| amount.unsigned_abs() <= limits::AMOUNT);
                Some(Move::new(turn.part, amount.ok_or(Cause::AmountLimit.at(span))?))
            }
            _ => None,
        };
        let moves = one_move.as_ref().map_or(&meaning.moves[..], std::slice::from_ref);
        self.tokens.moves.extend_from_slice(moves);
        self.context = meaning.context;
        self.tokens.has_regrips |= self.pass.dialect.has_slices_between_words();
        self.keep_word(Stored::Defined, before, span)?;
        self.refuse_layers_of_big_cube(before, span)?;
        match repeat.filter(|_| one_move.is_none()) {
            Some((times, amount)) => self.mark(TokenKind::Repeat(times), amount),
            None => Ok(()),
        }
    }

    /// Keeps the word whose moves are those from `before` on, and goes on after it.
    fn keep_word(
        &mut self,
        kind: fn(u32) -> Stored,
        before: usize,
        span: Span,
    ) -> Result<(), Fault> {
        let moves = self.tokens.moves.len() - before;
        self.tokens.stored.push((kind(moves as u32), span));
        self.offset = span.end();
        match moves {
            0 => self.count_mark(span),
            _ if self.tokens.moves.len() as u64 > limits::MOVES => Err(Cause::MoveLimit.at(span)),
            _ => Ok(()),
        }
    }

    fn refuse_layers_of_big_cube(&self, before: usize, span: Span) -> Result<(), Fault> {
        if self.pass.puzzle() != Puzzle::OpenCube || !self.pass.options.needs_size {
            return Ok(());
        }
        let check = |turn: &Move| Puzzle::check_default_size(turn.part);
        let checked = self.tokens.moves[before..].iter().try_for_each(check);
        checked.map_err(|error| Cause::Worded(error).at(span))
    }

    fn punctuation(&mut self, (rest, kind): (&str, TokenKind)) -> Result<(), Fault> {
        let span = self.up_to(rest);
        let kind = match kind {
            TokenKind::Open(bracket) => self.marks.open(bracket, self.pass.options.niss),
            TokenKind::Close(bracket) => self.marks.close(bracket),
            _ => kind,
        };
        self.mark(kind, span)?;
        match kind {
            TokenKind::Close(_) if self.shortcuts.may_have_repeat(span.end()) => self.repeat(),
            // Resolving would refuse it too, but only once all the tokens had been kept.
            _ if self.marks.open_brackets > limits::DEPTH => Err(Cause::DepthLimit.at(span)),
            _ => Ok(()),
        }
    }

    /// Takes what follows a closing bracket or a defined word, if anything does.
    fn repeat(&mut self) -> Result<(), Fault> {
        let Some((times, span)) = self.times()? else { return Ok(()) };
        self.mark(TokenKind::Repeat(times), span)
    }

    /// The repeat that stands here.
    fn times(&mut self) -> Result<Option<(i32, Span)>, Fault> {
        let input = self.input();
        if let [b'X', b'0'..=b'9', ..] = input.as_bytes()
            && let Ok((rest, _)) = self.pass.dialect.spelling(input)
        {
            return Err(Cause::ContestedRepeat.at(self.up_to(rest)));
        }
        let Some((rest, repeat)) =
            grammar::repeat(input).ok().filter(|(rest, _)| rest.len() < input.len())
        else {
            return Ok(None);
        };
        let span = self.up_to(rest);
        if repeat.sign != Some(Times::Symbol) {
            doubts::refuse_contested_number(self.text, span, self.pass.puzzle())?;
        }
        match (repeat.sign, repeat.amount) {
            (Some(Times::LetterX), Amount { prime, .. }) if prime != Prime::None => {
                return Err(Cause::ContestedRepeat.at(span));
            }
            (Some(Times::LetterX), Amount { number: Some(2), .. }) => {
                self.notes.add(Note::RepeatNotRotation, span);
            }
            _ => {}
        }
        Ok(Some((repeat.amount.checked().map_err(|cause| cause.at(span))?, span)))
    }

    /// Takes what stands here if it turns nothing.
    fn take_ignored(&mut self) -> Result<Taken, Fault> {
        let input = self.input();
        if let Some(date) = self.date.filter(|date| date.start() == self.offset) {
            return self.mark(TokenKind::Timing, date).map(|()| Taken::Ignored);
        }
        match input.as_bytes()[0] {
            b'@' => self.time(),
            b'(' => self.count(),
            b'-' => self.dash_comment(),
            b'[' => self.tag(),
            _ => self.ignored(),
        }
    }

    fn remarks(&self) -> Remarks<'_> {
        Remarks { pass: self.pass, line_has_moves: self.line_has_moves() }
    }

    fn time(&mut self) -> Result<Taken, Fault> {
        let Ok((rest, _)) = ignored::time(self.input()) else { return Ok(Taken::Nothing) };
        let mut span = self.up_to(rest);
        // Before a colon a time has no unit, so that `a@5sec:` is a name and `R@5s:` is moves.
        if self.pass.may_be_name {
            let number = span.of(self.text).trim_end_matches(['m', 's']);
            span = Span::new(span.start(), span.start() + number.len());
        }
        let rest = &self.text[span.end()..];
        match rest.as_bytes().first() {
            Some(b'a'..=b'z') if !self.pass.may_be_name => {
                let letters = rest.trim_start_matches(|next: char| next.is_ascii_lowercase());
                Err(Cause::TimeUnit.at(self.up_to(letters)))
            }
            Some(b'A'..=b'Z' | b'a'..=b'z')
                if !span.of(self.text).ends_with('s') && moves::face(rest).is_ok() =>
            {
                Err(Cause::ContestedNumber.at(span))
            }
            _ => self.mark(TokenKind::Time, span).map(|()| Taken::Ignored),
        }
    }

    fn count(&mut self) -> Result<Taken, Fault> {
        let Some((rest, count)) = self.remarks().closing_count(self.input()) else {
            return Ok(Taken::Nothing);
        };
        let span = self.up_to(rest);
        if count.could_be_move && self.pass.puzzle().is_cube() {
            self.notes.add(Note::CountNotMove, span);
        } else if self.text[..span.start()].ends_with([')', ']']) {
            self.notes.add(Note::CountNotRepeat, span);
        }
        self.mark(TokenKind::Count, span).map(|()| Taken::Ignored)
    }

    fn dash_comment(&mut self) -> Result<Taken, Fault> {
        let Some(rest) = self.remarks().dash_comment(self.text, self.offset) else {
            return Ok(Taken::Nothing);
        };
        let span = self.up_to(rest);
        if let Some(word) = self.remarks().move_after_dash(span.of(self.text)) {
            self.notes.add(Note::MovesInComment, doubts::span_of(word, self.text));
        }
        self.mark(TokenKind::Comment(Comment::Dash), span).map(|()| Taken::Ignored)
    }

    fn tag(&mut self) -> Result<Taken, Fault> {
        let may_be_tag = self.pass.dialect.has_slices_between_words()
            && !(self.pass.may_be_name || self.marks.had_brackets)
            && self.tokens.moves.is_empty();
        match may_be_tag.then(|| karnaukh::tag(self.input())) {
            // With nothing after them, the letters are all the moves there are.
            Some(Ok((rest, _))) if !ignored::is_all(rest) => {
                self.marks.had_brackets = true;
                self.mark(TokenKind::Comment(Comment::Tag), self.up_to(rest))
                    .map(|()| Taken::Ignored)
            }
            _ => Ok(Taken::Nothing),
        }
    }

    fn ignored(&mut self) -> Result<Taken, Fault> {
        let input = self.input();
        let Ok((rest, found)) = ignored::ignored(input) else { return Ok(Taken::Nothing) };
        let span = self.up_to(rest);
        match found {
            _ if self.pass.may_be_name && input.starts_with("/*") => return Ok(Taken::Nothing),
            Ignored::Space => (self.offset, self.is_irregular) = (span.end(), true),
            Ignored::LineEnd => {
                return self.mark_or_extend(TokenKind::LineEnd, span).map(|()| Taken::LineEnd);
            }
            Ignored::Pause => self.mark_or_extend(TokenKind::Pause, span)?,
            Ignored::Time => self.mark(TokenKind::Time, span)?,
            Ignored::UnclosedComment => {
                return Err(Cause::UnclosedComment.at(self.up_to(&input[2..])));
            }
            Ignored::Comment(kind) => {
                self.refuse_doubtful_comment(kind, span)?;
                self.mark(TokenKind::Comment(kind), span)?;
            }
        }
        Ok(Taken::Ignored)
    }

    /// A `#` could mark an insertion, and a `//` could be two Square-1 slices.
    fn refuse_doubtful_comment(&self, kind: Comment, span: Span) -> Result<(), Fault> {
        let words = kind.words(span);
        let (sign, words) = (Span::new(span.start(), words.start()), words.of(self.text));
        let may_have_slices = || {
            self.pass.dialect.has_slices()
                || !self.pass.puzzle_given && self.tokens.moves.is_empty()
        };
        let pair_follows =
            || moves::pair(words.trim_start_matches(|next| next == '/' || is_space(next))).is_ok();
        match kind {
            Comment::Hash if self.remarks().marks_insertion(words) => {
                Err(Cause::InsertionMark.at(sign))
            }
            Comment::Slashes if may_have_slices() && pair_follows() => {
                Err(Cause::DoubleSlash.at(sign))
            }
            _ => Ok(()),
        }
    }

    /// Any number of blank lines, or of dots, is one token.
    fn mark_or_extend(&mut self, kind: TokenKind, span: Span) -> Result<(), Fault> {
        match self.tokens.stored.last_mut() {
            Some((Stored::Mark(last), extent)) if *last == kind => {
                (*extent, self.offset) = (Span::new(extent.start(), span.end()), span.end());
                Ok(())
            }
            _ => self.mark(kind, span),
        }
    }
}

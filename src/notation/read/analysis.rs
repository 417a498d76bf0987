//! One pass over a text: its tokens, its notes and the plan of its expansion.

use super::label::Head;
use super::lexicon::Lexicons;
use super::options::Pass;
use super::scanner::{Opening, Scanner};
use super::{Reading, doubts, lines, resolve, strictness};
use crate::model::{Span, limits};
use crate::notation::Text;
use crate::notation::dialect::Context;
use crate::notation::fault::Fault;
use crate::notation::token::Stored;

impl Reading {
    /// Fills the tokens and plans the expansion. Gives the context after the last word.
    #[inline(always)]
    pub(super) fn analyse(
        &mut self,
        text: &Text<'_>,
        pass: &Pass<'_>,
        lexicons: &mut Lexicons,
        mut head: impl FnMut(Span) -> Result<Head, Fault>,
    ) -> Result<Context, Fault> {
        self.clear(pass.puzzle());
        self.notation = pass.dialect.notation;
        let (opening, end) = Opening::new(text, pass, lexicons, &mut self.tokens);
        // Most texts are a single run, in which there is nothing to plan and little to doubt.
        let words = self.tokens.moves.len();
        let is_one_run = end == text.len() && (1..=limits::MOVES).contains(&(words as u64));
        if !is_one_run || pass.options.strict {
            return self.analyse_rest(text, pass, opening, end, &mut head);
        }
        self.tokens.stored.push((Stored::Run(words as u32), Span::new(0, text.len())));
        self.structure.make_plain(words);
        self.blank = false;
        if opening.saw_touching() {
            doubts::note_on_spacing(text, &self.tokens.stored, pass, &mut self.notes);
        }
        Ok(pass.context)
    }

    fn analyse_rest(
        &mut self,
        text: &Text<'_>,
        pass: &Pass<'_>,
        opening: Opening<'_>,
        end: usize,
        head: &mut dyn FnMut(Span) -> Result<Head, Fault>,
    ) -> Result<Context, Fault> {
        let mut scanner =
            Scanner::new(text, pass, (opening, end), &mut self.tokens, &mut self.notes);
        let scanned = scanner.scan(head);
        let (text, context, has_labels) = (text.as_str(), scanner.context, scanner.has_labels);
        // A fault among the tokens comes before the one that ended them.
        if pass.options.strict {
            strictness::check(text, &self.tokens, pass.dialect)?;
        }
        let Self { tokens, structure, notes, .. } = self;
        resolve::plan((text, tokens, scanned.is_ok()), pass, structure, notes)?;
        scanned?;
        self.blank = lines::are_blank(tokens);
        if has_labels {
            lines::note_labels(text, tokens, pass.puzzle(), notes);
        }
        if self.tokens.has_regrips {
            resolve::refuse_moved_regrips(text, &self.tokens, pass)?;
        }
        Ok(context)
    }

    /// As [`Self::analyse`], for a text that is moves alone.
    pub(super) fn analyse_unlabelled(
        &mut self,
        text: &str,
        pass: &Pass<'_>,
        lexicons: &mut Lexicons,
    ) -> Result<Context, Fault> {
        self.analyse(&text.into(), pass, lexicons, |_| Ok(Head::default()))
    }
}

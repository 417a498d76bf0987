//! The first run of a text, which needs no scanner.

use crate::notation::Text;
use crate::notation::grammar::window::Window;
use crate::notation::read::lexicon::{Lexicon, Lexicons, Scope};
use crate::notation::read::options::Pass;
use crate::notation::token::TokenList;

/// A text of which only the first run has been read. For most texts, that is all there is.
pub struct Opening<'a> {
    pub(super) lexicon: &'a mut Lexicon,
    pub(super) window: &'a mut Window,
}

impl<'a> Opening<'a> {
    /// Puts the moves of the run into `tokens`, which must be empty, and gives its end.
    #[inline(always)]
    pub fn new(
        text: &Text<'_>,
        pass: &Pass<'_>,
        lexicons: &'a mut Lexicons,
        tokens: &mut TokenList,
    ) -> (Self, usize) {
        let has_definitions = !pass.options.definitions.is_empty();
        // A defined word may have capitals anywhere, as the names of other puzzles' faces do.
        tokens.cuts_at_capitals = pass.puzzle().is_cube() && !has_definitions;
        let (lexicon, window) = lexicons.of(Scope {
            dialect: pass.dialect,
            needs_size: pass.options.needs_size,
            notation_chosen: pass.options.notation_chosen,
            has_definitions,
        });
        let cuts = window.open(text, 0, tokens.cuts_at_capitals);
        let end = match text.as_bytes().first() {
            Some(b'A'..=b'Z' | b'a'..=b'z') => {
                lexicon.first_run(text, window, cuts, &mut tokens.moves)
            }
            _ => 0,
        };
        (Self { lexicon, window }, end)
    }

    /// Whether any words so far may touch.
    pub fn saw_touching(&self) -> bool {
        self.window.saw_touching()
    }
}

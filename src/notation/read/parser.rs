//! One pass over a text, on one puzzle: its tokens, its notes and the plan of its expansion.

use super::label::{Head, Labeller, Trial};
use super::options::Pass;
use super::scanner::Scanner;
use super::{Reading, doubts, lines, resolve};
use crate::model::{Span, limits};
use crate::notation::accelerator::{Accelerator, Scope, Shortcuts};
use crate::notation::dialect::{Context, Dialect};
use crate::notation::fault::Fault;
use crate::notation::token::Stored;
use crate::notation::{Note, Text, strict};

/// What it keeps from one text to the next makes reading faster, and changes no result.
#[derive(Default)]
pub struct Parser {
    accelerator: Accelerator,
    pub trial: Trial,
}

impl Parser {
    /// Reads a text whose lines may have labels, on the puzzle of `pass`.
    pub fn read(
        &mut self,
        text: &str,
        pass: &Pass<'_>,
        reading: &mut Reading,
    ) -> Result<(), Fault> {
        self.read_in_place(&text.into(), pass, reading)
    }

    #[inline(always)]
    pub fn read_in_place(
        &mut self,
        text: &Text<'_>,
        pass: &Pass<'_>,
        reading: &mut Reading,
    ) -> Result<(), Fault> {
        let context = self.analyse(text, pass, reading)?;
        if !pass.puzzle().is_cube() {
            if let Some(context) = pass.dialect.revised(context, &reading.tokens.moves) {
                self.revise(text, &Pass { context, ..*pass }, reading)?;
            }
            if pass.dialect.has_slices_between_words() {
                doubts::note_outer_name(text, &reading.tokens, &mut reading.notes);
            }
        }
        reading.find_body(text);
        Ok(())
    }

    /// Only the whole text has shown how its words are meant.
    #[cold]
    fn revise(&mut self, text: &str, pass: &Pass<'_>, reading: &mut Reading) -> Result<(), Fault> {
        self.analyse(&text.into(), pass, reading)?;
        if pass.context.implies_slices && !pass.options.notation_chosen {
            reading.notes.add(Note::ImpliedSlice, reading.extent().unwrap_or_default());
        }
        Ok(())
    }

    #[inline(always)]
    fn analyse(
        &mut self,
        text: &Text<'_>,
        pass: &Pass<'_>,
        reading: &mut Reading,
    ) -> Result<Context, Fault> {
        let mut labeller = Labeller { text: text.as_str(), pass, trial: &mut self.trial };
        analyse(reading, text, pass, &mut self.accelerator, |known| labeller.head(known))
    }
}

/// Fills the tokens and plans the expansion. Gives the context after the last word.
#[inline(always)]
fn analyse(
    reading: &mut Reading,
    text: &Text<'_>,
    pass: &Pass<'_>,
    accelerator: &mut Accelerator,
    mut head: impl FnMut(Span) -> Result<Head, Fault>,
) -> Result<Context, Fault> {
    reading.clear(pass.puzzle());
    reading.notation = pass.dialect.notation;
    // Copied whole, it would have to wait until each of its bytes has been stored.
    let Dialect { puzzle, notation, is_link } = pass.dialect;
    let scope = Scope {
        dialect: Dialect { puzzle, notation, is_link },
        needs_size: pass.options.needs_size,
        notation_chosen: pass.options.notation_chosen,
        has_definitions: !pass.options.definitions.is_empty(),
    };
    let (shortcuts, end) =
        accelerator.start(text, scope, pass.options.accelerated, &mut reading.tokens);
    // Most texts are a single run, in which there is nothing to plan and little to doubt.
    let words = reading.tokens.moves.len();
    let is_one_run = end == text.len() && (1..=limits::MOVES).contains(&(words as u64));
    if !is_one_run || pass.options.strict {
        return analyse_rest(reading, text, pass, shortcuts, end, &mut head);
    }
    reading.tokens.stored.push((Stored::Run(words as u32), Span::new(0, text.len())));
    reading.structure.make_plain(words);
    reading.blank = false;
    if shortcuts.may_touch() {
        doubts::note_on_spacing(text, &reading.tokens.stored, pass, &mut reading.notes);
    }
    Ok(pass.context)
}

fn analyse_rest(
    reading: &mut Reading,
    text: &str,
    pass: &Pass<'_>,
    shortcuts: Shortcuts<'_>,
    end: usize,
    head: &mut dyn FnMut(Span) -> Result<Head, Fault>,
) -> Result<Context, Fault> {
    let mut scanner =
        Scanner::new(text, pass, (shortcuts, end), &mut reading.tokens, &mut reading.notes);
    let scanned = scanner.scan(head);
    let (context, has_labels) = (scanner.context, scanner.has_labels);
    // A fault among the tokens comes before the one that ended them.
    if pass.options.strict {
        strict::check(text, &reading.tokens, pass.dialect)?;
    }
    let Reading { tokens, structure, notes, .. } = reading;
    resolve::plan((text, tokens, scanned.is_ok()), pass, structure, notes)?;
    scanned?;
    reading.blank = lines::are_blank(tokens);
    if notes.has(Note::LayerNotAmount) && !doubts::has_only_face_turns(text, tokens) {
        notes.remove(Note::LayerNotAmount);
    }
    if has_labels {
        lines::note_labels(text, tokens, pass.puzzle(), notes);
    }
    if tokens.has_regrips {
        resolve::refuse_moved_regrips(text, tokens, pass)?;
    }
    Ok(context)
}

/// As [`analyse`], for a text that is moves alone.
pub fn analyse_unlabelled(
    reading: &mut Reading,
    text: &str,
    pass: &Pass<'_>,
    accelerator: &mut Accelerator,
) -> Result<Context, Fault> {
    analyse(reading, &text.into(), pass, accelerator, |_| Ok(Head::default()))
}

//! `M` and `m` on a big cube. Blindfold sheets mean the two the other way round.

use super::Reading;
use crate::model::{Part, Span};
use crate::notation::{Notation, Note, TokenKind};

/// Which of the two a run has had. A sheet seldom has both in one line.
#[derive(Default)]
pub struct Middles {
    capital: bool,
    lowercase: bool,
    /// The first word of each kind, and whether it is the capital, until someone takes it.
    pub new: Vec<(bool, Span)>,
}

impl Middles {
    /// Notes the word with which the run comes to have both.
    pub fn note_in(&mut self, reading: &mut Reading, text: &str) {
        let is_big = reading.sequence.puzzle.size().is_some_and(|size| size > 3);
        if is_big && reading.notation != Notation::Bld && reading.link.is_none() {
            self.go_through(reading, text);
        }
    }

    fn go_through(&mut self, reading: &mut Reading, text: &str) {
        let is_middle = |part| matches!(part, Part::Middle(_) | Part::AllInner(_));
        if self.capital && self.lowercase
            || !reading.sequence.moves.iter().any(|turn| is_middle(turn.part))
        {
            return;
        }
        let second_kind = reading.tokens(text).find(|word| {
            let is_capital = word.text.starts_with(['M', 'E', 'S']);
            let had = if is_capital { &mut self.capital } else { &mut self.lowercase };
            if word.kind == TokenKind::Move
                && (is_capital || word.text.starts_with(['m', 'e', 's']))
                && !std::mem::replace(had, true)
            {
                self.new.insert(0, (is_capital, word.span));
            }
            self.capital && self.lowercase
        });
        if let Some(span) = second_kind.map(|word| word.span) {
            reading.notes.add(Note::TwoKindsOfMiddle, span);
        }
    }
}

//! Moves to text, by the same table that reads them.

use super::conventions::{Core, Reach, Slices};
use super::spelling::{Amount, FACE_LETTERS, Hours, Lettercase, Name, Prefix, Spelling};
use super::{Notation, strict};
use crate::model::{Attempt, Choice, Error, Face, Grip, GripKind, Move, Part, Puzzle, Sequence};
use crate::puzzles::Word;
use crate::state::Engine;

/// How to spell a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writer {
    /// So that every notation reads it alike where that is possible, and otherwise in this one.
    Common(Notation),
    /// Only as this notation's own text defines.
    Strict(Notation),
}

impl Writer {
    pub fn notation(self) -> Notation {
        let (Self::Common(notation) | Self::Strict(notation)) = self;
        notation
    }

    /// Appends `sequence` as ASCII. Amounts are written as they are, so reduce them first.
    pub fn write(self, sequence: &Sequence, out: &mut Vec<u8>) -> Result<(), Error> {
        let start = out.len();
        match (sequence.puzzle == Puzzle::Square1).then(|| self.notation().conventions().slices) {
            Some(Slices::AfterPairs) => self.write_with_slices_implied(&sequence.moves, out)?,
            Some(Slices::BetweenWords) => self.write_with_pairs_joined(&sequence.moves, out)?,
            Some(Slices::Written) | None => {
                self.write_moves(&sequence.moves, sequence.puzzle, out)?
            }
        }
        if out.len() == start {
            out.extend_from_slice(b"()");
        } else {
            out.pop();
        }
        Ok(())
    }

    /// As [`Self::write`], into a string of its own.
    pub fn text(self, sequence: &Sequence) -> Result<String, Error> {
        let mut text = Vec::new();
        self.write(sequence, &mut text)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    /// `A ^(B)`, or `A (B)` for a reader that takes parentheses for `niss`. A side without moves
    /// is left out.
    pub fn attempt(self, attempt: &Attempt, niss: bool) -> Result<String, Error> {
        let Attempt { normal, inverse } = attempt;
        if inverse.is_empty() {
            return self.text(normal);
        }
        let inverse = format!("{}({})", if niss { "" } else { "^" }, self.text(inverse)?);
        Ok(if normal.is_empty() { inverse } else { format!("{} {inverse}", self.text(normal)?) })
    }

    /// Each move is followed by a space.
    fn write_moves(self, moves: &[Move], puzzle: Puzzle, out: &mut Vec<u8>) -> Result<(), Error> {
        let mut rest = moves;
        while let [turn, others @ ..] = &rest[write_face_turns(rest, out)..] {
            self.write_move(*turn, puzzle, out)?;
            rest = others;
        }
        Ok(())
    }

    fn write_move(self, turn: Move, puzzle: Puzzle, out: &mut Vec<u8>) -> Result<(), Error> {
        if let Part::Grip(grip) = turn.part
            && self.word_for(turn, puzzle).is_none()
        {
            return self.write_other_side(grip, turn.amount, puzzle, out);
        }
        // The Regulations have only U and U' on Megaminx, and since 2010 only double steps.
        let (step, times) = match (self, turn.part.grip_kind(), turn.amount.abs()) {
            (Self::Strict(Notation::Wca2010 | Notation::Wca2025), Some(GripKind::Face), 2) => {
                (Move::new(turn.part, turn.amount / 2), 2)
            }
            (Self::Strict(Notation::Wca2025), Some(GripKind::Block), 1) => {
                (Move::new(turn.part, turn.amount * -2), 2)
            }
            _ => (turn, 1),
        };
        let spelling = self.spell(step, puzzle)?;
        if let Self::Strict(notation) = self {
            strict::spelling(spelling, puzzle, notation).map_err(|rule| {
                let error = rule.has_no_spelling(notation);
                if turn.part.is_rotation() && puzzle != Puzzle::Clock {
                    error.suggest("to remove it", Choice::DropRotations)
                } else {
                    error.suggest("", Choice::OtherTarget)
                }
            })?;
        }
        for _ in 0..times {
            spelling.write(out);
            out.push(b' ');
        }
        Ok(())
    }

    fn word_for(self, turn: Move, puzzle: Puzzle) -> Option<(&'static Word, i32)> {
        Engine::of(puzzle)
            .definition
            .alphabet
            .word_for(turn, self.notation().conventions().lettering)
    }

    /// Half of a Skewb that has no letter here is the other half, and then a rotation.
    fn write_other_side(
        self,
        grip: Grip,
        amount: i32,
        puzzle: Puzzle,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let engine = Engine::of(puzzle);
        let unrotated = engine.renaming().unrotated(0, grip, amount);
        let other = unrotated.grip.filter(|&other| other != grip);
        let other = other.ok_or_else(|| Error::unsupported("this move has no spelling"))?;
        self.write_move(Move::grip(other, amount), puzzle, out)?;
        self.write_moves(&engine.holds()[unrotated.hold].moves, puzzle, out)
    }

    /// Two pairs in a row would read back with a slice between them.
    fn write_with_pairs_joined(self, moves: &[Move], out: &mut Vec<u8>) -> Result<(), Error> {
        let are_pairs = |one: &Move, other: &Move| *one != Move::SLICE && *other != Move::SLICE;
        moves.chunk_by(are_pairs).try_for_each(|run| {
            let turn = if let [turn] = run { *turn } else { sum_of_pairs(run) };
            self.write_move(turn, Puzzle::Square1, out)
        })
    }

    fn write_with_slices_implied(self, moves: &[Move], out: &mut Vec<u8>) -> Result<(), Error> {
        if let Self::Common(_) = self {
            // Without any `/`, the text would read back with a slice after each pair.
            if self.notation().implies_slices(moves) {
                out.extend_from_slice(b"/ / ");
            }
            return self.write_moves(moves, Puzzle::Square1, out);
        }
        for twist in moves.split_inclusive(|&turn| turn == Move::SLICE) {
            self.write_move(sum_of_pairs(twist), Puzzle::Square1, out)?;
            // The last pair brings a slice that the sequence lacks; a second one undoes it.
            if twist.last() != Some(&Move::SLICE) {
                self.write_move(Move::pair(0, 0), Puzzle::Square1, out)?;
            }
        }
        Ok(())
    }

    fn spell(self, turn: Move, puzzle: Puzzle) -> Result<Spelling, Error> {
        let conventions = self.notation().conventions();
        let bare = |name| Ok(Spelling { name, amount: Amount::NONE });
        let name = match turn.part {
            Part::Layers { face, first, last } => self.layers(face, first.into(), last.into()),
            Part::Middle(axis) => {
                Name::Middle { axis, lowercase: conventions.middle != Core::Middle }
            }
            Part::AllInner(axis) if conventions.middle == Core::AllInner => {
                Name::Middle { axis, lowercase: false }
            }
            Part::AllInner(axis) if conventions.lowercase_middle == Some(Core::AllInner) => {
                Name::Middle { axis, lowercase: true }
            }
            Part::AllInner(axis) => match puzzle.layers() {
                Some(size) => self.layers(axis.middle_face(), 2, u32::from(size) - 1),
                None => {
                    return Err(Error::needs_size("spelling all inner layers in this notation"));
                }
            },
            Part::Rotation(axis) => Name::Rotation(axis),
            Part::Grip(_) => {
                let (word, amount) =
                    self.word_for(turn, puzzle).expect("the caller has found a word");
                return Ok(Spelling { name: Name::Word(word), amount: Amount::of(amount) });
            }
            Part::Pair { .. } => {
                let (top, bottom) = turn.twelfths().unwrap_or_default();
                return bare(Name::Pair {
                    top: top.into(),
                    bottom: bottom.into(),
                    parenthesised: true,
                });
            }
            Part::Slice => return bare(Name::Slice),
            Part::Wheel(pins) => {
                return bare(Name::Wheel { pins, hours: Hours::of(turn.amount.into()) });
            }
            Part::Pin(pins) => return bare(Name::Pin(pins)),
        };
        Ok(Spelling { name, amount: Amount::of(turn.amount) })
    }

    fn layers(self, face: Face, first: u32, last: u32) -> Name {
        let conventions = self.notation().conventions();
        let native = matches!(self, Self::Strict(_));
        let block_case = if native && conventions.lowercase == Some(Reach::Block) {
            Lettercase::Lower
        } else {
            Lettercase::Wide
        };
        let unless_two = if last == 2 { Prefix::None } else { Prefix::Layer(last) };
        let is_alone = |number, is_lowercase| {
            first == last && conventions.reach(number, is_lowercase) == Some(Reach::Alone)
        };
        let (prefix, case) = match (first, last) {
            (1, 1) => (Prefix::None, Lettercase::Upper),
            (1, 3) if native && conventions.numbered == Some(Reach::Block) => {
                (Prefix::Layer(3), Lettercase::Upper)
            }
            (1, _) => (unless_two, block_case),
            _ if is_alone(Some(last).filter(|&last| last != 2), true) => {
                (unless_two, Lettercase::Lower)
            }
            _ if is_alone(Some(last), false) => (Prefix::Layer(last), Lettercase::Upper),
            _ => (Prefix::Range(first, last), block_case),
        };
        Name::Letter { prefix, face, case }
    }
}

fn sum_of_pairs(moves: &[Move]) -> Move {
    let (no_turn, pairs) = (Move::pair(0, 0), moves.iter().filter(|&&turn| turn != Move::SLICE));
    pairs.fold(no_turn, |sum, &pair| sum.merged(pair).unwrap_or(no_turn))
}

/// Writes the `R'`, `R` and `R2` at the start of `moves`, which every notation spells alike, and
/// gives their number. No branch depends on the amount, which a processor could not predict.
fn write_face_turns(moves: &[Move], out: &mut Vec<u8>) -> usize {
    /// For each face and each amount from -1 to 2, the text, and its length in the last byte.
    static TEXTS: [[[u8; 4]; 4]; 6] = {
        let (mut texts, mut face) = ([[[0; 4]; 4]; 6], 0);
        while face < texts.len() {
            let letter = FACE_LETTERS.as_bytes()[face];
            let with = [
                [letter, b'\'', b' ', 3],
                [letter, b'0', b' ', 3],
                [letter, b' ', 0, 2],
                [letter, b'2', b' ', 3],
            ];
            (texts[face], face) = (with, face + 1);
        }
        texts
    };
    let mut written = 0;
    for batch in moves.chunks(32) {
        let (mut text, mut length) = ([0; 128 + 4], 0);
        let stop = batch.iter().position(|turn| {
            let (Part::Layers { face, first: 1, last: 1 }, -1..=2) = (turn.part, turn.amount)
            else {
                return true;
            };
            let word = &TEXTS[face as usize][(turn.amount + 1) as usize];
            text[length % 128..][..4].copy_from_slice(word);
            length += usize::from(word[3]);
            false
        });
        out.extend_from_slice(&text[..length]);
        written += stop.unwrap_or(batch.len());
        if stop.is_some() {
            break;
        }
    }
    written
}

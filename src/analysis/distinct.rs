//! Keeping only the first sequence of each kind.

use std::collections::HashMap;

use super::{Comparison, Fingerprint};
use crate::model::{Error, Sequence};
use crate::state::Effect;

/// A short line can stand for the 48 KiB key of the biggest cube.
const MOST_KEY_BYTES: usize = 1 << 30;
/// Beyond so many moves, the time to follow their pieces is better spent than the memory.
const MOST_WAITING_MOVES: usize = 1 << 22;

/// The sequences that were kept so far.
#[derive(Default)]
pub struct Distinct {
    /// With each, its sequence's place among the originals, if it has one.
    seen: HashMap<Effect, usize>,
    bytes: usize,
    /// For as long as look-alikes are to be found.
    originals: Option<Originals>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Novelty {
    New,
    Repeat,
    /// The first repeat that differs from its original in pieces that look alike.
    LookAlike,
}

/// The kept sequences of the puzzles that have such pieces.
#[derive(Default)]
struct Originals {
    all: Vec<Original>,
    waiting_moves: usize,
}

enum Original {
    /// Following each piece is slow, so it waits until the sequence is repeated.
    Moves(Sequence),
    Pieces(Fingerprint),
}

impl Distinct {
    /// One that tells of the first [`Novelty::LookAlike`].
    pub fn finding_look_alikes() -> Self {
        Self { originals: Some(Originals::default()), ..Self::default() }
    }

    /// Keeps `sequence` if it is new. Each puzzle must always come with the same comparison.
    pub fn insert(
        &mut self,
        comparison: &Comparison,
        sequence: &Sequence,
    ) -> Result<Novelty, Error> {
        let Fingerprint(effects) = comparison.fingerprint(sequence)?;
        let places: Vec<usize> =
            effects.iter().filter_map(|effect| self.seen.get(effect)).copied().collect();
        let watch = self
            .originals
            .as_mut()
            .and_then(|originals| Some((originals, comparison.finer(sequence.puzzle)?)));
        if !places.is_empty() {
            if let Some((originals, finer)) = watch
                && !originals.any_equals(&places, &finer, sequence)?
            {
                self.originals = None;
                return Ok(Novelty::LookAlike);
            }
            return Ok(Novelty::Repeat);
        }
        if self.bytes > MOST_KEY_BYTES {
            let limit = MOST_KEY_BYTES >> 30;
            return Err(Error::limit(format!(
                "the effects so far are over the limit of {limit} GiB"
            )));
        }
        let place = watch.map_or(Ok(0), |(originals, finer)| originals.add(&finer, sequence))?;
        self.bytes += effects.iter().map(Effect::size).sum::<usize>();
        self.seen.extend(effects.into_iter().map(|effect| (effect, place)));
        Ok(Novelty::New)
    }
}

impl Originals {
    /// Returns its place.
    fn add(&mut self, finer: &Comparison, sequence: &Sequence) -> Result<usize, Error> {
        self.all.push(if self.waiting_moves + sequence.len() <= MOST_WAITING_MOVES {
            self.waiting_moves += sequence.len();
            Original::Moves(sequence.clone())
        } else {
            Original::Pieces(finer.fingerprint(sequence)?.shortened())
        });
        Ok(self.all.len() - 1)
    }

    fn any_equals(
        &mut self,
        places: &[usize],
        finer: &Comparison,
        repeat: &Sequence,
    ) -> Result<bool, Error> {
        let pieces = |sequence: &Sequence| finer.fingerprint(sequence).map(Fingerprint::shortened);
        for &place in places {
            let original = &mut self.all[place];
            if let Original::Moves(moves) = original {
                if moves == repeat {
                    return Ok(true);
                }
                self.waiting_moves -= moves.len();
                *original = Original::Pieces(pieces(moves)?);
            }
            if matches!(original, Original::Pieces(known) if known.matches(&pieces(repeat)?)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use super::Novelty::{LookAlike, New, Repeat};
    use super::*;
    use crate::model::Puzzle;
    use crate::notation::Notation;

    #[test]
    fn a_look_alike_is_found_once_whether_or_not_its_original_has_waited() {
        let (cycle, twin) = ("[r u r', U]", "[r u r', U']");
        let lines = ["R", cycle, cycle, "R2 R'", "R3'", twin, twin];
        for waiting_moves in [0, MOST_WAITING_MOVES] {
            let originals = Some(Originals { all: Vec::new(), waiting_moves });
            let mut distinct = Distinct { originals, ..Distinct::default() };
            let novelties = lines.map(|text| {
                let sequence = Sequence::parse_for(text, Notation::Wca2010, Puzzle::Cube(4));
                distinct.insert(&Comparison::by_state(), &sequence.unwrap()).unwrap()
            });
            assert_eq!(novelties, [New, New, Repeat, Repeat, Repeat, LookAlike, Repeat]);
        }
    }
}

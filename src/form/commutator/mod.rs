//! The commutator, or else the conjugate, behind a string of moves.

mod conjugacy;
mod group;
mod search;
#[cfg(test)]
mod tests;

use crate::model::{Error, Sequence};
use crate::notation::{Notation, Writer};
use group::MoveGroup;

/// The longest normal form that is searched.
const MOST_MOVES: usize = 60;

/// A sequence as `[A, B]`, `[S: [A, B]]` or `[S: A]`. [`Sequence::commutator`] finds one.
///
/// ```
/// use cubenote::{Notation, Sequence};
///
/// let moves = Sequence::parse("F R U R' U' F'", Notation::Sign)?;
/// let form = moves.commutator()?.expect("it is a commutator");
/// assert_eq!(form.set_up().write(Notation::Sign)?, "F");
/// assert_eq!(form.first().write(Notation::Sign)?, "R");
/// assert!(form.second().is_some());
/// assert_eq!(form.write(Notation::Sign)?, "[F: [R, U]]");
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commutator {
    set_up: Sequence,
    first: Sequence,
    second: Option<Sequence>,
}

impl Commutator {
    /// `S`, which has no moves in `[A, B]`.
    pub fn set_up(&self) -> &Sequence {
        &self.set_up
    }

    /// `A`.
    pub fn first(&self) -> &Sequence {
        &self.first
    }

    /// `B`, which `[S: A]` lacks.
    pub fn second(&self) -> Option<&Sequence> {
        self.second.as_ref()
    }

    /// Text that reads back as this form in `notation`.
    ///
    /// # Errors
    ///
    /// As for [`Sequence::write`].
    pub fn write(&self, notation: Notation) -> Result<String, Error> {
        let write = |part| Writer::Common(notation).text(part);
        let mut text = write(&self.first)?;
        if let Some(second) = &self.second {
            text = format!("[{text}, {}]", write(second)?);
        }
        if !self.set_up.moves.is_empty() {
            text = format!("[{}: {text}]", write(&self.set_up)?);
        }
        Ok(text)
    }

    fn expanded(&self) -> Sequence {
        let parts = self.second.iter().flat_map(|second| {
            [second.clone(), self.first.invert(), second.invert()].map(|part| part.moves)
        });
        let start = [self.set_up.moves.clone(), self.first.moves.clone()];
        let moves = start.into_iter().chain(parts).chain([self.set_up.invert().moves]);
        Sequence::new(self.first.puzzle, moves.flatten().collect())
    }
}

impl Sequence {
    /// The commutator with the fewest moves written that has the same normal form, with a set-up
    /// if that helps. Failing that, the shortest `[S: A]`, if it saves a move.
    ///
    /// ```
    /// use cubenote::{Notation, Sequence};
    ///
    /// let moves = Sequence::parse("R U R' D R U' R' D'", Notation::Sign)?;
    /// assert_eq!(moves.commutator()?.unwrap().write(Notation::Sign)?, "[R U R', D]");
    /// assert_eq!(Sequence::parse("R U", Notation::Sign)?.commutator()?, None);
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// For Square-1 and Clock, and if the normal form has more than 60 moves.
    pub fn commutator(&self) -> Result<Option<Commutator>, Error> {
        let puzzle = self.puzzle;
        if !puzzle.has_stickers() {
            return Err(Error::unsupported(format!(
                "commutators are found for cubes and other sticker puzzles, not for a {puzzle}"
            )));
        }
        let normal = self.normalize();
        if normal.moves.len() > MOST_MOVES {
            return Err(Error::limit(format!(
                "{} moves are left after cancelling, over the limit of {MOST_MOVES} for a commutator",
                normal.moves.len()
            )));
        }
        let (group, word) = MoveGroup::of(&normal);
        let moves = |word: &[_]| group.sequence(word).normalize();
        let form = match search::shortest(&group, &word) {
            Some(search::Bracketing { set_up, parts: [first, second] }) => Commutator {
                set_up: moves(&set_up),
                first: moves(&first),
                second: Some(moves(&second)),
            },
            None => match group.peeled(word) {
                peeled if peeled.set_up.is_empty() => return Ok(None),
                peeled => Commutator {
                    set_up: moves(&peeled.set_up),
                    first: moves(&peeled.inner),
                    second: None,
                },
            },
        };
        // The normalizer has the last word, so that a fault in the search cannot give wrong moves.
        Ok((form.expanded().normalize() == normal).then_some(form))
    }
}

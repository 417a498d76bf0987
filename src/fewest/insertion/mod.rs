//! Finishing a skeleton with insertions.
//!
//! [`short`] finds the algorithms, [`algorithms`] derives the longer ones, [`search`] tries them in
//! a skeleton, and [`marking`] says where they went. All work on [`turns`] and [`pieces`].

mod algorithms;
mod marking;
mod pieces;
mod search;
mod short;
mod turns;

use marking::{Item, marked, write_out};
use pieces::Effect;
use search::{MOST_INSERTIONS, Node};
use turns::Axial;

use super::cube::Cube;
use super::progress::{Progress, face_turns, solves};
use super::write_up::{STATED_SOLUTION, looks_like_inverse};
use super::{PUZZLE, check_puzzle};
use crate::model::{Attempt, Error, Move, Sequence};
use crate::notation::Notation;

const MARKS: [&str; MOST_INSERTIONS] = ["*", "^", "@"];

/// In face turns. No solution that a judge takes has more (Regulation E2d).
const LONGEST_SKELETON: usize = 80;

/// A skeleton, and the insertions that make it solve its scramble.
///
/// ```
/// use cubenote::{Finish, Notation, Sequence};
///
/// let scramble = Sequence::parse("B [D, R U R'] F L", Notation::Sign)?;
/// let skeleton = Sequence::parse("L' F' B'", Notation::Sign)?;
/// let finish = &Finish::find(&scramble, &skeleton)?[0];
/// assert_eq!(finish.insertions().len(), 1);
/// assert!(finish.solution().len() <= 11);
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    scramble: Sequence,
    solution: Sequence,
    /// Before any insertion.
    unmarked: Vec<Move>,
    skeleton: String,
    insertions: Vec<Insertion>,
}

/// One insertion of a [`Finish`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Insertion {
    mark: &'static str,
    sequence: String,
    added: i64,
    #[cfg_attr(feature = "serde", serde(skip))]
    length: usize,
}

impl Finish {
    /// The shortest finishes that it finds, each with another solution. There is at least one.
    /// Which they are may change between releases. The first call that needs some kind of
    /// algorithm searches for those, and keeps them.
    ///
    /// # Errors
    ///
    /// If the moves are not for a 3x3x3. [`ErrorKind::Limit`](crate::ErrorKind::Limit) if the
    /// skeleton has over 80 moves, or needs more than three insertions that each cycle three
    /// pieces, swap two pairs, twist up to three corners or flip up to four edges.
    pub fn find(scramble: &Sequence, skeleton: &Sequence) -> Result<Vec<Self>, Error> {
        Self::find_for(scramble, &skeleton.clone().into(), true)
    }

    /// For a skeleton on both sides. Unless it `lists_all`, only the first.
    pub(crate) fn find_for(
        scramble: &Sequence,
        work: &Attempt,
        lists_all: bool,
    ) -> Result<Vec<Self>, Error> {
        for sequence in [scramble, &work.normal] {
            check_puzzle(sequence.puzzle, "insertions are")?;
            sequence.check_fits(PUZZLE)?;
        }
        let scramble = Sequence::new(PUZZLE, scramble.moves.clone());
        let (progress, scrambled) =
            (Progress::new(&scramble, work), Cube::of_moves(&scramble.moves));
        let skeleton = axial(&progress.skeleton);
        // The skeleton's faces are those of the cube as the scramble leaves it held.
        let as_held = axial(&face_turns([scrambled.way_upright(), &scramble.moves].concat()));
        let remaining = Effect::of(&skeleton).then(&Effect::of(&as_held)).inverse();
        if remaining.shape().insertions() > MOST_INSERTIONS {
            let left = progress.left();
            let error =
                Error::limit(format!("this leaves {left}, which is too much for three insertions"));
            return Err(error.with_hint("solve more pieces first; `analyze` says what is left"));
        } else if progress.skeleton.len() > LONGEST_SKELETON {
            let message = format!("the limit is a skeleton of {LONGEST_SKELETON} moves");
            return Err(Error::limit(message));
        }
        let nodes = search::search(skeleton, remaining);
        let wanted = nodes.iter().take(if lists_all { usize::MAX } else { 1 });
        Ok(wanted.map(|node| Self::replayed(&scramble, &progress.skeleton, node)).collect())
    }

    /// The solution comes from the marks and not from the search, and the ordinary executor checks it.
    fn replayed(scramble: &Sequence, skeleton: &Sequence, node: &Node) -> Self {
        let lists = marked(node);
        let mut turns = Vec::new();
        write_out(&lists, 0, &mut turns);
        let solution = face_turns(turns.iter().flat_map(|turn| turn.moves()).collect());
        assert!(
            solves(&Cube::of_moves(&scramble.moves), &solution.moves),
            "insertions must solve it"
        );
        let insertion = |list: usize| {
            let ((_, before), (items, after)) = (&lists[list - 1], &lists[list]);
            let length = items.iter().filter(|item| matches!(item, Item::Turn(_))).count();
            let added = *after as i64 - *before as i64;
            Insertion { mark: MARKS[list - 1], sequence: text(items), added, length }
        };
        let insertions = (1..lists.len()).map(insertion).collect();
        let (scramble, unmarked) = (scramble.clone(), skeleton.moves.clone());
        Self { scramble, solution, unmarked, skeleton: text(&lists[0].0), insertions }
    }

    /// The whole solution, in face turns and cancelled.
    pub fn solution(&self) -> &Sequence {
        &self.solution
    }

    /// The skeleton in face turns, with a mark where each insertion goes, as in `R U * F`.
    pub fn skeleton(&self) -> &str {
        &self.skeleton
    }

    /// In the order in which they are made.
    pub fn insertions(&self) -> &[Insertion] {
        &self.insertions
    }

    /// Lines that [`WriteUp::read`](crate::WriteUp::read) takes to the same solution.
    pub fn write_up(&self) -> String {
        let (scramble, solution) =
            (write(&self.scramble.reduced().moves), write(&self.solution.moves));
        let mut total = self.unmarked.len() as i64;
        let mut skeleton = self.skeleton.clone();
        if total == 0 {
            skeleton.insert_str(0, "R R' ");
        } else if looks_like_inverse(&self.scramble, &self.unmarked) {
            // On one line it would be skipped, so the first move gets a line of its own.
            let first = skeleton.find(char::is_alphabetic).unwrap_or(0);
            skeleton =
                format!("{}{}", &skeleton[..first], skeleton[first..].replacen(' ', "\n", 1));
        }
        let mut lines =
            vec![format!("Scramble: {scramble}"), format!("{skeleton} // skeleton ({total})")];
        for Insertion { mark, sequence, added, length } in &self.insertions {
            total += added;
            let cancelled = *length as i64 - added;
            lines.push(format!("{mark} = {sequence} // ({length}-{cancelled}/{total})"));
        }
        // A shorter one would be read as a step.
        let comment = if self.solution.len() < STATED_SOLUTION { "// " } else { "" };
        lines.push(format!("{comment}Solution: {solution} ({total})"));
        lines.join("\n")
    }
}

impl Insertion {
    /// It stands in the skeleton, or in an earlier insertion.
    pub fn mark(&self) -> &str {
        self.mark
    }

    /// Its face turns, with the marks of any later insertions among them.
    pub fn sequence(&self) -> &str {
        &self.sequence
    }

    /// How much longer it makes the solution, after cancellations.
    pub fn added(&self) -> i64 {
        self.added
    }
}

fn axial(face_turns: &Sequence) -> Vec<Axial> {
    let mut turns = Vec::new();
    turns::extend(&mut turns, face_turns.moves.iter().copied().map(Axial::of));
    turns
}

/// As a write-up is read.
fn write(moves: &[Move]) -> String {
    let text = Sequence::new(PUZZLE, moves.to_vec()).write(Notation::Sign);
    text.expect("SiGN spells every move of a cube")
}

fn text(items: &[Item]) -> String {
    let words = items.iter().map(|&item| match item {
        Item::Turn(turn) => write(&turn.moves().collect::<Vec<_>>()),
        Item::Mark(list) => MARKS[list - 1].to_owned(),
    });
    if items.is_empty() { write(&[]) } else { words.collect::<Vec<_>>().join(" ") }
}

/// As `insert --json`.
#[cfg(feature = "serde")]
impl serde::Serialize for Finish {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut keys = serializer.serialize_struct("Finish", 4)?;
        keys.serialize_field("sequence", &write(&self.solution.moves))?;
        keys.serialize_field("htm", &self.solution.len())?;
        keys.serialize_field("skeleton", &self.skeleton)?;
        keys.serialize_field("insertions", &self.insertions)?;
        keys.end()
    }
}

//! From the terms of the table, or from what a user writes, to a goal.

use super::anatomy::Anatomy;
use super::goal::Goal;
use super::table::{self, Declaration, Term};
use crate::model::{Error, Face, Puzzle};
use crate::puzzles::PieceKind;
use crate::state::Piece;

/// The conditions of a goal so far.
#[derive(Clone)]
pub struct Conditions {
    anatomy: &'static Anatomy,
    classes: Vec<Vec<u8>>,
    half_turns: bool,
}

impl Conditions {
    pub fn new(anatomy: &'static Anatomy) -> Self {
        Self { anatomy, classes: Vec::new(), half_turns: false }
    }

    /// `None` if there are no conditions.
    pub fn goal(&self) -> Option<Goal> {
        (!self.classes.is_empty()).then(|| Goal::new(self.anatomy, &self.classes, self.half_turns))
    }

    pub fn add_terms(&mut self, terms: &[Term]) {
        terms.iter().for_each(|&term| self.add(term));
    }

    /// Adds names and pieces that are joined by `+`.
    pub fn add_text(&mut self, text: &str) -> Result<(), Error> {
        let puzzle = self.anatomy.engine.puzzle;
        for word in text.split('+').map(str::trim) {
            if let Some(row) = table::find(puzzle, word) {
                self.add_row(&table::rows(puzzle)[row]);
            } else if let Some(piece) = self.anatomy.piece_named(word) {
                self.solve(|index, _, _| index == piece);
            } else {
                return Err(unknown(word, puzzle));
            }
        }
        Ok(())
    }

    fn add_row(&mut self, row: &Declaration) {
        self.add_terms(row.start);
        self.add_terms(row.goal);
    }

    fn add(&mut self, term: Term) {
        let anatomy = self.anatomy;
        let engine = anatomy.engine;
        match term {
            Term::GoalOf(name) => {
                let row = table::find(engine.puzzle, name).expect("the table names its own rows");
                self.add_row(&table::rows(engine.puzzle)[row]);
            }
            Term::Pieces(names) => {
                let set = anatomy.set_of(names);
                self.solve(|index, _, _| set >> index & 1 == 1);
            }
            Term::Every(wanted) => self.solve(|_, kind, _| kind == wanted),
            Term::FirstLayers => {
                self.solve(|_, kind, piece| {
                    kind == PieceKind::Centre || !Anatomy::is_on_top(piece)
                });
            }
            Term::Solved => self.solve(|_, _, _| true),
            Term::OneColour(faces) => self.classify(|at| {
                let face = engine.definition.faces[engine.face_at(at.into())];
                faces.split(' ').any(|name| name == face).into()
            }),
            Term::OrientedEdges => self.classify(|at| {
                let (kind, piece) = anatomy.pieces[anatomy.piece_at(at)];
                (kind == PieceKind::Edge && piece.stickers[0] == usize::from(at)).into()
            }),
            Term::HalfTurns => {
                self.classify(|at| Face::ALL[engine.face_at(at.into())].axis() as u8 + 1);
                self.half_turns = true;
            }
        }
    }

    fn solve(&mut self, is_chosen: impl Fn(usize, PieceKind, &Piece) -> bool) {
        let anatomy = self.anatomy;
        self.classify(|at| {
            let index = anatomy.piece_at(at);
            let (kind, piece) = anatomy.pieces[index];
            if is_chosen(index, kind, piece) { at + 1 } else { 0 }
        });
    }

    fn classify(&mut self, class: impl Fn(u8) -> u8) {
        let classes = self.anatomy.positions().map(class).collect();
        if !self.classes.contains(&classes) {
            self.classes.push(classes);
        }
    }
}

/// The error for a word that is no stage or piece of `puzzle`. Its hint lists the choices.
pub fn unknown(word: &str, puzzle: Puzzle) -> Error {
    let names: Vec<&str> = table::rows(puzzle).iter().map(|row| row.name).collect();
    let stages = format!("its stages are {}", names.join(", "));
    let shown: String = word.chars().take(40).collect();
    let lowercase = shown.to_lowercase();
    let has_it = |other: Puzzle| table::find(other, &lowercase).is_some();
    if word.is_empty() {
        return Error::unsupported("a name or a piece is missing from the stage").with_hint(
            format!("write it as in eo+DF+DB or f2l+eo..edges; for a {puzzle}, {stages}"),
        );
    }
    if has_it(puzzle) {
        return Error::unsupported(format!("a {puzzle} has no piece `{shown}`"))
            .with_hint(format!("beside + or .., a stage is in lowercase: {lowercase}"));
    }
    let is_stage = |part: &str| table::find(puzzle, part).is_some();
    let mut halves = (1..lowercase.len()).filter_map(|at| lowercase.split_at_checked(at));
    if let Some((first, second)) = halves.find(|&(one, other)| is_stage(one) && is_stage(other)) {
        return Error::unsupported(format!("a {puzzle} has no stage `{shown}`"))
            .with_hint(format!("join the two with +, as in {first}+{second}; {stages}"));
    }
    let owner = table::REPERTOIRES.iter().map(|other| other.puzzle).find(|&other| has_it(other));
    let is_capitals = owner.is_none() && !word.contains(char::is_lowercase);
    match (Anatomy::of(puzzle).filter(|_| is_capitals), owner) {
        (Some(anatomy), _) => {
            let mut pieces: Vec<&str> =
                anatomy.pieces.iter().map(|(_, piece)| &*piece.name).collect();
            pieces.sort_by_key(|name| name.len());
            Error::unsupported(format!("a {puzzle} has no piece or stage `{shown}`"))
                .with_hint(format!("its pieces are {}; {stages}", pieces.join(" ")))
        }
        (None, Some(owner)) => {
            Error::unsupported(format!("`{shown}` is a stage of a {owner}, not of a {puzzle}"))
                .with_hint(format!("the stages of a {puzzle} are {}", names.join(", ")))
        }
        (None, None) => {
            Error::unsupported(format!("a {puzzle} has no stage `{shown}`")).with_hint(stages)
        }
    }
}

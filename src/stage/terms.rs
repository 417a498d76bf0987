//! From the terms of the table, or from what a user writes, to a goal.

use super::goal::{Extra, Goal};
use super::model::{Arrangement, PieceSet, PuzzleModel};
use super::table::{self, Offset, Term};
use crate::model::{Error, Face, Ordered, Puzzle, Sequence};
use crate::notation::Notation;
use crate::puzzles::PieceKind;
use crate::state::Piece;

/// The conditions of a goal so far.
pub struct Conditions {
    model: &'static PuzzleModel,
    classes: Vec<Vec<u8>>,
    extra: Extra,
}

impl Conditions {
    pub fn new(model: &'static PuzzleModel) -> Self {
        Self { model, classes: Vec::new(), extra: Extra::default() }
    }

    /// `None` if there are no conditions.
    pub fn goal(&self) -> Option<Goal> {
        (!self.classes.is_empty()).then(|| Goal::new(self.model, &self.classes, self.extra.clone()))
    }

    pub fn add_terms(&mut self, terms: &[Term]) {
        for term in table::expanded(self.model.engine.puzzle, terms) {
            self.add(term);
        }
    }

    /// Adds names and pieces that are joined by `+`.
    pub fn add_text(&mut self, text: &str) -> Result<(), Error> {
        let puzzle = self.model.engine.puzzle;
        for word in text.split('+').map(str::trim) {
            if let Some(row) = table::find(puzzle, word) {
                self.add_terms(&[Term::GoalOf(table::rows(puzzle)[row].name)]);
            } else if let Some(pieces) = self.model.named(word) {
                self.solve(pieces);
            } else {
                return Err(unknown(word, puzzle));
            }
        }
        Ok(())
    }

    fn add(&mut self, term: Term) {
        let model = self.model;
        let engine = model.engine;
        match term {
            Term::GoalOf(_) | Term::Square | Term::InLayers(_) => {
                unreachable!("terms are expanded, and these are a Square-1's")
            }
            Term::Pieces(names) => self.solve(model.set_of(names)),
            Term::Every(kind) => self.solve(model.of_kind(kind)),
            Term::FirstLayersBut(names) => {
                self.solve((model.of_kind(PieceKind::Centre) | !model.top) & !model.set_of(names));
            }
            Term::AllBut(faces) => {
                let corners = model.top & model.of_kind(PieceKind::Corner);
                let touching =
                    model.set(&|centre| corners >> nearest_corner(model, centre) & 1 == 1);
                self.solve(!(corners | touching & model.set_of(faces)));
            }
            Term::Solved => self.solve(PieceSet::MAX),
            Term::InPlace(kind) => {
                let pieces = model.of_kind(kind);
                self.classify(&|at| {
                    if model.is_in(pieces, at) { model.piece_at(at) as u8 + 1 } else { 0 }
                });
            }
            Term::PairedBut(names) => {
                let wings = model.of_kind(PieceKind::Wing) & !model.set_of(names);
                let positions = model.positions().filter(|&at| model.is_in(wings, at));
                self.extra.pairs.extend(positions.map(|at| [at, model.partner(at)]));
                self.extra.pairs.order_by(Ord::cmp);
                self.extra.pairs.dedup();
            }
            Term::OrientedTopEdges => {
                let edges = model.of_kind(PieceKind::Edge);
                self.classify(&|at| {
                    (model.is_in(edges, at) && engine.face_at(at.into()) == 0).into()
                });
            }
            Term::OneColour(faces) => self.classify(&|at| {
                let face = engine.definition.faces[engine.face_at(at.into())];
                faces.split(' ').any(|name| name == face).into()
            }),
            Term::OrientedEdges => self.classify(&|at| {
                let (kind, piece) = model.pieces[model.piece_at(at)];
                (kind == PieceKind::Edge && piece.stickers[0] == usize::from(at)).into()
            }),
            Term::HalfTurns => {
                self.classify(&|at| Face::ALL[engine.face_at(at.into())].axis() as u8 + 1);
                self.extra.half_turns = true;
            }
        }
    }

    fn solve(&mut self, pieces: PieceSet) {
        let model = self.model;
        self.classify(&|at| if model.is_in(pieces, at) { model.first_alike(at) + 1 } else { 0 });
    }

    fn classify(&mut self, class: &dyn Fn(u8) -> u8) {
        let classes = self.model.positions().map(class).collect();
        if !self.classes.contains(&classes) {
            self.classes.push(classes);
        }
    }
}

/// Its place among the model's pieces.
fn nearest_corner(model: &PuzzleModel, piece: &Piece) -> usize {
    let corners = model.pieces.iter().enumerate().filter(|(_, it)| it.0 == PieceKind::Corner);
    let nearness = corners.map(|(index, (_, corner))| (corner.place.dot(piece.place), index));
    nearness.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(0, |(_, index)| index)
}

/// What `offset` does to a state.
pub fn effect(model: &PuzzleModel, offset: Offset) -> Arrangement {
    let mut effect = Arrangement::SOLVED;
    match offset {
        Offset::After(text) => {
            effect.execute(model.engine, &own_moves(text, model.engine.puzzle).moves)
        }
        Offset::Exchanged(one, other) => {
            effect.put(model.piece(one), model.piece(other), 0);
            effect.put(model.piece(other), model.piece(one), 0);
        }
        Offset::Twisted(name, sides) => effect.put(model.piece(name), model.piece(name), sides),
    }
    effect
}

/// Moves in SiGN that are in our own text.
pub fn own_moves(text: &str, puzzle: Puzzle) -> Sequence {
    Sequence::parse_for(text, Notation::Sign, puzzle).expect("our own moves can be read")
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
    if let Some((step @ ("eo" | "dr"), axis @ ("ud" | "fb" | "rl"))) = lowercase.split_at_checked(2)
        && puzzle == Puzzle::Cube(3)
    {
        return Error::unsupported(format!("a {puzzle} has no stage `{shown}`"))
            .with_hint(format!("the stage is {step}, and solve takes its axis as --axis {axis}"));
    }
    let is_stage = |part: &str| table::find(puzzle, part).is_some();
    let mut halves = (1..lowercase.len()).filter_map(|at| lowercase.split_at_checked(at));
    if let Some((first, second)) = halves.find(|&(one, other)| is_stage(one) && is_stage(other)) {
        return Error::unsupported(format!("a {puzzle} has no stage `{shown}`"))
            .with_hint(format!("join the two with +, as in {first}+{second}; {stages}"));
    }
    let owner = table::PUZZLES.iter().map(|other| other.puzzle).find(|&other| has_it(other));
    let is_capitals = owner.is_none() && !word.contains(char::is_lowercase);
    match (PuzzleModel::of(puzzle).filter(|_| is_capitals), owner) {
        (Some(model), _) => {
            let mut pieces = model.names(PieceSet::MAX);
            pieces.order_by_key(|name| name.len());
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

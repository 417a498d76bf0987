//! The words that stand for a puzzle's grips. `notation` reads and writes by this table.

use crate::model::{GripKind, Move};

#[derive(Default)]
pub struct Alphabet {
    /// A move is written with the first word that means just it.
    pub words: Vec<Word>,
    /// The moves in a sentence, for someone who has typed another.
    pub summary: &'static str,
    /// What each edition of the Regulations allows, for someone who has broken it.
    pub rule_of_2010: Option<&'static str>,
    pub rule_of_2025: &'static str,
    /// The same for a text that has more than moves in it.
    pub rule_of_layout: &'static str,
    /// Whether names can run together, so that `FRU` is refused as `F R U` or `FR U`.
    pub has_overlapping_names: bool,
    pub braces: Option<Braces>,
}

/// How `{A,C}` regrips: the faces that A and C become.
pub struct Braces {
    /// If they share only a vertex.
    pub vertex_grip: [usize; 2],
    /// If they share an edge. From there on, the names are shifted.
    pub edge_grip: [usize; 2],
    /// The face that each face's name then stands for.
    pub shifted_faces: Vec<usize>,
}

/// Some communities give the same letters to other parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    Official,
    Rubikskewb,
    /// That of links: the official letters, and more.
    CubingJs,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Word {
    pub text: String,
    pub moves: Vec<Move>,
    pub amounts: Amounts,
    pub any_case: bool,
    /// `None` if it is the same in every lettering.
    pub lettering: Option<Lettering>,
    pub shift: Shift,
    /// Its clauses in the 2010 Article 12: for the plain word, and with a prime.
    pub clauses: &'static [&'static str],
    /// Whether today's Regulations or scrambles have it, plain or with a prime.
    pub is_official: bool,
    /// Whether it is taken for a name when it stands before a colon.
    pub yields_to_names: bool,
}

/// What a number or a prime after a word does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amounts {
    /// It multiplies the amount of each move.
    Multiply,
    /// It repeats or inverts the moves as a group.
    Repeat,
    /// The word has its amount in it, as `R++` has.
    Refused,
}

/// Some sequences use a second set of names: an FTO's edge grip, or a Megaminx's with `DBR`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shift {
    /// The word means the same in both.
    Same,
    /// It means this among the shifted names.
    Means(Move),
    /// It has no meaning among them.
    Undefined,
    /// It shows that its whole sequence uses them.
    Reveals,
    /// It is refused in both, because it is this name in the wrong letter case, or two moves.
    Mistypes(&'static str),
}

impl Alphabet {
    pub fn add(&mut self, text: impl Into<String>, moves: &[Move]) -> &mut Word {
        self.words.push(Word {
            text: text.into(),
            moves: moves.to_vec(),
            amounts: Amounts::Multiply,
            any_case: false,
            lettering: None,
            shift: Shift::Same,
            clauses: &[],
            is_official: false,
            yields_to_names: false,
        });
        self.words.last_mut().expect("one was just added")
    }

    /// The word to write `turn` with, and the amount that it then needs.
    pub fn word_for(&self, turn: Move, lettering: Lettering) -> Option<(&Word, i32)> {
        let mut words = self.words.iter().filter(|word| word.is_in(lettering));
        words.find_map(|word| match (word.amounts, &word.moves[..]) {
            (Amounts::Multiply, &[step]) if step == Move::new(turn.part, 1) => {
                Some((word, turn.amount))
            }
            (Amounts::Refused, &[whole]) if whole == turn => Some((word, 1)),
            _ => None,
        })
    }
}

impl Word {
    pub fn amounts(&mut self, amounts: Amounts) -> &mut Self {
        self.amounts = amounts;
        self
    }

    pub fn any_case(&mut self, any_case: bool) -> &mut Self {
        self.any_case = any_case;
        self
    }

    pub fn only_in(&mut self, lettering: Lettering) -> &mut Self {
        self.lettering = Some(lettering);
        self
    }

    pub fn shift(&mut self, shift: Shift) -> &mut Self {
        self.shift = shift;
        self
    }

    pub fn clauses(&mut self, clauses: &'static [&'static str]) -> &mut Self {
        self.clauses = clauses;
        self
    }

    pub fn official(&mut self) -> &mut Self {
        self.is_official = true;
        self
    }

    pub fn yields_to_names(&mut self) -> &mut Self {
        self.yields_to_names = true;
        self
    }

    /// The kind of grip that it turns, if it is one move.
    pub fn kind(&self) -> Option<GripKind> {
        if let [turn] = self.moves[..] { turn.part.grip_kind() } else { None }
    }

    pub fn is_in(&self, lettering: Lettering) -> bool {
        self.lettering.is_none_or(|own| {
            own == lettering || (own, lettering) == (Lettering::Official, Lettering::CubingJs)
        })
    }
}

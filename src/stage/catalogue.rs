//! Naming the algorithms of a sheet, and checking their labels.

use std::collections::HashMap;

use super::cases::{Case, Cases, SKIP, Solves};
use super::{Stage, table};
use crate::model::{Error, Puzzle, Sequence};

/// The cases of one or more stages, under their own names or those that a sheet gives them.
///
/// ```
/// use cubenote::{Catalogue, Notation, Puzzle, Sequence};
///
/// let sune = Sequence::parse("R U R' U R U2 R'", Notation::Sign)?;
/// let mut catalogue = Catalogue::usual(Puzzle::cube(3)?)?;
/// let naming = catalogue.look_up(&sune, Some("oll 26"))?;
/// assert_eq!((naming.case(), naming.mislabelled_as()), (Some("OLL 27"), Some("OLL 26")));
///
/// catalogue.learn("Sune", &sune)?;
/// assert_eq!(catalogue.look_up(&sune, None)?.case(), Some("Sune"));
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Catalogue {
    /// Never empty. Each asks less of an algorithm than the one before.
    sections: Vec<Section>,
}

#[derive(Clone, Debug)]
struct Section {
    stage: Stage,
    /// The names that were learnt, by the number of their case. It ends with the last of them.
    names: Vec<Option<String>>,
    /// The first case that learnt each name.
    numbers: HashMap<String, usize>,
}

/// What a [`Catalogue`] says of one algorithm.
#[derive(Clone, Debug)]
pub struct Naming<'a> {
    stage: Option<&'a str>,
    pub(crate) solves: Solves<'a>,
    name: Option<&'a str>,
    mislabelled_as: Option<&'a str>,
    /// Whether the label is the name of any case, and so could be right or wrong.
    pub(crate) is_label_checked: bool,
}

impl Catalogue {
    /// The cases of `stage`. Those of `f2l` are those of `ls`, its last slot.
    ///
    /// # Errors
    ///
    /// If the stage has none.
    pub fn of(stage: &Stage) -> Result<Self, Error> {
        stage.cases()?;
        Ok(Self { sections: vec![Section::new(stage)] })
    }

    /// For algorithms of unknown stage: the cases of `pll`, then `oll`, then `ls`, as far as the
    /// puzzle has them. A 2x2x2 has `cll` and then `eg`, and other puzzles their best-known stages.
    ///
    /// # Errors
    ///
    /// If no stage of the puzzle has cases.
    pub fn usual(puzzle: Puzzle) -> Result<Self, Error> {
        let stages = table::of(puzzle.sized()).ok_or_else(|| {
            Error::unsupported(format!("a {puzzle} has no cases"))
                .with_hint("`cubenote stages` lists the puzzles that have")
        })?;
        let section = |name: &&str| Section::new(Stage::own(stages.puzzle, name));
        Ok(Self { sections: stages.usual.iter().map(section).collect() })
    }

    /// The name of every case. The state that is done already is not one.
    pub fn cases(&self) -> impl Iterator<Item = &str> {
        self.cases_with_families().map(|(name, _)| name)
    }

    /// What it calls the case whose own name is `own`.
    pub(crate) fn name_of<'a>(&'a self, own: &'a str) -> &'a str {
        let named = self.sections.iter().find_map(|it| Some(it.name(it.cases().named(own)?)));
        named.unwrap_or(own)
    }

    /// The own names of the cases of `stage` that have learnt `name`.
    pub(crate) fn cases_called(&self, stage: &str, name: &str) -> Vec<&str> {
        let mut called = Vec::new();
        for section in self.sections.iter().filter(|section| section.cases().stage() == stage) {
            let cases = section.cases().all().iter();
            called.extend(cases.filter(|case| section.learnt(case) == Some(name)).map(Case::name));
        }
        called
    }

    pub(crate) fn cases_with_families(&self) -> impl Iterator<Item = (&str, Option<&'static str>)> {
        self.sections.iter().flat_map(|section| {
            section.cases().all().iter().map(|case| (section.name(case), case.family()))
        })
    }

    /// Gives `name` to the case that `algorithm` solves, unless that has learnt one already.
    /// Returns whether it solves a case.
    ///
    /// # Errors
    ///
    /// If the algorithm is for another puzzle.
    pub fn learn(&mut self, name: &str, algorithm: &Sequence) -> Result<bool, Error> {
        let state = self.sections[0].cases().undone(algorithm)?;
        let found = self.sections.iter_mut().find_map(|section| {
            Some((section.cases().recognise(&state)?.case()?.number(), section))
        });
        let Some((number, Section { names, numbers, .. })) = found else { return Ok(false) };
        names.resize(names.len().max(number + 1), None);
        if names[number].is_none() {
            names[number] = Some(name.to_owned());
            if !numbers.contains_key(name) {
                numbers.insert(name.to_owned(), number);
            }
        }
        Ok(true)
    }

    /// Finds the case of `algorithm` in the first stage that has a name for it, and checks that
    /// `label` is not the name of another case of that stage.
    ///
    /// # Errors
    ///
    /// If the algorithm is for another puzzle.
    pub fn look_up(&self, algorithm: &Sequence, label: Option<&str>) -> Result<Naming<'_>, Error> {
        let mut cases = self.sections[0].cases();
        let state = cases.undone(algorithm)?;
        for section in &self.sections {
            cases = section.cases();
            if let Some(solves) = cases.recognise(&state) {
                return Ok(section.naming(solves, label));
            }
        }
        Ok(Naming {
            stage: (self.sections.len() == 1).then(|| cases.stage()),
            solves: Solves::Nothing(cases.breakage(&state)),
            name: None,
            mislabelled_as: None,
            is_label_checked: false,
        })
    }

    /// Another stage than that of `naming`, if `label` is in full the name of one of its cases.
    pub(crate) fn other_stage_of(&self, label: &str, naming: &Naming<'_>) -> Option<&str> {
        // A letter or a number by itself could be a name of the sheet's own.
        let own = naming.stage.filter(|_| label.len() > 2)?;
        let mut others = self.sections.iter().filter(|section| section.stage.name() != own);
        let other = others
            .find(|section| self.sections.len() > 1 && section.cases().labelled(label).is_some())?;
        Some(other.stage.name())
    }
}

impl Section {
    fn new(stage: &Stage) -> Self {
        Self { stage: stage.clone(), names: Vec::new(), numbers: HashMap::new() }
    }

    /// They are derived when they are first needed.
    fn cases(&self) -> &Cases {
        self.stage.cases().expect("a catalogue has only stages with cases")
    }

    fn name<'a>(&'a self, case: &'a Case) -> &'a str {
        self.learnt(case).unwrap_or(case.name())
    }

    fn learnt(&self, case: &Case) -> Option<&str> {
        self.names.get(case.number())?.as_deref()
    }

    fn naming<'a>(&'a self, solves: Solves<'a>, label: Option<&str>) -> Naming<'a> {
        let cases = self.cases();
        let name = solves.case().map_or(SKIP, |case| self.name(case));
        // A sheet may give several cases one name, so a case's own name is tried first.
        let is_own = label == Some(name);
        let labelled = label.filter(|_| !is_own).and_then(|label| {
            let learnt = self.numbers.get(label).map(|number| &cases.all()[number - 1]);
            learnt.or_else(|| cases.labelled(label))
        });
        let other = labelled.filter(|&labelled| Some(labelled) != solves.case());
        Naming {
            stage: Some(cases.stage()),
            solves,
            name: Some(name),
            mislabelled_as: other.map(|case| self.name(case)),
            is_label_checked: is_own || labelled.is_some(),
        }
    }
}

impl<'a> Naming<'a> {
    /// The stage that the answer is for; `None` if several were tried and none has a name for it.
    pub fn stage(&self) -> Option<&'a str> {
        self.stage
    }

    /// The name of the case, or `skip` if the stage is done already; `None` if the algorithm
    /// solves no case.
    pub fn case(&self) -> Option<&'a str> {
        self.name
    }

    /// How the case's corners are twisted: `H`, `Pi`, `U`, `T`, `L`, `AS` and `S` for OLL 21 to 27,
    /// and `O` for not at all. Only stages such as `coll`, `zbll` and `cll` have families.
    ///
    /// ```
    /// use cubenote::{Catalogue, Notation, Puzzle, Sequence, Stage};
    ///
    /// let zbll = Catalogue::of(&Stage::parse("zbll", Puzzle::cube(3)?)?)?;
    /// let sune = Sequence::parse("R U R' U R U2 R'", Notation::Sign)?;
    /// assert_eq!(zbll.look_up(&sune, None)?.family(), Some("S"));
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn family(&self) -> Option<&'a str> {
        self.solves.case()?.family()
    }

    /// Whether the stage is done already, so that the algorithm does nothing for it.
    pub fn is_skip(&self) -> bool {
        matches!(self.solves, Solves::Skip)
    }

    /// What an algorithm that solves no case breaks: `moves the FR pair`. The wording may change
    /// between releases.
    pub fn reason(&self) -> Option<String> {
        if let Solves::Nothing(breakage) = self.solves { Some(breakage.to_string()) } else { None }
    }

    /// The name of the other case that the label means, if it means another.
    pub fn mislabelled_as(&self) -> Option<&'a str> {
        self.mislabelled_as
    }
}
